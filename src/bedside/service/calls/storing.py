"""Writing a batch of redacted calls into their source: as new calls, or as more of calls that it has."""

from dataclasses import asdict, dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, Literal

from pydantic.alias_generators import to_camel

from bedside.production.analysis import intent_name
from bedside.production.call import Analysis, ExportedCall
from bedside.production.records import MAX_TURNS
from bedside.scoring.scorecard import Scorecard
from bedside.service.agents.tables import AgentVersionRow
from bedside.service.calls import full_text, queue
from bedside.service.calls.sameness import Likeness, Relation, joined, relation
from bedside.service.calls.sources import mark_changed
from bedside.service.calls.tables import CallContentRow, CallRow, SourceRow
from bedside.service.calls.verdicts import keep_scorecard
from bedside.service.calls.views import NoteKind
from bedside.service.workspaces.scope import Scope
from bedside.store.table import new_id, now
from bedside.transcript import AGENT_FAILURES, Transcript, Turn

# A call that may go on is scored once it has been quiet for this long, and again if it does go on.
QUIET_SECONDS = 30
_DAY_MS = 86_400_000
_ANALYSED = ("sentiment", "caller_intent", "resolved")


@dataclass(eq=False)
class Arrival:
    # Not redacted, so nothing of it is stored but its digests.
    call: ExportedCall
    likeness: Likeness
    agent_version: str | None
    # None while it is thought to add nothing to what is stored.
    redacted: ExportedCall | None = None
    redaction: str = "standard"


@dataclass(eq=False)
class _Stored:
    row: CallRow
    content: CallContentRow
    alerts: bool = True
    wait: timedelta = field(default_factory=timedelta)


class Batch:
    """The arrivals of one transaction, and the stored calls that they may belong to."""

    def __init__(self, scope: Scope, source: SourceRow, arrived: list[Arrival], *, for_writing: bool = False):
        self._scope, self._source, self._arrived = scope, source, arrived
        if for_writing:
            mark_changed(scope, source.id)
        likenesses = [arrival.likeness for arrival in arrived]
        keys = [key for each in likenesses for key in (each.fingerprint, each.fingerprint_of_namesake)]
        query = scope.select(CallRow, CallRow.source_id == source.id, CallRow.fingerprint.in_(keys))
        rows = scope.session.execute(query.add_columns(CallContentRow).join(CallContentRow))
        self._known = {row.fingerprint: _Stored(row, content) for row, content in rows}
        self._written: dict[str, _Stored] = {}

    def adding(self) -> list[Arrival]:
        """Those that add something to what is stored, and so are worth the time that redaction takes."""
        return [arrival for arrival in self._arrived if self._adds(arrival)]

    def store(self, arrival: Arrival) -> tuple[CallRow | None, list[NoteKind]]:
        """The call that now holds it, and what the report should say of it."""
        fingerprint, stored, step = self._place(arrival)
        call = arrival.redacted
        if call is None or (stored and step == "skip"):
            if call and stored:
                _take_analysis(stored, call)
            return stored.row if stored else None, ["duplicate"]
        kinds: list[NoteKind] = ["merged"] if stored else []
        if stored is None:
            stored = self._known[fingerprint] = self._new(fingerprint, call)
            kinds += ["same_id"] if fingerprint != arrival.likeness.fingerprint else []
        elif card := stored.content.scorecard:
            stored.alerts = not Scorecard.stored(card).overriding_failures
            keep_scorecard(self._scope, stored.row, None, {})
        marks = arrival.likeness.marks
        if step == "append":
            marks, shared = joined(stored.content.marks or "", marks)
            call = _as_sequel(stored, call, shared)
        stored.row.agent_version = arrival.agent_version or stored.row.agent_version
        self._fill(stored, call)
        stored.content.marks, stored.content.redaction = marks, arrival.redaction
        self._written[fingerprint] = stored
        return stored.row, kinds if stored.row.completed else [*kinds, "unfinished"]

    def finish(self) -> None:
        """Indexes what was written, and queues it for scoring."""
        if not (written := self._written.values()):
            return
        session = self._scope.session
        full_text.remove(session, [each.row.number for each in written if each.row in session])
        session.add_all(each.row for each in written)
        session.flush()
        for each in written:
            each.content.number = each.row.number
            session.add(each.content)
        if self._source.scoring_criteria:
            for each in filter(lambda each: each.row.completed, written):
                queue.enqueue(self._scope, each.row, alerts=each.alerts, after=each.wait)
        transcripts = {
            each.row.number: Transcript.model_validate(each.content.transcript) for each in written
        }
        full_text.add(session, transcripts)

    def _place(self, arrival: Arrival) -> tuple[str, _Stored | None, Literal["skip", "write", "append"]]:
        """A platform may send a call while it is going on, again when it ends, and again once analysed."""
        call, fingerprint = arrival.call, arrival.likeness.fingerprint
        found: Relation = "same"
        if stored := self._known.get(fingerprint):
            found = relation(stored.row, stored.content, call, arrival.likeness.marks)
            turns = len(stored.content.transcript["transcript"]) + len(call.transcript.turns)
            if found == "other" or (found == "sequel" and turns > MAX_TURNS):
                fingerprint, found = arrival.likeness.fingerprint_of_namesake, "same"
                stored = self._known.get(fingerprint)
        if stored is None:
            return fingerprint, None, "write"
        if found == "sequel":
            return fingerprint, stored, "append"
        is_news = _is_over(call) and (found == "longer" or not stored.row.completed)
        return fingerprint, stored, "write" if is_news else "skip"

    def _adds(self, arrival: Arrival) -> bool:
        _, stored, step = self._place(arrival)
        if stored is None or step != "skip":
            return True
        given = map(to_camel, _given(arrival.call.analysis))
        return _is_over(arrival.call) and any(name not in stored.content.vendor_fields for name in given)

    def _new(self, fingerprint: str, call: ExportedCall) -> _Stored:
        source = self._source
        owners = {"workspace_id": source.workspace_id, "source_id": source.id}
        row = CallRow(**owners, id=new_id(), fingerprint=fingerprint, started_at=call.started_at or now())
        return _Stored(row, CallContentRow(vendor_fields=[]))

    def _fill(self, stored: _Stored, call: ExportedCall) -> None:
        row, content, transcript = stored.row, stored.content, call.transcript
        ends = [(turn.end_ms or 0) / 1000 for turn in transcript.turns if 0 < (turn.end_ms or 0) < _DAY_MS]
        seconds = transcript.duration_seconds
        row.external_id, row.format = transcript.id, call.format
        row.completed = _is_over(call)
        row.started_at = call.started_at or row.started_at
        row.direction = call.direction or self._source.direction or "inbound"
        row.duration_seconds = max(ends, default=None) if seconds is None else seconds
        row.agent_version = row.agent_version or self._version_at(row.started_at)
        content.transcript = transcript.to_json() | {"direction": row.direction}
        content.details, content.had_outage = call.metadata, bool(call.outage)
        # What was found in a part of the call may not hold for all of it.
        for name in _ANALYSED:
            if to_camel(name) not in content.vendor_fields:
                setattr(row, name, None)
        _take_analysis(stored, call)
        stored.wait = timedelta(seconds=QUIET_SECONDS if call.may_continue else 0)

    def _version_at(self, moment: datetime) -> str | None:
        """Bedside's own number for the agent as it then stood."""
        return next((str(each.version) for each in self._versions if each.created_at <= moment), None)

    @cached_property
    def _versions(self) -> list[AgentVersionRow]:
        query = self._scope.select(AgentVersionRow, AgentVersionRow.agent_id == self._source.agent_id)
        with self._scope.session.no_autoflush:
            return list(self._scope.session.scalars(query.order_by(AgentVersionRow.version.desc())))


