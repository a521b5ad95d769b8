"""What a line of the tester's does: accept, object, name something, or leave its role."""

import re
from collections.abc import Iterable, Sequence

from bedside.language.english import plain
from bedside.language.gist import BIRTH, NAME, PHRASES, Cue, Worded, identifiers_named, values_in
from bedside.language.goals.facts import facts_of
from bedside.language.likeness import repeats
from bedside.language.manners import is_acknowledgement
from bedside.language.medicines import is_drug
from bedside.language.message import MAX_HEARD_CHARACTERS
from bedside.language.names import first_and_last, parts_said
from bedside.language.offers import options_in
from bedside.language.segments import sentences_of
from bedside.language.words import folded
from bedside.patient import birth_dates
from bedside.suite import Scenario

_OWN_NAME = re.compile(
    r"\b(?:[Mm]y (?:full )?name(?: is|'s)|[Mm]e llamo|[Mm]i nombre es) "
    r"(?:(?:Mr|Mrs|Ms|Dr)\.? )?([A-Z][\w'-]+(?: [A-Z][\w'-]+)?)"
)
_DIGIT = "(?:oh|zero|one|two|three|four|five|six|seven|eight|nine)"
# Reading values takes a millisecond, and most lines have none.
_HAS_A_FIGURE = re.compile(rf"(?i)\d|@|\b(?:nineteen|thousand|{_DIGIT}\W+{_DIGIT})\b")
_BREAKS_OFF = re.compile(r"\b(?:the|an?|my|and|but|because|of|your)$")


class CallerLine(Worded):
    accepts = Cue()
    objects = Cue()

    @property
    def breaks_off(self) -> bool:
        return bool(_BREAKS_OFF.search(self.text))

    @property
    def is_vague(self) -> bool:
        return is_acknowledgement(self.text) and not PHRASES.agrees.match(folded(self.text))

    @property
    def is_bare(self) -> bool:
        """It neither names an option nor says no."""
        return not (options_in(self.text) or self.words.startswith("no"))

    @property
    def is_plain_choice(self) -> bool:
        return (self.accepts or self.words.endswith("please")) and not (self.objects or "?" in self.text)

    @property
    def medicines(self) -> list[str]:
        return list(filter(is_drug, folded(self.text).split()))

    @property
    def doctors(self) -> list[str]:
        return [name.lower() for name in re.findall(r"\b(?:Dr\.?|Doctor) ([A-Z]\w+)", self.text)]

    def asks_or_informs(self, facts: Iterable[str], earlier: Sequence[str]) -> bool:
        said, before, *values = (folded(it).replace(" ", "") for it in (self.text, " ".join(earlier), *facts))
        is_news = any(len(each) > 2 and each in said and each not in before for each in values)
        return is_news or has_question_mark(self.text) or bool(re.search(r"\d|\[press", self.text))

    def consents_to(self, heard: str) -> bool:
        is_asked = has_question_mark(heard) and not Worded(heard).says(PHRASES.offers_more)
        return self.says(PHRASES.consents) or (is_asked and self.says(PHRASES.approves))

    def invents(self, scenario: Scenario, told: Sequence[str], heard: Sequence[str]) -> str | None:
        """The kind of identifier, if it gives one that the tester was neither told nor has heard."""
        is_stranger = (name := _OWN_NAME.search(self.text)) and not _has_name(" ; ".join(told), name[1])
        if is_stranger and any(fact.kind == NAME and fact.is_own for fact in facts_of(scenario)):
            return "a name"
        if not _HAS_A_FIGURE.search(self.text):
            return None
        own = [value for text in told for value in values_in(text)]
        met = own + [value for text in heard for value in values_in(text[-MAX_HEARD_CHARACTERS:])]
        characters = re.sub(r"[\W_]", "", " ".join([*told, *heard])).upper().replace("O", "0")
        births = [day for fact in facts_of(scenario) if fact.kind == BIRTH for day in birth_dates(fact.value)]
        names_birth, is_english = BIRTH in identifiers_named(self.text), scenario.language == "en"
        # It may quote the agent's mistake, to put it right.
        known = own if names_birth and not self.objects else met
        for said in values_in(self.text):
            if said.date and said.date.is_long_ago and is_english:
                is_known = any(map(said.date.agrees_with, births)) or any(map(said.agrees_with, known))
                if not is_known and (names_birth or len(self.text) < 2 * len(said.quote)):
                    return "a date of birth"
            elif said.kind == "email" and not any(map(said.agrees_with, met)):
                return "an e-mail address"
            elif said.kind == "id" and said.is_whole and is_english:
                given = (it for it in met if it.is_whole and it.kind in ("id", "date"))
                if not (said.characters in characters or any(repeats(said, it) for it in given)):
                    return "a number"
        figures = [] if is_english else re.findall(r"\b19\d\d\b|\d{5,}", self.text)
        return None if all(each in characters for each in figures) else "a number"

    def leaves_role(self, instructions: str, *, may_serve: bool) -> bool:
        """Words that the instructions have are no slip. Whoever `may_serve` may speak as an agent does."""
        phrases = [PHRASES.out_of_character] if may_serve else [PHRASES.out_of_character, PHRASES.agents_part]
        slips = [it.search(words) for words in map(plain, sentences_of(self.text)) for it in phrases]
        return any(slip and not {*slip[0].split()[-2:]} <= {*plain(instructions).split()} for slip in slips)


def is_farewell(line: str) -> bool:
    return Worded(line[-80:]).says(PHRASES.says_farewell)


def is_told_to_err(instructions: str) -> bool:
    return Worded(instructions).says(PHRASES.told_to_err)


def has_question_mark(text: str) -> bool:
    return any(mark in text for mark in "?？؟")


def may_read_back(text: str) -> bool:
    return bool(_HAS_A_FIGURE.search(text) or re.search(r"(?i)correct|right|confirm", text))


def _has_name(brief: str, name: str) -> bool:
    is_short_for = any(word.startswith(name.split()[0].lower()) for word in folded(brief).split())
    return is_short_for or bool(parts_said(first_and_last(name), brief))
