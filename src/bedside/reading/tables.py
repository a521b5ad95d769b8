"""CSV, TSV and xlsx tables as people and spreadsheets save them, read one row at a time.

The header is found by the names that the caller expects, so separators, titles above it, letter case
and the order of columns do not matter.
"""

import csv
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from itertools import chain, dropwhile, islice
from operator import itemgetter
from pathlib import Path

from bedside.errors import BadInput
from bedside.reading.files import MAX_LINE_MEGABYTES, Source
from bedside.reading.text import MEGABYTE
from bedside.reading.workbooks import Rows, sheet_names, sheet_rows

SEPARATORS = ",\t;|"
HEADER_WITHIN_ROWS = 50
SHEETS_SEARCHED = 10

# Small enough to stay in the processor's cache.
_BLOCK_ROWS = 200
_END = "\ud800"  # no decoder produces it
_NOT_A_NAME = re.compile(r"[\W_]+")
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"')

csv.field_size_limit(MAX_LINE_MEGABYTES * MEGABYTE)


class NoHeader(BadInput):
    """The file is not the kind of table that was asked for."""


def _name(cell: str) -> str:
    return _NOT_A_NAME.sub("", cell[:200]).casefold()


@dataclass
class Table:
    """Iterating gives a tuple of stripped text per row: one cell per wanted column, "" for an absent one."""

    source: Source
    header: list[str]
    header_line: int
    positions: dict[str, int | None]
    required: Collection[str]
    raw_rows: Callable[[], Rows]
    line: int = 0
    # Given a row that does not fit the header, and why. With it, such a row is skipped instead of refused.
    on_misfit: Callable[[list[str], BadInput], None] | None = None

    def has(self, column: str) -> bool:
        return self.positions[column] is not None

    def error(self, problem: str) -> BadInput:
        """An error that names the row being read."""
        return BadInput(f"{self.source.name}, line {self.line}: {problem}")

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        for lines, columns in self.blocks():
            for self.line, cells in zip(lines, zip(*columns, strict=True), strict=True):
                yield cells

    def blocks(self) -> Iterator[tuple[Sequence[int], list[list[str]]]]:
        """Some rows at a time, as their lines and their wanted columns. For millions of rows it is faster."""
        for lines, rows in self._row_blocks():
            yield lines, [_column(rows, position) for position in self.positions.values()]

    def records(self) -> Iterator[dict[str, str]]:
        """Every column of each row: a wanted one under the caller's name, the others under the file's."""
        ours = {position: column for column, position in self.positions.items()}
        names = [ours.get(position, cell) for position, cell in enumerate(self.header)]
        for lines, rows in self._row_blocks():
            for self.line, row in zip(lines, rows, strict=True):
                yield {name: cell.strip() for name, cell in zip(names, row, strict=True) if name}

    def _row_blocks(self) -> Iterator[tuple[Sequence[int], Sequence[list[str]]]]:
        probe = next(position for position in self.positions.values() if position is not None)
        suspect, short_lines, last_line, count = {"", self.header[probe]}, list[int](), 0, 0
        with closing(self.raw_rows()) as raw:
            below_header = dropwhile(lambda each: each[0] <= self.header_line, raw)
            while block := list(islice(below_header, _BLOCK_ROWS)):
                lines, rows = zip(*block, strict=True)
                # Most blocks have only whole rows with something in a wanted cell, and need no tidying.
                if set(map(len, rows)) != {len(self.header)} or not suspect.isdisjoint(_column(rows, probe)):
                    if not (block := list(self._tidied(block, short_lines))):
                        continue
                    lines, rows = zip(*block, strict=True)
                last_line, count = lines[-1], count + len(rows)
                yield lines, rows
        self.line = last_line
        # Some programs leave out empty cells at the end of a row, but not only in the last one.
        if short_lines == [last_line] and count > 1 and self._ends_within_a_line():
            raise self.error("the last row lacks some cells, so the file is cut short. Get it again.")

    def _tidied(self, block: list[tuple[int, list[str]]], short_lines: list[int]) -> Rows:
        """Without empty rows and repeated headers, and each as wide as the header."""
        width = len(self.header)
        for self.line, row in block:
            if "".join(row).strip() and [each.strip() for each in row[:width]] != self.header:
                if len(row) < width and len(short_lines) < 2:
                    short_lines.append(self.line)
                try:
                    yield self.line, self._fitted(row)
                except BadInput as error:
                    if self.on_misfit is None:
                        raise
                    self.on_misfit(row, error)

    def _fitted(self, row: list[str]) -> list[str]:
        width = len(self.header)
        if "".join(row[width:]).strip():
            raise self.error(
                f"this row has {len(row)} cells and the header has {width}. "
                "Put quotes around any cell that contains the separator."
            )
        for column in self.required:
            if (position := self.positions[column]) is not None and position >= len(row):
                raise self.error(
                    f'this row ends before the column "{self.header[position]}". '
                    "The file is cut short, or this line is not part of the table."
                )
        return row[:width] + [""] * (width - len(row))

    def _ends_within_a_line(self) -> bool:
        if self.source.is_workbook:
            return False
        last = ""
        with self.source.text() as text:
            for block in iter(partial(text.read, MEGABYTE), ""):
                last = block[-1]
        return last not in "\r\n"


