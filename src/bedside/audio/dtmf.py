"""The keypad's tones, for lines that have no other way to carry a key."""

import numpy as np

from bedside.audio.sound import SPEECH_DB, Sound, at_level, samples_in

KEYS = "123456789*0#"
KEY_MS = 120

_ROWS_HZ = (697, 770, 852, 941)
_COLUMNS_HZ = (1209, 1336, 1477)


def tone(key: str, rate: int) -> Sound:
    row, column = divmod(KEYS.index(key), len(_COLUMNS_HZ))
    turns = 2 * np.pi * np.arange(samples_in(KEY_MS, rate)) / rate
    return at_level(np.sin(turns * _ROWS_HZ[row]) + np.sin(turns * _COLUMNS_HZ[column]), SPEECH_DB + 8)
