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
_EDGE_DB, _EDGE_MS = 35, 5
_LONGEST_PAUSE_MS = 250
_FIRM_DB, _MOST_LIFT_DB = SPEECH_DB - 7, 14


def silence(samples: int) -> Sound:
    return np.zeros(samples, np.float32)


def samples_in(ms: float, rate: int) -> int:
    return round(ms * rate / 1000)


def level_db(sound: Sound) -> float:
    """Power against full scale. A constant offset makes no sound, so it does not count."""
    # Most frames of most lines are plain zeros, and counting is far cheaper than the sums.
    if not np.count_nonzero(sound):
        return SILENCE_DB
    centred = sound - float(np.add.reduce(sound)) / len(sound)
    return 10 * math.log10(float(centred.dot(centred)) / len(sound) + 10 ** (SILENCE_DB / 10))


def at_level(sound: Sound, db: float) -> Sound:
    return (sound * 10 ** ((db - level_db(sound)) / 20)).astype(np.float32)


def frames_of(sound: Sound, rate: int, ms: int = FRAME_MS) -> Sound:
    """One row for each frame. The last is filled up with silence."""
    size = samples_in(ms, rate)
    return np.pad(sound, (0, -len(sound) % size)).reshape(-1, size)


def trimmed(sound: Sound, rate: int) -> Sound:
    """With edges that can be timed, and no pause so long that an agent would take it for the end."""
    frames = frames_of(sound, rate, _EDGE_MS)
    power = frames.var(axis=1)
    loud = np.flatnonzero(power > power.max(initial=0) / 10 ** (_EDGE_DB / 10))
    if not len(loud):
        return silence(0)
    reach = _LONGEST_PAUSE_MS // _EDGE_MS // 2
    near = np.unique(np.add.outer(loud, np.arange(-reach, reach + 1)).clip(loud[0], loud[-1]))
    return np.asarray(frames[near]).ravel()


def firmly_ended(sound: Sound, rate: int) -> Sound:
    """Speech whose fading end is lifted, so that every listener agrees on when it stopped.

    A last "s" can trail for a quarter of a second below what an agent counts as speech.
    """
    size = samples_in(FRAME_MS // 2, rate)
    frames = np.pad(sound, (-len(sound) % size, 0)).reshape(-1, size)
    lack_db = _FIRM_DB - 10 * np.log10(frames.var(axis=1) + 10 ** (SILENCE_DB / 10))
    firm, audible = np.flatnonzero(lack_db <= 0), np.flatnonzero(lack_db <= _MOST_LIFT_DB)
    if not len(firm):
        return sound
    places = np.arange(audible[-1] + 1)
    lift_db = np.where(places > firm[-1], lack_db[places].clip(0, _MOST_LIFT_DB), 0)
    kept = frames[places].ravel()
    gains = np.interp(np.arange(len(kept)) / size - 0.5, places, 10 ** (lift_db / 20))
    return np.asarray(kept * gains, np.float32)


def resampled(sound: Sound, rate: int, new_rate: int) -> Sound:
    return sound if rate == new_rate else np.asarray(soxr.resample(sound, rate, new_rate), np.float32)
