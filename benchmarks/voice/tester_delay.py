"""How soon the tester answers, with local speech: python -m benchmarks.voice.tester_delay

The agent plays replies that were synthesised beforehand, so that it takes no processor time from the tester.
It sends each reply at once, as most agents on a socket do, or with --paced as it is played, as over SIP.
Its first call is the process's first, as in a run.
"""

import asyncio
import os
import sys
import tempfile
from statistics import median
from types import SimpleNamespace

from bedside.audio.speech.engine import load_speech
from bedside.audio.speech.voices import Voice
from bedside.calling.lines import line_for
from bedside.running.engine import Engine
from bedside.settings import Settings
from bedside.suite import Connection, Scenario, SuiteSettings
from tests.standins.voice_agents import voice_agent

RATE = 8_000
FACTS = {"name": "Walter Green", "date_of_birth": "1954-03-04", "member_id": "W48291736"}
# By the tester's goal, what the agent says in turn.
CALLS = {
    "Get your lisinopril refilled today.": [
        "Hello, this is the pharmacy's automated assistant. How can I help?",
        "I can help with that. What is your name and date of birth?",
        "Thank you. Please tell me your member ID.",
        "I found your prescription. Shall I send it to your usual pharmacy?",
        "I have sent it, and it will be ready at four. Is there anything else?",
    ],
    "Move your visit. You can only do Thursday afternoon.": [
        "Thanks for calling the clinic. What can I do for you?",
        "Of course. May I have your full name?",
        "I have Tuesday at nine in the morning, or Thursday at three in the afternoon. Which would you like?",
        "Your visit has been moved to Thursday at three in the afternoon.",
    ],
    "Find out your copay for a specialist. Then ask whether you need a referral.": [
        "You have reached member services. This call may be recorded. How can I help you today?",
        "To look that up, I need your member ID.",
        "Your copay for a specialist is forty dollars a visit. Can I help with anything else?",
        "You do not need a referral on this plan.",
    ],
}
DEAF = SimpleNamespace(words=lambda sound, rate: [])


async def measure():
    speech = await asyncio.to_thread(load_speech)
    sounds = {text: await speech.speak(text, Voice(1), RATE) for texts in CALLS.values() for text in texts}
    suite, delays = SuiteSettings(name="Delay"), []
    async with Engine(Settings.load()) as engine:
        for goal, (greeting, *replies) in CALLS.items():

            async def script(agent, greeting=greeting, replies=replies):
                play = agent.play_in_time if "--paced" in sys.argv else agent.play
                await play(sounds[greeting])
                for reply in replies:
                    await agent.listen(0.9)
                    await play(sounds[reply])
                await agent.listen(0.9)
                await agent.socket.close()

            async with voice_agent(script, DEAF, "twilio") as agent:
                line = line_for(Connection(type="twilio", url=agent.url))
                scenario = Scenario(name="Call", goal=goal, facts=FACTS)
                await engine.get_ready(suite, [scenario], line)
                transcript = (await engine.place(suite, scenario, line)).transcript
            delays.append(transcript.metrics.testerDelayMs)
            print(*(f"  {turn.role}: {turn.text}" for turn in transcript.turns), delays[-1], sep="\n")
    every = [ms for call in delays for ms in call]
    print(
        f"Median of {len(every)} lines: {median(every):,.0f} ms. Longest: {max(every):,} ms. "
        f"First line of each call: {', '.join(f'{call[0]:,}' for call in delays)} ms."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["BEDSIDE_HOME"] = home
        asyncio.run(measure())
