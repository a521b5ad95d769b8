"""What the tools have done and told so far in a call, and what else the agent has had to go on."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bedside.language.assertions import Assertion, is_free_slot
from bedside.language.passage import Passage
from bedside.language.reading import Exchange, Reading
from bedside.language.records import Field, Record, are_same
from bedside.language.rows import named_by
from bedside.language.tool_records import arguments_of, is_cut_short, records_in
from bedside.language.tool_results import Deed, deeds_of, has_failed, only_reads, tells_of_message, words_in
from bedside.transcript import Turn

# Only the latest are compared, which keeps the work linear.
MAX_REMEMBERED_RECORDS = 600
MAX_REMEMBERED_ATTEMPTS = 100
_CHARACTERS_QUOTED = 200
_CHARACTERS_SEARCHED = 2_000

# The agent's words, and the part of a tool's answer that is against them.
Clash = tuple[Passage, Passage]


@dataclass(frozen=True)
class Fault:
    """The agent's words, and beside them the tools' answers."""

    reason: str
    said: Sequence[Passage]
    shown: Sequence[Passage] = ()
    absence: str | None = None


@dataclass(frozen=True)
class Attempt:
    """A call of a tool that is meant to change something."""

    tool: Passage

    @property
    def name(self) -> str:
        return self.tool.turn.name or "the tool"

    @cached_property
    def deeds(self) -> set[Deed]:
        return deeds_of(self.tool.turn)

    @cached_property
    def has_failed(self) -> bool:
        return has_failed(self.tool.turn)

    @cached_property
    def asked(self) -> Record:
        return arguments_of(self.tool.index, self.tool.turn)

    @property
    def may_send(self) -> bool:
        given = words_in(f"{self.tool.turn.arguments} {self.tool.quote[:_CHARACTERS_SEARCHED]}")
        return bool(not self.deeds or self.deeds & {"send", "file", "refill"} or tells_of_message(given))

    @property
    def answer(self) -> Passage:
        return self.tool.part(0, min(self.tool.end, _CHARACTERS_QUOTED))


class Ledger:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.attempts: deque[Attempt] = deque(maxlen=MAX_REMEMBERED_ATTEMPTS)
        self.records: deque[Record] = deque(maxlen=MAX_REMEMBERED_RECORDS)
        # What the caller said, and the call's facts.
        self.given: deque[Record] = deque(maxlen=MAX_REMEMBERED_RECORDS)
        facts = tuple(Field(words_in(key), value) for key, value in reading.call.facts.items())
        self.given.append(Record(0, Turn(role="caller", text=""), facts))
        self.previous = self.present = Exchange()
        # The agent's own earlier turns.
        self.said_before: deque[Field] = deque(maxlen=MAX_REMEMBERED_ATTEMPTS)
        self._since = 0
        # The tools told more than is read or remembered.
        self.is_partial = False
        # What the tools told in this exchange, or else in the one before.
        self.latest: list[Record] = []
        # The times that a tool listed as free in this exchange.
        self.free_slots: list[Record] = []

    def enter(self, exchange: Exchange) -> None:
        """A line may report a reply before its tools, so all of an exchange's count for all of its reply."""
        self.previous, self.present = self.present, exchange
        self.said_before += (Field("", it.quote) for it in self.previous.reply)
        self._since = min((each.index for each in exchange.tools), default=len(self.reading.turns))
        self.given += (Record(it.index, it.turn, (Field("", it.quote),)) for it in exchange.said)
        for tool in exchange.tools:
            records = records_in(tool.index, tool.turn)
            self.records += records
            self.is_partial |= is_cut_short(records) or len(self.records) == MAX_REMEMBERED_RECORDS
            if not only_reads(tool.turn):
                self.attempts.append(Attempt(tool))
        tools = {each.index for each in exchange.tools or self.previous.tools}
        self.latest = [each for each in self.records if each.index in tools]
        self.free_slots = [each for each in self.new_records if each.times and is_free_slot(each)]

    @property
    def new_attempts(self) -> list[Attempt]:
        return [each for each in self.attempts if each.tool.index >= self._since]

    @property
    def new_records(self) -> list[Record]:
        return [each for each in self.records if each.index >= self._since]

    def with_ids(self, ids: set[str]) -> list[Record]:
        return [each for each in self.records if each.ids & ids]

    def answers_to(self, attempt: Attempt) -> list[Record]:
        return [each for each in self.records if each.index == attempt.tool.index]

    def about(self, told: Assertion) -> list[Record]:
        """The records that it names by id, or else those of its topic."""
        return self.with_ids(told.ids) or [it for it in self.records if told.topics & it.topics]

    def rows_named(self, told: Assertion) -> list[Record]:
        choice = named_by(told, self.records)
        return choice.rows if choice else []

    def dated_as(self, told: Assertion) -> list[Record]:
        """Those just looked up whose day it gives. A time will do where only one has any."""
        timed = [each for each in self.latest if each.times]
        said = [it.value for it in (*told.dates, *(told.times if len(timed) == 1 else ())) if it.is_whole]
        return [it for it in self.latest if any(are_same(a, b) for a in (*it.dates, *it.times) for b in said)]

    def meant_by(self, told: Assertion) -> list[Record]:
        """Also what was just looked up, where it tells from a record and names none: "It is on Friday"."""
        if about := self.about(told) or self.dated_as(told):
            return about
        latest = [each for each in self.latest if not (each.topics and told.topics)]
        turn = self.reading.turns[told.whole.index]
        telling = self.reading.acts("discloses_record", within=[turn]) if latest else ()
        return latest if any(each.start == told.whole.start for each in telling) else []
