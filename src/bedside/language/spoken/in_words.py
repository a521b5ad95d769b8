"""Digits and the parts of a date put into words, as a caller would say them."""

from bedside.language.spoken.dates import MONTHS, ORDINALS
from bedside.language.spoken.numbers import DIGITS, TEENS, TENS

NUMBERS = DIGITS | TEENS | TENS
NUMBER_WORDS = frozenset({*NUMBERS, "oh", "hundred", "thousand"})
_NAMES = {value: name for name, value in NUMBERS.items()}
_ORDINALS = {value: name for name, value in ORDINALS.items()}


def one_by_one(characters: str) -> str:
    return " ".join(_NAMES[int(each)] if each.isdigit() else each.lower() for each in characters)


def pair(number: int) -> str:
    """Two digits: "oh four", "fourteen", "forty four"."""
    if number < 10:
        return f"oh {_NAMES[number]}"
    return _NAMES.get(number) or f"{_NAMES[number // 10 * 10]} {_NAMES[number % 10]}"


def ordinal(day: int) -> str:
    return _ORDINALS.get(day) or f"{_NAMES[day // 10 * 10]} {_ORDINALS[day % 10]}"


def month(number: int) -> str:
    return max((name for name, value in MONTHS.items() if value == number), key=len).title()


def year(number: int) -> str:
    if number < 100:
        return pair(number)
    if 2000 <= number < 2010:
        return "two thousand" + (f" {_NAMES[number % 10]}" if number % 10 else "")
    return f"{pair(number // 100)} {pair(number % 100) if number % 100 else 'hundred'}"
