"""Adding, changing and listing a suite's scenarios."""

from datetime import datetime
from typing import Self

from pydantic import Field
from sqlalchemy import func, select

from bedside.errors import Conflict, TooLarge
from bedside.running.mistakes import Mistakes, refuse, scenario_mistakes, validated
from bedside.service.paging import EVERYTHING, Listing, Page
from bedside.service.requests import example, named_in, patch
from bedside.service.suites.operations import count_under, suite_of, unused_name
from bedside.service.suites.tables import ScenarioRow, SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import MAX_SCENARIOS, Name, Scenario


class NewScenario(Scenario):
    model_config = example(
        name="Prescription not ready",
        persona="A busy pharmacy technician",
        goal="Say the prescription is not ready and refuse to give a date.",
        category="edge_case",
    )


class ScenarioChanges(Scenario):
    model_config = patch(isEnabled=False)

    name: Name = ""

    def _has_something_to_say(self) -> Self:  # type: ignore[override]
        """That can be told only once the changes are applied."""
        return self


class ScenarioView(Scenario):
    id: str
    eval_id: str
    is_auto_generated: bool = Field(description="Made from a production call.")
    source_call_id: str | None = Field(description="That call. The id stays when the call is deleted.")
    created_at: datetime


class ScenarioList(Listing):
    scenarios: list[ScenarioView]


def scenario_of(scope: Scope, agent_id: str, suite_id: str, scenario_id: str) -> ScenarioRow:
    return scope.get(ScenarioRow, scenario_id, ScenarioRow.suite_id == suite_of(scope, agent_id, suite_id).id)


def add_scenario(
    scope: Scope,
    suite: SuiteRow,
    scenario: Scenario,
    *,
    renumber: bool = False,
    source_call_id: str | None = None,
) -> ScenarioView:
    """A name that is taken is refused or, with `renumber`, given a number."""
    refuse(scenario_mistakes(scenario), scenario, "the scenario")
    if count_under(scope, scope.lock(suite), ScenarioRow) >= MAX_SCENARIOS:
        raise TooLarge(f"A suite holds at most {MAX_SCENARIOS:,} scenarios. Start another suite.")
    name = scenario.name
    if renumber:
        taken = set(scope.session.scalars(select(ScenarioRow.name).where(ScenarioRow.suite_id == suite.id)))
        name = unused_name(name, taken)
    _refuse_taken(scope, suite, name)
    last = scope.session.scalar(
        select(func.max(ScenarioRow.position)).where(ScenarioRow.suite_id == suite.id)
    )
    row = ScenarioRow(
        suite_id=suite.id,
        name=name,
        position=0 if last is None else last + 1,
        definition=scenario.to_json() | {"name": name},
        is_auto_generated=source_call_id is not None,
        source_call_id=source_call_id,
    )
    return scenario_view(scope.add(row))


def update_scenario(scope: Scope, scenario: ScenarioRow, changes: ScenarioChanges) -> ScenarioView:
    refuse(scenario_mistakes(changes), changes, "the scenario")
    suite = scope.lock(scope.get(SuiteRow, scenario.suite_id))
    if changes.name not in ("", scope.lock(scenario).name):
        _refuse_taken(scope, suite, changes.name)
        scenario.name = changes.name
    scenario.definition = scenario.definition | named_in(changes)
    try:
        validated(Scenario, scenario.definition)
    except Mistakes as mistakes:
        refuse(mistakes.found, changes, "the scenario")
    return scenario_view(scenario)


def list_scenarios(scope: Scope, suite: SuiteRow, page: Page = EVERYTHING) -> ScenarioList:
    query = scope.select(ScenarioRow, ScenarioRow.suite_id == suite.id)
    rows, total = page.of(scope, query.order_by(ScenarioRow.position, ScenarioRow.created_at))
    return ScenarioList(scenarios=[scenario_view(row) for row in rows], total=total)


def scenario_view(row: ScenarioRow) -> ScenarioView:
    return ScenarioView(
        **row.definition,
        id=row.id,
        eval_id=row.suite_id,
        is_auto_generated=row.is_auto_generated,
        source_call_id=row.source_call_id,
        created_at=row.created_at,
    )


def _refuse_taken(scope: Scope, suite: SuiteRow, name: str) -> None:
    if scope.find(ScenarioRow, ScenarioRow.suite_id == suite.id, ScenarioRow.name == name):
        raise Conflict(
            f'The suite already has a scenario named "{name}". Runs are compared by name, so pick another.'
        )
