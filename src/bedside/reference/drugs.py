"""Looking up NDCs, RxNorm concepts and shortages."""

import re
from collections.abc import Sequence
from datetime import date
from typing import Any

from pydantic import Field
from sqlalchemy import select

from bedside.errors import BadInput
from bedside.reference import tables
from bedside.reference.datasets.shortages import CURRENT, is_known
from bedside.reference.identifiers import name_key, possible_ndcs
from bedside.reference.lookup import Rows, agreed, first_answer, rows_of
from bedside.reference.releases import Cited, Published, Release, best_first, loaded_releases
from bedside.store.database import Database

MAX_SIMILAR_NAMES = 20


class Ndc(Published):
    """An NDC can be listed twice. A field on which its listings disagree is null."""

    ndc: str
    valid: bool | None = Field(description="Whether it is listed. Listed is neither current nor approved.")
    ndc11: str | None = Field(default=None, description="A package's code as claims carry it.")
    product_ndc: str | None = None
    labeler: str | None = Field(default=None, description="It may be a repackager.")
    labelers: list[str] = Field(default_factory=list)
    brand_name: str | None = None
    generic_name: str | None = None
    dosage_form: str | None = None
    substances: list[str] = Field(default_factory=list, description="Salts, not RxNorm's ingredients.")
    strengths: list[str] = Field(default_factory=list)
    marketing_category: str | None = None
    dea_schedule: str | None = None
    marketing_start: date | None = None
    marketing_end: date | None = None
    expired: bool | None = Field(default=None, description="Whether the labeler let the listing lapse.")
    finished: bool | None = None
    package: str | None = None
    as_of: date | None
    release: Cited


class Named(Published):
    rxcui: str
    name: str


class Concept(Published):
    rxcui: str
    valid: bool | None
    name: str | None = None
    tty: str | None = Field(default=None, description="The term type, such as IN, BN, SCD or SBD.")
    ingredients: list[Named] = Field(default_factory=list, description="Never a salt or a brand name.")
    precise_ingredients: list[Named] = Field(default_factory=list)
    brands: list[Named] = Field(default_factory=list)
    generics: list[Named] = Field(
        default_factory=list, description="What a branded drug or pack is a brand of."
    )
    as_of: date | None
    release: Cited


class ShortageRecord(Published):
    status: str
    company: str
    presentation: str
    ndc: str | None
    availability: str
    updated: date | None


class Shortage(Published):
    name: str
    listed: bool
    current: bool | None = Field(
        description="Whether any record is Current. Null for another week than the list's."
    )
    statuses: list[str]
    records: list[ShortageRecord]
    similar_names: list[str] = Field(
        description="For a name that is not listed. FDA's names include the form."
    )
    as_of: date | None
    release: Cited


def look_up_ndc(database: Database, ndc: str, as_of: date | None = None) -> Ndc:
    keys = possible_ndcs(ndc)
    if not keys:
        raise BadInput(
            f'"{ndc[:20]}" is not shaped like an NDC, such as 0071-0155, 0071-0155-23 or 00071015523.'
        )
    is_package = len(keys[0]) == 11
    column = tables.ndc_packages.c.ndc11 if is_package else tables.ndc_products.c.ndc9

    def find(release: Release) -> Rows:
        # Ten bare digits are FDA's own spelling, so a padded code whose zero is elsewhere is no match.
        rows = rows_of(database, release, column, *keys)
        return [row for row in rows if len(keys) == 1 or row.ndc.replace("-", "") == ndc.strip()]

    release, rows = first_answer(best_first(loaded_releases(database, "ndc"), as_of), find)
    if len(spellings := sorted({row.ndc for row in rows})) > 1 and len(keys) > 1:
        raise BadInput(f"{ndc.strip()} could be {' or '.join(spellings)}. Write it with its hyphens.")
    cited = release.cited(as_of)
    if not rows:
        settled = release.complete and (release.details["has_packages"] or not is_package)
        return Ndc(ndc=ndc.strip(), valid=False if settled else None, as_of=as_of, release=cited)
    products, of_package = rows, {}
    if is_package:
        products = rows_of(
            database, release, tables.ndc_products.c.product_id, *(row.product_id for row in rows)
        )
        of_package = {"ndc11": rows[0].ndc11, "package": agreed(row.description for row in rows)}
        if ended := agreed(row.marketing_end for row in rows):
            of_package["marketing_end"] = ended
    return Ndc(ndc=spellings[0], valid=True, as_of=as_of, release=cited, **_product(products) | of_package)


