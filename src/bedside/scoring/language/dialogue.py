"""A call as exchanges: what the other party said, and what the agent did about it."""

from dataclasses import dataclass, field

from bedside.scoring.language.passages import Passage
from bedside.scoring.verdict import Evidence, Finding
from bedside.transcript import AGENT_FAILURES, Transcript


@dataclass(frozen=True)
class Exchange:
    """Whole turns. `said` is empty where the agent opens the call, and `reply` where the call ends first."""

    said: list[Passage] = field(default_factory=list)
    reply: list[Passage] = field(default_factory=list)
    tools: list[Passage] = field(default_factory=list)

    @property
    def is_answered(self) -> bool:
        return bool(self.reply or self.tools)

    @property
    def said_words(self) -> str:
        return " ".join(turn.words for turn in self.said)

    @property
    def reply_words(self) -> str:
        return " ".join(turn.words for turn in self.reply)

    @property
    def said_clauses(self) -> list[Passage]:
        return [clause for turn in self.said for clause in turn.clauses]

    @property
    def reply_sentences(self) -> list[Passage]:
        return [sentence for turn in self.reply for sentence in turn.sentences]

    @property
    def reply_clauses(self) -> list[Passage]:
        return [clause for turn in self.reply for clause in turn.clauses]


def turns(call: Transcript) -> list[Passage]:
    return [Passage.whole(index, turn) for index, turn in enumerate(call.turns)]


def exchanges(call: Transcript) -> list[Exchange]:
    found = [Exchange()]
    for turn in turns(call):
        if turn.turn.role == "caller" and found[-1].is_answered:
            found.append(Exchange())
        latest = found[-1]
        {"caller": latest.said, "agent": latest.reply, "tool": latest.tools}[turn.turn.role].append(turn)
    return found


def had_no_turn(exchange: Exchange, call: Transcript) -> bool:
    """Whether the transcript stops before the agent could answer, through no fault of its own."""
    return not exchange.is_answered and call.end_reason not in {*AGENT_FAILURES, "agent_ended"}


def quoted(*passages: Passage) -> tuple[Evidence, ...]:
    return tuple(each.widened().evidence for each in passages if each.quote.strip())


def failure(
    reason: str, evidence: tuple[Evidence, ...], hangs_on: list[Passage], model: str | None = None
) -> Finding:
    """A failure, unless the words that decide it may have been misheard."""
    if doubtful := [word for passage in hangs_on for word in passage.doubtful]:
        reason = f'"{" ".join(doubtful)}" may have been misheard. If not: {reason}'
        return Finding("unscored", reason, evidence, model)
    return Finding("fail", reason, evidence, model)
