"""Whether a run passes. A failure outranks a doubt, and a doubt outranks a pass."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from bedside.record import Record
from bedside.scoring.doubts import Doubts, PlannedCall, counted_calls
from bedside.scoring.scorecard import as_shown, tidy
from bedside.scoring.verdict import PASS_MARK

GateVerdict = Literal["passed", "failed", "inconclusive"]


@dataclass(frozen=True)
class Minimums:
    """With no `pass_rate`, only the mean counts."""

    score: float = PASS_MARK
    pass_rate: float | None = None


class Gate(Record):
    verdict: GateVerdict
    score: float | None
    min_score: float
    pass_rate: float | None = Field(
        default=None, description="Of the calls with a score, those that did not fail."
    )
    min_pass_rate: float | None = None
    reasons: list[str] = Field(description="Failures, then doubts with their remedies, then remarks.")


def verdict_of(failures: list[str], doubts: list[str]) -> GateVerdict:
    return "failed" if failures else "inconclusive" if doubts else "passed"


class Tally:
    """What the gate needs to know of a run's calls."""

    def __init__(self, *, pooled: bool = False) -> None:
        self._overriding: Counter[str] = Counter()
        self._with_score = 0
        self._failed = 0
        self._doubts = Doubts(pooled=pooled)

    def add(self, call: PlannedCall) -> None:
        self._doubts.add(call)
        if card := call.scorecard:
            self._overriding.update(card.overriding_failures)
            self._with_score += card.score is not None
            self._failed += card.passed is False

    def decide(self, score: float | None, minimums: Minimums, *, was_stopped: bool = False) -> Gate:
        failures, doubts = list(self._failures(score, minimums)), self._doubts.reasons()
        if was_stopped:
            doubts.insert(0, "The run was stopped before its end. Run it again.")
        return Gate(
            verdict=verdict_of(failures, doubts),
            score=score,
            min_score=minimums.score,
            pass_rate=self._pass_rate,
            min_pass_rate=minimums.pass_rate,
            reasons=[*failures, *doubts, *self._doubts.remarks()],
        )

    @property
    def _pass_rate(self) -> float | None:
        """A call that is in doubt is not held against the agent. Too many make the gate inconclusive."""
        return tidy(1 - self._failed / self._with_score) if self._with_score else None

    def _failures(self, score: float | None, minimums: Minimums) -> Iterator[str]:
        for what, count in self._overriding.items():
            yield f"In {counted_calls(count)}, {what}."
        if score is not None and score < minimums.score:
            yield f"The score, {as_shown(score, minimums.score):g}, is under {minimums.score:g}."
        if self._pass_rate is not None and self._pass_rate < (least := minimums.pass_rate or 0):
            failed = f"{self._failed:,} of {counted_calls(self._with_score)} failed"
            yield f"{failed}; `minPassRate` asks that {100 * least:g}% pass."