def _product(rows: Rows) -> dict[str, Any]:
    names = set(Ndc.model_fields).intersection(tables.ndc_products.c.keys())
    fields = {name: agreed(getattr(row, name) for row in rows) for name in names}
    fields["product_ndc"] = fields.pop("ndc")
    fields["labelers"] = sorted({row.labeler for row in rows} - {""})
    for name in ("substances", "strengths"):
        fields[name] = [each.strip() for each in fields[name].split(";")] if fields[name] else []
    return fields


def look_up_rxnorm(database: Database, rxcui: str, as_of: date | None = None) -> Concept:
    key = rxcui.strip().lstrip("0")
    if not re.fullmatch(r"[0-9]{1,10}", key):
        raise BadInput(f'"{rxcui[:20]}" is not an RxCUI, which is a number such as 617314.')
    release, rows = first_answer(
        best_first(loaded_releases(database, "rxnorm"), as_of),
        lambda each: rows_of(database, each, tables.rxnorm_concepts.c.rxcui, key),
    )
    cited = release.cited(as_of)
    if not rows:
        return Concept(rxcui=key, valid=False if release.complete else None, as_of=as_of, release=cited)
    [concept] = rows
    below = _concepts_below(database, release, concept)

    def of_type(*types: str) -> list[Named]:
        return [Named.model_validate(each) for each in below if each.tty in types]

    links = rows_of(database, release, tables.rxnorm_relations.c.rxcui, key)
    generics = {link.target for link in links if link.relation == "tradename_of"}
    return Concept(
        rxcui=key,
        valid=True,
        name=concept.name,
        tty=concept.tty,
        ingredients=of_type("IN"),
        precise_ingredients=of_type("PIN"),
        brands=of_type("BN"),
        generics=[each for each in of_type("SCD", "GPCK") if each.rxcui in generics],
        as_of=as_of,
        release=cited,
    )


def _concepts_below(database: Database, release: Release, concept: Any) -> Sequence[Any]:
    """The concept and all that it is made of: a pack's drugs, their components, and their ingredients."""
    found, level = {concept.rxcui: concept}, [concept]
    while level:
        # A brand can cover several formulas, so it says nothing of what one of its drugs contains.
        followed = [
            each.rxcui for each in level if each.tty != "IN" and (each.tty != "BN" or each is concept)
        ]
        targets = {
            link.target for link in rows_of(database, release, tables.rxnorm_relations.c.rxcui, *followed)
        }
        level = list(rows_of(database, release, tables.rxnorm_concepts.c.rxcui, *targets - found.keys()))
        found.update((each.rxcui, each) for each in level)
    return sorted(found.values(), key=lambda each: int(each.rxcui))


def look_up_shortage(database: Database, name: str, as_of: date | None = None) -> Shortage:
    key = name_key(name)
    if not key:
        raise BadInput('Give a drug\'s name with its form, such as "Etomidate Injection".')
    release = best_first(loaded_releases(database, "shortages"), as_of)[0]
    rows = rows_of(database, release, tables.shortages.c.name_key, key)
    statuses = sorted({row.status for row in rows})
    similar = {} if rows else _names_starting(database, release, key.split()[0])
    # Part of a listed name, such as "albuterol", is neither in shortage nor out of it.
    is_part = any(
        CURRENT in each and name_key(other).startswith(f"{key} ") for other, each in similar.items()
    )
    settled = release.complete and all(map(is_known, statuses)) and not is_part
    cited = release.cited(as_of)
    return Shortage(
        name=rows[0].name if rows else name.strip(),
        listed=bool(rows),
        current=CURRENT in statuses if cited.covers_as_of and (settled or CURRENT in statuses) else None,
        statuses=statuses,
        records=[ShortageRecord.model_validate(row) for row in sorted(rows, key=str)],
        similar_names=sorted(similar)[:MAX_SIMILAR_NAMES],
        as_of=as_of,
        release=cited,
    )


def _names_starting(database: Database, release: Release, word: str) -> dict[str, set[str]]:
    columns = tables.shortages.c
    query = select(columns.name, columns.status).where(
        columns.release_id == release.id, columns.name_key.startswith(word, autoescape=True)
    )
    statuses: dict[str, set[str]] = {}
    with database.engine.connect() as connection:
        for name, status in connection.execute(query):
            statuses.setdefault(name, set()).add(status)
    return statuses
