"""Looking up an NPI in Medicare's enrollments and opt-outs, and in OIG's exclusions."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from dateutil.relativedelta import relativedelta
from pydantic import Field

from bedside.errors import BadInput, NotFound
from bedside.reference import tables
from bedside.reference.datasets import enrollment, exclusions
from bedside.reference.identifiers import npi_number
from bedside.reference.lookup import Rows, agreed, rows_of
from bedside.reference.releases import Cited, Published, Release, best_first, releases
from bedside.store.database import Database

# An affidavit renews by itself, and the file shows the new end some weeks late.
RENEWAL_LAG = timedelta(days=60)


class Enrollment(Published):
    enrollment_id: str
    type_code: str | None
    type: str | None
    state: str
    orders_and_refers_only: bool = Field(description="Such an enrollment does not bill Medicare.")


class OptOut(Published):
    specialty: str
    state: str
    starts: date | None
    ends: date | None
    may_order_and_refer: bool | None


class Exclusion(Published):
    type: str | None = Field(description="Null where OIG's files disagree. `types` has each.")
    types: list[str]
    state: str | None
    excluded: date
    reinstated: date | None = Field(description="The first day on which it no longer applies.")
    waived: date | None
    waiver_state: str | None
    in_force: bool | None
    data_version: str


class Provider(Published):
    """Null means that the loaded data cannot settle it."""

    npi: str
    enrolled: bool | None = None
    enrollment: list[Enrollment] = Field(default_factory=list)
    enrollment_count: int = 0
    enrollment_states: list[str] = Field(default_factory=list)
    opted_out: bool | None = None
    opt_out: list[OptOut] = Field(default_factory=list)
    excluded: bool | None = Field(
        default=None,
        description="Whether a recorded exclusion is in force. Null with none: few rows have an NPI.",
    )
    exclusions: list[Exclusion] = Field(default_factory=list)
    exclusion_recorded: bool = False
    exclusion_count: int = 0
    as_of: date | None
    releases: dict[str, Cited] = Field(description="By dataset. One that is not loaded is missing.")


# The release that answered, and its fields of `Provider`.
_Part = tuple[Release, dict[str, Any]]


def look_up_provider(database: Database, npi: str, as_of: date | None = None) -> Provider:
    key = npi_number(npi)
    if key is None:
        raise BadInput(f'"{npi[:20]}" is not an NPI, which has ten digits.')
    readers = {"enrollment": _enrollment, "opt-out": _opt_out, "exclusions": _exclusions}
    everything = releases(database)
    fields, cited = dict[str, Any](), {}
    for dataset, read in readers.items():
        if ranked := best_first([each for each in everything if each.dataset == dataset], as_of):
            release, found = read(database, ranked, key, as_of)
            fields |= found
            cited[dataset] = release.cited(as_of)
    if not cited:
        raise NotFound("No provider data is loaded. Run: bedside data sync enrollment opt-out exclusions")
    return Provider(npi=key, as_of=as_of, releases=cited, **fields)


def _any(answers: Iterable[bool | None]) -> bool | None:
    given = set(answers)
    return True if True in given else None if None in given else False


def _enrollment(database: Database, ranked: list[Release], npi: str, as_of: date | None) -> _Part:
    release = ranked[0]
    rows = sorted(set(rows_of(database, release, tables.enrollments.c.npi, npi)))
    types = rows_of(database, release, tables.provider_types.c.code, *{row.type_code for row in rows})
    described = {each.code: each.description for each in types}
    found = [
        Enrollment(
            enrollment_id=row.enrollment_id,
            type_code=row.type_code if enrollment.TYPE_CODE.fullmatch(row.type_code) else None,
            type=described[row.type_code] or None,
            state=row.state,
            orders_and_refers_only=described[row.type_code].upper().startswith("ORDER AND REFERRING ONLY"),
        )
        for row in rows
    ]
    # The file is a snapshot, with no dates of its own.
    lists_everyone = release.complete and release.details["lists_every_npi"]
    settled = release.cited(as_of).covers_as_of and (bool(rows) or lists_everyone)
    return release, {
        "enrolled": bool(rows) if settled else None,
        "enrollment": found,
        "enrollment_count": len({each.enrollment_id for each in found}),
        "enrollment_states": sorted({each.state for each in found} - {""}),
    }


def _opt_out(database: Database, ranked: list[Release], npi: str, as_of: date | None) -> _Part:
    # Affidavits carry their own dates, and the newest file knows of the most renewals.
    release = max(ranked, key=lambda each: each.effective)
    rows = rows_of(database, release, tables.opt_outs.c.npi, npi)
    if not rows and as_of:
        release = ranked[0]
        rows = rows_of(database, release, tables.opt_outs.c.npi, npi)
    periods = [OptOut.model_validate(row) for row in sorted(set(rows), key=str)]
    day = as_of or release.effective
    answers = [_opted_out(period, day, release) for period in periods]
    # A new affidavit would not be in an older file, and an old one may have left a newer file.
    if day > release.last_day or not (periods or (release.complete and release.covers(day))):
        answers.append(None)
    return release, {"opted_out": _any(answers), "opt_out": periods}


def _opted_out(period: OptOut, day: date, release: Release) -> bool | None:
    if period.starts is None or period.ends is None:
        return None
    if day < period.ends:
        return day >= period.starts
    # CMS does not say whether the end date itself counts.
    return False if day > period.ends and release.effective > period.ends + RENEWAL_LAG else None


def _exclusions(database: Database, ranked: list[Release], npi: str, as_of: date | None) -> _Part:
    day = as_of or ranked[0].effective
    versions = {release.id: release.version for release in ranked}
    by_start = defaultdict(list)
    for row in rows_of(database, ranked, tables.exclusions.c.npi, npi):
        by_start[row.excluded].append(row)
    found = []
    for excluded, rows in sorted(by_start.items()):
        rows.sort(key=lambda row: row.listed)
        # Without a day, one that is announced but has not begun counts.
        in_force = _in_force(rows, day if as_of else max(day, date.fromisoformat(excluded)), ranked)
        found.append(
            Exclusion(
                type=agreed(row.type for row in rows),
                types=sorted({row.type for row in rows}),
                state=agreed(row.state for row in rows),
                excluded=excluded,
                reinstated=_latest(row.reinstated for row in rows),
                waived=_latest(row.waived for row in rows),
                waiver_state=_latest(row.waiver_state for row in rows),
                in_force=in_force,
                data_version=versions[rows[-1].release_id],
            )
        )
    settled = found and day <= max(release.last_day for release in ranked)
    return ranked[0], {
        "excluded": _any(each.in_force for each in found) if settled else None,
        "exclusions": found,
        "exclusion_recorded": bool(found),
        "exclusion_count": len(found),
    }


def _latest(values: Iterable[Any]) -> Any:
    return next(filter(None, reversed(list(values))), None)


def _in_force(rows: Rows, day: date, loaded: list[Release]) -> bool | None:
    """`rows` are one exclusion as each file lists it, oldest first."""
    if day.isoformat() < rows[0].excluded:
        return False
    if reinstated := _latest(row.reinstated for row in rows):
        return bool(day.isoformat() < reinstated)
    # It lasts until OIG says otherwise, so each following month's reinstatements confirm it.
    listed = confirmed = date.fromisoformat(rows[-1].listed)
    months = {month for release in loaded for month in release.details["reinstatements"]}
    while f"{confirmed + timedelta(days=1):%Y-%m}" in months:
        confirmed = confirmed + timedelta(days=1) + relativedelta(day=31)
    if day <= confirmed:
        return True
    lists_without_it = [
        (date.fromisoformat(each), release.complete)
        for release in loaded
        for each in release.details["lists"]
        if date.fromisoformat(each) > listed
    ]
    if any(complete and published <= day for published, complete in lists_without_it):
        return False
    is_fresh = day <= confirmed + timedelta(days=exclusions.HOLDS_FOR_DAYS)
    return True if is_fresh and not lists_without_it else None
