"""An import: its triage, its drafts, and the scenarios made from them."""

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
from bedside.web.pages.scenarios import scenario_form, typed_scenario
from bedside.web.pages.suites import around
from bedside.web.visit import Editor, PageNumber

router = APIRouter(prefix="/imports/{import_id}")


@router.get("")
def import_page(visit: Editor, import_id: str, page: PageNumber = 1) -> Response:
    shown = Page(page, 50)
    with visit.workspace.read() as scope:
        row = scope.get(ImportRow, import_id)
        imported, heading = import_view(scope, row), around(scope, row.suite_id)
        review = scenarios.review(scope, visit.server.settings, row, shown)
    log_access(visit.caller, "production_calls", row.suite_id)
    return visit.page("import.html", imported=imported, review=review, page=shown, **heading)


@router.post("/triage")
async def triage_next_batch(visit: Editor, import_id: str) -> Response:
    """The page asks for one batch after another while it is open."""
    settings, batch = visit.server.settings, Batch(retry_failed=bool(visit.typed("retry")))
    try:
        async with Models(settings) as models:
            await triage_batch(visit.workspace, settings, models, import_id, batch)
    except BedsideError as error:
        visit.error = error
        return await run_in_threadpool(import_page, visit, import_id)
    return visit.redirect(f"/imports/{import_id}")


@router.post("")
def create_scenarios(visit: Editor, import_id: str, page: PageNumber = 1) -> Response:
    with visit.on_error(lambda: import_page(visit, import_id, page)), visit.workspace.write() as scope:
        if not visit.ticked("call"):
            raise BadInput("Tick the drafts that should become scenarios first.")
        selection = checked(Selection, {"callIds": visit.ticked("call")}, "the selection")
        made = scenarios.create_scenarios(scope, scope.get(ImportRow, import_id), selection)
    return visit.redirect(
        f"/imports/{import_id}?page={page}", f"Scenarios added to the suite: {made.created:,}."
    )


@router.get("/drafts/{call_id}")
def edit_draft(visit: Editor, import_id: str, call_id: str) -> Response:
    with visit.workspace.read() as scope:
        row = scope.get(ImportRow, import_id)
        draft = drafts.draft_of(scope, row, call_id)
    return scenario_form(visit, row.suite_id, draft)


@router.post("/drafts/{call_id}")
def save_draft(visit: Editor, import_id: str, call_id: str) -> Response:
    with visit.on_error(lambda: edit_draft(visit, import_id, call_id)), visit.workspace.write() as scope:
        drafts.edit_draft(scope, scope.get(ImportRow, import_id), call_id, typed_scenario(visit))
    return visit.redirect(f"/imports/{import_id}", "The draft is saved.")


@router.post("/delete")
def delete_import(visit: Editor, import_id: str) -> Response:
    with visit.workspace.write() as scope:
        row = scope.get(ImportRow, import_id)
        suite_id = row.suite_id
        scope.delete(row)
    return visit.redirect(f"/suites/{suite_id}/production", "The import is deleted.")
