"""Giving a scenario the identity of a record that exists in the user's staging system."""

import re
from collections.abc import Mapping
from typing import Any

from bedside.patient import IDENTIFIERS, fact_kind
from bedside.suite import Scenario

_REWRITTEN = ("persona", "goal", "script", "facts", "variables", "tool_results", "state", "expected_outcome")


def as_test_patient(scenario: Scenario, patient: Mapping[str, str]) -> Scenario:
    """The old name, birth date and id are replaced wherever the scenario mentions them."""
    given = {fact_kind(key): value for key, value in patient.items()}
    swaps = {
        old: given[fact_kind(key)] for key, old in scenario.facts.items() if old and fact_kind(key) in given
    }
    old_name = next((value for key, value in scenario.facts.items() if fact_kind(key) == "name"), "").split()
    new_name = given.get("name", "").split()
    if len(old_name) > 1 and len(new_name) > 1:
        swaps = {old_name[0]: new_name[0], old_name[-1]: new_name[-1]} | swaps
    longest_first = sorted(swaps, key=len, reverse=True)
    mention = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first)) or '(?!)'})(?!\w)")

    def rewritten(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: rewritten(item) for key, item in value.items()}
        if isinstance(value, list):
            return [rewritten(item) for item in value]
        return mention.sub(lambda found: swaps[found[0]], value) if isinstance(value, str) else value

    changes = {name: rewritten(getattr(scenario, name)) for name in _REWRITTEN}
    # An identifier that the record lacks would not match it, so it is dropped rather than kept.
    others = {
        key: value for key, value in changes["facts"].items() if fact_kind(key) not in {*given, *IDENTIFIERS}
    }
    return scenario.model_copy(update=changes | {"facts": dict(patient) | others})
