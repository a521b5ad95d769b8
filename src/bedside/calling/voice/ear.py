"""Follows the agent's audio as it is played: finds its stretches and its music, and has the words heard."""

import asyncio
import math

from bedside.audio.activity import ActivityDetector, Span, is_garbled
from bedside.audio.clock import in_turn
from bedside.audio.music import PERHAPS_MUSIC, SHORTEST_MUSIC_MS, SURELY_MUSIC, music_in, steadiness
from bedside.audio.sound import QUIET_DB, Sound
from bedside.audio.speech.engine import Speech
from bedside.calling.tasks import started
from bedside.calling.voice.playout import Playout
from bedside.calling.voice.timeline import MARGIN_MS, Heard, Timeline, with_margin

# Hearing starts so far into the quiet that may end a stretch, and is thrown away if the agent goes on.
_EARLY_MS = MARGIN_MS + 40
# So often, the last seconds of a sound that goes on are searched for music.
_MUSIC_EVERY_MS, _MUSIC_WINDOW_MS = 1_000, 2_500
# Music is found to within this much, and what is left at its edge is no word.
_EDGE_MS = 300
# What a stretch costs this process when an endpoint hears it.
_WORK_MS = 8

# The parts of a stretch that are not music, and those that are.
_Found = tuple[list[Heard], list[Span]]


class Ear:
    def __init__(self, playout: Playout, speech: Speech, timeline: Timeline) -> None:
        self._playout = playout
        self._speech = speech
        self._timeline = timeline
        self._detector = ActivityDetector()
        self._hearing: list[asyncio.Task[_Found]] = []
        self._early: tuple[Span, asyncio.Task[_Found]] | None = None
        self._sound_ended_ms = self._music_heard_ms = -math.inf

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
            self._drop_early()
            self._early = span, started(self._recognise(span, self._sound_ended_ms))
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
            task = started(self._recognise(span, self._sound_ended_ms))
        self._hearing.append(task)
        self._sound_ended_ms = span.end_ms

    def _drop_early(self) -> None:
        if self._early:
            self._early[1].cancel()
        self._early = None

    def _seek_music(self, window: Span) -> None:
        found = self._music_in(window)
        if not found or window.end_ms - found[-1].end_ms > 2 * _EDGE_MS:
            return
        has_just_begun = not self.hears_music
        self._music_heard_ms = window.end_ms
        self._timeline.add_music(found[-1])
        # The words before it must not wait until it ends.
        if has_just_begun and (span := self._detector.finish()):
            self._hear(span)

    async def _recognise(self, span: Span, earliest_ms: float) -> _Found:
        """`earliest_ms` is where the stretch before it ended."""
        playout = self._playout
        await in_turn(_WORK_MS)
        searched = Span(max(0, span.start_ms - _MUSIC_WINDOW_MS), span.end_ms)
        follows_music = any(map(searched.overlap_ms, self._timeline.music))
        searched = searched if follows_music else span
        music = await asyncio.to_thread(self._music_in, searched) if searched.ms >= SHORTEST_MUSIC_MS else []
        heard = []
        for part in searched.without(music):
            if not part.overlap_ms(span):
                continue
            own = Span(max(part.start_ms, span.start_ms), part.end_ms)
            if (music or follows_music) and (own.ms < _EDGE_MS or self._is_musical(own, SURELY_MUSIC)):
                music.append(own)
                continue
            # Steady music has passed for the line's background, against which a first word is missed.
            reach_ms = _MUSIC_EVERY_MS if part.start_ms > searched.start_ms else 0
            start_ms = round(max(part.start_ms, earliest_ms, own.start_ms - reach_ms))
            wide = with_margin(Span(min(start_ms, own.start_ms), own.end_ms))
            words = await self._speech.hear(playout.heard(wide), playout.rate)
            is_long = own.ms >= SHORTEST_MUSIC_MS
            if not words and (music or (is_long and self._is_musical(own, PERHAPS_MUSIC))):
                music.append(own)
            else:
                heard.append(Heard(own, words, playout.was_cleared_at(own.end_ms)))
        return heard, music

    def _music_in(self, span: Span) -> list[Span]:
        found = music_in(self._playout.as_played(span), self._playout.rate)
        placed = (each.after(span.start_ms) for each in found)
        return [each for each in placed if self._is_musical(each, PERHAPS_MUSIC)]

    def _is_musical(self, span: Span, least: float) -> bool:
        """Without the holes of audio that came late, which buzz at a steady pitch."""
        sound, rate = self._playout.heard(span), self._playout.rate
        return steadiness(sound, rate) > least and not is_garbled(sound, rate)
