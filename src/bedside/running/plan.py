"""The calls that a suite asks for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

from bedside.calling.identities import as_test_patient
from bedside.errors import BadInput, TooLarge
from bedside.record import Record
from bedside.scoring.gate import Minimums
from bedside.scoring.verdict import PASS_MARK
from bedside.suite import Scenario, SuiteSettings

MAX_CALLS = 50_000


def minimums_for(suite: SuiteSettings, score: float = PASS_MARK, pass_rate: float | None = None) -> Minimums:
    """A `pass_rate` takes the place of the suite's own."""
    return Minimums(score, suite.min_pass_rate if pass_rate is None else pass_rate)


@dataclass(frozen=True)
class Selection:
    """What one run asks for in place of its suite's enabled scenarios, or its iterations."""

    scenarios: Collection[str] | None = None
    iterations: int | None = None

    def takes(self, scenario: Scenario) -> bool:
        return scenario.is_enabled and (self.scenarios is None or scenario.name in self.scenarios)


WHOLE_SUITE = Selection()


class Partial(Record):
    """How much of its suite a run took, where that was less than all."""

    scenarios: int
    suite_scenarios: int
    iterations: int
    suite_iterations: int

    @property
    def words(self) -> str:
        shares = {
            "scenarios": (self.scenarios, self.suite_scenarios),
            "iterations": (self.iterations, self.suite_iterations),
        }
        fewer = [f"{taken:,} of {whole:,} {noun}" for noun, (taken, whole) in shares.items() if taken < whole]
        return f"A partial run: {' and '.join(fewer)}."


@dataclass(frozen=True)
class Plan:
    suite: SuiteSettings
    # The enabled ones, with test patients' identities in place.
    scenarios: Sequence[Scenario]
    partial: Partial | None = None

    @classmethod
    def of(
        cls, suite: SuiteSettings, written: Sequence[Scenario], selection: Selection = WHOLE_SUITE
    ) -> Self:
        """A scenario gets the same test patient whatever else is selected."""
        patients = suite.test_patients
        scenarios = [
            as_test_patient(each, patient)
            if patients and (patient := patients[index % len(patients)])
            else each
            for index, each in enumerate(written)
            if selection.takes(each)
        ]
        if not scenarios:
            raise BadInput(f'The suite "{suite.name}" has no enabled scenario. Add or enable one first.')
        iterations = selection.iterations or suite.iterations_per_scenario
        if (total := len(scenarios) * iterations) > MAX_CALLS:
            raise TooLarge(
                f"This run would place {total:,} calls; the limit is {MAX_CALLS:,}. Split the suite."
            )
        share = Partial(
            scenarios=len(scenarios),
            suite_scenarios=sum(each.is_enabled for each in written),
            iterations=iterations,
            suite_iterations=suite.iterations_per_scenario,
        )
        is_whole = share.scenarios == share.suite_scenarios and iterations >= share.suite_iterations
        as_run = suite.model_copy(update={"iterations_per_scenario": iterations})
        return cls(as_run, scenarios, None if is_whole else share)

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
