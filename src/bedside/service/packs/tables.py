from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from bedside.service.workspaces.tables import Owned


class PackRunRow(Owned):
    __tablename__ = "pack_runs"
    __table_args__ = (Index(None, "workspace_id", "created_at"),)

    pack: Mapped[str]
    version: Mapped[str]
    agent: Mapped[str]
    # The counts and scores, so that listing runs reads no results.
    scores: Mapped[dict[str, Any]]
    results: Mapped[list[Any]] = mapped_column(deferred=True)
