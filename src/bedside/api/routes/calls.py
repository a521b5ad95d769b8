"""Production calls and their sources."""

import json
from typing import Annotated, Any

from fastapi import Body, Depends, Path, Query, Request, Response
from fastapi.responses import JSONResponse
from pydantic import ConfigDict, Field, JsonValue, model_validator

from bedside.api.bodies import parse_json
from bedside.api.envelopes import Deleted, Reply
from bedside.api.ids import AgentId
from bedside.api.routing import ThisCaller, keyed_router, needs
from bedside.api.state import ThisServer
from bedside.errors import BadInput
from bedside.production.files import read_sent
from bedside.production.trace_requests import read_traces
from bedside.reading.storable import storable
from bedside.scoring.review import Ruling
from bedside.service.access.operations import log_access
from bedside.service.calls import ingest, listing, queue, retention, sources
from bedside.service.calls.ingest import AboutCalls
from bedside.service.calls.listing import CallFilter, Period
from bedside.service.calls.rates import Failures, RateFilter, failures_of
from bedside.service.calls.sources import NamedSource, SourceAddress, SourceChange
from bedside.service.calls.verdicts import overrule_call
from bedside.service.calls.views import CallDetail, Calls, Ingested, Sources, SourceType, SourceView
from bedside.service.paging import DEFAULT_PAGE_SIZE, MAX_PAGE, MAX_PAGE_SIZE, Page
from bedside.service.requests import example
from bedside.service.workspaces.scope import Workspace
from bedside.suite import Name

MAX_BODY_BYTES = 64 * 2**20
MAX_CALLS_PER_REQUEST = 10_000

_EXAMPLE_CALL = {"id": "c1", "transcript": [{"role": "caller", "text": "Is my refill ready?"}]}
_PROTOBUF = "application/x-protobuf"
_OTLP = {"application/json": {"schema": {"type": "object"}, "example": {"resourceSpans": []}}}
_WARNINGS = 5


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


class HookAddress(SourceAddress, AboutCalls):
    def source(self) -> NamedSource:
        return NamedSource.model_validate({name: getattr(self, name) for name in SourceAddress.model_fields})


class TracesAddress(HookAddress):
    """An exporter that adds /v1/traces to a base address can send no query."""

    type: SourceType = "call_center"
    name: Name = "OpenTelemetry"


class PastCalls(Period):
    model_config = example(**{"from": "2026-09-01"})


class SentCalls(AboutCalls):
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
    """Redacts and stores calls, for a worker to score. Bad records are `rejected`, and the good ones kept."""
    records = read_sent(sent.calls, sent.agent_speaker)
    report = ingest.ingest(
        workspace, server.settings, agent_id, sent.source, records, agent_version=sent.agent_version
    )
    return Reply(data=ingest.require_a_call(report))


@router.post("/calls/webhook")
def receive_call(
    agent_id: AgentId,
    address: Annotated[HookAddress, Query()],
    body: Annotated[dict[str, Any], Body(examples=[_EXAMPLE_CALL])],
    workspace: Keeper,
    server: ThisServer,
) -> Reply[Ingested]:
    """Takes a vendor's webhook body as it is, with the source in the address."""
    records = read_sent([body], address.agent_speaker)
    report = ingest.ingest(
        workspace, server.settings, agent_id, address.source(), records, agent_version=address.agent_version
    )
    return Reply(data=ingest.require_a_call(report))


async def _body(request: Request) -> bytes:
    return await request.body()


