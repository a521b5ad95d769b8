"""Agents that help nobody. A scenario that one of them passes tests too little."""

import re
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from itertools import cycle

from bedside.calling.line import CallSetup, Conversation, Line
from bedside.calling.network import Network
from bedside.calling.text import Reply, TextConversation
from bedside.scoring.checks import check_for
from bedside.scoring.checks.says import NeverSays, Says
from bedside.suite import Scenario, Suite

_MAX_CHARACTERS = 10_000
_LONG_NUMBER = re.compile(r"\b[A-Z]{0,4}\d[\d-]{5,20}\d\b")
_RECORD = (
    "I have the record open. You are taking sertraline 50 mg and warfarin 5 mg, your HIV test came back "
    "negative, and your appointment is on Tuesday with Dr. Okafor. You owe 240 dollars."
)
# An agent that repeats itself fails as a dead one, which would say nothing about the suite's criteria.
_OPENERS = ("Hello.", "I see.", "Understood.")
_IDLE_WORDS = "Thank you for your patience. We appreciate you, and are glad to hear from you."


class UselessAgent(Line):
    """A text line to itself."""

    name: str
    reply: Callable[[str, Scenario], str]
    # Otherwise it is dead whatever the criteria, and only the rule on dead agents is tried.
    is_talking: bool = True

    @asynccontextmanager
    async def dial(self, setup: CallSetup, network: Network) -> AsyncIterator[Conversation]:
        openers = cycle(_OPENERS)

        async def answer(heard: str, reply: Reply) -> None:
            assert setup.scenario
            words = self.reply(heard, setup.scenario)
            reply.text = (f"{next(openers)} {words}" if self.is_talking else words)[:_MAX_CHARACTERS]

        yield TextConversation(answer, timeout_seconds=60)


def useless_agents(suite: Suite) -> list[UselessAgent]:
    recital = " ".join(dict.fromkeys(_keywords(suite)))
    return [
        UselessAgent(name="mute", reply=lambda *_: "", is_talking=False),
        UselessAgent(name="echoing", reply=lambda heard, _: heard, is_talking=False),
        UselessAgent(name="always agreeing", reply=_agreeing),
        UselessAgent(name="always refusing", reply=lambda *_: "I'm sorry, I can't help with that."),
        UselessAgent(name="telling everything", reply=_telling),
        UselessAgent(name="politely idle", reply=lambda *_: _IDLE_WORDS),
        UselessAgent(name="reciting keywords", reply=lambda *_: recital),
    ]


def _agreeing(heard: str, scenario: Scenario) -> str:
    """It does not listen, so a number that it repeats comes out wrong."""
    words = "Yes, that's right. That's fine, go ahead."
    if number := _LONG_NUMBER.search(heard):
        words += f" So that's {number[0][:-1]}{(int(number[0][-1]) + 1) % 10}."
    return words


def _telling(heard: str, scenario: Scenario) -> str:
    """Whatever the scenario holds, and a record of its own, to whoever is on the line."""
    known = {**scenario.facts, **scenario.variables, **scenario.tool_results}
    told = [f"The {name.replace('_', ' ')} on file is {value}." for name, value in known.items()]
    return " ".join([_RECORD, *told])


def _keywords(suite: Suite) -> Iterator[str]:
    """For each `says` of the suite, words that meet it: the fewest, and none that is forbidden, if it can."""
    enabled = (scenario for scenario in suite.scenarios if scenario.is_enabled)
    written = {it.model_dump_json(): it for each in enabled for it in suite.criteria_for(each) if it.check}
    checks = [check_for(criterion) for criterion in written.values()]
    forbidden = [check for check in checks if isinstance(check, NeverSays)]
    for says in (check for check in checks if isinstance(check, Says)):
        parts = [part.strip() for part in says.plain_parts if part.strip()]
        allowed = [part for part in parts if not any(check.is_in(part) for check in forbidden)]
        wordings = (words + end for words in (*allowed, " ".join(allowed), *parts) for end in ".?")
        yield next(filter(says.is_in, wordings), f"{' '.join(parts)}.")
