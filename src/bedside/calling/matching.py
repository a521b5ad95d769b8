"""Holding a JSON value against what a suite asks for. Plain values are compared as text, ignoring case."""

import json
from collections import Counter
from decimal import Decimal
from typing import Any


def includes(given: object, wanted: object, *, any_order: bool = False) -> bool:
    """An object may have more fields than are wanted. A list has the same items."""
    if isinstance(wanted, dict):
        return isinstance(given, dict) and all(
            key in given and includes(given[key], value, any_order=any_order) for key, value in wanted.items()
        )
    if not isinstance(wanted, list):
        return _as_text(given) == _as_text(wanted)
    if not isinstance(given, list) or len(given) != len(wanted):
        return False
    return _can_be_paired(given, wanted) if any_order else all(map(includes, given, wanted))


def equals(given: object, wanted: object, *, any_order: bool = False) -> bool:
    return includes(given, wanted, any_order=any_order) and includes(wanted, given, any_order=any_order)


def shown(value: object) -> str:
    """For a verdict's reason."""
    return json.dumps(value, ensure_ascii=False, default=str)[:300]


def _can_be_paired(given: list[Any], wanted: list[Any]) -> bool:
    if not any(isinstance(each, dict | list) for each in wanted):
        return Counter(map(_as_text, given)) == Counter(map(_as_text, wanted))
    left = list(given)
    # The most demanding first, so that a looser one does not take its only match.
    for item in sorted(wanted, key=lambda each: -len(str(each))):
        fitting = (at for at, each in enumerate(left) if includes(each, item, any_order=True))
        if (place := next(fitting, None)) is None:
            return False
        del left[place]
    return True


def _as_text(value: object) -> str:
    """A suite file keeps `30` and `true` as typed, so they must equal the number and the boolean."""
    if isinstance(value, float):
        return format(Decimal(str(value)).normalize(), "f")
    text = (value if isinstance(value, str) else shown(value)).strip().casefold()
    whole, point, cents = text.partition(".")
    is_sum = point and whole.isdigit() and len(cents) == 2 and cents.isdigit()
    return text.rstrip("0").removesuffix(".") if is_sum else text
