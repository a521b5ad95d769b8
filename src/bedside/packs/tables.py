"""Published versions of packs. Like the data that they come from, they belong to no workspace."""

from datetime import datetime
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from bedside.store.table import Table, now


class VersionColumns:
    """What a version holds, whether it is published or a workspace's own."""

    version: Mapped[str]
    custom: Mapped[bool]
    # Of the questions and answers alone.
    digest: Mapped[str]
    question_count: Mapped[int]
    datasets: Mapped[list[Any]]
    questions: Mapped[list[Any]] = mapped_column(deferred=True)


class PackVersionRow(VersionColumns, Table):
    __tablename__ = "pack_versions"

    pack: Mapped[str] = mapped_column(primary_key=True)
    version: Mapped[str] = mapped_column(primary_key=True)
    built_at: Mapped[datetime] = mapped_column(default=now)
