"""Tables with a row per turn, as CSV, a workbook or a list of objects."""

from collections.abc import Iterable, Iterator
from typing import Any

from bedside.errors import BadInput
from bedside.production.call import BadRecord
from bedside.production.formats import native
from bedside.production.formats.fields import by_folded_name, first_of, folded, moment_of, seconds_of
from bedside.reading.files import Source
from bedside.reading.table_dates import TableDates
from bedside.reading.tables import Table, read_table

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
_OF_THE_CALL = {*_CALL, *native.ID, *native.DATE, *native.ABOUT}


def table_calls(source: Source) -> Iterator[tuple[str, Any]]:
    """Raises `NoHeader` for a file that is no such table."""
    table = read_table(source, _COLUMNS, required=["role", "text"])
    dates = TableDates(table, ["date"])
    return grouped((f"{source.name}, line {table.line}", row) for row in _rows(table, dates))


def names_calls(rows: list[Any]) -> bool:
    """Whether turns each say which call they belong to."""
    return all(isinstance(row, dict) and first_of(by_folded_name(row), *_CALL) is not None for row in rows)


def grouped(rows: Iterable[tuple[str, dict[str, Any]]]) -> Iterator[tuple[str, Any]]:
    """Each call as a record of Bedside's own format. A row with no call id continues the call above it."""
    calls: dict[str | None, tuple[str, list[dict[str, Any]]]] = {}
    call_id = None
    for where, row in rows:
        named = first_of(by_folded_name(row), *_CALL)
        call_id = call_id if named is None else str(named)
        calls.setdefault(call_id, (where, []))[1].append(row)
    for call_id, (where, own) in calls.items():
        try:
            yield where, _call(call_id, own)
        except BadInput as error:
            yield where, BadRecord(f'{where} (id "{str(call_id)[:64]}")' if call_id else where, str(error))


def _rows(table: Table, dates: TableDates) -> Iterator[dict[str, Any]]:
    for row in table.records():
        yield row | {"date": _dated(row.get("date", ""), dates)}


def _dated(cell: str, dates: TableDates) -> str | BadInput:
    """The table's other dates settle 03/04/2026. A column of clock times holds no date."""
    try:
        return moment_of(cell).isoformat() if cell and not _is_offset(cell) else ""
    except (BadInput, ValueError, OverflowError):
        day, _, clock = cell.partition(" ") if ":" in cell else (cell, "", "")
    try:
        return f"{dates[day] or ''} {clock}".strip()
    except BadInput as error:
        return BadInput(str(error).rpartition(": ")[2])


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
            if value not in ("", None) and folded(name) not in _OF_THE_TURN:
                (about if folded(name) in _OF_THE_CALL else metadata).setdefault(name, value)
    if isinstance(about.get("date"), BadInput):
        raise about["date"]
    turns = [{name: value for name, value in row.items() if folded(name) in _OF_THE_TURN} for row in rows]
    return {"metadata": metadata} | about | {"callid": call_id, "transcript": _in_order(turns)}


def _in_order(turns: list[dict[str, Any]]) -> list[dict[str, Any]]:
    try:
        return sorted(turns, key=lambda turn: float(first_of(by_folded_name(turn), *_ORDER)))
    except (TypeError, ValueError):
        return turns
