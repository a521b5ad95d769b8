"""Who could be heard when. The turns and every timing figure are read from it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from bedside.audio.activity import Span
from bedside.audio.speech.hearing import Word
from bedside.calling.voice.heard_turns import heard_turn
from bedside.language.manners import is_acknowledgement
from bedside.language.waiting import Ending, asks_to_wait, ending_of
from bedside.transcript import Turn

# Quiet is added to a stretch before it is recognised, or its first and last sounds would be lost.
MARGIN_MS = 200
# Recognisers make all sorts of words of a short "mm-hmm", so its length must do.
_MURMUR_MS, _ACKNOWLEDGEMENT_MS = 700, 1_500
# An agent that takes a backchannel for an interruption stops within this time of it.
_STOPS_WITHIN_MS = 1_200
# Music that comes back so soon is the same hold.
_REST_MS = 1_500


@dataclass(frozen=True)
class Heard:
    """A stretch of sound. It has no words if it was not speech."""

    span: Span
    words: list[Word]
    # The agent took back the rest of it.
    was_cleared: bool = False
    # What the recogniser was given: the stretch, and some of the line around it.
    window: Span | None = None

    @cached_property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @cached_property
    def ending(self) -> Ending:
        return ending_of(self.text)

    def is_backchannel_to(self, line: Span) -> bool:
        if not line.start_ms <= self.span.start_ms < line.end_ms:
            return False
        if self.span.ms <= _MURMUR_MS and self.span.end_ms <= line.end_ms and not self.was_cleared:
            return True
        return self.span.ms <= _ACKNOWLEDGEMENT_MS and is_acknowledgement(self.text)


@dataclass(frozen=True)
class Said:
    span: Span
    text: str
    # A line may be said into a hold. "Hello?" and a backchannel are no lines: they ask for no answer.
    kind: Literal["line", "interruption", "into_hold", "hello", "backchannel"] = "line"
    # Not so a goodbye, or a machine's line.
    needs_answer: bool = True
    # Silences that were left in it on purpose, and that an agent could take for its end.
    pauses: tuple[Span, ...] = ()
    # It had such a silence by accident, since the synthesiser or this machine fell behind.
    has_faltered: bool = False


def with_margin(span: Span) -> Span:
    return Span(max(0, span.start_ms - MARGIN_MS), span.end_ms + MARGIN_MS)


@dataclass
class Timeline:
    heard: list[Heard] = field(default_factory=list)
    said: list[Said] = field(default_factory=list)
    # From the end of each of the tester's lines until it stopped listening. Only this time is the agent's.
    waits: list[Span] = field(default_factory=list)
    listened_until_ms: int = 0
    music: list[Span] = field(default_factory=list)
    endless_turn: Span | None = None

    def add_music(self, span: Span) -> None:
        near = Span(span.start_ms - _REST_MS, span.end_ms + _REST_MS)
        joined = [span, *(each for each in self.music if each.overlap_ms(near))]
        whole = Span(min(each.start_ms for each in joined), max(each.end_ms for each in joined))
        others = (each for each in self.music if each not in joined)
        self.music = sorted([*others, whole], key=lambda each: each.start_ms)

    def hold_music(self) -> list[Span]:
        """Music under the tester's first line plays behind the whole call, unless it was asked to hold."""
        first = next((each for each in self.said if each.kind in ("line", "interruption")), None)
        if first and any(each.start_ms < first.span.start_ms < each.end_ms for each in self.music):
            earlier = (each.text for each in self.heard if each.span.start_ms < first.span.start_ms)
            if not any(asks_to_wait(text.replace("?", ".")) for text in earlier):
                return []
        return self.music

    def lines(self) -> list[Said]:
        return [each for each in self.said if each.kind not in ("hello", "backchannel")]

    def spoken(self) -> list[Heard]:
        return sorted((each for each in self.heard if each.words), key=lambda each: each.span.start_ms)

    def speech(self) -> list[Heard]:
        """Without the agent's backchannels, which neither take the turn nor answer."""
        lines = [line.span for line in self.lines()]
        return [each for each in self.spoken() if not any(map(each.is_backchannel_to, lines))]

    def stopped_at_backchannel(self, heard: Heard) -> bool:
        is_cut = heard.was_cleared or heard.ending in ("unfinished", "broken_off")
        return (is_cut or heard.text[-1:].isalpha()) and any(
            each.kind == "backchannel"
            and each.span.start_ms < heard.span.end_ms <= each.span.end_ms + _STOPS_WITHIN_MS
            and (is_cut or heard.ending == "statement")
            for each in self.said
        )

    def has_had_its_say(self, line: Said) -> bool:
        """The agent spoke to the end under this line, and may never have heard it."""
        return any(
            line.span.start_ms < each.span.end_ms <= line.span.end_ms
            and not each.was_cleared
            and (each.span.start_ms >= line.span.start_ms or each.ending == "handed_over")
            for each in self.speech()
        )

    def turns(self) -> list[Turn]:
        """One for each stretch and line, in no order."""
        return [heard_turn(each.span, each.words) for each in self.spoken()] + [
            Turn(role="caller", text=each.text, start_ms=each.span.start_ms, end_ms=each.span.end_ms)
            for each in self.said
            if each.kind != "backchannel"
        ]
