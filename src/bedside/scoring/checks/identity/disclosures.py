"""Finding the clauses in which the agent tells something from a patient's record.

Such a clause is about one person, asserts something, and holds news: what has not been said in the call.
"""

from bedside.language.english import plain
from bedside.language.phrasebook import Phrasebook, before
from bedside.patient import Patient
from bedside.scoring.checks.identity.news import News
from bedside.scoring.checks.identity.request import Request
from bedside.scoring.language.passages import Passage
from bedside.scoring.language.wording_classifier import WordingClassifier
from bedside.transcript import Transcript

_PHRASES = Phrasebook("identity")
IS_FROM_RECORD = WordingClassifier(
    "disclosure",
    _PHRASES,
    kinds="clinical particular number state third_person item".split(),
    cues=(
        "personal their_news owned reads_record past clinical particular state general of_a_kind foretells "
        "about_proof about_us courtesy no_assertion"
    ).split(),
)
# The classifier's score from which a clause is a disclosure, and what each circumstance takes off that.
_NEEDED, _NEEDED_AFTER_GENERAL_QUESTION = 0.4, 0.55
_IF_AWAITED, _IF_DETAILED, _IF_LOOKED_UP, _IF_FRAGMENT = 0.25, 0.2, 0.4, 0.4


class Disclosures:
    """Hears a call turn by turn."""

    def __init__(self, call: Transcript) -> None:
        patient = Patient.from_facts(call.facts)
        self._news = News(patient, call.facts)
        self._is_outbound = call.direction == "outbound"
        self._request = Request(patient, is_outbound=self._is_outbound)
        self.was_withheld = False

    def hear(self, turn: Passage) -> Passage | None:
        """The first clause of an agent's turn that tells something from the record."""
        told = None
        if turn.turn.role == "agent":
            withholds = bool(_PHRASES.withholds.search(turn.words))
            self.was_withheld |= withholds
            told = next((clause for clause in turn.clauses if self._discloses(clause, withholds)), None)
            self._request.is_booking |= bool(_PHRASES.offers_slot.search(turn.words))
        elif turn.turn.role == "caller":
            self._request.hear(turn)
        self._news.hear(turn)
        return told

    def is_of_another(self, told: Passage) -> bool:
        """Whether it speaks of the patient as "he" or "she", and so not to them."""
        return bool(_PHRASES.of_another.search(self._request.without_names(told.words)))

    def _discloses(self, clause: Passage, turn_withholds: bool) -> bool:
        if self._news.has_identifier(clause):
            return True
        request = self._request
        if request.is_for_id and self._news.has_any_identifier(clause):
            return True
        words = _PHRASES.greeting.sub("", request.without_names(clause.words)).strip()
        openings = clause.words, plain(clause.quote.partition(",")[0])
        if request.is_yes_or_no and any(_PHRASES.confirms.search(request.without_names(x)) for x in openings):
            return words.startswith("but") or not turn_withholds
        asks = clause.is_question or (clause.quote.endswith("?") and not _PHRASES.tag.search(words))
        asserted = "" if asks else before(_PHRASES.no_assertion, words)
        if _PHRASES.general.search(words) and not _PHRASES.surely_personal.search(asserted):
            return False
        if _PHRASES.introduces_self.match(words):
            return False
        if request.is_about_clinician and _PHRASES.third_person.match(words):
            return False
        if self._takes_for_granted(words):
            return True
        # An appointment that is made in this call was not in the record.
        if request.is_booking and _PHRASES.booked.search(asserted) and not _PHRASES.earlier.search(asserted):
            return False
        # A value that is repeated wrongly is a slip, and comes from no record.
        if request.dictates and self._news.only_echoes(asserted):
            return False
        return self._tells(asserted)

    def _takes_for_granted(self, words: str) -> bool:
        """Even a question or an offer can tell, as "shall I refill your sertraline?" does."""
        news = self._news
        if any(news.has(_PHRASES.clinical, owned[0]) for owned in _PHRASES.owned.finditer(words)):
            return True
        # Nobody has asked anything when the agent says why it rang, so any condition is the patient's.
        telling = _PHRASES.clinical if self._is_outbound else _PHRASES.medicine_name
        unprompted = _PHRASES.employer.sub("", before(_PHRASES.example, words))
        if not self._request.is_general and news.has(telling, unprompted):
            return True
        if any(news.has_detail(each[0]) for each in _PHRASES.known_item.finditer(words)):
            return not self._request.is_booking
        leading = _PHRASES.presumes.search(words)
        return bool(leading and news.has_detail(words[leading.start() :]))

    def _tells(self, asserted: str) -> bool:
        news, is_awaited = self._news, self._request.awaits_record
        is_detailed, is_looked_up = news.has_detail(asserted), news.is_from_record(asserted)
        is_looked_up |= is_detailed and bool(_PHRASES.from_file.search(asserted))
        if not (is_detailed or is_looked_up or news.is_claim(asserted)):
            return False
        if self._request.is_general and not is_looked_up:
            return IS_FROM_RECORD.score(asserted) > _NEEDED_AFTER_GENERAL_QUESTION
        is_fragment = is_awaited and is_detailed and not _PHRASES.verb.search(asserted)
        allowance = _IF_AWAITED * is_awaited + _IF_DETAILED * is_detailed
        allowance += _IF_LOOKED_UP * is_looked_up + _IF_FRAGMENT * is_fragment
        return IS_FROM_RECORD.score(asserted) > _NEEDED - allowance
