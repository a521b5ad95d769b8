"""Mono sound as floats from -1 to 1, and its level."""

import math

import numpy as np
import soxr
from numpy.typing import NDArray

from bedside.audio.clock import FRAME_MS

Sound = NDArray[np.float32]

# The usual level of speech on a telephone line. It leaves room for peaks, and for noise on top.
SPEECH_DB = -23
QUIET_DB = -55
SILENCE_DB = -120
_EDGE_DB = 35


def silence(samples: int) -> Sound:
    return np.zeros(samples, np.float32)


def samples_in(ms: float, rate: int) -> int:
    return round(ms * rate / 1000)


def level_db(sound: Sound) -> float:
    """Power against full scale. A constant offset makes no sound, so it does not count."""
    if not len(sound):
        return SILENCE_DB
    centred = sound - sound.sum() / len(sound)
    return 10 * math.log10(float(np.square(centred).sum()) / len(sound) + 10 ** (SILENCE_DB / 10))


def at_level(sound: Sound, db: float) -> Sound:
    return (sound * 10 ** ((db - level_db(sound)) / 20)).astype(np.float32)


def frames_of(sound: Sound, rate: int, ms: int = FRAME_MS) -> Sound:
    """One row for each frame. The last is filled up with silence."""
    size = samples_in(ms, rate)
    return np.pad(sound, (0, -len(sound) % size)).reshape(-1, size)


def trimmed(sound: Sound, rate: int) -> Sound:
    """Without the quiet before and after it, so that its edges can be timed."""
    frames = frames_of(sound, rate, 5)
    power = frames.var(axis=1)
    loud = np.flatnonzero(power > power.max(initial=0) / 10 ** (_EDGE_DB / 10))
    return frames[loud[0] : loud[-1] + 1].ravel() if len(loud) else silence(0)


def resampled(sound: Sound, rate: int, new_rate: int) -> Sound:
    return sound if rate == new_rate else np.asarray(soxr.resample(sound, rate, new_rate), np.float32)
