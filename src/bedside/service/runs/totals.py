"""A run's figures, added up from its results."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import select

from bedside.models.chat import Usage
from bedside.record import Record
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.summary import PlannedCall, Summary, summarise
from bedside.service.runs.snapshot import Heading, Placing
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.workspaces.scope import Scope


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


def totals_of(scope: Scope, run: RunRow) -> Totals:
    """An ended run has them stored. Otherwise its results are streamed, without their transcripts."""
    if run.summary is not None:
        return Totals.model_validate(run.summary)
    statuses: Counter[str] = Counter()
    failures: dict[str, None] = {}
    usage, tester = Usage(), TesterTotals()
    columns = (ResultRow.scenario_name, ResultRow.status, ResultRow.scorecard, ResultRow.placing)
    query = select(*columns, ResultRow.failure).where(ResultRow.run_id == run.id).order_by(ResultRow.position)

    def calls() -> Iterator[PlannedCall]:
        nonlocal usage
        for row in scope.session.execute(query.execution_options(yield_per=200)):
            statuses[row.status] += 1
            card = Scorecard.model_validate(row.scorecard) if row.scorecard else None
            usage += card.usage if card else Usage()
            if row.failure:
                failures[row.failure["message"]] = None
            if row.placing:
                placing = Placing.model_validate(row.placing)
                usage += placing.usage
                never_mended = bool(row.failure) and row.failure["kind"] == "tester"
                tester.attempts += placing.spoiled_attempts + (not never_mended)
                tester.spoiled_attempts += placing.spoiled_attempts
                tester.poor_lines += placing.poor_lines
                tester.scripted_lines += placing.scripted_lines
            yield PlannedCall(row.scenario_name, card, errored=row.status == "failed")

    summary = summarise(calls(), Heading.model_validate(run.heading).min_score)
    return Totals(
        summary=summary,
        completed=statuses["completed"],
        failed=statuses["failed"],
        first_failure=next(iter(failures), None),
        usage=usage,
        tester=tester,
    )
