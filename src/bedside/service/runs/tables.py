from datetime import datetime
from typing import Any

from sqlalchemy import Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bedside.service.workspaces.tables import Owned, child_of


class RunRow(Owned):
    __tablename__ = "runs"
    __table_args__ = (
        UniqueConstraint("suite_id", "number"),
        Index(None, "suite_id", "idempotency_key", unique=True),
    )

    suite_id: Mapped[str] = mapped_column(child_of("suites"))
    number: Mapped[int]
    status: Mapped[str] = mapped_column(default="pending")
    agent_version: Mapped[int]
    total_iterations: Mapped[int]
    heading: Mapped[dict[str, Any]]
    snapshot: Mapped[dict[str, Any]] = mapped_column(deferred=True)
    # Written when the run ends, so that listing runs reads no results.
    summary: Mapped[dict[str, Any] | None]
    error: Mapped[str | None]
    started_at: Mapped[datetime | None]
    ended_at: Mapped[datetime | None]
    idempotency_key: Mapped[str | None]
    # The run whose transcripts this one scores again.
    rescored_from: Mapped[str | None]


# Only such a run may stand for its suite.
IS_WHOLE = RunRow.heading["partial"].as_string().is_(None)


class ResultRow(Owned):
    """A planned call: from `pending` to `placed` to `completed`, or to `failed` or `cancelled`."""

    __tablename__ = "results"
    __table_args__ = (UniqueConstraint("run_id", "position"), Index(None, "run_id", "status", "position"))

    run_id: Mapped[str] = mapped_column(child_of("runs"))
    position: Mapped[int]
    # No foreign key: a result outlives its scenario.
    scenario_id: Mapped[str]
    scenario_name: Mapped[str]
    iteration: Mapped[int]
    status: Mapped[str] = mapped_column(default="pending")
    transcript: Mapped[dict[str, Any] | None]
    # How the tester did, and what it cost.
    placing: Mapped[dict[str, Any] | None]
    scorecard: Mapped[dict[str, Any] | None]
    failure: Mapped[dict[str, Any] | None]
    # What reviewers said of the scorecard, oldest first.
    overrulings: Mapped[list[Any] | None]
