from datetime import datetime
from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from bedside.packs.tables import VersionColumns
from bedside.service.workspaces.tables import Owned


class OwnPackVersionRow(VersionColumns, Owned):
    __tablename__ = "own_pack_versions"
    __table_args__ = (Index(None, "workspace_id", "pack", "version", unique=True),)

    pack: Mapped[str]
    description: Mapped[str]

    @property
    def built_at(self) -> datetime:
        return self.created_at


class PackRunRow(Owned):
    __tablename__ = "pack_runs"
    __table_args__ = (Index(None, "workspace_id", "created_at"),)

    pack: Mapped[str]
    version: Mapped[str]
    agent: Mapped[str]
    # The counts and scores, so that listing runs reads no results.
    scores: Mapped[dict[str, Any]]
    results: Mapped[list[Any]] = mapped_column(deferred=True)
