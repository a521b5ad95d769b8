"""An amount with its unit: "500mg", "five hundred milligrams", "half a tablet"."""

from dataclasses import dataclass
from decimal import Decimal

from bedside.language.spoken.numbers import below_hundred, quantity
from bedside.language.spoken.words import Mention, Words

_SPELLINGS = {
    "mg": "mg milligram milligramme",
    "mcg": "mcg ug µg μg microgram microgramme",
    "g": "g gm gram gramme",
    "ml": "ml cc milliliter millilitre",
    "meq": "meq milliequivalent",
    "unit": "unit iu",
    "tablet": "tablet tab pill caplet",
    "capsule": "capsule cap",
    "puff": "puff",
    "drop": "drop",
    "teaspoon": "teaspoon tsp",
    "tablespoon": "tablespoon tbsp",
}
_UNITS = {
    spelling + plural: unit
    for unit, spellings in _SPELLINGS.items()
    for spelling in spellings.split()
    for plural in ("", "s")
}


@dataclass(frozen=True)
class Dose:
    """`unit` is mg, mcg, g, ml, meq, unit, tablet, capsule, puff, drop, teaspoon or tablespoon."""

    amount: Decimal
    unit: str


def dose(words: Words, index: int) -> tuple[Dose, int] | None:
    if (found := quantity(words, index)) is None:
        return None
    amount, stop = found
    # "Two fifty milligrams" is 250.
    rest = below_hundred(words, stop) if words.joined(stop) and not words[index].is_digits else None
    if rest and rest[0] >= 10 and amount in range(1, 10):
        amount, stop = amount * 100 + rest[0], rest[1]
    if words[index].text == "half":
        stop += words.joined(stop) == "of"
        stop += words.joined(stop) in ("a", "an")
    unit = _UNITS.get(words.joined(stop))
    # "5 g 7" and "48G12" are parts of ids.
    if unit == "g" and len(words[stop].text) == 1 and (words[index].gap == "" or quantity(words, stop + 1)):
        return None
    return (Dose(amount, unit), stop + 1) if unit else None


def doses(text: str) -> list[Mention[Dose]]:
    return Words(text).scan(dose)
