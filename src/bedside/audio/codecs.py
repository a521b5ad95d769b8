"""Sound to bytes and back: 16-bit PCM, G.711 mu-law and WAV."""

import io
import struct
import wave
from collections.abc import Sequence
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from bedside.audio.sound import Sound

Encoding = Literal["pcm", "mulaw"]

_FULL_SCALE = 32768
_BIAS = 0x84
# WAV's numbers for its formats, and the sizes of sample that each may have.
_PCM, _FLOAT, _MULAW, _EXTENSIBLE = 1, 3, 7, 0xFFFE
_SAMPLE_FORMATS = {(_PCM, 16), (_PCM, 24), (_PCM, 32), (_FLOAT, 32), (_MULAW, 8)}
_MOST_CHUNKS = 100


def _mulaw_values() -> Sound:
    code = ~np.arange(256) & 0xFF
    size = ((((code & 0x0F) << 3) + _BIAS) << ((code >> 4) & 7)) - _BIAS
    return np.asarray(np.where(code & 0x80, -size, size) / _FULL_SCALE, np.float32)


def _mulaw_codes() -> NDArray[np.uint8]:
    pcm = np.arange(-_FULL_SCALE, _FULL_SCALE)
    biased = np.minimum(np.abs(pcm) + _BIAS, 0x7FFF)
    segment = np.frexp(biased)[1] - 8
    code = (pcm < 0) << 7 | segment << 4 | (biased >> (segment + 3)) & 0x0F
    return np.asarray(~code & 0xFF, np.uint8)


_MULAW_VALUES = _mulaw_values()
# By sample, from the lowest. One look-up both limits and encodes.
_CODES: dict[Encoding, NDArray[Any]] = {
    "pcm": np.arange(-_FULL_SCALE, _FULL_SCALE).astype("<i2"),
    "mulaw": _mulaw_codes(),
}


def encode(sound: Sound, encoding: Encoding) -> bytes:
    places = (sound * _FULL_SCALE + (_FULL_SCALE + 0.5)).astype(np.intp)
    return _CODES[encoding].take(places, mode="clip").tobytes()


class Decoder:
    """Decodes a stream whose chunks may end in the middle of a sample."""

    def __init__(self, encoding: Encoding) -> None:
        self._encoding = encoding
        self._odd_byte = b""

    def decode(self, chunk: bytes) -> Sound:
        if self._encoding == "mulaw":
            return _MULAW_VALUES[np.frombuffer(chunk, np.uint8)]
        chunk = self._odd_byte + chunk
        whole = len(chunk) // 2
        self._odd_byte = chunk[2 * whole :]
        return np.frombuffer(chunk, "<i2", whole).astype(np.float32) / np.float32(_FULL_SCALE)


def write_wav(channels: Sequence[Sound], rate: int) -> bytes:
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((len(channels), 2, rate, len(channels[0]), "NONE", ""))
        for start in range(0, len(channels[0]), rate):
            second = np.column_stack([channel[start : start + rate] for channel in channels])
            wav.writeframesraw(encode(second.ravel(), "pcm"))
    return file.getvalue()


def read_wav(content: bytes) -> tuple[list[Sound], int]:
    """The channels and the sample rate. Raises `ValueError` for anything but PCM, floats and mu-law.

    The module `wave` reads neither the last two, nor a streamed file whose header gives no length.
    """
    chunks = _chunks(content)
    if len(chunks.get(b"fmt ", b"")) < 16 or b"data" not in chunks:
        raise ValueError("not a WAV file")
    kind, count, rate, _, _, bits = struct.unpack_from("<HHIIHH", chunks[b"fmt "])
    if kind == _EXTENSIBLE:
        kind = int.from_bytes(chunks[b"fmt "][24:26], "little")
    if not (count and rate) or (kind, bits) not in _SAMPLE_FORMATS:
        raise ValueError("the samples are compressed")
    size = bits // 8
    data = np.frombuffer(chunks[b"data"], np.uint8)
    samples = data[: len(data) - len(data) % (size * count)].reshape(-1, size)
    if kind == _MULAW:
        sound = _MULAW_VALUES[samples.ravel()]
    elif kind == _FLOAT:
        sound = np.nan_to_num(samples.view("<f4").ravel()).clip(-1, 1)
    else:
        sound = Decoder("pcm").decode(samples[:, -2:].tobytes())
    return [sound[channel::count] for channel in range(count)], rate


def _chunks(content: bytes) -> dict[bytes, memoryview]:
    chunks: dict[bytes, memoryview] = {}
    start = 12 if content[:4] == b"RIFF" and content[8:12] == b"WAVE" else len(content)
    for _ in range(_MOST_CHUNKS):
        if start + 8 > len(content) or b"data" in chunks:
            break
        name, size = struct.unpack_from("<4sI", content, start)
        # A streamed file's header cannot know its length.
        size = len(content) if name == b"data" and not size else size
        chunks[name] = memoryview(content)[start + 8 : start + 8 + size]
        start += 8 + size + size % 2
    return chunks
