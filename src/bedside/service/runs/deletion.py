"""Deleting an agent, a suite or a run, with everything under it."""

from sqlalchemy import ColumnElement, String, and_, cast, select

from bedside.audio.recordings import Recordings, recording_of
from bedside.service.agents.tables import AgentRow
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.transcript import Transcript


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
    # Searched as text: PostgreSQL's JSON operators fail on a document that holds a NUL anywhere.
    recorded = cast(ResultRow.transcript, String).contains('"recording"')
    query = select(ResultRow.transcript).join(RunRow).join(SuiteRow).where(runs, recorded)
    calls = scope.session.scalars(query.execution_options(yield_per=200))
    return set(filter(None, (recording_of(Transcript.model_validate(call).metrics) for call in calls)))