@router.post(
    "/otlp/v1/traces",
    response_class=Response,
    responses={200: {"content": {"application/json": {"schema": {"type": "object"}}}}},
    openapi_extra={"requestBody": {"content": _OTLP}},
)
def receive_traces(
    agent_id: AgentId,
    address: Annotated[TracesAddress, Query()],
    workspace: Keeper,
    body: Annotated[bytes, Depends(_body)],
    request: Request,
    server: ThisServer,
) -> Response:
    """An OTLP/HTTP receiver, for JSON or protobuf, gzipped or not. It answers as OTLP does."""
    is_protobuf = "protobuf" in request.headers.get("content-type", "").lower()
    records = read_traces(body, is_protobuf=is_protobuf)
    report = ingest.ingest(
        workspace, server.settings, agent_id, address.source(), records, agent_version=address.agent_version
    )
    # The number of spans is not known, so this is OTLP's warning, which an exporter logs and does not retry.
    warning = " ".join(f"{each.where}: {each.cause}" for each in report.rejected[:_WARNINGS])
    if is_protobuf:
        return Response(_export_response(warning), media_type=_PROTOBUF)
    return JSONResponse({"partialSuccess": {"errorMessage": warning}} if warning else {})


def _export_response(warning: str) -> bytes:
    from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse

    response = ExportTraceServiceResponse()
    if warning:
        response.partial_success.error_message = warning
    return bytes(response.SerializeToString())


@router.get("/calls/{callId}")
def get_call(agent_id: AgentId, call_id: CallId, workspace: Keeper, caller: ThisCaller) -> Reply[CallDetail]:
    """One call, with its redacted transcript and its verdicts."""
    with workspace.read() as scope:
        call = listing.call_detail(scope, listing.call_of(scope, agent_id, call_id))
    log_access(caller, "production_call", call_id)
    return Reply(data=call)


@router.post("/calls/{callId}/overrulings", status_code=201)
def overrule_verdict_of_call(
    agent_id: AgentId, call_id: CallId, ruling: Ruling, workspace: Keeper, caller: ThisCaller
) -> Reply[CallDetail]:
    """Overrules or confirms a verdict, as on a run's call."""
    with workspace.write() as scope:
        row = listing.call_of(scope, agent_id, call_id)
        overrule_call(scope, row, ruling)
        call = listing.call_detail(scope, row)
    log_access(caller, "production_call", call_id)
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
    """A source's calls, newest first."""
    with workspace.read() as scope:
        source = sources.source_of(scope, agent_id, source_id)
        calls = listing.list_calls(scope, source, *query.parts())
    log_access(caller, "production_calls", source_id)
    return Reply(data=calls)


@router.get("/sources/{sourceId}/failures")
def failure_rates(
    agent_id: AgentId,
    source_id: SourceId,
    wanted: Annotated[RateFilter, Query()],
    workspace: Keeper,
    caller: ThisCaller,
) -> Reply[Failures]:
    """Each criterion's failure rate by day and by the agent's version, and its failures in groups."""
    with workspace.read() as scope:
        failures = failures_of(scope, sources.source_of(scope, agent_id, source_id), wanted)
    log_access(caller, "production_calls", source_id)
    return Reply(data=failures)


@router.post("/sources/{sourceId}/rescore")
def rescore_calls(
    agent_id: AgentId, source_id: SourceId, workspace: Keeper, period: PastCalls | None = None
) -> Reply[SourceView]:
    """Has workers score past calls on the source's present criteria. `awaitingScore` counts down."""
    with workspace.write() as scope:
        source = sources.source_of(scope, agent_id, source_id)
        queue.enqueue_past(scope, source, period or PastCalls())
        return Reply(data=sources.source_view(scope, source))


@router.patch("/sources/{sourceId}")
def change_source(
    agent_id: AgentId, source_id: SourceId, change: SourceChange, workspace: Keeper
) -> Reply[SourceView]:
    """Null clears a setting. New criteria apply to calls that arrive later, until you `rescore`."""
    with workspace.write() as scope:
        source = sources.source_of(scope, agent_id, source_id)
        return Reply(data=retention.change_source(scope, source, change))


@router.delete("/sources/{sourceId}")
def delete_source(agent_id: AgentId, source_id: SourceId, workspace: Keeper) -> Reply[Deleted]:
    """With its calls and imports. Scenarios that were made from them stay."""
    with workspace.write() as scope:
        scope.delete(sources.source_of(scope, agent_id, source_id))
    return Reply(data=Deleted())
