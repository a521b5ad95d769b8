"""A suite's criteria. Each is addressed by its key, in the query, since a key may be any text."""

import re

from fastapi import APIRouter, Response

from bedside.errors import BadInput, NotFound
from bedside.scoring.checks import CHECKS
from bedside.service.suites.operations import SuiteChanges, update_suite
from bedside.service.suites.tables import SuiteRow
from bedside.suite import Criterion, SuiteSettings
from bedside.web.forms import Field, as_typed, checked, fields_of, read_fields
from bedside.web.pages.suites import around
from bedside.web.visit import Editor, Reader, Visit

router = APIRouter(prefix="/suites/{suite_id}")


@router.get("/criteria")
def criteria_of_suite(visit: Reader, suite_id: str) -> Response:
    with visit.workspace.read() as scope:
        return visit.page("suite_criteria.html", **around(scope, suite_id))


@router.get("/criterion")
def criterion_form(visit: Editor, suite_id: str, key: str = "") -> Response:
    with visit.workspace.read() as scope:
        heading = around(scope, suite_id)
    criterion = next((each for each in heading["suite"].scoring_criteria if each.key == key), None)
    if key and criterion is None:
        raise NotFound("The suite no longer has this criterion.")
    values, fields, checks = criterion.to_json() if criterion else {}, fields_of(Criterion), _checks()
    stored = as_typed(fields.values(), values | {"name": values.get("name") or key})
    for name, options in checks.items():
        stored |= as_typed(options, values if name == values.get("check") else {})
    return visit.page(
        "criterion_form.html",
        key=key,
        fields=fields,
        checks=checks,
        stored=stored,
        **heading,
    )


@router.post("/criterion")
def save_criterion(visit: Editor, suite_id: str, key: str = "") -> Response:
    with visit.on_error(lambda: criterion_form(visit, suite_id, key)):
        _replace(visit, suite_id, key, [_typed_criterion(visit, key)])
    return visit.redirect(
        f"/suites/{suite_id}/criteria", "The criterion is saved. Past runs keep their scores."
    )


@router.post("/criterion/delete")
def delete_criterion(visit: Editor, suite_id: str, key: str) -> Response:
    _replace(visit, suite_id, key, [])
    return visit.redirect(f"/suites/{suite_id}/criteria", "The criterion is deleted.")


def _checks() -> dict[str, list[Field]]:
    return {name: list(fields_of(CHECKS[name], f"{name}.").values()) for name in CHECKS.names()}


def _typed_criterion(visit: Visit, key: str) -> Criterion:
    fields, name, check = fields_of(Criterion), visit.typed("name"), visit.typed("check")
    if not name:
        raise BadInput("Give the criterion a name.")
    if not (check or visit.typed("rubric")):
        raise BadInput("Write a rubric for the judge, or choose a check.")
    own = [field for field in fields.values() if field.key != "key"]
    values = read_fields([*own, *_checks().get(check, [])], visit)
    # Runs are compared by key, so renaming a criterion keeps it.
    return checked(Criterion, values | {"key": key or re.sub(r"\W+", "-", name.lower())}, "the criterion")


def _replace(visit: Visit, suite_id: str, key: str, replacement: list[Criterion]) -> None:
    with visit.workspace.write() as scope:
        suite = scope.lock(scope.get(SuiteRow, suite_id))
        criteria = SuiteSettings.model_validate(suite.settings).scoring_criteria
        place = next((index for index, each in enumerate(criteria) if each.key == key), len(criteria))
        criteria[place : place + 1] = replacement
        values = {"scoringCriteria": [each.to_json() for each in criteria]}
        update_suite(scope, suite, checked(SuiteChanges, values, "the suite"), visit.server.deployment)
