from typing import Any

from sqlalchemy import Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from bedside.service.workspaces.tables import Owned, child_of


class AgentRow(Owned):
    __tablename__ = "agents"
    __table_args__ = (Index(None, "workspace_id", "name"),)

    name: Mapped[str]
    version: Mapped[int] = mapped_column(default=1)
    # Without secrets. Empty for an agent that is known only from its production calls.
    connection: Mapped[dict[str, Any]]
    secret_names: Mapped[list[Any]] = mapped_column(default=list, server_default="[]")
    sealed_secrets: Mapped[str | None]
    # Described by a local suite file, which may hold what the store does not: code and secrets.
    is_local: Mapped[bool] = mapped_column(default=False)


class AgentVersionRow(Owned):
    """Earlier secrets are not kept: replacing one that leaked must be the end of it."""

    __tablename__ = "agent_versions"
    __table_args__ = (UniqueConstraint("agent_id", "version"),)

    agent_id: Mapped[str] = mapped_column(child_of("agents"))
    version: Mapped[int]
    name: Mapped[str]
    connection: Mapped[dict[str, Any]]
    secret_names: Mapped[list[Any]]
