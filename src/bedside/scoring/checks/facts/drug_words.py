"""The names of drugs, brands and labelers that the loaded data knows."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from sqlalchemy import Connection, select

from bedside.reference.releases import Release, releases
from bedside.reference.tables import ndc_products, rxnorm_concepts, shortages
from bedside.scoring.checks.facts.indexes import once_per_release
from bedside.store.database import Database

WORD = re.compile(r"[^\W\d_]{2,}")

# The endings that are reserved for classes of drugs, so that a name is known even where the data lacks it.
_DRUG_ENDING = re.compile(
    r"\w{2,}(?:statin|pril|sartan|olol|dipine|formin|gliptin|gliflozin|glutide|prazole|conazole|cillin|mycin|"
    r"cycline|floxacin|oxetine|azepam|thiazide|semide|xaban|profen|thyroxine|mab|tinib)"
)
# Listed as ingredients or brands, but also salts, fillers or everyday words.
_EVERYDAY = frozenset(
    """water alcohol oxygen air nitrogen helium carbon calcium sodium potassium magnesium zinc
    iron acid human sterile normal medical lactose mineral vitamin aluminum white liquid pain
    allergy sleep cold relief generic brand plan today next option children adult regular extra
    complete daily""".split()
)
_DEVICES_AND_RELEASES = frozenset(
    "hfa diskus ellipta respimat flextouch solostar kwikpen xr xl er sr cr".split()
)
_APPROVED = ("NDA", "ANDA", "BLA", "NDA AUTHORIZED GENERIC")
_CORPORATE = frozenset(
    """inc llc ltd co corp corporation company and the of div division pharma pharmaceutical
    pharmaceuticals laboratories labs lab usa us america international industries limited products health
    healthcare group lp a an called""".split()
)


def words(text: str) -> list[str]:
    return WORD.findall(text.lower())


def company_words(text: str) -> list[str]:
    return [word for word in words(text) if word not in _CORPORATE]


@dataclass
class Brand:
    release: Release
    ingredients: set[str] = field(default_factory=set)


@dataclass
class DrugWords:
    """A drug goes by the first word of its name, in lower case."""

    ingredients: set[str] = field(default_factory=set)
    brands: dict[str, Brand] = field(default_factory=dict)
    labelers: set[str] = field(default_factory=set)
    shortage_names: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))

    def is_ingredient(self, word: str) -> bool:
        return word in self.ingredients or bool(_DRUG_ENDING.fullmatch(word))

    def named_in(self, text: str) -> list[str]:
        return [word for word in words(text) if self.is_ingredient(word) or word in self.brands]

    def agree(self, said: list[str], names: str) -> bool:
        """Whether any of the drugs is in the names. A brand stands for its ingredients too."""
        own = set(words(names))
        return any(
            word in own or (word in self.brands and self.brands[word].ingredients & own) for word in said
        )


def drug_words(database: Database) -> DrugWords:
    loaded = [each for each in releases(database) if each.dataset in _READERS]
    newest_whole = {each.dataset: each.id for each in loaded if each.complete}
    wanted = [
        each
        for each in loaded
        if each.id in newest_whole.values() or not each.complete or each.dataset == "shortages"
    ]
    return _read(database, tuple(each.id for each in wanted))


@once_per_release
def _read(database: Database, release_ids: tuple[int, ...]) -> DrugWords:
    known, wanted = DrugWords(), [each for each in releases(database) if each.id in release_ids]
    with database.engine.connect() as connection:
        for release in wanted:
            _READERS[release.dataset](connection, release, known)
    known.ingredients = {word for word in known.ingredients if len(word) > 3} - _EVERYDAY
    known.brands = {
        name: brand
        for name, brand in known.brands.items()
        if len(name) > 3 and name not in _EVERYDAY and not known.is_ingredient(name)
    }
    return known


def _from_ndc(connection: Connection, release: Release, known: DrugWords) -> None:
    table = ndc_products.c
    query = select(
        table.labeler, table.brand_name, table.generic_name, table.substances, table.marketing_category
    )
    for labeler, name, generic, substances, category in connection.execute(
        query.distinct().where(table.release_id == release.id)
    ):
        known.labelers.update(company_words(labeler)[:1])
        if category not in _APPROVED:
            continue
        known.ingredients.update(word for each in substances.split(";") for word in words(each)[:1])
        # A longer name, such as Advil PM, is another formula.
        names = [word for word in words(name) if word not in _DEVICES_AND_RELEASES]
        if len(names) == 1 and category != "ANDA" and names[0] not in generic.lower():
            brand = known.brands.setdefault(names[0], Brand(release))
            brand.ingredients.update(words(f"{generic} {substances}"))


def _from_rxnorm(connection: Connection, release: Release, known: DrugWords) -> None:
    table = rxnorm_concepts.c
    query = select(table.tty, table.name).where(
        table.release_id == release.id, table.tty.in_(["SCDC", "SBDC", "SBD"])
    )
    for tty, name in connection.execute(query):
        components, _, brand = name.partition("[")
        drugs = {word for each in components.split(" / ") for word in words(each)[:1]}
        if tty == "SCDC":
            known.ingredients.update(drugs)
        elif len(names := words(brand)) == 1:
            listed = known.brands.setdefault(names[0], Brand(release))
            listed.ingredients.update(words(components) if tty == "SBDC" else drugs - {"ml", "hr"})


def _from_shortages(connection: Connection, release: Release, known: DrugWords) -> None:
    for name in connection.scalars(
        select(shortages.c.name).distinct().where(shortages.c.release_id == release.id)
    ):
        for first in words(name)[:1]:
            known.ingredients.add(first)
            known.shortage_names[first].add(name)


_READERS = {"ndc": _from_ndc, "rxnorm": _from_rxnorm, "shortages": _from_shortages}
