"""Production calls and their sources."""

import json
from typing import Annotated, Any

from fastapi import Body, Path, Query
from pydantic import ConfigDict, Field, JsonValue, model_validator

from bedside.api.bodies import parse_json
from bedside.api.envelopes import Deleted, Reply
from bedside.api.ids import AgentId
from bedside.api.routing import ThisCaller, keyed_router, needs
from bedside.api.state import ThisServer
from bedside.errors import BadInput
from bedside.production.files import read_sent
from bedside.production.records import storable
from bedside.record import Record
from bedside.service.access.operations import log_access
from bedside.service.calls import ingest, listing, retention, sources
from bedside.service.calls.listing import CallFilter
from bedside.service.calls.sources import NamedSource, SourceChange
from bedside.service.calls.views import CallDetail, Calls, Ingested, Sources, SourceView
from bedside.service.paging import DEFAULT_PAGE_SIZE, MAX_PAGE, MAX_PAGE_SIZE, Page
from bedside.service.requests import example
from bedside.service.workspaces.scope import Workspace

MAX_BODY_BYTES = 64 * 2**20
MAX_CALLS_PER_REQUEST = 10_000

_EXAMPLE_CALL = {"id": "c1", "transcript": [{"role": "caller", "text": "Is my refill ready?"}]}


def _parse_exports(body: bytes) -> Any:
    """As in a file of calls, a NUL, a NaN or half an emoji in one of them costs none."""
    try:
        return parse_json(body)
    except BadInput as refusal:
        try:
            return storable(json.loads(body))
        except (ValueError, RecursionError):
            raise refusal from None


router = keyed_router(
    "/api/v1/agents/{agentId}", "Production calls", max_body_bytes=MAX_BODY_BYTES, parse=_parse_exports
)

Keeper = Annotated[Workspace, needs("calls")]
SourceId = Annotated[str, Path(alias="sourceId")]
CallId = Annotated[str, Path(alias="callId")]


class SentCalls(Record):
    model_config = example(source={"type": "call_center", "name": "Member services"}, calls=[_EXAMPLE_CALL])

    source: NamedSource
    calls: list[JsonValue] = Field(
        max_length=MAX_CALLS_PER_REQUEST,
        description='Each is a call in any known format, the text of a CSV file, or {"base64": a file}.',
    )


class PagedFilter(CallFilter):
    model_config = ConfigDict(extra="ignore")

    page: int = Field(default=1, ge=1, le=MAX_PAGE)
    page_size: int = Field(default=DEFAULT_PAGE_SIZE, ge=1, le=MAX_PAGE_SIZE)

    @model_validator(mode="before")
    @classmethod
    def _with_intent(cls, query: Any) -> Any:
        """Other parameters are ignored, but this guess at a name would silently filter nothing."""
        return query | {"callerIntent": query["intent"]} if query.get("intent") else query

    def parts(self) -> tuple[CallFilter, Page]:
        wanted = {name: getattr(self, name) for name in CallFilter.model_fields}
        return CallFilter.model_construct(**wanted), Page(self.page, self.page_size)


@router.post("/calls", status_code=201)
def send_calls(agent_id: AgentId, sent: SentCalls, workspace: Keeper, server: ThisServer) -> Reply[Ingested]:
    """Redacts and stores calls. Bad records are listed in `rejected`, and the good ones are kept."""
    report = ingest.ingest(workspace, server.settings, agent_id, sent.source, read_sent(sent.calls))
    return Reply(data=ingest.require_a_call(report))


@router.post("/calls/webhook")
def receive_call(
    agent_id: AgentId,
    source: Annotated[NamedSource, Query()],
    body: Annotated[dict[str, Any], Body(examples=[_EXAMPLE_CALL])],
    workspace: Keeper,
    server: ThisServer,
) -> Reply[Ingested]:
    """Takes a vendor's webhook body as it is, with the source in the address."""
    report = ingest.ingest(workspace, server.settings, agent_id, source, read_sent([body]))
    return Reply(data=ingest.require_a_call(report))


@router.get("/calls/{callId}")
def get_call(agent_id: AgentId, call_id: CallId, workspace: Keeper, caller: ThisCaller) -> Reply[CallDetail]:
    """One call, with its redacted transcript."""
    with workspace.read() as scope:
        call = listing.call_detail(scope, listing.call_of(scope, agent_id, call_id))
    log_access(caller, "production_calls", call_id)
    return Reply(data=call)


@router.delete("/calls/{callId}")
def delete_call(agent_id: AgentId, call_id: CallId, workspace: Keeper) -> Reply[Deleted]:
    """A scenario that was made from it stays."""
    with workspace.write() as scope:
        retention.delete_call(scope, listing.call_of(scope, agent_id, call_id))
    return Reply(data=Deleted())


@router.get("/sources")
def list_sources(agent_id: AgentId, workspace: Keeper) -> Reply[Sources]:
    """The agent's campaigns and call centers."""
    with workspace.read() as scope:
        return Reply(data=sources.list_sources(scope, agent_id))


@router.get("/sources/{sourceId}/calls")
def list_calls(
    agent_id: AgentId,
    source_id: SourceId,
    query: Annotated[PagedFilter, Query()],
    workspace: Keeper,
    caller: ThisCaller,
) -> Reply[Calls]:
    """A source's completed calls, newest first."""
    with workspace.read() as scope:
        source = sources.source_of(scope, agent_id, source_id)
        calls = listing.list_calls(scope, source, *query.parts())
    log_access(caller, "production_calls", source_id)
    return Reply(data=calls)


@router.patch("/sources/{sourceId}")
def change_source(
    agent_id: AgentId, source_id: SourceId, change: SourceChange, workspace: Keeper
) -> Reply[SourceView]:
    """Sets the retention period or the direction. Null clears either."""
    with workspace.write() as scope:
        source = sources.source_of(scope, agent_id, source_id)
        return Reply(data=retention.change_source(scope, source, change))


@router.delete("/sources/{sourceId}")
def delete_source(agent_id: AgentId, source_id: SourceId, workspace: Keeper) -> Reply[Deleted]:
    """With its calls and imports. Scenarios that were made from them stay."""
    with workspace.write() as scope:
        scope.delete(sources.source_of(scope, agent_id, source_id))
    return Reply(data=Deleted())
