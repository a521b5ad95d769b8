"""Finding calls. A page costs the same however many calls its source has."""

import re
import threading
from collections import OrderedDict
from datetime import UTC, date, datetime, time
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, StringConstraints, ValidationInfo, field_validator
from sqlalchemy import ColumnElement, Select, and_, exists, false, func, select
from sqlalchemy.orm import InstrumentedAttribute

from bedside.production.analysis import intent_name, opening_of
from bedside.production.call import Direction, Sentiment
from bedside.record import AnyCase, Record
from bedside.running.outcome import CallOutcome
from bedside.scoring.review import review_of
from bedside.scoring.scorecard import Scorecard
from bedside.service.calls import full_text
from bedside.service.calls.full_text import INDEX
from bedside.service.calls.tables import CallContentRow, CallRow, FailureRow, SourceRow
from bedside.service.calls.views import CallDetail, CallResult, Calls, CallView
from bedside.service.paging import DEFAULT_PAGE_SIZE, Page
from bedside.service.workspaces.scope import Scope
from bedside.suite import Name
from bedside.transcript import Transcript

MAX_SEARCH_CHARACTERS = 10_000
MAX_SEARCH_TERMS = 50
_REMEMBERED_COUNTS = 1_000
_CALLS_FOR_INTENTS = 1_000
# Asking SQLite's index about one call takes about as long as listing this many of its matches.
_PROBE_COST = 100
_FOUND_LATER = ("sentiment", "caller_intent", "resolved", "passed", "failed_criterion")

Text = Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_SEARCH_CHARACTERS)]


class Period(Record):
    """An empty value is no filter, as a form sends it."""

    since: datetime | None = Field(default=None, alias="from", description="An ISO date or time, in UTC.")
    until: datetime | None = Field(default=None, alias="to", description="A date includes its whole day.")

    @field_validator("*", mode="before")
    @classmethod
    def _read(cls, value: Any, field: ValidationInfo) -> Any:
        if isinstance(value, str) and not value.strip():
            return None
        if value is not None and field.field_name in ("since", "until"):
            return _bound(str(value).strip(), time.max if field.field_name == "until" else time.min)
        return value

    def conditions(self, moment: InstrumentedAttribute[datetime]) -> list[ColumnElement[bool]]:
        return [
            *([moment >= self.since] if self.since else []),
            *([moment <= self.until] if self.until else []),
        ]


class CallFilter(Period):
    min_duration: float | None = Field(default=None, ge=0, description="Seconds.")
    direction: Annotated[Direction, AnyCase] | None = None
    search: Text | None = Field(default=None, description='Words, or "a phrase". A call must have them all.')
    sentiment: Annotated[Sentiment, AnyCase] | None = None
    caller_intent: Annotated[Text, BeforeValidator(intent_name)] | None = None
    resolved: bool | None = None
    passed: bool | None = None
    failed_criterion: Name | None = Field(default=None, description="A criterion's key.")
    agent_version: Name | None = None
    completed: bool | None = Field(
        default=None, description="False lists the calls that are otherwise hidden."
    )


def _bound(text: str, time_of_day: time) -> datetime:
    try:
        if len(text) <= len("2026-09-30"):
            return datetime.combine(date.fromisoformat(text), time_of_day, UTC)
        # The "+" of an offset arrives as a space unless it was escaped.
        moment = datetime.fromisoformat(re.sub(r"(:\d\d(?:\.\d+)?) (?=\d\d:?\d\d$)", r"\1+", text))
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise ValueError("write it as YYYY-MM-DD") from None


def list_calls(
    scope: Scope, source: SourceRow, wanted: CallFilter, page: Page, without: Select[str] | None = None
) -> Calls:
    """Newest first. `without` selects the ids of calls to leave out."""
    size = page.size or DEFAULT_PAGE_SIZE
    query = _Query(scope, source, wanted)
    matches = total = query.count()
    if without is not None and matches:
        total -= query.count_among(without)
    if (page.number - 1) * size >= total:
        return Calls(calls=[], total=total)
    numbers = query.numbers(matches, page.number * size)
    if without is not None:
        numbers = numbers.where(~without.where(without.selected_columns[0] == CallRow.id).exists())
    newest_first = (CallRow.started_at.desc(), CallRow.number.desc())
    shown = scope.session.scalars(
        numbers.order_by(*newest_first).offset((page.number - 1) * size).limit(size)
    )
    rows = scope.session.execute(_with_content(CallRow.number.in_(shown.all())).order_by(*newest_first))
    return Calls(calls=[CallView(**_fields(*row)) for row in rows], total=total)


