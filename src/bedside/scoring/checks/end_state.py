"""`end_state`: how the call left the backend."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, Self

import jmespath
from jmespath.exceptions import JMESPathError
from pydantic import Field, JsonValue, model_validator

from bedside.calling import matching
from bedside.calling.lines.http import JsonPath
from bedside.errors import Unavailable
from bedside.scoring.check import Check, Resources
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript

# Likeness from which a name is taken for another, misspelt: a letter or two in a word.
_ALIKE = 0.82


class EndState(Check):
    is_requirement = True

    path: JsonPath = Field(default="@", description="A JMESPath expression over the backend's state.")
    equals: JsonValue = Field(default=None, description="What must be there.")
    includes: JsonValue = Field(default=None, description="The same, but an object may have more fields.")
    any_order: bool = Field(default=False, description="Lists match in any order.")

    @model_validator(mode="after")
    def _one_expectation(self) -> Self:
        if len(self.model_fields_set & {"equals", "includes"}) != 1:
            raise ValueError("needs either `equals` or `includes`")
        return self

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        if call.backend is None:
            raise Unavailable(
                "The call has no state of the backend's. Give the suite a `backend` with `state` or "
                "`python`, and see that the request works."
            )
        if mistake := next(_mistakes(jmespath.compile(self.path).parsed, call.backend.after), None):
            raise Unavailable(mistake)
        try:
            found = jmespath.search(self.path, call.backend.after)
        except JMESPathError as error:
            raise Unavailable(f"`path` does not fit the backend's state ({type(error).__name__}).") from None
        is_exact = "equals" in self.model_fields_set
        holds, wanted = (matching.equals, self.equals) if is_exact else (matching.includes, self.includes)
        state = f"When the call ended, the backend's {self.path} was {matching.shown(found)}."
        if holds(found, wanted, any_order=self.any_order):
            return Finding("pass", state, (Evidence(absence="any difference from the wanted state"),))
        absence = Evidence(absence=f"a change to the backend that leaves {matching.shown(wanted)}")
        return Finding("fail", f"{state} It should have been {matching.shown(wanted)}.", (absence,))


def _mistakes(path: Any, state: JsonValue) -> Iterator[str]:
    """Slips that JMESPath takes for a field which is not there, so that they would decide the verdict."""
    nodes, keys = list(_nodes(path)), set(_keys(state))
    first = next((each["value"] for each in nodes if each["type"] == "field"), None)
    near = get_close_matches(first or "", state, 1, _ALIKE) if isinstance(state, dict) else []
    if near and first not in keys:
        yield f'`path` names "{first}", which the backend\'s state lacks. Did you mean "{near[0]}"?'
    for sides in (each["children"] for each in nodes if each["type"] == "comparator"):
        if all(side["type"] in ("field", "subexpression") for side in sides):
            name = sides[1].get("value")
            if name and name not in keys:
                yield f"`path` compares with a field named {name}. For the text, write '{name}'."


def _nodes(path: Any) -> Iterator[Any]:
    if isinstance(path, dict):
        yield path
        for child in path["children"]:
            yield from _nodes(child)


def _keys(value: JsonValue) -> Iterator[str]:
    if isinstance(value, dict):
        yield from value
    for each in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _keys(each)
