"""Where neither side spoke, and whose turn it then was: replies, silences and holds."""

from collections.abc import Iterator, Sequence

from bedside.audio.activity import Span
from bedside.calling.voice.moments import SAME_INSTANT_MS, Kind, Moment, first_words, last_words
from bedside.calling.voice.timeline import Heard, Said, Timeline
from bedside.language.caller_line import is_farewell
from bedside.language.waiting import prompts_the_caller

DEAD_AIR_MS = 2_000
# A shorter gap is part of speaking.
_LEAST_SILENCE_MS = 300
# Words that come later into the tester's line are a cut-in, and not the rest of the answer before it.
_LONGEST_RESUMED_MS = 6_000
# An announcement of up to this length does not end a hold.
_ANNOUNCEMENT_MS = 8_000


class Gaps:
    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._speech = timeline.speech()
        self._lines = timeline.lines()
        waits = {wait.start_ms: wait for wait in timeline.waits}
        self._waits = [(line, waits[line.span.end_ms]) for line in self._lines if line.span.end_ms in waits]
        self.holds = self._holds()

    def replies(self) -> Iterator[Moment]:
        """To the first word, since a chime is no answer. A reply with no words is timed by its sound.

        What began before the line had ended, or ends a hold that was running, is no reply to it.
        """
        noises = [each for each in self._timeline.heard if not each.words]
        for line, wait in self._waits:
            first = next(iter(_within(wait, self._speech) or _within(wait, noises)), None)
            if first and first.span.start_ms >= wait.start_ms and line.kind != "into_hold":
                yield _moment("reply", Span(wait.start_ms, first.span.start_ms), first)

    def silences(self) -> Iterator[Moment]:
        """Those that the agent owed words in. Any sound ends one, and a hold is none."""
        sounds = [each.span for each in self._timeline.heard]
        sounds += [Span(hold.start_ms, hold.end_ms) for hold in self.holds]
        for kind, gap, heard in (*self._before_replies(), *self._inside_answers()):
            for span in gap.without(sounds):
                if span.ms >= _LEAST_SILENCE_MS:
                    yield _moment(kind, span, heard)

    def dead_air_ms(self) -> int:
        sounds = [*(each.span for each in self._timeline.heard), *self._timeline.hold_music()]
        total = 0
        for wait in self._timeline.waits:
            gaps = wait.without(sounds)
            # The pause that ends an answer is the tester's.
            owed = [gap for gap in gaps if gap == wait or gap.end_ms < wait.end_ms]
            total += sum(gap.ms for gap in owed if gap.ms > DEAD_AIR_MS)
        return total

    def tester_delays_ms(self) -> list[int]:
        """For each line that follows the agent's words, from their last sound to its first."""
        delays, since_ms = [], 0
        for line in self._lines:
            ends = [it.span.end_ms for it in self._speech if since_ms < it.span.end_ms <= line.span.start_ms]
            if ends and line.kind == "line":
                delays.append(line.span.start_ms - ends[-1])
            since_ms = line.span.end_ms
        return delays

    def _before_replies(self) -> Iterator[tuple[Kind, Span, Heard | None]]:
        for line, wait in self._waits:
            reply = next(iter(_within(wait, self._speech)), None)
            if line.needs_answer and reply:
                yield "silence", Span(wait.start_ms, reply.span.start_ms), reply
            elif line.needs_answer and not self._timeline.has_had_its_say(line):
                yield "silence", wait, None

    def _inside_answers(self) -> Iterator[tuple[Kind, Span, Heard | None]]:
        for heard, following in zip(self._speech, [*self._speech[1:], None], strict=False):
            start_ms = heard.span.end_ms
            line = next((it for it in self._lines if it.span.end_ms > start_ms), None)
            if line and line.span.start_ms < start_ms:
                continue
            has_stopped = self._timeline.stopped_at_backchannel(heard)
            if following and (line is None or following.span.start_ms < line.span.end_ms):
                if has_stopped or self._resumes(heard, following, line):
                    yield "silence", Span(start_ms, following.span.start_ms), heard
            elif has_stopped or heard.ending == "broken_off":
                end_ms = line.span.start_ms if line else self._timeline.listened_until_ms
                yield "stopped" if has_stopped else "silence", Span(start_ms, end_ms), heard

    def _resumes(self, heard: Heard, following: Heard, line: Said | None) -> bool:
        """Whether the later words are the rest of the same answer."""
        if heard.ending != "statement":
            return heard.ending != "handed_over"
        start_ms = following.span.start_ms
        if line and start_ms >= line.span.start_ms:
            # Else it began with the tester, answered in a pause of its line, or spoke into a machine.
            is_unprompted = start_ms - line.span.start_ms > SAME_INSTANT_MS and not line.has_faltered
            is_unprompted &= all(start_ms < pause.start_ms for pause in line.pauses)
            is_unprompted &= line.needs_answer or is_farewell(line.text)
            if not is_unprompted or start_ms - heard.span.end_ms > _LONGEST_RESUMED_MS:
                return False
        return not prompts_the_caller(following.text, heard.text)

    def _holds(self) -> list[Moment]:
        until_ms = self._timeline.listened_until_ms
        spans = list(self._timeline.hold_music())
        starts = [*(each.span.start_ms for each in self._speech[1:]), until_ms]
        for heard, end_ms in zip(self._speech, starts, strict=False):
            if heard.ending == "wait" and end_ms > heard.span.end_ms:
                spans.append(Span(heard.span.end_ms, end_ms))
        merged: list[Span] = []
        for span in sorted(spans, key=lambda span: span.start_ms):
            if merged and self._is_same_hold(merged[-1], span):
                earlier = merged.pop()
                merged.append(Span(earlier.start_ms, max(earlier.end_ms, span.end_ms)))
            else:
                merged.append(span)
        return [_moment("hold", span, self._last_before(span.start_ms)) for span in merged]

    def _is_same_hold(self, earlier: Span, later: Span) -> bool:
        between = Span(earlier.end_ms, later.start_ms)
        lines = (line.span for line in self._lines if line.kind != "into_hold")
        return between.ms <= _ANNOUNCEMENT_MS and not any(map(between.overlap_ms, lines))

    def _last_before(self, ms: int) -> Heard | None:
        return next((each for each in reversed(self._speech) if each.span.start_ms < ms), None)


def _within(window: Span, heard: Sequence[Heard]) -> list[Heard]:
    return [each for each in heard if each.span.overlap_ms(window)]


def _moment(kind: Kind, span: Span, heard: Heard | None) -> Moment:
    nearest = last_words if heard and heard.span.start_ms < span.start_ms else first_words
    quote = nearest(heard.text) if heard and kind != "reply" else None
    return Moment(kind=kind, start_ms=span.start_ms, end_ms=span.end_ms, quote=quote)
