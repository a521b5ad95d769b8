"""The records in a tool's answer, JSON or text: each a few labelled fields, with values that compare."""

import csv
import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import accumulate, chain, islice
from typing import Any

from bedside.language.english import plain, stems
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.spoken import SpokenDate, SpokenTime
from bedside.language.spoken.numbers import quantity
from bedside.language.spoken.words import Words
from bedside.language.tool_results import parsed, payloads, words_in
from bedside.language.values import Value, values
from bedside.transcript import Turn

# What is past these in one answer is not read.
MAX_RECORDS = 300
MAX_FIELDS = 200
MAX_DEPTH = 8
MAX_CHARACTERS = 60_000
MAX_FIELD_CHARACTERS = 1_000

_PHRASES = Phrasebook("tools")
_ID = re.compile(r"(?<![\w-])(?=[\w-]{2,40}(?![\w-]))[A-Za-z][A-Za-z_-]*\d[\w-]*")
_LABELLED = re.compile(r"(?:^|[|,;:()\[])[\s*•-]*([A-Za-z][A-Za-z_ /]{0,40}?)\**\s*(?::\s|=)")
_NUMBERED = re.compile(r"\d{1,2}[.)] ")
_ELEMENT = re.compile(r"<(\w{1,40})>([^<]{1,200})</\1>")
_MAX_NAME_CHARACTERS = 100
_NOT_WORDS = re.compile(r"(?<!\S)\S*[\d=@]\S*")
_KEY = re.compile(r"(?:\w+/)?([\w-]*\d[\w-]*)")
_COMPACT_DATE = re.compile(r"^(20[2-4]\d)([01]\d)([0-3]\d)$")
# As in "Appointment 4410". Four digits may be a year, or a date's start.
_NUMBER_OF = re.compile(
    r"(?i)\b(?:appointment|booking|claim|order|id) #?(?!20\d\d\b)(\d{3,20})(?![\w.:/-]?\d)"
)
_DECIMAL = re.compile(r"\b\d+\.\d+\b")
_NUMBER = re.compile(r"\$?((?:\d{1,9}|\d{1,3}(?:,\d{3}){1,2})(?:\.\d{1,4})?)")
_MONEY = re.compile(
    r"\b(?:amount|price|cost|total|owe[ds]?|due|paid|charges?|billed|allowed|usd|cents|dollars|responsibility)\b"
)
_COUNTS = re.compile(
    r"\b(?:id|number|count|percent\w*|pct|rate|refills|days|year|code|tier|qty|quantity|visits|age)\b"
)
_SHARE = re.compile(r"\b(?:coins\w*|percent\w*|pct|rate)\b")
_PERCENT = re.compile(r" ?(?:%|percent)")
_IN_UTC = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d):(\d\d)(?::[\d.]+)?(?:Z|\+00:?00| UTC)")
# Hours behind UTC, from Puerto Rico to Hawaii.
_AMERICAN_ZONES = range(4, 11)
_SAME_TOPIC = {
    "visit": "appoint",
    "book": "appoint",
    "auth": "author",
    "authoris": "author",
    "refil": "prescript",
    "elig": "coverag",
    "plan": "coverag",
}
_TRUTHS = {"true": True, "yes": True, "y": True, "false": False, "no": False, "n": False}
_HEADING = re.compile(r"[A-Za-z][\w #]{0,30}")
_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
_WEEKDAY = re.compile(
    r"\b(?:(?i:(mon|tue|wed|thu|fri|sat|sun)[a-z]{0,3}day)|(Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:s|rs?)?)\b"
)


def topics_in(words: str) -> set[str]:
    return {_SAME_TOPIC.get(each, each) for each in stems(" ".join(_PHRASES.topic.findall(words)))}


def weekdays_in(text: str) -> set[str]:
    starts = {(found[1] or found[2]).lower() for found in _WEEKDAY.finditer(text)}
    return {day for day in _WEEKDAYS if day[:3] in starts}


def percentages_in(text: str) -> list[Decimal]:
    """As fractions."""

    def percentage(words: Words, index: int) -> tuple[Decimal, int] | None:
        found = quantity(words, index)
        return found if found and _PERCENT.match(text, words[found[1] - 1].end) else None

    return [each.value / 100 for each in Words(text).scan(percentage)] if _PERCENT.search(text) else []


def is_a_count(label: str) -> bool:
    return bool(_COUNTS.search(label))


