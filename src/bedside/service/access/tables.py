from sqlalchemy import Index
from sqlalchemy.orm import Mapped

from bedside.service.workspaces.tables import Owned


class AccessRow(Owned):
    __tablename__ = "accesses"
    __table_args__ = (Index(None, "workspace_id", "created_at"),)

    # No foreign keys: an entry outlives the key, and what was read.
    key_id: Mapped[str | None]
    key_name: Mapped[str]
    what: Mapped[str]
    subject_id: Mapped[str]
