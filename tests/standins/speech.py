"""Stand-in speech endpoints. Each word is a tone of its own, so sound can be turned back into exact words."""

from itertools import groupby

import numpy as np

from bedside.audio.codecs import read_wav, write_wav
from tests.standins.servers import Response

WORD_MS, GAP_MS = 160, 40
LOWEST_HZ, STEP_HZ = 400, 20


class ToneSpeech:
    def __init__(self):
        self.vocabulary = []
        self.unsure = set()
        self.spoken = []

    def sound(self, text, rate):
        parts = []
        for word in text.split():
            if word not in self.vocabulary:
                self.vocabulary.append(word)
            hertz = LOWEST_HZ + STEP_HZ * self.vocabulary.index(word)
            tone = 0.12 * np.sin(2 * np.pi * hertz * np.arange(WORD_MS * rate // 1000) / rate)
            parts += [tone, np.zeros(GAP_MS * rate // 1000)]
        return np.concatenate(parts[:-1]).astype(np.float32)

    def words(self, sound, rate):
        size = rate // 25
        windows = np.lib.stride_tricks.sliding_window_view(np.pad(sound, size), size)[:: size // 2]
        spectra = np.abs(np.fft.rfft(windows * np.hanning(size), rate // 10))
        numbers = np.rint((spectra.argmax(axis=1) * 10 - LOWEST_HZ) / STEP_HZ).astype(int)
        numbers[spectra.max(axis=1) < size / 100] = -1
        held = [n for n, run in groupby(numbers) if len(list(run)) >= 3 and 0 <= n < len(self.vocabulary)]
        return [self.vocabulary[number] for number, _ in groupby(held)]

    def answer(self, request):
        if request.path.endswith("/audio/speech"):
            self.spoken.append(request.json)
            return Response(write_wav([self.sound(request.json["input"], 16_000)], 16_000))
        [sound], rate = read_wav(request.body[request.body.index(b"RIFF") :])
        # As Whisper does, it finds words even where there are none.
        words = self.words(sound, rate) or ["Thank", "you."]
        rated = [{"word": word, "probability": 0.3 if word in self.unsure else 0.99} for word in words]
        return {"text": " ".join(words), "words": rated}
