from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, ForeignKey, Index, Integer, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bedside.service.workspaces.tables import Owned, child_of
from bedside.store.table import Table, new_id

DAILY_JUDGE_REQUESTS = 200

# On SQLite, only a key declared as INTEGER is the row's own number.
_NUMBER = BigInteger().with_variant(Integer, "sqlite")


def _number_of_call() -> Mapped[int]:
    return mapped_column(_NUMBER, ForeignKey("calls.number", ondelete="CASCADE"), primary_key=True)


class SourceRow(Owned):
    __tablename__ = "sources"
    __table_args__ = (UniqueConstraint("agent_id", "type", "name"),)

    agent_id: Mapped[str] = mapped_column(child_of("agents"))
    type: Mapped[str]
    name: Mapped[str]
    # None until someone says. A campaign is then listed under the direction of most of its calls.
    direction: Mapped[str | None]
    retention_days: Mapped[int | None]
    redaction: Mapped[str] = mapped_column(default="standard")
    scoring_criteria: Mapped[list[Any]] = mapped_column(default=list)
    rubric_sample: Mapped[float] = mapped_column(default=0)
    daily_judge_requests: Mapped[int] = mapped_column(default=DAILY_JUDGE_REQUESTS)
    # The latest day on which the judge was asked about the source's calls, and how often.
    judge_day: Mapped[str] = mapped_column(default="")
    judge_requests: Mapped[int] = mapped_column(default=0)
    # Raised by each change to its calls, and to their analysis or verdicts. Counts are remembered by them.
    calls_version: Mapped[int] = mapped_column(BigInteger, default=0)
    analysis_version: Mapped[int] = mapped_column(BigInteger, default=0)


class CallRow(Owned):
    """What lists show and filter by. The rows are narrow so that counting them is quick."""

    __tablename__ = "calls"
    __table_args__ = (
        UniqueConstraint("source_id", "fingerprint"),
        # Holds every filter, in the order of a list, so that a count never reads the table.
        Index(
            "ix_calls_listed",
            *("source_id", "completed", "started_at", "number"),
            *("direction", "duration_seconds", "sentiment", "resolved", "caller_intent"),
            *("agent_version", "passed"),
        ),
    )

    # The full-text index knows a call by this.
    number: Mapped[int] = mapped_column(_NUMBER, primary_key=True)
    id: Mapped[str] = mapped_column(unique=True, default=new_id)
    source_id: Mapped[str] = mapped_column(child_of("sources"))
    fingerprint: Mapped[str]
    external_id: Mapped[str | None]
    format: Mapped[str]
    completed: Mapped[bool]
    agent_version: Mapped[str | None]
    started_at: Mapped[datetime]
    direction: Mapped[str]
    duration_seconds: Mapped[float | None]
    sentiment: Mapped[str | None]
    caller_intent: Mapped[str | None]
    resolved: Mapped[bool | None]
    awaits_analysis: Mapped[bool] = mapped_column(index=True)
    # As reviewers have ruled.
    passed: Mapped[bool | None]


class CallContentRow(Table):
    """Redacted, like everything that is stored of a call."""

    __tablename__ = "call_contents"

    number: Mapped[int] = _number_of_call()
    transcript: Mapped[dict[str, Any]]
    details: Mapped[dict[str, Any]]
    # Which of sentiment, callerIntent and resolved came with the call.
    vendor_fields: Mapped[list[Any]]
    redaction: Mapped[str] = mapped_column(default="standard")
    # See `sameness.Likeness`. None for a call that release 0.1.0 stored.
    marks: Mapped[str | None]
    # A provider cut it short, so it says nothing about the agent and gets no score.
    had_outage: Mapped[bool] = mapped_column(default=False)
    scorecard: Mapped[dict[str, Any] | None]
    overrulings: Mapped[list[Any] | None]
    # What the call has added to the tallies: an outcome for each criterion's key.
    outcomes: Mapped[dict[str, Any] | None]


class ScoringRow(Table):
    """A call that waits to be scored. The transaction that stores its verdicts deletes this."""

    __tablename__ = "call_scorings"

    number: Mapped[int] = _number_of_call()
    source_id: Mapped[str] = mapped_column(index=True)
    # Whoever holds the claim keeps moving this on, for as long as they live.
    due_at: Mapped[datetime] = mapped_column(index=True)
    claim: Mapped[str | None]
    attempts: Mapped[int] = mapped_column(default=0)
    # Whether a critical failure would be news, which it is not when past calls are scored again.
    alerts: Mapped[bool]


class FailureRow(Table):
    """A criterion that a call failed, as reviewers have ruled."""

    __tablename__ = "call_failures"
    __table_args__ = (Index("ix_call_failures_listed", "source_id", "criterion_key", "started_at", "number"),)

    number: Mapped[int] = _number_of_call()
    criterion_key: Mapped[str] = mapped_column(primary_key=True)
    source_id: Mapped[str]
    started_at: Mapped[datetime]
    # The embedding of the words at fault, and what they are about. Failures are grouped by both.
    vector: Mapped[bytes | None]
    intent: Mapped[str | None]


class TallyRow(Table):
    """How many calls had each outcome, so that a rate costs the same however many calls there are."""

    __tablename__ = "call_tallies"

    source_id: Mapped[str] = mapped_column(child_of("sources"), primary_key=True)
    # YYYY-MM-DD, in UTC.
    day: Mapped[str] = mapped_column(primary_key=True)
    # Empty where it is not known.
    agent_version: Mapped[str] = mapped_column(primary_key=True)
    criterion_key: Mapped[str] = mapped_column(primary_key=True)
    outcome: Mapped[str] = mapped_column(primary_key=True)
    calls: Mapped[int]
