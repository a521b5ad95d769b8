"""The rows of a pack's table."""

import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from bedside.errors import BadInput, TooLarge, suggest
from bedside.packs.catalogue import MAX_SIZE
from bedside.packs.own.definition import PackFile, heading_key
from bedside.reading.files import Source
from bedside.reading.tables import NoHeader, Table, read_table
from bedside.reading.text import read_bytes
from bedside.reading.workbooks import sheet_names

MAX_MEGABYTES = 50
MAX_SHEETS = 50
MAX_CELL_CHARACTERS = 1_000
_TOTALS = ("total", "totals", "grandtotal")


@dataclass(frozen=True)
class Row:
    """`cells` are by `heading_key`. `number` is the row's in a spreadsheet, or its line in a text file."""

    number: int
    cells: dict[str, str]
    sheet: str | None = None

    @property
    def place(self) -> str:
        return f'sheet "{self.sheet}", row {self.number}' if self.sheet else f"row {self.number}"


@dataclass(frozen=True)
class Rows:
    file: str
    sha256: str
    # As the table spells them.
    headings: dict[str, str]
    rows: list[Row]
    # A total, and those with one cell, such as a section's title or a footnote.
    left_out: list[Row]


def read_rows(definition: PackFile, path: Path) -> Rows:
    data = read_bytes(path, max_megabytes=MAX_MEGABYTES)
    tables = _tables(Source.of_bytes(data, path.name), definition.headings)
    first = next(iter(tables.values()))
    headings = {key: first.header[position or 0] for key, position in first.positions.items()}
    found = Rows(path.name, sha256(data).hexdigest(), headings, [], [])
    for sheet, table in tables.items():
        _read(table, sheet if len(tables) > 1 else None, found)
        if found.rows and _is_a_total(found.rows[-1], definition):
            found.left_out.append(found.rows.pop())
    return found


def _is_a_total(row: Row, definition: PackFile) -> bool:
    key = "".join(row.cells[heading_key(each)] for each in definition.key)
    return heading_key(key) in _TOTALS


def _tables(source: Source, headings: dict[str, str]) -> dict[str | None, Table]:
    """Every sheet of a workbook that has the columns."""
    columns = {key: [heading] for key, heading in headings.items()}
    try:
        best = read_table(source, columns, required=columns)
    except NoHeader as error:
        advice = "Check the names in the pack's file."
        with suppress(NoHeader):
            nearest = read_table(source, columns)
            missing = next(heading for key, heading in headings.items() if not nearest.has(key))
            advice = suggest(missing, [each[:60] for each in nearest.header[:30] if each])
        raise BadInput(f"{error} {advice}") from None
    sheets = sheet_names(source) if source.is_workbook else []
    if len(sheets) > MAX_SHEETS:
        raise TooLarge(
            f"{source.name} has more sheets than the limit of {MAX_SHEETS}. Save the table as CSV."
        )
    tables: dict[str | None, Table] = {}
    for sheet in sheets:
        with suppress(NoHeader):
            tables[sheet] = read_table(source, columns, required=columns, sheet=sheet)
    return tables or {None: best}


def _read(table: Table, sheet: str | None, found: Rows) -> None:
    def pass_over_a_note(cells: list[str], error: BadInput) -> None:
        if sum(bool(each.strip()) for each in cells) > 1:
            raise error
        found.left_out.append(Row(table.line, {}, sheet))

    table.on_misfit = pass_over_a_note
    for cells in table:
        if max(map(len, cells)) > MAX_CELL_CHARACTERS:
            raise TooLarge(
                str(table.error(f"a cell is over the limit of {MAX_CELL_CHARACTERS:,} characters."))
            )
        if len(found.rows) == MAX_SIZE:
            raise TooLarge(f"{found.file} has more rows than the limit of {MAX_SIZE:,}. Split it.")
        # A line break in a cell parts the members of a list.
        tidied = ("\n".join(filter(None, map(_spaced, cell.splitlines()))) for cell in cells)
        found.rows.append(Row(table.line, dict(zip(table.positions, tidied, strict=True)), sheet))


def _spaced(line: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", line).split())
