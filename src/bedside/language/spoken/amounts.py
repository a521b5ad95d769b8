"""Sums of money: "$40", "forty dollars", "twelve dollars and fifty cents"."""

from dataclasses import replace
from decimal import Decimal

from bedside.language.spoken.numbers import quantity
from bedside.language.spoken.words import Mention, Words

_DOLLARS = frozenset({"dollar", "dollars", "bucks", "usd"})
_CENTS = frozenset({"cent", "cents"})


def _amount(words: Words, index: int) -> tuple[Decimal, int] | None:
    if (found := quantity(words, index)) is None:
        return None
    dollars, stop = found
    if words.joined(stop) in _CENTS:
        return dollars / 100, stop + 1
    if words.joined(stop) not in _DOLLARS:
        return found if words.text.endswith("$", 0, words[index].start) else None
    cents = quantity(words, stop + 1 + (words.joined(stop + 1) == "and"))
    if cents and words.joined(cents[1]) in _CENTS:
        return dollars + cents[0] / 100, cents[1] + 1
    return dollars, stop + 1


def amounts(text: str) -> list[Mention[Decimal]]:
    """In dollars."""
    return [
        replace(said, start=said.start - 1, quote=f"${said.quote}")
        if text.endswith("$", 0, said.start)
        else said
        for said in Words(text).scan(_amount)
    ]
