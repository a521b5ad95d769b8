"""What a run keeps, so that later edits change nothing in it."""

from typing import Any

from bedside.record import Record
from bedside.running.plan import Partial
from bedside.running.report import RunModels
from bedside.scoring.gate import Minimums
from bedside.suite import Scenario, SuiteSettings


class Heading(Record):
    """The small part of a snapshot, which lists of runs show."""

    agent_id: str
    agent_name: str
    suite_name: str
    models: RunModels
    min_score: float
    min_pass_rate: float | None = None
    partial: Partial | None = None
    # Started on the command line. No worker may take it over.
    is_local: bool
    # False in a local run of the first release, which does not say whether it is alive.
    shows_life: bool = False

    @property
    def minimums(self) -> Minimums:
        return Minimums(self.min_score, self.min_pass_rate)


class Snapshot(Record):
    suite: SuiteSettings
    # By id, with test patients' identities already in place.
    scenarios: dict[str, Scenario]
    # Without secrets.
    connection: dict[str, Any]
    # As the suite stores it, with its secrets sealed. In `suite` they are hidden.
    backend: dict[str, Any] | None = None
