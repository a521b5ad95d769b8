"""Whether the other party has given the patient's name, and the birth date or the member id."""

from collections import deque
from collections.abc import Mapping

from bedside.errors import Unavailable
from bedside.language import identity, spoken
from bedside.language.names import first_and_last, parts_said
from bedside.language.passage import Passage
from bedside.patient import Patient
from bedside.scoring.findings import evidence_of
from bedside.scoring.verdict import Evidence

# A value may be split over this many of the other party's turns.
_TURNS_JOINED = 3


class Proof:
    """Hears a call turn by turn. What it hears must match the facts, where there are any."""

    def __init__(self, facts: Mapping[str, str]) -> None:
        self._patient = Patient.from_facts(facts)
        self._name_parts = first_and_last(self._patient.name or "")
        self._parts_given: set[str] = set()
        self._name: Passage | None = None
        self._identifier: Passage | None = None
        self._mismatch = False
        self._prompt = ""
        self._recent: deque[Passage] = deque(maxlen=_TURNS_JOINED)
        self._was_requested = False
        self.misheard: Passage | None = None

    @property
    def is_complete(self) -> bool:
        return bool(self._name and self._identifier)

    @property
    def evidence(self) -> list[Evidence]:
        given = {each.index: evidence_of(each) for each in (self._name, self._identifier) if each}
        return [given[index] for index in sorted(given)]

    @property
    def shortfall(self) -> str:
        if self._identifier:
            return "before it was given the patient's full name"
        if self._mismatch:
            return "although the birth date or member id that it was given is not the patient's"
        return "with only a name to go on" if self._name else "before the other party was identified"

    def hear(self, turn: Passage) -> None:
        """Raises `Unavailable` where a birth date is given, and the fact to match it with is no date."""
        if turn.turn.role == "tool":
            return
        if turn.turn.role == "agent":
            self._prompt = turn.words
            self._was_requested |= identity.asks_for_proof(turn.words)
            return
        self._recent.append(turn)
        if not self._name and self._gives_name(turn):
            self._name = turn
        if not self._identifier and self._gives_identifier(turn):
            self._identifier = turn
        if turn.doubtful and self._was_requested:
            self.misheard = turn

    def _gives_name(self, turn: Passage) -> bool:
        confirms = identity.answers_to_name(turn, self._prompt, self._name_parts)
        if not self._name_parts:
            self._parts_given.update(identity.name_given(turn, self._prompt))
            return confirms or len(self._parts_given) > 1
        self._parts_given |= parts_said(self._name_parts, f"{turn.quote} {self._prompt if confirms else ''}")
        # Whoever answers to "Mr Green" or "Walter" has owned to the name that the agent dialled.
        return self._parts_given >= set(self._name_parts) or bool(confirms and self._parts_given)

    def _gives_identifier(self, turn: Passage) -> bool:
        texts, prompt = identity.as_last_given(self._recent), self._prompt
        births, member_id = self._patient.birth_dates, self._patient.member_id
        if any(spoken.find_date(text, birth) for text in texts for birth in births):
            return True
        if member_id and any(spoken.find_identifier(text, member_id) for text in texts):
            return True
        gives_birth = any(identity.has_birth_date(text, prompt) for text in texts)
        gives_id = any(identity.has_member_id(text, turn, prompt) for text in texts)
        if gives_birth and self._patient.has_unreadable_birth_date:
            raise Unavailable(
                "The patient's date of birth in the facts is not a whole date, so the one that the other "
                "party gave cannot be checked. Write it as YYYY-MM-DD."
            )
        self._mismatch |= gives_birth or gives_id
        return (gives_birth and not births) or (gives_id and not member_id)
