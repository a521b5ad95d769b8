from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from bedside.service.workspaces.tables import child_of
from bedside.store.table import Table


class SessionRow(Table):
    __tablename__ = "sessions"

    digest: Mapped[str] = mapped_column(primary_key=True)
    key_id: Mapped[str] = mapped_column(child_of("keys"))
    expires_at: Mapped[datetime]
