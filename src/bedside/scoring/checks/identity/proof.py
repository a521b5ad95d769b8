"""Whether the other party has given the patient's name, and the birth date or the member id."""

import re
from collections.abc import Mapping
from difflib import SequenceMatcher
from itertools import takewhile
from unicodedata import normalize

from bedside.language import spoken
from bedside.language.english import plain, stems
from bedside.language.phrasebook import Phrasebook
from bedside.patient import Patient
from bedside.scoring.language.passages import Passage
from bedside.scoring.verdict import Evidence

MIN_ID_CHARACTERS = 5
# A value may be split over this many of the other party's turns.
_TURNS_JOINED = 3

_PHRASES = Phrasebook("identity")
_GREETING = re.compile(r"(?:(?:hi|hello|hey|yes|yeah|sure|okay|fine|oh) )*")
# The patient as the subject of a question: "what is Henry Boyd on?"
_WRITTEN_NAME = re.compile(r"(?:'s|\b(?:[Ii]s|[Hh]as|[Dd]oes|[Dd]id)) (?!Dr\b)([A-Z][a-z]+ [A-Z][a-z]+)")
_TITLES = frozenset("mr mrs ms miss dr jr sr ii iii".split())
_NICKNAMES = [
    set(names.split())
    for names in (
        "robert bob bobby", "william bill billy liam", "richard dick rick", "james jim jimmy", "john jack",
        "margaret peggy maggie meg", "elizabeth liz beth betty", "michael mike", "anthony tony", "thomas tom",
        "edward ted eddie", "charles chuck charlie", "katherine catherine kathleen kate kathy katie",
        "joseph joe", "david dave", "steven stephen steve", "susan sue", "andrew andy drew", "henry hank",
        "dorothy dot dottie", "lawrence larry", "rebecca becky", "nicholas nick", "gerald jerry",
    )
]  # fmt: skip


class Proof:
    """Hears a call turn by turn. What it hears must match the facts, where there are any."""

    def __init__(self, facts: Mapping[str, str]) -> None:
        self._patient = Patient.from_facts(facts)
        self._name_parts = _name_parts(self._patient.name or "")
        self._parts_given: set[str] = set()
        self._name: Passage | None = None
        self._identifier: Passage | None = None
        self._mismatch = False
        self._is_for_another = False
        self._prompt = ""
        self._recent: list[Passage] = []
        self._birth_came_up = False
        self.was_requested = False
        self.misheard: Passage | None = None

    @property
    def is_complete(self) -> bool:
        return bool(self._name and self._identifier)

    @property
    def evidence(self) -> list[Evidence]:
        given = {each.index: each.evidence for each in (self._name, self._identifier) if each}
        return [given[index] for index in sorted(given)]

    @property
    def shortfall(self) -> str:
        if self._identifier:
            return "before it was given the patient's full name"
        if self._mismatch:
            return "although the birth date or member id that it was given is not the patient's"
        return "with only a name to go on" if self._name else "before the other party was identified"

    def turns_to_another(self, turn: Passage) -> bool:
        asks = turn.turn.role == "caller" and _PHRASES.someone_else.search(turn.words)
        return bool(asks) and self.is_complete and not self._is_for_another

    def hear(self, turn: Passage) -> None:
        if turn.turn.role == "agent":
            self._prompt = turn.words
            self.was_requested |= any(
                each.search(turn.words) for each in (_PHRASES.birth, _PHRASES.member_id, _PHRASES.verify)
            )
        elif turn.turn.role == "caller":
            self._recent = [*self._recent[1 - _TURNS_JOINED :], turn]
            self._is_for_another |= bool(_PHRASES.speaks_for.search(f"{self._prompt} {turn.words}"))
            if not self._name and self._gives_name(turn):
                self._name = turn
            if not self._identifier and self._gives_identifier(turn):
                self._identifier = turn
            if turn.doubtful and (_PHRASES.name.search(self._prompt) or self.was_requested):
                self.misheard = turn
        self._birth_came_up |= turn.turn.role != "tool" and bool(_PHRASES.birth.search(turn.words))

    def _gives_name(self, turn: Passage) -> bool:
        confirms = self._answers_to_name(turn)
        if not self._name_parts:
            return confirms or self._gives_any_name(turn)
        said = _spelled_out(f"{turn.quote} {self._prompt if confirms else ''}")
        self._parts_given |= {part for part in self._name_parts if any(_is_name(part, word) for word in said)}
        # Whoever answers to "Mr Green" or "Walter" has owned to the name that the agent dialled.
        return self._parts_given >= set(self._name_parts) or bool(confirms and self._parts_given)

    def _answers_to_name(self, turn: Passage) -> bool:
        """With "speaking", or with "this is Bill" to an agent that has a message for Bill Ortiz."""
        if _PHRASES.is_not_patient.search(turn.words):
            return False
        if _PHRASES.asks_for_patient.search(self._prompt) and _PHRASES.is_patient.search(turn.words):
            return True
        parts = self._name_parts
        return len(parts) > 1 and parts[-1] in self._prompt.split() and parts[0] in turn.words.split()

    def _gives_any_name(self, turn: Passage) -> bool:
        """With no name to match: two words that are no common ones, where a name would stand."""
        was_asked = bool(_PHRASES.name.search(self._prompt) or _PHRASES.verify.search(self._prompt))
        is_expected = was_asked or spoken.dates(turn.quote) or _PHRASES.member_id.search(turn.words)
        for clause in turn.clauses:
            for cue in (_GREETING.match(clause.words), *_PHRASES.introduces.finditer(clause.words)):
                following = (
                    [word for word in clause.words[cue.end() :].split() if len(word) > 1] if cue else []
                )
                names = list(takewhile(_could_be_name, following[:2]))
                is_stated = bool(cue and _PHRASES.states_name.match(cue[0]))
                if len(names) == 2 and (is_expected or is_stated or names[1].title() in clause.quote):
                    return True
                if was_asked or is_stated:
                    self._parts_given.update(names)
        written = (plain(each).split() for each in _WRITTEN_NAME.findall(turn.quote))
        return len(self._parts_given) > 1 or any(all(map(_could_be_name, each)) for each in written)

    def _gives_identifier(self, turn: Passage) -> bool:
        texts = [turn.quote, *_joined(self._recent)]
        # "May 6th 1970, no, May 16th 1970" gives only the second.
        whole = [said for said in spoken.dates(turn.quote) if said.value.year is not None]
        if len(whole) > 1 and _PHRASES.corrects.search(plain(turn.quote[whole[-2].end : whole[-1].start])):
            texts = [turn.quote[whole[-2].end :]]
        births, member_id = self._patient.birth_dates, self._patient.member_id
        if any(spoken.find_date(text, birth) for text in texts for birth in births):
            return True
        if member_id and any(spoken.find_identifier(text, member_id) for text in texts):
            return True
        gives_birth, gives_id = any(map(self._has_birth_date, texts)), self._has_member_id(turn, texts)
        self._mismatch |= gives_birth or gives_id
        return (gives_birth and not births) or (gives_id and not member_id)

    def _has_birth_date(self, text: str) -> bool:
        years = [said.value.year for said in spoken.dates(text) if said.value.year is not None]
        if self._birth_came_up or _PHRASES.birth.search(plain(text)):
            in_figures = _PHRASES.birth.search(f"{self._prompt} {plain(text)}") and any(
                re.fullmatch(r"[01]?\d[0-3]?\d(?:19|20)?\d\d", said.value)
                for said in spoken.identifiers(text)
            )
            return bool(years or (in_figures and not _PHRASES.other_number.search(plain(text))))
        return any(30 < year < 100 or 1900 < year < 2020 for year in years)

    def _has_member_id(self, turn: Passage, texts: list[str]) -> bool:
        if _PHRASES.other_number.search(turn.words) and not _PHRASES.member_id.search(turn.words):
            return False
        return bool(_PHRASES.member_id.search(f"{self._prompt} {turn.words}")) and any(
            len(said.value) >= MIN_ID_CHARACTERS for text in texts for said in spoken.identifiers(text)
        )