def _is_over(call: ExportedCall) -> bool:
    """A call in which the agent failed before a word was said is one to score and to list."""
    return call.completed or call.transcript.end_reason in AGENT_FAILURES


def _as_sequel(stored: _Stored, call: ExportedCall, shared: int) -> ExportedCall:
    """The stored call, followed by the new turns."""
    start = Transcript.model_validate(stored.content.transcript)
    seconds = call.transcript.duration_seconds
    gap = (call.started_at - stored.row.started_at).total_seconds() if call.started_at else 0
    added = [_later(turn, round(1000 * max(gap, 0))) for turn in call.transcript.turns[shared:]]
    whole = {
        "turns": [*start.turns, *added],
        "duration_seconds": None if seconds is None else max(gap, 0) + seconds,
        "end_reason": call.transcript.end_reason or start.end_reason,
    }
    return replace(
        call,
        transcript=start.model_copy(update=whole),
        started_at=stored.row.started_at,
        metadata=stored.content.details | call.metadata,
    )


def _later(turn: Turn, ms: int) -> Turn:
    """A sequel's times count from its own start."""
    times = {name: getattr(turn, name) for name in ("start_ms", "end_ms")}
    return turn.model_copy(update={name: at + ms for name, at in times.items() if at is not None})


def _take_analysis(stored: _Stored, call: ExportedCall) -> None:
    row, content = stored.row, stored.content
    for name, value in _given(call.analysis).items():
        if to_camel(name) not in content.vendor_fields:
            setattr(row, name, value)
            content.vendor_fields = [*content.vendor_fields, to_camel(name)]
    row.awaits_analysis = row.completed and None in (row.sentiment, row.caller_intent, row.resolved)


def _given(analysis: Analysis) -> dict[str, Any]:
    named = replace(analysis, caller_intent=intent_name(analysis.caller_intent or "") or None)
    return {name: value for name, value in asdict(named).items() if value is not None}
