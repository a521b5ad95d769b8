"""Keeping a call's verdicts and rulings, and the failures and tallies that follow from them.

Each function needs `mark_changed` first, in the same transaction, so that a source has one writer.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, select

from bedside.production.analysis.intents import Meaning
from bedside.scoring.review import Overruling, Ruling, review_of
from bedside.scoring.scorecard import Scorecard
from bedside.service.calls.sources import mark_changed
from bedside.service.calls.tables import CallContentRow, CallRow, FailureRow, TallyRow
from bedside.service.reviews.overruling import with_ruling
from bedside.service.workspaces.scope import Scope

# In place of a criterion's key, which is never empty: the call as a whole. It is a failure's key only where
# the agent was dead.
WHOLE_CALL = ""
VECTOR_TYPE = "<f2"

_OUTCOMES = {True: "pass", False: "fail", None: "unscored"}

# A day, an agent's version, a criterion's key and an outcome.
_Cell = tuple[str, str, str, str]


def keep_scorecard(
    scope: Scope, call: CallRow, card: Scorecard | None, meanings: Mapping[str, Meaning]
) -> None:
    """It replaces any earlier one. `meanings` are those of its failures, by key."""
    content = scope.session.get_one(CallContentRow, call.number)
    content.overrulings = _still_standing(content, card) if card else None
    content.scorecard = card.to_json() if card else None
    _follow(scope, call, content, meanings)


def overrule_call(scope: Scope, call: CallRow, ruling: Ruling) -> None:
    """The verdicts stay as they were. It marks the source as changed itself."""
    mark_changed(scope, call.source_id, only_analysis=True)
    content = scope.session.get_one(CallContentRow, scope.lock(call).number, populate_existing=True)
    content.overrulings = with_ruling(content.scorecard, content.overrulings, ruling)
    _follow(scope, call, content, {})


def take_out_of_tallies(scope: Scope, source_id: str, condition: ColumnElement[bool]) -> None:
    """For calls that are about to be deleted."""
    counted = select(CallRow.started_at, CallRow.agent_version, CallContentRow.outcomes).join(CallContentRow)
    rows = scope.session.execute(
        counted.where(CallRow.source_id == source_id, condition).execution_options(yield_per=1_000)
    )
    changes: Counter[_Cell] = Counter()
    for started_at, version, outcomes in rows:
        changes.subtract(_cells(started_at, version, outcomes))
    _change_tallies(scope, source_id, changes)


def _still_standing(content: CallContentRow, card: Scorecard) -> list[Any] | None:
    """A ruling outlives a new scoring, unless both its criterion and its verdict have changed."""
    if not (content.scorecard and content.overrulings):
        return None
    before = {each.criterion_key: each for each in Scorecard.stored(content.scorecard).criteria}
    standing = {
        new.criterion_key
        for new in card.criteria
        if (old := before.get(new.criterion_key))
        and (old.criterion_hash == new.criterion_hash or old.verdict == new.verdict)
    }
    return [each for each in content.overrulings if Overruling.model_validate(each).criterion_key in standing]


def _follow(scope: Scope, call: CallRow, content: CallContentRow, meanings: Mapping[str, Meaning]) -> None:
    outcomes: dict[str, str] = {}
    call.passed, failed = None, set()
    if content.scorecard:
        card = Scorecard.stored(content.scorecard)
        review = review_of(card, content.overrulings or [])
        outcomes = {each.criterion_key: each.verdict for each in card.criteria}
        outcomes |= {key: ruling.verdict for key, ruling in review.by_criterion.items()}
        failed = {key for key, outcome in outcomes.items() if outcome == "fail"}
        if card.is_dead:
            failed.add(WHOLE_CALL)
        nothing_applied = not card.doubt and set(outcomes.values()) == {"not_applicable"}
        is_undecided = review.passed is None
        whole = "not_applicable" if is_undecided and nothing_applied else _OUTCOMES[review.passed]
        call.passed, outcomes[WHOLE_CALL] = review.passed, whole
    changes = Counter(_cells(call.started_at, call.agent_version, outcomes))
    changes.subtract(_cells(call.started_at, call.agent_version, content.outcomes))
    content.outcomes = outcomes or None
    _change_tallies(scope, call.source_id, changes)
    _keep_failures(scope, call, failed, meanings)


def _keep_failures(scope: Scope, call: CallRow, failed: set[str], meanings: Mapping[str, Meaning]) -> None:
    session = scope.session
    rows = session.scalars(select(FailureRow).where(FailureRow.number == call.number))
    kept = {row.criterion_key: row for row in rows}
    for key in kept.keys() - failed:
        session.delete(kept[key])
    for key in failed:
        row = kept.get(key) or FailureRow(number=call.number, criterion_key=key, source_id=call.source_id)
        row.started_at = call.started_at
        if meaning := meanings.get(key):
            row.vector, row.intent = meaning.vector.astype(VECTOR_TYPE).tobytes(), meaning.intent
        session.add(row)


def _cells(started_at: datetime, version: str | None, outcomes: Mapping[str, str] | None) -> Iterable[_Cell]:
    day = started_at.date().isoformat()
    return [(day, version or "", key, outcome) for key, outcome in (outcomes or {}).items()]


def _change_tallies(scope: Scope, source_id: str, changes: Counter[_Cell]) -> None:
    session = scope.session
    of_days = select(TallyRow).where(
        TallyRow.source_id == source_id, TallyRow.day.in_({day for day, *_ in changes})
    )
    rows = {(it.day, it.agent_version, it.criterion_key, it.outcome): it for it in session.scalars(of_days)}
    for cell, change in changes.items():
        if row := rows.get(cell):
            row.calls += change
            if not row.calls:
                session.delete(row)
        elif change:
            named = dict(zip(("day", "agent_version", "criterion_key", "outcome"), cell, strict=True))
            session.add(TallyRow(source_id=source_id, calls=change, **named))
