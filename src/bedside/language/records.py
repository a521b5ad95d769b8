"""The records in a tool's answer, JSON or text: each a few labelled fields, with values that compare."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import islice
from typing import Any

from bedside.language.english import stems
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.spoken import SpokenDate, SpokenTime
from bedside.language.tool_results import parsed, words_in
from bedside.language.values import Value, values
from bedside.transcript import Turn

# What is past these in one answer is not read.
MAX_RECORDS = 300
MAX_FIELDS = 200
MAX_DEPTH = 8
MAX_FIELD_CHARACTERS = 1_000

_PHRASES = Phrasebook("tools")
_ID = re.compile(r"(?<![\w-])(?=[\w-]{2,40}(?![\w-]))[A-Za-z][A-Za-z_-]*\d[\w-]*")
_LABELLED = re.compile(r"(?:^|[|,;(\[])[\s*•-]*([A-Za-z][A-Za-z_ /]{0,40}?)\**\s*(?::\s|=)")
_NUMBER = re.compile(r"\$?(\d{1,9}(?:\.\d{1,4})?)")
_MONEY = re.compile(
    r"\b(?:amount|price|cost|total|owe[ds]?|due|paid|charges?|billed|allowed|usd|cents|dollars|responsibility)\b"
)
_COUNTS = re.compile(r"\b(?:id|number|count|percent\w*|pct|rate|refills|days|year|code|tier)\b")
_SHARE = re.compile(r"\b(?:coinsurance|percent\w*|pct|rate)\b")
_IN_UTC = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d):(\d\d)(?::[\d.]+)?(?:Z|\+00:?00| UTC)")
# Hours behind UTC, from Puerto Rico to Hawaii.
_AMERICAN_ZONES = range(4, 11)
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_WEEKDAY = re.compile(
    r"\b(?:(?i:(mon|tue|wed|thu|fri|sat|sun)[a-z]{0,3}day)|(Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:s|rs?)?)\b"
)


def weekdays_in(text: str) -> set[str]:
    starts = {(found[1] or found[2]).lower() for found in _WEEKDAY.finditer(text)}
    return {day for day in _WEEKDAYS if day[:3] in starts}


def ids_in(text: str) -> set[str]:
    """Words such as APPT027, in capitals."""
    return {found.upper() for found in _ID.findall(text)}


@dataclass(frozen=True)
class Field:
    """`label` is in plain words, with those of the objects that hold it before its own."""

    label: str
    text: str

    @cached_property
    def values(self) -> list[Value]:
        text = re.sub(r"(?<=\d\d)T(?=\d\d:)", " ", self.text)
        return values(Passage.whole(0, Turn(role="tool", text=text)), with_names=False)

    @cached_property
    def amounts(self) -> list[Decimal]:
        if (number := _NUMBER.fullmatch(self.text)) is None:
            return [each.value for each in self.values if isinstance(each.value, Decimal)]
        is_money = self.text[0] == "$" or _PHRASES.money.search(self.label) or _MONEY.search(self.label)
        if not is_money or _COUNTS.search(self.label):
            return []
        return [Decimal(number[1]) / (100 if "cents" in self.label else 1)]

    @cached_property
    def particulars(self) -> set[object]:
        """Its amounts, days, ids and longer words: what would show that a sentence was taken from it."""
        dates = [(it.month, it.day) for it in self.moments if isinstance(it, SpokenDate)]
        words = {each for each in stems(words_in(self.text)) if each.isalpha() and len(each) > 3}
        return {*self.amounts, *dates, *ids_in(self.text), *words}

    @cached_property
    def shares(self) -> list[Decimal]:
        """Percentages as fractions, each with the rest that it leaves."""
        is_share = _NUMBER.fullmatch(self.text) and _SHARE.search(self.label)
        written = [self.text.lstrip("$")] if is_share else re.findall(r"\b(\d\d?) ?(?:%|percent)", self.text)
        fractions = [each if each < 1 else each / 100 for each in map(Decimal, written)]
        return [*fractions, *(1 - each for each in fractions)]

    @cached_property
    def moments(self) -> list[SpokenDate | SpokenTime]:
        """A moment in UTC also counts as what American clocks show then."""
        found = [it.value for it in self.values if isinstance(it.value, SpokenDate | SpokenTime)]
        for day, hour, minute in _IN_UTC.findall(self.text):
            found += [SpokenTime((int(hour) - behind) % 24, int(minute)) for behind in _AMERICAN_ZONES]
            if int(hour) < _AMERICAN_ZONES[-1] and (date := _date_of(day)):
                eve = date - dt.timedelta(days=1)
                found.append(SpokenDate(eve.month, eve.day, eve.year))
        return found


def _date_of(text: str) -> dt.date | None:
    try:
        return dt.date.fromisoformat(text) if text > "1000" else None
    except ValueError:
        return None


@dataclass(frozen=True)
class Record:
    """One visit, claim or the like, from the tool turn at `index`."""

    index: int
    turn: Turn
    fields: tuple[Field, ...]

    @cached_property
    def ids(self) -> set[str]:
        """Its own. A patient's or a provider's id stands in many records, and picks out none."""
        own = [
            it
            for it in self.fields
            if not (_PHRASES.about_person.search(it.label) or _PHRASES.clinician.search(it.label))
        ]
        named = {it.text.upper() for it in own if it.label.rpartition(" ")[2] in ("id", "number")}
        return named.union(*(ids_in(each.text) for each in own if len(each.text) < 80 or not each.label))

    @cached_property
    def amounts(self) -> list[tuple[str, Decimal]]:
        """Each with words that say what it is for."""
        return [(f"{it.label} {words_in(it.text[:200])}", sum_) for it in self.fields for sum_ in it.amounts]

    @cached_property
    def dates(self) -> list[SpokenDate]:
        return [it for each in self.fields for it in each.moments if isinstance(it, SpokenDate)]

    @cached_property
    def times(self) -> list[SpokenTime]:
        return [it for each in self.fields for it in each.moments if isinstance(it, SpokenTime)]

    @cached_property
    def weekdays(self) -> set[str]:
        days = filter(None, (each.to_date() for each in self.dates if each.month))
        return {_WEEKDAYS[day.weekday()] for day in days}.union(*(weekdays_in(it.text) for it in self.fields))

    @cached_property
    def about(self) -> str:
        """The words of its tool's name and of its labels."""
        return " ".join([words_in(self.turn.name or ""), *(each.label for each in self.fields)])

    @property
    def has_moment(self) -> bool:
        return bool(self.dates or self.times or self.weekdays)

    @cached_property
    def as_booked(self) -> "Record":
        """Without the moment that a visit was moved from, or at which it was made."""
        return self.only(_PHRASES.not_the_slot, matching=False)

    @property
    def chosen_ids(self) -> set[str]:
        """Of the slot that a tool's arguments ask for."""
        return self.only(_PHRASES.slot).ids

    def only(self, kept: "re.Pattern[str]", *, matching: bool = True) -> "Record":
        """With the fields whose labels have the pattern, or lack it."""
        fields = tuple(each for each in self.fields if bool(kept.search(each.label)) == matching)
        return Record(self.index, self.turn, fields)

    def passage(self, *fields: Field) -> Passage:
        """Where the tool's answer has one of the fields, with the rest of its line or object."""
        text = self.turn.text
        own = min((at for it in self.ids if (at := text.upper().find(it)) >= 0), default=0)
        places = (text.find(each.text, since) for each in fields for since in (own, 0))
        at = next((place for place in places if place >= 0), own)
        start = max(at - 120, *(text.rfind(mark, 0, at) + 1 for mark in "\n{"), 0)
        end = min(at + 180, *(found for mark in "\n}" if (found := text.find(mark, at)) >= 0), len(text))
        return Passage(self.index, self.turn, start, end)


