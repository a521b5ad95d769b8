from datetime import datetime

from sqlalchemy import ForeignKey
from sqlalchemy.orm import Mapped, mapped_column

from bedside.store.table import Table, new_id, now


class WorkspaceRow(Table):
    __tablename__ = "workspaces"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    name: Mapped[str] = mapped_column(unique=True)
    plan: Mapped[str] = mapped_column(default="team")
    created_at: Mapped[datetime] = mapped_column(default=now)


def child_of(table: str) -> ForeignKey:
    return ForeignKey(f"{table}.id", ondelete="CASCADE")


class Owned(Table):
    """A row that belongs to one workspace. Reach it through `Scope`, which never crosses workspaces."""

    __abstract__ = True

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    workspace_id: Mapped[str] = mapped_column(child_of("workspaces"))
    created_at: Mapped[datetime] = mapped_column(default=now)
