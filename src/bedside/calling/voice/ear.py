"""Follows the agent's audio as it is played: finds its stretches and its music, and has the words heard."""

import asyncio
import math

from bedside.audio.activity import GAP_MS, ActivityDetector, Span
from bedside.audio.clock import FRAME_MS
from bedside.audio.music import PERHAPS_MUSIC, SHORTEST_MUSIC_MS, steadiness
from bedside.audio.sound import QUIET_DB, Sound, frames_of
from bedside.audio.speech.engine import Speech
from bedside.calling.tasks import started
from bedside.calling.voice.playout import Playout
from bedside.calling.voice.stretches import EDGE_MS, Found, Stretches
from bedside.calling.voice.timeline import MARGIN_MS, Timeline

# Hearing starts so far into the quiet that may end a stretch, and is thrown away if the agent goes on.
_EARLY_MS = MARGIN_MS + 40
# Audio that was sent ahead is heard so long before it has been played, if no more has come for a while.
_AHEAD_MS, _SETTLED_MS = 2_400, 200
# An agent that sends its turn bit by bit would keep the recogniser busy for nothing.
_MOST_WASTED = 2
# So often, the last seconds of a sound that goes on are searched for music.
_MUSIC_EVERY_MS, _MUSIC_WINDOW_MS = 1_000, 2_500


class Ear:
    def __init__(self, playout: Playout, speech: Speech, timeline: Timeline) -> None:
        self._playout = playout
        self._stretches = Stretches(playout, speech, timeline)
        self._timeline = timeline
        self._detector = ActivityDetector()
        self._hearing: list[asyncio.Task[Found]] = []
        self._early: tuple[Span, asyncio.Task[Found]] | None = None
        self._sound_ended_ms = self._music_heard_ms = -math.inf
        self._last_seen_end_ms = self._foreseen_end_ms = self._wasted = 0

    @property
    def sounding(self) -> Span | None:
        """The stretch that has begun and not ended, unless it is music by now."""
        return None if self.hears_music else self._detector.current

    @property
    def hears_music(self) -> bool:
        return self._playout.played_ms - self._music_heard_ms <= _MUSIC_EVERY_MS

    @property
    def has_unheard(self) -> bool:
        return bool(self._hearing)

    @property
    def has_news(self) -> bool:
        return bool(self._hearing) and self._hearing[0].done()

    @property
    def knows_of_more(self) -> bool:
        """The agent has sent a pause, and the words that follow it."""
        return self._detector.level <= QUIET_DB and self._playout.has_sound_ahead

    def has_been_quiet_for(self, ms: float) -> bool:
        if self.hears_music:
            return True
        return not self._detector.current and self._playout.played_ms - self._sound_ended_ms >= ms

    def hears_a_voice(self) -> bool:
        """At this very moment, so that the tester can speak into it."""
        span, now_ms = self.sounding, self._playout.played_ms
        if not span or span.end_ms < now_ms:
            return False
        last = self._playout.heard(Span(max(span.start_ms, now_ms - SHORTEST_MUSIC_MS), now_ms))
        return steadiness(last, self._playout.rate) < PERHAPS_MUSIC

    def feed(self, frame: Sound) -> None:
        now_ms = self._playout.played_ms
        if ended := self._detector.feed(frame):
            self._hear(ended)
        span = self._detector.current
        if span and now_ms - span.end_ms == _EARLY_MS and not self._playout.has_sound_ahead:
            self._hear_early(span)
        elif span and now_ms % _SETTLED_MS == 0:
            self._look_ahead()
        # Steady music soon passes for the line's background, so it is also sought outside the stretches.
        is_long = span.ms >= _MUSIC_WINDOW_MS or self.hears_music if span else self._detector.level > QUIET_DB
        if is_long and now_ms % _MUSIC_EVERY_MS == 0:
            self._seek_music(Span(max(0, now_ms - _MUSIC_WINDOW_MS), now_ms))

    def finish(self) -> None:
        if span := self._detector.finish():
            self._hear(span)
        self._drop_early()

    def abandon(self) -> None:
        self._drop_early()
        for task in self._hearing:
            task.cancel()

    def take_news(self) -> None:
        """Puts in the timeline what has been heard so far. Raises what the recogniser raised."""
        while self.has_news:
            heard, music = self._hearing.pop(0).result()
            self._timeline.heard += heard
            for span in music:
                self._timeline.add_music(span)

    async def catch_up(self) -> None:
        """Waits until every stretch that has ended is in the timeline."""
        while self._hearing:
            await asyncio.wait(self._hearing[:1])
            self.take_news()

    def _hear(self, span: Span) -> None:
        if self._early and self._early[0] == span:
            task, self._early = self._early[1], None
        else:
            self._drop_early()
            task = started(self._stretches.recognise(span, self._sound_ended_ms, self._playout.played_ms))
        self._hearing.append(task)
        self._sound_ended_ms = span.end_ms

    def _hear_early(self, span: Span) -> None:
        """Its words count only if the stretch is then played just so."""
        if not (self._early and self._early[0] == span):
            self._drop_early()
            self._early = span, started(self._stretches.recognise(span, self._sound_ended_ms, math.inf))

    def _look_ahead(self) -> None:
        now_ms, end_ms = self._playout.played_ms, self._playout.sound_end_ms
        is_new = self._last_seen_end_ms == end_ms != self._foreseen_end_ms
        self._last_seen_end_ms = end_ms
        if (
            not (is_new and now_ms < end_ms <= now_ms + _AHEAD_MS)
            or self._wasted >= _MOST_WASTED
            or self.hears_music
        ):
            return
        self._foreseen_end_ms = end_ms
        coming = self._playout.as_played(Span(now_ms, end_ms + GAP_MS + FRAME_MS))
        if span := self._detector.foresee(frames_of(coming, self._playout.rate)):
            self._hear_early(span)

    def _drop_early(self) -> None:
        if self._early:
            self._wasted += 1
            self._early[1].cancel()
        self._early = None

    def _seek_music(self, window: Span) -> None:
        found = self._stretches.music_in(window)
        if not found or window.end_ms - found[-1].end_ms > 2 * EDGE_MS:
            return
        has_just_begun = not self.hears_music
        self._music_heard_ms = window.end_ms
        self._timeline.add_music(found[-1])
        # The words before it must not wait until it ends.
        if has_just_begun and (span := self._detector.finish()):
            self._hear(span)