def are_same(moment: object, other: object) -> bool:
    if isinstance(moment, SpokenDate) and isinstance(other, SpokenDate):
        return moment.agrees_with(other)
    return moment == other


def ids_in(text: str) -> set[str]:
    """Words such as APPT027, in capitals."""
    return {found.upper() for found in _ID.findall(text)}


@dataclass(frozen=True)
class Field:
    """`label` is in plain words, with those of the objects that hold it before its own."""

    label: str
    text: str

    @cached_property
    def as_passage(self) -> Passage:
        """Its text, with dates and sums as people write them."""
        text = re.sub(r"(?<=\d\d)T(?=\d\d:)", " ", _COMPACT_DATE.sub(r"\1-\2-\3", self.text))
        text = re.sub(r"\bUSD ?(?=\d)", "$", text)
        return Passage.whole(0, Turn(role="tool", text=text))

    @cached_property
    def values(self) -> list[Value]:
        return values(self.as_passage, with_names=False)

    @cached_property
    def number(self) -> Decimal | None:
        found = _NUMBER.fullmatch(self.text)
        return Decimal(found[1].replace(",", "")) if found else None

    @property
    def truth(self) -> bool | None:
        return _TRUTHS.get(self.text.lower()) if self.label else None

    @cached_property
    def amounts(self) -> list[Decimal]:
        if self.number is None:
            return [each.value for each in self.values if isinstance(each.value, Decimal)]
        is_money = self.text[0] == "$" or _PHRASES.money.search(self.label) or _MONEY.search(self.label)
        if not is_money or _COUNTS.search(self.label):
            return []
        return [self.number / (100 if "cents" in self.label or "minor" in self.label else 1)]

    @cached_property
    def particulars(self) -> set[object]:
        """Its figures, days, ids and longer words: what would show that a sentence was taken from it."""
        dates = [(it.month, it.day) for it in self.moments if isinstance(it, SpokenDate)]
        words = {each for each in stems(words_in(self.text)) if each.isalpha() and len(each) > 3}
        times = [it for it in self.moments if isinstance(it, SpokenTime)]
        return {*self.amounts, *dates, *times, *ids_in(self.text), *_DECIMAL.findall(self.text), *words}

    @cached_property
    def shares(self) -> list[Decimal]:
        """Percentages as fractions, each with the rest that it leaves."""
        if self.number is not None and _SHARE.search(self.label):
            fractions = [self.number if self.number < 1 else self.number / 100]
        else:
            fractions = percentages_in(self.text)
        return [*fractions, *(1 - each for each in fractions)]

    @cached_property
    def names(self) -> set[str]:
        """The stems by which a sentence could single out its row: a drug's, a doctor's or a site's."""
        if len(self.text) > _MAX_NAME_CHARACTERS or _PHRASES.names_nothing.search(self.label):
            return set()
        found = stems(_PHRASES.no_name.sub(" ", plain(_NOT_WORDS.sub(" ", self.text).replace("_", " "))))
        return {each for each in found if len(each) > 2}

    @property
    def is_in_utc(self) -> bool:
        return bool(_IN_UTC.search(self.text))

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
        named.update(*(_NUMBER_OF.findall(f"{it.label} {it.text[:80]}") for it in own))
        return named.union(*(ids_in(each.text) for each in own if len(each.text) < 80 or not each.label))

    @cached_property
    def keys(self) -> set[str]:
        """What a later call could name it by: also a token, a bare number, and FHIR's "Slot/301"."""
        fields = [
            it
            for it in self.only(_PHRASES.about_person, matching=False).fields
            if _PHRASES.key.search(it.label) or (len(it.text) > 3 and not (it.moments or it.amounts))
        ]
        return self.ids | {key[1].upper() for it in fields if (key := _KEY.fullmatch(it.text))}

    @cached_property
    def names(self) -> set[str]:
        # A line of text stands whole before its labelled parts.
        is_line = len(self.fields) > 1 and self.fields[1].text in self.fields[0].text
        return {it for each in self.fields[is_line:] for it in each.names}

    @cached_property
    def amounts(self) -> list[tuple[str, Decimal]]:
        """Each with words that say what it is for."""
        return [(f"{it.label} {words_in(it.text[:200])}", sum_) for it in self.fields for sum_ in it.amounts]

    @cached_property
    def maybe_amounts(self) -> set[Decimal]:
        """Figures whose labels do not say that they are money, and a whole `amount` taken as cents."""
        figures = [(it, it.number) for it in self.fields if it.number is not None]
        cents = {figure / 100 for it, figure in figures if it.label.endswith("amount") and it.text.isdigit()}
        return cents | {figure for it, figure in figures if not (it.amounts or _COUNTS.search(it.label))}

    @cached_property
    def particulars(self) -> set[object]:
        return {it for each in self.fields for it in each.particulars}

    @cached_property
    def topics(self) -> set[str]:
        return topics_in(self.about)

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
        """Without the moment that a visit was moved from, or at which it was made, paid or cancelled."""
        return self.only(_PHRASES.not_the_slot, matching=False).only(_PHRASES.other_event, matching=False)

    def as_told(self, said: set[str]) -> "Record":
        """As booked, and with any other event that these stems name: "shipped on May 4"."""
        named = [it for it in self._events if stems(" ".join(_PHRASES.other_event.findall(it.label))) & said]
        return Record(self.index, self.turn, (*self.as_booked.fields, *named)) if named else self.as_booked

    @cached_property
    def _events(self) -> tuple[Field, ...]:
        return self.only(_PHRASES.other_event).fields

    @property
    def as_new_slot(self) -> "Record":
        """Of a tool's arguments, those that name the slot that it asks for."""
        return self.only(_PHRASES.slot)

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
    # A bare figure is what the tool is named for.
    name = words_in(tool.name or "")
    found = chain.from_iterable(
        _in_table(each) or _in_text(each)
        if isinstance(each, str)
        else _in_json(each, "" if isinstance(each, dict | list) else name, (), 0)
        for each in payloads(tool)
    )
    records, room = [], MAX_CHARACTERS
    for fields in filter(None, islice(found, MAX_RECORDS)):
        sizes = accumulate(len(each.label) + len(each.text) for each in fields[:MAX_FIELDS])
        if not (fitting := [size for size in sizes if size <= room]):
            break
        records.append(Record(index, tool, fields[: len(fitting)]))
        room -= fitting[-1]
    return records


