"""A stored run's figures."""

from sqlalchemy import select

from bedside.running.totals import Totals, add_up
from bedside.service.runs.outcomes import outcome_in
from bedside.service.runs.snapshot import Heading
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.workspaces.scope import Scope


def totals_of(scope: Scope, run: RunRow, *, was_stopped: bool = False) -> Totals:
    """An ended run has them stored. Otherwise its results are streamed, without their transcripts."""
    if run.summary is not None:
        return Totals.model_validate(run.summary)
    columns = (ResultRow.scenario_name, ResultRow.status, ResultRow.scorecard, ResultRow.placing)
    query = select(*columns, ResultRow.failure).where(ResultRow.run_id == run.id).order_by(ResultRow.position)
    rows = scope.session.execute(query.execution_options(yield_per=200))
    calls = ((row.scenario_name, outcome_in(row, with_transcript=False)) for row in rows)
    return add_up(calls, Heading.model_validate(run.heading).minimums, was_stopped=was_stopped)
