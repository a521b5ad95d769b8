"""A recording's two channels as outlines that a page can draw."""

from dataclasses import dataclass

WIDTH = 1000
CHANNEL_HEIGHT = 48
_BARS = 333


@dataclass(frozen=True)
class Waveform:
    duration_ms: int
    # One SVG path for each channel, from the top down.
    paths: list[str]

    def x(self, milliseconds: int) -> float:
        return round(WIDTH * milliseconds / max(self.duration_ms, 1), 1)


def waveform_of(wav: bytes) -> Waveform:
    import numpy as np

    from bedside.audio.codecs import read_wav

    channels, rate = read_wav(wav)
    peaks = [
        [float(np.abs(part).max(initial=0)) for part in np.array_split(each, _BARS)] for each in channels
    ]
    loudest = max(map(max, peaks)) or 1
    paths = [_bars([peak / loudest for peak in each], channel) for channel, each in enumerate(peaks)]
    return Waveform(round(1000 * len(channels[0]) / rate), paths)


def _bars(levels: list[float], channel: int) -> str:
    middle = (channel + 0.5) * CHANNEL_HEIGHT
    heights = (1 + (CHANNEL_HEIGHT - 6) * level for level in levels)
    return "".join(
        f"M{(bar + 0.5) * WIDTH / _BARS:.0f} {middle - height / 2:.0f}v{height:.0f}"
        for bar, height in enumerate(heights)
    )