class _Query:
    """An exact count must visit every match, so each is remembered until its source changes."""

    _counts: ClassVar[OrderedDict[tuple[Any, ...], int]] = OrderedDict()
    _lock = threading.Lock()

    def __init__(self, scope: Scope, source: SourceRow, wanted: CallFilter) -> None:
        self._scope, self._source, self._wanted = scope, source, wanted
        self._filters = _conditions(wanted)
        phrases = full_text.phrases_in(wanted.search or "")[:MAX_SEARCH_TERMS]
        # Filters that other tables answer: the column with a call's number, and the condition on its row.
        self._elsewhere: list[tuple[Any, ColumnElement[bool]]] = []
        self._probe_cost = _PROBE_COST if phrases else 1
        if phrases:
            self._elsewhere.append((INDEX.c.rowid, full_text.holds(scope.session, phrases)))
        if key := wanted.failed_criterion:
            failed = (FailureRow.source_id == source.id) & (FailureRow.criterion_key == key)
            self._elsewhere.append((FailureRow.number, failed))
        if wanted.search and not phrases:
            self._filters.append(false())

    def count(self, *, exact: bool = True) -> int:
        """One that need not be exact may be from before the source last changed."""
        wanted, source = self._wanted, self._source
        is_analysed = any(getattr(wanted, name) is not None for name in _FOUND_LATER)
        versions = (source.calls_version, is_analysed and source.analysis_version) if exact else None
        key = (source.id, versions, *dict(wanted).values())
        with self._lock:
            count = self._counts.get(key)
        if count is None:
            count = self._count(self._listed())
        with self._lock:
            self._counts[key] = count
            self._counts.move_to_end(key)
            if len(self._counts) > _REMEMBERED_COUNTS:
                self._counts.popitem(last=False)
        return count

    def count_among(self, ids: Select[str]) -> int:
        return self._count(self._probing(self._among(CallRow.id.in_(ids))))

    def numbers(self, matches: int, needed: int) -> Select[int]:
        """For a common word, the newest calls soon fill a page. A rare one has few matches to sort."""
        if self._elsewhere:
            wider = self._wanted.model_copy(update={"search": None, "failed_criterion": None})
            among = max(_Query(self._scope, self._source, wider).count(exact=False), matches)
            if needed * among / matches * self._probe_cost < matches:
                return self._probing(self._of_source())
        return self._listed()

    def _of_source(self) -> Select[int]:
        return select(CallRow.number).where(CallRow.source_id == self._source.id, *self._filters)

    def _among(self, few: ColumnElement[bool]) -> Select[int]:
        """SQLite would walk the source's whole index, so the source is named in a way that cannot use it."""
        source_id = CallRow.source_id + "" if full_text.is_sqlite(self._scope.session) else CallRow.source_id
        return select(CallRow.number).where(few, source_id == self._source.id, *self._filters)

    def _listed(self) -> Select[int]:
        if not self._elsewhere:
            return self._of_source()
        listed = (CallRow.number.in_(select(number).where(holds)) for number, holds in self._elsewhere)
        return self._among(and_(*listed))

    def _probing(self, numbers: Select[int]) -> Select[int]:
        probes = (exists().where(number == CallRow.number, holds) for number, holds in self._elsewhere)
        return numbers.where(*probes)

    def _count(self, numbers: Select[int]) -> int:
        counted = numbers.with_only_columns(func.count(), maintain_column_froms=True)
        return self._scope.session.scalar(counted) or 0


def _conditions(wanted: CallFilter) -> list[ColumnElement[bool]]:
    conditions = [
        getattr(CallRow, name) == getattr(wanted, name)
        for name in ("direction", "sentiment", "caller_intent", "resolved", "passed", "agent_version")
        if getattr(wanted, name) is not None
    ]
    conditions.append(CallRow.completed == (wanted.completed is not False))
    conditions += wanted.conditions(CallRow.started_at)
    if wanted.min_duration:
        conditions.append(CallRow.duration_seconds >= wanted.min_duration)
    return conditions


def call_of(scope: Scope, agent_id: str, call_id: str) -> CallRow:
    of_agent = select(SourceRow.id).where(SourceRow.agent_id == agent_id)
    return scope.get(CallRow, call_id, CallRow.source_id.in_(of_agent))


def call_detail(scope: Scope, call: CallRow) -> CallDetail:
    content = scope.session.get_one(CallContentRow, call.number)
    return CallDetail(
        **_fields(call, content),
        format=call.format,
        redaction=content.redaction,
        vendor_fields=content.vendor_fields,
        transcript=content.transcript["transcript"],
        facts=content.transcript["facts"],
        metadata=content.details,
    )


def call_as_result(scope: Scope, call: CallRow) -> CallResult:
    content = scope.session.get_one(CallContentRow, call.number)
    card = Scorecard.stored(content.scorecard) if content.scorecard else None
    transcript = Transcript.model_validate(content.transcript)
    outcome = CallOutcome("completed" if card else "pending", transcript, scorecard=card)
    review = review_of(card, content.overrulings) if card and content.overrulings else None
    return CallResult.of(
        outcome, id=call.id, call_id=call.id, scenario_name=call.id, iteration_number=1, review=review
    )


def intents_of(scope: Scope, source_id: str) -> list[str]:
    """Of the source's latest calls, since a vendor may have intents of its own."""
    latest = select(CallRow.caller_intent).where(CallRow.source_id == source_id, CallRow.completed)
    intents = scope.session.scalars(latest.order_by(CallRow.started_at.desc()).limit(_CALLS_FOR_INTENTS))
    return sorted(set(filter(None, intents)))


def _with_content(condition: ColumnElement[bool]) -> Select[CallRow, CallContentRow]:
    return select(CallRow, CallContentRow).join(CallContentRow).where(condition)


def _fields(call: CallRow, content: CallContentRow) -> dict[str, Any]:
    card = Scorecard.stored(content.scorecard or {"criteria": []})
    derived = {
        name: getattr(card, name) for name in ("passed", "overall_score", "criteria", "breakdown", "doubt")
    }
    derived |= {
        "opening": opening_of(Transcript.model_validate(content.transcript)),
        "review": review_of(card, content.overrulings) if content.overrulings else None,
    }
    return {name: getattr(call, name) for name in CallView.model_fields if name not in derived} | derived
