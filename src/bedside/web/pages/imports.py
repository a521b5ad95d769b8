"""An import: its triage, its drafts, and the scenarios made from them.

Every address carries the filters of the list of calls along, for the way back to it.
"""

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool

from bedside.errors import BadInput, BedsideError
from bedside.models.roles import Models
from bedside.service.access.operations import log_access
from bedside.service.imports import drafts, scenarios
from bedside.service.imports.operations import import_view
from bedside.service.imports.scenarios import Selection
from bedside.service.imports.tables import ImportRow
from bedside.service.imports.triage import Batch, triage_batch
from bedside.service.paging import Page
from bedside.web.forms import checked
from bedside.web.pages.production import Keeper
from bedside.web.pages.scenarios import scenario_form, typed_scenario
from bedside.web.pages.suites import around
from bedside.web.visit import PageNumber

router = APIRouter(prefix="/imports/{import_id}")


@router.get("")
def import_page(visit: Keeper, import_id: str, page: PageNumber = 1) -> Response:
    shown = Page(page, 50)
    with visit.workspace.read() as scope:
        row = scope.get(ImportRow, import_id)
        imported, heading = import_view(scope, row), around(scope, row.suite_id)
        review = scenarios.review(scope, visit.server.settings, row, shown)
    log_access(visit.caller, "production_calls", row.suite_id)
    return visit.page("import.html", imported=imported, review=review, page=shown, **heading)


@router.post("/triage")
async def triage_next_batch(visit: Keeper, import_id: str, page: PageNumber = 1) -> Response:
    """The page asks for one batch after another while it is open."""
    settings, batch = visit.server.settings, Batch(retry_failed=bool(visit.typed("retry")))
    try:
        async with Models(settings) as models:
            await triage_batch(visit.workspace, settings, models, import_id, batch)
    except BedsideError as error:
        visit.error = error
        return await run_in_threadpool(import_page, visit, import_id, page)
    return visit.redirect(f"/imports/{import_id}?{visit.query}")


@router.post("")
def decide_on_drafts(visit: Keeper, import_id: str, page: PageNumber = 1) -> Response:
    """Every button stores the unticked drafts as rejected, so that leaving the page ticks none again."""
    with visit.on_error(lambda: import_page(visit, import_id, page)), visit.workspace.write() as scope:
        imported = scope.get(ImportRow, import_id)
        unticked = set(visit.ticked("offered")) - {*visit.ticked("call"), visit.typed("edit")}
        for call_id in unticked:
            drafts.set_rejected(scope, imported, call_id, True)
        if call_id := visit.typed("edit") or visit.typed("restore"):
            drafts.set_rejected(scope, imported, call_id, False)
            path = f"/drafts/{call_id}" if visit.typed("edit") else ""
            return visit.redirect(f"/imports/{import_id}{path}?{visit.query}")
        if not visit.ticked("call"):
            if not unticked:
                raise BadInput("Tick the drafts that should become scenarios first.")
            return visit.redirect(f"/imports/{import_id}?{visit.query}", "The drafts are rejected.")
        selection = checked(Selection, {"callIds": visit.ticked("call")}, "the selection")
        made = scenarios.create_scenarios(scope, imported, selection)
    return visit.redirect(
        f"/imports/{import_id}?{visit.query}", f"Scenarios added to the suite: {made.created:,}."
    )


@router.get("/drafts/{call_id}")
def edit_draft(visit: Keeper, import_id: str, call_id: str) -> Response:
    with visit.workspace.read() as scope:
        row = scope.get(ImportRow, import_id)
        draft = drafts.draft_of(scope, row, call_id)
    log_access(visit.caller, "production_call", call_id)
    return scenario_form(visit, row.suite_id, draft, back=f"/app/imports/{import_id}?{visit.query}")


@router.post("/drafts/{call_id}")
def save_draft(visit: Keeper, import_id: str, call_id: str) -> Response:
    with visit.on_error(lambda: edit_draft(visit, import_id, call_id)), visit.workspace.write() as scope:
        imported = scope.lock(scope.get(ImportRow, import_id))
        typed = typed_scenario(visit, drafts.draft_of(scope, imported, call_id))
        drafts.edit_draft(scope, imported, call_id, typed)
    return visit.redirect(f"/imports/{import_id}?{visit.query}", "The draft is saved.")


@router.post("/delete")
def delete_import(visit: Keeper, import_id: str) -> Response:
    with visit.workspace.write() as scope:
        row = scope.get(ImportRow, import_id)
        calls = f"/suites/{row.suite_id}/production?source={row.source_id}"
        scope.delete(row)
    return visit.redirect(calls, "The import is deleted.")
