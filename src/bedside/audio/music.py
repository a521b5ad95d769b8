"""Finding music on a line. A note holds its pitch, where a voice never does for long. No model is needed."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from bedside.audio.activity import Span
from bedside.audio.sound import Sound, samples_in

SHORTEST_MUSIC_MS = 1_500
# Over 1.5 s, five tracks of hold music had a median steadiness of 0.53 to 0.74, and telephone speech, real
# or synthesised, of 0.11 at most. Speech over quieter music counts as speech.
SURELY_MUSIC, PERHAPS_MUSIC = 0.4, 0.25

_WINDOW_MS, _HOP_MS = 128, 64
# Spectra are compared so many hops apart, where their windows no longer overlap.
_LAG = 2
_BAND = slice(100 * _WINDOW_MS // 1000, 3_400 * _WINDOW_MS // 1000)
# A peak is what stands out from the bins around it. Hiss has a steady shape, but no steady peaks.
_BINS_AROUND = 9
# The size of peaks that can hardly be heard, so that silence is not steady.
_FAINT = 4e-5
# One tone has this share of its power so close to its pitch.
_TONE_SHARE, _TONE_HZ = 0.95, 10


def steadiness(sound: Sound, rate: int) -> float:
    """How far the sound's pitches are held, from about 0 to 1."""
    held, weights = _held(sound, rate)
    if not len(held) or _is_one_tone(sound, rate):
        return 0
    return float(held @ weights / (weights + _FAINT).sum())


def music_in(sound: Sound, rate: int) -> list[Span]:
    """In milliseconds from the sound's start."""
    held, weights = _held(sound, rate)
    around = np.ones(SHORTEST_MUSIC_MS // _HOP_MS)
    if len(held) < len(around):
        return []
    smooth = np.convolve(held * weights, around, "same") / np.convolve(weights + _FAINT, around, "same")
    edges = np.flatnonzero(np.diff(smooth > PERHAPS_MUSIC, prepend=False, append=False))
    # Smoothing blurs the edges, and a word beside the music must not be lost.
    is_firm = np.convolve((held > SURELY_MUSIC) & (weights > _FAINT), np.ones(3), "same") == 3
    found = []
    for first, last in edges.reshape(-1, 2):
        firm = first + np.flatnonzero(is_firm[first:last])
        if len(firm) and smooth[firm[0] : firm[-1] + 1].mean() > SURELY_MUSIC:
            found.append(Span(int(firm[0] - 1) * _HOP_MS, int(firm[-1] + _LAG + 3) * _HOP_MS))
    long = (span for span in found if span.ms >= SHORTEST_MUSIC_MS)
    return [
        span
        for span in long
        if not _is_one_tone(
            sound[samples_in(max(0, span.start_ms), rate) : samples_in(span.end_ms, rate)], rate
        )
    ]


def _is_one_tone(sound: Sound, rate: int) -> bool:
    """A beep or a whine is a fault of the line, and no music."""
    power = np.abs(np.fft.rfft(sound - sound.mean())) ** 2
    top, reach = int(power.argmax()), _TONE_HZ * len(sound) // rate
    return bool(power[max(0, top - reach) : top + reach + 1].sum() > _TONE_SHARE * power.sum())


def _held(sound: Sound, rate: int) -> tuple[Sound, Sound]:
    """For each hop, how alike its peaks are to those that follow, and how large the larger are."""
    size, hop = samples_in(_WINDOW_MS, rate), samples_in(_HOP_MS, rate)
    if len(sound) < size + _LAG * hop:
        return sound[:0], sound[:0]
    windows = sliding_window_view(sound, size)[::hop] * np.hanning(size).astype(np.float32)
    spectra = np.abs(np.fft.rfft(windows)[:, _BAND]) / size
    sums, reach = spectra.cumsum(axis=1), _BINS_AROUND // 2
    peaks = spectra[:, reach + 1 : -reach] - (sums[:, _BINS_AROUND:] - sums[:, :-_BINS_AROUND]) / _BINS_AROUND
    sizes = np.linalg.norm(peaks, axis=1) + 1e-12
    alike = (peaks[:-_LAG] * peaks[_LAG:]).sum(axis=1) / (sizes[:-_LAG] * sizes[_LAG:])
    return alike, np.maximum(sizes[:-_LAG], sizes[_LAG:])
