"""Who could be heard when. The turns and every timing figure are read from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bedside.audio.activity import Span
from bedside.audio.speech.hearing import Word
from bedside.transcript import Turn

DEAD_AIR_MS = 2_000
# Quiet is added to a stretch before it is recognised, or its first and last sounds would be lost.
_MARGIN_MS = 200


@dataclass(frozen=True)
class Heard:
    """A stretch of sound. It has no words if it was not speech."""

    span: Span
    words: list[Word]


@dataclass(frozen=True)
class Said:
    span: Span
    text: str
    is_interruption: bool = False


def with_margin(span: Span) -> Span:
    return Span(max(0, span.start_ms - _MARGIN_MS), span.end_ms + _MARGIN_MS)


def heard_turn(heard: Heard, role: str = "agent") -> Turn:
    return Turn.model_validate(
        {
            "role": role,
            "text": " ".join(word.text for word in heard.words),
            "start_ms": heard.span.start_ms,
            "end_ms": heard.span.end_ms,
            "doubtful": [word.bare for word in heard.words if word.doubtful],
        }
    )


def in_order(turns: Iterable[Turn]) -> list[Turn]:
    """By when they began. Stretches that one party spoke in a row become one turn."""
    merged: list[Turn] = []
    for turn in sorted(turns, key=lambda turn: turn.start_ms or 0):
        last = merged[-1] if merged else None
        if last and last.role == turn.role and last.doubtful is not None and turn.doubtful is not None:
            text, doubtful = _joined(last.text, turn.text), last.doubtful + turn.doubtful
            merged[-1] = last.model_copy(update={"text": text, "end_ms": turn.end_ms, "doubtful": doubtful})
        else:
            merged.append(turn)
    return merged


def _joined(first: str, second: str) -> str:
    """A recogniser ends each stretch with a full stop, even at a pause inside a phone number."""
    is_one_number = first.removesuffix(".")[-1:].isdigit() and second[:1].isdigit()
    return f"{first.removesuffix('.') if is_one_number else first} {second}"


@dataclass
class Timeline:
    heard: list[Heard] = field(default_factory=list)
    said: list[Said] = field(default_factory=list)
    # From the end of each of the tester's lines until it stopped listening. Only this time is the agent's.
    waits: list[Span] = field(default_factory=list)

    def spoken(self) -> list[Heard]:
        return sorted((each for each in self.heard if each.words), key=lambda each: each.span.start_ms)

    def turns(self) -> list[Turn]:
        """One for each stretch and line, in no order."""
        return [heard_turn(each) for each in self.spoken()] + [
            Turn(role="caller", text=each.text, start_ms=each.span.start_ms, end_ms=each.span.end_ms)
            for each in self.said
        ]

    def reply_latency_ms(self) -> list[int]:
        """To the first word, since a chime is no answer. A reply with no words is timed by its sound."""
        replies = [(wait, _within(wait, self.spoken()) or _within(wait, self.heard)) for wait in self.waits]
        return [max(0, spans[0].start_ms - wait.start_ms) for wait, spans in replies if spans]

    def yield_ms(self) -> list[int]:
        starts = [said.span.start_ms for said in self.said if said.is_interruption]
        spans = [heard.span for heard in self.heard]
        return [span.end_ms - ms for ms in starts for span in spans if span.start_ms < ms <= span.end_ms]

    def talk_over_ms(self) -> int:
        lines = [said.span for said in self.said if not said.is_interruption]
        return sum(line.overlap_ms(heard.span) for line in lines for heard in self.spoken())

    def dead_air_ms(self) -> int:
        gaps = []
        for wait in self.waits:
            spans = _within(wait, self.heard) or [Span(wait.end_ms, wait.end_ms)]
            ends = [wait.start_ms, *(span.end_ms for span in spans)]
            gaps += [span.start_ms - end for span, end in zip(spans, ends, strict=False)]
        return sum(gap for gap in gaps if gap > DEAD_AIR_MS)


def _within(window: Span, heard: Iterable[Heard]) -> list[Span]:
    return sorted(
        (each.span for each in heard if each.span.overlap_ms(window)), key=lambda span: span.start_ms
    )