def _column(rows: Sequence[list[str]], position: int | None) -> list[str]:
    return [""] * len(rows) if position is None else list(map(str.strip, map(itemgetter(position), rows)))


def read_table(
    source: Source | Path,
    columns: Mapping[str, Sequence[str]],
    required: Collection[str] = (),
    *,
    literal_quotes: bool = False,
    sheet: str | None = None,
) -> Table:
    """`columns` maps the caller's name for a column to the headings that it may have, the best first.

    With `literal_quotes`, a quote in a file separated by tabs or bars is part of the text.
    Of a workbook, the sheet that fits best is read, unless `sheet` names one.
    Raises `NoHeader` when no row has the `required` columns, or any column at all.
    """
    source = Source.of_path(source) if isinstance(source, Path) else source
    headings = {column: [_name(each) for each in names] for column, names in columns.items()}
    best: Table | None = None
    best_rank = (False, 0, 0)
    ways = _ways_to_read(source, literal_quotes) if sheet is None else [partial(sheet_rows, source, sheet)]
    for raw_rows in ways:
        for line, row in _first_rows(raw_rows):
            positions = _positions(row, headings)
            found = {column for column, position in positions.items() if position is not None}
            rank = (found.issuperset(required), len(found), 0 if len(row) == 1 else 1)
            if found and rank > best_rank:
                header = [cell.strip() for cell in row]
                best, best_rank = Table(source, header, line, positions, required, raw_rows), rank
    if best is None or not best_rank[0]:
        missing = [column for column in required or columns if best is None or not best.has(column)]
        names = (", " if required else " or ").join(f'"{columns[column][0]}"' for column in missing)
        raise NoHeader(f"{source.name} has no header row with the column{'s' * (len(missing) > 1)} {names}.")
    _refuse_repeated_columns(best)
    return best


def rows_without_header(
    source: Source, fits: Callable[[list[str]], bool], *, separators: str = "|\t,;"
) -> Rows | None:
    """The rows from the first that `fits`, in the way of reading that most fit. None if there is none."""
    if not (source.is_text or source.is_workbook):
        return None
    best, most, first_line = None, 0, 0
    for raw_rows in _ways_to_read(source, literal_quotes=True, separators=separators):
        lines = [line for line, row in _first_rows(raw_rows) if fits(row)]
        if len(lines) > most:
            best, most, first_line = raw_rows, len(lines), lines[0]
    return ((line, row) for line, row in best() if line >= first_line) if best else None


def _positions(row: list[str], headings: Mapping[str, list[str]]) -> dict[str, int | None]:
    by_name = {_name(cell): position for position, cell in reversed(list(enumerate(row[:2000])))}
    return {
        column: next((by_name[name] for name in names if name in by_name), None)
        for column, names in headings.items()
    }


def _refuse_repeated_columns(table: Table) -> None:
    names = [_name(cell) for cell in table.header]
    for position in table.positions.values():
        if position is not None and names.count(names[position]) > 1:
            raise BadInput(f'{table.source.name} has two columns named "{table.header[position]}". Keep one.')


def _ways_to_read(
    source: Source, literal_quotes: bool, separators: str = SEPARATORS
) -> list[Callable[[], Rows]]:
    if source.is_workbook:
        return [partial(sheet_rows, source, sheet) for sheet in sheet_names(source)[:SHEETS_SEARCHED]]
    if source.is_old_workbook:
        raise BadInput(f"{source.name} is an old or protected Excel file. Save it as .xlsx or CSV.")
    return [partial(_text_rows, source, each, literal_quotes and each in "\t|") for each in separators]


def _first_rows(raw_rows: Callable[[], Rows]) -> Iterator[tuple[int, list[str]]]:
    with closing(raw_rows()) as rows:
        try:
            yield from islice(((line, row) for line, row in rows if any(row)), HEADER_WITHIN_ROWS)
        except _BadQuoting:
            # With the wrong separator this is expected. With the right one, reading the rows reports it.
            return


class _BadQuoting(BadInput):
    pass


def _text_rows(source: Source, separator: str, literal_quotes: bool) -> Rows:
    with source.text() as text:
        if literal_quotes:
            yield from _literal_rows(text, separator)
            return
        # An open quote swallows the rest of the file in silence, and with it this last line.
        reader = csv.reader(chain(text, ["\n", _END]), delimiter=separator, skipinitialspace=True)
        line = 1
        try:
            for row in reader:
                if row and _END in row[-1]:
                    if row != [_END]:
                        raise csv.Error("a quote is never closed, so the file may be cut short")
                    return
                yield line, row
                line = reader.line_num + 1
        except csv.Error as error:
            raise _BadQuoting(
                f"{source.name}, line {line}: this is not a row of a table ({error})."
            ) from None


def _literal_rows(lines: Iterable[str], separator: str) -> Rows:
    for number, line in enumerate(lines, 1):
        row = line.rstrip("\r\n").split(separator)
        # A spreadsheet that saves the file again does quote, but only whole cells.
        yield number, [unquoted(cell) for cell in row] if '"' in line else row


def unquoted(cell: str) -> str:
    return match[1].replace('""', '"') if (match := _QUOTED.fullmatch(cell)) else cell
