from typing import Any

from fastapi import APIRouter, Response

from bedside.errors import Conflict
from bedside.service.paging import Page
from bedside.service.suites import scenarios
from bedside.service.suites.scenarios import ScenarioChanges
from bedside.service.suites.tables import ScenarioRow, SuiteRow
from bedside.suite import Scenario
from bedside.voice_options import CallerVoice, ScenarioNoise
from bedside.web.complaints import beside
from bedside.web.forms import Field, as_typed, checked, fields_of, read_fields, refuse_if_overtaken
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
    return scenario_form(visit, suite_id, action=f"/app/suites/{suite_id}/scenarios/new")


@router.post("/suites/{suite_id}/scenarios/new")
def add_scenario(visit: Editor, suite_id: str) -> Response:
    with (
        visit.on_error(lambda: new_scenario(visit, suite_id)),
        beside("name", Conflict),
        visit.workspace.write() as scope,
    ):
        scenarios.add_scenario(scope, scope.get(SuiteRow, suite_id), typed_scenario(visit))
    return visit.redirect(f"/suites/{suite_id}/scenarios", "The scenario is added.")


@router.get("/scenarios/{scenario_id}")
def edit_scenario(visit: Reader, scenario_id: str) -> Response:
    with visit.workspace.read() as scope:
        row = scope.get(ScenarioRow, scenario_id)
    return scenario_form(visit, row.suite_id, Scenario.model_validate(row.definition), scenario_id)


@router.post("/scenarios/{scenario_id}")
def save_scenario(visit: Editor, scenario_id: str) -> Response:
    with visit.workspace.read() as scope:
        is_gone = scope.find(ScenarioRow, ScenarioRow.id == scenario_id) is None
    if is_gone and visit.typed("suite"):
        visit.error = Conflict(
            "Someone else has deleted this scenario. You can add it again as you typed it."
        )
        return new_scenario(visit, visit.typed("suite"))
    with visit.on_error(lambda: edit_scenario(visit, scenario_id)), visit.workspace.write() as scope:
        row = scope.get(ScenarioRow, scenario_id)
        scope.lock(scope.get(SuiteRow, row.suite_id))
        typed = typed_scenario(visit, Scenario.model_validate(scope.lock(row).definition))
        with beside("name", Conflict):
            scenarios.update_scenario(scope, row, ScenarioChanges.model_validate(typed.to_json()))
    return visit.redirect(f"/suites/{row.suite_id}/scenarios", "The scenario is saved.")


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
    visit: Visit,
    suite_id: str,
    scenario: Scenario | None = None,
    scenario_id: str | None = None,
    action: str | None = None,
    back: str | None = None,
) -> Response:
    with visit.workspace.read() as scope:
        heading = around(scope, suite_id)
    return visit.page(
        "scenario_form.html",
        scenario_id=scenario_id,
        action=action,
        back=back,
        fields=fields_of(Scenario),
        groups=_groups(),
        stored=_shown(_values(scenario)),
        read_only=not visit.may("evals"),
        **heading,
    )


def typed_scenario(visit: Visit, before: Scenario | None = None) -> Scenario:
    values = _values(before)
    if before:
        refuse_if_overtaken(visit, _shown(values))
    typed = read_fields(_own_fields(), visit, values)
    for key, fields in _groups().items():
        typed[key] = read_fields(fields.values(), visit, values.get(key)) or None
    # The level is a choice, so it is sent even where no type is chosen.
    if typed["noise"] and typed["noise"].keys() == {"level"}:
        typed["noise"] = None
    return checked(Scenario, typed, "the scenario")


def _groups() -> dict[str, dict[str, Field]]:
    return {"voice": fields_of(CallerVoice, "voice."), "noise": fields_of(ScenarioNoise, "noise.")}


def _own_fields() -> list[Field]:
    return [each for key, each in fields_of(Scenario).items() if key not in _groups()]


def _shown(values: dict[str, Any]) -> dict[str, str]:
    shown = as_typed(_own_fields(), values)
    for key, fields in _groups().items():
        shown |= as_typed(fields.values(), values.get(key, {}))
    return shown


def _values(scenario: Scenario | None) -> dict[str, Any]:
    return scenario.model_dump(mode="json", exclude_defaults=True) if scenario else {}
