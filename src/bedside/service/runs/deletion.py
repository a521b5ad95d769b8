"""Deleting an agent, a suite or a run, with everything under it."""

from sqlalchemy import ColumnElement, and_, select

from bedside.audio.recordings import Recordings
from bedside.service.agents.tables import AgentRow
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope


def delete_with_runs(scope: Scope, row: AgentRow | SuiteRow | RunRow) -> None:
    """Workers hang up on a run that has gone. If its recordings cannot be deleted, nothing is."""
    if isinstance(row, RunRow):
        scope.lock(scope.get(SuiteRow, row.suite_id))
        if recordings := _recordings(scope, RunRow.id == row.id):
            # A run that was scored again shares its recordings with the original.
            recordings -= _recordings(scope, and_(RunRow.suite_id == row.suite_id, RunRow.id != row.id))
    else:
        recordings = _recordings(
            scope, (SuiteRow.id if isinstance(row, SuiteRow) else SuiteRow.agent_id) == row.id
        )
    scope.delete(row)
    if recordings:
        Recordings.load().delete(recordings)


def _recordings(scope: Scope, runs: ColumnElement[bool]) -> set[str]:
    name = ResultRow.transcript["metrics", "recording"].as_string()
    query = select(name).select_from(ResultRow).join(RunRow).join(SuiteRow).where(runs, name.is_not(None))
    return set(scope.session.scalars(query))
