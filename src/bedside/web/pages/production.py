"""Production calls: uploading them, and choosing some for a suite."""

from typing import Annotated

from fastapi import APIRouter, Response

from bedside.errors import BadInput
from bedside.presenting.annotation import anchor
from bedside.production.files import read_calls
from bedside.reading.files import Source
from bedside.service.access.operations import log_access
from bedside.service.calls import ingest, listing, retention
from bedside.service.calls.ingest import AboutCalls
from bedside.service.calls.listing import CallFilter
from bedside.service.calls.sources import NamedSource, list_sources, source_of
from bedside.service.calls.tables import CallRow, SourceRow
from bedside.service.calls.verdicts import overrule_call
from bedside.service.calls.views import Ingested
from bedside.service.imports import operations
from bedside.service.imports.operations import NewImport, SourceRef
from bedside.service.paging import Page
from bedside.service.runs.replays import replay_of_production_call
from bedside.service.suites.scenarios import add_scenario
from bedside.service.suites.tables import SuiteRow
from bedside.web.forms import checked, fields_of, read_fields
from bedside.web.pages.calls import typed_ruling
from bedside.web.pages.suites import around
from bedside.web.visit import MAX_UPLOAD_BYTES, PageNumber, Visit, visiting

router = APIRouter(prefix="/suites/{suite_id}/production")

Keeper = Annotated[Visit, visiting("evals", "calls", max_bytes=MAX_UPLOAD_BYTES)]


@router.get("")
def candidates_page(visit: Keeper, suite_id: str, source: str = "", page: PageNumber = 1) -> Response:
    shown, calls = Page(page, 25), None
    filters = {key: visit.request.query_params.get(key, "") for key in fields_of(CallFilter)}
    try:
        wanted = checked(CallFilter, filters, "the filter")
    except BadInput as error:
        wanted, visit.error = None, error
    with visit.workspace.read() as scope:
        suite, heading = scope.get(SuiteRow, suite_id), around(scope, suite_id)
        sources, imports = list_sources(scope, suite.agent_id).all(), operations.list_imports(scope, suite)
        chosen = next((each for each in sources if each.id == source), sources[0] if sources else None)
        intents = listing.intents_of(scope, chosen.id) if chosen else []
        if chosen and wanted:
            reference = SourceRef(source_type=chosen.type, source_id=chosen.id)
            calls = operations.candidates(scope, suite, reference, wanted, shown)
    if chosen and calls and calls.calls:
        log_access(visit.caller, "production_calls", chosen.id)
    # A filter that came in the address stays a choice, though the source may no longer have it.
    criteria = {each.key: each.name or each.key for each in (chosen.scoring_criteria if chosen else [])}
    if key := filters["failedCriterion"]:
        criteria.setdefault(key, key)
    return visit.page(
        "production.html",
        criteria=list(criteria.items()),
        intents=sorted({*intents, filters["callerIntent"]} - {""}),
        sources=sources,
        source=chosen,
        candidates=calls,
        imports=imports.imports,
        stored=filters | ({"source": chosen.id} if chosen else {}),
        is_filtered=any(filters.values()),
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
    return visit.redirect(f"/imports/{made.id}?{visit.filters}")


@router.get("/upload")
def upload_form(visit: Keeper, suite_id: str, source: str | None = None) -> Response:
    return _upload_page(visit, suite_id, source, None)


@router.post("/upload")
def upload_calls(visit: Keeper, suite_id: str) -> Response:
    with visit.on_error(lambda: upload_form(visit, suite_id)):
        kind, _, direction = visit.typed("kind").partition(" ")
        values = {"name": visit.typed("name"), "type": kind, "direction": direction or None}
        values["redaction"] = visit.typed("redaction") or None
        with visit.workspace.read() as scope:
            agent_id = scope.get(SuiteRow, suite_id).agent_id
            if visit.typed("source"):
                known = source_of(scope, agent_id, visit.typed("source"))
                values = {"name": known.name, "type": known.type}
        named = checked(NamedSource, values, "the source")
        about = checked(AboutCalls, read_fields(fields_of(AboutCalls).values(), visit), "the upload")
        files = [Source.of_bytes(each.file.read(), each.filename or "") for each in visit.uploads("files")]
        records = read_calls(*files, agent_speaker=about.agent_speaker)
        report = ingest.ingest(
            visit.workspace,
            visit.server.settings,
            agent_id,
            named,
            records,
            agent_version=about.agent_version,
        )
        if any(each.needs_speaker for each in report.rejected) and not report.call_ids:
            raise BadInput(
                "The speakers have no roles. Say which speaker is the agent, and choose the files again. "
                + report.rejected[0].cause
            )
        ingest.require_a_call(report)
    return _upload_page(visit, suite_id, report.source.id if report.source else None, report)


@router.get("/calls/{call_id}")
def call_page(visit: Keeper, suite_id: str, call_id: str) -> Response:
    """Its query is that of the list that led here. For an import's list, it also has `imported`."""
    with visit.workspace.read() as scope:
        row, heading = scope.get(CallRow, call_id), around(scope, suite_id)
        call, result = listing.call_detail(scope, row), listing.call_as_result(scope, row)
        source = scope.get(SourceRow, row.source_id)
    log_access(visit.caller, "production_call", call_id)
    back = _way_back(visit, source.id)
    return visit.page("production_call.html", call=call, result=result, source=source, back=back, **heading)


@router.post("/calls/{call_id}/script")
def add_as_script(visit: Keeper, suite_id: str, call_id: str) -> Response:
    with visit.workspace.write() as scope:
        replay = replay_of_production_call(scope, scope.get(CallRow, call_id))
        add_scenario(scope, scope.get(SuiteRow, suite_id), replay, renumber=True, source_call_id=call_id)
    log_access(visit.caller, "production_call", call_id)
    return visit.redirect(f"/suites/{suite_id}/scenarios", "The call is added as a scripted scenario.")


@router.post("/calls/{call_id}")
def rule_on_verdict(visit: Keeper, suite_id: str, call_id: str) -> Response:
    with visit.on_error(lambda: call_page(visit, suite_id, call_id)), visit.workspace.write() as scope:
        row, ruling = scope.get(CallRow, call_id), typed_ruling(visit)
        overrule_call(scope, row, ruling)
        result = listing.call_as_result(scope, row)
    verdict = next(each for each in result.criteria if each.criterion_key == ruling.criterion_key)
    return visit.redirect(
        f"/suites/{suite_id}/production/calls/{call_id}?{visit.query}#{anchor(result, verdict)}"
    )


@router.post("/calls/{call_id}/delete")
def delete_call(visit: Keeper, suite_id: str, call_id: str) -> Response:
    with visit.workspace.write() as scope:
        retention.delete_call(scope, row := scope.get(CallRow, call_id))
    back = _way_back(visit, row.source_id)
    return visit.redirect(f"/suites/{suite_id}/production?{back}", "The call is deleted.")


def _way_back(visit: Visit, source_id: str) -> str:
    return visit.request.url.include_query_params(source=source_id).remove_query_params("imported").query


def _upload_page(visit: Visit, suite_id: str, source_id: str | None, report: Ingested | None) -> Response:
    with visit.workspace.read() as scope:
        heading = around(scope, suite_id)
        sources = list_sources(scope, heading["agent"].id).all()
    return visit.page(
        "production_upload.html",
        report=report,
        needs_speaker=report and any(each.needs_speaker for each in report.rejected),
        sources=sources,
        stored={"source": source_id},
        **heading,
    )
