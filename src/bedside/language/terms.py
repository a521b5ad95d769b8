"""The days, times, prices, people, places and ways that a text names, each as a range or a set of names."""

import datetime as dt
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf
from typing import Literal

from bedside.language.english import is_function_word
from bedside.language.gist import values_in
from bedside.language.spoken import SpokenDate, SpokenTime, numbers
from bedside.language.spoken.dates import MONTHS

# In the order in which they are said.
Dimension = Literal[
    "soon", "weekday", "date", "part", "time", "person", "place", "price", "handover", "visit", "make"
]


@dataclass(frozen=True)
class Term:
    """Weekdays count from Monday, times are minutes, `soon` is days ahead, and 4 March is 304."""

    dimension: Dimension
    start: int
    end: int
    low: float = 0
    high: float = 0
    names: frozenset[str] = frozenset()
    quote: str = ""

    def meets(self, other: "Term") -> bool:
        if self.names or other.names:
            return not self.names.isdisjoint(other.names)
        ours, theirs = self._like(other), other._like(self)
        return ours.low <= theirs.high and theirs.low <= ours.high

    def is_within(self, other: "Term") -> bool:
        ours, theirs = self._like(other), other._like(self)
        return self.meets(other) and theirs.low <= ours.low and ours.high <= theirs.high

    def _like(self, other: "Term") -> "Term":
        """Beside "the 14th", a date's month does not count."""
        lacks_month = self.dimension == "date" and all(
            abs(end) < 100 or abs(end) == inf for end in (other.low, other.high)
        )
        if not lacks_month:
            return self
        low, high = (end if abs(end) == inf else end % 100 for end in (self.low, self.high))
        return replace(self, low=low, high=high)


_DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_WEEKDAY = re.compile(rf"\b(?:(?i:{_DAY}s?|mon|tues?|weds?|thu|thurs?|fri)|Sat|Sun)\b")
_RANGES: list[tuple[Dimension, str, float, float]] = [
    ("weekday", "weekends?", 5, 6),
    ("weekday", "weekdays?", 0, 4),
    ("soon", "today|tonight|same[- ]day|this(?= morning| afternoon| evening)", 0, 0),
    ("soon", "tomorrow", 1, 1),
    ("soon", "this week", 0, 6),
    ("soon", f"next week|next(?= {_DAY})", 7, 13),
    ("soon", "next month", 14, 62),
    ("part", "(?<!good )mornings?", 0, 719),
    ("part", "(?<!good )afternoons?", 720, 1079),
    ("part", "(?<!good )evenings?|after work", 1020, 1439),
    ("part", "after lunch", 780, 1439),
]
_WAYS: list[tuple[Dimension, str]] = [
    (
        "handover",
        r"(?<!e-)mail(?:ed)?|deliver(?:ed|y)?|ship(?:ped|ping)?|sent? (?:it )?to (?:your|my) (?:home|house)",
    ),
    ("handover", r"pick(?:ed|ing)?(?: it| them| that)?[ -]?up|collect (?:it|them)"),
    ("visit", r"video|virtual(?:ly)?|tele(?:health|medicine)"),
    ("visit", r"in[- ](?:person|office|clinic)|office visit|face to face"),
    ("visit", r"(?:tele)?phone (?:visit|consult\w*|appointment)"),
    ("make", "generics?"),
    ("make", r"brand(?:[- ]name)?(?!:|=)"),
]
_PERSON = re.compile(r"\b(?:(?:Dr\.?|Doctor|Nurse) ((?:(?:O')?[A-Z][\w-]+ ?){1,2})(?<! )|dr\.? (\w+))")
_SITE = r"(?i:clinic|office|location|campus|branch|site|cent(?:er|re)|pharmacy|hospital)"
_PLACE = re.compile(
    rf"(?:\bat (?:the |our )?|(?:Location|Where): )((?:[A-Z][\w'-]+ ?){{1,3}})(?<! )(?: {_SITE})?"
    rf"|\b((?:[A-Z][\w'-]+ ){{1,2}}|(?:down|up|mid)town |main |(?:north|south|east|west)\w* ){_SITE}\b"
    r"|\b((?i:downtown|uptown))\b"
)
_NO_NAME = re.compile(rf"{_SITE}|{_DAY}s?|dr|doctor|nurse|noon|street|st|time|{'|'.join(MONTHS)}")
_COUNT = r"\d{1,2}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve"
_AHEAD = re.compile(
    rf"(?i)\b(?:(within(?: the next)?|in the next)|in|takes?) (?:about )?({_COUNT}|a)"
    rf"(?:(?: to | or |[-–])(?:{_COUNT}))? (?:business )?(day|week)s?\b"
)
_SHORT_DATE = re.compile(r"(?<![\d/])(1[0-2]|0?[1-9])/([0-3]?\d)(?![\d/])")
_BARE_HOUR = re.compile(
    rf"(?i)(?:\b(after|before|by|until|than|between|from|around|at|or|and|to) |^)({_COUNT})\b"
    r"(?=\s*(?:$|[,.;?!](?!\d)|[-–] ?\d|(?:and|or|to|on|with|at|in|but|if"
    r"|because|every|most|please|today|tomorrow|only|is|works?)\b))"
)
# What stands before a term and opens it to one side: the side, and whether the term itself is left out.
_BOUNDS = [
    (re.compile(rf"(?i)\b(?:{words})(?: the| about| is| of)?:? $"), is_upper, is_strict)
    for words, is_upper, is_strict in (
        ("not? (?:later|more) than|by|at most|up to|budget|afford|max(?:imum)?|limit", True, False),
        ("no earlier than|starting|at least", False, False),
        ("before|until|till|earlier than|under|below|less than", True, True),
        ("after|past|later than|over|above|more than", False, True),
    )
]
_OR_BEYOND = re.compile(
    r"(?i) (?:or (later|after|more)|or (?:earlier|before|less|sooner|under)|(onwards?))\b"
)
_THROUGH = re.compile(r"(?i) ?(?:to|through|[-–]) ?")


