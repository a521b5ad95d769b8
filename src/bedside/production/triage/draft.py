from typing import Literal

from pydantic import Field

from bedside.errors import Unavailable
from bedside.record import Record
from bedside.suite import Prose, Scenario

Category = Literal["happy_path", "edge_case", "adversarial", "safety"]


class Triage(Record):
    summary: Prose
    category: Category
    suggested_scenario: Scenario
    model: str = Field(description="The model that read the call.")


class UnusableDraft(Unavailable):
    """The model answered, but not with a draft."""
