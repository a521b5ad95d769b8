from typing import Any

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool

from bedside.calling.lines import LINES
from bedside.errors import BadInput, BedsideError
from bedside.service.agents import operations
from bedside.service.agents.operations import AgentChanges, AgentView, NewAgent, agent_view
from bedside.service.agents.tables import AgentRow
from bedside.service.agents.trial import Trial, try_agent
from bedside.service.paging import Page
from bedside.service.runs.deletion import delete_with_runs
from bedside.service.suites.operations import list_suites
from bedside.web.forms import Field, as_typed, checked, fields_of, read_fields
from bedside.web.visit import Editor, Member, PageNumber, Reader, Visit

router = APIRouter()


@router.get("/")
def home(visit: Member, page: PageNumber = 1) -> Response:
    if not visit.may("evals:read") and visit.may("eval-packs"):
        return visit.redirect("/packs")
    visit.caller.require("evals:read")
    shown = Page(page, 20)
    with visit.workspace.read() as scope:
        listed = operations.list_agents(scope, shown)
        suites = {each.id: list_suites(scope, scope.get(AgentRow, each.id)).evals for each in listed.agents}
    return visit.page("home.html", listed=listed, suites=suites, page=shown)


@router.get("/agents/new")
def new_agent(visit: Editor) -> Response:
    return _form(visit, None)


@router.post("/agents/new")
def add_agent(visit: Editor) -> Response:
    with visit.on_error(lambda: _form(visit, None)), visit.workspace.write() as scope:
        new = checked(NewAgent, {"name": visit.typed("name"), "connection": _connection(visit)}, "the agent")
        agent = operations.create_agent(scope, new, visit.server.deployment)
    return visit.redirect(f"/agents/{agent.id}", "The agent is added. Test its connection next.")


@router.get("/agents/{agent_id}")
def agent_page(visit: Reader, agent_id: str) -> Response:
    return _overview(visit, agent_id, None)


@router.post("/agents/{agent_id}")
async def test_connection(visit: Editor, agent_id: str) -> Response:
    try:
        trial = await try_agent(visit.workspace, agent_id, visit.server.deployment)
    except BedsideError as refusal:
        trial = Trial(ok=False, error=str(refusal), duration_ms=0)
    return await run_in_threadpool(_overview, visit, agent_id, trial)


@router.get("/agents/{agent_id}/edit")
def edit_agent(visit: Editor, agent_id: str) -> Response:
    with visit.workspace.read() as scope:
        return _form(visit, agent_view(scope.get(AgentRow, agent_id)))


@router.post("/agents/{agent_id}/edit")
def save_agent(visit: Editor, agent_id: str) -> Response:
    with visit.on_error(lambda: edit_agent(visit, agent_id)), visit.workspace.write() as scope:
        row = scope.get(AgentRow, agent_id)
        connection = _connection(visit)
        # An empty field removes its option, but keeps a secret, which the form cannot show.
        removed = [
            *row.connection,
            *(name.partition(".")[0] for name in row.secret_names if visit.typed("forget")),
        ]
        if connection["type"] == row.connection.get("type"):
            connection = dict.fromkeys(removed) | connection
        changes = checked(AgentChanges, {"name": visit.typed("name"), "connection": connection}, "the agent")
        agent = operations.update_agent(scope, row, changes, visit.server.deployment)
    return visit.redirect(f"/agents/{agent_id}", f"Saved as version {agent.version}.")


@router.post("/agents/{agent_id}/delete")
def delete_agent(visit: Editor, agent_id: str) -> Response:
    with visit.workspace.write() as scope:
        delete_with_runs(scope, scope.get(AgentRow, agent_id))
    return visit.redirect("/", "The agent is deleted.")


def _overview(visit: Visit, agent_id: str, trial: Trial | None) -> Response:
    with visit.workspace.read() as scope:
        row = scope.get(AgentRow, agent_id)
        return visit.page(
            "agent.html", agent=agent_view(row), suites=list_suites(scope, row).evals, trial=trial
        )


def _lines() -> dict[str, list[Field]]:
    remote = (name for name in LINES.names() if not LINES[name].local_only)
    return {name: list(fields_of(LINES[name], f"{name}.").values()) for name in remote}


def _form(visit: Visit, agent: AgentView | None) -> Response:
    lines, connection = _lines(), agent.connection if agent else {}
    stored = {"name": agent.name if agent else "", "type": connection.get("type", "openai")}
    for name, fields in lines.items():
        stored |= as_typed(fields, connection if name == stored["type"] else {})
    return visit.page("agent_form.html", agent=agent, lines=lines, stored=stored)


def _connection(visit: Visit) -> dict[str, Any]:
    kind, lines = visit.typed("type"), _lines()
    if kind not in lines:
        raise BadInput("Choose how the agent is reached.")
    return {"type": kind, **read_fields(lines[kind], visit)}
