"""Measuring the judge against reviewers' rulings."""

from collections.abc import Iterator

from sqlalchemy import select

from bedside.scoring.calibration import Calibration, calibrate
from bedside.scoring.review import Ruled, review_of
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.verdict import Verdict
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.workspaces.scope import Scope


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
        # Scoring a run again copies its rulings, and each must count once.
        seen = set()
        ordered = query.order_by(ResultRow.run_id, ResultRow.position)
        for stored, overrulings in scope.session.execute(ordered.execution_options(yield_per=200)):
            card = Scorecard.stored(stored or {})
            rulings = review_of(card, overrulings).by_criterion if overrulings else {}
            for verdict in card.criteria:
                ruling = rulings.get(verdict.criterion_key)
                if ruling is None:
                    yield verdict, None
                elif (made := (ruling.created_at, ruling.criterion_key, ruling.note)) not in seen:
                    seen.add(made)
                    yield verdict, ruling.verdict

    calibration = calibrate(verdicts())
    if not calibration.criteria:
        calibration.notes.append(
            "No verdict has been confirmed or overruled yet. Do that on a result's page, "
            "or give labelled files: bedside calibrate SUITE.yaml CALLS..."
        )
    return calibration
