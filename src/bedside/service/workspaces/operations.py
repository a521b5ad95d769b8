from collections.abc import Sequence
from typing import Literal

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from bedside.errors import BadInput, Conflict, NotFound, PlanUpgradeRequired, suggest
from bedside.service.workspaces.scope import Workspace
from bedside.service.workspaces.tables import WorkspaceRow
from bedside.store.database import Database

DEFAULT_NAME = "default"

Plan = Literal["team", "free"]


def default_workspace(database: Database) -> Workspace:
    """The workspace of the command line. The first migration creates it."""
    return workspace_named(database, DEFAULT_NAME)


def workspace_named(database: Database, name: str) -> Workspace:
    with database.read() as session:
        return Workspace(database, _named(session, name).id)


def create_workspace(database: Database, name: str, plan: Plan = "team") -> Workspace:
    if not name.strip() or not name.isprintable():
        raise BadInput("A workspace needs a name of printable characters.")
    row = WorkspaceRow(name=name.strip(), plan=plan)
    try:
        with database.write() as session:
            session.add(row)
    except IntegrityError:
        raise Conflict(f'There is already a workspace named "{name}".') from None
    return Workspace(database, row.id)


def list_workspaces(database: Database) -> Sequence[WorkspaceRow]:
    with database.read() as session:
        return session.scalars(select(WorkspaceRow).order_by(WorkspaceRow.created_at)).all()


def set_plan(workspace: Workspace, plan: Plan) -> None:
    with workspace.database.write() as session:
        session.get_one(WorkspaceRow, workspace.id).plan = plan


def require_team_plan(workspace: Workspace) -> None:
    with workspace.database.read() as session:
        row = session.get_one(WorkspaceRow, workspace.id)
    if row.plan != "team":
        raise PlanUpgradeRequired(
            f"This needs the Team plan, and the workspace is on the {row.plan} plan. "
            "The operator can change that with `bedside workspaces set-plan`."
        )


def _named(session: Session, name: str) -> WorkspaceRow:
    rows = {row.name: row for row in session.scalars(select(WorkspaceRow))}
    if name not in rows:
        raise NotFound(f'There is no workspace "{name}". {suggest(name, rows)}')
    return rows[name]
