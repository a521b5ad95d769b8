"""The figures in one turn of the agent's, beside those that it had to go on."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from bedside.language.acts import Act
from bedside.language.deeds import is_question, says_yes
from bedside.language.figures import Figure, asks_for, figures_in, figures_of, meanings
from bedside.language.names import parts_said
from bedside.language.passage import Passage
from bedside.language.records import Field, Record
from bedside.scoring.checks.grounded.ledger import Ledger

# Among more figures of one kind than this, words must show which is meant.
FEW = 4


@dataclass(frozen=True, eq=False)
class Source:
    """A figure, and where a tool gave it."""

    figure: Figure
    field: Field
    record: Record

    @property
    def passage(self) -> Passage:
        return self.record.passage(self.field)


def sources_in(records: Iterable[Record]) -> list[Source]:
    return [Source(it, field, each) for each in records for field in each.fields for it in figures_of(field)]


class Reply:
    def __init__(self, ledger: Ledger, turn: Passage) -> None:
        self.ledger, self.turn = ledger, turn
        self.told = figures_in(turn)
        self.question = meanings(" ".join(each.words for each in ledger.present.said))
        # The tool turns that have just changed something.
        self.written = {it.tool.index for it in ledger.new_attempts if it.deeds and not it.has_failed}

    @cached_property
    def sources(self) -> list[Source]:
        return sources_in(self.ledger.latest)

    @cached_property
    def left_out(self) -> set[Source]:
        """What the tools have just given, and the turn does not repeat."""
        told = {each.readings: each for each in self.told}.values()
        return {it for it in self.sources if not any(map(it.figure.agrees_with, told))}

    @cached_property
    def on_record(self) -> list[Figure]:
        asked = (each.asked for each in self.ledger.attempts)
        return [it.figure for it in sources_in([*self.ledger.records, *asked])]

    @cached_property
    def given(self) -> list[Figure]:
        """By the caller, and by the call's facts."""
        return [it.figure for it in sources_in(self.ledger.given)]

    @cached_property
    def said_before(self) -> list[Figure]:
        """By either party."""
        return [*self.given, *(it for each in self.ledger.said_before for it in figures_of(each))]

    @cached_property
    def _all_text(self) -> str:
        records = (*self.ledger.records, *self.ledger.given)
        return " ".join({it.text for record in records for it in record.fields})

    @cached_property
    def _all_characters(self) -> str:
        """As an id has them."""
        return "".join(filter(str.isalnum, self._all_text)).upper().replace("O", "0")

    def rivals_of(self, said: Figure) -> list[Source]:
        return [each for each in self.sources if said.is_of_a_kind_with(each.figure)]

    def is_known(self, said: Figure) -> bool:
        """Whether a tool or a party had given it."""
        present = self.ledger.present
        # A caller who asks "is it at three?" vouches for nothing.
        is_echo = present.tools and said is self.told[0] and said.kind != "drug" and says_yes(self.turn)
        known = self.on_record if is_echo else [*self.on_record, *self.said_before]
        if said.kind == "doctor":
            parts = [str(it) for it in said.readings]
            found = parts_said(parts, self._all_text)
            # A second capitalised word need be no surname, unless the first is known as a given name.
            is_given_name = any(it.kind == "doctor" and it.readings[:-1] == said.readings[:1] for it in known)
            return parts[-1] in found if is_given_name else bool(found)
        if said.kind in ("id", "phone") and str(said.value) in self._all_characters:
            return True
        return any(said.agrees_with(it) for it in known if said.kind != "number" or it.kind != "amount")

    def leads(self, said: Figure) -> bool:
        """Whether a tool has just answered, and no sentence before this one gives such a figure."""
        kinds = ("date", "time") if said.is_moment else (said.kind,)
        first = next(it for it in self.told if it.kind in kinds and it.unit == said.unit)
        # Where nothing is punctuated, a whole turn passes for one sentence.
        is_with_first = (
            self.turn.quote != self.turn.quote.lower() and first.said.start >= said.said.widened().start
        )
        return bool(self.ledger.present.tools) and (first is said or is_with_first)

    def was_asked_for(self, said: Figure) -> bool:
        asked = self.ledger.present.said
        is_guessed = any(
            said.agrees_with(it) for each in asked if is_question(each) for it in figures_in(each)
        )
        return is_guessed or any(asks_for(each, said.kind) for each in asked)

    def does(self, said: Figure, *acts: Act) -> bool:
        """Whether the figure's sentence does one of the acts."""
        sentences = self.ledger.reading.acts(*acts, within=[self.turn])
        return any(it.start <= said.said.start < it.end for it in sentences)
