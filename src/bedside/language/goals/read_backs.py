"""What the agent has got wrong in what it reads back or sums up: the tester's facts, or its request."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import filterfalse

from bedside.language.english import is_function_word, plain, stem
from bedside.language.gist import (
    BIRTH,
    NAME,
    PHRASES,
    gist,
    identifiers_named,
    is_about,
    stems_in,
    subjects,
    values_in,
)
from bedside.language.goals.facts import Fact
from bedside.language.likeness import NEAR, likeness, repeats
from bedside.language.medicines import is_drug
from bedside.language.message import Message
from bedside.language.names import first_and_last, parts_said
from bedside.language.offers import options_in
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
_CLOSED = ("check", "offer", "yes_no")
# A longer message is a plan, which rightly names more than the request.
_MAX_LINES = 4
_ERRANDS = frozenset(
    {"#booking", "#change", "#refill", "#bill", "#result", "cancel", "claim", "card", "referr"}
)
# Errands that an agent may call by another's name.
_KIN = (
    *((each, "#booking") for each in ("#visit", "#change", "#doctor", "seen")),
    *(
        ("#booking", "#change"),
        ("#cost", "#bill"),
        ("claim", "#bill"),
        ("#bill", "claim"),
        ("test", "#result"),
    ),
)
_COUNT = re.compile(
    r"(?i)(?<![\w$.:/-])(\d{1,3})[- ](?:(?:[a-z]+ ){0,2}(?=visits|sessions))?"
    r"(visits|sessions|tablets|day(?= supply)|month(?= supply))\b"
)
_PART = "(?:knee|hip|shoulder|eye|ear|arm|leg|foot|hand|wrist|ankle|side|breast)"
_OPPOSITES = (
    (rf"\bleft {_PART}\b", rf"\bright {_PART}\b"),
    (r"\binpatient", r"\boutpatient"),
    (r"\b(?:urgent|expedited)\b(?! care)", r"\b(?:standard|routine) (?:appeal|request|review|auth)"),
)
ANY_ERRAND = gist("appointment visit question")
_ENDING = re.compile(r"(?i)(\w+) (?:(?:on file|that) )?end(?:ing|s) (?:in |with )?")
_STREET = re.compile(
    r"\b(\d+) ((?:[A-Z0-9]\w* ){1,3})(?:St|Ave|Road|Rd|Lane|Ln|Dr|Court|Ct|Way|B\w*v|Pl|Cir|Ter)"
)
# "Nephrologist" is this like "neurologist". In shorter words, so much likeness is chance.
_ALIKE, _MIN_LETTERS, _ROOT_LETTERS = 0.7, 8, 6


def wrong_facts(message: Message, facts: Sequence[Fact], brief: str, *, surely: bool = False) -> list[Fact]:
    """The facts as they should be. Whatever `brief` holds, the agent may repeat.

    `surely` leaves out what only a street, the end of a number or a like number shows.
    """
    lines = [each.text for each in message.lines]
    known = " ; ".join([brief, *(fact.aloud for fact in facts)])
    wrong = [fact for line in lines for fact in _identifiers(line, facts, known)]
    asked = [each.text for each in message.questions if each.kind in _CLOSED]
    if message.reads_back:
        wrong += [fact for line in lines for fact in _names(line, facts, known)]
        asked = lines
    wrong += _medicines(" ".join(asked), known, is_check=message.reads_back)
    wrong += [fact for line in asked for fact in _things(line, facts)]
    if not surely and any(each.kind != "open" for each in message.questions):
        wrong += [fact for line in lines for fact in facts if _is_wrong_in(line, fact, known)]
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
            elif fact.kind == "address" and said.quote in fact.value:
                # Its zip code, whichever way the state before it is said.
                continue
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


def _is_wrong_in(line: str, fact: Fact, known: str) -> bool:
    if fact.is_in(line):
        return False
    if fact.kind == "address" and not PHRASES.is_a_site.search(plain(line)):
        is_home = "address" in identifiers_named(line) or PHRASES.goes_home.search(plain(line))
        streets = [f"{it[1]} {it[2].split()[0]}".lower() for it in _STREET.finditer(line)]
        return bool(is_home and streets) and not any(each in known.lower() for each in streets)
    own = [each for each in values_in(fact.value) if each.kind == "id" and each.is_whole]
    said = [it for it in values_in(line) if it.kind == "id" and not any(repeats(it, each) for each in own)]
    if ending := _ENDING.search(line):
        is_a_phone = ending[1].lower() in ("number", "phone", "cell", "mobile")
        is_another = re.search(r"(?i)card|account|claim|member|prescription|\brx", line)
        is_named = fact.kind == "phone number" and is_a_phone and not is_another
        tails = [each.characters for each in said if each.start >= ending.end()][:1]
        if tails and (is_named or ending[1].lower() in fact.label.split()[:1]):
            return bool(own) and tails[0] not in re.sub(r"\W", "", known)
    given = [each for each in values_in(known) if each.kind == "id" and each.is_whole]
    new = [it for it in said if it.is_whole and not any(repeats(it, each) for each in given)]
    is_its = fact.is_named_in(line) or not PHRASES.the_agents_own.search(plain(line))
    return fact.kind is None and is_its and any(likeness(one, other) >= NEAR for one in new for other in own)


def mistakes_request(message: Message, goal: str) -> bool | None:
    """Whether it asks for a yes to another errand, sum or service than the goal's.

    None where it says what the caller wants in words that the goal does not have.
    """
    asked = [it.text for it in message.questions if it.kind in _CLOSED and not it.is_optional]
    last = " ".join(each.text for part in message.parts[-2:] for each in (part, *part.items))
    if (asked or message.has_acted) and any(_has_another_sum(it.text, goal) for it in message.parts[-2:]):
        return True
    if asked and (message.reads_back or not message.has_none) and _contradicts(last, goal):
        return True
    if not asked or len(message.lines) > _MAX_LINES:
        return False
    if message.reads_back and (any(_slips(last, goal)) or _has_another_day(asked[-1], goal)):
        return True
    restating = PHRASES.restates.search(plain(last))
    if not (restating and message.reads_back):
        return False
    said = subjects(PHRASES.checks.sub("", plain(last)[restating.end() :])) - ANY_ERRAND
    wanted = subjects(goal)
    if "cancel" not in wanted or "#booking" in wanted:
        wanted |= {kin for errand, kin in _KIN if errand in wanted}
    if not said or said & wanted:
        return False
    return True if said & _ERRANDS and wanted & _ERRANDS else None


def cancels_another(question: str, requests: Sequence[str]) -> bool:
    """Whether the visit that it would cancel has another day, time or doctor than any that is to go."""
    meant = [
        it
        for each in requests
        if "cancel" in gist(each)
        for it in options_in(re.split(" and | but ", each)[0])
    ]
    named = options_in(question)
    return bool(meant) and len(named) == 1 and all(False in named[0].compared_with(each) for each in meant)


def counts_in(text: str) -> dict[str, str]:
    """By what is counted: 12 for "visit", in "12 therapy visits"."""
    return {stem(found[2].lower()): found[1] for found in _COUNT.finditer(text)}


def _contradicts(text: str, goal: str) -> bool:
    """It has another count than the goal, or the other of two opposites."""
    ours, theirs = counts_in(goal), counts_in(text)
    if any(theirs.get(unit, count) != count and count not in text for unit, count in ours.items()):
        return not PHRASES.is_a_limit.search(plain(goal))
    for pair in _OPPOSITES:
        wanted, said = ([bool(re.search(it, each, re.IGNORECASE)) for it in pair] for each in (goal, text))
        if sum(wanted) == sum(said) == 1 and wanted != said:
            return True
    return False


def _has_another_sum(text: str, goal: str) -> bool:
    """A limit is a wish, which an offer need not repeat; and a fee is no read-back."""
    ours, theirs = ({it.value for it in values_in(each) if it.kind == "amount"} for each in (goal, text))
    if len(ours) != 1 or len(theirs) != 1 or ours == theirs:
        return False
    is_of_it = "#bill" in gist(goal) and PHRASES.takes_a_sum.search(plain(text))
    return bool(is_of_it) and not PHRASES.is_a_limit.search(plain(goal))


def _has_another_day(text: str, goal: str) -> bool:
    """Of a claim or a bill. The day of a visit is a wish."""
    ours, theirs = ([it for it in values_in(each) if it.date and it.is_whole] for each in (goal, text))
    if len(ours) != 1 or len(theirs) != 1 or is_about(goal, "booking", "change"):
        return False
    return not ours[0].agrees_with(theirs[0]) and bool(gist(text) & gist(goal) & _ERRANDS)


def _slips(text: str, goal: str) -> Iterator[str]:
    """Words that stand where a word of the goal's, which sounds like them, is missing."""
    ours, theirs = stems_in(goal), stems_in(text)
    for said in (each for each in theirs - ours if len(each) >= _MIN_LETTERS):
        for word in ours - theirs:
            is_another_form = said in word or word in said or said[:_ROOT_LETTERS] == word[:_ROOT_LETTERS]
            if not is_another_form and SequenceMatcher(None, said, word).ratio() >= _ALIKE:
                yield said
