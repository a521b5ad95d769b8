"""A run's figures, added up from its calls."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bedside.models.chat import Usage
from bedside.record import Record
from bedside.running.outcome import CallOutcome
from bedside.scoring.doubts import PlannedCall
from bedside.scoring.gate import Minimums
from bedside.scoring.summary import Summary, summarise


class TesterTotals(Record):
    """`attempts` counts reruns of spoiled calls too."""

    attempts: int = 0
    spoiled_attempts: int = 0
    poor_lines: int = 0
    scripted_lines: int = 0


class Totals(Record):
    summary: Summary
    completed: int
    failed: int
    first_failure: str | None
    usage: Usage
    tester: TesterTotals

    def error(self, stopped_by: str | None) -> str | None:
        """Why the run as a whole failed: something stopped it, or no call could be scored."""
        return stopped_by or (None if self.completed else self.first_failure)


def add_up(
    calls: Iterable[tuple[str, CallOutcome]],
    minimums: Minimums,
    *,
    pooled: bool = False,
    was_stopped: bool = False,
) -> Totals:
    """Takes each call with its scenario's name. It reads them once, and needs no transcript."""
    statuses: Counter[str] = Counter()
    first_failure, usage, tester = None, Usage(), TesterTotals()

    def planned() -> Iterator[PlannedCall]:
        nonlocal first_failure, usage
        for scenario, call in calls:
            statuses[call.status] += 1
            failure = call.failure.message if call.failure else None
            first_failure = first_failure or failure
            usage += call.scorecard.usage if call.scorecard else Usage()
            if placing := call.placing:
                usage += placing.usage
                never_mended = call.failure is not None and call.failure.kind == "tester"
                tester.attempts += placing.spoiled_attempts + (not never_mended)
                tester.spoiled_attempts += placing.spoiled_attempts
                tester.poor_lines += placing.poor_lines
                tester.scripted_lines += placing.scripted_lines
            yield PlannedCall(scenario, call.scorecard, failure)

    summary = summarise(planned(), minimums, pooled=pooled, was_stopped=was_stopped)
    return Totals(
        summary=summary,
        completed=statuses["completed"],
        failed=statuses["failed"],
        first_failure=first_failure,
        usage=usage,
        tester=tester,
    )
