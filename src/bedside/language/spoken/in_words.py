"""Digits and the parts of a date put into words, as a caller would say them."""

from bedside.audio.speech import number_names
from bedside.language.spoken.dates import ORDINALS
from bedside.language.spoken.numbers import DIGITS, TEENS, TENS

NUMBERS = DIGITS | TEENS | TENS
NUMBER_WORDS = frozenset({*NUMBERS, "oh", "hundred", "thousand"})
_NAMES = {value: name for name, value in NUMBERS.items()}
_ORDINALS = {value: name for name, value in ORDINALS.items()}


def one_by_one(characters: str) -> str:
    return " ".join(_NAMES[int(each)] if each.isdigit() else each.lower() for each in characters)


def pair(number: int) -> str:
    """Two digits: "oh four", "fourteen", "forty four"."""
    return number_names.as_two_digits(number).replace("-", " ")


def ordinal(day: int) -> str:
    return _ORDINALS.get(day) or f"{_NAMES[day // 10 * 10]} {_ORDINALS[day % 10]}"


def month(number: int) -> str:
    return number_names.MONTHS[number - 1]


def year(number: int) -> str:
    return number_names.as_year(number).replace("-", " ")
