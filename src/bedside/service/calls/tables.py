from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger, ForeignKey, Index, Integer, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bedside.service.workspaces.tables import Owned, child_of
from bedside.store.table import Table, new_id

# On SQLite, only a key declared as INTEGER is the row's own number.
_NUMBER = BigInteger().with_variant(Integer, "sqlite")


class SourceRow(Owned):
    __tablename__ = "sources"
    __table_args__ = (UniqueConstraint("agent_id", "type", "name"),)

    agent_id: Mapped[str] = mapped_column(child_of("agents"))
    type: Mapped[str]
    name: Mapped[str]
    # None until someone says. A campaign is then listed under the direction of most of its calls.
    direction: Mapped[str | None]
    retention_days: Mapped[int | None]
    # Raised by each change to the source's calls, and to their analysis. Counts are remembered by them.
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
    started_at: Mapped[datetime]
    direction: Mapped[str]
    duration_seconds: Mapped[float | None]
    sentiment: Mapped[str | None]
    caller_intent: Mapped[str | None]
    resolved: Mapped[bool | None]
    awaits_analysis: Mapped[bool] = mapped_column(index=True)


class CallContentRow(Table):
    """Redacted, like everything that is stored of a call."""

    __tablename__ = "call_contents"

    number: Mapped[int] = mapped_column(
        _NUMBER, ForeignKey("calls.number", ondelete="CASCADE"), primary_key=True
    )
    transcript: Mapped[dict[str, Any]]
    details: Mapped[dict[str, Any]]
    # Which of sentiment, callerIntent and resolved came with the call.
    vendor_fields: Mapped[list[Any]]
