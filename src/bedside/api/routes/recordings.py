"""The recordings of voice calls."""

from fastapi import Response

from bedside.api.ids import AgentId, EvalId, ResultId, RunId
from bedside.api.routing import ReadsEvals, ThisCaller, keyed_router
from bedside.service.access.operations import log_access
from bedside.service.runs.listing import result_of, run_of
from bedside.service.runs.recordings import read_recording

router = keyed_router("/api/v1/agents/{agentId}/evals/{evalId}/runs/{runId}/results", "Runs")


@router.get("/{resultId}/recording", response_class=Response, responses={200: {"content": {"audio/wav": {}}}})
def get_recording(
    workspace: ReadsEvals,
    caller: ThisCaller,
    agent_id: AgentId,
    eval_id: EvalId,
    run_id: RunId,
    result_id: ResultId,
) -> Response:
    """A WAV file with the tester on the left channel and the agent on the right."""
    with workspace.read() as scope:
        result = result_of(scope, run_of(scope, agent_id, eval_id, run_id), result_id)
    wav = read_recording(result)
    log_access(caller, "recording", result_id)
    return Response(wav, media_type="audio/wav", headers={"Cache-Control": "private, no-store"})
