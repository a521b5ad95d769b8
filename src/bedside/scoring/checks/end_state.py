"""`end_state`: how the call left the backend."""

from typing import Self

import jmespath
from jmespath.exceptions import JMESPathError
from pydantic import Field, JsonValue, model_validator

from bedside.calling import matching
from bedside.calling.lines.http import JsonPath
from bedside.errors import Unavailable
from bedside.scoring.check import Check, Resources
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import Transcript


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
