"""What a criterion says about one call, and the evidence for it."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from bedside.record import Record

MAX_SCORE = 10
PASS_MARK = 7

Outcome = Literal["pass", "fail", "not_applicable", "unscored"]


class Evidence(Record):
    """Words found in a turn (`turn` indexes the transcript from 0), or something found in no turn."""

    turn: int | None = None
    quote: str | None = None
    absence: str | None = None


@dataclass(frozen=True)
class Finding:
    """What a check or the judge found. Every quote is an exact part of the turn that it names."""

    outcome: Outcome
    reason: str
    evidence: tuple[Evidence, ...] = ()
    model: str | None = None


class Verdict(Record):
    criterion_key: str
    name: str
    verdict: Outcome
    score: float | None
    reason: str
    evidence: list[Evidence] = Field(default_factory=list)
    advisory: bool = False
    weight: float = 1
    critical: bool = False
    check: str | None = None
    model: str | None = None
    prompt_hash: str | None = None
    criterion_hash: str | None = Field(default=None, description="Changes with the rubric, check or options.")
