"""Measuring verdicts against labelled calls."""

from collections.abc import Sequence

from bedside.running.concurrency import work_through
from bedside.running.engine import Engine
from bedside.running.labels import LabelledCall
from bedside.scoring.calibration import Calibration, calibrate
from bedside.suite import SuiteSettings


async def calibrate_on_calls(
    engine: Engine, calls: Sequence[LabelledCall], suite: SuiteSettings, concurrency: int | None
) -> Calibration:
    """Scores the calls on the criteria that have labels. Nothing is stored."""
    labelled = {key for call in calls for key in call.labels}
    criteria = [each for each in suite.scoring_criteria if each.key in labelled]
    suite = suite.model_copy(update={"scoring_criteria": criteria})
    with engine.progress("Calls scored") as show:
        cards = await work_through(
            calls, lambda it: engine.score(suite, None, it.transcript), concurrency, show
        )
    calibration = calibrate(
        (verdict, call.labels.get(verdict.criterion_key))
        for call, card in zip(calls, cards, strict=True)
        for verdict in card.criteria
    )
    if not engine.models.has_judge and any(each.question_for_judge for each in criteria):
        calibration.notes.append("No rubric was read. Name a judge in BEDSIDE_JUDGE_MODEL_URL.")
    return calibration
