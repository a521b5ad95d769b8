"""The calls that a suite asks for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from bedside.calling.identities import as_test_patient
from bedside.errors import BadInput, TooLarge
from bedside.scoring.gate import Minimums
from bedside.scoring.verdict import PASS_MARK
from bedside.suite import Scenario, SuiteSettings

MAX_CALLS = 50_000


def minimums_for(suite: SuiteSettings, score: float = PASS_MARK, pass_rate: float | None = None) -> Minimums:
    """A `pass_rate` takes the place of the suite's own."""
    return Minimums(score, suite.min_pass_rate if pass_rate is None else pass_rate)


@dataclass(frozen=True)
class Plan:
    suite: SuiteSettings
    # The enabled ones, with test patients' identities in place.
    scenarios: Sequence[Scenario]

    @classmethod
    def of(cls, suite: SuiteSettings, written: Sequence[Scenario]) -> Self:
        patients = suite.test_patients
        scenarios = [
            as_test_patient(each, patient)
            if patients and (patient := patients[index % len(patients)])
            else each
            for index, each in enumerate(written)
            if each.is_enabled
        ]
        if not scenarios:
            raise BadInput(f'The suite "{suite.name}" has no enabled scenario. Add or enable one first.')
        if (total := len(scenarios) * suite.iterations_per_scenario) > MAX_CALLS:
            raise TooLarge(
                f"This run would place {total:,} calls; the limit is {MAX_CALLS:,}. Split the suite."
            )
        return cls(suite, scenarios)

    @property
    def calls(self) -> list[tuple[Scenario, int]]:
        """Each with its iteration, counted from 1. A call's position in this list identifies it."""
        iterations = range(1, self.suite.iterations_per_scenario + 1)
        return [(scenario, iteration) for scenario in self.scenarios for iteration in iterations]

    def most_requests(self) -> dict[str, int]:
        """Model requests by role, if every call reaches `maxTurns` and none is retried."""
        suite = self.suite
        rubrics = sum(
            bool(criterion.question_for_judge)
            for each in self.scenarios
            for criterion in suite.criteria_for(each)
        )
        return {
            "tester": len(self.scenarios) * suite.iterations_per_scenario * suite.max_turns,
            "judge": rubrics * suite.iterations_per_scenario,
        }
