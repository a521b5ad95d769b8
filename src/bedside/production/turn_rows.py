"""Tables with a row per turn, as CSV, a workbook or a list of objects."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import groupby
from typing import Any

from bedside.errors import BadInput, TooLarge
from bedside.production.call import BadRecord, with_id
from bedside.production.formats import native
from bedside.production.formats.fields import (
    DATE,
    ID,
    by_folded_name,
    first_of,
    folded,
    known_role,
    moment_of,
    seconds_of,
    unquoted,
)
from bedside.reading.files import Source
from bedside.reading.table_dates import TableDates
from bedside.reading.tables import SEPARATORS, NoHeader, Table, read_table
from bedside.reading.workbooks import sheet_names, sheet_rows
from bedside.transcript import Role

MAX_SHEETS = 100

_CALL = (*ID[:-1], "call", "conversation", "callsid", "interactionid", "transcriptid", "dialogueid")
_ORDER = ("turn", "turnindex", "turnnumber", "turnno", "index", "sequence", "seq", "order", "turnid")
_COLUMNS = {
    "role": native.ROLE,
    "text": native.TEXT,
    "callid": (*_CALL, "id"),
    "turn": _ORDER,
    "date": DATE,
}
_REQUIRED = ("role", "text")
_OF_THE_TURN = {
    *native.START,
    *native.END,
    "iserror",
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
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?[Ee]\+\d+")
_FAULT = "bedside:fault"
_OF_THE_CALL = {*_CALL, *ID, *DATE, *native.ABOUT}


def table_calls(source: Source) -> Iterator[tuple[str, Any]]:
    """The calls of every sheet. Raises `NoHeader` for a file that is no such table."""
    if not source.is_workbook:
        yield from _calls_in(read_table(source, _COLUMNS, _REQUIRED), source.name)
        return
    sheets = sheet_names(source)
    if len(sheets) > MAX_SHEETS:
        raise TooLarge(f"It has more than the limit of {MAX_SHEETS} sheets. Split it.")
    tables = {}
    for sheet in sheets:
        with suppress(NoHeader):
            tables[sheet] = read_table(source, _COLUMNS, _REQUIRED, sheet=sheet)
    if not tables:
        raise NoHeader(source.name)
    for number, sheet in enumerate(sheets, 1):
        # A sheet's name may be a patient's.
        where = f"{source.name}, sheet {number}" if len(sheets) > 1 else source.name
        if sheet in tables:
            yield from _calls_in(tables[sheet], where)
        elif any(sheet_rows(source, sheet)):
            yield where, BadRecord(where, 'This sheet has no columns "role" and "text".', ignored=True)


def _calls_in(table: Table, where: str) -> Iterator[tuple[str, Any]]:
    dates = TableDates(replace(table, on_misfit=lambda *_: None), ["date"])
    by_line: dict[int, dict[str, Any]] = {}

    def spoil_its_call(cells: list[str], error: BadInput) -> None:
        _refuse_swallowed_rows(table, cells)
        at = table.positions["callid"]
        by_line[table.line] = {
            "callid": cells[at].strip() if at is not None and at < len(cells) else "",
            _FAULT: error,
        }

    table.on_misfit = spoil_its_call
    # A column "start_time" holds the call's date, or each turn's start where there is an end beside it.
    date_at = table.positions["date"]
    has_ends = any(folded(name) in native.END for name in table.header)
    dates_are_starts = has_ends and date_at is not None and folded(table.header[date_at]) in native.START
    for row in table.records():
        _refuse_swallowed_rows(table, row.values())
        if dates_are_starts:
            row["start"] = row["date"]
        try:
            by_line[table.line] = row | {"date": _dated(row.get("date", ""), dates)}
        except BadInput as error:
            by_line[table.line] = row | {_FAULT: error}
    return grouped((f"{where}, line {line}", by_line[line]) for line in sorted(by_line))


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
        faults = [(where, row[_FAULT]) for where, row in own if isinstance(row.get(_FAULT), BadInput)]
        where, fault = faults[0] if faults else (own[0][0], _merging(call_id, [row for _, row in own]))
        if fault:
            yield where, BadRecord(with_id(where, call_id), re.sub(r"^.*?, line \d+: ", "", str(fault)))
        else:
            yield where, _call(call_id, [row for _, row in own])


def _merging(call_id: str | None, rows: list[dict[str, Any]]) -> str | None:
    """Why the rows of one id may be several calls."""
    if _ROUNDED.fullmatch(call_id or ""):
        return (
            "A spreadsheet has rounded its id to a number like 1.23457E+15, which several calls may share. "
            "Export the calls again, with the ids as text."
        )
    fields = map(by_folded_name, rows)
    numbered = ((first_of(each, *_ORDER), known_role(first_of(each, *native.ROLE))) for each in fields)
    seen: set[tuple[str, Role | None]] = set()
    for number, turns in groupby(numbered, key=lambda turn: str(turn[0])):
        own = {(number, role) for _, role in turns if role in ("agent", "caller") and number != "None"}
        if own & seen:
            return "Its turn numbers start again, so several calls share its id. Give each call its own."
        seen |= own
    return None


def _refuse_swallowed_rows(table: Table, cells: Iterable[str]) -> None:
    """A quote that opens a cell by mistake runs on to the next one, through the rows between."""
    at = table.positions["role"] or 0
    for line in (line for cell in cells for line in cell.splitlines()[1:]):
        for row in (line.split(separator) for separator in SEPARATORS):
            if len(row) > max(at, table.positions["text"] or 0) and known_role(row[at]):
                raise table.error(
                    "a quote opens a cell here and takes in the rows below. Close it, or write it twice."
                )


def _dated(cell: str, dates: TableDates) -> str:
    """The table's other dates settle 03/04/2026. A column of times within the call holds no date."""
    if not cell or _is_offset(cell):
        return ""
    try:
        return moment_of(cell).isoformat()
    except (BadInput, ValueError, OverflowError):
        day, _, clock = cell.partition(" ") if ":" in cell else (cell, "", "")
        with unquoted(day):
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
            if (
                value is not None
                and not _NO_VALUE.fullmatch(str(value))
                and (folded(name) not in _OF_THE_TURN or folded(name) in DATE)
            ):
                (about if folded(name) in _OF_THE_CALL else metadata).setdefault(name, value)
    turns = [{name: value for name, value in row.items() if folded(name) in _OF_THE_TURN} for row in rows]
    ends = [first_of(by_folded_name(turn), *native.END) for turn in turns]
    if len(turns) > 1 and all(end == ends[0] for end in ends):
        # The same end in every row is the call's.
        times = {*native.START, *native.END} if ends[0] is not None else set()
        turns = [{name: value for name, value in turn.items() if folded(name) not in times} for turn in turns]
    return {"metadata": metadata} | about | {"callid": call_id, "transcript": _in_order(turns)}


def _in_order(turns: list[dict[str, Any]]) -> list[dict[str, Any]]:
    try:
        return sorted(turns, key=lambda turn: float(first_of(by_folded_name(turn), *_ORDER)))
    except (TypeError, ValueError):
        return turns
