from contextlib import nullcontext
from typing import Any

from fastapi import APIRouter, Response

from bedside.demo.library import starter_suites
from bedside.errors import BadInput, Conflict
from bedside.reading.text import decode
from bedside.service.agents.operations import AgentView, agent_view
from bedside.service.agents.tables import AgentRow
from bedside.service.paging import Page
from bedside.service.runs.deletion import delete_with_runs
from bedside.service.runs.listing import list_runs
from bedside.service.runs.queued import queue_run
from bedside.service.suites import operations
from bedside.service.suites.exchange import IfTaken, export_suite, import_suite
from bedside.service.suites.operations import NewSuite, SuiteChanges, suite_view
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import PRACTICE_CLINIC, Backend, Noise, SuiteSettings
from bedside.web.chart import chart_of
from bedside.web.complaints import beside
from bedside.web.forms import Field, as_typed, checked, fields_of, read_fields, refuse_if_overtaken
from bedside.web.visit import Editor, PageNumber, Reader, Visit, download

router = APIRouter()

_IF_TAKEN: dict[str, IfTaken] = {"copy": "copy", "replace": "replace"}
_MOCKS = {"": "None", PRACTICE_CLINIC: "The practice clinic"}


def around(scope: Scope, suite_id: str) -> dict[str, Any]:
    """The suite and its agent, for the heading of any page under a suite."""
    suite = scope.get(SuiteRow, suite_id)
    return {"suite": suite_view(scope, suite), "agent": agent_view(scope.get(AgentRow, suite.agent_id))}


@router.get("/agents/{agent_id}/suites/new")
def new_suite(visit: Editor, agent_id: str) -> Response:
    return visit.page("suite_new.html", agent=_agent(visit, agent_id), library=starter_suites())


@router.post("/agents/{agent_id}/suites/new")
def add_suite(visit: Editor, agent_id: str) -> Response:
    deployment, choice = visit.server.deployment, _IF_TAKEN.get(visit.typed("ifTaken"), "refuse")
    with visit.on_error(lambda: new_suite(visit, agent_id)):
        if "name" in visit.form:
            new = checked(NewSuite, {"name": visit.typed("name")}, "the suite")
            with visit.workspace.write() as scope:
                suite = operations.create_suite(scope, scope.get(AgentRow, agent_id), new, deployment)
            return visit.redirect(f"/suites/{suite.id}/scenarios", "The suite is added.")
        with beside("file", BadInput) if "file" in visit.form else nullcontext():
            text, source = _suite_text(visit)
            try:
                suite = import_suite(visit.workspace, deployment, agent_id, text, source, if_taken=choice)
            except Conflict as taken:
                visit.error = taken
                return visit.page("suite_taken.html", agent=_agent(visit, agent_id), text=text)
    done = "replaced" if choice == "replace" else "added"
    return visit.redirect(f"/suites/{suite.id}/scenarios", f"The suite is {done}.")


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
def settings_form(visit: Reader, suite_id: str) -> Response:
    with visit.workspace.read() as scope:
        heading, values = around(scope, suite_id), _values(scope.get(SuiteRow, suite_id))
    stored = _shown(values)
    # A suite file may have named a class of its own.
    mocks = {stored["backend.python"]: stored["backend.python"]} | _MOCKS
    return visit.page(
        "suite_settings.html",
        fields=_settings(),
        noise=_noise(),
        backend=_backend(),
        mocks=sorted(mocks.items()),
        stored=stored,
        read_only=not visit.may("evals"),
        **heading,
    )


@router.post("/suites/{suite_id}/settings")
def save_settings(visit: Editor, suite_id: str) -> Response:
    with visit.on_error(lambda: settings_form(visit, suite_id)), visit.workspace.write() as scope:
        suite = scope.lock(scope.get(SuiteRow, suite_id))
        before = _values(suite)
        refuse_if_overtaken(visit, _shown(before))
        typed = read_fields(_settings(), visit, before) | {
            "noise": read_fields(_noise(), visit) if visit.typed("noise.type") else None,
            "backend": read_fields(_backend().values(), visit, before["backend"]) or None,
        }
        settings = checked(SuiteSettings, typed, "the suite")
        # A backend that only a suite file may have must not stand in the way of the other settings.
        kept = {"scoring_criteria", *(["backend"] if (typed["backend"] or {}) == before["backend"] else [])}
        changes = SuiteChanges.model_validate(settings.model_dump(exclude=kept))
        operations.update_suite(scope, suite, changes, visit.server.deployment)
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
    apart = ("scoringCriteria", "noise", "backend")
    return [each for key, each in fields_of(SuiteSettings).items() if key not in apart]


def _noise() -> list[Field]:
    return list(fields_of(Noise, "noise.").values())


def _backend() -> dict[str, Field]:
    return fields_of(Backend, "backend.")


def _values(suite: SuiteRow) -> dict[str, Any]:
    """The backend's secrets are stars here, which keep them when they are sent back."""
    settings = SuiteSettings.model_validate(suite.settings)
    backend = (settings.backend or Backend()).model_dump(mode="json", exclude_defaults=True)
    return settings.to_json() | {"backend": backend}


def _shown(values: dict[str, Any]) -> dict[str, str]:
    noise, backend = values["noise"] or {}, values["backend"]
    return as_typed(_settings(), values) | as_typed(_noise(), noise) | as_typed(_backend().values(), backend)


def _agent(visit: Visit, agent_id: str) -> AgentView:
    with visit.workspace.read() as scope:
        return agent_view(scope.get(AgentRow, agent_id))


def _suite_text(visit: Visit) -> tuple[str, str]:
    """With its name for messages. It is uploaded, from the library, or sent back with a choice."""
    if "file" in visit.form:
        upload = visit.uploads("file")[0]
        return decode(upload.file.read(), upload.filename or ""), upload.filename or ""
    if sent_back := visit.ticked("text"):
        return sent_back[0], "The file"
    if starter := starter_suites().get(visit.typed("starter")):
        return starter.text, "The library"
    raise BadInput("Choose a suite from the library.")
