"""OIG's List of Excluded Individuals and Entities, and its monthly supplements. No name is stored.

The full list drops whoever is reinstated, so history needs the supplements, and loads add to each other.
"""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, NamedTuple

from dateutil.relativedelta import relativedelta

from bedside.errors import BadInput
from bedside.reading.files import Source
from bedside.reading.table_dates import TableDates
from bedside.reading.tables import Table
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
from bedside.reference.tables import exclusions

# A month's file appears in the next month, and its exclusions mostly begin on that month's 20th.
HOLDS_FOR_DAYS = 60
# The list has had over 60,000 rows since 2015.
SMALLEST_FULL_LIST = 40_000

_COLUMNS = {
    "npi": ["NPI"],
    "type": ["EXCLTYPE"],
    "state": ["STATE"],
    "excluded": ["EXCLDATE"],
    "reinstated": ["REINDATE"],
    "waived": ["WAIVERDATE"],
    "waiver_state": ["WVRSTATE", "WAIVERSTATE"],
}
_SUPPLEMENT = re.compile(r"(?:^|sanc|rein)(\d\d)(0[1-9]|1[0-2])(?:excl|rein|\.)")

Kind = Literal["list", "exclusions", "reinstatements"]


class Row(NamedTuple):
    npi: str | None
    type: str
    state: str
    excluded: str
    reinstated: str | None
    waived: str | None
    waiver_state: str


@dataclass(frozen=True)
class _File:
    kind: Kind
    listed: date
    rows: list[Row]


def read(sources: list[Source], load: Load) -> Edition:
    tables = tables_in(sources, _COLUMNS, ["npi", "type", "excluded", "reinstated"])
    if not tables:
        raise wrong_files(sources, "OIG's list of exclusions", "Load UPDATED.csv or a monthly supplement.")
    files = sorted((_file(table, load) for table in tables), key=lambda each: each.listed)
    for file in files:
        load.insert(exclusions, ((*row, file.listed.isoformat()) for row in file.rows if row.npi))
    if nameless := sum(not row.npi for file in files for row in file.rows):
        load.notes.append(f"{nameless:,} rows have no NPI, so finding none for an NPI does not clear it.")

    lists = [file for file in files if file.kind == "list"]
    load.complete = load.complete and bool(lists) and len(lists[-1].rows) >= SMALLEST_FULL_LIST
    if lists and not load.complete:
        load.notes.append("This is only part of the full list, so whoever it lacks may still be excluded.")
    load.details["lists"] = [file.listed.isoformat() for file in lists]
    load.details["reinstatements"] = [
        f"{file.listed:%Y-%m}" for file in files if file.kind == "reinstatements"
    ]

    first, last = files[0], files[-1]
    if len(files) > 1:
        version = f"{first.listed:%Y-%m}-to-{last.listed:%Y-%m}-{load.sha256[:6]}"
    else:
        version = last.listed.isoformat() if lists else f"{last.listed:%Y-%m}-{last.kind}"
    effective = load.effective or last.listed
    return Edition(version, effective, first.listed.replace(day=1), last.listed + timedelta(HOLDS_FOR_DAYS))


def _file(table: Table, load: Load) -> _File:
    dates, rows = TableDates(table, ["excluded", "reinstated", "waived"], month_first=True), []
    for cell, kind, state, excluded, reinstated, waived, waiver_state in table:
        if (day := dates[excluded]) is None:
            raise table.error("this row has no date of exclusion.")
        rest = (dates[reinstated], dates[waived], waiver_state.upper())
        rows.append(Row(npi_in(table, cell), kind, state.upper(), day, *rest))
    if not rows:
        raise BadInput(f"{table.source.name} holds no exclusions. Download it again.")

    reinstates = all(row.reinstated for row in rows)
    if named := _SUPPLEMENT.search(table.source.file_name):
        month = date(2000 + int(named[1]), int(named[2]), 1)
    elif reinstates:
        [(usual, _)] = Counter((row.reinstated or "")[:7] for row in rows).most_common(1)
        month = date.fromisoformat(f"{usual}-01")
    else:
        begun = [row.excluded for row in rows if row.excluded <= date.today().isoformat()]
        return _File("list", load.dated(date_in_name(table.source), max(begun, default=None)), rows)
    return _File("reinstatements" if reinstates else "exclusions", month + relativedelta(day=31), rows)


EXCLUSIONS = Dataset(
    "exclusion",
    f"{US_GOVERNMENT_WORK} Source: HHS Office of Inspector General.",
    (exclusions,),
    read,
    may_be_empty=True,
)
