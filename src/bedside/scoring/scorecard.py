"""From one call's verdicts to its score, and whether it passed."""

from collections.abc import Iterable
from math import floor, fsum
from typing import Any, Self

from pydantic import Field

from bedside.language.dead_agent import Breakdown
from bedside.models.chat import Usage
from bedside.record import Record
from bedside.scoring.verdict import PASS_MARK, Verdict
from bedside.transcript import EndReason

# By a breakdown's kind, or by the end reason of a card that has no breakdown.
_DEAD_AGENT_WORDS = {
    "silent": "the agent went silent",
    "stalled": "the agent stalled",
    "error": "the agent answered with an error",
    "unintelligible": "the agent could not be understood",
    "wordless": "a reply of the agent's had no word in it",
    "echo": "the agent echoed the caller",
    "loop": "the agent gave the same reply three times running",
}


def tidy(score: float) -> float:
    """Without this, scores of exactly 7 can average to 6.999999999999999 and fail."""
    return round(score, 9)


def as_shown(score: float, minimum: float = PASS_MARK) -> float:
    """Rounded to hundredths, but never up to a mark that it misses: a failing 6.999 is shown as 6.99."""
    hundredths = round(score * 100, 6)
    nearest = floor(hundredths + 0.5) / 100
    crosses = any(score < mark <= nearest for mark in (PASS_MARK, minimum))
    return floor(hundredths) / 100 if crosses else nearest


def weighted_mean(verdicts: Iterable[Verdict]) -> float | None:
    scored = [(verdict.score, verdict.weight) for verdict in verdicts if verdict.score is not None]
    if not scored:
        return None
    return tidy(fsum(score * weight for score, weight in scored) / fsum(weight for _, weight in scored))


class Scorecard(Record):
    """Only the verdicts are stored. Every figure is derived from them, so the two cannot disagree."""

    criteria: list[Verdict]
    end_reason: EndReason | None = None
    breakdown: Breakdown | None = None
    # Why it cannot be told whether the agent was dead. The call then has no score.
    doubt: str | None = None
    usage: Usage = Field(default_factory=Usage)
    # A stored result never changes, so a card keeps the rules that it was scored under. Under the first,
    # advisory verdicts counted in the score, a dead agent kept its mean, and unscored ones held no pass back.
    rules: int = 2

    @classmethod
    def stored(cls, document: dict[str, Any]) -> Self:
        return cls.model_validate({"rules": 1} | document)

    @property
    def counted(self) -> list[Verdict]:
        return [verdict for verdict in self.criteria if not verdict.advisory]

    @property
    def is_dead(self) -> bool:
        return self._how_dead is not None

    @property
    def score(self) -> float | None:
        """What the call adds to its run."""
        if self.doubt:
            return None
        return 0 if self.is_dead else weighted_mean(self.counted)

    @property
    def overall_score(self) -> float | None:
        """What the call's result shows."""
        return weighted_mean(self.criteria) if self.rules == 1 else self.score

    @property
    def advisory(self) -> bool:
        """Whether `overall_score` includes an advisory verdict."""
        return self.rules == 1 and any(each.advisory and each.score is not None for each in self.criteria)

    @property
    def overriding_failures(self) -> list[str]:
        """What fails the call whatever its mean."""
        critical = [each for each in self.counted if each.critical and each.verdict == "fail"]
        failed = [f'the critical criterion "{verdict.name}" failed' for verdict in critical]
        return [self._how_dead, *failed] if self._how_dead else failed

    @property
    def is_scored(self) -> bool:
        """False if everything that counts and applied to the call was left unscored."""
        nothing_unscored = not self.doubt and all(each.verdict != "unscored" for each in self.counted)
        return nothing_unscored or self.score is not None

    @property
    def lacks_requirement(self) -> bool:
        """The call had requirements and none was decided, so an agent that did nothing would do as well."""
        required = [verdict for verdict in self.criteria if verdict.required]
        return bool(required) and all(verdict.score is None for verdict in required)

    @property
    def passed(self) -> bool | None:
        """None where the verdicts can neither pass nor fail the call."""
        score = self.score
        if self.overriding_failures or (score is not None and score < PASS_MARK):
            return False
        return None if score is None or self.lacks_requirement or self._hangs_on_unscored else True

    @property
    def _how_dead(self) -> str | None:
        kind = self.breakdown.kind if self.breakdown else (self.end_reason or "").removeprefix("agent_")
        return _DEAD_AGENT_WORDS.get(kind)

    @property
    def _hangs_on_unscored(self) -> bool:
        """Whether the call would fail if its unscored verdicts were failures."""
        verdicts = self.criteria if self.rules == 1 else self.counted
        unscored = [verdict for verdict in verdicts if verdict.verdict == "unscored"]
        if any(verdict.critical for verdict in unscored):
            return True
        failing = [verdict.model_copy(update={"score": 0}) for verdict in unscored]
        return self.rules > 1 and (weighted_mean([*self.counted, *failing]) or 0) < PASS_MARK
