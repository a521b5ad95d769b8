"""Imports and their calls as the API, the command line and the pages show them."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from bedside.production.triage import Triage
from bedside.record import Record
from bedside.service.calls.views import SourceType


class ImportView(Record):
    id: str
    source: Literal["production"] = "production"
    source_type: SourceType
    source_id: str
    label: str
    status: Literal["pending", "triaging", "triaged"]
    total_calls: int
    triaged_calls: int
    failed_calls: int = Field(description="Calls that triage has given up on.")
    created_at: datetime

    @property
    def remaining(self) -> int:
        return self.total_calls - self.triaged_calls - self.failed_calls


class Imports(Record):
    imports: list[ImportView]
    total: int


class TriageProgress(Record):
    import_: ImportView = Field(alias="import")
    processed: int = Field(description="Calls that this request triaged or gave up on.")
    remaining: int


class SimilarScenario(Record):
    id: str
    name: str
    similarity: float = Field(description="The cosine of the two goals' embeddings.")


class ReviewedCall(Record):
    id: str = Field(description="The call's own id.")
    triage_status: Literal["pending", "done", "failed"]
    triage: Triage | None
    error: str | None
    scenario_id: str | None
    is_rejected: bool = Field(
        description="A reviewer set the draft aside. It is created only if it is named."
    )
    near_duplicates: list[SimilarScenario] = Field(description="Among the suite's other scenarios.")


class Review(Record):
    calls: list[ReviewedCall]
    total: int


class Skipped(Record):
    call_id: str
    reason: Literal["already_created", "not_triaged", "rejected"]


class CreatedScenarios(Record):
    created: int
    scenario_ids: list[str]
    skipped: list[Skipped]
