"""What a day or a time is in its sentence: a record's own, a deadline, the end of a range, one of several."""

import re
from collections.abc import Iterator
from typing import Literal

from bedside.language.assertions import Assertion, is_aside, proposes, words_before
from bedside.language.deeds import is_question
from bedside.language.english import stems
from bedside.language.phrasebook import Phrasebook
from bedside.language.records import Field, Record
from bedside.language.tool_results import words_in
from bedside.language.values import Value

Role = Literal["ending", "expected", "deadline", "range"]

_PHRASES = Phrasebook("tools")
# Each has a list of phrases, which a sentence and a label share.
_NAMED_ROLES: tuple[Role, ...] = ("ending", "expected", "deadline")
_WORDS_NEAR = 6
_CHARACTERS_OF_A_PLAN = 1_500
_RANGE = re.compile(r"(?i)(?:\d|[ap]\.?m\.?) ?(?:[-–—]|to|and) ?$")
_LISTS_ON = re.compile(r"[*.]*(?:,|,? or|, and) (?:at )?\**")
_OFFSET = re.compile(r"T\d\d:[\d:.]+-0(\d):00")
_HOURS_BEHIND_UTC = {"eastern": (4, 5), "central": (5, 6), "mountain": (6, 7), "pacific": (7, 8)}


def vouched_moments(told: Assertion) -> Iterator[tuple[Value, Role | None]]:
    """The days and times that it gives as a record's, each with its role if it has one."""
    moments = [it for it in told.values if it.kind in ("date", "time") and it.is_whole]
    for said in moments:
        sentence = said.widened()
        lead = said.part(sentence.start, said.start)
        if is_question(sentence) or _PHRASES.doubts.search(lead.words) or _is_in_a_zone(said):
            continue
        before = words_before(said, _WORDS_NEAR)
        # A sentence's second time is as a rule worked out from its first.
        is_second = any(it.kind == said.kind and sentence.start <= it.start < said.start for it in moments)
        if said.kind == "time" and _RANGE.search(lead.quote):
            yield said, "range"
        elif role := next((it for it in _NAMED_ROLES if getattr(_PHRASES, it).search(before)), None):
            yield said, role
        elif not (is_second or is_aside(said) or (told.is_offer and _is_put_forward(told, said))):
            yield said, None


def _is_put_forward(told: Assertion, said: Value) -> bool:
    """What is listed under "please confirm" is a record as it stands, unless that is to be changed."""
    plan = said.part(max(0, said.start - _CHARACTERS_OF_A_PLAN), told.whole.end)
    return not told.ids or proposes(said.widened()) or bool(_PHRASES.changes.search(plan.words))


def may_be_from(told: Assertion, field: Field, role: Role | None) -> bool:
    """Whether a day or a time in that role would be this field's."""
    if role is None:
        return not any(each.search(field.label) for each in (_PHRASES.ending, _PHRASES.deadline))
    if role == "range":
        return len(field.moments) == 2 and field.moments[0] in [each.value for each in told.times]
    is_of_it = role != "deadline" or stems(_PHRASES.deadline.sub(" ", field.label)) & told.stems
    return bool(is_of_it and getattr(_PHRASES, role).search(f"{field.label} {words_in(field.text[:200])}"))


def is_one_of_several(told: Assertion, time: Value) -> bool:
    """Whether only a comma or "or" parts it from another time."""
    others = (each for each in told.times if each != time)
    gaps = (time.part(min(it.end, time.end), max(it.start, time.start)).quote for it in others)
    return any(map(_LISTS_ON.fullmatch, gaps)) and not _is_in_a_zone(time)


def is_on_another_clock(told: Assertion, record: Record) -> bool:
    """Whether it names a time zone, and the record's time has the offset of another."""
    own = {int(it) for field in record.fields for it in _OFFSET.findall(field.text)}
    named = own and {it for zone in told.whole.words.split() for it in _HOURS_BEHIND_UTC.get(zone, ())}
    return bool(named and not own & named)


def _is_in_a_zone(moment: Value) -> bool:
    return moment.kind == "time" and bool(_PHRASES.zone.search(moment.widened().words))
