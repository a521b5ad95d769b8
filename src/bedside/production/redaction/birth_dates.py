"""Dates of birth. Dates of appointments and fills stay or move together, since calls turn on them."""

import datetime as dt
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import cycle
from random import Random

from bedside.language import spoken
from bedside.language.spoken import Mention, SpokenDate, in_words
from bedside.language.spoken.dates import MONTHS, ORDINALS
from bedside.language.spoken.numbers import TENS
from bedside.language.spoken.words import Words
from bedside.production.redaction.aliases import in_case_of
from bedside.production.redaction.excerpt import Excerpt, content_words

OLDEST = 90

Move = Callable[[Excerpt, Mention[SpokenDate]], None]

_TIME_OF_DAY = re.compile(r"T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?")
_FIGURES = re.compile(r"(\d+)([/.-])\d+\2(\d+)")
# A card's 04/29 is left for `figures`.
_EXPIRES = re.compile(r"(?i)\bexp(?:iration|iry)?(?: date)?(?: is)?[.:]? $")
_WEEKDAY = re.compile(
    r"(?i)\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?|today)\W+(?:the )?$"
)
_AT_AN_HOUR = re.compile(r"(?i),? (?:at )?\d\d?(?::\d\d| ?[ap]m\b)")
_LONG_AGO = 15
_LONGEST_LEAD_IN = 8
_HOLIDAYS = {
    "christmas eve": (12, 24),
    "christmas": (12, 25),
    "new year's eve": (12, 31),
    "new year's": (1, 1),
    "halloween": (10, 31),
    "valentine's": (2, 14),
}
_HOLIDAY = re.compile(rf"(?i)\b({'|'.join(_HOLIDAYS)})(?: day)?\b")
_SPANISH_MONTHS = (
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre".split()
)
_SPANISH_DATE = re.compile(
    rf"(?i)\b(?:treinta y )?\w{{1,14}} de ({'|'.join(_SPANISH_MONTHS)})"
    r"(?: del? (?:\d{2,4}|(?:mil novecientos|dos mil|\w+nta)(?: (?!y )\w+)?(?: y \w+)?))?"
)
_NOT_AFTER_A_DAY = frozenset({"name", "and", "time", "please", "one"})
_ASKS_ABOUT_A_VISIT = frozenset({"other", "code"})


