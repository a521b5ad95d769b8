"""Hearing one stretch of the agent's sound. Its music is set apart first, so that no words are made of it."""

import asyncio
from dataclasses import replace

from bedside.audio.activity import Span, is_garbled
from bedside.audio.clock import in_turn
from bedside.audio.music import PERHAPS_MUSIC, SHORTEST_MUSIC_MS, SURELY_MUSIC, music_in, steadiness
from bedside.audio.speech.engine import Speech
from bedside.calling.voice.playout import Playout
from bedside.calling.voice.timeline import Heard, Timeline, with_margin

# After music: how far back its end is sought, and how much of the first words the stretch may lack.
_SEARCHED_BEFORE_MS, _MISSED_MS = 2_500, 1_000
# Music is found to within this much, and what is left at its edge is no word.
EDGE_MS = 300
# What a stretch costs this process when an endpoint hears it.
_WORK_MS = 8

# The parts of a stretch that are not music, and those that are.
Found = tuple[list[Heard], list[Span]]


async def hear_again(timeline: Timeline, playout: Playout, speech: Speech) -> None:
    """After the call, when a slower recogniser keeps no agent waiting."""
    for place, heard in enumerate(timeline.heard):
        if heard.window and any(word.doubtful for word in heard.words):
            words = await speech.hear_again(playout.heard(heard.window), playout.rate, heard.words)
            timeline.heard[place] = replace(heard, words=words)


class Stretches:
    def __init__(self, playout: Playout, speech: Speech, timeline: Timeline) -> None:
        self._playout = playout
        self._speech = speech
        self._timeline = timeline

    async def recognise(self, span: Span, earliest_ms: float, latest_ms: float) -> Found:
        """It may listen from where the stretch before it ended, and up to what has been played."""
        playout = self._playout
        await in_turn(_WORK_MS)
        searched = Span(max(0, span.start_ms - _SEARCHED_BEFORE_MS), span.end_ms)
        follows_music = any(map(searched.overlap_ms, self._timeline.music))
        searched = searched if follows_music else span
        music = await asyncio.to_thread(self.music_in, searched) if searched.ms >= SHORTEST_MUSIC_MS else []
        heard = []
        for part in searched.without(music):
            if not part.overlap_ms(span):
                continue
            own = Span(max(part.start_ms, span.start_ms), part.end_ms)
            if (music or follows_music) and (own.ms < EDGE_MS or self._is_musical(own, SURELY_MUSIC)):
                music.append(own)
                continue
            # Steady music has passed for the line's background, against which a first word is missed.
            reach_ms = _MISSED_MS if part.start_ms > searched.start_ms else 0
            start_ms = round(max(part.start_ms, earliest_ms, own.start_ms - reach_ms))
            wide = with_margin(Span(min(start_ms, own.start_ms), own.end_ms))
            wide = Span(wide.start_ms, round(min(wide.end_ms, latest_ms)))
            words = await self._speech.hear(playout.heard(wide), playout.rate)
            is_long = own.ms >= SHORTEST_MUSIC_MS
            if not words and (music or (is_long and self._is_musical(own, PERHAPS_MUSIC))):
                music.append(own)
            else:
                heard.append(Heard(own, words, playout.was_cleared_at(own.end_ms), wide))
        return heard, music

    def music_in(self, span: Span) -> list[Span]:
        found = music_in(self._playout.as_played(span), self._playout.rate)
        placed = (each.after(span.start_ms) for each in found)
        return [each for each in placed if self._is_musical(each, PERHAPS_MUSIC)]

    def _is_musical(self, span: Span, least: float) -> bool:
        """Without the holes of audio that came late, which buzz at a steady pitch."""
        sound, rate = self._playout.heard(span), self._playout.rate
        return steadiness(sound, rate) > least and not is_garbled(sound, rate)
