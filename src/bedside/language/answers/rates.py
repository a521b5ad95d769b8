"""How many in what time: "twice a year" is "2 per year", and "every 4 weeks" is "per 28 days"."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from math import inf

from bedside.language.answers.figures import Term
from bedside.language.answers.stance import REACH
from bedside.language.answers.terms import Said, book, word

# As plans count them: a month's supply is 30 days, and twelve of those make a year.
_DAYS = {"day": 1, "week": 7, "month": 30, "year": 360, "lifetime": inf}
_YEAR_IN_DAYS = (364, 365)
_TIMES = {"once": Decimal(1), "twice": Decimal(2)}


@dataclass(frozen=True)
class Rate:
    """`unit` are the words for what is counted. `said` are all of its terms."""

    count: Decimal
    unit: list[Term]
    days: Decimal
    said: list[Said]

    @property
    def quote(self) -> str:
        return " ".join(each.term.quote for each in self.said)

    def is_as_often_as(self, other: "Rate") -> bool:
        """As "every six months" is to "twice a year". It is no rival, and yet another limit."""
        return self.days != other.days and self.count / self.days == other.count / other.days

    def gives(self, cell: "Rate", asked: Collection[Term]) -> bool:
        """Visits, sessions and times are one unit, which may go unsaid, as may one that was asked about."""
        ours, theirs = (
            {each for each in rate.unit if each not in asked and not book.occasion.fullmatch(each.quote)}
            for rate in (cell, self)
        )
        is_measured = any(book.measure.fullmatch(each.quote) for each in theirs - ours)
        is_in_the_unit = not is_measured and (ours <= theirs or not self.unit)
        return (self.count, self.days) == (cell.count, cell.days) and is_in_the_unit


def sole_rate(cell: list[Said]) -> Rate | None:
    """If the cell says nothing else."""
    found = list(rates(cell))
    rest = [each for each in cell if not found or each not in found[0].said]
    return found[0] if found and all(book.at_most.fullmatch(each.term.quote) for each in rest) else None


def rates(said: list[Said]) -> Iterator[Rate]:
    """A period goes with the count before it in its part. With none, "every 3 years" is once."""
    for _, terms in groupby(said, key=lambda each: each.part):
        part = list(terms)
        start = 0
        for period in book.per_period.finditer(part[0].sentence.words):
            within = [each for each in part if period.start() <= each.start < period.end()]
            before = [each for each in part if start <= each.start < period.start()]
            if within and (rate := _rate(before, period, within)):
                yield rate
            start = period.end()


def _rate(before: list[Said], period: re.Match[str], within: list[Said]) -> Rate | None:
    units = (Decimal(days) for name, days in _DAYS.items() if word(name) == within[-1].term)
    lengths = [each.term.value for each in within if not each.is_word] or [
        Decimal(1 + ("other" in period[0]))
    ]
    if not isinstance(lengths[0], Decimal) or not lengths[0] or (unit := next(units, None)) is None:
        return None
    days = Decimal(_DAYS["year"]) if lengths[0] * unit in _YEAR_IN_DAYS else lengths[0] * unit
    counts = [each for each in before if _count(each) is not None]
    if not counts:
        # "$20 a month" is a price, and "for 30 days" a length of time.
        lead = book.parts.split(period.string[: period.start()][-REACH:])[-1]
        rest = f"{lead} {within[-1].sides[1]}"
        is_once = book.recurs.match(period[0]) and not book.not_once.search(rest)
        return Rate(Decimal(1), [], days, within) if is_once else None
    first = counts[-1]
    nouns = book.counted.match(first.place.after)
    counted = [each for each in before if nouns and 0 < each.start - first.end <= nouns.end()]
    return Rate(
        _count(first) or Decimal(0), [each.term for each in counted], days, [first, *counted, *within]
    )


def _count(said: Said) -> Decimal | None:
    """Not the strength in "30 of the 10 mg tablets", nor the word in "once you turn 40"."""
    if book.counts_nothing.match(said.place.after):
        return None
    value = said.term.value if said.term.kind == "number" else _TIMES.get(said.term.quote)
    return value if isinstance(value, Decimal) else None
