"""Starting and ending a run. Whoever starts one also sees to it that its steps are taken."""

from collections.abc import Sequence

from sqlalchemy import insert, update

from bedside.running.outcome import Failure
from bedside.running.plan import WHOLE_SUITE, Plan, Selection, minimums_for
from bedside.running.report import RunModels
from bedside.scoring.verdict import PASS_MARK
from bedside.service.agents.tables import AgentRow
from bedside.service.reviews.carrying import carry_rulings
from bedside.service.runs.snapshot import Heading, Snapshot
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.runs.totals import totals_of
from bedside.service.runs.views import run_detail
from bedside.service.suites.tables import ScenarioRow, SuiteRow
from bedside.service.webhooks.events import announce
from bedside.service.workspaces.scope import Scope
from bedside.store.table import now
from bedside.suite import Scenario, SuiteSettings

UNFINISHED_RUN = ("pending", "running")
UNFINISHED_RESULT = ("pending", "placed")


def start_run(
    scope: Scope,
    suite: SuiteRow,
    scenarios: Sequence[ScenarioRow],
    models: RunModels,
    *,
    min_score: float = PASS_MARK,
    min_pass_rate: float | None = None,
    is_local: bool = False,
    selection: Selection = WHOLE_SUITE,
) -> RunRow:
    """Stores the snapshot, and a pending result for each selected scenario and iteration."""
    agent = scope.get(AgentRow, suite.agent_id)
    written = {row.id: Scenario.model_validate(row.definition) for row in scenarios}
    plan = Plan.of(SuiteSettings.model_validate(suite.settings), list(written.values()), selection)
    ids = [scenario_id for scenario_id, scenario in written.items() if selection.takes(scenario)]
    by_id = dict(zip(ids, plan.scenarios, strict=True))
    snapshot = Snapshot(
        suite=plan.suite, scenarios=by_id, connection=agent.connection, backend=suite.settings.get("backend")
    )
    iterations = range(1, snapshot.suite.iterations_per_scenario + 1)
    heading = Heading(
        agent_id=agent.id,
        agent_name=agent.name,
        suite_name=suite.name,
        models=models,
        min_score=min_score,
        min_pass_rate=minimums_for(snapshot.suite, pass_rate=min_pass_rate).pass_rate,
        partial=plan.partial,
        is_local=is_local,
        shows_life=is_local,
    )
    run = scope.add(
        RunRow(
            suite_id=suite.id,
            number=next_number(scope, suite),
            agent_version=agent.version,
            total_iterations=len(snapshot.scenarios) * len(iterations),
            heading=heading.to_json(),
            snapshot=snapshot.to_json(),
        )
    )
    calls = [
        {"scenario_id": scenario_id, "scenario_name": scenario.name, "iteration": iteration}
        for scenario_id, scenario in snapshot.scenarios.items()
        for iteration in iterations
    ]
    owner = {"workspace_id": scope.workspace_id, "run_id": run.id}
    scope.session.execute(
        insert(ResultRow), [call | owner | {"position": position} for position, call in enumerate(calls)]
    )
    return run


def mark_running(scope: Scope, run_id: str) -> None:
    pending = update(RunRow).where(RunRow.id == run_id, RunRow.status == "pending")
    scope.session.execute(pending.values(status="running", started_at=now()))


def fail_call(scope: Scope, result_id: str, message: str) -> None:
    """For a failure of Bedside's own. A call that has finished is left as it is."""
    unfinished = update(ResultRow).where(ResultRow.id == result_id, ResultRow.status.in_(UNFINISHED_RESULT))
    failure = Failure(kind="infrastructure", message=message)
    scope.session.execute(unfinished.values(status="failed", failure=failure.to_json()))


def end_run(scope: Scope, run_id: str, *, cancelled: bool = False, error: str | None = None) -> RunRow:
    """Sums up what finished. An `error` fails the calls that had not. Ending a run twice changes nothing."""
    run = scope.lock(scope.get(RunRow, run_id))
    if run.status not in UNFINISHED_RUN:
        return run
    unfinished = update(ResultRow).where(ResultRow.run_id == run_id, ResultRow.status.in_(UNFINISHED_RESULT))
    if cancelled:
        scope.session.execute(unfinished.values(status="cancelled"))
    else:
        failure = Failure(kind="infrastructure", message=error or "The run ended before this call did.")
        scope.session.execute(unfinished.values(status="failed", failure=failure.to_json()))
    if run.rescored_from:
        carry_rulings(scope, run)
    totals = totals_of(scope, run, was_stopped=cancelled or error is not None)
    reason = totals.error(error)
    # It can quote an agent, and PostgreSQL stores no NUL.
    run.error = reason and reason.replace("\0", "").encode(errors="replace").decode()
    run.status = "cancelled" if cancelled else "failed" if run.error else "completed"
    run.summary, run.ended_at = totals.to_json(), now()
    announce(scope, "eval.run.completed", run_detail(scope, run).run)
    return run


def next_number(scope: Scope, suite: SuiteRow) -> int:
    """One statement, so that runs started at once get different numbers."""
    raised = update(SuiteRow).where(SuiteRow.id == suite.id)
    raised = raised.values(last_run_number=SuiteRow.last_run_number + 1)
    return scope.session.scalars(raised.returning(SuiteRow.last_run_number)).one()
