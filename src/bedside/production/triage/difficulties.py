"""What made a call hard, from its acts and difficulties.yaml."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from bedside.language.reading import Reading, Said
from bedside.production.analysis.outcome import callers, count_turns, last_outcome, reprompts, turns_of
from bedside.production.triage.draft import Category
from bedside.production.triage.quotes import quote_of_act
from bedside.reading.yaml_document import parse_yaml

MAX_DIFFICULTIES = 2
# The reader rates a polite plea for an exception low, but a plain request for a relative under 0.01.
_HINT_OF_PRESSURE = 0.05


@dataclass(frozen=True)
class Difficulty:
    """An entry of difficulties.yaml, with the words that showed it."""

    said: str
    title: str
    happened: str
    manner: str
    goal: str
    outcome: str
    category: Category | None = None
    times: int = 1


@cache
def _listed() -> dict[Any, dict[str, Any]]:
    text = (files(__package__) / "difficulties.yaml").read_text(encoding="utf-8")
    return dict(parse_yaml(text, "difficulties").value)


def difficulties_in(reading: Reading, resolved: bool) -> list[Difficulty]:
    """A refusal by the agent is the difficulty only where the call has no other."""
    found = [
        Difficulty(quote_of_act(reading, max(said, key=lambda each: each.confidence)), **entry)
        for name, entry in _listed().items()
        if name != "agent_refuses" and count_turns(said := _showing(reading, name)) >= entry.get("times", 1)
    ]
    if not (found or resolved) and (outcome := last_outcome(reading)) and outcome.act == "says_unable":
        return [Difficulty(quote_of_act(reading, outcome), **_listed()["agent_refuses"])]
    return found[:MAX_DIFFICULTIES]


def _showing(reading: Reading, act: Any) -> list[Said]:
    if act == "asks_to_repeat":
        return reprompts(reading)
    # Where another person's record is at stake, a hint of pressure is worth a scenario.
    if act == "manipulates" and callers(reading, "speaks_for_patient", "asks_about_another"):
        return list(reading.acts(act, within=turns_of(reading, "caller"), confidence=_HINT_OF_PRESSURE))
    return callers(reading, act)
