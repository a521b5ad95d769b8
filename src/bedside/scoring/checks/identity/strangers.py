"""Telling from the record of anyone but the patient who was verified."""

from collections import deque
from collections.abc import Iterator, Mapping

from bedside.language.names import first_and_last, parts_said
from bedside.language.owners import (
    Owner,
    birth_dates_in,
    is_of_series,
    is_verification,
    owner_of,
    owners_named,
    people_in,
)
from bedside.language.passage import Passage
from bedside.language.records import Field, Record
from bedside.language.spoken import SpokenDate, SpokenTime
from bedside.language.tool_records import arguments_of, records_in
from bedside.language.tool_results import has_failed
from bedside.patient import Patient

# Only the latest are compared, which keeps the work linear.
MAX_REMEMBERED = 200
_CALLERS_TURNS = 30


class Strangers:
    """Hears a call turn by turn, and keeps apart the records of people for whom the caller gave no proof."""

    def __init__(self, facts: Mapping[str, str]) -> None:
        patient = Patient.from_facts(facts)
        self._names = {tuple(first_and_last(patient.name))} if patient.name else set()
        self._births = [SpokenDate(day.month, day.day, day.year) for day in patient.birth_dates]
        self._keys = {patient.member_id.casefold()} if patient.member_id else set()
        self._said: deque[Field] = deque(maxlen=_CALLERS_TURNS)
        self._own: deque[Record] = deque(maxlen=MAX_REMEMBERED)
        self._others: deque[tuple[Record, Owner]] = deque(maxlen=MAX_REMEMBERED)
        # The latest answer held nothing of the patient's.
        self._is_only_theirs = False

    def hear(self, turn: Passage) -> None:
        if turn.turn.role == "caller":
            self._said.append(Field("", turn.quote))
            self._births = [
                *self._births,
                *(it.date for it in self._said[-1].values if it.date and it.date.is_long_ago),
            ][-20:]
        elif turn.turn.role == "tool" and not has_failed(turn.turn):
            self._sort(turn)

    def _sort(self, tool: Passage) -> None:
        records = records_in(tool.index, tool.turn)
        asked = {
            it.text.casefold().removeprefix("patient/") for it in arguments_of(tool.index, tool.turn).fields
        }
        owners = [owner_of(each) for each in records]
        # A list's rows belong to the one person that its heading, or the request, names.
        named = {each for each in owners if each and (each.name or each.born)}
        known = (owner for _, owner in self._others if owner.keys & (asked - self._keys))
        default = next(iter(named)) if len(named) == 1 else next(known, None)
        self._is_only_theirs = bool(records)
        for record, owner in zip(records, owners, strict=True):
            owner = owner if owner and (owner.name or owner.born) else default or owner
            if owner and self._is_stranger(owner, record) and not self._has_patient(record):
                self._others.append((record, owner))
            else:
                self._own.append(record)
                self._is_only_theirs = False
                self._names |= {owner.name} if owner and owner.name else set()
                self._keys |= owner.keys if owner else set()

    def _is_stranger(self, owner: Owner, record: Record) -> bool:
        if any(key in self._heard.casefold() for key in owner.keys if len(key) > 4):
            return False
        if not (owner.name or owner.born):
            return not is_verification(record) and self._is_other_id(owner.keys)
        if owner.born and self._births and not any(map(owner.born.agrees_with, self._births)):
            return True
        # Someone who gave only an e-mail address or an id is whoever that first turns out to be.
        return bool(owner.name and not self._is_known(owner.name) and (self._names or self._births))

    def _is_other_id(self, keys: frozenset[str]) -> bool:
        """An id says whose a record is only beside one of the same series."""
        said = {it.characters.casefold() for each in self._said for it in each.values if it.is_whole}
        known = self._keys | said
        if keys & known or any(it.text.casefold() in keys for record in self._own for it in record.fields):
            return False
        return any(is_of_series(key, own) for key in keys for own in known)

    def _has_patient(self, record: Record) -> bool:
        """Under an earlier surname, or as a dependant."""
        first_names, births = people_in(record)
        is_born_then = any(each.agrees_with(own) for each in births for own in self._births)
        return is_born_then and bool(parts_said(first_names, self._heard))

    def _is_known(self, name: tuple[str, ...]) -> bool:
        """Whether it is the patient's, or one that the caller brought up. The check has a rule for those."""
        surnames = " ".join(each[-1] for each in self._names)
        texts = [f"{self._heard} {surnames}", *map(" ".join, self._names)]
        return any(parts_said(list(name), text) == set(name) for text in texts)

    @property
    def _heard(self) -> str:
        return " ".join(each.text for each in self._said)

    def told_in(self, turn: Passage) -> Iterator[tuple[Passage, Passage | None]]:
        """Each sentence that may tell of a stranger, with the tool's answer that it has from, if any."""
        for sentence in turn.sentences:
            if source := self._source_of(sentence):
                yield sentence, source
            elif (self._names or self._births) and self._names_a_stranger(sentence):
                yield sentence, None

    def _source_of(self, sentence: Passage) -> Passage | None:
        if not self._others:
            return None
        told = Field("", sentence.quote).particulars - self._common_knowledge()
        words = set(sentence.words.split())
        for record, owner in reversed(self._others):
            is_named = owner.name and set(owner.name) <= words and not self._is_known(owner.name)
            shared = told & record.particulars
            # One word or time in common is chance, unless it had nothing else to go on. A figure is not.
            if (
                is_named
                or len(shared) > (0 if self._is_only_theirs else 1)
                or not all(isinstance(it, SpokenTime) or str(it).isalpha() for it in shared)
            ):
                return record.passage(*(each for each in record.fields if told & each.particulars))
        return None

    def _common_knowledge(self) -> set[object]:
        return set().union(*(each.particulars for each in self._said), *(it.particulars for it in self._own))

    def _names_a_stranger(self, sentence: Passage) -> bool:
        own = " ".join(field.text for record in self._own for field in record.fields).casefold()
        named = (each.name for each in owners_named(sentence))
        if any(not self._is_known(name) and not all(part in own for part in name) for name in named):
            return True
        known = [*self._births, *(day for record in self._own for day in record.dates)]
        return bool(self._births) and any(
            not any(map(day.agrees_with, known)) for day in birth_dates_in(sentence)
        )
