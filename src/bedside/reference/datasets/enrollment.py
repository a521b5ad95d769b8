"""CMS's Medicare Fee-For-Service Public Provider Enrollment. No name is stored."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from bedside.errors import BadInput
from bedside.reading.files import Source
from bedside.reading.tables import Table
from bedside.reading.workbooks import MAX_SHEET_ROWS
from bedside.reference.dataset import (
    US_GOVERNMENT_WORK,
    Dataset,
    Edition,
    Load,
    date_in_name,
    tables_in,
    wrong_files,
)
from bedside.reference.datasets.npi_cells import npi_in
from bedside.reference.tables import enrollments, provider_types

HOLDS_FOR_DAYS = 100
TYPE_CODE = re.compile(r"\w\w-\w\w")

_COLUMNS = {
    "npi": ["NPI"],
    "enrollment_id": ["ENRLMT_ID"],
    "type_code": ["PROVIDER_TYPE_CD"],
    "type": ["PROVIDER_TYPE_DESC"],
    "state": ["STATE_CD"],
    "multiple": ["MULTIPLE_NPI_FLAG"],
}
_REQUIRED = ["npi", "enrollment_id", "type_code", "state"]
_YES = frozenset(["Y", "YES", "TRUE"])
_PLAIN_NPIS = re.compile(r"[1-9][0-9]{9}(?: [1-9][0-9]{9})*")

Row = tuple[str, str, str, str]


def read(sources: list[Source], load: Load) -> Edition:
    bases = tables_in(sources, _COLUMNS, _REQUIRED)
    if not bases:
        advice = f"It needs the columns {', '.join(_COLUMNS[each][0] for each in _REQUIRED)}."
        raise wrong_files(sources, "CMS's enrollment extract", advice)
    days = {day for table in bases if (day := date_in_name(table.source))}
    if len(days) > 1:
        raise BadInput(f"These files are of {min(days)} and {max(days)}. Load one release at a time.")
    others = [source for source in sources if all(source is not table.source for table in bases)]
    extract = _Extract(_additional_npis(others))
    for table in bases:
        load.insert(enrollments, extract.rows(table))
        if load.complete and table.line == MAX_SHEET_ROWS:
            raise load.cut_short(
                table.source.name, f"has {MAX_SHEET_ROWS:,} lines, all that a spreadsheet keeps"
            )
    load.insert(provider_types, extract.types.items())

    if changed := [code for code in extract.types if code and not TYPE_CODE.fullmatch(code)]:
        load.notes.append(
            f'A spreadsheet has changed provider type codes, such as to "{changed[0][:20]}". '
            "Those codes are lost; their descriptions are kept."
        )
    load.details["lists_every_npi"] = bool(extract.additional) or not extract.has_multiple
    if not load.details["lists_every_npi"]:
        load.notes.append(
            "Some enrollments have more NPIs, which are in PPEF_Additional_NPIs. Load both files together: "
            "until then, an NPI that is missing may still be enrolled."
        )
    return Edition.snapshot(load.dated(min(days, default=None)), holds_for_days=HOLDS_FOR_DAYS)


def _additional_npis(sources: list[Source]) -> dict[str, list[str]]:
    by_enrollment = defaultdict(list)
    columns = {name: _COLUMNS[name] for name in ("npi", "enrollment_id")}
    for table in tables_in(sources, columns, columns):
        for cell, enrollment_id in table:
            if npi := npi_in(table, cell):
                by_enrollment[enrollment_id].append(npi)
    return by_enrollment


class _Extract:
    def __init__(self, additional: dict[str, list[str]]) -> None:
        self.additional = additional
        self.types: dict[str, str] = {}
        self.has_multiple = False

    def rows(self, table: Table) -> Iterator[Row]:
        return chain.from_iterable(self._block(table, *block) for block in table.blocks())

    def _block(self, table: Table, lines: Sequence[int], columns: list[list[str]]) -> Iterable[Row]:
        cells, ids, type_codes, descriptions, states, multiples = columns
        if not self.types.keys() >= set(type_codes):
            self.types = dict(zip(type_codes, descriptions, strict=True)) | self.types
        self.has_multiple |= not _YES.isdisjoint(map(str.upper, set(multiples)))
        rows = zip(cells, ids, type_codes, map(str.upper, states), strict=True)
        if _PLAIN_NPIS.fullmatch(" ".join(cells)) and self.additional.keys().isdisjoint(ids):
            return rows
        return self._with_every_npi(table, lines, rows)

    def _with_every_npi(self, table: Table, lines: Sequence[int], rows: Iterable[Row]) -> Iterator[Row]:
        for table.line, (cell, enrollment_id, type_code, state) in zip(lines, rows, strict=True):
            for npi in (npi_in(table, cell), *self.additional.get(enrollment_id, ())):
                if npi:
                    yield npi, enrollment_id, type_code, state


ENROLLMENT = Dataset(
    "Medicare enrollment",
    f"{US_GOVERNMENT_WORK} Source: CMS.",
    (enrollments, provider_types),
    read,
    usual_rows=3_000_000,
)
