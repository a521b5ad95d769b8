"""Whether a run passes. A failure outranks a doubt, and a doubt outranks a pass."""

from collections import Counter
from dataclasses import dataclass, field
from math import floor
from typing import Literal

from bedside.record import Record
from bedside.scoring.scorecard import Scorecard

MIN_SCORED_PERCENT = 90


class Gate(Record):
    verdict: Literal["passed", "failed", "inconclusive"]
    # Of the non-advisory verdicts only.
    score: float | None
    min_score: float
    reasons: list[str]


@dataclass
class Tally:
    """What the gate needs to know of the scorecards."""

    overriding: Counter[str] = field(default_factory=Counter)
    unscored_critical: Counter[str] = field(default_factory=Counter)
    advisory_critical: set[str] = field(default_factory=set)
    unscored: int = 0
    advisory: bool = False

    def add(self, card: Scorecard) -> None:
        self.overriding.update(card.overriding_failures)
        self.unscored_critical.update(card.unscored_critical)
        self.advisory_critical.update(it.name for it in card.criteria if it.critical and it.advisory)
        self.unscored += sum(verdict.verdict == "unscored" for verdict in card.criteria)
        self.advisory |= card.advisory


def decide(tally: Tally, score: float | None, min_score: float, *, scored: int, planned: int) -> Gate:
    failures = [f"In {_calls(count)}, {what}." for what, count in tally.overriding.items()]
    if score is not None and score < min_score:
        # Rounded down, so that 6.999 is never shown as 7.
        shown, which = floor(round(score * 100, 6)) / 100, " without advisory verdicts" * tally.advisory
        failures.append(f"The score{which}, {shown:g}, is under {min_score:g}.")

    doubts = [
        f'In {_calls(count)}, the critical criterion "{name}" could not be scored.'
        for name, count in tally.unscored_critical.items()
    ]
    if 100 * scored < MIN_SCORED_PERCENT * planned:
        doubts.insert(0, f"{scored} of {_calls(planned)} got a score; {MIN_SCORED_PERCENT}% must.")
    if score is None and tally.advisory:
        doubts.append(
            "Every score is advisory. Add a check, or name a stronger judge in BEDSIDE_JUDGE_MODEL."
        )
    elif score is None and (scored or not planned):
        doubts.append("No criterion applied to any call, so nothing was examined.")

    remarks = [f"Verdicts left unscored: {tally.unscored}."] if tally.unscored else []
    remarks += [
        f'The critical criterion "{name}" decided nothing, since the embedded judge is advisory.'
        for name in sorted(tally.advisory_critical)
    ]
    return Gate(
        verdict="failed" if failures else "inconclusive" if doubts else "passed",
        score=score,
        min_score=min_score,
        reasons=failures + doubts + remarks,
    )


def _calls(count: int) -> str:
    return "1 call" if count == 1 else f"{count:,} calls"
