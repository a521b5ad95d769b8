"""From JSON values to calls, whichever platform wrote them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from pydantic import ValidationError

from bedside.errors import BadInput, TooLarge
from bedside.production import turn_rows
from bedside.production.call import BadRecord, ExportedCall, with_id
from bedside.production.formats import FORMATS, CallFormat, livekit, native, traces, twilio
from bedside.production.formats.fields import ID, NoTranscript, by_folded_name, first_of, folded
from bedside.production.speakers import WhichSpeaker, assign_roles
from bedside.reading.storable import MAX_NESTING, storable
from bedside.transcript import AGENT_FAILURES

MAX_TURNS = 5_000
MAX_CHARACTERS = 1_000_000

# What list routes and workflow tools put around calls.
_WRAPPERS = {"calls", "results", "conversations", "items", "data", "body", "call"}
_NOT_A_CALL = (
    'This is not a call that Bedside knows. It needs a "transcript" or "messages", or to be an export '
    "of Vapi, Retell, ElevenLabs, Bland, LiveKit, Amazon Contact Lens or Transcribe, Twilio, Deepgram or "
    "OpenTelemetry."
)
# These spread a call over several records.
_JOINED = {twilio.NAME: twilio.joined, traces.NAME: traces.joined}

# A value, and the words that tell a person where it came from.
Located = tuple[str, Any]


def read_records(
    values: Iterable[Located], agent_speaker: str | None = None
) -> Iterator[ExportedCall | BadRecord]:
    """One outcome for each record. A value is a record, or a list or a wrapper of records."""
    parts: dict[str, list[Located]] = {name: [] for name in _JOINED}
    for origin, value in values:
        for where, record in _unwrapped(origin, value):
            reader = _format_of(record)
            if isinstance(record, BadRecord):
                yield record
            elif reader is None:
                yield BadRecord(_named(where, record), _NOT_A_CALL)
            elif reader.NAME in parts:
                parts[reader.NAME].append((where, record))
            else:
                yield _read(reader, where, record, agent_speaker)
    for reader in FORMATS:
        for where, record in _JOINED[reader.NAME](parts[reader.NAME]) if reader.NAME in parts else ():
            yield _read(reader, where, record, agent_speaker)


def _format_of(record: Any) -> CallFormat | None:
    return (
        next((each for each in FORMATS if each.recognises(record)), None)
        if isinstance(record, dict)
        else None
    )


def _unwrapped(where: str, value: Any, depth: int = 0) -> Iterator[Located]:
    if livekit.is_history(value):
        value = {"items": value}
    if depth < MAX_NESTING and isinstance(value, list):
        numbered = [(f"{where}, record {number}", item) for number, item in enumerate(value, 1)]
        if not any(map(native.is_turn, value)) or any(map(_format_of, value)):
            for place, item in numbered:
                yield from _unwrapped(place, item, depth + 1)
        elif turn_rows.names_calls(value):
            yield from turn_rows.grouped(numbered)
        else:
            yield where, {"transcript": value}
        return
    if depth < MAX_NESTING and isinstance(value, dict) and _format_of(value) is None:
        for name, inner in value.items():
            if folded(name) in _WRAPPERS and isinstance(inner, dict | list):
                yield from _unwrapped(where, inner, depth + 1)
                return
    yield where, value


def _named(where: str, record: Any) -> str:
    call_id = first_of(by_folded_name(record), *ID) if isinstance(record, dict) else None
    return with_id(where, call_id)


def _read(
    reader: CallFormat, where: str, record: dict[str, Any], agent_speaker: str | None
) -> ExportedCall | BadRecord:
    where = _named(where, record)
    try:
        call = reader.read(storable(record))
        assign_roles(call.transcript.turns, agent_speaker)
        return replace(_checked(call), format=reader.NAME, where=where)
    except BadInput as error:
        return BadRecord(
            where,
            str(error),
            ignored=isinstance(error, NoTranscript),
            needs_speaker=isinstance(error, WhichSpeaker),
        )
    except ValidationError as error:
        # Pydantic's own text repeats the input, which may be a patient's words.
        problem = error.errors()[0]
        return BadRecord(where, f"{'.'.join(map(str, problem['loc']))[:80]}: {problem['msg']}.")
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError, OSError, RecursionError):
        return BadRecord(where, f"It looks like the {reader.NAME} format, but a field has the wrong type.")


def _checked(call: ExportedCall) -> ExportedCall:
    turns = call.transcript.turns
    if call.completed and not any(turn.text.strip() or turn.role == "tool" for turn in turns):
        if not (call.outage or call.transcript.end_reason in AGENT_FAILURES):
            raise BadInput("Its transcript is empty.")
        call = replace(call, completed=False)
    beside_words = [
        call.metadata,
        call.transcript.facts,
        *(turn.arguments for turn in turns if turn.arguments),
    ]
    characters = sum(len(turn.text) for turn in turns) + sum(len(str(each)) for each in beside_words)
    if len(turns) > MAX_TURNS or characters > MAX_CHARACTERS:
        raise TooLarge(f"It is over the limit of {MAX_TURNS:,} turns or {MAX_CHARACTERS:,} characters.")
    for turn in turns:
        # These may have been JSON inside a string, which nothing has looked into yet.
        turn.text, turn.name, turn.arguments = storable([turn.text, turn.name, turn.arguments])
    if call.started_at:
        call.transcript.date = call.started_at.date()
    if call.direction:
        call.transcript.direction = call.direction
    return call
