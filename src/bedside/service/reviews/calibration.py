"""Measuring the judge against reviewers' rulings, or against labelled files."""

from collections.abc import Iterator, Sequence

from sqlalchemy import select

from bedside.models.hub import Progress
from bedside.scoring.calibration import Calibration, calibrate
from bedside.scoring.review import Ruled, review_of
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.scorer import Scorer
from bedside.scoring.verdict import PASS_MARK, Verdict
from bedside.service.reviews.labels import LabelledCall
from bedside.service.runs.existing_calls import score_calls
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.workspaces.scope import Scope
from bedside.suite import SuiteSettings


def calibrate_on_rulings(scope: Scope, run_id: str | None = None) -> Calibration:
    """Over one run, or else over every run that has a ruling."""
    runs = select(ResultRow.run_id).where(
        ResultRow.workspace_id == scope.workspace_id, ResultRow.overrulings.is_not(None)
    )
    if run_id:
        runs = runs.where(ResultRow.run_id == scope.get(RunRow, run_id).id)
    query = select(ResultRow.scorecard, ResultRow.overrulings).where(
        ResultRow.run_id.in_(runs), ResultRow.scorecard.is_not(None)
    )

    def verdicts() -> Iterator[tuple[Verdict, Ruled | None]]:
        ordered = query.order_by(ResultRow.run_id, ResultRow.position)
        for stored, overrulings in scope.session.execute(ordered.execution_options(yield_per=200)):
            card = Scorecard.model_validate(stored)
            rulings = review_of(card, overrulings).by_criterion if overrulings else {}
            for verdict in card.criteria:
                ruling = rulings.get(verdict.criterion_key)
                yield verdict, ruling.verdict if ruling else None

    calibration = calibrate(verdicts())
    if not calibration.criteria:
        calibration.notes.append(
            "No verdict has been confirmed or overruled yet. Do that on a result's page, "
            "or give labelled files: bedside calibrate SUITE.yaml CALLS..."
        )
    return calibration


async def calibrate_on_calls(
    calls: Sequence[LabelledCall],
    suite: SuiteSettings,
    scorer: Scorer,
    concurrency: int | None,
    progress: Progress,
) -> Calibration:
    """Scores the calls on the criteria that have labels. Nothing is stored."""
    labelled = {key for call in calls for key in call.labels}
    criteria = [each for each in suite.scoring_criteria if each.key in labelled]
    suite = suite.model_copy(update={"scoring_criteria": criteria})
    transcripts = [call.transcript for call in calls]
    scored = await score_calls(transcripts, suite, scorer, PASS_MARK, concurrency, progress)
    return calibrate(
        (verdict, call.labels.get(verdict.criterion_key))
        for call, result in zip(calls, scored.results, strict=True)
        for verdict in result.criteria
    )
