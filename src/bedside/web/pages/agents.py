from dataclasses import dataclass, replace
from typing import Any

from fastapi import APIRouter, Response
from fastapi.concurrency import run_in_threadpool

from bedside.calling.lines import LINES
from bedside.errors import BadInput, BedsideError
from bedside.record import Record
from bedside.running.mistakes import Refused
from bedside.service.agents import operations
from bedside.service.agents.connections import group_at, nullable_options, spelt_as_in_files
from bedside.service.agents.operations import AgentView, NewAgent, agent_view
from bedside.service.agents.tables import AgentRow
from bedside.service.agents.trial import Trial, try_agent
from bedside.service.paging import Page
from bedside.service.runs.deletion import delete_with_runs
from bedside.service.suites.operations import list_suites
from bedside.web.complaints import beside
from bedside.web.forms import (
    Field,
    as_typed,
    checked,
    fields_of,
    read_fields,
    refuse_if_overtaken,
    unreadable_in,
)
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
        typed = _typed_agent(visit)
        with beside(typed.connection.type, Refused):
            agent = operations.create_agent(scope, typed, visit.server.deployment)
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
        row, forget = scope.get(AgentRow, agent_id), bool(visit.typed("forget"))
        refuse_if_overtaken(visit, _shown(agent_view(scope.lock(row))))
        typed, deployment = _typed_agent(visit), visit.server.deployment
        with beside(typed.connection.type, Refused):
            agent = operations.replace_agent(scope, row, typed, deployment, forget_secrets=forget)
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


@dataclass(frozen=True)
class Section:
    """The fields of a line, or of a group of its options such as `oauth`."""

    fields: list[Field]
    groups: dict[str, "Section"]
    # These show their default, since an empty one means "none".
    clearable: list[Field]

    @classmethod
    def of(cls, model: type[Record], prefix: str, *, is_optional: bool = False) -> "Section":
        fields, groups = [], {}
        for key, field in fields_of(model, prefix).items():
            if group := group_at(key, model.model_fields):
                groups[key] = cls.of(group, f"{field.name}.", is_optional=True)
                continue
            fields.append(replace(field, required=field.required and not is_optional))
        clearable = [field for field in fields if field.key in nullable_options(model.model_fields)]
        return cls(
            sorted(fields, key=lambda field: (field.key != "url", field.key != "request")), groups, clearable
        )

    def shown(self, options: dict[str, Any]) -> dict[str, str]:
        inner = (group.shown(options.get(key) or {}) for key, group in self.groups.items())
        own = as_typed(self.fields, {field.key: field.default for field in self.clearable} | options)
        return own | {name: text for each in inner for name, text in each.items()}

    def read(self, visit: Visit) -> dict[str, Any]:
        """What the form filled in by itself counts as not typed."""
        filled = {
            field.key: field.default for field in self.fields if field.choices or field in self.clearable
        }
        typed = read_fields(self.fields, visit).items()
        own = {key: value for key, value in typed if value != filled.get(key)}
        own |= {
            each.key: None
            for each in self.clearable
            if each.name in visit.form and not visit.typed(each.name)
        }
        return own | {key: inner for key, group in self.groups.items() if (inner := group.read(visit))}


def _lines() -> dict[str, Section]:
    return {name: Section.of(LINES[name], f"{name}.") for name in LINES.names() if not LINES[name].local_only}


def _shown(agent: AgentView | None) -> dict[str, str]:
    connection = spelt_as_in_files(agent.connection) if agent else {}
    shown = {"name": agent.name if agent else "", "type": connection.get("type", "openai")}
    for name, section in _lines().items():
        shown |= section.shown(connection if name == shown["type"] else {})
    return shown


def _form(visit: Visit, agent: AgentView | None) -> Response:
    connection = spelt_as_in_files(agent.connection) if agent else {}
    return visit.page(
        "agent_form.html", agent=agent, lines=_lines(), stored=_shown(agent), connection=connection
    )


def _typed_agent(visit: Visit) -> NewAgent:
    kind, lines = visit.typed("type"), _lines()
    if kind not in lines:
        raise BadInput("Choose how the agent is reached.")
    options = lines[kind].read(visit)
    values = {"name": visit.typed("name"), "connection": {"type": kind}}
    agent = checked(NewAgent, values, "the agent", unreadable_in(options, (kind,)))
    return NewAgent(name=agent.name, connection=agent.connection.model_copy(update=options))
