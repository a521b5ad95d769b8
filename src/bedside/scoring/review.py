"""A reviewer's rulings on a call. They stand beside its verdicts, which never change."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import ConfigDict, Field, StringConstraints

from bedside.record import AnyCase, Record
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.verdict import MAX_SCORE, Outcome, Verdict
from bedside.suite import Name

MAX_NOTE_CHARACTERS = 5_000

Ruled = Literal["pass", "fail", "not_applicable"]


class Ruling(Record):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"criterionKey": "accuracy", "verdict": "fail", "note": "It made up the time."}]
        }
    )

    criterion_key: Name
    verdict: Annotated[Ruled, AnyCase]
    note: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_NOTE_CHARACTERS)] = Field(
        default="", description="Why. It may be left out only to confirm the verdict."
    )
    reviewer: Name | None = None


class Overruling(Ruling):
    model_config = ConfigDict(json_schema_extra=None)

    original_verdict: Outcome
    created_at: datetime


class Review(Record):
    overrulings: list[Overruling] = Field(description="Oldest first. A criterion's last one holds.")
    overall_score: float | None = Field(description="What the call scores with them.")
    passed: bool | None

    @property
    def by_criterion(self) -> dict[str, Overruling]:
        return {each.criterion_key: each for each in self.overrulings}

    def rulings_on(self, verdict: Verdict) -> list[Overruling]:
        return [each for each in self.overrulings if each.criterion_key == verdict.criterion_key]


def review_of(card: Scorecard, stored: Iterable[Any]) -> Review:
    overrulings = [Overruling.model_validate(each) for each in stored]
    latest = {each.criterion_key: each.verdict for each in overrulings}
    verdicts = [
        _as_ruled(verdict, latest.get(verdict.criterion_key), card.rules) for verdict in card.criteria
    ]
    reviewed = card.model_copy(update={"criteria": verdicts})
    return Review(overrulings=overrulings, overall_score=reviewed.overall_score, passed=reviewed.passed)


def _as_ruled(verdict: Verdict, ruled: Ruled | None, rules: int) -> Verdict:
    if ruled is None:
        return verdict
    score = verdict.score if ruled == verdict.verdict else {"pass": MAX_SCORE, "fail": 0}.get(ruled)
    # A reviewer stands in for a judge that was missing or embedded, but not for the user who waived it.
    advisory = verdict.advisory and not verdict.lacks_judge and rules > 1
    return verdict.model_copy(update={"verdict": ruled, "score": score, "advisory": advisory})
