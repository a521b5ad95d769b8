"""Tables with a row per turn, as CSV, a workbook or a list of objects."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from bedside.errors import BadInput
from bedside.production.call import BadRecord
from bedside.production.formats import native
from bedside.production.formats.fields import by_folded_name, first_of, folded, moment_of, seconds_of
from bedside.reading.files import Source
from bedside.reading.table_dates import TableDates
from bedside.reading.tables import read_table

_CALL = (*native.ID[:-1], "call", "conversation", "callsid", "interactionid", "transcriptid", "dialogueid")
_ORDER = ("turn", "turnindex", "turnnumber", "turnno", "index", "sequence", "seq", "order", "turnid")
_COLUMNS = {
    "role": native.ROLE,
    "text": native.TEXT,
    "callid": (*_CALL, "id"),
    "turn": _ORDER,
    "date": native.DATE,
}
_OF_THE_TURN = {
    *native.ROLE,
    *native.TEXT,
    *_ORDER,
    "name",
    "toolname",
    "tool",
    "arguments",
    "startms",
    "endms",
}
_NO_VALUE = re.compile(r"(?i)|-|#?n/a|null|nan")
_FAULT = "bedside:fault"
_OF_THE_CALL = {*_CALL, *native.ID, *native.DATE, *native.ABOUT}


def table_calls(source: Source) -> Iterator[tuple[str, Any]]:
    """Raises `NoHeader` for a file that is no such table."""
    table = read_table(source, _COLUMNS, required=["role", "text"])
    dates = TableDates(replace(table, on_misfit=lambda *_: None), ["date"])
    by_line: dict[int, dict[str, Any]] = {}

    def spoil_its_call(cells: list[str], error: BadInput) -> None:
        at = table.positions["callid"]
        by_line[table.line] = {
            "callid": cells[at].strip() if at is not None and at < len(cells) else "",
            _FAULT: error,
        }

    table.on_misfit = spoil_its_call
    for row in table.records():
        try:
            by_line[table.line] = row | {"date": _dated(row.get("date", ""), dates)}
        except BadInput as error:
            by_line[table.line] = row | {_FAULT: error}
    return grouped((f"{source.name}, line {line}", by_line[line]) for line in sorted(by_line))


def names_calls(rows: list[Any]) -> bool:
    """Whether turns each say which call they belong to."""
    return all(isinstance(row, dict) and first_of(by_folded_name(row), *_CALL) is not None for row in rows)


def grouped(rows: Iterable[tuple[str, dict[str, Any]]]) -> Iterator[tuple[str, Any]]:
    """Each call as a record of Bedside's own format. A row with no call id continues the call above it."""
    calls: dict[str | None, list[tuple[str, dict[str, Any]]]] = {}
    call_id = None
    for where, row in rows:
        named = first_of(by_folded_name(row), *_CALL)
        call_id = call_id if named is None else str(named)
        calls.setdefault(call_id, []).append((where, row))
    for call_id, own in calls.items():
        for where, row in own:
            if isinstance(fault := row.get(_FAULT), BadInput):
                place = f'{where} (id "{call_id[:64]}")' if call_id else where
                yield where, BadRecord(place, re.sub(r"^.*?, line \d+: ", "", str(fault)))
                break
        else:
            yield own[0][0], _call(call_id, [row for _, row in own])


def _dated(cell: str, dates: TableDates) -> str:
    """The table's other dates settle 03/04/2026. A column of times within the call holds no date."""
    if not cell or _is_offset(cell):
        return ""
    try:
        return moment_of(cell).isoformat()
    except (BadInput, ValueError, OverflowError):
        day, _, clock = cell.partition(" ") if ":" in cell else (cell, "", "")
        return f"{dates[day] or ''} {clock}".strip()


def _is_offset(cell: str) -> bool:
    try:
        return seconds_of(cell) < 20_000 or ":" in cell
    except BadInput:
        return False


def _call(call_id: str | None, rows: list[dict[str, Any]]) -> dict[str, Any]:
    """Columns that Bedside does not know become metadata, where a name or a number helps redaction."""
    about: dict[str, Any] = {}
    metadata: dict[str, Any] = {}
    for row in rows:
        for name, value in row.items():
            if value is not None and not _NO_VALUE.fullmatch(str(value)) and folded(name) not in _OF_THE_TURN:
                (about if folded(name) in _OF_THE_CALL else metadata).setdefault(name, value)
    turns = [{name: value for name, value in row.items() if folded(name) in _OF_THE_TURN} for row in rows]
    return {"metadata": metadata} | about | {"callid": call_id, "transcript": _in_order(turns)}


def _in_order(turns: list[dict[str, Any]]) -> list[dict[str, Any]]:
    try:
        return sorted(turns, key=lambda turn: float(first_of(by_folded_name(turn), *_ORDER)))
    except (TypeError, ValueError):
        return turns
