from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from bedside.store.table import Table, now


class JobRow(Table):
    """Work that is owed. Written in the transaction that causes it, and removed once DBOS has it."""

    __tablename__ = "jobs"

    id: Mapped[str] = mapped_column(primary_key=True)
    kind: Mapped[str]
    workspace_id: Mapped[str]
    arguments: Mapped[list[Any]]
    created_at: Mapped[datetime] = mapped_column(default=now)


class WorkerRow(Table):
    __tablename__ = "workers"

    id: Mapped[str] = mapped_column(primary_key=True)
    # A count, not a time, so that machines need not agree on the time.
    beats: Mapped[int] = mapped_column(default=0)
