"""Comparing runs and overruling verdicts."""

from typing import Annotated

from fastapi import Query

from bedside.api.envelopes import Reply
from bedside.api.ids import AgentId, EvalId, ResultId, RunId
from bedside.api.routing import ReadsEvals, WritesEvals, keyed_router
from bedside.scoring.comparison import Comparison
from bedside.scoring.review import Ruling
from bedside.service.reviews.comparison import compare_runs
from bedside.service.reviews.overruling import overrule
from bedside.service.runs.listing import run_of
from bedside.service.runs.views import ResultView

router = keyed_router("/api/v1/agents/{agentId}/evals/{evalId}/runs/{runId}", "Reviews")


@router.get("/compare")
def compare_with_baseline(
    agent_id: AgentId,
    eval_id: EvalId,
    run_id: RunId,
    baseline: Annotated[str, Query(description="The id of any run in the workspace.")],
    workspace: ReadsEvals,
) -> Reply[Comparison]:
    """This run against a baseline, paired by scenario name."""
    with workspace.read() as scope:
        return Reply(data=compare_runs(scope, baseline, run_of(scope, agent_id, eval_id, run_id).id))


@router.post("/results/{resultId}/overrulings", status_code=201)
def overrule_verdict(
    agent_id: AgentId,
    eval_id: EvalId,
    run_id: RunId,
    result_id: ResultId,
    ruling: Ruling,
    workspace: WritesEvals,
) -> Reply[ResultView]:
    """Overrules or confirms a verdict. The original stays, and the ruling joins the result's `review`."""
    with workspace.write() as scope:
        return Reply(data=overrule(scope, run_of(scope, agent_id, eval_id, run_id).id, result_id, ruling))
