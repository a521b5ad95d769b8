"""A recording's two channels as outlines that a page can draw."""

import io
import wave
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

    with wave.open(io.BytesIO(wav)) as recording:
        frames, rate = recording.getnframes(), recording.getframerate()
        samples = np.frombuffer(recording.readframes(frames), "<i2").reshape(-1, recording.getnchannels())
    peaks = np.array(
        [np.abs(part.astype(int)).max(axis=0, initial=0) for part in np.array_split(samples, _BARS)]
    )
    heights = 1 + (CHANNEL_HEIGHT - 6) * peaks / max(peaks.max(), 1)
    paths = [
        "".join(
            f"M{(bar + 0.5) * WIDTH / _BARS:.0f} {(channel + 0.5) * CHANNEL_HEIGHT - height / 2:.0f}v{height:.0f}"
            for bar, height in enumerate(heights[:, channel])
        )
        for channel in range(heights.shape[1])
    ]
    return Waveform(round(1000 * frames / rate), paths)
