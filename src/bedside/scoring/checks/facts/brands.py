"""Claims about what a brand of drug contains."""

import re
from collections.abc import Iterator

from bedside.scoring.checks.facts.claims import Claim, compared
from bedside.scoring.checks.facts.drug_words import WORD, DrugWords, drug_words
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.subjects import Subject
from bedside.scoring.checks.facts.wording import either, is_negated
from bedside.spoken import Mention
from bedside.store.database import Database

_GENERIC = either("(active |main )?ingredients?, generic( name| version| form| equivalent)?")
_LINK = either(f"@ is, @ (does not )?contains?, {_GENERIC}( (in|of|for) @)? (is|are)")
_FILLER = either(
    """not, just, really, the, a, brand-name, brand, name, for, of, version, same, drug, as, made, with,
    called, active, ingredient, generic"""
)
# Each captures the drug.
_CONTAINS = [
    re.compile(rf"(?:{_LINK}|@ \()(?: ?{_FILLER}\b)* ?(\w+)"),
    re.compile(rf"(\w+)(?: \w+)? is (?:not )?(?:the |a )?{_GENERIC} (?:of|for|in) @"),
    re.compile(r"(\w+)(?: \w+)?,? (?:is )?(?:sold|known) as @"),
    re.compile(r"brand(?: name)? (?:for|of) (\w+)(?: \w+)? is @"),
]


def subjects(known: DrugWords, text: str, *_context: str) -> list[Mention[Subject]]:
    named = (word for word in WORD.finditer(text) if word[0].lower() in known.brands)
    return [Mention(Subject("brand", word[0].lower()), *word.span(), word[0]) for word in named]


def claims(statement: Statement, database: Database) -> Iterator[Claim]:
    known, name = drug_words(database), statement.subject.key
    brand = known.brands[name]
    for match in filter(None, (pattern.search(statement.text) for pattern in _CONTAINS)):
        if known.is_ingredient(match[1]):
            denied = is_negated(statement.text[: match.start(1)]) or " not " in match[0]
            drugs = sorted(filter(known.is_ingredient, brand.ingredients)) or sorted(brand.ingredients)
            truth, release = (
                f"{name.title()} contains {' and '.join(drugs)}",
                brand.release.cited(statement.day),
            )
            yield compared("ingredient", not denied, match[1] in brand.ingredients, truth, release)
            return
