"""What a criterion says about one call, and the evidence for it."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from bedside.record import Record, optional

MAX_SCORE = 10
PASS_MARK = 7

Outcome = Literal["pass", "fail", "not_applicable", "unscored"]


class Evidence(Record):
    """Words found in a turn (`turn` indexes the transcript from 0), or something found in no turn."""

    turn: int | None = None
    quote: str | None = None
    absence: str | None = None
    start_ms: int | None = optional(description="With `endMs`, a moment of the recording.")
    end_ms: int | None = optional()


@dataclass(frozen=True)
class Finding:
    """What a check or the judge found. Every quote is an exact part of the turn that it names.

    An `unscored` finding may have a `remedy` for the gate to show. It must quote nothing of the call.
    """

    outcome: Outcome
    reason: str
    evidence: tuple[Evidence, ...] = ()
    model: str | None = None
    remedy: str | None = None


class Verdict(Record):
    criterion_key: str
    name: str
    verdict: Outcome
    score: float | None
    reason: str
    evidence: list[Evidence] = Field(default_factory=list)
    remedy: str | None = Field(default=None, description="What would let an unscored verdict be decided.")
    advisory: bool = False
    required: bool = Field(default=False, description="It asks that something be done, and was not waived.")
    weight: float = 1
    critical: bool = False
    check: str | None = None
    model: str | None = None
    prompt_hash: str | None = None
    criterion_hash: str | None = Field(default=None, description="Changes with the rubric, check or options.")
    fingerprint: str | None = Field(
        default=None, description="Changes with the rules, weights, models or prompts that gave the verdict."
    )

    @property
    def lacks_judge(self) -> bool:
        """A rubric that would count, had the user named a judge."""
        return self.advisory and self.required