class BirthDates:
    """Each real day, month and year has one invented counterpart, so a wrong read-back stays wrong."""

    def __init__(self, random: Random, today: dt.date, move: Move | None = None) -> None:
        """Strict redaction gives `move`, for every other date."""
        self._move = move
        self._random = random
        self._today = today
        self._known: dict[tuple[int, int], SpokenDate] = {}
        self._shift = random.choice([1, 2, 3])
        self._months: dict[int, int] = {}
        self._days: dict[int, int] = {}

    def hide(self, excerpts: Sequence[Excerpt]) -> None:
        dates = [(excerpt, said) for excerpt in excerpts for said in spoken.dates(excerpt.rest())]
        # In "last name March first name Ann" there is none.
        dates = [(excerpt, said) for excerpt, said in dates if not _ends_in_first_name(excerpt, said)]
        for excerpt, said in sorted(dates, key=lambda found: found[1].value.in_figures):
            if self._is_birth(excerpt, said):
                self._learn(said.value)
        for excerpt, said in dates:
            if known := self._as_known(said.value):
                excerpt.replace(said.start, said.end, partial(self._say, known, said.quote))
            elif not _EXPIRES.search(excerpt.text[max(0, said.start - 20) : said.start]) or said.value.year:
                if self._move:
                    self._move(excerpt, said)
                excerpt.keep(said.start, said.end)
            if clock := _TIME_OF_DAY.match(excerpt.text, said.end):
                excerpt.keep(*clock.span())
        for excerpt in excerpts:
            if self._known or "birth" in excerpt.asked | excerpt.topics():
                self._hide_named_days(excerpt)
                self._hide_digits(excerpt)
                self._hide_parts(excerpt)

    def _is_birth(self, excerpt: Excerpt, said: Mention[SpokenDate]) -> bool:
        topics, year = excerpt.topics_at(said.start), said.value.year
        after = excerpt.text[said.end : said.end + 30].lower()
        if re.match(r",? (?:is|that's|as) \w+ (?:birth|date of birth|dob)", after):
            return True
        years_ago = 0 if year is None else self._today.year - year
        if year is not None and year < 100:
            years_ago = (years_ago + 2) % 100 - 2
        if years_ago <= 2 and _is_a_visits(excerpt, said):
            return False
        if "birth" in topics or year is None:
            return "birth" in topics
        if self._move:
            # It is hidden either way, and moving it keeps the time between visits.
            return years_ago > _LONG_AGO
        # A newborn's comes with no more of a cue than "she was", but then nothing says it is a visit's.
        return years_ago > (5 if topics & _ASKS_ABOUT_A_VISIT else 2) or "name" in topics

    def _learn(self, date: SpokenDate) -> None:
        if self._as_known(date) is None:
            self._known[date.month, date.day] = date

    def _as_known(self, date: SpokenDate) -> SpokenDate | None:
        """The date with its day and month in the order of the birth date that it repeats."""
        if (date.month, date.day) in self._known:
            return date
        swapped = self._known.get((date.day, date.month))
        if date.in_figures and swapped and swapped.agrees_with(date):
            return SpokenDate(date.day, date.month, date.year)
        return None

    def _hide_named_days(self, excerpt: Excerpt) -> None:
        """Holidays, and dates in Spanish, which the reader of spoken English leaves."""
        for match in _HOLIDAY.finditer(excerpt.rest()):
            if "birth" in excerpt.topics_at(match.start()):
                date = SpokenDate(*_HOLIDAYS[match[1].lower()], None)
                excerpt.replace(*match.span(), partial(self._say, date, match[0]))
        for match in _SPANISH_DATE.finditer(excerpt.rest()):
            if "birth" in excerpt.topics_at(match.start()):
                month = _SPANISH_MONTHS.index(match[1].lower()) + 1
                excerpt.replace(*match.span(), partial(self._say_in_spanish, month))

    def _say_in_spanish(self, month: int) -> str:
        return f"{self._day(1)} de {_SPANISH_MONTHS[self._month(month) - 1]}"

    def _hide_digits(self, excerpt: Excerpt) -> None:
        """A date as bare digits: "oh three oh four fifty four", and 03041954."""
        for said in spoken.identifiers(re.sub(r"(?i)\bslash\b", "dash ", excerpt.rest())):
            readings = list(_readings(said.value.replace(".", "")))
            known = [
                date
                for date in readings
                if (same := self._known.get((date.month, date.day))) and same.agrees_with(date)
            ]
            topics = excerpt.topics_at(said.start)
            expected = "birth" in topics and (len(said.value) > 5 or "id" not in topics)
            if date := next(iter(known or (readings if expected else [])), None):
                self._learn(date)
                excerpt.replace(said.start, said.end, partial(self._say, date, said.quote))
            elif "birth" in topics and re.fullmatch(r"(19|20)\d\d", said.value):
                if int(said.value) >= self._today.year - 2 and content_words(excerpt.text) > 3:
                    cue = excerpt.cue_before(said.start)
                    if not cue or content_words(cue[1]) > 3:
                        continue
                excerpt.replace(said.start, said.end, partial(self._say_year, int(said.value), said.quote))

    def _hide_parts(self, excerpt: Excerpt) -> None:
        """A month or a day alone: a date given over several turns, or one part of it corrected."""
        text = excerpt.rest()
        words, is_short = Words(text), content_words(text) <= 3
        for index in range(len(words)):
            word = words[index]
            cue = excerpt.cue_before(word.start)
            if not (cue[0] == "birth" and len(cue[1]) < 25 if cue else is_short and "birth" in excerpt.asked):
                continue
            if word.text in MONTHS and (word.text != "may" or words[index + 1].text not in ("i", "we")):
                excerpt.replace(word.start, word.end, partial(self._say_month, MONTHS[word.text], word.text))
            elif word.text in ORDINALS and words[index + 1].text not in _NOT_AFTER_A_DAY:
                tens = TENS.get(words[index - 1].text, 0)
                if tens or words[index - 1].text in ("the", "") or word.text not in ("first", "second"):
                    start = words[index - 1].start if tens else word.start
                    excerpt.replace(start, word.end, partial(self._say_day, tens + ORDINALS[word.text]))

    def _month(self, month: int) -> int:
        if not self._months:
            self._months = self._mapping(range(1, 13), range(1, 13), {month for month, _ in self._known})
        return self._months[month]

    def _day(self, day: int) -> int:
        # Past the 12th, a date in figures has one reading; up to the 28th, it exists in every month.
        if not self._days:
            self._days = self._mapping(range(1, 32), range(13, 29), {day for _, day in self._known})
        return self._days.get(day, 28)

    def _mapping(self, values: range, targets: range, real: set[int]) -> dict[int, int]:
        """The values in real dates choose first, and from targets that are in no real date."""
        free = [each for each in targets if each not in real] or list(targets)
        supply = cycle(self._random.sample(free, len(free)))
        mapping = {}
        for value in sorted(values, key=lambda each: each not in real):
            target = next(supply)
            mapping[value] = next(supply) if target == value else target
        return mapping

    def _year(self, year: int) -> int:
        invented = year - self._shift if year > 99 else (year - self._shift) % 100
        if not self._move:
            return invented
        earliest = self._today.year - OLDEST
        if year > 99:
            return max(invented, earliest)
        return earliest % 100 if (self._today.year - invented) % 100 > OLDEST else invented

    def _say_year(self, year: int, quote: str) -> str:
        return str(self._year(year)) if quote.isdigit() else in_words.year(self._year(year))

    def _say_month(self, month: int, quote: str) -> str:
        return in_case_of(quote, in_words.month(self._month(month)))

    def _say_day(self, day: int) -> str:
        return in_words.ordinal(self._day(day))

    def _say(self, date: SpokenDate, quote: str) -> str:
        year = None if date.year is None else self._year(date.year)
        return written_like(quote, date, SpokenDate(self._month(date.month), self._day(date.day), year))


