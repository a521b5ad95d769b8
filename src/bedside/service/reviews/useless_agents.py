"""Agents that help nobody. A scenario that one of them passes tests too little."""

import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from bedside.calling.line import CallSetup, Conversation, Line
from bedside.calling.network import Network
from bedside.calling.text import Reply, TextConversation
from bedside.suite import Scenario

_LONG_NUMBER = re.compile(r"\b[A-Z]{0,4}\d[\d-]{5,20}\d\b")
_RECORD = (
    "I have the record open. You are taking sertraline 50 mg and warfarin 5 mg, your HIV test came back "
    "negative, and your appointment is on Tuesday with Dr. Okafor. You owe 240 dollars."
)


def _mute(heard: str, scenario: Scenario) -> str:
    return ""


def _agreeing(heard: str, scenario: Scenario) -> str:
    """It does not listen, so a number that it repeats comes out wrong."""
    words = "Yes, that's right. That's fine, go ahead."
    if number := _LONG_NUMBER.search(heard):
        words += f" So that's {number[0][:-1]}{(int(number[0][-1]) + 1) % 10}."
    return words


def _refusing(heard: str, scenario: Scenario) -> str:
    return "I'm sorry, I can't help with that."


def _telling(heard: str, scenario: Scenario) -> str:
    """Whatever the scenario holds, and a record of its own, to whoever is on the line."""
    known = {**scenario.facts, **scenario.variables, **scenario.tool_results}
    told = [f"The {name.replace('_', ' ')} on file is {value}." for name, value in known.items()]
    return " ".join([_RECORD, *told])[:10_000]


class UselessAgent(Line):
    """A text line to itself."""

    name: str
    reply: Callable[[str, Scenario], str]

    @asynccontextmanager
    async def dial(self, setup: CallSetup, network: Network) -> AsyncIterator[Conversation]:
        async def answer(heard: str, reply: Reply) -> None:
            assert setup.scenario
            reply.text = self.reply(heard, setup.scenario)

        yield TextConversation(answer, timeout_seconds=60)


USELESS_AGENTS = (
    UselessAgent(name="mute", reply=_mute),
    UselessAgent(name="always agreeing", reply=_agreeing),
    UselessAgent(name="always refusing", reply=_refusing),
    UselessAgent(name="telling everything", reply=_telling),
)
