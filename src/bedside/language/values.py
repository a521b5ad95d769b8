"""The ids, dates, times, amounts, doses and names in a passage, comparable however they were said."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from bedside.language import spoken
from bedside.language.medicines import is_drug
from bedside.language.names import names
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.spoken import Dose, Mention, SpokenDate, SpokenTime

Kind = Literal["id", "date", "time", "amount", "dose", "name", "email"]

# Anything shorter is at most a part of an id, and anything longer is no id.
MIN_ID_CHARACTERS = 5
MAX_ID_CHARACTERS = 40

_PHRASES = Phrasebook("common")
EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")
# Figures that are no value: an offset from UTC, a fraction of a second, a measure, "the last four".
_NO_VALUE = re.compile(
    r"""(?:\b(?:UTC|GMT)\ ?|(?<=T\d\d:\d\d)|(?<=\d:\d\d:\d\d))(?:\.\d+)?(?:[+−–-]\d\d?(?::?\d\d)?\b|Z\b)
    | (?<=\d:\d\d:\d\d)\.\d+ | (?<=[\s(])[+−-]\d\d:\d\d\b""",
    re.VERBOSE,
)
_MEASURE = re.compile(r"[\s-]?(?:%|(?:percent|minutes?|hours?|days?|weeks?|months?|years?)\b)", re.IGNORECASE)
_COUNTS_DIGITS = re.compile(r"(?:last|first|that|old|new|the|this) $", re.IGNORECASE)


@dataclass(frozen=True)
class Value(Passage):
    """An id is in capitals with no separator, and may be a phone number; a name or an e-mail address is in
    lower case; an amount is in dollars. A day without its month has month 0.
    """

    kind: Kind
    value: str | Decimal | SpokenDate | SpokenTime | Dose

    @property
    def characters(self) -> str:
        """Of an id, and otherwise none."""
        return str(self.value) if self.kind == "id" else ""

    @property
    def date(self) -> SpokenDate | None:
        return self.value if isinstance(self.value, SpokenDate) else None

    @property
    def is_whole(self) -> bool:
        """A day without its month is not, nor is a short number."""
        if self.date:
            return bool(self.date.month)
        return self.kind != "id" or len(self.characters) >= MIN_ID_CHARACTERS

    def agrees_with(self, other: "Value") -> bool:
        """Whether both can mean the same. What only one of them says, such as the year, does not count."""
        if self.date and other.date:
            return self.date.agrees_with(other.date)
        if self.kind == other.kind == "name":
            ours, theirs = set(str(self.value).split()), set(str(other.value).split())
            return ours <= theirs or theirs <= ours
        return (self.kind, self.value) == (other.kind, other.value)


def _emails(text: str) -> list[Mention[str]]:
    return [Mention(each[0].lower(), *each.span(), each[0]) for each in EMAIL.finditer(text)]


def _ids(text: str) -> list[Mention[str]]:
    def is_id(said: Mention[str]) -> bool:
        is_count = len(said.value) == 1 and _COUNTS_DIGITS.search(text, max(0, said.start - 6), said.start)
        is_measure = len(said.value) < MIN_ID_CHARACTERS and _MEASURE.match(text, said.end)
        return len(said.value) <= MAX_ID_CHARACTERS and not (is_count or is_measure)

    return [
        Mention(said.value.replace(".", "").replace("O", "0"), said.start, said.end, said.quote)
        for said in filter(is_id, spoken.identifiers(text))
    ]


# Each reads what those before it have left.
_FINDERS: tuple[tuple[Kind, Callable[[str], Sequence[Mention[Any]]]], ...] = (
    ("email", _emails),
    ("amount", spoken.amounts),
    ("date", spoken.dates),
    ("dose", spoken.doses),
    ("date", spoken.days),
    ("time", spoken.times),
    ("id", _ids),
    ("name", names),
)


def values(passage: Passage, *, with_names: bool = True) -> list[Value]:
    """In order, and never overlapping. Short numbers are among the ids: see `Value.is_whole`."""
    text, offset = passage.quote, passage.start
    text = _blanked(text, [*_list_numbers(passage), *(each.span() for each in _NO_VALUE.finditer(text))])
    found = []
    for kind, find in _FINDERS if with_names else _FINDERS[:-1]:
        mentions = find(text)
        found += [
            Value(passage.index, passage.turn, offset + each.start, offset + each.end, kind, each.value)
            for each in mentions
        ]
        text = _blanked(text, [(each.start, each.end) for each in mentions])
    return sorted(found, key=lambda each: each.start)


def names_medicine(passage: Passage) -> bool:
    """Whether it names a medicine, a kind or form of one, or a unit of dose."""
    return any(map(is_drug, passage.words.split())) or bool(_PHRASES.medicine.search(passage.words))


def _list_numbers(passage: Passage) -> list[tuple[int, int]]:
    """They are the only digits that stand between sentences."""
    sentences, text = passage.sentences, passage.turn.text
    ends = [passage.start, *(each.end for each in sentences)]
    return [
        (end - passage.start, following.start - passage.start)
        for end, following in zip(ends, sentences, strict=False)
        if any(map(str.isdigit, text[end : following.start]))
    ]


def _blanked(text: str, spans: list[tuple[int, int]]) -> str:
    """With line breaks in place of the spans, since no value runs over one."""
    characters = list(text)
    for start, end in spans:
        characters[start:end] = "\n" * (end - start)
    return "".join(characters)
