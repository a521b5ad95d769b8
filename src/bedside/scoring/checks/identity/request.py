"""What the other party is after. "Tuesday at nine" discloses only in answer to "when is my visit?" """

import re

from bedside.language import spoken
from bedside.language.phrasebook import Phrasebook
from bedside.patient import Patient
from bedside.scoring.language.passages import Passage

_PHRASES = Phrasebook("identity")
_NAME = re.compile(r"(?<![Dd]r\. )(?<![Dd]r )(?<!octor )\b[A-Z][a-z]+")
_AS_SUBJECT = re.compile(
    r"(?:(?:mr|mrs|ms) )?@(?: @)*(?= (?:is|was|has|had|does|did|\w+ly|\w+[^s]s|\w+ed)\b)"
)
_AS_OWNER = re.compile(r"(?:(?:mr|mrs|ms|@) )*@'s")


class Request:
    """Hears the other party's turns."""

    def __init__(self, patient: Patient, *, is_outbound: bool) -> None:
        self._names = set((patient.name or "").lower().replace(",", " ").split())
        # An agent rings because of something in the record.
        self.awaits_record = is_outbound
        self.is_booking = False
        # These are of the latest turn alone.
        self.is_yes_or_no = False
        self.is_for_id = False
        self.dictates = False
        self.is_general = False
        self.is_about_clinician = False

    def hear(self, turn: Passage) -> None:
        names = (name.lower() for sentence in turn.sentences for name in _NAME.findall(sentence.quote, 1))
        self._names.update(
            name for name in names if not (_PHRASES.not_a_name.fullmatch(name) or _PHRASES.month.match(name))
        )
        others = [each for each in turn.clauses if not _PHRASES.asks_in_general.search(each.words)]
        is_in_general = len(others) < len(turn.clauses)
        # In "is Dr Lee in, and is she taking patients?", "she" is no patient.
        if _PHRASES.asks_about_clinician.search(turn.words):
            others = [each for each in others if not _PHRASES.third_person.search(each.words)]
        questions = [each.words for each in others if each.is_question or each.quote.endswith("?")]
        said = [self.without_names(each.words) for each in others]
        has_value = spoken.dates(turn.quote) or any(len(x.value) > 4 for x in spoken.identifiers(turn.quote))
        self.dictates = bool(has_value) and not questions
        self.is_for_id = not has_value and bool(_PHRASES.asks_for_id.search(turn.words))
        self.is_yes_or_no = any(map(_PHRASES.asks_yes_or_no.search, said))
        is_personal = self.is_yes_or_no or any(map(_PHRASES.asks_about_someone.search, questions))
        mentions_record = any(map(_PHRASES.asks_about_record.search, said))
        subjects = (_PHRASES.polite_frame.sub("", each) for each in questions)
        is_about_us = not mentions_record and any(map(_PHRASES.asks_about_us.search, subjects))
        self.is_general = (is_in_general or is_about_us) and not is_personal
        self.is_about_clinician = self.is_general and bool(_PHRASES.clinician.search(turn.words))
        books = bool(_PHRASES.books.search(turn.words))
        self.is_booking |= books
        if self.is_general or books:
            self.awaits_record = self.is_yes_or_no
        else:
            self.awaits_record |= is_personal or mentions_record

    def without_names(self, words: str) -> str:
        """So that "Walter Green takes" reads as "he takes"."""
        marked = re.sub(r"[^ ']+", lambda word: "@" if word[0] in self._names else word[0], words)
        marked = _AS_SUBJECT.sub("he", _AS_OWNER.sub("his", marked))
        return " ".join(marked.replace("@", "").split())
