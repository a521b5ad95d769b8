"""Production calls: uploading them, and choosing some for a suite."""

from typing import Annotated

from fastapi import APIRouter, Response

from bedside.errors import BadInput
from bedside.production.files import read_calls
from bedside.reading.files import Source
from bedside.service.access.operations import log_access
from bedside.service.calls import ingest, listing, retention
from bedside.service.calls.listing import CallFilter
from bedside.service.calls.sources import NamedSource, SourceChange, list_sources
from bedside.service.calls.tables import CallRow, SourceRow
from bedside.service.calls.views import Ingested
from bedside.service.imports import operations
from bedside.service.imports.operations import NewImport, SourceRef
from bedside.service.paging import Page
from bedside.service.suites.tables import SuiteRow
from bedside.web.forms import checked, fields_of
from bedside.web.pages.suites import around
from bedside.web.visit import MAX_UPLOAD_BYTES, PageNumber, Visit, visiting

router = APIRouter(prefix="/suites/{suite_id}/production")

Keeper = Annotated[Visit, visiting("evals", "calls", max_bytes=MAX_UPLOAD_BYTES)]


@router.get("")
def candidates_page(visit: Keeper, suite_id: str, source: str = "", page: PageNumber = 1) -> Response:
    shown, calls = Page(page, 25), None
    filters = {key: visit.request.query_params.get(key, "") for key in fields_of(CallFilter)}
    try:
        wanted, problem = checked(CallFilter, filters, "the filter"), None
    except BadInput as error:
        wanted, problem = None, str(error)
    with visit.workspace.read() as scope:
        suite, heading = scope.get(SuiteRow, suite_id), around(scope, suite_id)
        sources, imports = list_sources(scope, suite.agent_id).all(), operations.list_imports(scope, suite)
        chosen = next((each for each in sources if each.id == source), sources[0] if sources else None)
        if chosen and wanted:
            reference = SourceRef(source_type=chosen.type, source_id=chosen.id)
            calls = operations.candidates(scope, suite, reference, wanted, shown)
    if chosen and calls and calls.calls:
        log_access(visit.caller, "production_calls", chosen.id)
    return visit.page(
        "production.html",
        sources=sources,
        source=chosen,
        candidates=calls,
        imports=imports.imports,
        stored=filters
        | ({"source": chosen.id, "retentionDays": chosen.retention_days or ""} if chosen else {}),
        is_filtered=any(filters.values()),
        problem=problem,
        page=shown,
        **heading,
    )


@router.post("")
def import_calls(visit: Keeper, suite_id: str, source: str = "", page: PageNumber = 1) -> Response:
    with (
        visit.on_error(lambda: candidates_page(visit, suite_id, source, page)),
        visit.workspace.write() as scope,
    ):
        if not visit.ticked("call"):
            raise BadInput("Tick the calls to import first.")
        row = scope.get(SourceRow, visit.typed("source"))
        values = {"sourceType": row.type, "sourceId": row.id, "callIds": visit.ticked("call")}
        made = operations.import_calls(
            scope, scope.get(SuiteRow, suite_id), checked(NewImport, values, "the import")
        )
    return visit.redirect(f"/imports/{made.id}")


@router.get("/upload")
def upload_form(visit: Keeper, suite_id: str) -> Response:
    return _upload_page(visit, suite_id, None)


@router.post("/upload")
def upload_calls(visit: Keeper, suite_id: str) -> Response:
    with visit.on_error(lambda: upload_form(visit, suite_id)):
        kind, _, direction = visit.typed("kind").partition(" ")
        values = {"name": visit.typed("name"), "type": kind, "direction": direction or None}
        named = checked(NamedSource, values, "the source")
        files = [Source.of_bytes(each.file.read(), each.filename or "") for each in visit.uploads("files")]
        with visit.workspace.read() as scope:
            agent_id = scope.get(SuiteRow, suite_id).agent_id
        report = ingest.ingest(visit.workspace, visit.server.settings, agent_id, named, read_calls(*files))
        ingest.require_a_call(report)
    return _upload_page(visit, suite_id, report)


@router.get("/calls/{call_id}")
def call_page(visit: Keeper, suite_id: str, call_id: str) -> Response:
    with visit.workspace.read() as scope:
        call, heading = listing.call_detail(scope, scope.get(CallRow, call_id)), around(scope, suite_id)
    log_access(visit.caller, "production_calls", call_id)
    return visit.page("production_call.html", call=call, **heading)


@router.post("/calls/{call_id}/delete")
def delete_call(visit: Keeper, suite_id: str, call_id: str) -> Response:
    with visit.workspace.write() as scope:
        retention.delete_call(scope, scope.get(CallRow, call_id))
    return visit.redirect(f"/suites/{suite_id}/production", "The call is deleted.")


@router.post("/sources/{source_id}")
def set_retention(visit: Keeper, suite_id: str, source_id: str) -> Response:
    with (
        visit.on_error(lambda: candidates_page(visit, suite_id, source_id)),
        visit.workspace.write() as scope,
    ):
        change = checked(SourceChange, {"retentionDays": visit.typed("retentionDays") or None}, "the source")
        retention.change_source(scope, scope.get(SourceRow, source_id), change)
    return visit.redirect(
        f"/suites/{suite_id}/production?source={source_id}", "The retention period is saved."
    )


@router.post("/sources/{source_id}/delete")
def delete_source(visit: Keeper, suite_id: str, source_id: str) -> Response:
    with visit.workspace.write() as scope:
        scope.delete(scope.get(SourceRow, source_id))
    return visit.redirect(f"/suites/{suite_id}/production", "The source and its calls are deleted.")


def _upload_page(visit: Visit, suite_id: str, report: Ingested | None) -> Response:
    with visit.workspace.read() as scope:
        return visit.page("production_upload.html", report=report, **around(scope, suite_id))
