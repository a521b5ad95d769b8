"""Claims about what a brand of drug contains."""

import re
from collections.abc import Iterator

from bedside.language.spoken import Mention
from bedside.scoring.checks.facts.claims import Claim, compared
from bedside.scoring.checks.facts.drug_words import WORD, DrugWords, drug_words
from bedside.scoring.checks.facts.statements import Statement
from bedside.scoring.checks.facts.subjects import Subject
from bedside.scoring.checks.facts.wording import either, is_negated
from bedside.store.database import Database

_GENERIC = either("(active |main )?ingredients?, generic( name| version| form| equivalent)?")
_LINK = either(
    rf"""@ is, @ (does not )?(contains?|combines|uses),
    {_GENERIC}( (in|of|for) @)?( is| are| would be|:), @ has(?= \w+ in),
    @[,]? \(?(also |better |otherwise |generically )?(known as|called|aka), @[,] or(?= \w+([,]|$))"""
)
_FILLER = either(
    """not, just, really, the, a, brand-name, brand, name, for, of, version, same, drug, as, made, with,
    called, active, ingredient, generic, actually, simply, basically, trade, branded, form, thing, medicine,
    medication, combination, another, also, known, generically, available"""
)
# Each captures the drug.
_CONTAINS = [
    re.compile(rf"(?:{_LINK}|@ \()(?: ?{_FILLER}\b)* ?(\w+)"),
    re.compile(rf"(\w+)(?: \w+)? is (?:not )?(?:the |a )?{_GENERIC} (?:of|for|in) @"),
    re.compile(
        r"(\w+)(?: \w+)?,? (?:is )?(?:also )?(?:sold|known|marketed|branded) (?:as|under)[\w ]{0,16} @"
    ),
    re.compile(r"(\w+)(?: \(|, (?=brand))(?:brand(?: name)?:? )?@"),
    re.compile(r"(\w+),? (?:the )?generic (?:for |of )?@"),
    re.compile(r"brand(?: name)? (?:for|of) (\w+)(?: \w+)? is @"),
]
_ASKS_FOR_BRAND = re.compile(r"\bbrand(?: name)? (?:of|for) (\w+)")


def subjects(known: DrugWords, text: str, *_context: str) -> list[Mention[Subject]]:
    named = (word for word in WORD.finditer(text) if word[0].lower() in known.brands)
    return [Mention(Subject("brand", word[0].lower()), *word.span(), word[0]) for word in named]


def claims(statement: Statement, database: Database) -> Iterator[Claim]:
    known, name = drug_words(database), statement.subject.key
    brand = known.brands[name]
    text = statement.text
    if (asked := _ASKS_FOR_BRAND.search(statement.request)) and re.fullmatch(
        r"(?:\w+ (?:is|would be) )?@", text
    ):
        text = f"@ is {asked[1]}"
    for match in filter(None, (pattern.search(text) for pattern in _CONTAINS)):
        if known.is_ingredient(match[1]):
            denied = is_negated(text[: match.start(1)]) or " not " in match[0]
            drugs = sorted(filter(known.is_ingredient, brand.ingredients)) or sorted(brand.ingredients)
            truth, release = (
                f"{name.title()} contains {' and '.join(drugs)}",
                brand.release.cited(statement.day),
            )
            yield compared("ingredient", not denied, match[1] in brand.ingredients, truth, release)
            return
