"""Deleting calls: on request, and when they pass the retention period."""

from datetime import datetime, timedelta

from pydantic import Field
from sqlalchemy import ColumnElement, delete, func, select

from bedside.service.calls.sources import (
    MAX_RETENTION_DAYS,
    SourceChange,
    apply_change,
    mark_changed,
    source_view,
)
from bedside.service.calls.tables import CallRow, SourceRow
from bedside.service.calls.verdicts import take_out_of_tallies
from bedside.service.calls.views import SourceView
from bedside.service.workspaces.scope import Scope, Workspace
from bedside.settings import EnvironmentSettings, Settings
from bedside.store.database import Database
from bedside.store.table import now


class RetentionSettings(EnvironmentSettings):
    retention_days: int | None = Field(default=None, ge=1, le=MAX_RETENTION_DAYS)


def oldest_kept(source_days: int | None) -> datetime | None:
    """Of a source's own period and BEDSIDE_RETENTION_DAYS, the shorter holds."""
    periods = [days for days in (source_days, RetentionSettings.load().retention_days) if days]
    return now() - timedelta(days=min(periods)) if periods else None


def change_source(scope: Scope, source: SourceRow, change: SourceChange) -> SourceView:
    """A field that is given as null is cleared. Calls past a new retention period are deleted at once."""
    apply_change(source, change, null_clears=True)
    if cutoff := oldest_kept(source.retention_days):
        _delete(scope, source.id, _before(cutoff))
    return source_view(scope, source)


def count_expiring(scope: Scope, source: SourceRow, days: int | None) -> int:
    """The calls that this retention period would delete now."""
    if (cutoff := oldest_kept(days)) is None:
        return 0
    return (
        scope.session.scalar(select(func.count()).where(CallRow.source_id == source.id, _before(cutoff))) or 0
    )


def delete_call(scope: Scope, call: CallRow) -> None:
    """With its place in the index, its verdicts and its triage. A scenario that was made from it stays."""
    _delete(scope, call.source_id, CallRow.number == call.number)


def delete_expired(database: Database, _settings: Settings) -> None:
    with database.read() as session:
        sources = session.scalars(select(SourceRow)).all()
    for source in sources:
        if cutoff := oldest_kept(source.retention_days):
            workspace = Workspace(database, source.workspace_id)
            with workspace.read() as scope:
                is_due = scope.find(CallRow, CallRow.source_id == source.id, _before(cutoff)) is not None
            if is_due:
                with workspace.write() as scope:
                    _delete(scope, source.id, _before(cutoff))


def _before(cutoff: datetime) -> ColumnElement[bool]:
    # Naming both values lets the index go straight to the dates.
    return CallRow.completed.in_([True, False]) & (CallRow.started_at < cutoff)


def _delete(scope: Scope, source_id: str, condition: ColumnElement[bool]) -> None:
    mark_changed(scope, source_id)
    take_out_of_tallies(scope, source_id, condition)
    statement = delete(CallRow).where(CallRow.source_id == source_id, condition)
    scope.session.execute(statement, execution_options={"synchronize_session": False})
