"""Places calls in which the tester says fixed lines."""

import asyncio
from dataclasses import dataclass

from bedside.audio.codecs import read_wav
from bedside.audio.recordings import Recordings
from bedside.calling.call import place_call
from bedside.calling.line import CallSetup, Prospect
from bedside.calling.lines import line_for
from bedside.calling.network import Network
from bedside.suite import Connection, Scenario
from tests.standins.sip_agent import sip_agent
from tests.standins.voice_agents import voice_agent


@dataclass
class Placed:
    exchanges: list
    turns: list
    metrics: object
    agent: object = None

    @property
    def lines(self):
        return [f"{turn.role}: {turn.text}" for turn in self.turns]

    @property
    def ended(self):
        return self.exchanges[-1].ended

    @property
    def detail(self):
        return self.exchanges[-1].detail

    @property
    def recording(self):
        """The tester's channel, the agent's, and their rate."""
        channels, rate = read_wav(Recordings.load().read(self.metrics.recording))
        return *channels, rate


async def dial(connection, *lines, noise=None, thinking=0, allow_private=True, **scenario):
    scenario = Scenario(**{"name": "Refill", "goal": "Get a refill.", **scenario})
    setup = CallSetup(scenario, noise)
    line = line_for(Connection(**connection))
    async with Network(allow_private=allow_private) as network, line.dial(setup, network) as conversation:
        if scenario.interrupts:
            conversation.expect(Prospect(cut_in=lambda: asyncio.sleep(0, lines[0])))
        exchanges = [await conversation.opening()]
        for text in lines:
            if not exchanges[-1].ended:
                await asyncio.sleep(thinking)
                exchanges.append(await conversation.say(text))
    return Placed(exchanges, await conversation.keep(), conversation.metrics())


async def call(script, speech, *lines, dialect="websocket", options=None, **rest):
    """A call to a scripted agent. `agent` in the result is that agent's side of it."""
    answering = sip_agent(script, speech) if dialect == "sip" else voice_agent(script, speech, dialect)
    async with answering as agent:
        placed = await dial({"type": dialect, "url": agent.url, **(options or {})}, *lines, **rest)
    placed.agent = agent.calls[0]
    return placed


async def whole_call(
    answering, speech, dialect="websocket", options=None, model=None, noise=None, **scenario
):
    """The transcript of a call in which the real tester plays the scenario."""
    async with voice_agent(answering, speech, dialect) as agent, Network() as network:
        line = line_for(Connection(type=dialect, url=agent.url, **options or {}))
        scenario = Scenario(**{"name": "Refill", **scenario})
        return (await place_call(scenario, line, network, model, max_turns=8, noise=noise)).transcript


def lines_of(transcript):
    return [f"{turn.role}: {turn.text}" for turn in transcript.turns]
