"""The sheets of an xlsx workbook, as rows of text."""

import datetime as dt
import io
import warnings
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from typing import Any

from bedside.errors import BadInput, BedsideError, TooLarge
from bedside.reading.files import Source
from bedside.reading.text import MEGABYTE, read_just_past

MAX_WORKBOOK_MEGABYTES = 200
MAX_SHEET_ROWS = 1_048_576
# Excel keeps 15 digits of a number. Written in full, a longer one would look exact.
_ROUNDED_FROM = 1e15

Rows = Generator[tuple[int, list[str]], None, None]


@contextmanager
def _workbook(source: Source) -> Iterator[Any]:
    from openpyxl import load_workbook

    # It warns of styles and page headers that it cannot read, as it comes to them.
    warnings.filterwarnings("ignore", module="openpyxl")
    with source.binary() as stream:
        packed = read_just_past(stream, MAX_WORKBOOK_MEGABYTES)
    if len(packed) > MAX_WORKBOOK_MEGABYTES * MEGABYTE:
        raise TooLarge(f"{source.name} is over the limit of {MAX_WORKBOOK_MEGABYTES} MB. Save it as CSV.")
    try:
        with closing(load_workbook(io.BytesIO(packed), read_only=True, data_only=True)) as workbook:
            yield workbook
    except BedsideError:
        raise
    except Exception as error:  # openpyxl raises whatever its XML and zip readers do
        raise BadInput(
            f"{source.name} is a damaged workbook ({type(error).__name__}). Save it again."
        ) from None


def sheet_names(source: Source) -> list[str]:
    with _workbook(source) as workbook:
        return [sheet.title for sheet in workbook.worksheets]


def sheet_rows(source: Source, name: str) -> Rows:
    """Each row with its number, as wide as the widest so far: a workbook does not store empty cells."""
    with _workbook(source) as workbook:
        sheet = workbook[name]
        # The size that a sheet declares is often wrong.
        sheet.reset_dimensions()
        width = 0
        for number, cells in enumerate(sheet.iter_rows(), 1):
            if number > MAX_SHEET_ROWS:
                raise TooLarge(f"{source.name} has more rows than a sheet can hold. Save it as CSV.")
            row = [_as_shown(cell) for cell in cells]
            if any(row):
                width = max(width, len(row))
                yield number, row + [""] * (width - len(row))


def _as_shown(cell: Any) -> str:
    """A workbook stores 20% as 0.2 and $20 as 20, and keeps the sign in the cell's format."""
    style = cell.number_format if type(cell.value) in (int, float) else ""
    if style.endswith("%"):
        return f"{cell.value * 100:.12g}%"
    # In a format, "[$" opens a locale.
    return f"${_as_text(cell.value)}" if "$" in style.replace("[$", "") else _as_text(cell.value)


def _as_text(cell: object) -> str:
    if cell is None:
        return ""
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell)) if abs(cell) < _ROUNDED_FROM else f"{cell:.14E}"
    if isinstance(cell, dt.datetime) and cell.time() == dt.time():
        return cell.date().isoformat()
    return str(cell)
