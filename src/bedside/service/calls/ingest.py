"""Taking calls in. Each is redacted first, and stored once in its source however often it is sent."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from pydantic import Field

from bedside.errors import BadInput
from bedside.models.hub import Progress, no_progress
from bedside.production.call import BadRecord, ExportedCall
from bedside.production.formats.fields import by_folded_name
from bedside.production.redaction import Redactor, Terms, UnreadableLanguage, loaded_terms, redactor
from bedside.record import Record
from bedside.service.agents.tables import AgentRow
from bedside.service.calls.retention import oldest_kept
from bedside.service.calls.sameness import likeness_of
from bedside.service.calls.sources import NamedSource, find_source, refuse_mistakes, save_source, source_view
from bedside.service.calls.storing import Arrival, Batch
from bedside.service.calls.views import Ingested, Note, NoteKind, Rejection
from bedside.service.failures import describe_failure
from bedside.service.vault import Vault
from bedside.service.workspaces.scope import Workspace
from bedside.settings import Settings
from bedside.suite import Name

# Calls in one transaction. An import that is stopped keeps them, and skips them when it is repeated.
BATCH = 200
PLACES_NAMED = 20
_REJECTIONS_SHOWN = 5
_VERSION_CHARACTERS = 64

# Each follows a count.
_NOTES: dict[NoteKind, str] = {
    "duplicate": "already stored, and skipped",
    "merged": "merged with the stored start of the same call",
    "same_id": "stored beside a different call that has the same id",
    "unfinished": "voicemail or not completed, and so neither scored nor listed",
    "expired": "past the retention period, and not stored",
    "ignored": "ignored, with no conversation",
}


class AboutCalls(Record):
    """What a sender knows of its calls, and their exports may not."""

    agent_version: Name | None = Field(default=None, description="For the calls whose export names none.")
    agent_speaker: Name | None = Field(
        default=None, description="The agent's number or name, where a call's speakers have no roles."
    )


def ingest(
    workspace: Workspace,
    settings: Settings,
    agent_id: str,
    named: NamedSource,
    records: Iterable[ExportedCall | BadRecord],
    progress: Progress = no_progress,
    *,
    agent_version: str | None = None,
) -> Ingested:
    """`records` come from `bedside.production.files`. Analysis and scoring are left to the background jobs.

    `agent_version` is for the calls whose export names none.
    """
    refuse_mistakes(named)
    with workspace.read() as scope:
        scope.get(AgentRow, agent_id)
        source = find_source(scope, agent_id, named)
    cutoff = oldest_kept(named.retention_days or (source.retention_days if source else None))
    report, vault = Ingested(), Vault(settings)

    def arrivals() -> Iterator[Arrival]:
        for record in records:
            if isinstance(record, BadRecord):
                _note_bad(report, record)
            elif cutoff and record.started_at and record.started_at < cutoff:
                report.expired += 1
                _note(report, "expired", record.where)
            else:
                yield Arrival(record, likeness_of(record, vault), _version_in(record) or agent_version)

    waiting, is_saved = arrivals(), False
    while arrived := list(islice(waiting, BATCH)):
        with workspace.read() as scope:
            needed = Batch(scope, source, arrived).adding() if source else arrived.copy()
        redaction = named.redaction or (source.redaction if source else "standard")
        terms = loaded_terms(workspace.database) if needed else None
        for arrival in needed:
            if failure := _redact(arrival, redactor(settings, progress), redaction, terms):
                _note_bad(report, failure)
                arrived.remove(arrival)
        if arrived:
            with workspace.write() as scope:
                source, is_saved = save_source(scope, agent_id, named), True
                _store(Batch(scope, source, arrived, for_writing=True), arrived, report)
    # Criteria or redaction may be set before the first call.
    if not (is_saved or report.rejected) and (named.scoring_criteria is not None or named.redaction):
        with workspace.write() as scope:
            source = save_source(scope, agent_id, named)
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


def _version_in(call: ExportedCall) -> str | None:
    """It is read before redaction, which could take it for a record's number."""
    version = by_folded_name(call.metadata).get("agentversion")
    return str(version).strip()[:_VERSION_CHARACTERS] if isinstance(version, str | int | float) else None


def _redact(arrival: Arrival, redactor: Redactor, redaction: str, terms: Terms | None) -> BadRecord | None:
    """A fault in redaction costs that call, which is not stored, and no other."""
    try:
        redacted = redactor.redact(arrival.call, strict=redaction == "strict", terms=terms)
    except UnreadableLanguage as error:
        return BadRecord(arrival.call.where, str(error))
    except Exception as error:
        return BadRecord(arrival.call.where, f"It could not be redacted ({describe_failure(error)}).")
    # Only now, so that the reasoning is redacted with the rest of its turn.
    arrival.redacted = replace(redacted, transcript=redacted.transcript.with_reasoning_apart())
    arrival.redaction = redaction
    return None


def _store(batch: Batch, arrived: list[Arrival], report: Ingested) -> None:
    for arrival in arrived:
        row, kinds = batch.store(arrival)
        report.duplicates += "duplicate" in kinds
        report.stored += "duplicate" not in kinds
        report.call_ids += [row.id] if row else []
        for kind in kinds:
            _note(report, kind, arrival.call.where)
    batch.finish()


def _note_bad(report: Ingested, record: BadRecord) -> None:
    if record.ignored:
        report.ignored += 1
        _note(report, "ignored", record.where)
    else:
        report.rejected.append(
            Rejection(where=record.where, cause=record.cause, needs_speaker=record.needs_speaker)
        )


def _note(report: Ingested, kind: NoteKind, where: str) -> None:
    note = next((each for each in report.notes if each.kind == kind), None)
    if note is None:
        report.notes.append(note := Note(kind=kind, count=0, message=_NOTES[kind], where=[]))
    note.count += 1
    if len(note.where) < PLACES_NAMED:
        note.where.append(where)
