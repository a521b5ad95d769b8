"""Runs and their results."""

from typing import Annotated

from fastapi import Header

from bedside.api.envelopes import Deleted, Reply
from bedside.api.ids import AgentId, EvalId, ResultId, RunId
from bedside.api.routing import Paging, ReadsEvals, ThisCaller, WritesEvals, keyed_router
from bedside.api.state import ThisServer
from bedside.service.access.operations import log_access
from bedside.service.runs import listing, queued
from bedside.service.runs.deletion import delete_with_runs
from bedside.service.runs.listing import ResultList, RunList, result_of, run_of
from bedside.service.runs.queued import RunOptions
from bedside.service.runs.views import ResultView, RunDetail, RunView, result_view, run_detail
from bedside.service.suites.operations import suite_of

router = keyed_router("/api/v1/agents/{agentId}/evals/{evalId}/runs", "Runs")

IdempotencyKey = Annotated[
    str | None,
    Header(
        alias="Idempotency-Key",
        max_length=255,
        description="Sent again for this suite, it answers with the same run and starts nothing.",
    ),
]


@router.get("")
def list_runs(workspace: ReadsEvals, agent_id: AgentId, eval_id: EvalId, page: Paging) -> Reply[RunList]:
    """Every run of the suite, newest first."""
    with workspace.read() as scope:
        return Reply(data=listing.list_runs(scope, suite_of(scope, agent_id, eval_id), page))


@router.post("", status_code=201)
def start_run(
    workspace: WritesEvals,
    agent_id: AgentId,
    eval_id: EvalId,
    server: ThisServer,
    options: RunOptions | None = None,
    key: IdempotencyKey = None,
) -> Reply[RunView]:
    """Plans a call per enabled scenario per iteration, and answers at once with a `pending` run."""
    with workspace.write() as scope:
        suite = suite_of(scope, agent_id, eval_id)
        return Reply(data=queued.queue_run(scope, suite, server.deployment, options, key or None))


@router.get("/{runId}")
def get_run(workspace: ReadsEvals, agent_id: AgentId, eval_id: EvalId, run_id: RunId) -> Reply[RunDetail]:
    """One run, with the breakdown by criterion and by scenario behind its score."""
    with workspace.read() as scope:
        return Reply(data=run_detail(scope, run_of(scope, agent_id, eval_id, run_id)))


@router.delete("/{runId}")
def delete_run(workspace: WritesEvals, agent_id: AgentId, eval_id: EvalId, run_id: RunId) -> Reply[Deleted]:
    """Removes the run and its results, and stops it if it is in progress."""
    with workspace.write() as scope:
        delete_with_runs(scope, run_of(scope, agent_id, eval_id, run_id))
    return Reply(data=Deleted())


@router.post("/{runId}/cancel")
def cancel_run(workspace: WritesEvals, agent_id: AgentId, eval_id: EvalId, run_id: RunId) -> Reply[RunView]:
    """Hangs up on the calls in progress and places no more. Finished calls keep their results."""
    with workspace.write() as scope:
        return Reply(data=queued.cancel_run(scope, run_of(scope, agent_id, eval_id, run_id)))


@router.post("/{runId}/rescore", status_code=201)
def rescore_run(
    workspace: WritesEvals,
    agent_id: AgentId,
    eval_id: EvalId,
    run_id: RunId,
    server: ThisServer,
    key: IdempotencyKey = None,
) -> Reply[RunView]:
    """Starts a run that scores this one's transcripts on the suite's present criteria, and calls nobody."""
    with workspace.write() as scope:
        run = run_of(scope, agent_id, eval_id, run_id)
        return Reply(data=queued.rescore_run(scope, run, server.deployment, key or None))


@router.get("/{runId}/results")
def list_results(
    workspace: ReadsEvals, caller: ThisCaller, agent_id: AgentId, eval_id: EvalId, run_id: RunId, page: Paging
) -> Reply[ResultList]:
    """One result per scenario per iteration: the transcript, what it scored on each criterion, and why."""
    with workspace.read() as scope:
        results = listing.list_results(scope, run_of(scope, agent_id, eval_id, run_id), page)
    log_access(caller, "run_transcripts", run_id)
    return Reply(data=results)


@router.get("/{runId}/results/{resultId}")
def get_result(
    workspace: ReadsEvals,
    caller: ThisCaller,
    agent_id: AgentId,
    eval_id: EvalId,
    run_id: RunId,
    result_id: ResultId,
) -> Reply[ResultView]:
    """One result."""
    with workspace.read() as scope:
        result = result_view(result_of(scope, run_of(scope, agent_id, eval_id, run_id), result_id))
    log_access(caller, "transcript", result_id)
    return Reply(data=result)
