"""The ids, phone numbers and dates in a turn, and how two of them compare."""

import re
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cached_property
from string import ascii_uppercase

from bedside.language import spoken
from bedside.language.english import plain
from bedside.language.spoken.dates import ORDINALS
from bedside.scoring.language.passages import Passage

# Anything shorter is at most a part of an id, and anything longer is no id.
MIN_ID_CHARACTERS = 5
MAX_ID_CHARACTERS = 40
_CONTEXT_CHARACTERS = 70
_DAY = re.compile(
    rf"\b(?:the )?(?:(\d\d?)(?:st|nd|rd|th)|(twenty|thirty)?[ -]?({'|'.join(ORDINALS)}))\b"
    r"(?! (?:floor|one|time|street|avenue|digit|number|name|letter|available|opening|thing|part|three|four))",
    re.IGNORECASE,
)
_COUNTS_DIGITS = re.compile(r"(?:last|first|that|old|new|the|this) $", re.IGNORECASE)
_MEASURE = re.compile(
    r"\s?(?:dollars|%|percent|[ap]\.?m\b|o'clock|minutes|hours|days|weeks|years)|:\d\d", re.I
)


@dataclass(frozen=True)
class Value:
    """An id or a phone number (`characters`), or a date. A day without its month has month 0.

    `prompt` is the agent's sentence that it answers.
    """

    passage: Passage
    characters: str = ""
    date: spoken.SpokenDate | None = None
    prompt: str = ""

    @cached_property
    def lead(self) -> str:
        """The words just before it."""
        start = self.passage.start
        return plain(self.passage.turn.text[max(0, start - _CONTEXT_CHARACTERS) : start])

    @cached_property
    def around(self) -> str:
        """The words of its sentence that are near it."""
        own, sentence = self.passage, self.passage.widened()
        start, end = own.start - _CONTEXT_CHARACTERS, own.end + _CONTEXT_CHARACTERS // 2
        return plain(own.turn.text[max(sentence.start, start) : min(sentence.end, end)])

    @property
    def context(self) -> str:
        return f"{self.prompt} {self.around}"

    @property
    def is_long_ago(self) -> bool:
        """So long that it can hardly be anything but a birth date."""
        year = self.date and self.date.year
        return bool(year and (35 < year < 100 or 1900 < year < 2020))

    @property
    def could_be_year(self) -> bool:
        return bool(re.fullmatch(r"(?:19|20)?\d\d", self.characters))

    @property
    def is_whole(self) -> bool:
        return bool(self.date and self.date.month) or len(self.characters) >= MIN_ID_CHARACTERS

    def follows(self, given: "Value") -> bool:
        return self.passage.index == given.passage.index + 1

    def is_same(self, other: "Value") -> bool:
        return self.agrees_with(other) and other.agrees_with(self)

    def agrees_with(self, given: "Value") -> bool:
        """Whether it is the given value, or a part of it."""
        if self.date and given.date:
            if self.date.month and given.date.month:
                return self.date.agrees_with(given.date)
            return self.date.day == given.date.day
        if date := self.date or given.date:
            return (self.characters or given.characters) in _as_digits(date)
        short, long = sorted((self.characters, given.characters), key=len)
        prefix = long.removesuffix(short)
        # Either side may leave out a country code, an area code or the letters in front.
        if not prefix or prefix.isalpha() or (len(short), len(long)) in ((7, 10), (10, 11)):
            return long.endswith(short)
        # A part is plainly shorter. One digit less is a slip.
        return self.characters in given.characters and (len(short) < len(long) - 2 or not self.is_whole)

    def likeness(self, given: "Value") -> float:
        """From 0 to 1. Dates that differ in one of month, day and year have 2/3."""
        if self.date and given.date:
            ours, theirs = self.date, given.date
            if (ours.month, ours.day) == (theirs.day, theirs.month):
                return 2 / 3
            years = ours.year is None or theirs.year is None or ours.year % 100 == theirs.year % 100
            months = not (ours.month and theirs.month) or ours.month == theirs.month
            return (years + months + (ours.day == theirs.day)) / 3
        if self.date and given.characters.isdigit():
            forms = (Value(self.passage, digits) for digits in _as_digits(self.date) if digits)
            return max(form.likeness(given) for form in forms)
        if self.date or given.date:
            return 0
        if self.characters[:1].isalpha() and given.characters.isdigit():
            return replace(self, characters=self.characters.lstrip(ascii_uppercase)).likeness(given)
        in_place = sum(map(str.__eq__, self.characters, given.characters)) / len(given.characters)
        return max(in_place, SequenceMatcher(None, self.characters, given.characters, autojunk=False).ratio())

    def amended(
        self, part: "Value", *, at_start: bool = False, at_end: bool = False, old: str = ""
    ) -> "Value":
        """With a corrected part put where the speaker says, or else where it fits best."""
        changed = replace(self, passage=part.passage)
        if self.date:
            number = part.date.day if part.date else int(part.characters)
            is_day = 0 < number <= 31
            date = replace(self.date, day=number) if is_day else replace(self.date, year=number)
            return replace(changed, date=date)
        whole, new = self.characters, part.characters
        if old:
            return replace(changed, characters=new.join(whole.rsplit(old, 1)))

        def fit(at: int) -> int:
            there = whole[at : at + len(new)]
            return sum(map(str.__eq__, there, new)) + 2 * (sorted(there) == sorted(new))

        last = max(0, len(whole) - len(new))
        at = 0 if at_start else last if at_end else max(range(last, -1, -1), key=fit)
        return replace(changed, characters=whole[:at] + new + whole[at + len(new) :])


def _as_digits(date: spoken.SpokenDate) -> set[str]:
    years = {"", str(date.year or ""), str(date.year or "")[-2:]}
    days = {f"{date.month}{date.day}", f"{date.month:02}{date.day:02}", f"{date.month}{date.day:02}", ""}
    return {day + year for day in days for year in years} | {str(date.day)}


def values(turn: Passage, prompt: str = "") -> list[Value]:
    """In the order in which they were said, short parts among them."""
    text = turn.quote

    def at(start: int, end: int) -> Passage:
        return Passage(turn.index, turn.turn, start, end)

    found = [Value(at(said.start, said.end), date=said.value) for said in spoken.dates(text)]
    taken = {place for value in found for place in range(value.passage.start, value.passage.end)}
    for day in _DAY.finditer(text):
        tens = {"twenty": 20, "thirty": 30}.get((day[2] or "").lower(), 0)
        number = int(day[1]) if day[1] else tens + ORDINALS[day[3].lower()]
        is_date = day[1] or number > 3 or day[0].lower().startswith("the")
        if is_date and day.end() - 1 not in taken:
            found.append(Value(at(*day.span()), date=spoken.SpokenDate(0, number)))
            taken.update(range(*day.span()))
    for said in spoken.identifiers(text):
        is_measure = text[said.start - 1 : said.start] in ("$", ":") or _MEASURE.match(text, said.end)
        is_count = _COUNTS_DIGITS.search(text, max(0, said.start - 6), said.start) and len(said.value) == 1
        if not (is_measure or is_count) and said.start not in taken and len(said.value) <= MAX_ID_CHARACTERS:
            found.append(Value(at(said.start, said.end), said.value.replace(".", "").replace("O", "0")))
    return [replace(each, prompt=prompt) for each in sorted(found, key=lambda each: each.passage.start)]