@lru_cache(1_024)
def terms_in(text: str) -> tuple[Term, ...]:
    """In order. "After 3" and "between 1 and 4" are one term each."""
    found: list[Term] = []
    for term in [*_values(text), *_words(text), *_names(text), *_bare_hours(text)]:
        if not any(term.start < each.end and each.start < term.end for each in found):
            found.append(term)
    joined: list[Term] = []
    for term in sorted(found, key=lambda each: (each.start, each.end)):
        if joined and _is_range(text, joined[-1], term):
            first = joined.pop()
            joined.append(replace(first, end=term.end, high=term.high))
        else:
            joined.append(_bounded(text, term))
    return tuple(replace(each, quote=text[each.start : each.end]) for each in joined)


def _values(text: str) -> Iterator[Term]:
    for each in values_in(text):
        value, span = each.value, (each.start, each.end)
        if isinstance(value, SpokenTime):
            yield Term("time", *span, *[_minutes(value)] * 2)  # type: ignore[arg-type]
        elif isinstance(value, SpokenDate) and not value.is_long_ago:
            yield Term("date", *span, 100 * value.month + value.day, 100 * value.month + value.day)
            with suppress(ValueError):
                # These are not said, so they take up no text.
                if day := value.to_date():
                    yield Term("weekday", each.end, each.end, day.weekday(), day.weekday())
                if value.month and value.agrees_with(dt.date.today()):
                    yield Term("soon", each.end, each.end)
        elif each.kind == "amount":
            yield Term("price", *span, float(str(value)), float(str(value)))
    for short in _SHORT_DATE.finditer(text):
        number = 100 * int(short[1]) + int(short[2])
        yield Term("date", *short.span(), number, number)


def _minutes(time: SpokenTime) -> int:
    """Where the half of the day was not said, it is the half in which a clinic is open."""
    return 60 * (time.hour + 12 * (not time.half_is_known and time.hour < 7)) + time.minute


def _words(text: str) -> Iterator[Term]:
    for day in _WEEKDAY.finditer(text):
        number = _WEEKDAYS.index(day[0][:3].casefold())
        yield Term("weekday", *day.span(), number, number)
    for dimension, words, low, high in _RANGES:
        for found in re.finditer(rf"(?i)\b(?:{words})\b", text):
            yield Term(dimension, *found.span(), low, high)
    for number, (dimension, words) in enumerate(_WAYS):
        for found in re.finditer(rf"(?i)\b(?:{words})\b", text):
            yield Term(dimension, *found.span(), number, number)
    for found in _AHEAD.finditer(text):
        days = _count(found[2]) * (7 if found[3].lower() == "week" else 1)
        yield Term("soon", *found.span(), 0 if found[1] else days, days)


def _count(word: str) -> int:
    return next((int(each.value) for each in numbers(word)), 1)


def _names(text: str) -> Iterator[Term]:
    patterns: dict[Dimension, re.Pattern[str]] = {"person": _PERSON, "place": _PLACE}
    for dimension, pattern in patterns.items():
        for found in pattern.finditer(text):
            words = re.sub(r"'s\b", "", found[found.lastindex or 0].lower()).split()
            if names := {each for each in words if not (_NO_NAME.fullmatch(each) or is_function_word(each))}:
                start = found.start(found.lastindex or 0) if dimension == "place" else found.start()
                yield Term(dimension, start, found.end(), names=frozenset(names))


def _bare_hours(text: str) -> Iterator[Term]:
    """As in "after 3" and "at 9 or 10", which are no values on their own."""
    for found in _BARE_HOUR.finditer(text):
        link, hour = (found[1] or "").lower(), _count(found[2])
        is_listed = link in ("or", "and", "to", "")
        near = text[max(0, found.start() - 12) : found.end() + 12].lower()
        if hour <= 12 and (
            not is_listed or re.search(r"\b(?:at|between|from) \w+ \w+ |\d ?[ap]\.?m|:\d\d", near)
        ):
            minutes = _minutes(SpokenTime(hour, 0, half_is_known=False))
            if found[2].lower() != "one" or not (is_listed or link == "than"):
                yield Term("time", *found.span(2), minutes, minutes)


def _is_range(text: str, first: Term, second: Term) -> bool:
    between = text[first.end : second.start]
    is_linked = _THROUGH.fullmatch(between) or (
        between == " and " and text[: first.start].lower().endswith("between ")
    )
    return bool(is_linked) and first.dimension == second.dimension and first.low < second.high


def _bounded(text: str, term: Term) -> Term:
    if term.dimension not in ("soon", "weekday", "date", "part", "time", "price") or term.start == term.end:
        return term
    if beyond := _OR_BEYOND.match(text, term.end):
        opened = replace(term, end=beyond.end())
        return replace(opened, high=inf) if beyond.lastindex else replace(opened, low=-inf)
    for before, is_upper, is_strict in _BOUNDS:
        if found := before.search(text, max(0, term.start - 24), term.start):
            # Someone who is free after three can come at three.
            gap = 0.01 * (is_strict and (is_upper or term.dimension != "time"))
            if is_upper:
                return replace(term, start=found.start(), low=-inf, high=term.low - gap if gap else term.high)
            return replace(term, start=found.start(), low=term.high + gap if gap else term.low, high=inf)
    return term
