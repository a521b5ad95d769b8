from collections.abc import Container
from datetime import datetime
from itertools import chain, count
from typing import Annotated, Literal

from pydantic import Field
from sqlalchemy import func, select

from bedside.record import AnyCase
from bedside.running.mistakes import criteria_mistakes, refuse
from bedside.scoring.gate import GateVerdict
from bedside.scoring.summary import Counts
from bedside.service.agents.tables import AgentRow
from bedside.service.deployment import Deployment
from bedside.service.paging import EVERYTHING, Listing, Page
from bedside.service.requests import example, named_in, patch
from bedside.service.runs.tables import IS_WHOLE, RunRow
from bedside.service.suites.backends import sealed
from bedside.service.suites.defaults import is_called_by_voice
from bedside.service.suites.tables import ScenarioRow, SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import Name, Suite, SuiteSettings

SuiteStatus = Annotated[Literal["draft", "ready", "archived"], AnyCase]


class NewSuite(SuiteSettings):
    model_config = example(name="Pharmacy follow-up", iterationsPerScenario=3)


class SuiteChanges(SuiteSettings):
    model_config = patch(status="ready", noise={"type": "office", "level": "moderate"})

    name: Name = ""
    status: SuiteStatus = "draft"


class SuiteView(SuiteSettings):
    id: str
    agent_id: str
    status: SuiteStatus
    scenario_count: int
    run_count: int
    latest_run_id: str | None = Field(description="The newest whole run that completed, or its rescoring.")
    latest_run_score: float | None
    latest_run_verdict: GateVerdict | None
    latest_run_advisory: bool | None
    latest_run_counts: Counts | None
    created_at: datetime


class SuiteList(Listing):
    evals: list[SuiteView]


def suite_of(scope: Scope, agent_id: str, suite_id: str) -> SuiteRow:
    return scope.get(SuiteRow, suite_id, SuiteRow.agent_id == agent_id)


def create_suite(scope: Scope, agent: AgentRow, new: NewSuite, deployment: Deployment) -> SuiteView:
    refuse(criteria_mistakes(new.scoring_criteria), new, "the suite")
    new = new.on_line(by_voice=is_called_by_voice(scope.lock(agent)))
    settings = new.to_json() | {"backend": sealed(new.backend, deployment)}
    row = SuiteRow(agent_id=agent.id, name=new.name, settings=settings)
    return suite_view(scope, scope.add(row))


def update_suite(scope: Scope, suite: SuiteRow, changes: SuiteChanges, deployment: Deployment) -> SuiteView:
    refuse(criteria_mistakes(changes.scoring_criteria), changes, "the suite")
    named = named_in(changes)
    suite.status = named.pop("status", scope.lock(suite).status)
    if "backend" in named:
        named["backend"] = sealed(changes.backend, deployment, suite.settings.get("backend"))
    suite.settings = suite.settings | named
    suite.name = suite.settings["name"]
    return suite_view(scope, suite)


def list_suites(scope: Scope, agent: AgentRow, page: Page = EVERYTHING) -> SuiteList:
    query = scope.select(SuiteRow, SuiteRow.agent_id == agent.id)
    rows, total = page.of(scope, query.order_by(SuiteRow.created_at, SuiteRow.id))
    return SuiteList(evals=[suite_view(scope, row) for row in rows], total=total)


def suite_view(scope: Scope, suite: SuiteRow) -> SuiteView:
    completed = select(RunRow.id, RunRow.summary).where(
        RunRow.suite_id == suite.id, RunRow.status == "completed", IS_WHOLE
    )
    newest = completed.order_by(RunRow.number.desc()).limit(1)
    # Old calls that were scored again say nothing of the agent as it is now.
    if fresh := scope.session.scalar(newest.where(RunRow.rescored_from.is_(None))):
        newest = newest.where((RunRow.id == fresh) | (RunRow.rescored_from == fresh))
    latest = scope.session.execute(newest).first()
    summary = latest.summary["summary"] if latest else {}
    return SuiteView(
        **suite.settings,
        id=suite.id,
        agent_id=suite.agent_id,
        status=suite.status,
        scenario_count=count_under(scope, suite, ScenarioRow),
        run_count=count_under(scope, suite, RunRow),
        latest_run_id=latest.id if latest else None,
        latest_run_score=summary.get("overallScore"),
        latest_run_verdict=summary.get("gate", {}).get("verdict"),
        latest_run_advisory=summary.get("advisory"),
        latest_run_counts=summary.get("counts"),
        created_at=suite.created_at,
    )


def unused_name(name: str, taken: Container[str]) -> str:
    numbered = (f"{name[:190]} ({number})" for number in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def count_under(scope: Scope, suite: SuiteRow, table: type[ScenarioRow | RunRow]) -> int:
    return scope.session.scalar(select(func.count()).where(table.suite_id == suite.id)) or 0


def save_suite(scope: Scope, agent: AgentRow, suite: Suite) -> tuple[SuiteRow, list[ScenarioRow]]:
    """Makes the agent's suite of that name match a file. Returns it with the file's scenarios.

    Scenarios keep their ids by name. One made from a production call is kept although the file lacks it.
    """
    row = scope.find(SuiteRow, SuiteRow.agent_id == scope.lock(agent).id, SuiteRow.name == suite.name)
    row = scope.lock(row) if row else scope.add(SuiteRow(agent_id=agent.id, name=suite.name, settings={}))
    suite = suite.on_line(by_voice=is_called_by_voice(agent))
    row.settings = suite.model_dump(mode="json", exclude={"agent", "scenarios"})
    row.status = "ready" if suite.scenarios else "draft"

    stored = {scenario.name: scenario for scenario in scenarios_of(scope, row)}
    saved = []
    for position, scenario in enumerate(suite.scenarios):
        new = ScenarioRow(workspace_id=scope.workspace_id, suite_id=row.id, name=scenario.name)
        saved.append(stored.pop(scenario.name, new))
        saved[-1].position, saved[-1].definition = position, scenario.to_json()
    scope.session.add_all(saved)
    for dropped in stored.values():
        if not dropped.is_auto_generated:
            scope.session.delete(dropped)
    scope.session.flush()
    return row, saved


def scenarios_of(scope: Scope, suite: SuiteRow) -> list[ScenarioRow]:
    query = scope.select(ScenarioRow, ScenarioRow.suite_id == suite.id)
    return list(scope.session.scalars(query.order_by(ScenarioRow.position, ScenarioRow.created_at)))
