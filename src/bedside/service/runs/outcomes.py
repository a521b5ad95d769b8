"""A call's outcome in its result's row. A step may be repeated: only the first to finish is stored."""

from typing import Any

from sqlalchemy import Row, bindparam, select, update

from bedside.running.outcome import CallOutcome, Failure, Placing
from bedside.scoring.scorecard import Scorecard
from bedside.service.runs.tables import ResultRow
from bedside.service.workspaces.scope import Workspace
from bedside.store.outages import outlasting_outages
from bedside.transcript import Transcript

# Built once, and outside the ORM, which would take several times as long as the database does.
_RESULTS = ResultRow.metadata.tables["results"]
_UNCHANGED = (
    _RESULTS.c.id == bindparam("result"),
    _RESULTS.c.workspace_id == bindparam("workspace"),
    _RESULTS.c.status == bindparam("was"),
)
_READ = select(_RESULTS.c.scenario_id, _RESULTS.c.transcript, _RESULTS.c.placing).where(*_UNCHANGED)
_ADVANCE = update(_RESULTS).where(*_UNCHANGED)


def outcome_in(row: ResultRow | Row[*tuple[Any, ...]], *, with_transcript: bool) -> CallOutcome:
    return CallOutcome(
        row.status,
        Transcript.model_validate(row.transcript) if with_transcript and row.transcript else None,
        Placing.model_validate(row.placing) if row.placing else None,
        Scorecard.stored(row.scorecard) if row.scorecard else None,
        Failure.model_validate(row.failure) if row.failure else None,
    )


async def result_if(status: str, workspace: Workspace, result_id: str) -> Row[Any, Any, Any] | None:
    """Its `scenario_id`, `transcript` and `placing`, unless it has moved on from that status."""

    def read() -> Row[Any, Any, Any] | None:
        with workspace.database.engine.connect() as connection:
            return connection.execute(_READ, _naming(status, workspace, result_id)).first()

    return await outlasting_outages(read)


async def keep_outcome(workspace: Workspace, result_id: str, outcome: CallOutcome) -> None:
    """Stores what the latest step added: a scorecard, or else how the call was placed."""
    placed = {"transcript": outcome.transcript, "placing": outcome.placing, "failure": outcome.failure}
    was, added = ("placed", {"scorecard": outcome.scorecard}) if outcome.scorecard else ("pending", placed)
    values = {name: each.to_json() for name, each in added.items() if each} | {"status": outcome.status}

    def write() -> None:
        with workspace.database.write() as session:
            session.connection().execute(_ADVANCE, _naming(was, workspace, result_id) | values)

    await outlasting_outages(write)


def _naming(status: str, workspace: Workspace, result_id: str) -> dict[str, str]:
    return {"result": result_id, "workspace": workspace.id, "was": status}
