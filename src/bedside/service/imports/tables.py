from datetime import datetime
from typing import Any

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bedside.service.workspaces.tables import Owned, child_of


class ImportRow(Owned):
    __tablename__ = "imports"

    suite_id: Mapped[str] = mapped_column(child_of("suites"), index=True)
    source_id: Mapped[str] = mapped_column(child_of("sources"), index=True)
    label: Mapped[str]


class ImportedCallRow(Owned):
    __tablename__ = "imported_calls"
    __table_args__ = (UniqueConstraint("suite_id", "call_id"),)

    import_id: Mapped[str] = mapped_column(child_of("imports"), index=True)
    suite_id: Mapped[str] = mapped_column(child_of("suites"))
    call_id: Mapped[str] = mapped_column(child_of("calls"), index=True)
    position: Mapped[int]
    status: Mapped[str] = mapped_column(default="pending")
    attempts: Mapped[int] = mapped_column(default=0)
    # The request that is reading the call. It keeps moving `claimed_until` on, for as long as it lives.
    claimed_by: Mapped[str | None]
    claimed_until: Mapped[datetime | None]
    triage: Mapped[dict[str, Any] | None]
    error: Mapped[str | None]
    # A reviewer has set the draft aside.
    is_rejected: Mapped[bool] = mapped_column(default=False)
    scenario_id: Mapped[str | None] = mapped_column(
        ForeignKey("scenarios.id", ondelete="SET NULL"), index=True
    )
