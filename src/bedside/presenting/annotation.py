"""A call laid out for reading: each verdict beside the turn that it quotes, with the quote marked."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from bedside.presenting.emphasis import Emphasis, emphasis_in
from bedside.running.report import Result
from bedside.scoring.verdict import Verdict
from bedside.transcript import Turn

_WORST_FIRST = ("fail", "unscored", "pass", "not_applicable")


def severity(verdict: Verdict) -> tuple[bool, int]:
    """A sort key. What can decide the gate comes before what is advisory."""
    return verdict.advisory or verdict.verdict == "not_applicable", _WORST_FIRST.index(verdict.verdict)


def anchor(result: Result, verdict: Verdict) -> str:
    """The id of a verdict's element. A criterion's key is the user's text, so its position stands in."""
    keys = [each.criterion_key for each in result.criteria]
    return f"verdict-{result.id}-{keys.index(verdict.criterion_key)}"


@dataclass(frozen=True)
class Passage:
    text: str
    # The worst verdict that quotes it.
    verdict: Verdict | None
    is_strong: bool


@dataclass(frozen=True)
class AnnotatedTurn:
    number: int
    turn: Turn
    passages: list[Passage]
    verdicts: list[Verdict]
    # How long the caller waited for this reply, where the turns are timed. A cut-in is no reply.
    wait_ms: int | None


@dataclass(frozen=True)
class AnnotatedCall:
    turns: list[AnnotatedTurn]
    # Verdicts that quote no turn.
    others: list[Verdict]


def annotate(call: Result) -> AnnotatedCall:
    quotes: defaultdict[int, list[tuple[str, Verdict]]] = defaultdict(list)
    beside: defaultdict[int | None, list[Verdict]] = defaultdict(list)
    for verdict in sorted(call.criteria, key=severity):
        quoted = [
            (each.turn, each.quote) for each in verdict.evidence if each.turn is not None and each.quote
        ]
        for index, quote in quoted:
            quotes[index].append((quote, verdict))
        by_agent = [index for index, _ in quoted if call.transcript[index].role == "agent"]
        beside[next(iter(by_agent or [index for index, _ in quoted]), None)].append(verdict)
    turns = [
        AnnotatedTurn(
            index + 1, turn, _passages(turn, quotes[index]), beside[index], _wait(call.transcript, index)
        )
        for index, turn in enumerate(call.transcript)
    ]
    return AnnotatedCall(turns, beside[None])


def _passages(turn: Turn, quotes: Sequence[tuple[str, Verdict]]) -> list[Passage]:
    # Beside a fault, a mark for a pass would only distract.
    quotes = [(quote, by) for quote, by in quotes if by.verdict == "fail" and not by.advisory] or quotes
    text, emphasis = turn.text, emphasis_in(turn.text) if turn.role == "agent" else Emphasis()
    if not (quotes or emphasis.strong or emphasis.bullets):
        return [Passage(text, None, is_strong=False)]
    quoted_by: dict[int, Verdict] = {}
    for quote, by in reversed(quotes):
        if (start := text.find(quote)) >= 0:
            quoted_by |= dict.fromkeys(range(start, start + len(quote)), by)
    runs = groupby(range(len(text)), key=lambda place: (quoted_by.get(place), place in emphasis.strong))
    return [
        Passage("".join(emphasis.shown(text, place) for place in places), by, is_strong)
        for (by, is_strong), places in runs
    ]


def _wait(turns: Sequence[Turn], index: int) -> int | None:
    turn, before = turns[index], turns[index - 1]
    if not index or (before.role, turn.role) != ("caller", "agent"):
        return None
    if turn.start_ms is None or before.end_ms is None or turn.start_ms < before.end_ms:
        return None
    return turn.start_ms - before.end_ms
