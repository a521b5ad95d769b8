"""A record from a tool: a few labelled fields, with values that compare."""

import datetime as dt
import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from bedside.language.english import plain, stems
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.spoken import SpokenDate, SpokenTime
from bedside.language.spoken.numbers import quantity
from bedside.language.spoken.words import Words
from bedside.language.tool_results import words_in
from bedside.language.values import Value, values
from bedside.transcript import Turn

_PHRASES = Phrasebook("tools")
ID = re.compile(r"(?<![\w-])(?=[\w-]{2,40}(?![\w-]))[A-Za-z][A-Za-z_-]*\d[\w-]*")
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
    return {found.upper() for found in ID.findall(text)}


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
