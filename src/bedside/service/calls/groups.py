"""Grouping a criterion's failures by what was said in them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from pydantic import Field
from sqlalchemy import ColumnElement, select

from bedside.errors import Unavailable
from bedside.production.analysis.intents import Meaning, load_intents
from bedside.record import Record
from bedside.scoring.review import review_of
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.verdict import Evidence, Verdict
from bedside.service.calls.tables import CallContentRow, CallRow, FailureRow
from bedside.service.calls.verdicts import VECTOR_TYPE, WHOLE_CALL
from bedside.service.workspaces.scope import Scope
from bedside.settings import Settings

# Of each criterion, the latest failures that are grouped, and the groups that are shown.
MAX_GROUPED, MAX_GROUPS = 200, 10
# Cosines from which two failures are of one kind. Two denied claims may share hardly a word.
ALIKE, ALIKE_WITH_THE_SAME_INTENT = 0.6, 0.25
_CHARACTERS_EMBEDDED = 600


class Group(Record):
    call_ids: list[str] = Field(description="The most typical call, and then the others, newest first.")
    latest_at: datetime
    reason: str = Field(description="Of the first call, like `evidence`.")
    evidence: list[Evidence]


def meanings_of(settings: Settings, card: Scorecard) -> dict[str, Meaning]:
    """Of each failure, by its key. Without the model, failures are kept all the same, in one group."""
    texts = {each.criterion_key: _gist(each) for each in card.criteria if each.verdict == "fail"}
    if card.is_dead:
        texts[WHOLE_CALL] = card.overriding_failures[0]
    try:
        meanings = load_intents(settings).meanings(list(texts.values())) if texts else []
    except Unavailable:
        return {}
    return dict(zip(texts, meanings, strict=True))


def _gist(verdict: Verdict) -> str:
    """A judge's reason says what went wrong. A check's hardly varies, so its quotes stand in."""
    quotes = " ".join(each.quote for each in verdict.evidence if each.quote)
    return (verdict.reason if verdict.prompt_hash or not quotes else quotes)[:_CHARACTERS_EMBEDDED]


def groups_of(scope: Scope, source_id: str, key: str, *conditions: ColumnElement[bool]) -> list[Group]:
    """The largest first."""
    failures = select(FailureRow.__table__, CallRow.id).join(CallRow)
    of_key = failures.where(FailureRow.source_id == source_id, FailureRow.criterion_key == key, *conditions)
    rows = scope.session.execute(of_key.order_by(FailureRow.started_at.desc()).limit(MAX_GROUPED)).all()
    embedded = [row for row in rows if row.vector]
    found = [[embedded[index] for index in each] for each in _alike(embedded)]
    if others := [row for row in rows if not row.vector]:
        found.append(others)
    groups = []
    for members in sorted(found, key=len, reverse=True)[:MAX_GROUPS]:
        reason, evidence = _fault(scope.session.get_one(CallContentRow, members[0].number), key)
        ids, latest = [row.id for row in members], max(row.started_at for row in members)
        groups.append(Group(call_ids=ids, latest_at=latest, reason=reason, evidence=evidence))
    return groups


def _alike(failures: Sequence[Any]) -> list[list[int]]:
    """Again and again, the failure that is like the most others takes them for its group, and leads it."""
    import numpy as np

    if not failures:
        return []
    matrix = np.stack([np.frombuffer(each.vector, VECTOR_TYPE) for each in failures]).astype("float32")
    cosines = matrix @ matrix.T
    intents = np.array([each.intent for each in failures])
    share_intent = (intents[:, None] == intents) & (intents != "other")
    likeness = np.where(cosines >= np.where(share_intent, ALIKE_WITH_THE_SAME_INTENT, ALIKE), cosines, 0)
    is_left = np.ones(len(failures), bool)
    groups: list[list[int]] = []
    while is_left.any() and len(groups) < MAX_GROUPS:
        leader = int(np.where(is_left, likeness @ is_left, -1).argmax())
        members = np.flatnonzero(is_left & (likeness[leader] > 0))
        groups.append([leader, *(int(index) for index in members if index != leader)])
        is_left[groups[-1]] = False
    return groups


def _fault(content: CallContentRow, key: str) -> tuple[str, list[Evidence]]:
    card = Scorecard.stored(content.scorecard or {})
    if key == WHOLE_CALL:
        dead = card.breakdown
        quoted = [Evidence(turn=dead.turn, quote=dead.quote)] if dead and dead.quote else []
        return dead.reason if dead else f"{card.overriding_failures[0].capitalize()}.", quoted
    verdict = next(each for each in card.criteria if each.criterion_key == key)
    if verdict.verdict == "fail":
        return verdict.reason, verdict.evidence
    return f"A reviewer failed it: {review_of(card, content.overrulings or []).by_criterion[key].note}", []
