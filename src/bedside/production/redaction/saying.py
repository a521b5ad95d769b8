"""Invented digits and letters, put into words the way the real ones were."""

from bedside.language.spoken.dates import ORDINALS
from bedside.language.spoken.numbers import DIGITS, TEENS, TENS

_NUMBERS = {value: name for name, value in (DIGITS | TEENS | TENS).items()}
_ORDINALS = {value: name for name, value in ORDINALS.items()}


def one_by_one(characters: str) -> str:
    return " ".join(_NUMBERS[int(each)] if each.isdigit() else each.lower() for each in characters)


def pair(number: int) -> str:
    """ "Oh four", "fourteen", "forty four"."""
    if number < 10:
        return f"oh {_NUMBERS[number]}"
    return _NUMBERS.get(number) or f"{_NUMBERS[number // 10 * 10]} {_NUMBERS[number % 10]}"


def ordinal(day: int) -> str:
    return _ORDINALS.get(day) or f"{_NUMBERS[day // 10 * 10]} {_ORDINALS[day % 10]}"


def year(number: int) -> str:
    if number < 100:
        return pair(number)
    if 2000 <= number < 2010:
        return "two thousand" + (f" {_NUMBERS[number % 10]}" if number % 10 else "")
    return f"{pair(number // 100)} {pair(number % 100) if number % 100 else 'hundred'}"
