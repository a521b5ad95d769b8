"""Runs that a key's holder starts and a worker carries out. Accepting one is a single transaction."""

from pydantic import Field
from sqlalchemy import insert, select

from bedside.calling.backend.session import refuse_unused_tools
from bedside.calling.lines import LINES
from bedside.errors import BadInput, Conflict, Unavailable
from bedside.models.chat import Usage
from bedside.models.roles import Models
from bedside.record import Record
from bedside.running.concurrency import most_at_once
from bedside.running.report import RunModels
from bedside.scoring.checks import is_local
from bedside.scoring.checks.local import ONLY_LOCAL
from bedside.scoring.verdict import MAX_SCORE, PASS_MARK
from bedside.service.agents.connections import check_callable
from bedside.service.agents.tables import AgentRow
from bedside.service.deployment import Deployment
from bedside.service.jobs.tables import JobRow
from bedside.service.requests import example
from bedside.service.runs.operations import UNFINISHED_RUN, end_run, next_number, start_run
from bedside.service.runs.snapshot import Heading, Snapshot
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.runs.views import RunView, run_detail
from bedside.service.suites import backends
from bedside.service.suites.operations import scenarios_of
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import Scenario, Share, SuiteSettings

_COPIED_AT_ONCE = 200


class RunOptions(Record):
    model_config = example(minScore=8)

    min_score: float = Field(default=PASS_MARK, ge=0, le=MAX_SCORE, description="The gate fails under it.")
    min_pass_rate: Share | None = Field(default=None, description="From 0 to 1, in place of the suite's own.")
    concurrency: int | None = Field(
        default=None,
        ge=1,
        le=10_000,
        description="Calls at once, within the server's caps. "
        "By default 1 on a voice line, 2 with the embedded tester, and otherwise the cap per agent.",
    )


def queue_run(
    scope: Scope,
    suite: SuiteRow,
    deployment: Deployment,
    options: RunOptions | None = None,
    idempotency_key: str | None = None,
) -> RunView:
    """With a key that the suite has seen, nothing is started, and the answer is that key's run."""
    if earlier := _started_with(scope, suite, idempotency_key, rescoring=None):
        return earlier
    options = options or RunOptions()
    agent = scope.get(AgentRow, suite.agent_id)
    check_callable(agent, deployment)
    backends.check_callable(suite.settings.get("backend"), deployment)
    models = Models(deployment.settings)
    run = start_run(
        scope,
        suite,
        scenarios_of(scope, suite),
        _described(models),
        min_score=options.min_score,
        min_pass_rate=options.min_pass_rate,
    )
    snapshot, line = Snapshot.model_validate(run.snapshot), LINES[agent.connection["type"]]
    _refuse_local_checks(snapshot)
    refuse_unused_tools(snapshot.suite.backend, snapshot.scenarios.values(), line)
    run.idempotency_key = idempotency_key
    fitting = most_at_once(by_voice=line.carries_audio, is_tester_embedded=models.is_embedded("tester"))
    job = _job(run, agent.id, deployment)
    job.concurrency, job.sealed_secrets = options.concurrency or fitting, agent.sealed_secrets
    scope.session.add(job)
    return run_detail(scope, run).run


def rescore_run(
    scope: Scope, original: RunRow, deployment: Deployment, idempotency_key: str | None = None
) -> RunView:
    """A new run that scores the original's transcripts on the suite's present criteria, and calls nobody."""
    suite = scope.get(SuiteRow, original.suite_id)
    if earlier := _started_with(scope, suite, idempotency_key, rescoring=original.id):
        return earlier
    if scope.lock(original).status in UNFINISHED_RUN:
        raise Conflict("This run is still in progress. Wait for it to end, or cancel it.")
    if not scope.find(ResultRow, ResultRow.run_id == original.id, ResultRow.transcript.is_not(None)):
        raise BadInput("This run has no transcript to score. Start a new run instead.")
    heading = Heading.model_validate(original.heading)
    heading.models = _described(Models(deployment.settings)).model_copy(
        update={"tester": heading.models.tester}
    )
    heading.is_local = False
    # A rate that was given for the original run alone holds for its rescoring too.
    if heading.min_pass_rate == original.snapshot["suite"].get("minPassRate"):
        heading.min_pass_rate = suite.settings.get("minPassRate")
    snapshot = _with_present_criteria(scope, original, suite)
    _refuse_local_checks(snapshot)
    run = scope.add(
        RunRow(
            suite_id=suite.id,
            number=next_number(scope, suite),
            agent_version=original.agent_version,
            total_iterations=original.total_iterations,
            heading=heading.to_json(),
            snapshot=snapshot.to_json(),
            idempotency_key=idempotency_key,
            rescored_from=original.id,
        )
    )
    _copy_calls(scope, original, run)
    # A lane of its own, since it takes none of the agent's lines.
    scope.session.add(_job(run, f"rescoring {suite.agent_id}", deployment))
    return run_detail(scope, run).run


