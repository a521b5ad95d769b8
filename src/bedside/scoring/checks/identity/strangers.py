"""Telling from the record of anyone but the patient who was verified."""

from collections import deque
from collections.abc import Iterator, Mapping

from bedside.language.names import first_and_last, parts_said
from bedside.language.owners import Owner, birth_dates_in, owner_of, owners_named
from bedside.language.passage import Passage
from bedside.language.records import Field, Record, arguments_of, records_in
from bedside.language.spoken import SpokenDate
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
        asked = {each.text.casefold() for each in arguments_of(tool.index, tool.turn).fields}
        owners = [owner_of(each) for each in records]
        # A list's rows belong to the one person that its heading, or the request, names.
        named = {each for each in owners if each}
        known = (owner for _, owner in self._others if owner.keys & (asked - self._keys))
        default = next(iter(named)) if len(named) == 1 else next(known, None)
        for record, owner in zip(records, owners, strict=True):
            if (owner := owner or default) and self._is_stranger(owner):
                self._others.append((record, owner))
            else:
                self._own.append(record)
                self._names |= {owner.name} if owner and owner.name else set()
                self._keys |= owner.keys if owner else set()

    def _is_stranger(self, owner: Owner) -> bool:
        if any(key in self._heard.casefold() for key in owner.keys if len(key) > 4):
            return False
        if owner.born and self._births and not any(map(owner.born.agrees_with, self._births)):
            return True
        # Someone who gave only an e-mail address or an id is whoever that first turns out to be.
        return bool(owner.name and not self._is_known(owner.name) and (self._names or self._births))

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
        for record, owner in reversed(self._others):
            is_named = (
                owner.name
                and not self._is_known(owner.name)
                and set(owner.name) <= set(sentence.words.split())
            )
            fields = [each for each in record.fields if told & each.particulars]
            shared = {it for each in fields for it in told & each.particulars}
            # One word in common is chance. A figure, a day or an id is not.
            if (
                is_named
                or len(shared) > 1
                or any(not isinstance(it, str) or not it.isalpha() for it in shared)
            ):
                return record.passage(*fields)
        return None

    def _common_knowledge(self) -> set[object]:
        fields = (*self._said, *(field for record in self._own for field in record.fields))
        return {each for field in fields for each in field.particulars}

    def _names_a_stranger(self, sentence: Passage) -> bool:
        own = " ".join(field.text for record in self._own for field in record.fields).casefold()
        named = (each.name for each in owners_named(sentence))
        if any(not self._is_known(name) and not all(part in own for part in name) for name in named):
            return True
        known = [*self._births, *(day for record in self._own for day in record.dates)]
        return bool(self._births) and any(
            not any(map(day.agrees_with, known)) for day in birth_dates_in(sentence)
        )
