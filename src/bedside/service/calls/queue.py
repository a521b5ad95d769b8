"""The calls that wait to be scored. A claim lasts only while its holder renews it, and only its holder can
store a result, so a call is scored once although workers die or overlap.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime, timedelta

from pydantic import Field
from sqlalchemy import ColumnElement, delete, exists, false, insert, literal, select, update

from bedside.errors import Conflict
from bedside.production.analysis.intents import Meaning
from bedside.record import Record
from bedside.scoring.scorecard import Scorecard
from bedside.service.calls.listing import Period
from bedside.service.calls.sources import mark_changed
from bedside.service.calls.tables import CallContentRow, CallRow, ScoringRow, SourceRow
from bedside.service.calls.verdicts import keep_scorecard
from bedside.service.webhooks.events import announce
from bedside.service.workspaces.scope import Scope, Workspace
from bedside.store.database import Database
from bedside.store.table import new_id, now

CLAIM_SECONDS = 20.0


class CallFailed(Record):
    """The data of `call.failed`. It holds no word of the call, nor a reason, which may repeat one."""

    call_id: str
    external_id: str | None
    source_id: str
    agent_id: str
    agent_version: str | None
    started_at: datetime
    failed_criteria: list[str] = Field(description="The keys of the critical criteria that it failed.")
    agent_was_dead: bool


@dataclass(frozen=True)
class Claim:
    token: str
    attempts: int
    source: SourceRow
    call: CallRow
    content: CallContentRow


def enqueue(scope: Scope, call: CallRow, *, alerts: bool, after: timedelta) -> None:
    """Any claim on the call is void, since it has changed."""
    row = scope.session.get(ScoringRow, call.number)
    row = row or ScoringRow(number=call.number, source_id=call.source_id, alerts=alerts)
    row.due_at, row.claim, row.attempts = now() + after, None, 0
    scope.session.add(row)


def enqueue_past(scope: Scope, source: SourceRow, period: Period) -> None:
    """For scoring on the source's present criteria. Each keeps its verdicts until it has new ones."""
    mark_changed(scope, source.id, only_analysis=True)
    if not scope.lock(source).scoring_criteria:
        raise Conflict(f'"{source.name}" has no criteria to apply. Give it `scoringCriteria` first.')
    claimed = update(ScoringRow).where(ScoringRow.source_id == source.id, ScoringRow.claim.is_not(None))
    scope.session.execute(claimed.values(claim=None, due_at=now(), attempts=0))
    # Due since they were stored, which puts them behind the calls that arrive meanwhile.
    past = select(CallRow.number, CallRow.source_id, CallRow.created_at, literal(0), false()).where(
        CallRow.source_id == source.id,
        CallRow.completed,
        ~exists().where(ScoringRow.number == CallRow.number),
        *period.conditions(CallRow.started_at),
    )
    columns = ["number", "source_id", "due_at", "attempts", "alerts"]
    scope.session.execute(insert(ScoringRow).from_select(columns, past))


def is_any_due(database: Database, source_id: str | None) -> bool:
    with database.read() as session:
        return session.scalar(select(ScoringRow.number).where(*_due(source_id)).limit(1)) is not None


def take(database: Database, source_id: str | None, count: int) -> list[Claim]:
    """The latest first, so that a backlog delays no alert."""
    if not (count and is_any_due(database, source_id)):
        return []
    due = select(ScoringRow).where(*_due(source_id)).order_by(ScoringRow.due_at.desc()).limit(count)
    claims = []
    with database.write() as session:
        for row in session.scalars(due.with_for_update(skip_locked=True)).all():
            row.claim, row.due_at, row.attempts = new_id(), _expiry(), row.attempts + 1
            parts = select(SourceRow, CallRow, CallContentRow).select_from(CallRow).join(SourceRow)
            found = session.execute(parts.join(CallContentRow).where(CallRow.number == row.number)).one()
            claims.append(Claim(row.claim, row.attempts, *found))
    return claims


def renew(database: Database, claims: Collection[Claim]) -> None:
    with database.write() as session:
        session.execute(update(ScoringRow).where(*_held(claims)).values(due_at=_expiry()))


def give_back(database: Database, claims: Collection[Claim]) -> None:
    """It was not the calls' fault."""
    with database.write() as session:
        held = update(ScoringRow).where(*_held(claims))
        session.execute(held.values(claim=None, due_at=now(), attempts=ScoringRow.attempts - 1))


def finish(database: Database, claim: Claim, card: Scorecard | None, meanings: Mapping[str, Meaning]) -> None:
    """Stores the verdicts and announces a critical failure, unless the claim was lost."""
    with Workspace(database, claim.source.workspace_id).write() as scope:
        mark_changed(scope, claim.source.id, only_analysis=True)
        alerts = scope.session.scalar(delete(ScoringRow).where(*_held([claim])).returning(ScoringRow.alerts))
        if alerts is None or card is None:
            return
        call = scope.session.get_one(CallRow, claim.call.number)
        keep_scorecard(scope, call, card, meanings)
        if alerts and card.overriding_failures:
            announce(scope, "call.failed", _failure(claim.source, call, card))


def _failure(source: SourceRow, call: CallRow, card: Scorecard) -> CallFailed:
    return CallFailed(
        call_id=call.id,
        external_id=call.external_id,
        source_id=source.id,
        agent_id=source.agent_id,
        agent_version=call.agent_version,
        started_at=call.started_at,
        failed_criteria=[it.criterion_key for it in card.counted if it.critical and it.verdict == "fail"],
        agent_was_dead=card.is_dead,
    )


def _due(source_id: str | None) -> list[ColumnElement[bool]]:
    # Named in a way that cannot use its index, or each claim would sort the source's whole backlog.
    return [ScoringRow.due_at <= now(), *([ScoringRow.source_id + "" == source_id] if source_id else [])]


def _held(claims: Collection[Claim]) -> list[ColumnElement[bool]]:
    numbers, tokens = [each.call.number for each in claims], [each.token for each in claims]
    return [ScoringRow.number.in_(numbers), ScoringRow.claim.in_(tokens)]


def _expiry() -> datetime:
    return now() + timedelta(seconds=CLAIM_SECONDS)
