"""Keeping reviewers' rulings when a run is scored again."""

from bedside.scoring.review import Overruling
from bedside.scoring.scorecard import Scorecard
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.workspaces.scope import Scope


def carry_rulings(scope: Scope, rescored: RunRow) -> None:
    """A ruling stays where the criterion and its verdict are the ones that the reviewer saw."""
    ruled = scope.select(
        ResultRow, ResultRow.run_id == rescored.rescored_from, ResultRow.overrulings.is_not(None)
    )
    for original in scope.session.scalars(ruled).all():
        copy = scope.find(ResultRow, ResultRow.run_id == rescored.id, ResultRow.position == original.position)
        if copy is None:
            continue
        unchanged = {key for key, _, _ in _verdicts(original) & _verdicts(scope.lock(copy))}
        kept = [
            it
            for it in original.overrulings or []
            if Overruling.model_validate(it).criterion_key in unchanged
        ]
        if kept:
            copy.overrulings = [*kept, *(copy.overrulings or [])]


def _verdicts(result: ResultRow) -> set[tuple[str, str | None, str]]:
    criteria = Scorecard.stored(result.scorecard).criteria if result.scorecard else []
    return {(each.criterion_key, each.criterion_hash, each.verdict) for each in criteria}
