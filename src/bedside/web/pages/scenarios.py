from fastapi import APIRouter, Response

from bedside.service.paging import Page
from bedside.service.suites import scenarios
from bedside.service.suites.scenarios import ScenarioChanges
from bedside.service.suites.tables import ScenarioRow, SuiteRow
from bedside.suite import Scenario
from bedside.web.forms import as_typed, checked, fields_of, read_fields
from bedside.web.pages.suites import around
from bedside.web.visit import Editor, PageNumber, Reader, Visit

router = APIRouter()


@router.get("/suites/{suite_id}/scenarios")
def scenarios_of_suite(visit: Reader, suite_id: str, page: PageNumber = 1) -> Response:
    shown = Page(page, 50)
    with visit.workspace.read() as scope:
        listed = scenarios.list_scenarios(scope, scope.get(SuiteRow, suite_id), shown)
        return visit.page("suite_scenarios.html", listed=listed, page=shown, **around(scope, suite_id))


@router.get("/suites/{suite_id}/scenarios/new")
def new_scenario(visit: Editor, suite_id: str) -> Response:
    return scenario_form(visit, suite_id)


@router.post("/suites/{suite_id}/scenarios/new")
def add_scenario(visit: Editor, suite_id: str) -> Response:
    with visit.on_error(lambda: scenario_form(visit, suite_id)), visit.workspace.write() as scope:
        scenarios.add_scenario(scope, scope.get(SuiteRow, suite_id), typed_scenario(visit))
    return visit.redirect(f"/suites/{suite_id}/scenarios", "The scenario is added.")


@router.get("/scenarios/{scenario_id}")
def edit_scenario(visit: Editor, scenario_id: str) -> Response:
    with visit.workspace.read() as scope:
        row = scope.get(ScenarioRow, scenario_id)
    return scenario_form(visit, row.suite_id, Scenario.model_validate(row.definition), scenario_id)


@router.post("/scenarios/{scenario_id}")
def save_scenario(visit: Editor, scenario_id: str) -> Response:
    with visit.on_error(lambda: edit_scenario(visit, scenario_id)), visit.workspace.write() as scope:
        changes = ScenarioChanges.model_validate(typed_scenario(visit).to_json())
        saved = scenarios.update_scenario(scope, scope.get(ScenarioRow, scenario_id), changes)
    return visit.redirect(f"/suites/{saved.eval_id}/scenarios", "The scenario is saved.")


@router.post("/scenarios/{scenario_id}/delete")
def delete_scenario(visit: Editor, scenario_id: str) -> Response:
    with visit.workspace.write() as scope:
        row = scope.get(ScenarioRow, scenario_id)
        suite_id = row.suite_id
        scope.delete(row)
    return visit.redirect(
        f"/suites/{suite_id}/scenarios", "The scenario is deleted. Past runs keep their calls."
    )


def scenario_form(
    visit: Visit, suite_id: str, scenario: Scenario | None = None, scenario_id: str | None = None
) -> Response:
    fields = fields_of(Scenario)
    values = scenario.model_dump(mode="json", exclude_defaults=True) if scenario else {}
    with visit.workspace.read() as scope:
        heading = around(scope, suite_id)
    stored = as_typed(fields.values(), values)
    return visit.page("scenario_form.html", scenario_id=scenario_id, fields=fields, stored=stored, **heading)


def typed_scenario(visit: Visit) -> Scenario:
    return checked(Scenario, read_fields(fields_of(Scenario).values(), visit), "the scenario")
