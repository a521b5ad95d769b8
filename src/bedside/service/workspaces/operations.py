from sqlalchemy import select

from bedside.service.workspaces.scope import Workspace
from bedside.service.workspaces.tables import WorkspaceRow
from bedside.store.database import Database

DEFAULT_NAME = "default"


def default_workspace(database: Database) -> Workspace:
    """The workspace of the command line. The first migration creates it."""
    with database.read() as session:
        row = session.scalars(select(WorkspaceRow).where(WorkspaceRow.name == DEFAULT_NAME)).one()
    return Workspace(database, row.id)
