"""Background sound for the tester's line, made from a seed. Nothing is downloaded."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bedside.audio.sound import SPEECH_DB, Sound, at_level, resampled
from bedside.suite import Noise

SNR_DB = {"light": 20, "moderate": 12, "heavy": 5}
WITH_TALK = frozenset({"office", "cafe", "home"})
LOOP_SECONDS = 40

Layer = NDArray[np.floating[Any]]


def background(noise: Noise, rate: int, seed: int, talk: Sequence[Sound] = ()) -> Sound:
    """A seamless loop at the noise's level. `talk` holds spoken sentences, for the types `WITH_TALK`."""
    scene = _Scene(rate, np.random.default_rng(seed), talk)
    layers: list[tuple[Layer, int]] = getattr(scene, noise.type)()
    mixed = np.sum([layer / layer.std() * 10 ** (db / 20) for layer, db in layers], axis=0)
    # Only what a telephone carries may count towards the level.
    carried = scene.filtered(mixed, 150, 3_600, order=8)
    return at_level(scene.levelled(carried).astype(np.float32), SPEECH_DB - SNR_DB[noise.level])


class _Scene:
    """One method for each type of noise. It returns the layers, each with its level in dB."""

    def __init__(self, rate: int, random: np.random.Generator, talk: Sequence[Sound]) -> None:
        self.rate = rate
        self.random = random
        self.talk = talk
        self.size = LOOP_SECONDS * rate
        self.time = np.arange(self.size) / rate
        self.hertz = np.fft.rfftfreq(self.size, 1 / rate)

    def office(self) -> list[tuple[Layer, int]]:
        typing = self.strikes(7, (1_500, 3_200), 0.004) * (self.drift(0.3) > 0)
        trill = np.where(np.sin(2 * np.pi * 14 * self.time) > 0, 1_040, 1_310)
        ringing = self.drone(trill, 1) * ((self.time + self.random.uniform(0, 20)) % 20 < 1.2)
        return [(self.babble(4, 2_000), 0), (self.hiss(100, 600), -4), (typing, -8), (ringing, -17)]

    def cafe(self) -> list[tuple[Layer, int]]:
        crockery = self.strikes(1.2, (2_000, 3_400), 0.05)
        steam = self.hiss(2_000, 3_600) * np.maximum(self.drift(0.15) - 0.8, 0.02)
        return [(self.babble(10, 3_000), 0), (crockery, -11), (steam, -16)]

    def home(self) -> list[tuple[Layer, int]]:
        television = self.filtered(self.babble(2, 2_500), 300, 2_500)
        fridge = self.drone(np.full(self.size, 120), 4)
        dishes = self.strikes(0.4, (900, 2_600), 0.04)
        return [(television, 0), (fridge, -8), (self.hiss(100, 400), -8), (dishes, -13)]

    def street(self) -> list[tuple[Layer, int]]:
        passing = self.hiss(500, 1_800) * np.exp(1.2 * self.drift(0.3))
        engines = self.drone(55 * np.exp(0.25 * self.drift(0.3)), 14) * np.exp(self.drift(0.25))
        chord = self.drone(np.full(self.size, 415), 5) + self.drone(np.full(self.size, 520), 5)
        horn = chord * ((self.time + self.random.uniform(0, 13)) % 13 < 0.45)
        return [(self.hiss(100, 500), -2), (passing, 0), (engines, -1), (horn, -13)]

    def car(self) -> list[tuple[Layer, int]]:
        engine = self.drone(70 * np.exp(0.08 * self.drift(0.15)), 8)
        joints = self.strikes(0.5, (150, 220), 0.03)
        return [(self.hiss(60, 250), 0), (engine, -3), (self.hiss(600, 1_500), -16), (joints, -16)]

    def static(self) -> list[tuple[Layer, int]]:
        return [(self.hiss(150, 4_000), 0), (self.strikes(25, (800, 3_400), 0.0006), -7)]

    def filtered(self, layer: Layer, low_hz: float, high_hz: float, order: int = 2) -> Layer:
        hertz = np.maximum(self.hertz, 1e-3)
        gain = ((1 + (low_hz / hertz) ** (2 * order)) * (1 + (hertz / high_hz) ** (2 * order))) ** -0.5
        return np.fft.irfft(np.fft.rfft(layer) * gain, self.size)

    def hiss(self, low_hz: float, high_hz: float) -> Layer:
        return self.filtered(self.random.standard_normal(self.size), low_hz, high_hz)

    def drift(self, hertz: float) -> Layer:
        """A value that wanders around 0, by about 1."""
        wandering = self.filtered(self.random.standard_normal(self.size), 0.02, hertz, order=4)
        return np.asarray(wandering / wandering.std())

    def drone(self, pitch_hz: NDArray[Any], harmonics: int) -> Layer:
        turns = np.cumsum(pitch_hz) / self.rate
        phase = 2 * np.pi * (turns * round(turns[-1]) / turns[-1] % 1).astype(np.float32)
        return np.asarray(sum(np.sin(n * phase) / n for n in range(1, harmonics + 1)))

    def strikes(self, per_second: float, pitch_hz: tuple[int, int], ring_seconds: float) -> Layer:
        """Things that are hit and ring out: keys, cups, crackle."""
        layer = np.zeros(self.size)
        time = self.time[: round(6 * ring_seconds * self.rate)]
        for start in self.random.integers(self.size - len(time), size=round(per_second * LOOP_SECONDS)):
            partials = np.sin(2 * np.pi * np.outer(self.random.uniform(*pitch_hz, size=3), time)).sum(axis=0)
            layer[start : start + len(time)] += (
                self.random.uniform(0.3, 1) * partials * np.exp(-time / ring_seconds)
            )
        return layer

    def babble(self, talkers: int, high_hz: int) -> Layer:
        """People across a room. Their sentences are cut up, so that nothing in them makes sense."""
        crowd = np.zeros(self.size)
        for _ in range(talkers):
            pitch = self.random.uniform(0.88, 1.15)
            sentences = [resampled(each, round(self.rate * pitch), self.rate) for each in self.talk]
            pieces: list[Layer] = []
            while sum(map(len, pieces)) < self.size:
                sentence = sentences[self.random.integers(len(sentences))]
                length = min(len(sentence), round(self.random.uniform(0.25, 0.6) * self.rate))
                start = self.random.integers(len(sentence) - length + 1)
                pieces.append(sentence[start : start + length] * np.hanning(length) ** 0.25)
            crowd += self.random.uniform(0.5, 1) * np.concatenate(pieces)[: self.size]
        room = 0.04 * self.random.standard_normal(self.size) * np.exp(-self.time / 0.06)
        room[0] = 1
        return self.filtered(np.fft.irfft(np.fft.rfft(crowd) * np.fft.rfft(room), self.size), 150, high_hz)

    def levelled(self, layer: Layer) -> Layer:
        """As a telephone's gain control does, so that any two seconds have the stated level."""
        window = np.fft.rfft(np.exp(-0.5 * (np.minimum(self.time, LOOP_SECONDS - self.time) / 0.25) ** 2))
        for _ in range(3):
            layer = layer / np.sqrt(np.fft.irfft(np.fft.rfft(layer**2) * window, self.size))
        return layer