def cancel_run(scope: Scope, run: RunRow) -> RunView:
    """Finished calls keep their results; workers hang up on the others. Cancelling twice is harmless."""
    if end_run(scope, run.id, cancelled=True).status != "cancelled":
        raise Conflict(f"This run has already {run.status}, so there is nothing to cancel.")
    return run_detail(scope, run).run


def _started_with(scope: Scope, suite: SuiteRow, key: str | None, *, rescoring: str | None) -> RunView | None:
    # The lock makes the second of two simultaneous requests see the first one's run.
    scope.lock(suite)
    run = scope.find(RunRow, RunRow.suite_id == suite.id, RunRow.idempotency_key == key) if key else None
    if run and run.rescored_from != rescoring:
        raise Conflict("This Idempotency-Key was used for a different request. Send a new one.")
    return run_detail(scope, run).run if run else None


def _refuse_local_checks(snapshot: Snapshot) -> None:
    """A suite that `bedside run` stored may name one. A worker would leave its verdicts unscored."""
    for scenario in snapshot.scenarios.values():
        for criterion in filter(is_local, snapshot.suite.criteria_for(scenario)):
            raise BadInput(
                f'The check "{criterion.check}" {ONLY_LOCAL}. Run its suite file with `bedside run`.'
            )


def _described(models: Models) -> RunModels:
    try:
        return RunModels.of(models)
    except BadInput as error:
        raise Unavailable(f"The server's models are not set up. {error}") from None


def _job(run: RunRow, lane: str, deployment: Deployment) -> JobRow:
    return JobRow(
        workspace_id=run.workspace_id, run_id=run.id, lane=lane, allow_private=deployment.allow_private
    )


def _with_present_criteria(scope: Scope, original: RunRow, suite: SuiteRow) -> Snapshot:
    """What shaped the calls stays as it was. A deleted scenario keeps its criteria."""
    snapshot, settings = (
        Snapshot.model_validate(original.snapshot),
        SuiteSettings.model_validate(suite.settings),
    )
    snapshot.suite.scoring_criteria = settings.scoring_criteria
    snapshot.suite.agent_policy = settings.agent_policy
    snapshot.suite.min_pass_rate = settings.min_pass_rate
    snapshot.suite.as_of = settings.as_of
    for row in scenarios_of(scope, suite):
        if called := snapshot.scenarios.get(row.id):
            present = Scenario.model_validate(row.definition)
            called.scoring_criteria = present.scoring_criteria
            # With test patients, the snapshot's wording names the person who was really played.
            if not snapshot.suite.test_patients:
                called.expected_outcome = present.expected_outcome
    return snapshot


def _copy_calls(scope: Scope, original: RunRow, run: RunRow) -> None:
    kept = ("position", "scenario_id", "scenario_name", "iteration", "transcript", "placing", "failure")
    query = select(*(getattr(ResultRow, name) for name in (*kept, "status")))
    query = query.where(ResultRow.run_id == original.id)
    for first in range(0, original.total_iterations, _COPIED_AT_ONCE):
        batch = query.where(ResultRow.position.between(first, first + _COPIED_AT_ONCE - 1))
        copies = [dict(row) for row in scope.session.execute(batch).mappings()]
        for copy in copies:
            copy |= {"workspace_id": run.workspace_id, "run_id": run.id}
            if copy["placing"]:
                copy["placing"] |= {"usage": Usage().to_json()}
            if copy["transcript"] and (copy["failure"] or {}).get("kind") != "tester":
                copy |= {"status": "placed", "failure": None}
        scope.session.execute(insert(ResultRow), copies)
