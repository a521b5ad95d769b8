"""Calls from files, with the format recognised by shape."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bedside.errors import BadInput
from bedside.production.call import BadRecord, ExportedCall
from bedside.production.formats import native
from bedside.production.records import Located, read_records
from bedside.reading.json_records import json_values
from bedside.reading.text import read_text

MAX_FILE_MEGABYTES = 500


def read_calls(*paths: Path) -> Iterator[ExportedCall | BadRecord]:
    """Each record of each file, not redacted. A file that cannot be read at all is one bad record."""
    return read_records(located for path in paths for located in _values(path))


def _values(path: Path) -> list[Located]:
    try:
        values = _json(read_text(path, max_megabytes=MAX_FILE_MEGABYTES), str(path))
    except BadInput as error:
        return [(str(path), BadRecord(str(path), str(error).removeprefix(str(path)).lstrip(",: ")))]
    if values in ([], [(str(path), [])]):
        return [(str(path), BadRecord(str(path), "It holds no calls."))]
    return values


def _json(text: str, name: str) -> list[Located]:
    try:
        values = list(json_values(text, name))
    except BadInput:
        lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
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
    except BadInput:
        return BadRecord(where, "This line is not valid JSON.")
    return [value, *(other for _, other in more)] if more else value
