"""Where each publisher keeps its current release."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from typing import Any

from dateutil.relativedelta import relativedelta
from pydantic import BaseModel, Field, JsonValue, ValidationError

from bedside.errors import Unavailable
from bedside.reference.datasets.icd10cm import fiscal_year

CMS_CATALOGUE = "https://data.cms.gov/data.json"

_CMS = "https://www.cms.gov/files/zip"
_CDC = "https://ftp.cdc.gov/pub/Health_Statistics/NCHS/Publications/ICD10CM"
_OIG = "https://oig.hhs.gov/exclusions/downloadables"
_QUARTERS = {1: "january", 4: "april", 7: "july", 10: "october"}
_SUPPLEMENTS_KEPT_MONTHS = 12
_DAY = re.compile(r"(20\d\d)[-.](\d\d)[-.](\d\d)")


@dataclass(frozen=True)
class Address:
    """`companion` is loaded with it if it exists. A file that states no date is `dated_by_server`."""

    url: str
    effective: date | None = None
    companion: str | None = None
    dated_by_server: bool = False


@dataclass(frozen=True)
class Wanted:
    """One release to load, from the first of these addresses that exists."""

    addresses: list[Address]
    optional: bool = False


def wanted(dataset: str, today: date, catalogue: Callable[[], bytes]) -> list[Wanted]:
    match dataset:
        case "icd10cm":
            return [Wanted(list(_icd10cm(today)))]
        case "hcpcs":
            return [Wanted(list(_hcpcs(today)))]
        case "ndc":
            return [
                Wanted([Address("https://www.accessdata.fda.gov/cder/ndctext.zip", dated_by_server=True)])
            ]
        case "rxnorm":
            return [
                Wanted([Address("https://download.nlm.nih.gov/rxnorm/RxNorm_full_prescribe_current.zip")])
            ]
        case "shortages":
            url = "https://download.open.fda.gov/drug/shortages/drug-shortages-0001-of-0001.json.zip"
            return [Wanted([Address(url)])]
        case "enrollment":
            url = _newest_csv(catalogue(), "Medicare Fee-For-Service Public Provider Enrollment")
            additional = url.replace("Enrollment_Extract", "Additional_NPIs")
            return [Wanted([Address(url, companion=additional if additional != url else None)])]
        case "opt-out":
            return [Wanted([Address(_newest_csv(catalogue(), "Opt Out Affidavits"))])]
        case "exclusions":
            return [Wanted([Address(f"{_OIG}/UPDATED.csv", dated_by_server=True)]), *_reinstatements(today)]
    raise Unavailable(f"Bedside does not know where {dataset} is published. Use: bedside data load")


def _icd10cm(today: date) -> Iterator[Address]:
    year = fiscal_year(today)
    april, october = date(year, 4, 1), date(year - 1, 10, 1)
    if today >= april:
        yield Address(f"{_CMS}/april-1-{year}-code-descriptions-tabular-order.zip", april)
    yield Address(f"{_CMS}/{year}-code-descriptions-tabular-order.zip", october)
    # CDC spells the name anew each year. These are the latest spellings.
    for name in ("icd10cm-code-descriptions-", "icd10cm-Code Descriptions-", "ICD10-CM Code Descriptions "):
        yield Address(f"{_CDC}/{year}/{name}{year}.zip", october)


def _hcpcs(today: date) -> Iterator[Address]:
    for months in range(12):
        first = today.replace(day=1) - relativedelta(months=months)
        if first.month in _QUARTERS:
            yield Address(f"{_CMS}/{_QUARTERS[first.month]}-{first.year}-alpha-numeric-hcpcs-file.zip", first)


def _reinstatements(today: date) -> Iterator[Wanted]:
    """The full list forgets whoever is reinstated, and these say when."""
    for months in range(_SUPPLEMENTS_KEPT_MONTHS, 0, -1):
        month = today - relativedelta(months=months)
        yield Wanted([Address(f"{_OIG}/{month:%Y/%y%m}rein.csv")], optional=True)


class _Distribution(BaseModel):
    url: str | None = Field(default=None, alias="downloadURL")
    title: JsonValue = None
    # A text in DCAT-US 1.1, and a list of periods in 3.0. Only the dates in it are read.
    temporal: JsonValue = None


class _Entry(BaseModel):
    title: str
    temporal: JsonValue = None
    distribution: list[_Distribution] | None = None


class _Catalogue(BaseModel):
    # Only the entries that are wanted are validated, so that a fault in another does no harm.
    dataset: list[dict[str, Any]]


def _entries(catalogue: bytes, title: str) -> list[_Entry]:
    try:
        return [
            _Entry.model_validate(entry)
            for entry in _Catalogue.model_validate_json(catalogue).dataset
            if str(entry.get("title")).partition(":")[0].casefold().split() == title.casefold().split()
        ]
    except ValidationError as error:
        problem = error.errors()[0]
        cause = ": ".join(filter(None, [".".join(map(str, problem["loc"])), problem["msg"]]))
        raise Unavailable(
            f"{CMS_CATALOGUE} is not the catalogue that Bedside expects ({cause}). Use: bedside data load"
        ) from None


def _newest_csv(catalogue: bytes, title: str) -> str:
    """By the period of its data: old releases get newer `modified` dates."""
    found, entries = [], _entries(catalogue, title)
    for entry in entries:
        for each in entry.distribution or ():
            if each.url and each.url.lower().endswith(".csv") and "Additional_NPIs" not in each.url:
                stated = (each.temporal, each.title, entry.title, entry.temporal, each.url)
                periods = [days for text in stated if (days := _DAY.findall(str(text)))]
                found.append((max(periods[0]) if periods else (), each.url))
    if not found:
        lacking = "CSV file for" if entries else "dataset named"
        raise Unavailable(f'{CMS_CATALOGUE} lists no {lacking} "{title}". Use: bedside data load')
    return max(found)[1]
