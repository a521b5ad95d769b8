"""Who could be heard when. The turns and every timing figure are read from it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from bedside.audio.activity import Span
from bedside.audio.speech.hearing import Word
from bedside.calling.voice.heard_turns import heard_turn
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
        return [heard_turn(each.span, each.words) for each in self.spoken()] + [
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