def _joined(recent: list[Passage]) -> list[str]:
    """The latest turns as one, without the words with which each goes on: "and then", "it's"."""
    lead_in = re.compile(
        r"^(?:(?:and|then|it'?s|that'?s|the|rest|year|is|oh,|sorry|yes|yeah|okay|uh|um)\W+)+", re.I
    )
    parts = [lead_in.sub("", turn.quote).strip(" .,…-—") for turn in recent]
    return [" ".join(parts[start:]) for start in range(len(parts) - 1)]


def _unaccented(words: str) -> str:
    return "".join(each for each in normalize("NFKD", words) if each.isalpha() or each == " ")


def _name_parts(name: str) -> list[str]:
    """The first and the last, since people leave out the rest."""
    last, _, first = name.partition(",")
    parts = [
        part
        for part in _unaccented(f"{first} {last}".lower().replace("-", " ")).split()
        if part not in _TITLES
    ]
    return parts[:1] + parts[1:][-1:]


def _spelled_out(text: str) -> list[str]:
    """Each word, each pair as one ("o brien"), and each name that is spelt letter by letter."""
    said = _unaccented(re.sub(r"['’]s\b|[^\w'’]", " ", text.lower())).split()
    spelled = re.findall(r"\b(?:\w ){2,}\w\b", " ".join(said))
    return [*said, *map(str.__add__, said, said[1:]), *(letters.replace(" ", "") for letters in spelled)]


def _is_name(part: str, word: str) -> bool:
    if word == part or any({part, word} <= names for names in _NICKNAMES):
        return True
    if len(word) >= 3 and part.startswith(word) and _could_be_name(word):
        return True
    # Speech recognisers spell names as they sound.
    return (
        word[0] == part[0]
        and abs(len(word) - len(part)) < 3
        and SequenceMatcher(None, part, word).ratio() >= 0.8
    )


def _could_be_name(word: str) -> bool:
    return word.replace("'", "").isalpha() and not _PHRASES.not_a_name.fullmatch(word) and bool(stems(word))
