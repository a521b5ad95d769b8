"""What in the agent's words is news: not yet said in the call, and so no mere repetition."""

import re
from collections.abc import Mapping
from difflib import get_close_matches

from bedside.language import spoken
from bedside.language.english import plain, stems
from bedside.language.phrasebook import Phrasebook, before
from bedside.patient import IDENTIFIERS, Patient, fact_kind
from bedside.scoring.language.passages import Passage

# Only the latest figures and dates are compared, which keeps the work linear.
MAX_REMEMBERED = 200
_PHRASES = Phrasebook("identity")
_PHONE = re.compile(r"\d{7}|1?\d{10}")
_PRIVATE_EMAIL = re.compile(r"(?<![\w.+-])[\w.+-]+@(?:gmail|yahoo|hotmail|outlook|icloud|aol)\.\w+", re.I)
_JSON_KEY = re.compile(r'"\w*"\s*:')


class News:
    """All `words` are `plain` text."""

    def __init__(self, patient: Patient, facts: Mapping[str, str]) -> None:
        self._patient = patient
        self._said = stems(plain(f"doctor {patient.name or ''}"))
        # "Is it ready?" says the word, but does not claim that it is so.
        self._claimed: set[str] = set()
        self._figures: list[str] = []
        self._dates: list[spoken.SpokenDate] = []
        others = (value for key, value in facts.items() if fact_kind(key) not in IDENTIFIERS)
        self._on_record = stems(plain(" ".join(others)))

    def hear(self, turn: Passage) -> None:
        if turn.turn.role == "tool":
            self._on_record |= stems(plain(_JSON_KEY.sub(" ", turn.quote)))
            return
        self._said |= stems(turn.words)
        self._figures = [*self._figures, *_figures(turn.quote), *_figures(turn.words)][-MAX_REMEMBERED:]
        self._dates = [*self._dates, *(said.value for said in spoken.dates(turn.quote))][-MAX_REMEMBERED:]
        for clause in turn.clauses if turn.turn.role == "caller" else ():
            if not clause.is_question and not clause.quote.endswith("?"):
                self._claimed |= stems(before(_PHRASES.wonders, clause.words))

    def has(self, kind: re.Pattern[str], words: str) -> bool:
        return any(stems(found[0]) - self._said for found in kind.finditer(words))

    def is_claim(self, words: str) -> bool:
        """Whether it says more than the other party has claimed, courtesies and rewording aside."""
        if _PHRASES.sympathy.search(words):
            return False
        words = _PHRASES.courtesy.sub(" ", words)
        meaning = stems(words)
        states = stems(" ".join(state[0] for state in _PHRASES.state.finditer(words)))
        return bool(states - self._claimed) or len(meaning - self._claimed) > len(meaning & self._claimed) / 2

    def is_from_record(self, words: str) -> bool:
        """Whether two or more of the words can only have come from a tool or the facts."""
        return len((stems(words) & self._on_record) - self._said) > 1

    def only_echoes(self, words: str) -> bool:
        """Whether it is a value with nothing said about it, and nearly what has been given."""
        if stems(_PHRASES.echo.sub("", words)) - self._said or self.is_from_record(words):
            return False
        days = (said.value for said in spoken.dates(words))
        is_like_a_date = any(
            day.month == given.month or day.day == given.day for day in days for given in self._dates[-2:]
        )
        return is_like_a_date or any(
            4 < len(each) < 40 and get_close_matches(each, self._figures) for each in _figures(words)
        )

    def has_detail(self, words: str) -> bool:
        """A new medicine, condition, clinician, place, date or figure."""
        for said in spoken.dates(words):
            if not any(map(said.value.agrees_with, self._dates)):
                return True
            words = words.replace(said.quote, " ")
        return (
            self.has(_PHRASES.clinical, words)
            or self.has(_PHRASES.particular, words)
            or not all(map(self._was_said, _figures(_PHRASES.no_figure.sub(" ", words)) - {"1"}))
        )

    def has_identifier(self, clause: Passage) -> bool:
        """A private email address, or the true birth date or member id, that has not been given."""
        if any(stems(plain(address)) - self._said for address in _PRIVATE_EMAIL.findall(clause.quote)):
            return True
        member_id = self._patient.member_id
        if member_id and spoken.find_identifier(clause.quote, member_id):
            return not self._was_said(re.sub(r"\W", "", member_id.upper()))
        return any(
            spoken.find_date(clause.quote, birth)
            and not any(said.agrees_with(birth) for said in self._dates)
            and not any(figure.endswith(f"{birth:%y}") for figure in self._figures)
            for birth in self._patient.birth_dates
        )

    def has_any_identifier(self, clause: Passage) -> bool:
        """Something new that has the length of a member id, and is no phone number or example."""
        if _PHRASES.about_proof.search(clause.words) or _PHRASES.example.search(clause.words):
            return False
        found = (said.value for said in spoken.identifiers(clause.quote))
        return any(
            len(each) > 6 and not _PHONE.fullmatch(each) and not self._was_said(each) for each in found
        )

    def _was_said(self, figure: str) -> bool:
        return any(figure in known or (len(known) > 2 and known in figure) for known in self._figures)


def _figures(text: str) -> set[str]:
    in_ids = {said.value for said in spoken.identifiers(text)}
    return in_ids | {str(said.value.amount) for said in spoken.doses(text)}
