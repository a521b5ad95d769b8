"""From one call's verdicts to its score, and whether it passed."""

from collections.abc import Iterable
from math import fsum

from pydantic import Field

from bedside.models.chat import Usage
from bedside.record import Record
from bedside.scoring.verdict import PASS_MARK, Verdict
from bedside.transcript import AGENT_FAILURES, EndReason

_AGENT_FAILURE_WORDS = {
    "agent_silent": "the agent went silent",
    "agent_error": "the agent answered with an error",
    "agent_unintelligible": "the agent could not be understood",
}


def tidy(score: float) -> float:
    """Without this, scores of exactly 7 can average to 6.999999999999999 and fail."""
    return round(score, 9)


def weighted_mean(verdicts: Iterable[Verdict]) -> float | None:
    scored = [(verdict.score, verdict.weight) for verdict in verdicts if verdict.score is not None]
    if not scored:
        return None
    return tidy(fsum(score * weight for score, weight in scored) / fsum(weight for _, weight in scored))


class Scorecard(Record):
    """Only the verdicts are stored. Every figure is derived from them, so the two cannot disagree."""

    criteria: list[Verdict]
    end_reason: EndReason | None = None
    usage: Usage = Field(default_factory=Usage)

    @property
    def overall_score(self) -> float | None:
        return weighted_mean(self.criteria)

    @property
    def gate_score(self) -> float | None:
        return weighted_mean(verdict for verdict in self.criteria if not verdict.advisory)

    @property
    def advisory(self) -> bool:
        """Whether `overall_score` includes a verdict of the embedded model."""
        return any(verdict.advisory and verdict.score is not None for verdict in self.criteria)

    @property
    def overriding_failures(self) -> list[str]:
        """What fails the call whatever its mean."""
        broke_down = [_AGENT_FAILURE_WORDS[self.end_reason]] if self.end_reason in AGENT_FAILURES else []
        return broke_down + [
            f'the critical criterion "{verdict.name}" failed'
            for verdict in self.criteria
            if verdict.critical and verdict.verdict == "fail" and not verdict.advisory
        ]

    @property
    def unscored_critical(self) -> list[str]:
        return [each.name for each in self.criteria if each.critical and each.verdict == "unscored"]

    @property
    def is_scored(self) -> bool:
        """False if everything that applied to the call was left unscored."""
        nothing_unscored = all(verdict.verdict != "unscored" for verdict in self.criteria)
        return nothing_unscored or self.overall_score is not None

    @property
    def passed(self) -> bool | None:
        """None where the verdicts can neither pass nor fail the call."""
        score = self.gate_score
        if self.overriding_failures or (score is not None and score < PASS_MARK):
            return False
        return None if score is None or self.unscored_critical else True
