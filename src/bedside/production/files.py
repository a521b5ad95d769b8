"""Calls from files and from requests, with the format recognised by shape."""

import base64
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from bedside.errors import BadInput, TooLarge
from bedside.production import recordings, turn_rows
from bedside.production.call import BadRecord, ExportedCall
from bedside.production.formats import native, text, webvtt
from bedside.production.records import Located, read_records
from bedside.reading.files import Source
from bedside.reading.json_records import json_values
from bedside.reading.tables import NoHeader
from bedside.reading.text import decode

MAX_FILE_MEGABYTES = 500

# A transcript may start with a bracket too: "[6.0s] Agent: Hi".
_JSON_START = re.compile(r'\s*(?:$|\{|\[\s*(?:$|[\[\]{"]))')
_UNKNOWN = (
    "This is not a file of calls. Bedside reads JSON, JSON Lines, WebVTT, two-channel WAV, "
    'lines like "Agent: Hi", and CSV or xlsx with a row per turn and the columns '
    '"call_id", "role" and "text".'
)


def read_calls(
    *files: Path | Source, agent_channel: int = 1, agent_speaker: str | None = None
) -> Iterator[ExportedCall | BadRecord]:
    """Each record of each file, not redacted. A file that cannot be read at all is one bad record.

    `agent_speaker` is the agent's number or name, for calls whose speakers have no roles.
    """
    sources = (Source.of_path(file) if isinstance(file, Path) else file for file in files)
    return read_records(
        (located for source in sources for located in _values(source, agent_channel)), agent_speaker
    )


def read_sent(items: list[Any], agent_speaker: str | None = None) -> Iterator[ExportedCall | BadRecord]:
    """The `calls` of a request. An item is a record, a file's text, or {"base64": a file}."""
    if items and all(map(native.is_turn, items)):
        return read_records([("calls", items)], agent_speaker)
    return read_records(
        (located for index, item in enumerate(items) for located in _sent(f"calls[{index}]", item)),
        agent_speaker,
    )


def _sent(where: str, item: Any) -> Iterable[Located]:
    if isinstance(item, str):
        return _values(Source.of_bytes(item.encode(), where), 1)
    if not (isinstance(item, dict) and "base64" in item):
        return [(where, item)]
    try:
        source = Source.of_bytes(base64.b64decode(item["base64"]), where)
    except (TypeError, ValueError):
        return [(where, BadRecord(where, 'Its "base64" is not Base64.'))]
    if item.get("agentChannel", 1) not in (1, 2):
        return [(where, BadRecord(where, 'Its "agentChannel" must be 1 (left) or 2 (right).'))]
    return _values(source, int(item.get("agentChannel", 1)))


def _values(source: Source, agent_channel: int) -> list[Located]:
    name = source.name
    try:
        values = _by_kind(source, agent_channel)
    except NoHeader:
        return [(name, BadRecord(name, _UNKNOWN))]
    except BadInput as error:
        cause = str(error).removeprefix(name).lstrip(",:")
        return [(name, BadRecord(name, f"It{cause}" if str(error).startswith(f"{name} ") else cause.strip()))]
    if values in ([], [(name, [])]):
        return [(name, BadRecord(name, "It holds no calls."))]
    return values


def _by_kind(source: Source, agent_channel: int) -> list[Located]:
    data = source.whole(MAX_FILE_MEGABYTES)
    # A pipe can be read only once.
    source = Source.of_bytes(data, source.name)
    if recordings.is_recording(source):
        return [(source.name, recordings.transcribed(data, agent_channel))]
    if source.is_workbook:
        return list(turn_rows.table_calls(source))
    content, name = decode(data, source.name), source.name
    if _JSON_START.match(content) or source.file_name.endswith((".json", ".jsonl", ".ndjson")):
        return _json(content, name)
    if webvtt.is_captions(content):
        return [(name, {webvtt.KEY: content})]
    try:
        return list(turn_rows.table_calls(source))
    except NoHeader:
        if not text.is_transcript(content):
            raise
    records = list(text.records_in(content))
    return [(f"{name}, line {line}" if len(records) > 1 else name, record) for line, record in records]


def _json(content: str, name: str) -> list[Located]:
    try:
        values = list(json_values(content, name))
    except BadInput:
        lines = [(number, line.strip()) for number, line in enumerate(content.split("\n"), 1) if line.strip()]
        whole = sum(line.startswith("{") and line.endswith("}") for _, line in lines)
        if not whole or 2 * whole < len(lines):
            raise
        values = [(number, _json_line(line, f"{name}, line {number}")) for number, line in lines]
    if len(values) == 1:
        return [(name, values[0][1])]
    if values and all(native.is_turn(value) for _, value in values):
        return [(name, [value for _, value in values])]
    return [(f"{name}, line {number}", value) for number, value in values]


def _json_line(line: str, where: str) -> Any:
    """In JSON Lines, one broken line costs only that call."""
    try:
        (_, value), *more = json_values(line, where)
    except TooLarge:
        return BadRecord(where, "A value is too long or nested too deeply.")
    except BadInput:
        return BadRecord(where, "This line is not valid JSON.")
    return [value, *(other for _, other in more)] if more else value
