"""What the agent has got wrong, in what it reads back or sums up."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import filterfalse

from bedside.language.english import is_function_word, plain
from bedside.language.gist import BIRTH, NAME, PHRASES, gist, identifiers_named, values_in
from bedside.language.goals.facts import Fact
from bedside.language.likeness import NEAR, likeness, repeats
from bedside.language.medicines import is_drug
from bedside.language.message import Message
from bedside.language.names import first_and_last, parts_said
from bedside.language.questions import CONSENTS
from bedside.language.values import Value
from bedside.language.words import words_of
from bedside.patient import birth_dates

_NAMED = re.compile(
    r"(?i:\bname(?: is| as|:)|\bpatient:|\byou(?: down)? as|speaking (?:to|with)"
    r"|\b(?:that's|this is|is that) (?=.*\?))"
    r" ?([A-Z][\w'-]+ [A-Z][\w'-]+)"
)
_NOT_THE_CALLER = re.compile(r"(?i)\bmy name|\b(?:Dr|MD|RN)\b|pharmacy|doctor|provider")
_OWN_DOCTOR = re.compile(r"(?i)your (?:\w+ ){0,2}(?:doctor|provider|pcp)|prescrib")
_NAMED_THINGS = frozenset({"#pharmacy", "#doctor", "#insurance"})


def misread(message: Message, facts: Sequence[Fact], brief: str) -> list[Fact]:
    """The facts as they should be. Whatever `brief` holds, the agent may repeat."""
    lines = [each.text for each in message.lines]
    known = " ; ".join([brief, *(fact.aloud for fact in facts)])
    wrong = [fact for line in lines for fact in _identifiers(line, facts, known)]
    asked = [each.text for each in message.questions if each.kind in {*CONSENTS, "yes_no"}]
    if message.reads_back:
        wrong += [fact for line in lines for fact in _names(line, facts, known)]
        asked = lines
    wrong += _medicines(" ".join(asked), known, is_check=message.reads_back)
    wrong += [fact for line in asked for fact in _things(line, facts)]
    return list(dict.fromkeys(wrong))


def _identifiers(line: str, facts: Sequence[Fact], known: str) -> Iterator[Fact]:
    named = identifiers_named(line)
    # A number to ring, or a reference, is the agent's own.
    is_the_agents = PHRASES.the_agents_own.search(plain(line))
    for said in values_in(line):
        if any(_repeats(said, given) for given in values_in(known)):
            continue
        for fact in facts:
            if fact.kind == BIRTH and said.date and said.is_whole:
                days = birth_dates(fact.value)
                is_birth = said.date.is_long_ago or (BIRTH in named and _is_only(said, line))
                # The next birthday has a year of its own.
                day = replace(said.date, year=None) if re.search(r"(?i)next birthday", line) else said.date
                is_wrong = bool(days) and not any(map(day.agrees_with, days))
                # A date long ago is a birth date, unless the line says what happened on it.
                if is_birth and is_wrong and (BIRTH in named or not PHRASES.happened.search(plain(line))):
                    yield fact
            elif fact.kind not in (None, NAME, BIRTH) and not (is_the_agents or fact.is_in(line)):
                given = [each for each in values_in(fact.value) if each.kind == said.kind in ("id", "email")]
                is_near = said.kind == "id" and any(likeness(said, it) >= NEAR for it in given)
                is_its = fact.kind in named and (said.is_whole or len(named) == 1) and _is_only(said, line)
                if given and (is_its or (is_near and said.is_whole)):
                    yield fact


def _repeats(said: Value, given: Value) -> bool:
    if {said.kind, given.kind} <= {"id", "date"} and given.is_whole:
        return repeats(said, given)
    return said.agrees_with(given) and not given.date


def _is_only(said: Value, line: str) -> bool:
    return sum(each.kind == said.kind for each in values_in(line)) == 1 and "e.g" not in line


def _names(line: str, facts: Sequence[Fact], known: str) -> Iterator[Fact]:
    if (found := _NAMED.search(line)) and not _NOT_THE_CALLER.search(line):
        parts = first_and_last(found[1])
        # A recogniser spells a name as it sounds, but the last letter of "Greer" is no accent.
        is_known = all(
            parts_said([part], known) and (part is parts[0] or part in known.lower()) for part in parts
        )
        names = [fact for fact in facts if fact.kind == NAME]
        if not is_known:
            is_labelled = not re.match(r"(?i)that|this|is|name:", found[0])
            yield from [it for it in names if parts_said(parts, it.value)] or (names if is_labelled else [])
        elif "your name" in line.lower():
            yield from (fact for fact in names if fact.is_own and not parts_said(parts[:1], fact.value))


def _medicines(text: str, known: str, *, is_check: bool) -> Iterator[Fact]:
    ours, theirs = _doses(known), _doses(text)
    for drug, doses in ours.items():
        said = theirs.get(drug, [])
        units = {each.quote[-1] for each in doses} & {each.quote[-1] for each in said}
        is_other_dose = units and not any(one.agrees_with(other) for one in said for other in doses)
        if is_other_dose or (is_check and theirs and ours.keys().isdisjoint(theirs) and len(ours) == 1):
            yield Fact("medication", " ".join([drug, *(each.quote for each in doses[:1])]))


def _doses(text: str) -> dict[str, list[Value]]:
    """Each medicine, with the doses that follow its name. Where there is one medicine, all doses are its."""
    drugs = [each for each in re.finditer(r"[^\W\d]{4,}", text) if is_drug(each[0].lower())]
    found: dict[str, list[Value]] = {each[0].lower(): [] for each in drugs}
    for dose in (each for each in values_in(text) if each.kind == "dose" and drugs):
        before = [each for each in drugs if each.start() < dose.start] or drugs[:1]
        found[before[-1][0].lower()].append(dose)
    return found


def _things(line: str, facts: Sequence[Fact]) -> Iterator[Fact]:
    """A pharmacy or an insurer that is named, and is not the tester's. Another doctor may be an offer."""
    capitalised = (word.lower() for word in words_of(line)[1:] if word[0].isupper())
    names = set(filterfalse(is_function_word, capitalised)) - {"i'll", "i'm", "i've", "dr"}
    if not (names and re.search(r"(?i:\b(?:to|at|with|is|as)|:) (?:the )?[A-Z]", line)):
        return
    for fact in facts:
        topics = gist(fact.label) & gist(line) & _NAMED_THINGS
        is_offer = topics == {"#doctor"} and not _OWN_DOCTOR.search(line)
        own = set(filterfalse(is_function_word, map(str.lower, words_of(fact.value)[:2]))) - {
            "dr",
            "pharmacy",
        }
        if topics and not (is_offer or re.search(r"\d{3}", fact.value) or own & set(plain(line).split())):
            yield fact
