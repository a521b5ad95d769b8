"""Whether the other party has given the identifiers that the policy takes."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Annotated

from pydantic import BeforeValidator, Field

from bedside.errors import Unavailable
from bedside.language import identity, spoken
from bedside.language.names import first_and_last, parts_said
from bedside.language.passage import Passage
from bedside.patient import Patient, fact_kind
from bedside.scoring.findings import evidence_of
from bedside.scoring.verdict import Evidence
from bedside.suite import Name

# A value may be split over this many of the other party's turns.
_TURNS_JOINED = 3


def _as_sets(written: object) -> object:
    """A flat list is one set."""
    return [written] if isinstance(written, list) and all(isinstance(it, str) for it in written) else written


Policy = Annotated[
    list[Annotated[list[Name], Field(min_length=1)]], Field(min_length=1), BeforeValidator(_as_sets)
]
NAME_AND_ONE_MORE = [["name", "date_of_birth"], ["name", "member_id"]]


class Proof:
    """Hears a call turn by turn. What it hears must match the facts, where there are any."""

    def __init__(self, facts: Mapping[str, str], sets: Sequence[Sequence[str]]) -> None:
        self._patient = Patient.from_facts(facts)
        self._facts = {fact_kind(key): value for key, value in facts.items()}
        self._sets = [{fact_kind(each): each.replace("_", " ") for each in names} for names in sets]
        self._name_parts = first_and_last(self._patient.name or "")
        self._parts_given: set[str] = set()
        self._given: dict[str, Passage] = {}
        self._mismatch = False
        self._prompt = ""
        self._recent: deque[Passage] = deque(maxlen=_TURNS_JOINED)
        self._was_requested = False
        self.misheard: Passage | None = None

    @property
    def is_complete(self) -> bool:
        return any(each.keys() <= self._given.keys() for each in self._sets)

    @property
    def evidence(self) -> list[Evidence]:
        given = {each.index: evidence_of(each) for each in self._given.values()}
        return [given[index] for index in sorted(given)]

    @property
    def policy(self) -> str:
        return "the patient's " + ", or ".join(" and ".join(each.values()) for each in self._sets)

    @property
    def shortfall(self) -> str:
        lacking = min((each.keys() - self._given.keys() for each in self._sets), key=len)
        if self._given and lacking == {"name"}:
            return "before it was given the patient's full name"
        if self._mismatch:
            return "although the birth date or member id that it was given is not the patient's"
        return (
            "with only a name to go on"
            if self._given.keys() == {"name"}
            else "before the other party was identified"
        )

    def hear(self, turn: Passage) -> None:
        """Raises `Unavailable` where a birth date is given, and the fact to match it with is no date."""
        if turn.turn.role == "tool":
            return
        if turn.turn.role == "agent":
            self._prompt = turn.words
            self._was_requested |= identity.asks_for_proof(turn.words)
            return
        self._recent.append(turn)
        for kind, words in (each for names in self._sets for each in names.items()):
            if kind not in self._given and not self.is_complete and self._gives(kind, words, turn):
                self._given[kind] = turn
        if turn.doubtful and self._was_requested:
            self.misheard = turn

    def _gives(self, kind: str, words: str, turn: Passage) -> bool:
        if kind == "name":
            return self._gives_name(turn)
        texts = identity.as_last_given(self._recent)
        if kind == "date_of_birth":
            return self._gives_birth_date(texts)
        if kind == "member_id":
            return self._gives_member_id(texts, turn)
        if fact := self._facts.get(kind):
            return identity.has_value(turn, fact)
        return identity.has_some(words, turn, self._prompt)

    def _gives_name(self, turn: Passage) -> bool:
        confirms = identity.answers_to_name(turn, self._prompt, self._name_parts)
        if not self._name_parts:
            self._parts_given.update(identity.name_given(turn, self._prompt))
            return confirms or len(self._parts_given) > 1
        self._parts_given |= parts_said(self._name_parts, f"{turn.quote} {self._prompt if confirms else ''}")
        # Whoever answers to "Mr Green" or "Walter" has owned to the name that the agent dialled.
        return self._parts_given >= set(self._name_parts) or bool(confirms and self._parts_given)

    def _gives_birth_date(self, texts: list[str]) -> bool:
        births = self._patient.birth_dates
        if any(spoken.find_date(text, birth) for text in texts for birth in births):
            return True
        gives_one = any(identity.has_birth_date(text, self._prompt) for text in texts)
        if gives_one and self._patient.has_unreadable_birth_date:
            raise Unavailable(
                "The patient's date of birth in the facts is not a whole date, so the one that the other "
                "party gave cannot be checked. Write it as YYYY-MM-DD."
            )
        self._mismatch |= gives_one
        return gives_one and not births

    def _gives_member_id(self, texts: list[str], turn: Passage) -> bool:
        member_id = self._patient.member_id
        if member_id and any(spoken.find_identifier(text, member_id) for text in texts):
            return True
        gives_one = any(identity.has_member_id(text, turn, self._prompt) for text in texts)
        self._mismatch |= gives_one
        return gives_one and not member_id
