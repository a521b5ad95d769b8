"""CMS's Opt Out Affidavits. No name or address is stored."""

from collections.abc import Iterator
from typing import Any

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
from bedside.reference.tables import opt_outs

HOLDS_FOR_DAYS = 45

_COLUMNS = {
    "npi": ["NPI"],
    "specialty": ["Specialty"],
    "state": ["State Code", "State"],
    "starts": ["Optout Effective Date"],
    "ends": ["Optout End Date"],
    "may_order": ["Eligible to Order and Refer"],
    "updated": ["Last updated"],
}
_FLAGS = {"y": True, "yes": True, "true": True, "n": False, "no": False, "false": False}


def read(sources: list[Source], load: Load) -> Edition:
    tables = tables_in(sources, _COLUMNS, ["npi", "starts", "ends"])
    if not tables:
        advice = 'It needs the columns "NPI", "Optout Effective Date" and "Optout End Date".'
        raise wrong_files(sources, "CMS's list of opt-out affidavits", advice)
    updates: set[str] = set()
    for table in tables:
        load.insert(opt_outs, _rows(table, updates, load))
    day = load.dated(date_in_name(tables[0].source), max(updates, default=None))
    return Edition.snapshot(day, holds_for_days=HOLDS_FOR_DAYS)


def _rows(table: Table, updates: set[str], load: Load) -> Iterator[tuple[Any, ...]]:
    dates = TableDates(table, ["starts", "ends", "updated"], month_first=True)
    for cell, specialty, state, starts, ends, may_order, updated in table:
        updates.add(dates[updated] or "")
        if npi := npi_in(table, cell):
            yield npi, specialty, state.upper(), dates[starts], dates[ends], _FLAGS.get(may_order.lower())
        else:
            load.count("rows have no NPI and were left out.")


OPT_OUT = Dataset("opt-out", f"{US_GOVERNMENT_WORK} Source: CMS.", (opt_outs,), read, usual_rows=57_000)
