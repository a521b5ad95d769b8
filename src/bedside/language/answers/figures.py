"""The figures in a table's cell or in a reply: sums, percentages, numbers, codes, times and days."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import pairwise
from typing import Any, Literal

from bedside.language import spoken
from bedside.language.spoken import Mention, SpokenDate, SpokenTime
from bedside.language.spoken.dates import ORDINALS

Kind = Literal["word", "number", "$", "%", "time", "date", "days", "phone", "code", "deductible"]
WEEK = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

_DAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:days?)?\b"
_DAYS = re.compile(rf"(?ai)\b(?:({_DAY})(?:\.? ?(?:[-–]|to|through|thru) ?({_DAY}))?|week ?(day|end)s?\b)")
_UNIT = re.compile(r"(?i) ?(?:(%|per ?cent\b)|\$(?! ?\d)|dollars?\b|usd\b)")
_CURRENCY = re.compile(r"(?i)(?:\$|\busd) ?$")
_MINUS = re.compile(r"(?:^|[\w:] )-\$?$")
_RANGE = re.compile(r"[-–]| (?:to|or) ")
_HOURS = re.compile(r" ?[-–—] ?| (?:to|until|till|through) ")
# By what stands before them: "one forty", "one oh five".
_LAST_TWO_DIGITS = {" ": range(10, 100), " oh ": range(1, 10)}
# A number after the first of these, or before the second, stands alone: "tier two forty dollars".
_RANK = re.compile(r"(?i)(?:tier|level) $")
_LENGTH_OF_TIME = re.compile(r"(?i)[ -](?:minute|hour|day|week|month)")
# "That one" and "one moment" count nothing.
_PRONOUN = re.compile(r"(?i)\b(?:(?:that|this|the|which|no|any|each) one|one (?:of|moment|second))\b")
_ORDINAL = re.compile(rf"(?ai)\b(?:(\d)(?:st|nd|rd|th)|({'|'.join(list(ORDINALS)[:9])}))(?=[ -]\w)")
_CODE = re.compile(r"(?a)\b[A-Za-z]{1,3}\d\w*(?:\.\w+)?")
# As in "Part B". Of a sentence's first word, only one that stands alone.
_LETTER = re.compile(r"(?<=[a-z] )[A-HJ-Z](?![\w'&]|\.\w)|^[A-Z]$")


@dataclass(frozen=True)
class Term:
    """A figure or a word, which is the same however it is written."""

    kind: Kind
    value: Decimal | SpokenTime | SpokenDate | frozenset[int] | str | bool
    quote: str = field(default="", compare=False)
    # "Twelve fifty" has the value 1250, and may as well be $12.50 or 12:50.
    is_run_together: bool = field(default=False, compare=False)

    @property
    def family(self) -> Kind:
        """Terms of one family are rivals. A sum and a percentage both say what something costs."""
        return "$" if self.kind == "%" else self.kind

    def fits(self, other: "Term") -> bool:
        """A bare number fits a sum, a percentage or an hour of its size. Nothing is nothing in any unit."""
        if isinstance(self.value, SpokenDate) and isinstance(other.value, SpokenDate):
            return self.value.agrees_with(other.value)
        if {self.kind, other.kind} == {"number", "time"}:
            return _as_hour(self).value == _as_hour(other).value
        if other.is_run_together and self.kind == "$" and isinstance(other.value, Decimal):
            return self.value in (other.value, other.value / 100)
        is_comparable = self.kind == other.kind or "number" in (self.kind, other.kind) or self.value == 0
        return is_comparable and self.value == other.value


def figures(text: str) -> list[Mention[Term]]:
    """In the order of the text. None overlaps another."""
    taken, found = bytearray(len(text)), []
    for kind, said in _readings(text):
        if not any(taken[said.start : said.end]):
            taken[said.start : said.end] = b"\1" * (said.end - said.start)
            found.append(replace(said, value=Term(kind, said.value, said.quote)))
    found = _run_together(sorted(found, key=lambda each: each.start), text)
    # In "$25-30" and "8 to 5 PM", one end of a range has the unit of both.
    for (left, first), (right, second) in pairwise(enumerate(list(found))):
        gap = text[first.end : second.start]
        for place, bare, other in ((left, first, second.value), (right, second, first.value)):
            if bare.value.kind == "number" and other.family == "$" and _RANGE.fullmatch(gap):
                found[place] = replace(bare, value=replace(bare.value, kind=other.kind))
            elif bare.value.kind == "number" and other.kind == "time" and _HOURS.fullmatch(gap):
                found[place] = replace(bare, value=_as_hour(bare.value))
    return found


def numbers_in(text: str) -> list[Mention[Decimal]]:
    # The word in front lets ".5" open the text.
    return [replace(each, start=each.start - 2, end=each.end - 2) for each in spoken.numbers(f"a {text}")]


def _run_together(found: list[Mention[Term]], text: str) -> list[Mention[Term]]:
    """Two numbers that are said as one: "two twenty five dollars", "twelve dollars fifty"."""
    joined = found[:1]
    for second in found[1:]:
        first = joined[-1]
        high, low = first.value.value, second.value.value
        gap, quote = text[first.end : second.start].lower(), text[first.start : second.end]
        if (
            not (isinstance(high, Decimal) and isinstance(low, Decimal))
            or low not in _LAST_TWO_DIGITS.get(gap, ())
            or _RANK.search(text, max(0, first.start - 6), first.start)
            or _LENGTH_OF_TIME.match(text, second.end)
            or second.quote.startswith("$")
        ):
            joined.append(second)
        elif (
            first.value.kind == "number"
            and high < 100
            and (first.quote[0].isalpha() or second.value.kind == "$")
        ):
            term = Term(second.value.kind, 100 * high + low, quote, second.value.kind == "number")
            joined[-1] = Mention(term, first.start, second.end, quote)
        elif first.quote.endswith("dollars") and second.value.kind == "number":
            joined[-1] = Mention(Term("$", high + low / 100, quote), first.start, second.end, quote)
        else:
            joined.append(second)
    return joined


def _as_hour(term: Term) -> Term:
    if isinstance(term.value, Decimal):
        hour, minute = divmod(term.value, 100) if term.is_run_together else (term.value, 0)
        if hour in range(1, 13) and minute < 60:
            return Term("time", SpokenTime(int(hour), int(minute), half_is_known=False), term.quote)
    return term


def _readings(text: str) -> Iterator[tuple[Kind, Mention[Any]]]:
    """Where two overlap, the first is right."""
    pronouns = {place for each in _PRONOUN.finditer(text) for place in range(*each.span())}
    numbers = [_signed(each, text) for each in numbers_in(text) if each.start not in pronouns]
    yield from (("$", _signed(each, text)) for each in spoken.amounts(text))
    for each in numbers:
        before, unit = (
            _CURRENCY.search(text[max(0, each.start - 5) : each.start]),
            _UNIT.match(text, each.end),
        )
        if before or unit:
            start, end = each.start - len(before[0] if before else ""), unit.end() if unit else each.end
            yield "%" if unit and unit[1] else "$", Mention(each.value, start, end, text[start:end])
    for code in _CODE.finditer(text):
        yield "code", Mention(code[0].upper().replace(".", ""), *code.span(), code[0])
    for day in spoken.dates(text):
        if day.value.month and (day.value.year or not day.value.in_figures):
            yield "date", day
    yield from (("phone", each) for each in spoken.phone_numbers(text) if not re.search(r"\d,\d", each.quote))
    yield from (("time", each) for each in spoken.times(text))
    yield from (("days", Mention(_days(each), *each.span(), each[0])) for each in _DAYS.finditer(text))
    for word in _ORDINAL.finditer(text):
        yield "number", Mention(Decimal(word[1] or ORDINALS[word[2].lower()]), *word.span(), word[0])
    yield from (("number", each) for each in numbers)
    yield from (("number", Mention(each[0], *each.span(), each[0])) for each in _LETTER.finditer(text))


def _signed(number: Mention[Decimal], text: str) -> Mention[Decimal]:
    is_negative = _MINUS.search(text, max(0, number.start - 4), number.start)
    return replace(number, value=-number.value) if is_negative else number


def _days(said: re.Match[str]) -> frozenset[int]:
    if said[3]:
        return frozenset(range(5) if said[3].lower() == "day" else (5, 6))
    names = [each[:3].casefold() for each in WEEK]
    first, last = (names.index(each[:3].casefold()) for each in (said[1], said[2] or said[1]))
    return frozenset((first + step) % 7 for step in range((last - first) % 7 + 1))
