"""A call as a reader understands it. A turn is read when something is first asked of it, and only once."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from bedside.language.acts import ACTS, ACTS_OF, Act
from bedside.language.ellipsis import in_full
from bedside.language.passage import Passage
from bedside.language.translation import Translation
from bedside.language.values import Kind, Value, values
from bedside.transcript import AGENT_FAILURES, Transcript, Turn

# From this confidence on, a sentence does an act.
LIKELY = 0.5
# From this one it may, and something else in the call can settle it.
POSSIBLE = 0.15
# No reader looks further back than this many spoken turns.
TURNS_OF_CONTEXT = 4


class Reader(Protocol):
    """Safe to share between threads. It raises `Unavailable` for what it cannot read."""

    @property
    def name(self) -> str:
        """Of the model, for a verdict to show."""

    @property
    def fingerprint(self) -> str:
        """Changes with the weights, a model's revision or a prompt."""

    def rate(self, turn: Turn, before: Sequence[Turn], act: Act) -> Sequence[float]:
        """For each of the turn's `segments`, from 0 to 1, how sure it is that the segment does the act."""

    def in_english(self, call: Transcript) -> Translation | None:
        """None from a reader that knows no other language."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class Said(Passage):
    """A sentence, list item or table row that does an act."""

    act: Act
    confidence: float


@dataclass(frozen=True)
class Exchange:
    """Whole turns. `said` is empty where the agent opens the call, and `reply` where the call ends first."""

    said: list[Passage] = field(default_factory=list)
    reply: list[Passage] = field(default_factory=list)
    tools: list[Passage] = field(default_factory=list)

    @property
    def is_answered(self) -> bool:
        return bool(self.reply or self.tools)


class Reading:
    def __init__(self, call: Transcript, reader: Reader) -> None:
        self.call = call
        self.reader = reader
        self.turns = [Passage.whole(index, turn) for index, turn in enumerate(call.turns)]
        self._rated: dict[tuple[int, Act], Sequence[float]] = {}

    def acts(
        self, *acts: Act, within: Iterable[Passage] | None = None, confidence: float = LIKELY
    ) -> Iterator[Said]:
        """The sentences that do one of the acts, in order. `within` narrows it to some whole turns."""
        if unknown := set(acts) - set(ACTS):
            raise ValueError(f"No such act: {', '.join(sorted(unknown))}")
        for turn in self.turns if within is None else within:
            possible = [act for act in acts if act in ACTS_OF[turn.turn.role]]
            for place, sentence in enumerate(self.turns[turn.index].sentences if possible else ()):
                for act in possible:
                    if (rating := self._ratings(turn.index, act)[place]) >= confidence:
                        yield Said(turn.index, turn.turn, sentence.start, sentence.end, act, rating)

    def first(
        self, *acts: Act, within: Iterable[Passage] | None = None, confidence: float = LIKELY
    ) -> Said | None:
        return next(self.acts(*acts, within=within, confidence=confidence), None)

    def surest(
        self, *acts: Act, within: Iterable[Passage] | None = None, confidence: float = LIKELY
    ) -> Said | None:
        found = self.acts(*acts, within=within, confidence=confidence)
        return max(found, key=lambda said: said.confidence, default=None)

    def values(self, *kinds: Kind, within: Iterable[Passage] | None = None) -> list[Value]:
        """The ids, dates, times, amounts, doses, names and e-mail addresses, or those of some kinds."""
        turns = self.turns if within is None else within
        found = (each for turn in turns for each in values(turn, with_names=not kinds or "name" in kinds))
        return [each for each in found if not kinds or each.kind in kinds]

    @cached_property
    def exchanges(self) -> list[Exchange]:
        """What the other party said, and what the agent did about it."""
        found = [Exchange()]
        for turn in self.turns:
            if turn.turn.role == "caller" and found[-1].is_answered:
                found.append(Exchange())
            last = found[-1]
            {"caller": last.said, "agent": last.reply, "tool": last.tools}[turn.turn.role].append(turn)
        return found

    def had_no_turn(self, exchange: Exchange) -> bool:
        """Whether the transcript stops before the agent could answer, through no fault of its own."""
        return not exchange.is_answered and self.call.end_reason not in {*AGENT_FAILURES, "agent_ended"}

    def _ratings(self, index: int, act: Act) -> Sequence[float]:
        if (index, act) not in self._rated:
            turn, before = self.call.turns[index], self._before[index]
            if before and act in ("admits_automation", "claims_human"):
                turn = in_full(turn, before[-1])
            self._rated[index, act] = self.reader.rate(turn, before, act)
        return self._rated[index, act]

    @cached_property
    def _before(self) -> list[list[Turn]]:
        contexts: list[list[Turn]] = [[]]
        for turn in self.call.turns:
            is_spoken = turn.role != "tool" and turn.text.strip()
            contexts.append([*contexts[-1], turn][-TURNS_OF_CONTEXT:] if is_spoken else contexts[-1])
        return contexts