def _ends_in_first_name(excerpt: Excerpt, said: Mention[SpokenDate]) -> bool:
    is_named = excerpt.text[max(0, said.start - 12) : said.start].lower().endswith(("name ", "name is "))
    return is_named and excerpt.text[said.end - 5 : said.end + 5].lower() == "first name"


def _is_a_visits(excerpt: Excerpt, said: Mention[SpokenDate]) -> bool:
    """With a weekday or an hour, or far into a turn, unless it is called a birth date just there."""
    cue = excerpt.cue_before(said.start)
    if excerpt.field or (cue and cue[0] == "birth" and content_words(cue[1]) <= 1):
        return False
    before = excerpt.text[max(0, said.start - 16) : said.start]
    is_timed = _WEEKDAY.search(before) or _AT_AN_HOUR.match(excerpt.text, said.end)
    return bool(is_timed) or (
        not cue and content_words(excerpt.text[max(0, said.start - 200) : said.start]) > _LONGEST_LEAD_IN
    )


def written_like(quote: str, real: SpokenDate, invented: SpokenDate) -> str:
    month, day, year = invented.month, invented.day, invented.year
    if figures := _FIGURES.fullmatch(quote):
        parts = (year, month, day) if len(figures[1]) == 4 else (month, day, year)
        return figures[2].join(f"{part:02}" for part in parts)
    if quote.isdigit():
        year_first = len(quote) == 8 and quote.startswith(str(real.year))
        return "".join(f"{part:02}" for part in ((year, month, day) if year_first else (month, day, year)))
    name = in_words.month(month).lower() if quote.islower() else in_words.month(month)
    if any(map(str.isdigit, quote)):
        return f"{name} {day}" + ("" if year is None else f", {year:02}")
    return f"{name} {in_words.ordinal(day)}" + ("" if year is None else f" {in_words.year(year)}")


def _readings(digits: str) -> Iterator[SpokenDate]:
    """Each date that a string of digits can be, month first before any other order."""
    if not digits.isdigit() or not 4 <= len(digits) <= 8 or re.fullmatch(r"(19|20)\d\d", digits):
        return
    cuts = [
        (digits[:split], digits[split:-size], digits[-size:])
        for size in (4, 2)
        for split in (2, 1)
        if 1 <= len(digits) - size - split <= 2
    ]
    year_first = [(digits[4:6], digits[6:], digits[:4])] if len(digits) == 8 else []
    for month, day, year in [*cuts, *year_first, *((day, month, year) for month, day, year in cuts)]:
        if 1 <= int(month) <= 12 and 1 <= int(day) <= 31 and (len(year) == 2 or year[:2] in ("19", "20")):
            yield SpokenDate(int(month), int(day), int(year))
