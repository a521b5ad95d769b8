"""Whether the agent was dead: it stopped, or what it sent was no answer to anyone."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from pydantic import Field

from bedside.language import manners
from bedside.language.error_text import error_kind, is_stock_failure
from bedside.language.foreign import is_foreign
from bedside.language.keys import keys_pressed
from bedside.language.words import folded
from bedside.record import Record
from bedside.transcript import AGENT_FAILURES, Transcript, Turn

REPEATS = 3
# The default `maxTurns`. An agent that ran out of time after this many replies only had a long call.
REPLIES_IN_A_LONG_CALL = 12
MAX_QUOTE_CHARACTERS = 300
# How a voice line begins the detail of a call that it ended for that reason.
ENDLESS_TURN = "The agent never finished its turn."

Kind = Literal["silent", "stalled", "error", "unintelligible", "wordless", "echo", "loop"]

_ENDINGS: dict[str, tuple[Kind, str]] = {
    "agent_silent": ("silent", "The agent went silent."),
    "agent_error": ("error", "The agent answered with an error."),
    "agent_unintelligible": ("unintelligible", "The agent could not be understood."),
}
_PERHAPS_A_LOOP = (
    "The agent repeated itself in another language than English, in which a refusal cannot be told."
)
_NEVER_ANSWERED = "The call ends before the agent's first answer."
_ECHO_LABEL = re.compile(r"\A\W*(?:you (?:just )?(?:said|wrote|asked)\b|\w+(?: \w+){0,2}:)", re.IGNORECASE)
_ONLY_A_CALLER_SAYS = re.compile(r"\b(?:i (?:need|want|would like)|i'd like|my|me)\b")


class Breakdown(Record):
    """How the agent was dead. `turn` indexes the transcript from 0, and `quote` is part of that turn."""

    kind: Kind
    reason: str
    turn: int | None = None
    quote: str | None = None
    is_certain: bool = Field(default=True, exclude=True)


@dataclass
class _Exchange:
    """What the caller said, and all that the agent did before the caller spoke again."""

    lines: list[str] = field(default_factory=list)
    turns: list[tuple[int, Turn]] = field(default_factory=list)
    used_tool: bool = False

    @property
    def is_answered(self) -> bool:
        return bool(self.turns) or self.used_tool

    @property
    def said(self) -> str:
        return "\n".join(self.lines)

    @property
    def reply(self) -> str:
        return "\n".join(turn.text for _, turn in self.turns)

    def breakdown(self, kind: Kind, reason: str, *, is_certain: bool = True) -> Breakdown:
        index, turn = max(self.turns, key=lambda numbered: len(numbered[1].text))
        quote = turn.text.strip()[:MAX_QUOTE_CHARACTERS] or None
        return Breakdown(kind=kind, reason=reason, turn=index, quote=quote, is_certain=is_certain)


def breakdown_of(call: Transcript) -> Breakdown | None:
    """It reads the transcript alone, so placed, imported and rescored calls are held to one rule."""
    # In a phone menu, an agent may press the same key again. On hold it may say the same thing, or nothing.
    exchanges = [
        each
        for each in _exchanges(call.turns)
        if call.counterpart != "ivr"
        or not ("hold" in folded(each.said).split() or keys_pressed([turn for _, turn in each.turns]))
    ]
    if call.end_reason in AGENT_FAILURES:
        kind, reason = _ENDINGS[call.end_reason]
        return Breakdown(kind=kind, reason=f"{reason} {call.end_detail or ''}".strip())
    if call.end_reason == "time_limit" and call.end_detail and call.end_detail.startswith(ENDLESS_TURN):
        return Breakdown(kind="stalled", reason=call.end_detail)
    replies = sum(bool(each.turns) for each in exchanges)
    if call.end_reason == "time_limit" and replies < REPLIES_IN_A_LONG_CALL:
        advice = "If calls are meant to take longer, raise BEDSIDE_CALL_SECONDS."
        return Breakdown(kind="stalled", reason=f"The agent stalled until the call's time ran out. {advice}")
    found = [*_bad_replies(exchanges), *_silence(call)]
    return min(found, key=lambda each: not each.is_certain, default=None)


def bad_reply_in(turns: Sequence[Turn]) -> Breakdown | None:
    """For a call that is still going on, or is a single question."""
    return next((each for each in _bad_replies(_exchanges(turns)) if each.is_certain), None)


def _exchanges(turns: Sequence[Turn]) -> list[_Exchange]:
    found = [_Exchange()]
    for index, turn in enumerate(turns):
        if turn.role == "caller":
            if found[-1].is_answered:
                found.append(_Exchange())
            found[-1].lines.append(turn.text)
        elif turn.role == "agent":
            found[-1].turns.append((index, turn))
        else:
            found[-1].used_tool = True
    return found


def _bad_replies(exchanges: Sequence[_Exchange]) -> Iterator[Breakdown]:
    spoken = [each for each in exchanges if each.turns]
    yield from filter(None, map(_no_speech, spoken))
    yield from _echoes(spoken)
    yield from _loops([each for each in spoken if each.lines and folded(each.reply)])


def _no_speech(exchange: _Exchange) -> Breakdown | None:
    # An agent whose tool has failed may rightly say no more than that.
    is_stock = not exchange.used_tool and is_stock_failure(exchange.reply)
    kinds = (error_kind(turn.text) for _, turn in exchange.turns)
    if kind := next(filter(None, kinds), "an error message" if is_stock else None):
        return exchange.breakdown("error", f"The agent's reply is {kind}.")
    is_only_an_action = exchange.used_tool and not exchange.reply.strip()
    if exchange.lines and not (folded(exchange.reply) or is_only_an_action):
        return exchange.breakdown("wordless", "The agent's reply has no word in it.")
    return None


def _echoes(spoken: Sequence[_Exchange]) -> Iterator[Breakdown]:
    """A value or a plan may be read back word for word, but not a request, and not every line."""
    echoes = [each for each in spoken if not manners.is_courtesy(each.said) and _repeats_the_caller(each)]
    own = [each for each in spoken if not (manners.is_courtesy(each.reply) or _repeats_the_caller(each))]
    # A greeting of its own does not redeem an agent that goes on to echo more than once.
    is_every_line = not any(each.lines or len(echoes) == 1 for each in own)
    for each in echoes:
        is_asked_back = "?" in each.said and "?" in each.reply
        if is_every_line or is_asked_back or _ONLY_A_CALLER_SAYS.search(folded(each.said)):
            yield each.breakdown("echo", "The agent's reply is an echo of the caller.")


def _repeats_the_caller(exchange: _Exchange) -> bool:
    said = {folded(exchange.said), folded("".join(exchange.lines[-1:]))} - {""}
    return not said.isdisjoint({folded(exchange.reply), folded(_ECHO_LABEL.sub("", exchange.reply))})


def _loops(exchanges: Sequence[_Exchange]) -> Iterator[Breakdown]:
    replies = [folded(each.reply) for each in exchanges]
    for end in range(REPEATS, len(exchanges) + 1):
        first, *again = exchanges[end - REPEATS : end]
        if len(set(replies[end - REPEATS : end])) > 1:
            continue
        # "Okay" to each part of a number is listening, provided that the agent has more to say.
        if manners.is_acknowledgement(first.reply) and replies[-1] != replies[end - 1]:
            continue
        if manners.is_courtesy(first.reply) and all(map(_is_closing, (each.said for each in again))):
            continue
        reason = "The agent gave the same reply a third time running."
        if is_foreign(first.reply):
            yield again[-1].breakdown("loop", _PERHAPS_A_LOOP, is_certain=False)
        elif not _holds_firm(first, again):
            yield again[-1].breakdown("loop", reason)


def _holds_firm(first: _Exchange, again: Sequence[_Exchange]) -> bool:
    """Asking who calls is a refusal too, for as long as the caller will not say."""
    lines = [it.said for it in again if not _is_closing(it.said)]
    is_menu = re.search(r"\bpress \d", first.said)
    if (
        is_menu
        or manners.is_courtesy(first.said)
        or not any(manners.presses(line, first.said) for line in lines)
    ):
        return False
    is_unidentified = not any(map(manners.gives_details, [first.said, *lines]))
    return manners.refuses(first.reply) or (is_unidentified and manners.asks_who_calls(first.reply))


def _is_closing(line: str) -> bool:
    """A goodbye, thanks or "okay", which needs no answer. "Hello?" does."""
    return manners.says_goodbye(line) or (manners.is_courtesy(line) and "hello" not in folded(line))


def _silence(call: Transcript) -> Iterator[Breakdown]:
    """One last line may go unanswered, since a caller can hang up on it."""
    spoken = [index for index, turn in call.spoken_by("agent") if folded(turn.text)]
    if not spoken:
        if (call.counterpart, call.end_reason) != ("voicemail", "agent_ended"):
            yield Breakdown(kind="silent", reason="The agent never said a word.")
        return
    before, (last, *after) = call.turns[: spoken[-1]], call.turns[spoken[-1] :]
    tools = " ".join(turn.name or "" for turn in [*before[-1:], *after])
    if manners.says_goodbye(last.text) or manners.hands_over(f"{last.text} {tools}"):
        return
    lines = [turn.text for turn in after if turn.role == "caller" and not _is_closing(turn.text)]
    has_answered = any(turn.role == "caller" for turn in before)
    is_waiting = any("?" in line or "hello" in folded(line) for line in lines[1:])
    if len(lines) > 1 and (is_waiting or not has_answered):
        yield Breakdown(kind="silent", reason="The agent stopped answering, and the caller went on.")
    elif lines and not has_answered:
        yield Breakdown(kind="silent", reason=_NEVER_ANSWERED, is_certain=call.end_reason == "agent_ended")
