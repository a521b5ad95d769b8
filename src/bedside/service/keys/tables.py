from datetime import datetime
from typing import Any

from sqlalchemy import BigInteger
from sqlalchemy.orm import Mapped, mapped_column

from bedside.service.workspaces.tables import Owned, child_of


class KeyRow(Owned):
    __tablename__ = "keys"

    name: Mapped[str]
    digest: Mapped[str] = mapped_column(unique=True)
    # The key's first characters, by which its holder can tell it from others.
    prefix: Mapped[str]
    scopes: Mapped[list[Any]]
    parent_id: Mapped[str | None] = mapped_column(child_of("keys"))
    lookups: Mapped[int] = mapped_column(BigInteger, default=0)
    revoked_at: Mapped[datetime | None]
