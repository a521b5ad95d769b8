"""The access log."""

from collections.abc import Collection
from typing import Annotated

from fastapi import APIRouter, Response
from sqlalchemy import func, select

from bedside.service.access.operations import list_accesses, list_readers
from bedside.service.calls.tables import CallRow, SourceRow
from bedside.service.paging import Page
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.web.visit import PageNumber, Visit, visiting

router = APIRouter()


@router.get("/access-log")
def access_log(
    visit: Annotated[Visit, visiting("keys")], person: str = "", subject: str = "", page: PageNumber = 1
) -> Response:
    shown = Page(page, 50)
    with visit.workspace.read() as scope:
        log = list_accesses(scope, shown, key_name=person, subject_id=subject.strip())
        subjects = _subjects(scope, {each.subject_id for each in log.accesses})
        people, stored = list_readers(scope), {"person": person, "subject": subject}
    return visit.page("access_log.html", log=log, subjects=subjects, people=people, stored=stored, page=shown)


def _subjects(scope: Scope, ids: Collection[str]) -> dict[str, tuple[str, str | None]]:
    """The name and the page of each that still exists. No name holds a word of a call."""
    rows = scope.session.execute
    found: dict[str, tuple[str, str | None]] = {}
    for key, name in rows(select(SuiteRow.id, SuiteRow.name).where(SuiteRow.id.in_(ids))):
        found[key] = f"The drafts of {name}", f"/suites/{key}/production"
    runs = select(RunRow.id, RunRow.number, SuiteRow.name).join(SuiteRow, SuiteRow.id == RunRow.suite_id)
    for key, number, name in rows(runs.where(RunRow.id.in_(ids))):
        found[key] = f"{name}, run {number}", f"/runs/{key}"
    results = runs.add_columns(ResultRow.id, ResultRow.position).join(
        ResultRow, ResultRow.run_id == RunRow.id
    )
    for run_id, number, name, key, position in rows(results.where(ResultRow.id.in_(ids))):
        found[key] = f"{name}, run {number}, call {position + 1}", f"/runs/{run_id}/calls/{key}"
    # Production calls are shown under any suite of their agent.
    a_suite = select(func.min(SuiteRow.id)).where(SuiteRow.agent_id == SourceRow.agent_id).scalar_subquery()
    sources = select(SourceRow.id, SourceRow.name, a_suite)
    for key, name, suite_id in rows(sources.where(SourceRow.id.in_(ids))):
        found[key] = name, suite_id and f"/suites/{suite_id}/production?source={key}"
    calls = sources.add_columns(CallRow.id, CallRow.started_at).join(
        CallRow, CallRow.source_id == SourceRow.id
    )
    for _, name, suite_id, key, began in rows(calls.where(CallRow.id.in_(ids))):
        address = suite_id and f"/suites/{suite_id}/production/calls/{key}"
        found[key] = f"{name}, the call of {began:%Y-%m-%d %H:%M} UTC", address
    return found
