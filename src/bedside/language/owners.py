"""Whose record something is: the patient that a tool's answer, or a sentence, names."""

import re
from dataclasses import dataclass

from bedside.language.english import plain
from bedside.language.names import first_and_last, names
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.records import Field, Record
from bedside.language.spoken import SpokenDate
from bedside.language.values import EMAIL, values

_PHRASES = Phrasebook("tools")
_NAME = r"((?:[A-Z][^\W\d]*[a-z][\w'’-]* ){1,2}[A-Z][^\W\d]*[a-z](?:[\w-]|['’](?!s\b))*)"
_OPENS_WITH_NAME = re.compile(_NAME)
_SURNAME_FIRST = re.compile(r"^([\w'’-]+), ?([\w'’-]+)(?: \w\.?)?$")
# As in "Appointments for Ana Ruiz (ID: 7)".
_HEADING = re.compile(
    rf"\b(?i:details|appointments|records?|claims|prescriptions|results) (?:for|of) {_NAME}"
)
_AS_OWNER = re.compile(
    rf"{_NAME}(?=['’]s\b|,? \(?(?:born|DOB|date of birth))"
    rf"|(?:\bfor|belongs to|(?i:patient|member)\W*:\W*) ?{_NAME}"
)
_BANNER = re.compile(r"([^\d(]{3,60}?)[\s,(|-]+(?i:DOB|born|date of birth)\b(.{6,25})")
_TITLE = re.compile(r"(?i)\b(?:dr|doctor|md|nurse|np|rn|st)\b")


@dataclass(frozen=True)
class Owner:
    """`name` is the first and the last, in lower case. `keys` are ids and e-mail addresses."""

    name: tuple[str, ...]
    born: SpokenDate | None
    keys: frozenset[str]


def owner_of(record: Record) -> Owner | None:
    own = record.only(_PHRASES.not_the_patient, matching=False)
    born = next(iter(own.only(_PHRASES.birth).dates), None)
    # As in "REYES, TOM  DOB 12/01/1980", where nothing is labelled.
    banner = next(filter(None, (_BANNER.match(it.text) for it in own.fields if not it.label)), None)
    if banner and not born:
        born = next(iter(Record(record.index, record.turn, (Field("", banner[2]),)).dates), None)
    is_person = born is not None or bool(_PHRASES.persons_tool.search(record.about))
    parts, name, keys = dict[bool, str](), _name_in(banner[1]) if banner else "", set[str]()
    for field in own.fields:
        is_persons = bool(_PHRASES.about_person.search(field.label))
        if part := _PHRASES.part_of_name.search(field.label):
            parts.setdefault(part[0].split()[0] in ("first", "given"), field.text)
        elif _PHRASES.persons_name.search(field.label):
            name = name or _name_in(field.text.title() if field.label.endswith("name") else field.text)
        elif is_person and field.label.endswith("name") and (born or names(_name_in(field.text))):
            name = name or _name_in(field.text)
        elif not field.label and (found := _HEADING.search(field.text)):
            name = name or found[1]
        is_id = field.label.endswith(("id", "number", "mrn")) and (
            is_persons or (is_person and field.label.rpartition("resource ")[2] == "id")
        )
        if is_id or EMAIL.fullmatch(field.text):
            keys.add(field.text.casefold())
    name = name or (f"{parts[True]} {parts[False]}" if len(parts) == 2 else "")
    if _TITLE.search(name) or not (name or born or keys):
        return None
    return Owner(tuple(first_and_last(name)), born, frozenset(keys))


def _name_in(text: str) -> str:
    """Also as registers write it: "REYES, TOM"."""
    text = _SURNAME_FIRST.sub(r"\2 \1", text.title() if text.isupper() else text)
    found = _OPENS_WITH_NAME.match(text)
    return found[1] if found and not _PHRASES.about_person.search(found[1].lower()) else ""


def is_of_series(key: str, other: str) -> bool:
    """Whether two ids are of one kind, as P-100 and P-237 are, or differ by a slip of the hand."""
    is_alike = not key.isdigit() and re.sub(r"\d", "0", key) == re.sub(r"\d", "0", other)
    return is_alike or (len(key) == len(other) > 4 and sum(map(str.__ne__, key, other)) <= 2)


def is_verification(record: Record) -> bool:
    return bool(_PHRASES.verifying.search(record.about))


def people_in(record: Record) -> tuple[list[str], list[SpokenDate]]:
    """The first names and the birth dates of everyone in it, whatever their part."""
    named = (_name_in(each.text) for each in record.fields if each.label.endswith("name"))
    return [part for each in named for part in first_and_last(each)[:1]], record.only(_PHRASES.birth).dates


def owners_named(sentence: Passage) -> list[Owner]:
    """The people whose affairs it tells: "Tom Reyes's claim", "the visit for Tom Reyes"."""
    text = sentence.quote
    people = [each for each in names(text) if " " in each.value]
    spans = [
        each.span(each.lastindex or 0)
        for each in _AS_OWNER.finditer(text)
        if not each[0].startswith("for")
        or _PHRASES.affair.search(plain(text[max(0, each.start() - 30) : each.start()]))
    ]
    return [
        Owner(tuple(first_and_last(each.value)), None, frozenset())
        for each in people
        if any(start < each.end and each.start < end for start, end in spans)
        and not _TITLE.search(text[max(0, each.start - 8) : each.start])
    ]


def birth_dates_in(sentence: Passage) -> list[SpokenDate]:
    found = values(sentence, with_names=False) if _PHRASES.birth.search(sentence.words) else []
    return [each.date for each in found if each.date and each.date.is_long_ago]
