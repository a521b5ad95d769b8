"""The tester's side of a call: its words and keys, under noise, frame by frame."""

import random
from collections import deque
from collections.abc import Sequence

import numpy as np

from bedside.audio import dtmf
from bedside.audio.clock import FRAME_MS
from bedside.audio.sound import Sound, frames_of, samples_in, silence
from bedside.calling.voice.link import Link

# Speech, or one key of the keypad.
Part = Sound | str

_AFTER_KEY_MS = 120


class Mouthpiece:
    def __init__(self, link: Link, background: Sound | None, packet_loss: float, seed: str) -> None:
        self._link = link
        self._rate = link.playout.rate
        self._quiet = silence(samples_in(FRAME_MS, self._rate))
        self._background = frames_of(self._quiet if background is None else background, self._rate)
        self._packet_loss = packet_loss
        self._random = random.Random(seed)
        self._offset = self._random.randrange(len(self._background))
        self._waiting: deque[Part] = deque()
        self._sent: list[Sound] = []

    @property
    def waiting_frames(self) -> int:
        return len(self._waiting)

    def queue(self, parts: Sequence[Part]) -> None:
        for part in parts:
            if isinstance(part, str):
                self._waiting.append(part)
                self.queue_pause(_AFTER_KEY_MS)
            else:
                # The words end with a frame, so that their end is known to the millisecond.
                padded = np.pad(part, (-len(part) % len(self._quiet), 0))
                self._waiting += list(frames_of(padded, self._rate))

    def queue_pause(self, ms: int) -> None:
        self._waiting += [self._quiet] * (ms // FRAME_MS)

    def send_frame(self) -> None:
        noise = self._background[(self._offset + len(self._sent)) % len(self._background)]
        frame = self._next() + noise
        if self._random.random() < self._packet_loss:
            frame = self._quiet
        self._sent.append(frame)
        self._link.send(frame)

    def sent(self) -> Sound:
        return np.concatenate([silence(0), *self._sent])

    def _next(self) -> Sound:
        part = self._waiting.popleft() if self._waiting else self._quiet
        if not isinstance(part, str):
            return part
        tone = dtmf.tone(part, self._rate)
        frames = frames_of(silence(len(tone)) if self._link.press(part) else tone, self._rate)
        self._waiting.extendleft(reversed(list(frames)))
        return self._next()
