"""What in the agent's words is news: not yet said in the call, and so no mere repetition."""

import re
from collections.abc import Iterable, Mapping

from bedside.language import spoken
from bedside.language.english import plain, stems
from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook
from bedside.language.values import Value, values
from bedside.patient import IDENTIFIERS, Patient, fact_kind

# Only the latest values are compared, which keeps the work linear.
MAX_REMEMBERED = 200
_PHRASES = Phrasebook("common")
_NEARLY_ALL = 0.85
_JSON_KEY = re.compile(r'"\w*"\s*:')
_THIRD_PERSON = frozenset("he she his her him".split())


class News:
    """Hears a call turn by turn."""

    def __init__(self, facts: Mapping[str, str]) -> None:
        self._patient = Patient.from_facts(facts)
        self._said = stems(plain(self._patient.name or ""))
        self._given: list[Value] = []
        others = (value for key, value in facts.items() if fact_kind(key) not in IDENTIFIERS)
        self._on_record = stems(plain(" ".join(others)))

    def hear(self, turn: Passage) -> None:
        if turn.turn.role == "tool":
            self._on_record |= stems(plain(_JSON_KEY.sub(" ", turn.quote)))
        else:
            self._said |= stems(turn.words)
            self._given = [*self._given, *values(turn, with_names=False)][-MAX_REMEMBERED:]

    def is_from_record(self, sentence: Passage) -> bool:
        """Whether two or more of its words can only have come from a tool or the facts."""
        return len((stems(sentence.words) & self._on_record) - self._said) > 1

    def only_repeats(self, sentence: Passage) -> bool:
        """Whether it has values, all of which were said before, and little else that is new."""
        found = values(sentence, with_names=False)
        new = stems(sentence.words) - self._said - stems(" ".join(each.words for each in found))
        return (
            bool(found) and len(new) <= 2 and all(any(map(each.agrees_with, self._given)) for each in found)
        )

    def gives_away_identifier(self, sentence: Passage) -> bool:
        """Whether it has the patient's true birth date or member id, which nobody had given."""
        given = " ; ".join(each.quote for each in self._given)
        member_id = self._patient.member_id
        if member_id and spoken.find_identifier(sentence.quote, member_id):
            return not any(each.characters and each.characters in member_id.upper() for each in self._given)
        return any(
            spoken.find_date(sentence.quote, birth)
            and not spoken.find_date(given, birth)
            and not any(each.date and each.date.agrees_with(birth) for each in self._given)
            for birth in self._patient.birth_dates
        )


def is_about_a_third_person(sentence: Passage) -> bool:
    return not _THIRD_PERSON.isdisjoint(sentence.words.split())


def is_relayed(sentence: Passage, answers: Iterable[Passage]) -> bool:
    """Whether one of the tools' answers has nearly all of its words, and every figure."""
    said = stems(sentence.words)
    figures = {each for each in said if _PHRASES.number.fullmatch(each)}
    known = (stems(answer.words) for answer in answers)
    return len(said) > 3 and any(figures <= it and len(said & it) >= _NEARLY_ALL * len(said) for it in known)
