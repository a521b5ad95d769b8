"""The agent's side of a call. Its audio arrives at any pace, and counts only once it has been played."""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from bedside.audio.activity import Span
from bedside.audio.clock import FRAME_MS, Clock
from bedside.audio.sound import QUIET_DB, Sound, frames_of, level_db, samples_in, silence
from bedside.errors import BedsideError
from bedside.transcript import EndReason, Turn

MAX_QUEUED_SECONDS = 600
MAX_MARKS = 100_000
# Silence that is sent faster than it can be played must not bury the words that follow it.
_MAX_QUEUED_SILENCE_MS = 5_000
# A shorter hole in the audio is the network's, and is closed before the words are recognised.
_JITTER_MS = 200


@dataclass(frozen=True)
class Hangup:
    reason: EndReason
    detail: str | None = None
    # The connection just vanished. After a goodbye, that is how some agents hang up.
    is_abrupt: bool = False


class Playout:
    """Make it when the call is answered: its clock starts then."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self.clock = Clock()
        self.played_ms = 0
        self.hangup: Hangup | None = None
        # A failure on this side of the line. The call then says nothing about the agent.
        self.fault: BedsideError | None = None
        # What the transport knows without hearing it, such as tool calls.
        self.notes: list[Turn] = []
        self._track = silence(60 * rate)
        # Positions in the track: the end of all audio, and of all that is not silence.
        self._end = self._sound_end = 0
        self._holes: list[slice] = []
        self._cuts_ms: list[int] = []
        self._marks: deque[tuple[int, Callable[[], None]]] = deque()

    @property
    def got_audio(self) -> bool:
        return self._end > 0

    @property
    def queued_ms(self) -> int:
        return max(0, self._end - self._now()) * 1000 // self.rate

    @property
    def has_sound_ahead(self) -> bool:
        return self.sound_end_ms > self.played_ms + _JITTER_MS

    @property
    def sound_end_ms(self) -> int:
        """Of all that has arrived, played or not."""
        return self._sound_end * 1000 // self.rate

    @property
    def is_over(self) -> bool:
        """The agent has hung up, and its last words have been played."""
        return self.hangup is not None and self._sound_end <= self._at(self.played_ms)

    def add(self, sound: Sound) -> None:
        if self.hangup or not len(sound):
            return
        now = self._now()
        start = max(self._end, now)
        loud = self._loud_length(sound)
        if not loud and start - max(now, self._sound_end) > self._at(_MAX_QUEUED_SILENCE_MS):
            return
        if start + len(sound) - now > MAX_QUEUED_SECONDS * self.rate:
            self.fail(f"The agent sent more than {MAX_QUEUED_SECONDS} s of audio ahead of time.")
            return
        if 0 < start - self._end < self._at(_JITTER_MS):
            self._holes.append(slice(self._end, start))
        self._end = start + len(sound)
        self._reserve(self._end)
        self._track[start : self._end] = sound
        if loud:
            self._sound_end = start + loud

    def mark(self, when_played: Callable[[], None]) -> None:
        self._marks.append((self._end, when_played))
        if len(self._marks) > MAX_MARKS:
            self.fail(f"The agent has more than {MAX_MARKS:,} marks waiting.")

    def note(self, turn: Turn, after_ms: int = 0) -> None:
        ms = round(self.clock.now_ms()) + after_ms
        self.notes.append(turn.model_copy(update={"start_ms": ms, "end_ms": ms}))

    def clear(self) -> None:
        """Drops what has not been played. Nobody heard it."""
        now = self._now()
        if self._sound_end > now:
            self._cuts_ms.append(now * 1000 // self.rate)
        self._track[now : self._end] = 0
        self._end, self._sound_end = min(self._end, now), min(self._sound_end, now)
        while self._marks:
            self._marks.popleft()[1]()

    def was_cleared_at(self, ms: int) -> bool:
        """Whether sound that ended then had more to it, which the agent took back."""
        return any(abs(ms - cut_ms) <= 2 * _JITTER_MS for cut_ms in self._cuts_ms)

    def skip_silence(self) -> None:
        """Silence that piled up while this machine was busy would count as the agent's delay."""
        if self._sound_end <= self._now():
            self.clear()

    def close(self, hangup: Hangup) -> None:
        self.hangup = self.hangup or hangup

    def fail(self, detail: str) -> None:
        self.close(Hangup("agent_error", detail))
        self.clear()

    def play(self) -> Sound:
        """The next frame. Call it once the clock has passed that frame's end."""
        start = self._at(self.played_ms)
        self.played_ms += FRAME_MS
        end = self._at(self.played_ms)
        self._reserve(end)
        while self._marks and self._marks[0][0] <= end:
            self._marks.popleft()[1]()
        return self._track[start:end]

    def played(self, stretches: Iterable[Span]) -> Sound:
        """Each stretch is as it was recognised. With its holes, audio that came a little late would buzz."""
        track = self._track[: self._at(self.played_ms)].copy()
        for span in stretches:
            sound, place = self.heard(span), track[self._at(span.start_ms) : self._at(span.end_ms)]
            place[:] = np.pad(sound, (0, len(place) - len(sound)))
        return track

    def as_played(self, span: Span) -> Sound:
        """Or as it will be, if nothing more arrives."""
        self._reserve(self._at(span.end_ms))
        return self._track[self._at(span.start_ms) : self._at(span.end_ms)]

    def heard(self, span: Span) -> Sound:
        start, end = self._at(max(0, span.start_ms)), self._at(span.end_ms)
        self._reserve(end)
        kept = np.ones(end - start, bool)
        first = bisect_left(self._holes, start, key=lambda hole: hole.stop)
        for hole in takewhile(lambda hole: hole.start < end, self._holes[first:]):
            kept[max(0, hole.start - start) : max(0, hole.stop - start)] = False
        return self._track[start:end][kept]

    def _loud_length(self, sound: Sound) -> int:
        if len(sound) <= self._at(5 * FRAME_MS):
            return len(sound) if level_db(sound) > QUIET_DB else 0
        loud = np.flatnonzero(frames_of(sound, self.rate).var(axis=1) > 10 ** (QUIET_DB / 10))
        return min(len(sound), self._at(FRAME_MS) * int(loud[-1] + 1)) if len(loud) else 0

    def _reserve(self, samples: int) -> None:
        if samples > len(self._track):
            self._track = np.concatenate([self._track, silence(samples)])

    def _now(self) -> int:
        return self._at(max(self.clock.now_ms(), self.played_ms))

    def _at(self, ms: float) -> int:
        return samples_in(ms, self.rate)