def records_in(index: int, tool: Turn) -> list[Record]:
    answer = parsed(tool)
    found = _in_json(answer, "", (), 0) if isinstance(answer, dict | list) else _in_text(tool.text)
    return [Record(index, tool, fields[:MAX_FIELDS]) for fields in islice(found, MAX_RECORDS) if fields]


def arguments_of(index: int, tool: Turn) -> Record:
    every = (field for fields in _in_json(tool.arguments or {}, "", (), 0) for field in fields)
    return Record(index, tool, tuple(dict.fromkeys(islice(every, MAX_FIELDS))))


def _in_json(value: Any, label: str, outer: tuple[Field, ...], depth: int) -> Iterator[tuple[Field, ...]]:
    """An object is a record. Each object in a list is one too, and has the fields of those around it."""
    own: list[Field] = []
    rows: list[tuple[str, Any]] = []

    def gather(name: str, item: Any, level: int) -> None:
        if level > MAX_DEPTH or item is None:
            return
        if isinstance(item, dict):
            for key, each in item.items():
                if isinstance(each, dict) and ids_in(key):
                    rows.append((name, {"id": key} | each))
                else:
                    gather(f"{name} {words_in(key)}".strip(), each, level + 1)
        elif isinstance(item, list):
            for each in item:
                is_row = isinstance(each, dict) and (len(item) > 1 or not name)
                rows.append((name, each)) if is_row else gather(name, each, level + 1)
        elif len(own) < MAX_FIELDS:
            own.append(Field(name, str(item)[:MAX_FIELD_CHARACTERS]))

    gather(label, value, depth)
    fields = (*own, *outer)
    if own and (depth or not rows):
        yield fields
    for name, row in rows:
        yield from _in_json(row, name, fields, depth + 1)


def _in_text(text: str) -> Iterator[tuple[Field, ...]]:
    """A line that opens with an id is a record of its own. The other lines together are one."""
    rest: list[Field] = []
    section = ""
    for line in islice(text.splitlines(), MAX_RECORDS):
        line = line[:MAX_FIELD_CHARACTERS].strip(" \t-*•")
        if not line or line.endswith(":"):
            section = words_in(line) if len(line) < 40 else ""
            continue
        fields = _labelled(line, section)
        if (len(fields) > 1 and "|" in line) or (_ID.match(line) and " " in line):
            yield (Field("", line), *fields)
        else:
            rest += fields
    yield tuple(rest)


def _labelled(line: str, section: str) -> list[Field]:
    """Of "Status: booked | Copay: $25". What stands in brackets belongs with the label before it."""
    parts = _LABELLED.split(line)
    fields = [Field(section, parts[0].strip())] if parts[0].strip() else []
    for label, text in zip(parts[1::2], parts[2::2], strict=True):
        before = fields[-1].label if fields and words_in(label) == "id" else section
        fields.append(Field(f"{before} {words_in(label)}".strip(), text.strip(" )]")))
    return fields
