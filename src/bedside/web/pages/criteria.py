"""A suite's criteria. Each is addressed by its key, in the query, since a key may be any text."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from fastapi import APIRouter, Response
from pydantic.alias_generators import to_camel

from bedside.errors import Conflict, NotFound
from bedside.running.mistakes import Mistake
from bedside.scoring.checks import CHECKS
from bedside.service.agents.tables import AgentRow
from bedside.service.suites.defaults import is_called_by_voice
from bedside.service.suites.operations import SuiteChanges, scenarios_of, update_suite
from bedside.service.suites.tables import SuiteRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import Criterion, Scenario, SuiteSettings
from bedside.web.complaints import Remark
from bedside.web.forms import (
    Field,
    as_typed,
    checked,
    fields_of,
    mistakes_in,
    read_fields,
    refuse_if_overtaken,
)
from bedside.web.pages.suites import around
from bedside.web.visit import Editor, Reader, Visit

router = APIRouter(prefix="/suites/{suite_id}")


@router.get("/criteria")
def criteria_of_suite(visit: Reader, suite_id: str) -> Response:
    with visit.workspace.read() as scope:
        replaced = _keys_in_scenarios(scope, suite_id)
        heading = around(scope, suite_id)
        by_voice = is_called_by_voice(scope.get(AgentRow, heading["agent"].id))
        return visit.page("suite_criteria.html", replaced=replaced, by_voice=by_voice, **heading)


@router.get("/criterion")
def criterion_form(visit: Reader, suite_id: str, key: str = "") -> Response:
    if not key:
        visit.caller.require("evals")
    with visit.workspace.read() as scope:
        heading = around(scope, suite_id)
    criterion = _with_key(heading["suite"].scoring_criteria, key)
    if key and criterion is None and not visit.error:
        raise NotFound("The suite no longer has this criterion.")
    return visit.page(
        "criterion_form.html",
        key=key if criterion else "",
        fields=fields_of(Criterion),
        checks=_checks(),
        stored=_shown(criterion),
        read_only=not visit.may("evals"),
        **heading,
    )


@router.post("/criterion")
def save_criterion(visit: Editor, suite_id: str, key: str = "") -> Response:
    with (
        visit.on_error(lambda: criterion_form(visit, suite_id, key)),
        _editing(visit, suite_id) as (scope, criteria),
    ):
        if before := _with_key(criteria, key):
            refuse_if_overtaken(visit, _shown(before))
            # Runs are compared by key, so renaming a criterion keeps it.
            criteria[criteria.index(before)] = _typed_criterion(visit, key, criteria)
        elif key:
            raise Conflict("Someone else has deleted this criterion. You can add it again as you typed it.")
        else:
            taken = {*(each.key for each in criteria), *_keys_in_scenarios(scope, suite_id)}
            criteria.append(_typed_criterion(visit, _new_key(visit.typed("name"), taken), criteria))
    return visit.redirect(
        f"/suites/{suite_id}/criteria", "The criterion is saved. Past runs keep their scores."
    )


@router.post("/criterion/delete")
def delete_criterion(visit: Editor, suite_id: str, key: str) -> Response:
    with _editing(visit, suite_id) as (_, criteria):
        criteria[:] = [each for each in criteria if each.key != key]
    return visit.redirect(f"/suites/{suite_id}/criteria", "The criterion is deleted.")


def _checks() -> dict[str, list[Field]]:
    return {name: list(fields_of(CHECKS[name], f"{name}.").values()) for name in CHECKS.names()}


def _own_fields() -> list[Field]:
    return [each for each in fields_of(Criterion).values() if each.key != "key"]


def _with_key(criteria: list[Criterion], key: str) -> Criterion | None:
    return next((each for each in criteria if each.key == key), None)


def _values(criterion: Criterion | None) -> dict[str, Any]:
    """A check's options are stored as they were spelt, which may be `max_ms` for `maxMs`."""
    if criterion is None:
        return {}
    values = criterion.to_json() | {"name": criterion.name or criterion.key}
    return {to_camel(name): value for name, value in values.items()}


def _shown(criterion: Criterion | None) -> dict[str, str]:
    values = _values(criterion)
    shown = as_typed(_own_fields(), values)
    for name, options in _checks().items():
        shown |= as_typed(options, values if name == values.get("check") else {})
    return shown


def _typed_criterion(visit: Visit, key: str, criteria: list[Criterion]) -> Criterion:
    name, check, before = visit.typed("name"), visit.typed("check"), _values(_with_key(criteria, key))
    options = read_fields(_checks().get(check, []), visit, before)
    found: list[Mistake] = mistakes_in(CHECKS[check], options, (check,)) if check in CHECKS.names() else []
    others = {(each.name or each.key).casefold() for each in criteria if each.key != key}
    if not name:
        found.append(Remark(("name",), "Give the criterion a name."))
    elif name != before.get("name") and name.casefold() in others:
        found.append(Remark(("name",), f'The suite already has a criterion named "{name}". Pick another.'))
    if not (check or visit.typed("rubric")):
        found.append(Remark(("rubric",), "Write a rubric for the judge, or choose a check."))
    own = read_fields(_own_fields(), visit, before) | {"key": key}
    return checked(Criterion, own, "the criterion", found).model_copy(update=options)


def _keys_in_scenarios(scope: Scope, suite_id: str) -> Counter[str]:
    """In a scenario that has one of these, the suite's criterion of that key is not applied."""
    rows = scenarios_of(scope, scope.get(SuiteRow, suite_id))
    return Counter(
        each.key for row in rows for each in Scenario.model_validate(row.definition).scoring_criteria
    )


def _new_key(name: str, taken: set[str]) -> str:
    word = re.sub(r"\W+", "-", name.lower())[:190].strip("-") or "criterion"
    numbered = (f"{word}-{number}" for number in count(2))
    return next(each for each in numbered if each not in taken) if word in taken else word


@contextmanager
def _editing(visit: Visit, suite_id: str) -> Iterator[tuple[Scope, list[Criterion]]]:
    """The suite's criteria, which are saved as the block leaves them."""
    with visit.workspace.write() as scope:
        suite = scope.lock(scope.get(SuiteRow, suite_id))
        criteria = SuiteSettings.model_validate(suite.settings).scoring_criteria
        yield scope, criteria
        values = {"scoringCriteria": [each.to_json() for each in criteria]}
        update_suite(scope, suite, checked(SuiteChanges, values, "the suite"), visit.server.deployment)