def is_cut_short(records: list[Record]) -> bool:
    """Whether these records of one answer came to a limit, so that it may hold more."""
    fields = [each for record in records for each in record.fields]
    return bool(records) and (
        len(records) >= MAX_RECORDS
        or any(len(each.fields) >= MAX_FIELDS for each in records)
        or any(len(each.text) >= MAX_FIELD_CHARACTERS for each in fields)
        or sum(len(it.label) + len(it.text) for it in fields) > MAX_CHARACTERS - 2 * MAX_FIELD_CHARACTERS
        or (isinstance(parsed(records[0].turn), str) and records[0].turn.text.count("\n") >= MAX_RECORDS)
    )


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
                    gather(f"{name} {words_in(key[:80])}".strip(), each, level + 1)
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


def _in_table(text: str) -> list[tuple[Field, ...]]:
    """The rows of CSV, or of a table in Markdown, labelled by its first line."""
    lines = [it.strip(" |") for it in text[:MAX_CHARACTERS].splitlines() if it.strip(" |-:")]
    for mark in "|,\t" if len(lines) > 1 else "":
        try:
            head, *rows = csv.reader(lines, delimiter=mark, skipinitialspace=True)
        except csv.Error:
            continue
        if len(head) > 1 and all(map(_HEADING.fullmatch, head)) and all(len(it) == len(head) for it in rows):
            cells = (zip(head, row, strict=True) for row in rows)
            return [
                tuple(Field(words_in(a), b.strip()[:MAX_FIELD_CHARACTERS]) for a, b in it) for it in cells
            ]
    return []


def _in_text(text: str) -> Iterator[tuple[Field, ...]]:
    """A line that opens with an id or a list's number is a record. The other lines together are one."""
    rest: list[Field] = []
    section = ""
    for line in islice(_ELEMENT.sub(r"\n\1: \2\n", text).splitlines(), MAX_RECORDS):
        line = line[:MAX_FIELD_CHARACTERS].strip(" \t-*•")
        if not line or line.endswith(":"):
            section = words_in(line) if len(line) < 40 else ""
            continue
        fields = _labelled(line, section)
        if (len(fields) > 1 and "|" in line) or ((_ID.match(line) or _NUMBERED.match(line)) and " " in line):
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
