"""The dates of one table, which all put day and month in the same order."""

import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property

from bedside.reading.dates import possible_dates
from bedside.reading.tables import Table

_NO_DATE = re.compile(r"0*|n/?a|null|none|-", re.IGNORECASE)
_FORMATTED_NUMBER = re.compile(r"(\d\d?)[,.'\s](\d{3})[,.'\s](\d{3})|(\d+)[.,]0+|(\d)[.,](\d{7})0*[Ee]\+0?7")
_YEAR_FIRST = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.]\d{2,4}\b")
_SPREADSHEET_SERIAL = re.compile(r"[2-7]\d{4}")
_SERIAL_ZERO = date(1899, 12, 30)


class TableDates(dict[str, str | None]):
    """`dates[cell]` is the cell's date as YYYY-MM-DD, or None where it holds none.

    03/04/2026 is settled by the table's other dates. Where they do not settle it, it is refused,
    unless `month_first` says that the publisher writes MM/DD/YYYY.
    """

    def __init__(self, table: Table, columns: Sequence[str], *, month_first: bool = False) -> None:
        self._table, self._columns, self._month_first = table, columns, month_first

    def __missing__(self, cell: str) -> str | None:
        # Spreadsheets take YYYYMMDD for a number, and format it as one.
        number = _FORMATTED_NUMBER.fullmatch(cell)
        text = "".join(filter(None, number.groups())) if number else cell
        self[cell] = None if _NO_DATE.fullmatch(text) else self._read(text).isoformat()
        return self[cell]

    def _read(self, text: str) -> date:
        if _SPREADSHEET_SERIAL.fullmatch(text):
            return _SERIAL_ZERO + timedelta(days=int(text))
        if parts := _YEAR_FIRST.fullmatch(text):
            try:
                return date(*map(int, parts.groups()))
            except ValueError:
                readings = []
        else:
            readings = [] if text.isdigit() or len(text) > 40 else possible_dates(text)
        if not readings:
            damage = " A spreadsheet has rounded it." if "e+" in text.lower() or "##" in text else ""
            raise self._table.error(f'"{text[:40]}" is not a date.{damage} Use the original file.')
        if len(readings) == 1 or not _YEAR_LAST.match(text):
            return readings[0]
        orders = self._orders or ({"month"} if self._month_first and "/" in text else set())
        if len(orders) != 1:
            raise self._table.error(
                f'"{text}" could be {readings[0]} or {readings[1]}. Write the dates as YYYY-MM-DD.'
            )
        return readings[0 if orders == {"month"} else 1]

    @cached_property
    def _orders(self) -> set[str]:
        """What comes first in the dates that can be read in one way only."""
        positions = {column: self._table.positions[column] for column in self._columns}
        if all(position is None for position in positions.values()):
            return set()
        cells = {cell for row in replace(self._table, positions=positions, required=()) for cell in row}
        pairs = [(int(match[1]), int(match[2])) for match in map(_YEAR_LAST.match, cells) if match]
        return {"day" if first > 12 else "month" for first, second in pairs if max(first, second) > 12}
