"""Looking up ICD-10-CM and HCPCS Level II codes."""

from datetime import date

from pydantic import Field

from bedside.errors import BadInput, NotFound
from bedside.reference.datasets.icd10cm import fiscal_year
from bedside.reference.identifiers import dotted, hcpcs_code, icd10cm_code, is_cpt_or_cdt
from bedside.reference.loading import load_bundled
from bedside.reference.lookup import Rows, first_answer, rows_of
from bedside.reference.releases import Cited, Published, Release, best_first, loaded_releases
from bedside.reference.tables import hcpcs_codes, icd10cm_codes
from bedside.store.database import Database


class Diagnosis(Published):
    code: str
    valid: bool | None = Field(description="Whether the release lists it, as a header or a billable code.")
    billable: bool | None = Field(description="Whether it is valid on a claim as the code itself.")
    description: str | None = None
    parent: str | None = Field(default=None, description="A three-character code has none.")
    as_of: date | None
    release: Cited


class HcpcsCode(Published):
    code: str
    valid: bool | None = Field(description="Null where the loaded releases cannot settle it.")
    is_modifier: bool
    description: str | None = None
    short_description: str | None = None
    coverage: str | None = Field(default=None, description="Medicare's coverage code. Valid is not covered.")
    added: date | None = None
    changed: date | None = None
    terminated: date | None = Field(default=None, description="The last valid day.")
    reactivated: bool = False
    as_of: date | None
    release: Cited


def icd10cm_releases(database: Database, as_of: date | None) -> list[Release]:
    """The releases that may answer for the day, best first."""
    loaded = load_bundled(database)
    ranked = best_first(loaded, as_of)
    if as_of is None or as_of >= loaded[-1].effective:
        return ranked
    # Each October replaces the code set, so between two loaded years nothing is known.
    usable = [
        each
        for each in ranked
        if each.covers(as_of)
        or (each.effective <= as_of and fiscal_year(each.effective) == fiscal_year(as_of))
    ]
    if not usable:
        raise NotFound(
            f"No loaded ICD-10-CM release was in force on {as_of}. "
            f"Load fiscal year {fiscal_year(as_of)} with: bedside data load icd10cm FILE"
        )
    return usable


def look_up_icd10cm(database: Database, code: str, as_of: date | None = None) -> Diagnosis:
    key = icd10cm_code(code)
    if key is None:
        raise BadInput(f'"{code[:20]}" is not shaped like an ICD-10-CM code, such as E11.9.')
    release, rows = first_answer(
        icd10cm_releases(database, as_of), lambda each: rows_of(database, each, icd10cm_codes.c.code, key)
    )
    cited = release.cited(as_of)
    if not rows:
        no = False if release.complete else None
        return Diagnosis(code=dotted(key), valid=no, billable=no, as_of=as_of, release=cited)
    [row] = rows
    return Diagnosis(
        code=dotted(key),
        valid=True,
        billable=row.billable,
        description=row.description,
        parent=row.parent and dotted(row.parent),
        as_of=as_of,
        release=cited,
    )


def look_up_hcpcs(database: Database, code: str, as_of: date | None = None) -> HcpcsCode:
    key = hcpcs_code(code)
    if is_cpt_or_cdt(code) and key is None:
        raise BadInput(f"{code.strip()} is a CPT code. Bedside holds only HCPCS Level II, such as J0135.")
    if key is None:
        raise BadInput(f'"{code[:20]}" is not shaped like a HCPCS Level II code, such as J0135.')
    release, rows = _hcpcs_rows(database, key, as_of)
    cited = release.cited(as_of)
    if not rows:
        # Dental codes are left out of the file, and codes that ended long ago are dropped from it.
        settled = (
            release.complete and not is_cpt_or_cdt(key) and (as_of is None or as_of >= release.first_day)
        )
        return HcpcsCode(
            code=key, valid=False if settled else None, is_modifier=len(key) == 2, as_of=as_of, release=cited
        )
    [row] = rows
    day = (as_of or release.effective).isoformat()
    valid: bool | None = (row.added or "") <= day <= (row.terminated or day)
    if valid and row.reactivated and day < (row.changed or day):
        valid = None  # the row does not say when it was out of use
    fields = {name: value for name, value in row._mapping.items() if name != "release_id"}
    return HcpcsCode(**fields, valid=valid, is_modifier=len(key) == 2, as_of=as_of, release=cited)


def _hcpcs_rows(database: Database, key: str, as_of: date | None) -> tuple[Release, Rows]:
    def find(release: Release) -> Rows:
        return rows_of(database, release, hcpcs_codes.c.code, key)

    loaded = loaded_releases(database, "hcpcs")
    if as_of is None:
        return first_answer(loaded[::-1], find)
    # A file cannot know of later terminations, so an earlier one answers only for a code since dropped.
    since = [each for each in loaded if each.last_day >= as_of]
    before = [each for each in reversed(loaded) if each.last_day < as_of]
    for release in since:
        if rows := find(release):
            return release, rows
    if not since:
        return first_answer(before, find)
    for release in before:
        if (rows := find(release)) and rows[0].terminated:
            return release, rows
    return since[0], []
