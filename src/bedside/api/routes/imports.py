"""From production calls to scenarios."""

from typing import Annotated

from fastapi import Depends, Path, Query

from bedside.api.envelopes import Deleted, Reply
from bedside.api.ids import AgentId, EvalId
from bedside.api.routes.calls import PagedFilter
from bedside.api.routing import Paging, ReadsEvals, ThisCaller, WritesEvals, keyed_router, needs
from bedside.api.state import ThisServer
from bedside.models.roles import Models
from bedside.service.access.operations import log_access
from bedside.service.calls.sources import list_sources
from bedside.service.calls.views import Calls, Sources
from bedside.service.imports import operations, scenarios, triage
from bedside.service.imports.operations import NewImport, SourceRef, import_of
from bedside.service.imports.scenarios import Selection
from bedside.service.imports.tables import ImportRow
from bedside.service.imports.triage import Batch
from bedside.service.imports.views import CreatedScenarios, Imports, ImportView, Review, TriageProgress
from bedside.service.suites.operations import suite_of

router = keyed_router("/api/v1/agents/{agentId}/evals/{evalId}/imports", "Imports")

ImportId = Annotated[str, Path(alias="importId")]
# For a route that shows a production call's words, or copies them into a scenario.
_WITH_WORDS = [needs("calls")]


class CandidateQuery(SourceRef, PagedFilter):
    model_config = PagedFilter.model_config


@router.get("/sources")
def import_sources(agent_id: AgentId, eval_id: EvalId, workspace: ReadsEvals) -> Reply[Sources]:
    """Campaigns and call centers whose real calls can become scenarios."""
    with workspace.read() as scope:
        return Reply(data=list_sources(scope, suite_of(scope, agent_id, eval_id).agent_id))


@router.get("/candidates", dependencies=_WITH_WORDS)
def candidate_calls(
    agent_id: AgentId,
    eval_id: EvalId,
    query: Annotated[CandidateQuery, Query()],
    workspace: ReadsEvals,
    caller: ThisCaller,
) -> Reply[Calls]:
    """One source's completed calls, newest first, without those that this suite has imported."""
    with workspace.read() as scope:
        calls = operations.candidates(scope, suite_of(scope, agent_id, eval_id), query, *query.parts())
    log_access(caller, "production_calls", query.source_id)
    return Reply(data=calls)


@router.get("")
def list_imports(agent_id: AgentId, eval_id: EvalId, page: Paging, workspace: ReadsEvals) -> Reply[Imports]:
    """Newest first, each with how far triage has got."""
    with workspace.read() as scope:
        return Reply(data=operations.list_imports(scope, suite_of(scope, agent_id, eval_id), page))


@router.post("", status_code=201)
def import_calls(
    agent_id: AgentId, eval_id: EvalId, new: NewImport, workspace: WritesEvals
) -> Reply[ImportView]:
    """One id that is not a completed call of the source rejects the request."""
    with workspace.write() as scope:
        return Reply(data=operations.import_calls(scope, suite_of(scope, agent_id, eval_id), new))


@router.delete("/{importId}")
def delete_import(
    agent_id: AgentId, eval_id: EvalId, import_id: ImportId, workspace: WritesEvals
) -> Reply[Deleted]:
    """Its calls are candidates again. Its scenarios stay."""
    with workspace.write() as scope:
        scope.delete(import_of(scope, agent_id, eval_id, import_id))
    return Reply(data=Deleted())


def _import(agent_id: AgentId, eval_id: EvalId, import_id: ImportId, workspace: WritesEvals) -> ImportRow:
    with workspace.read() as scope:
        return import_of(scope, agent_id, eval_id, import_id)


@router.post("/{importId}/triage")
async def triage_batch(
    imported: Annotated[ImportRow, Depends(_import)],
    workspace: WritesEvals,
    server: ThisServer,
    batch: Batch | None = None,
) -> Reply[TriageProgress]:
    """Reads the next calls. Call it until `remaining` is zero."""
    async with Models(server.settings) as models:
        done = await triage.triage_batch(workspace, server.settings, models, imported.id, batch or Batch())
    return Reply(data=done)


@router.get("/{importId}/scenarios", dependencies=_WITH_WORDS)
def review_triaged_calls(
    agent_id: AgentId,
    eval_id: EvalId,
    import_id: ImportId,
    page: Paging,
    workspace: ReadsEvals,
    server: ThisServer,
    caller: ThisCaller,
) -> Reply[Review]:
    """What triage found for each call, and the suite's scenarios that its draft nearly repeats."""
    with workspace.read() as scope:
        imported = import_of(scope, agent_id, eval_id, import_id)
        review = scenarios.review(scope, server.settings, imported, page)
    log_access(caller, "production_calls", eval_id)
    return Reply(data=review)


@router.post("/{importId}/scenarios", status_code=201, dependencies=_WITH_WORDS)
def create_scenarios_from_calls(
    agent_id: AgentId,
    eval_id: EvalId,
    import_id: ImportId,
    workspace: WritesEvals,
    selection: Selection | None = None,
) -> Reply[CreatedScenarios]:
    """A call that already has a scenario, or has no draft, is skipped."""
    with workspace.write() as scope:
        imported = import_of(scope, agent_id, eval_id, import_id)
        return Reply(data=scenarios.create_scenarios(scope, imported, selection or Selection()))
