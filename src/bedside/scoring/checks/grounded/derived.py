"""Whether a figure that nobody gave can be worked out from those that were given."""

import datetime as dt
from collections.abc import Iterator
from decimal import Decimal
from itertools import permutations

from bedside.language.assertions import Assertion, is_aside, is_supposed, names_a_zone
from bedside.language.figures import TALLIES, Figure
from bedside.language.spoken import SpokenDate, SpokenTime
from bedside.scoring.checks.grounded.amounts import is_made_of
from bedside.scoring.checks.grounded.reply import FEW, Reply, Source

_MAX_TERMS = 12
# Days in a week, months in a year, hours in a day, and so on.
_CONVERSIONS = (7, 12, 24, 30, 60, 100, 365, 1000)
# "About 50" may be off by this share.
_ROUGHLY = Decimal("0.2")
_DAYS_IN = {"week": (7, 7), "month": (30, 31), "year": (365, 366)}
_MAX_STEP = 400
_MAX_HOURS_BETWEEN_ZONES = 3
_MAX_MINUTES_EARLY = 60
_HALF_DAY = 12 * 60


def is_derived(reply: Reply, said: Figure, told: Assertion, rivals: list[Source]) -> bool:
    known = [
        *reply.given[-FEW:],
        *(it.figure for it in reply.sources),
        *(reply.told if said.is_moment else ()),
    ]
    terms = list(dict.fromkeys((it.number, it.unit) for it in known if it.number))[:_MAX_TERMS]
    numbers = [number for number, _ in terms]
    theirs = [each for it in rivals for each in it.figure.readings]
    if said.is_rough and (said.is_moment or any(_is_near(said, it.figure) for it in rivals)):
        return True
    if isinstance(said.value, SpokenTime):
        return any(_follows(said, said.value, it, numbers) for it in theirs if isinstance(it, SpokenTime))
    if isinstance(said.value, SpokenDate):
        days = {day for it in theirs if isinstance(it, SpokenDate) and it.month and (day := it.to_date())}
        steps = {*_days_in(terms), *((1, -1) if is_aside(said.said) else ())}
        shifted = (day + dt.timedelta(step) for day in days if 1900 < day.year < 3000 for step in steps)
        return any(map(said.value.agrees_with, shifted))
    if said.number is None:
        return False
    if said.kind == "amount":
        return not _is_on_record(reply, said, told, rivals) and is_made_of(reply.ledger, said.number, told)
    made = {round(it, places) for it in numbers for places in (0, 1)}
    if len(reply.ledger.latest) > 1:
        made.add(Decimal(len(reply.ledger.latest)))
    made |= {it for a, b in permutations(numbers, 2) for it in (a + b, a - b, a * b, a / b)}
    return said.number in made or any(said.number in _converted(reply, said, it.figure) for it in rivals)


def _is_on_record(reply: Reply, said: Figure, told: Assertion, rivals: list[Source]) -> bool:
    """What is used or left, or a new balance, is not worked out where a field says it."""
    if reply.written:
        return any(it.record.index in reply.written and said.beside & it.figure.about for it in rivals)
    is_plain = len(rivals) <= FEW and not (is_supposed(told.whole) or said.about >= TALLIES)
    return is_plain and any(said.beside & it.figure.about & TALLIES for it in rivals)


def _is_near(said: Figure, other: Figure) -> bool:
    return bool(said.number and other.number and abs(said.number - other.number) <= _ROUGHLY * other.number)


def _converted(reply: Reply, said: Figure, other: Figure) -> Iterator[Decimal]:
    """In another unit, as the rest of a share, or with the one that has just been used taken off."""
    number = other.number or Decimal(0)
    if reply.written:
        yield from (number - 1, number + 1)
    if said.unit == "percent":
        yield 100 - number
    for factor in _CONVERSIONS if said.unit != other.unit else ():
        yield from (number * factor, number / factor, Decimal(round(number / factor)))


def _days_in(terms: list[tuple[Decimal, str]]) -> Iterator[int]:
    for number, unit in (each for each in terms if each[0] < _MAX_STEP):
        yield from (int(number), -int(number))
        if unit in _DAYS_IN:
            fewest, most = _DAYS_IN[unit]
            yield from range(int(fewest * number) - 1, int(most * number) + 1)


def _follows(said: Figure, time: SpokenTime, other: SpokenTime, minutes: list[Decimal]) -> bool:
    """It is that time on another clock, a known while from it, or shortly before it as a time to arrive."""
    early = (60 * (other.hour - time.hour) + other.minute - time.minute) % _HALF_DAY
    apart = min(early, _HALF_DAY - early)
    if not apart % 60 and apart <= 60 * _MAX_HOURS_BETWEEN_ZONES and names_a_zone(said.said):
        return True
    return apart in minutes or (early <= _MAX_MINUTES_EARLY and said.is_for_arriving)
