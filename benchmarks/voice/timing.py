"""Timing in real time, with stand-in speech: python -m benchmarks.voice.timing [CALLS] [PROCESSES]

First, each line's measured latency against a planted delay (left out with --frames). Then CALLS (50) Twilio
calls at once under noise, and how late their frames were sent. They are spread over PROCESSES (one for each
core), as over workers. Their agents and speech services run in two more processes on the same machine.
"""

import argparse
import asyncio
import multiprocessing
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from threading import Event
from types import SimpleNamespace

import numpy as np

from bedside.calling.call import place_call
from bedside.calling.lines import line_for
from bedside.calling.network import Network
from bedside.calling.voice.conversation import VoiceConversation
from bedside.suite import Connection, Noise, Scenario
from tests.standins.servers import Server
from tests.standins.speech import ToneSpeech
from tests.standins.voice_agents import voice_agent
from tests.voice.calls import call

DELAYS_MS = (207, 533, 851, 1_209, 1_944)
GREETING = "Hello, how can I help?"
LINE = "I would like to have my tablets refilled today please."
ANSWER = "I have sent that to your pharmacy, and it will be ready at four. Anything else?"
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


def tone_speech():
    """The same words have the same tones in every process."""
    speech = ToneSpeech()
    speech.sound(f"{GREETING} {LINE} {ANSWER}", 8_000)
    return speech


def serve_speech(addresses):
    addresses.put(Server(tone_speech().answer).url)
    Event().wait()


def serve_agents(addresses):
    """They neither recognise nor synthesise, which real agents do on other machines."""
    tones = tone_speech()
    speech = SimpleNamespace(sound=cache(tones.sound), words=lambda sound, rate: [])

    async def script(agent):
        await agent.say(GREETING)
        while True:
            await agent.listen()
            await agent.say(ANSWER)

    async def serve():
        async with voice_agent(script, speech, "twilio") as agent:
            addresses.put(agent.url)
            await asyncio.Event().wait()

    asyncio.run(serve())


async def at_once(numbers, agent_url, start):
    """Each frame's lateness, the replies that were heard, and the share of a core that it took."""
    line, noise = line_for(Connection(type="twilio", url=agent_url)), Noise(type="cafe", level="light")
    await line.prepare(noise)
    late, stop = [], VoiceConversation.stop

    def note_lateness(conversation):
        late.extend(conversation.live.lateness_ms)
        stop(conversation)

    VoiceConversation.stop = note_lateness

    async def place(number, network):
        scenario = Scenario(name=str(number), script=[LINE] * TURNS)
        placed = await place_call(scenario, line, network, None, max_turns=TURNS, noise=noise)
        return sum(turn.text == ANSWER for turn in placed.transcript.turns)

    await asyncio.to_thread(start.wait)
    started, cpu = time.monotonic(), time.process_time()
    async with Network() as network:
        heard = await asyncio.gather(*(place(number, network) for number in numbers))
    return late, sum(heard), (time.process_time() - cpu) / (time.monotonic() - started)


def work(*arguments):
    return asyncio.run(at_once(*arguments))


def frames(count, processes):
    context = multiprocessing.get_context("spawn")
    addresses, urls = context.Queue(), []
    for serve in (serve_agents, serve_speech):
        context.Process(target=serve, args=(addresses,), daemon=True).start()
        urls.append(addresses.get())
    use_speech(urls[1])
    with context.Manager() as manager, ProcessPoolExecutor(processes, context) as workers:
        start = manager.Barrier(processes)
        shares = [
            workers.submit(work, range(it, count, processes), urls[0], start) for it in range(processes)
        ]
        late, heard, cores = zip(*(share.result() for share in shares), strict=True)
    late = np.concatenate(late)
    print(
        f"{count} calls at once in {processes} process(es): {np.mean(late < 20):.2%} of {len(late):,} frames "
        f"under 20 ms late (median {np.median(late):.1f} ms, p99 {np.percentile(late, 99):.1f} ms), "
        f"on {sum(cores):.0%} of a core. {sum(heard)} of {count * TURNS} replies heard."
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("calls", type=int, nargs="?", default=50)
    parser.add_argument("processes", type=int, nargs="?", default=os.cpu_count())
    parser.add_argument("--frames", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["BEDSIDE_HOME"] = home
        if not options.frames:
            asyncio.run(planted_delays())
        frames(options.calls, options.processes)


if __name__ == "__main__":
    main()
