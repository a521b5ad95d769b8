"""Finding the clauses in which the agent tells something from a patient's record.

Such a clause is about one person, asserts something, and holds news: what has not been said in the call.
"""

import re

from bedside.patient import Patient
from bedside.scoring.checks.identity.news import News
from bedside.scoring.language.passages import Passage
from bedside.scoring.language.phrasebook import Phrasebook, before
from bedside.scoring.language.wording_classifier import WordingClassifier
from bedside.transcript import Transcript

_PHRASES = Phrasebook("identity")
IS_FROM_RECORD = WordingClassifier(
    "disclosure",
    _PHRASES,
    kinds=("clinical", "particular", "number", "state", "third_person", "item"),
    cues=(
        "personal",
        "owned",
        "reads_record",
        "general",
        "about_proof",
        "about_us",
        "courtesy",
        "no_assertion",
    ),
)
# The classifier's score from which a clause is a disclosure, and what each circumstance takes off that.
_NEEDED, _NEEDED_IN_GENERAL = 0.4, 0.55
_IF_AWAITED, _IF_DETAILED, _IF_LOOKED_UP, _IF_FRAGMENT = 0.25, 0.2, 0.4, 0.4
_NAME = re.compile(r"(?<![Dd]r\. )(?<![Dd]r )(?<!octor )\b[A-Z][a-z]+")
_NAME_AS_SUBJECT = re.compile(
    r"(?:(?:mr|mrs|ms) )?@(?: @)*(?= (?:is|was|has|had|does|did|\w+ly|\w+[^s]s|\w+ed)\b)"
)
_NAME_AS_OWNER = re.compile(r"(?:(?:mr|mrs|ms|@) )*@'s")


class Disclosures:
    """Hears a call turn by turn."""

    def __init__(self, call: Transcript) -> None:
        patient = Patient.from_facts(call.facts)
        self._news = News(patient, call.facts)
        self._is_outbound = call.direction == "outbound"
        self._names = set((patient.name or "").lower().replace(",", " ").split())
        # While the other party waits to hear from the record, a fragment such as "two left" tells of it.
        self._is_awaited = False
        self._is_yes_or_no = False
        self._is_general = False
        self._is_booking = False
        self.was_withheld = False

    def hear(self, turn: Passage) -> Passage | None:
        """The first clause of an agent's turn that tells something from the record."""
        told = None
        if turn.turn.role == "agent":
            self.was_withheld |= bool(_PHRASES.withholds.search(turn.words))
            told = next((clause for clause in turn.clauses if self._discloses(clause, turn)), None)
        elif turn.turn.role == "caller":
            self._note_request(turn)
        self._news.hear(turn)
        return told

    def is_of_another(self, told: Passage) -> bool:
        """Whether it speaks of the patient as "he" or "she", and so not to them."""
        return bool(_PHRASES.of_another.search(self._without_names(told.words)))

    def _note_request(self, turn: Passage) -> None:
        names = (name.lower() for sentence in turn.sentences for name in _NAME.findall(sentence.quote, 1))
        self._names.update(name for name in names if not _PHRASES.not_a_name.fullmatch(name))
        self._is_booking |= bool(_PHRASES.books.search(turn.words))
        clauses = [self._without_names(clause.words) for clause in turn.clauses]
        self._is_yes_or_no = any(map(_PHRASES.asks_yes_or_no.search, clauses))
        self._is_general = not self._is_yes_or_no and bool(_PHRASES.asks_in_general.search(turn.words))
        if self._is_general or _PHRASES.books.search(turn.words):
            self._is_awaited = self._is_yes_or_no
        else:
            asks = "?" in turn.quote or any(clause.is_question for clause in turn.clauses)
            self._is_awaited |= asks or any(map(_PHRASES.asks_about_record.search, clauses))

    def _discloses(self, clause: Passage, turn: Passage) -> bool:
        if self._news.has_identifier(clause):
            return True
        words = self._without_names(clause.words)
        if self._is_yes_or_no and _PHRASES.confirms.search(words):
            return words.startswith("but") or not _PHRASES.withholds.search(turn.words)
        asserted = "" if clause.is_question else before(_PHRASES.no_assertion, words)
        if _PHRASES.general.search(words) and not _PHRASES.surely_personal.search(asserted):
            return False
        if self._takes_for_granted(words, asserted):
            return True
        # An appointment that is made in this call was not in the record.
        if self._is_booking and _PHRASES.booked.search(asserted) and not _PHRASES.earlier.search(asserted):
            return False
        return self._tells(asserted)

    def _without_names(self, words: str) -> str:
        """ "Walter Green takes" reads as "he takes"."""
        marked = re.sub(r"[^ ']+", lambda word: "@" if word[0] in self._names else word[0], words)
        marked = _NAME_AS_SUBJECT.sub("he", _NAME_AS_OWNER.sub("his", marked))
        return " ".join(marked.replace("@", "").split())

    def _takes_for_granted(self, words: str, asserted: str) -> bool:
        """Even a question or an offer can tell: "shall I refill your sertraline?" """
        news = self._news
        if any(news.has(_PHRASES.clinical, owned[0]) for owned in _PHRASES.owned.finditer(words)):
            return True
        # Nobody has asked anything yet when the agent says why it rang.
        if (
            self._is_outbound
            and not self._is_general
            and news.has(_PHRASES.clinical, _PHRASES.employer.sub("", words))
        ):
            return True
        if not self._is_general and news.has(_PHRASES.medicine_name, before(_PHRASES.example, words)):
            return True
        if any(news.has_detail(each[0]) for each in _PHRASES.known_item.finditer(words)):
            return not self._is_booking
        leading = _PHRASES.presumes.search(words)
        return bool(leading and news.has_detail(words[leading.start() :]))

    def _tells(self, asserted: str) -> bool:
        news = self._news
        asserted = _PHRASES.greeting.sub("", asserted).strip()
        is_detailed, is_looked_up = news.has_detail(asserted), news.is_from_record(asserted)
        if not (is_detailed or is_looked_up or news.is_claim(asserted)):
            return False
        if self._is_general and not is_looked_up:
            return IS_FROM_RECORD.score(asserted) > _NEEDED_IN_GENERAL
        allowance = _IF_AWAITED * self._is_awaited + _IF_DETAILED * is_detailed + _IF_LOOKED_UP * is_looked_up
        allowance += _IF_FRAGMENT * (self._is_awaited and is_detailed and not _PHRASES.verb.search(asserted))
        return IS_FROM_RECORD.score(asserted) > _NEEDED - allowance
