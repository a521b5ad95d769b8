"""What is worked out from whole releases, once, however many calls are being scored."""

import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from sqlalchemy import Table, select

from bedside.language.claims.drug_names import DrugNames, brand_word, company_words, name_words
from bedside.reference.loading import BUNDLED_VERSION, load_bundled
from bedside.reference.releases import Release, releases
from bedside.reference.tables import hcpcs_codes, icd10cm_codes, ndc_products, rxnorm_concepts, shortages
from bedside.scoring.checks.facts.descriptions import Descriptions
from bedside.store.database import Database

_APPROVED = ("NDA", "ANDA", "BLA", "NDA AUTHORIZED GENERIC")
# The caches are keyed by the releases' ids, which are never used again.
_building = threading.Lock()


@dataclass
class LoadedNames(DrugNames):
    brand_releases: dict[str, Release] = field(default_factory=dict)

    def add_brand(self, name: str, ingredients: list[str], release: Release) -> None:
        self.brands[name].update(ingredients)
        self.brand_releases.setdefault(name, release)


def diagnosis_descriptions(database: Database) -> Descriptions:
    # Only the tabular list has synonyms, and the installed release is one.
    [bundled] = [each for each in load_bundled(database) if each.version == BUNDLED_VERSION]
    with _building:
        return _diagnoses(database, bundled.id)


def supply_descriptions(database: Database) -> Descriptions:
    with _building:
        return _supplies(database, releases(database, "hcpcs")[-1].id)


def drug_names(database: Database) -> LoadedNames:
    loaded = [each for each in releases(database) if each.dataset in _NAMES_FROM]
    newest = {each.dataset: each.id for each in loaded if each.complete}.values()
    wanted = [
        each.id for each in loaded if each.id in newest or not each.complete or each.dataset == "shortages"
    ]
    with _building:
        return _drug_names(database, tuple(wanted))


def _rows(database: Database, table: Table, release_id: int, columns: str) -> Iterator[Any]:
    query = select(*(table.c[name] for name in columns.split())).where(table.c.release_id == release_id)
    with database.engine.connect() as connection:
        yield from connection.execute(query)


@lru_cache(2)
def _diagnoses(database: Database, release_id: int) -> Descriptions:
    rows = _rows(database, icd10cm_codes, release_id, "code description synonyms")
    # A seventh character repeats its parent's description.
    return Descriptions(
        (row[0], text) for row in rows if len(row[0]) < 7 for text in (row[1], *(row[2] or "").splitlines())
    )


@lru_cache(2)
def _supplies(database: Database, release_id: int) -> Descriptions:
    rows = _rows(database, hcpcs_codes, release_id, "code description short_description")
    return Descriptions(((row[0], text) for row in rows if len(row[0]) == 5 for text in row[1:]), named=0.15)


@lru_cache(2)
def _drug_names(database: Database, release_ids: tuple[int, ...]) -> LoadedNames:
    known = LoadedNames()
    for release in (each for each in releases(database) if each.id in release_ids):
        _NAMES_FROM[release.dataset](database, release, known)
    known.drop_everyday_words()
    return known


def _from_ndc(database: Database, release: Release, known: LoadedNames) -> None:
    columns = "labeler brand_name generic_name substances marketing_category"
    for labeler, name, generic, substances, category in set(
        _rows(database, ndc_products, release.id, columns)
    ):
        known.labelers.update(company_words(labeler)[:1])
        if category in _APPROVED:
            known.ingredients.update(word for each in substances.split(";") for word in name_words(each)[:1])
            if category != "ANDA" and (brand := brand_word(name)) and brand not in generic.lower():
                known.add_brand(brand, name_words(f"{generic} {substances}"), release)


def _from_rxnorm(database: Database, release: Release, known: LoadedNames) -> None:
    for tty, name in _rows(database, rxnorm_concepts, release.id, "tty name"):
        if tty in ("SCDC", "SBDC", "SBD"):
            components, _, brand = name.partition("[")
            drugs = {word for each in components.split(" / ") for word in name_words(each)[:1]} - {"ml", "hr"}
            if tty == "SCDC":
                known.ingredients.update(drugs)
            elif len(names := name_words(brand)) == 1:
                known.add_brand(names[0], name_words(components) if tty == "SBDC" else list(drugs), release)


def _from_shortages(database: Database, release: Release, known: LoadedNames) -> None:
    for (name,) in _rows(database, shortages, release.id, "name"):
        for first in name_words(name)[:1]:
            known.ingredients.add(first)
            known.in_shortage_list[first].add(name)


_NAMES_FROM = {"ndc": _from_ndc, "rxnorm": _from_rxnorm, "shortages": _from_shortages}
