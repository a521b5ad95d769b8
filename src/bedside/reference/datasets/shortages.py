"""FDA's drug shortages, from openFDA's JSON or the CSV. A row is one company's package."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bedside.errors import BadInput
from bedside.reading.dates import possible_dates
from bedside.reading.files import Source
from bedside.reading.table_dates import TableDates
from bedside.reading.tables import Table
from bedside.reference.dataset import Dataset, Edition, Load, date_in_name, tables_in, wrong_files
from bedside.reference.datasets import openfda
from bedside.reference.identifiers import name_key
from bedside.reference.tables import shortages

CURRENT = "Current"
# Answers change within weeks, and resolved rows are purged, so a snapshot speaks for no other time.
HOLDS_FOR_DAYS = 7

_STATUSES = {status.lower(): status for status in (CURRENT, "To Be Discontinued", "Resolved")} | {
    "currently in shortage": CURRENT
}
_COLUMNS = {
    "name": ["Generic Name"],
    "status": ["Status"],
    "company": ["Company Name"],
    "presentation": ["Presentation"],
    "availability": ["Availability Information", "Availability"],
    "updated": ["Date of Update", "update_date"],
}
_NDC = re.compile(r"\bNDC\W{0,3}(\d{4,5}-\d{3,4}-\d{1,2})")


class Row(NamedTuple):
    name: str
    status: str
    company: str
    presentation: str
    ndc: str | None
    availability: str
    updated: str | None


class _Result(openfda.Result):
    generic_name: str
    status: str
    company_name: str = ""
    presentation: str = ""
    package_ndc: str | None = None
    availability: str = ""
    update_date: str = ""


def read(sources: list[Source], load: Load) -> Edition:
    parts = [source for source in sources if openfda.is_json(source)]
    tables = tables_in(
        [each for each in sources if each not in parts], _COLUMNS, ["name", "status", "company"]
    )
    if len(tables) + bool(parts) > 1:
        raise BadInput("These files are more than one snapshot of the shortages. Load one at a time.")
    if parts:
        download = openfda.Download(parts, _Result, "a drug shortage", load)
        rows, stated = [_from_json(result) for result in download], download.published
    elif tables:
        rows, stated = list(_from_table(tables[0])), date_in_name(tables[0].source)
    else:
        raise wrong_files(
            sources,
            "FDA's list of drug shortages",
            "Load openFDA's JSON, or Drugshortages.csv with its Generic Name, Company Name and Status.",
        )
    load.insert(shortages, ((name_key(row.name), *_checked(row, load)) for row in rows))
    newest = max((row.updated or "" for row in rows), default=None)
    return Edition.snapshot(load.dated(stated, newest), holds_for_days=HOLDS_FOR_DAYS)


def _checked(row: Row, load: Load) -> Row:
    status = _STATUSES.get(" ".join(row.status.lower().split()))
    if status is None:
        load.count("rows have a status that is not known, so their drugs' shortage is not settled.")
    return row._replace(name=" ".join(row.name.split()), status=status or row.status)


def _from_json(result: _Result) -> Row:
    updated = possible_dates(result.update_date)
    names = (result.generic_name, result.status, result.company_name, result.presentation)
    return Row(*names, result.package_ndc, result.availability, updated[0].isoformat() if updated else None)


def _from_table(table: Table) -> Iterator[Row]:
    dates = TableDates(table, ["updated"], month_first=True)
    for name, status, company, presentation, availability, updated in table:
        if not name:
            raise table.error("this row names no drug.")
        ndc = _NDC.search(presentation)
        yield Row(name, status, company, presentation, ndc and ndc[1], availability, dates[updated])


def is_known(status: str) -> bool:
    return status in _STATUSES.values()


SHORTAGES = Dataset("drug shortage", openfda.LICENSE_TERMS, (shortages,), read, usual_rows=1_600)
