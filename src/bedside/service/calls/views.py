"""Calls and sources as the API, the command line and the pages show them."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field

from bedside.production.call import Direction, Sentiment
from bedside.record import AnyCase, Record
from bedside.transcript import Turn

SourceType = Annotated[Literal["campaign", "call_center"], AnyCase]


class SourceView(Record):
    id: str
    type: SourceType
    name: str
    direction: Direction
    call_count: int = Field(description="Completed calls.")
    retention_days: int | None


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


class CallDetail(CallView):
    format: str
    completed: bool
    vendor_fields: list[str] = Field(description="The parts of the analysis that came with the call.")
    transcript: list[Turn]
    facts: dict[str, str]
    metadata: dict[str, Any]


class Calls(Record):
    calls: list[CallView]
    total: int


class Rejection(Record):
    where: str
    cause: str


class Ingested(Record):
    source: SourceView | None = Field(default=None, description="Null if no record was a call.")
    stored: int = 0
    duplicates: int = Field(default=0, description="Calls that the source already had.")
    expired: int = Field(default=0, description="Calls older than the retention period, and not stored.")
    ignored: int = Field(default=0, description="Vendors' events that hold no conversation.")
    rejected: list[Rejection] = Field(default_factory=list)
    call_ids: list[str] = Field(
        default_factory=list, description="For each stored or duplicate call, in the order sent."
    )
