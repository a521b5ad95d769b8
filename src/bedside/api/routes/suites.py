"""Suites, which the routes call evals."""

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool

from bedside.api.envelopes import Deleted, Reply
from bedside.api.ids import AgentId, EvalId
from bedside.api.routing import Paging, ReadsEvals, WritesEvals, keyed_router
from bedside.api.state import ThisServer
from bedside.reading.text import decode
from bedside.running.suite_file import MAX_MEGABYTES
from bedside.service.agents.tables import AgentRow
from bedside.service.runs.deletion import delete_with_runs
from bedside.service.suites import exchange, operations
from bedside.service.suites.operations import NewSuite, SuiteChanges, SuiteList, SuiteView, suite_of

router = keyed_router("/api/v1/agents/{agentId}/evals", "Suites", max_body_bytes=MAX_MEGABYTES * 2**20)

_YAML = "application/yaml"
_EXAMPLE = "name: Refill line\nscenarios:\n  - {name: Last pill, goal: Get lisinopril refilled today.}\n"
_SUITE_FILE = {"content": {_YAML: {"schema": {}, "example": _EXAMPLE}}}


@router.get("")
def list_suites(workspace: ReadsEvals, agent_id: AgentId, page: Paging) -> Reply[SuiteList]:
    """The agent's suites, oldest first."""
    with workspace.read() as scope:
        return Reply(data=operations.list_suites(scope, scope.get(AgentRow, agent_id), page))


@router.post("", status_code=201)
def create_suite(
    workspace: WritesEvals, agent_id: AgentId, new: NewSuite, server: ThisServer
) -> Reply[SuiteView]:
    """A suite starts as an empty `draft`, with its line's default criteria unless it names its own."""
    with workspace.write() as scope:
        return Reply(
            data=operations.create_suite(scope, scope.get(AgentRow, agent_id), new, server.deployment)
        )


@router.post("/import", openapi_extra={"requestBody": {"required": True, **_SUITE_FILE}})
async def import_suite(
    workspace: WritesEvals, agent_id: AgentId, request: Request, server: ThisServer
) -> Reply[SuiteView]:
    """Takes a suite file. The agent's suite of that name is created, or changed to match."""
    text = await run_in_threadpool(decode, await request.body(), "The body")
    return Reply(
        data=await run_in_threadpool(exchange.import_suite, workspace, server.deployment, agent_id, text)
    )


@router.get("/{evalId}")
def get_suite(workspace: ReadsEvals, agent_id: AgentId, eval_id: EvalId) -> Reply[SuiteView]:
    """One suite, with its criteria and its latest score."""
    with workspace.read() as scope:
        return Reply(data=operations.suite_view(scope, suite_of(scope, agent_id, eval_id)))


@router.patch("/{evalId}")
def update_suite(
    workspace: WritesEvals, agent_id: AgentId, eval_id: EvalId, changes: SuiteChanges, server: ThisServer
) -> Reply[SuiteView]:
    """Changes only what it names. `noise: null` switches noise off."""
    with workspace.write() as scope:
        return Reply(
            data=operations.update_suite(
                scope, suite_of(scope, agent_id, eval_id), changes, server.deployment
            )
        )


@router.delete("/{evalId}")
def delete_suite(workspace: WritesEvals, agent_id: AgentId, eval_id: EvalId) -> Reply[Deleted]:
    """Removes the suite and everything under it, and stops its runs."""
    with workspace.write() as scope:
        delete_with_runs(scope, suite_of(scope, agent_id, eval_id))
    return Reply(data=Deleted())


@router.get("/{evalId}/export", response_class=Response, responses={200: _SUITE_FILE})
def export_suite(workspace: ReadsEvals, agent_id: AgentId, eval_id: EvalId) -> Response:
    """The suite as a file for `bedside run`. Each secret is a `${VARIABLE}` to set."""
    with workspace.read() as scope:
        text = exchange.export_suite(scope, suite_of(scope, agent_id, eval_id))
    return Response(text, media_type=f"{_YAML}; charset=utf-8")
