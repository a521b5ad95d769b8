"""Overruling a verdict."""

from typing import Any

from bedside.errors import BadInput, Conflict, TooLarge, suggest
from bedside.scoring.review import Overruling, Ruling
from bedside.scoring.scorecard import Scorecard
from bedside.service.runs.tables import ResultRow
from bedside.service.runs.views import ResultView, result_view
from bedside.service.workspaces.scope import Scope
from bedside.store.table import now

MAX_OVERRULINGS = 500


def overrule(scope: Scope, run_id: str, result_id: str, ruling: Ruling) -> ResultView:
    """Adds to the result's review. Its verdicts, and the run's score and gate, stay as they were."""
    result = scope.get(ResultRow, result_id, ResultRow.run_id == run_id)
    scope.session.refresh(result, with_for_update=True)
    result.overrulings = with_ruling(result.scorecard, result.overrulings, ruling)
    return result_view(result)


def with_ruling(scorecard: dict[str, Any] | None, earlier: list[Any] | None, ruling: Ruling) -> list[Any]:
    """The stored rulings of a call, placed or from production, with one more."""
    if scorecard is None:
        raise Conflict("This call has not been scored, so it has no verdict to overrule.")
    key = ruling.criterion_key
    originals = {each.criterion_key: each for each in Scorecard.stored(scorecard).criteria}
    if key not in originals:
        raise BadInput(f'This call has no criterion "{key}". {suggest(key, originals)}')
    if ruling.verdict != originals[key].verdict and not ruling.note:
        raise BadInput("Add a note that says why the verdict is wrong.")
    earlier = earlier or []
    if len(earlier) >= MAX_OVERRULINGS:
        raise TooLarge(f"This call has reached the limit of {MAX_OVERRULINGS} rulings.")
    overruling = Overruling(**dict(ruling), original_verdict=originals[key].verdict, created_at=now())
    return [*earlier, overruling.to_json()]
