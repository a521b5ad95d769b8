"""Dates inside sentences: "3/4/54", "the 4th of March", "march fourth nineteen fifty four"."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bedside.audio.speech import number_names
from bedside.language.english import is_function_word
from bedside.language.spoken.numbers import DIGITS, TENS, ZEROS, below_hundred, cardinal
from bedside.language.spoken.words import Mention, Words

MONTHS = {"sept": 9} | {
    spelling.lower(): number
    for number, name in enumerate(number_names.MONTHS, 1)
    for spelling in (name, name[:3])
}
_ORDINAL_NAMES = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth "
    "fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
ORDINALS = {name: day for day, name in enumerate(_ORDINAL_NAMES.split(), 1)} | {"thirtieth": 30}
_SUFFIXES = ("st", "nd", "rd", "th")
_GAPS = ("", " ", "-", "/", ",", ", ", ". ", " '", " ’", ", '", ", ’", " - ", "... ", "… ")
_NOT_AFTER_A_YEAR = frozenset(
    "am pm a p o'clock mg milligrams tablets pills days minutes dollars percent years".split()
)
_AFTER_A_DAY = frozenset("works instead sounds suits sorry correct anyway around near".split())
_FILLERS = ("uh", "um", "er", "erm")

Reading = tuple[int, int]


@dataclass(frozen=True)
class SpokenDate:
    """`year` is as it was said: 1954, 54 or nothing. In figures alone, 3/4 may also be the third of April.

    A day without its month has month 0.
    """

    month: int
    day: int
    year: int | None = None
    in_figures: bool = field(default=False, compare=False)

    def agrees_with(self, other: "SpokenDate | dt.date") -> bool:
        """Whether both can mean the same day."""
        if not (self.month and other.month):
            return self.day == other.day
        days = {(self.month, self.day)}
        if self.in_figures or (isinstance(other, SpokenDate) and other.in_figures):
            days.add((self.day, self.month))
        if (other.month, other.day) not in days:
            return False
        if self.year is None or other.year is None:
            return True
        return self.year == other.year or (
            min(self.year, other.year) < 100 and self.year % 100 == other.year % 100
        )

    @property
    def is_long_ago(self) -> bool:
        """So long that it can hardly be anything but a birth date."""
        return bool(self.year and (35 < self.year < 100 or 1900 < self.year < 2020))

    def to_date(self) -> dt.date | None:
        """The day, read month first, where all four digits of the year were given."""
        return dt.date(self.year, self.month, self.day) if self.year and self.year > 99 else None


def _checked(month: int, day: int, year: int | None, in_figures: bool = False) -> SpokenDate | None:
    try:
        dt.date(year if year and year > 99 else 2000, month, day)
    except ValueError:
        return None
    return SpokenDate(month, day, year, in_figures)


def _next(words: Words, index: int, *skipped: str) -> int | None:
    """Where the date goes on, past hesitations and the given small words."""
    for _ in range(3):
        if words[index].gap not in _GAPS:
            return None
        if words[index].text not in (*skipped, *_FILLERS):
            return index
        index += 1
    return None


def _days(words: Words, index: int) -> Iterator[Reading]:
    """Every reading, since "twenty two thousand five" may start with the 20th."""
    word, following = words[index], words.joined(index + 1)
    if word.is_digits and len(word.text) <= 2:
        yield int(word.text), index + 1 + (following in _SUFFIXES)
    elif word.text in ORDINALS:
        yield ORDINALS[word.text], index + 1
    elif word.text in ZEROS and following in DIGITS:
        yield DIGITS[following], index + 2
    elif word.text in TENS and following in ORDINALS:
        yield TENS[word.text] + ORDINALS[following], index + 2
    elif number := below_hundred(words, index):
        yield number
        if number[1] == index + 2:
            yield TENS[word.text], index + 1


def _two_digits(words: Words, index: int) -> Reading | None:
    word, following = words[index], words.joined(index + 1)
    if word.is_digits:
        return (int(word.text), index + 1) if len(word.text) == 2 else None
    if all(name in DIGITS or name in ZEROS for name in (word.text, following)):
        return 10 * DIGITS.get(word.text, 0) + DIGITS.get(following, 0), index + 2
    number = below_hundred(words, index)
    return number if number and number[0] >= 10 else None


def _full_year(words: Words, index: int) -> Reading | None:
    word = words[index]
    if word.is_digits and len(word.text) == 4:
        return (int(word.text), index + 1) if word.text[:2] in ("19", "20") else None
    if (number := cardinal(words, index)) and 1900 <= number[0] < 2100:
        return number
    century = _two_digits(words, index)
    if century and century[0] in (19, 20) and words.joined(century[1]):
        rest = _two_digits(words, century[1])
        return rest and (100 * century[0] + rest[0], rest[1])
    return None


def _year(words: Words, index: int) -> Reading | None:
    if (start := _next(words, index, "of", "in")) is None:
        return None
    if year := _full_year(words, start):
        return year
    short = _two_digits(words, start)
    if short is None or words[short[1]].gap == ":" or words.joined(short[1]) in _NOT_AFTER_A_YEAR:
        return None
    # "March 4th, ten thirty" and "March 4, 555 0123" go on with something else.
    if words.joined(short[1]) and (words[short[1]].is_digits or below_hundred(words, short[1])):
        return None
    is_hour = 1 <= short[0] <= 12 and words[start].gap not in ("-", "/") and words[start].text[0] not in "0oz"
    return None if is_hour else short


def _with_year(words: Words, month: int, day: int, stop: int) -> tuple[SpokenDate, int] | None:
    year = _year(words, stop)
    date = _checked(month, day, year[0] if year else None)
    return (date, year[1] if year else stop) if date else None


def _month_first(words: Words, index: int) -> tuple[SpokenDate, int] | None:
    name = words[index].text
    if name not in MONTHS or (start := _next(words, index + 1, "the")) is None:
        return None
    readings = [
        reading
        for day, stop in _days(words, start)
        if (reading := _with_year(words, MONTHS[name], day, stop))
    ]
    if not readings:
        return None
    date, stop = max(readings, key=lambda reading: (reading[1], (reading[0].year or 0) > 99))
    if (year := _full_year(words, start)) and year[1] >= stop:
        return None  # "March twenty twenty six" names no day.
    is_verb = name == "may" and date.year is None and words[start].text in ("one", "first", "second")
    if is_verb and words[index - 1].text in ("you", "we", "i", "it", "they", "he", "she"):
        return None
    return date, stop


def _day_first(words: Words, index: int) -> tuple[SpokenDate, int] | None:
    for day, stop in _days(words, index):
        at = _next(words, stop, "of", "day")
        if at is None or words[at].text not in MONTHS or "," in words[at].gap or "." in words[at].gap:
            continue
        reading = _with_year(words, MONTHS[words[at].text], day, at + 1)
        rival = _month_first(words, at)
        if reading is None or (rival and rival[1] > reading[1]):
            continue
        if words[at].text != "may" or reading[0].year is not None or words[at - 1].text == "of":
            return reading
    return None


def _in_figures(month: int, day: int, year: int) -> SpokenDate | None:
    return _checked(month, day, year, in_figures=day <= 12) or _checked(day, month, year)


def _written(words: Words, index: int) -> tuple[SpokenDate, int] | None:
    parts = [words[index + step] for step in range(3)]
    gap, after = parts[1].gap, words[index + 3]
    if not all(part.is_digits and len(part.text) <= 4 for part in parts) or parts[2].gap != gap:
        return None
    if gap not in ("/", "-", ".") or parts[0].gap in ("", gap) or (after.gap == gap and after.is_digits):
        return None
    first, second, third = (int(part.text) for part in parts)
    date = None
    if _full_year(words, index) and len(parts[0].text) == 4:
        date = _checked(second, third, first)
    elif len(parts[0].text) <= 2 and (len(parts[2].text) == 2 or _full_year(words, index + 2)):
        date = _in_figures(first, second, third)
    return (date, index + 3) if date else None


def _is_figure(words: Words, index: int) -> bool:
    word = words[index]
    return word.is_digits or word.text in DIGITS or word.text in TENS or len(word.text) == 1


def _said_in_figures(words: Words, index: int) -> tuple[SpokenDate, int] | None:
    """ "Three four nineteen fifty four". It takes a whole year to tell this from an id."""
    if words.joined(index) and _is_figure(words, index - 1):
        return None
    for month, stop in _days(words, index):
        at = _next(words, stop, "slash", "dash")
        for day, after in _days(words, at) if at else ():
            start = _next(words, after, "slash", "dash", "of")
            year = _full_year(words, start) if start else None
            if year is None or (words.joined(year[1]) in DIGITS or words.joined(year[1]).isdigit()):
                continue
            is_spelled = words[year[1] - 4].text in DIGITS and words[year[1] - 3].text in ("nine", *ZEROS)
            if not is_spelled and (date := _in_figures(month, day, year[0])):
                return date, year[1]
    return None


def spoken_date(words: Words, index: int) -> tuple[SpokenDate, int] | None:
    if words[index].text in MONTHS:
        return _month_first(words, index)
    if next(_days(words, index), None) is None and not words[index].is_digits:
        return None
    return _written(words, index) or _day_first(words, index) or _said_in_figures(words, index)


def dates(text: str) -> list[Mention[SpokenDate]]:
    """Every date that has at least a month and a day."""
    return Words(text).scan(spoken_date)


def _ordinal(words: Words, index: int) -> Reading | None:
    day, stop = next(_days(words, index), (0, index))
    is_ordinal = words[stop - 1].text in ORDINALS or (words[stop - 1].text in _SUFFIXES)
    return (day, stop) if 1 <= day <= 31 and is_ordinal else None


def _ranks_something(words: Words, index: int) -> bool:
    """Whether the ordinal before `index` has a noun, as both have in "the 2nd and 3rd cheapest options"."""
    for _ in range(4):
        start = index + (words[index].text in ("and", "or", "to", "through"))
        start += words[start].text == "the"
        if words[index].gap == "\n" or (other := _ordinal(words, start)) is None:
            break
        index = other[1]
    name = words.joined(index)
    if name == "of":
        return "month" not in (words[index + 2].text, words[index + 3].text)
    goes_with_a_day = name in _AFTER_A_DAY or name.endswith("day") or name.isdigit() or name in TENS
    is_small_word = is_function_word(re.split("['’]", name)[0]) and name != "one"
    return bool(name) and not (goes_with_a_day or is_small_word)


def _day_alone(words: Words, index: int) -> tuple[SpokenDate, int] | None:
    start = index + (words[index].text == "the")
    if (found := _ordinal(words, start)) is None or _ranks_something(words, found[1]):
        return None
    is_adverb = start == index and words[start].text in ("first", "second", "third")
    return None if is_adverb else (SpokenDate(0, found[0]), found[1])


def days(text: str) -> list[Mention[SpokenDate]]:
    """Ordinals that may be days of a month: "the 14th", and not "the 14th floor"."""
    return Words(text).scan(_day_alone)
