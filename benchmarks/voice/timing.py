"""Timing in real time, with stand-in speech services: python -m benchmarks.voice.timing [CALLS]

First, each line's measured latency against a planted delay. Then CALLS (50) Twilio calls at once under noise,
and how late their frames were sent. The agents and speech services of those run in another process.
"""

import asyncio
import multiprocessing
import os
import sys
import tempfile
import time

import numpy as np

from bedside.calling.line import CallSetup
from bedside.calling.lines import line_for
from bedside.calling.network import Network
from bedside.suite import Connection, Noise, Scenario
from tests.standins.servers import Server
from tests.standins.speech import ToneSpeech
from tests.standins.voice_agents import voice_agent
from tests.voice.calls import call

DELAYS_MS = (207, 533, 851, 1_209, 1_944)
LINE = "I would like to have my tablets refilled today please."
TURNS = 5


def use_speech(url):
    os.environ["BEDSIDE_STT_URL"] = os.environ["BEDSIDE_TTS_URL"] = url


async def planted_delays():
    speech = ToneSpeech()
    use_speech(Server(speech.answer).url)
    for dialect in ("websocket", "twilio", "realtime", "sip"):
        planted = []

        async def script(agent, planted=planted):
            for delay_ms in DELAYS_MS * 2:
                await agent.listen(delay_ms / 1000)
                # A busy machine wakes the agent late, and that is rightly part of its delay.
                planted.append(1000 * (asyncio.get_running_loop().time() - agent.last_loud_at))
                await agent.say("Done.")

        options = {"greetingSeconds": 0.5, "pauseSeconds": 0.5}
        placed = await call(
            script, speech, *["Refill please."] * 2 * len(DELAYS_MS), dialect=dialect, options=options
        )
        errors = np.subtract(placed.metrics.reply_latency_ms, planted)
        print(f"{dialect:10} off by {errors.min():+.0f} to {errors.max():+.0f} ms in {len(errors)} replies")


def serve_agents(addresses):
    async def script(agent):
        await agent.say("Hello, how can I help?")
        while True:
            await agent.listen()
            await agent.say("I have sent that to your pharmacy, and it will be ready at four.")

    async def serve():
        speech = ToneSpeech()
        speech.sound(f"{LINE} Hello, how can I help?", 8_000)
        async with voice_agent(script, speech, "twilio") as agent:
            addresses.put((agent.url, Server(speech.answer).url))
            await asyncio.Event().wait()

    asyncio.run(serve())


async def at_once(count, agent_url):
    line, noise = line_for(Connection(type="twilio", url=agent_url)), Noise(type="cafe", level="light")
    await line.prepare(noise)

    async def place(number, network):
        setup = CallSetup(Scenario(name=str(number), goal="Get a refill."), noise)
        async with line.dial(setup, network) as conversation:
            await conversation.opening()
            answers = [(await conversation.say(LINE)).agent_text for _ in range(TURNS)]
        await conversation.keep()
        return conversation.live.lateness_ms, sum(answer.endswith("four.") for answer in answers)

    started, cpu = time.monotonic(), time.process_time()
    async with Network() as network:
        calls = await asyncio.gather(*(place(number, network) for number in range(count)))
    share = (time.process_time() - cpu) / (time.monotonic() - started)
    late = np.concatenate([lateness for lateness, _ in calls])
    print(
        f"{count} calls at once: {np.mean(late < 20):.2%} of {len(late):,} frames under 20 ms late "
        f"(median {np.median(late):.1f} ms, p99 {np.percentile(late, 99):.1f} ms), on {share:.0%} of a core. "
        f"{sum(heard for _, heard in calls)} of {count * TURNS} replies heard."
    )


def main():
    context = multiprocessing.get_context("spawn")
    addresses = context.Queue()
    context.Process(target=serve_agents, args=(addresses,), daemon=True).start()
    agent_url, speech_url = addresses.get()
    with tempfile.TemporaryDirectory() as home:
        os.environ["BEDSIDE_HOME"] = home
        asyncio.run(planted_delays())
        use_speech(speech_url)
        asyncio.run(at_once(int(sys.argv[1]) if sys.argv[1:] else 50, agent_url))


if __name__ == "__main__":
    main()
