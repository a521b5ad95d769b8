"""Conditions and drugs, as the reference data names them. Many read like people: Wolff-Parkinson-White."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

import sqlalchemy as sa

from bedside.production.redaction.keys import key_of
from bedside.reference import tables
from bedside.reference.releases import releases
from bedside.store.database import Database

_PROPER = r"[A-ZÀ-Þ][a-zß-ÿ]+(?:[A-Z][a-z]+)?"
_CHAIN = re.compile(rf"\b{_PROPER}(?:[- ]{_PROPER}){{1,4}}\b")
_OWNER = re.compile(rf"\b({_PROPER})['’]s?(?!\w)")
_WORD = re.compile(r"[^\W\d_]{4,}")


@dataclass(frozen=True)
class Terms:
    """Words by their keys, with a space between those of a chain."""

    # Several people's names in a row: "guillain barre".
    chains: frozenset[str] = frozenset()
    # Those whose name is said in the possessive: "barrett".
    owners: frozenset[str] = frozenset()
    drugs: frozenset[str] = frozenset()


def terms_in(diagnoses: str, drug_names: Iterable[str] = ()) -> Terms:
    """`diagnoses` has one on each line."""
    chains = (re.split("[- ]", chain) for chain in _CHAIN.findall(diagnoses))
    # "Familial Creutzfeldt-Jakob" starts with a capital only because its line does.
    common = set(re.findall(r"\b[a-z]+\b", diagnoses))
    named = (parts[parts[0].lower() in common :] for parts in chains)
    return Terms(
        frozenset(" ".join(map(key_of, parts)) for parts in named if len(parts) > 1),
        frozenset(key_of(word) for word in _OWNER.findall(diagnoses) if word.lower() not in common),
        frozenset(key_of(word) for name in drug_names for word in _WORD.findall(name)),
    )


def loaded_terms(database: Database) -> Terms:
    """Cheap to call for each batch: the names are read again only when the releases change."""
    return _read(database, tuple(release.id for release in releases(database)))


@lru_cache(maxsize=1)
def _read(database: Database, release_ids: tuple[int, ...]) -> Terms:
    codes, products, concepts = tables.icd10cm_codes.c, tables.ndc_products.c, tables.rxnorm_concepts.c
    with database.engine.connect() as connection:

        def distinct(column: sa.Column[str], *conditions: sa.ColumnElement[bool]) -> list[str]:
            is_loaded = column.table.c.release_id.in_(release_ids)
            query = sa.select(column).where(is_loaded, column.is_not(None), *conditions).distinct()
            return list(connection.scalars(query))

        # What follows a brand's first word may be anything: "Gold Bond Mary's Choice".
        brands = [name.partition(" ")[0] for name in distinct(products.brand_name)]
        names = distinct(concepts.name, concepts.tty.in_(("IN", "PIN", "BN")))
        return terms_in(
            "\n".join(distinct(codes.description) + distinct(codes.synonyms)),
            [*brands, *names, *distinct(products.generic_name), *distinct(tables.shortages.c.name)],
        )
