"""What a run and its results keep, so that later edits change nothing in them."""

from typing import Any, Literal, Self

from pydantic import Field

from bedside.models.chat import Usage
from bedside.models.roles import Models
from bedside.record import Record
from bedside.scoring.judge.question import Briefing
from bedside.suite import Scenario, SuiteSettings


class RunModels(Record):
    tester: str
    judge: str
    judge_is_embedded: bool

    @classmethod
    def of(cls, models: Models) -> Self:
        return cls(
            tester=models.describe("tester"),
            judge=models.describe("judge"),
            judge_is_embedded=models.is_embedded("judge"),
        )


class Heading(Record):
    """The small part of a snapshot, which lists of runs show."""

    agent_id: str
    agent_name: str
    suite_name: str
    models: RunModels
    min_score: float
    # Started on the command line. No worker may take it over.
    is_local: bool


class Snapshot(Record):
    suite: SuiteSettings
    # By id, with test patients' identities already in place.
    scenarios: dict[str, Scenario]
    # Without secrets.
    connection: dict[str, Any]

    def briefing(self, scenario: Scenario) -> Briefing:
        return Briefing(self.suite.agent_policy, scenario.expected_outcome)

    def most_requests(self) -> dict[str, int]:
        """Model requests by role, if every call reaches `maxTurns` and none is retried."""
        suite = self.suite
        rubrics = sum(
            not criterion.check for each in self.scenarios.values() for criterion in suite.criteria_for(each)
        )
        return {
            "tester": len(self.scenarios) * suite.iterations_per_scenario * suite.max_turns,
            "judge": rubrics * suite.iterations_per_scenario,
        }


class Placing(Record):
    """How the tester did on one call."""

    spoiled_attempts: int = 0
    poor_lines: int = 0
    scripted_lines: int = Field(default=0, description="Lines that code worded, because the model could not.")
    noise_applied: bool | None = Field(default=None, description="Null if the suite has no noise.")
    usage: Usage = Field(default_factory=Usage)


class Failure(Record):
    """Why a call has no score. An agent's own failure is scored, so it is not among these."""

    kind: Literal["tester", "judge", "infrastructure"]
    message: str
