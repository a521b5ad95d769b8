"""Storing calls. Each is redacted first, and stored once in its source however often it is sent."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from itertools import islice
from typing import Any

from pydantic.alias_generators import to_camel

from bedside.errors import BadInput
from bedside.models.hub import Progress, no_progress
from bedside.production.analysis import intent_name
from bedside.production.call import Analysis, BadRecord, ExportedCall
from bedside.production.redaction import Redactor, redactor
from bedside.service.agents.tables import AgentRow
from bedside.service.calls import full_text
from bedside.service.calls.retention import oldest_kept
from bedside.service.calls.sources import NamedSource, find_source, mark_changed, save_source, source_view
from bedside.service.calls.tables import CallContentRow, CallRow, SourceRow
from bedside.service.calls.views import Ingested, Rejection
from bedside.service.failures import describe_failure
from bedside.service.vault import Vault
from bedside.service.workspaces.scope import Scope, Workspace
from bedside.settings import Settings
from bedside.store.table import new_id, now

# Calls in one transaction. An import that is stopped keeps them, and skips them when it is repeated.
BATCH = 200
_REJECTIONS_SHOWN = 5
_DAY_MS = 86_400_000


@dataclass(eq=False)
class _Arrival:
    fingerprint: str
    call: ExportedCall
    is_redacted: bool = False


def ingest(
    workspace: Workspace,
    settings: Settings,
    agent_id: str,
    named: NamedSource,
    records: Iterable[ExportedCall | BadRecord],
    progress: Progress = no_progress,
) -> Ingested:
    """`records` come from `bedside.production.files`. Analysis is left to `analyse_some`."""
    with workspace.read() as scope:
        scope.get(AgentRow, agent_id)
        source = find_source(scope, agent_id, named)
    cutoff = oldest_kept(named.retention_days or (source.retention_days if source else None))
    report, vault = Ingested(), Vault(settings)

    def arrivals() -> Iterator[_Arrival]:
        for record in records:
            if isinstance(record, BadRecord):
                _note(report, record)
            elif cutoff and record.started_at and record.started_at < cutoff:
                report.expired += 1
            else:
                yield _Arrival(_fingerprint(record, vault), record)

    waiting = arrivals()
    while batch := list(islice(waiting, BATCH)):
        with workspace.read() as scope:
            known = _known(scope, source.id, batch) if source else {}
        for arrival in batch.copy():
            is_needed = _adds_to(known.get(arrival.fingerprint), arrival.call)
            if is_needed and (failure := _redact(arrival, redactor(settings, progress))):
                _note(report, failure)
                batch.remove(arrival)
        with workspace.write() as scope:
            source = save_source(scope, agent_id, named)
            _store(scope, source, batch, report)
    if source:
        with workspace.read() as scope:
            report.source = source_view(scope, source)
    return report


def require_a_call(report: Ingested) -> Ingested:
    """Refuses a request in which every record was bad."""
    if report.rejected and not (report.call_ids or report.expired or report.ignored):
        causes = " ".join(f"{each.where}: {each.cause}" for each in report.rejected[:_REJECTIONS_SHOWN])
        raise BadInput(f"No call could be read. {causes}")
    return report


def _note(report: Ingested, record: BadRecord) -> None:
    if record.ignored:
        report.ignored += 1
    else:
        report.rejected.append(Rejection(where=record.where, cause=record.cause))


def _redact(arrival: _Arrival, redactor: Redactor) -> BadRecord | None:
    """A fault in redaction costs that call, which is not stored, and no other."""
    try:
        redacted = redactor.redact(arrival.call)
    except Exception as error:
        return BadRecord(arrival.call.where, f"It could not be redacted ({describe_failure(error)}).")
    # Only now, so that the reasoning is redacted with the rest of its turn.
    arrival.call = replace(redacted, transcript=redacted.transcript.with_reasoning_apart())
    arrival.is_redacted = True
    return None


def _fingerprint(call: ExportedCall, vault: Vault) -> str:
    """Keyed, or anyone could test guesses at what was redacted. An id can be a phone number."""
    return vault.digest(call.transcript.id or f"{call.started_at} {call.transcript.model_dump_json()}")[:32]


def _known(scope: Scope, source_id: str, batch: list[_Arrival]) -> dict[str, tuple[CallRow, CallContentRow]]:
    fingerprints = [arrival.fingerprint for arrival in batch]
    query = scope.select(CallRow, CallRow.source_id == source_id, CallRow.fingerprint.in_(fingerprints))
    rows = scope.session.execute(query.add_columns(CallContentRow).join(CallContentRow))
    return {call.fingerprint: (call, content) for call, content in rows}


def _adds_to(stored: tuple[CallRow, CallContentRow] | None, call: ExportedCall) -> bool:
    """A platform may send a call while it is going on, again when it ends, and again once analysed."""
    if stored is None:
        return True
    row, content = stored
    brings_analysis = any(to_camel(name) not in content.vendor_fields for name in _given(call.analysis))
    return call.completed and (brings_analysis or not row.completed)


def _store(scope: Scope, source: SourceRow, batch: list[_Arrival], report: Ingested) -> None:
    mark_changed(scope, source.id)
    known = _known(scope, source.id, batch)
    new: dict[str, tuple[CallRow, CallContentRow]] = {}
    indexed = {}
    for arrival in batch:
        stored = new.get(arrival.fingerprint) or known.get(arrival.fingerprint)
        if arrival.is_redacted and (stored is None or (arrival.call.completed and not stored[0].completed)):
            if unfinished := known.pop(arrival.fingerprint, None):
                scope.session.delete(unfinished[0])
                scope.session.flush()
                scope.session.expunge(unfinished[1])
            stored = new[arrival.fingerprint] = _rows(source, arrival, stored[0].id if stored else new_id())
            indexed[arrival.fingerprint] = arrival.call.transcript
            report.stored += 1
        else:
            report.duplicates += 1
        if stored:
            report.call_ids.append(stored[0].id)
            if arrival.is_redacted:
                _take_analysis(*stored, arrival.call.analysis)
    if new:
        scope.session.add_all(row for row, _ in new.values())
        scope.session.flush()
        for row, content in new.values():
            content.number = row.number
            scope.session.add(content)
        full_text.add(scope.session, {new[key][0].number: each for key, each in indexed.items()})


def _rows(source: SourceRow, arrival: _Arrival, call_id: str) -> tuple[CallRow, CallContentRow]:
    call = arrival.call
    direction = call.direction or source.direction or "inbound"
    ends = [(turn.end_ms or 0) / 1000 for turn in call.transcript.turns if 0 < (turn.end_ms or 0) < _DAY_MS]
    seconds = call.transcript.duration_seconds
    row = CallRow(
        id=call_id,
        workspace_id=source.workspace_id,
        source_id=source.id,
        fingerprint=arrival.fingerprint,
        external_id=call.transcript.id,
        format=call.format,
        completed=call.completed,
        started_at=call.started_at or now(),
        direction=direction,
        duration_seconds=max(ends, default=None) if seconds is None else seconds,
    )
    transcript = call.transcript.to_json() | {"direction": direction}
    return row, CallContentRow(transcript=transcript, details=call.metadata, vendor_fields=[])


def _take_analysis(row: CallRow, content: CallContentRow, analysis: Analysis) -> None:
    for name, value in _given(analysis).items():
        if to_camel(name) not in content.vendor_fields:
            setattr(row, name, value)
            content.vendor_fields = [*content.vendor_fields, to_camel(name)]
    row.awaits_analysis = row.completed and None in (row.sentiment, row.caller_intent, row.resolved)


def _given(analysis: Analysis) -> dict[str, Any]:
    named = replace(analysis, caller_intent=intent_name(analysis.caller_intent or "") or None)
    return {name: value for name, value in asdict(named).items() if value is not None}
