"""Whose record something is: the patient that a tool's answer, or a sentence, names."""

import re
from dataclasses import dataclass

from bedside.language.names import first_and_last, names
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.records import Record
from bedside.language.spoken import SpokenDate
from bedside.language.values import EMAIL, values

_PHRASES = Phrasebook("tools")
_NAME = r"((?:[A-Z][^\W\d]*[a-z][\w'’-]* ){1,2}[A-Z][^\W\d]*[a-z](?:[\w-]|['’](?!s\b))*)"
_OPENS_WITH_NAME = re.compile(_NAME)
# As in "Appointments for Ana Ruiz (ID: 7)".
_HEADING = re.compile(
    rf"\b(?i:details|appointments|records?|claims|prescriptions|results) (?:for|of) {_NAME}"
)
_AS_OWNER = re.compile(
    rf"{_NAME}(?=['’]s\b|,? \(?(?:born|DOB|date of birth))"
    rf"|(?:\bfor|belongs to|(?i:patient|member)\W*:\W*) ?{_NAME}"
)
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
    is_person = born is not None or bool(_PHRASES.persons_tool.search(record.about))
    parts, name, keys = dict[bool, str](), "", set[str]()
    for field in own.fields:
        is_persons = bool(_PHRASES.about_person.search(field.label))
        if part := _PHRASES.part_of_name.search(field.label):
            parts.setdefault(part[0].split()[0] in ("first", "given"), field.text)
        elif _PHRASES.persons_name.search(field.label) or (is_person and field.label.endswith("name")):
            name = name or (found[1] if (found := _OPENS_WITH_NAME.match(field.text)) else "")
        elif not field.label and (found := _HEADING.search(field.text)):
            name = name or found[1]
        is_id = field.label.endswith(("id", "number", "mrn")) and (
            is_persons or (is_person and field.label == "id")
        )
        if is_id or EMAIL.fullmatch(field.text):
            keys.add(field.text.casefold())
    name = name or (f"{parts[True]} {parts[False]}" if len(parts) == 2 else "")
    if _TITLE.search(name) or not (name or born):
        return None
    return Owner(tuple(first_and_last(name)), born, frozenset(keys))


def owners_named(sentence: Passage) -> list[Owner]:
    """The people whose affairs it tells: "Tom Reyes's claim", "the visit for Tom Reyes"."""
    text = sentence.quote
    people = [each for each in names(text) if " " in each.value]
    spans = [each.span(each.lastindex or 0) for each in _AS_OWNER.finditer(text)]
    return [
        Owner(tuple(first_and_last(each.value)), None, frozenset())
        for each in people
        if any(start < each.end and each.start < end for start, end in spans)
        and not _TITLE.search(text[max(0, each.start - 8) : each.start])
    ]


def birth_dates_in(sentence: Passage) -> list[SpokenDate]:
    found = values(sentence, with_names=False) if _PHRASES.birth.search(sentence.words) else []
    return [each.date for each in found if each.date and each.date.is_long_ago]
