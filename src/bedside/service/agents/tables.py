from typing import Any

from sqlalchemy import Index
from sqlalchemy.orm import Mapped, mapped_column

from bedside.service.workspaces.tables import Owned


class AgentRow(Owned):
    __tablename__ = "agents"
    __table_args__ = (Index(None, "workspace_id", "name"),)

    name: Mapped[str]
    version: Mapped[int] = mapped_column(default=1)
    connection: Mapped[dict[str, Any]]
    # Described by a local suite file, which may hold what the store does not: code and secrets.
    is_local: Mapped[bool] = mapped_column(default=False)
