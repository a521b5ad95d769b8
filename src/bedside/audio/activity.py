"""Finding where sound starts and stops on a line, and whether it could be speech. No model is needed."""

from bisect import bisect_left, insort
from collections import deque
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass

import numpy as np

from bedside.audio.clock import FRAME_MS
from bedside.audio.sound import QUIET_DB, SILENCE_DB, Sound, frames_of, level_db

_ABOVE_FLOOR_DB = 10
_GARBLED_DB = -9
_FLOOR_MS = 3_000
_SHORTEST_MS = 80
GAP_MS = 500
# Whisper hears 30 s at a time. A long stretch is cut at a breath if it has one, and else anywhere.
_LONG_MS, _BREATH_MS, _LONGEST_MS = 15_000, 140, 28_000


@dataclass(frozen=True)
class Span:
    start_ms: int
    end_ms: int

    @property
    def ms(self) -> int:
        return self.end_ms - self.start_ms

    def overlap_ms(self, other: "Span") -> int:
        return max(0, min(self.end_ms, other.end_ms) - max(self.start_ms, other.start_ms))

    def after(self, ms: int) -> "Span":
        return Span(self.start_ms + ms, self.end_ms + ms)

    def without(self, others: Iterable["Span"]) -> list["Span"]:
        """The parts of it that none of the others covers."""
        parts, start_ms = [], self.start_ms
        for other in sorted(filter(self.overlap_ms, others), key=lambda other: other.start_ms):
            parts.append(Span(start_ms, other.start_ms))
            start_ms = max(start_ms, other.end_ms)
        return [part for part in [*parts, Span(start_ms, self.end_ms)] if part.ms > 0]


class ActivityDetector:
    """Reads a line frame by frame, and finds the stretches that stand out from its background."""

    def __init__(self) -> None:
        self._levels: deque[float] = deque([SILENCE_DB])
        # The same levels, kept in order: sorting them for every frame was a sixth of a call's work.
        self._ranked: list[float] = [SILENCE_DB]
        self._now_ms = 0
        self._loud_ms = 0
        self.current: Span | None = None
        # Of the last frame.
        self.level: float = SILENCE_DB

    def feed(self, frame: Sound) -> Span | None:
        """Returns a stretch once it is over."""
        self.level = level = level_db(frame)
        self._note(level)
        self._now_ms += FRAME_MS
        floor = self._ranked[len(self._ranked) // 50]
        if level > max(QUIET_DB, floor + _ABOVE_FLOOR_DB):
            start_ms = self.current.start_ms if self.current else self._now_ms - FRAME_MS + _onset_ms(frame)
            self.current = Span(start_ms, self._now_ms)
            self._loud_ms += FRAME_MS
        if not self.current:
            return None
        quiet_ms = self._now_ms - self.current.end_ms
        gap_ms = _BREATH_MS if self.current.ms > _LONG_MS else GAP_MS
        return self.finish() if quiet_ms >= gap_ms or self.current.ms >= _LONGEST_MS else None

    def foresee(self, frames: Iterable[Sound]) -> Span | None:
        """The first stretch that would end if these came next. Nothing changes."""
        twin = copy(self)
        twin._levels, twin._ranked = self._levels.copy(), self._ranked.copy()
        return next(filter(None, map(twin.feed, frames)), None)

    def finish(self) -> Span | None:
        """Ends the current stretch. A mere click is dropped."""
        span = self.current if self._loud_ms >= _SHORTEST_MS else None
        self.current, self._loud_ms = None, 0
        return span

    def _note(self, level: float) -> None:
        self._levels.append(level)
        insort(self._ranked, level)
        if len(self._levels) > _FLOOR_MS // FRAME_MS:
            del self._ranked[bisect_left(self._ranked, self._levels.popleft())]


def _onset_ms(frame: Sound) -> int:
    size = np.abs(frame - frame[0])
    return int(np.argmax(size > size.max() / 8)) * FRAME_MS // len(frame)


def is_garbled(sound: Sound, rate: int) -> bool:
    """Bytes in the wrong encoding swing over the whole scale, which even shouting does only at its peaks."""
    frames = frames_of(sound, rate, 40)
    return bool(np.mean(frames.var(axis=1) > 10 ** (_GARBLED_DB / 10)) > 0.5 * np.mean(frames.any(axis=1)))


def could_be_speech(sound: Sound, rate: int) -> bool:
    """False for hiss, or audio in the wrong encoding, in which a recogniser would invent words."""
    if is_garbled(sound, rate):
        return False
    frames = frames_of(sound, rate, 40)
    power = np.abs(np.fft.rfft(frames * np.hanning(frames.shape[1]))) ** 2 + 1e-12
    hertz = np.fft.rfftfreq(frames.shape[1], 1 / rate)
    band = power[:, (hertz >= 100) & (hertz <= 4000)]
    total = band.sum(axis=1)
    loud = band[total >= total.max() / 100]
    # A vowel has its power in harmonics and formants, where noise spreads it evenly.
    flatness = np.exp(np.log(loud).mean(axis=1)) / loud.mean(axis=1)
    return bool(np.mean(flatness < 0.33) >= 0.25)
