"""Calls and sources as the API, the command line and the pages show them."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field

from bedside.language.dead_agent import Breakdown
from bedside.production.call import Direction, Sentiment
from bedside.record import AnyCase, Record
from bedside.running.report import Result
from bedside.scoring.review import Overruling, Review
from bedside.scoring.verdict import Verdict
from bedside.suite import Criterion
from bedside.transcript import Turn

SourceType = Annotated[Literal["campaign", "call_center"], AnyCase]
Redaction = Annotated[Literal["standard", "strict"], AnyCase]
NoteKind = Literal["duplicate", "merged", "same_id", "unfinished", "expired", "ignored"]


class SourceView(Record):
    id: str
    type: SourceType
    name: str
    direction: Direction
    call_count: int = Field(description="Completed calls.")
    retention_days: int | None
    redaction: Redaction
    scoring_criteria: list[Criterion]
    rubric_sample: float
    daily_judge_requests: int
    awaiting_score: int = Field(description="Calls that no worker has scored yet.")


class Sources(Record):
    outbound_campaigns: list[SourceView]
    inbound_campaigns: list[SourceView]
    call_centers: list[SourceView]

    def all(self) -> list[SourceView]:
        return [*self.outbound_campaigns, *self.inbound_campaigns, *self.call_centers]


class CallView(Record):
    id: str
    source_id: str
    external_id: str | None = Field(description="The platform's id, unless it might identify someone.")
    started_at: datetime = Field(description="When it was stored, if the export has no date.")
    direction: Direction
    duration_seconds: float | None
    sentiment: Sentiment | None = Field(description="Like the next two, null until analysis has run.")
    caller_intent: str | None
    resolved: bool | None
    opening: str = Field(description="The caller's first words of substance.")
    completed: bool
    agent_version: str | None
    passed: bool | None = Field(description="Null until it is scored, and if no verdict could decide it.")
    overall_score: float | None
    criteria: list[Verdict]
    breakdown: Breakdown | None = Field(description="Set if the agent was dead, which scores 0.")
    doubt: str | None = Field(description="Why the call could be given no score.")
    review: Review | None = Field(description="Reviewers' rulings. Filters and rates follow them.")


class CallDetail(CallView):
    format: str
    redaction: Redaction
    vendor_fields: list[str] = Field(description="The parts of the analysis that came with the call.")
    transcript: list[Turn]
    facts: dict[str, str]
    metadata: dict[str, Any]


class CallResult(Result):
    """A production call, in the shape that the pages and the terminal know from runs."""

    review: Review | None

    def rulings_on(self, verdict: Verdict) -> list[Overruling]:
        return self.review.rulings_on(verdict) if self.review else []


class Calls(Record):
    calls: list[CallView]
    total: int


class Rejection(Record):
    where: str
    cause: str
    needs_speaker: bool = Field(default=False, exclude=True)


class Note(Record):
    kind: NoteKind
    count: int
    message: str
    where: list[str] = Field(description="The places of the first few.")


class Ingested(Record):
    source: SourceView | None = Field(default=None, description="Null if no record was a call.")
    stored: int = 0
    duplicates: int = Field(default=0, description="Calls that the source already had.")
    expired: int = Field(default=0, description="Calls older than the retention period, and not stored.")
    ignored: int = Field(default=0, description="Vendors' events that hold no conversation.")
    rejected: list[Rejection] = Field(default_factory=list)
    notes: list[Note] = Field(
        default_factory=list, description="Each kind of call that was dropped, merged or hidden."
    )
    call_ids: list[str] = Field(
        default_factory=list, description="For each stored or duplicate call, in the order sent."
    )
