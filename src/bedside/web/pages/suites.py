from typing import Any

from fastapi import APIRouter, Response

from bedside.demo.library import starter_suites
from bedside.errors import BadInput, Conflict
from bedside.reading.text import decode
from bedside.service.agents.operations import agent_view
from bedside.service.agents.tables import AgentRow
from bedside.service.paging import Page
from bedside.service.runs.deletion import delete_with_runs
from bedside.service.runs.listing import list_runs
from bedside.service.runs.queued import queue_run
from bedside.service.suites import operations
from bedside.service.suites.exchange import export_suite, import_suite
from bedside.service.suites.operations import NewSuite, SuiteChanges, suite_view
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import Noise, SuiteSettings
from bedside.web.chart import chart_of
from bedside.web.forms import Field, as_typed, checked, fields_of, read_fields
from bedside.web.visit import Editor, PageNumber, Reader, download

router = APIRouter()


def around(scope: Scope, suite_id: str) -> dict[str, Any]:
    """The suite and its agent, for the heading of any page under a suite."""
    suite = scope.get(SuiteRow, suite_id)
    return {"suite": suite_view(scope, suite), "agent": agent_view(scope.get(AgentRow, suite.agent_id))}


@router.get("/agents/{agent_id}/suites/new")
def new_suite(visit: Editor, agent_id: str) -> Response:
    with visit.workspace.read() as scope:
        agent = agent_view(scope.get(AgentRow, agent_id))
    return visit.page("suite_new.html", agent=agent, library=starter_suites())


@router.post("/agents/{agent_id}/suites/new")
def add_suite(visit: Editor, agent_id: str) -> Response:
    with visit.on_error(lambda: new_suite(visit, agent_id)):
        if "file" in visit.form:
            upload = visit.uploads("file")[0]
            name = upload.filename or ""
            suite = import_suite(
                visit.workspace, visit.server.deployment, agent_id, decode(upload.file.read(), name), name
            )
        elif "starter" in visit.form:
            suite = import_suite(
                visit.workspace, visit.server.deployment, agent_id, _unused_starter(visit, agent_id)
            )
        else:
            new = checked(NewSuite, {"name": visit.typed("name")}, "the suite")
            with visit.workspace.write() as scope:
                suite = operations.create_suite(
                    scope, scope.get(AgentRow, agent_id), new, visit.server.deployment
                )
    return visit.redirect(f"/suites/{suite.id}/scenarios", "The suite is added.")


@router.get("/suites/{suite_id}")
def runs_of_suite(visit: Reader, suite_id: str, page: PageNumber = 1) -> Response:
    shown = Page(page, 30)
    with visit.workspace.read() as scope:
        listed = list_runs(scope, scope.get(SuiteRow, suite_id), shown)
        heading = around(scope, suite_id)
    return visit.page("suite_runs.html", listed=listed, chart=chart_of(listed.runs), page=shown, **heading)


@router.post("/suites/{suite_id}")
def start_run(visit: Editor, suite_id: str) -> Response:
    with visit.on_error(lambda: runs_of_suite(visit, suite_id)), visit.workspace.write() as scope:
        # Each showing of the button has its own key, so that a double click starts one run.
        once = visit.typed("once")[:100] or None
        run = queue_run(scope, scope.get(SuiteRow, suite_id), visit.server.deployment, idempotency_key=once)
    return visit.redirect(f"/runs/{run.id}")


@router.get("/suites/{suite_id}/settings")
def settings_form(visit: Editor, suite_id: str) -> Response:
    with visit.workspace.read() as scope:
        heading = around(scope, suite_id)
    values = heading["suite"].to_json()
    stored = as_typed(_settings(), values) | as_typed(_noise(), values["noise"] or {})
    return visit.page("suite_settings.html", fields=_settings(), noise=_noise(), stored=stored, **heading)


@router.post("/suites/{suite_id}/settings")
def save_settings(visit: Editor, suite_id: str) -> Response:
    with visit.on_error(lambda: settings_form(visit, suite_id)), visit.workspace.write() as scope:
        noise = read_fields(_noise(), visit) if visit.typed("noise.type") else None
        settings = checked(SuiteSettings, read_fields(_settings(), visit) | {"noise": noise}, "the suite")
        changes = SuiteChanges.model_validate(settings.model_dump(exclude={"scoring_criteria"}))
        operations.update_suite(scope, scope.get(SuiteRow, suite_id), changes, visit.server.deployment)
    return visit.redirect(f"/suites/{suite_id}/settings", "The settings are saved.")


@router.get("/suites/{suite_id}/suite.yaml")
def suite_file(visit: Reader, suite_id: str) -> Response:
    with visit.workspace.read() as scope:
        return download(export_suite(scope, scope.get(SuiteRow, suite_id)), "suite.yaml")


@router.post("/suites/{suite_id}/delete")
def delete_suite(visit: Editor, suite_id: str) -> Response:
    with visit.workspace.write() as scope:
        suite = scope.get(SuiteRow, suite_id)
        agent_id = suite.agent_id
        delete_with_runs(scope, suite)
    return visit.redirect(f"/agents/{agent_id}", "The suite is deleted.")


def _settings() -> list[Field]:
    return [each for key, each in fields_of(SuiteSettings).items() if key not in ("scoringCriteria", "noise")]


def _noise() -> list[Field]:
    return list(fields_of(Noise, "noise.").values())


def _unused_starter(visit: Editor, agent_id: str) -> str:
    """Importing it a second time would undo every edit made to the first."""
    starter = starter_suites().get(visit.typed("starter"))
    if starter is None:
        raise BadInput("Choose a suite from the library.")
    with visit.workspace.read() as scope:
        if scope.find(SuiteRow, SuiteRow.agent_id == agent_id, SuiteRow.name == starter.suite.name):
            raise Conflict(
                f'This agent already has "{starter.suite.name}". Rename that suite to add another.'
            )
    return starter.text
