"""Hearing with Whisper, on this machine. Silero decides first whether there is speech at all."""

import os
import re
from pathlib import Path

import numpy as np

from bedside.audio.sound import SPEECH_DB, Sound, at_level, frames_of, resampled
from bedside.audio.speech.hearing import Word, words_of
from bedside.audio.speech.whisper_conversion import SOURCE_FILES, convert
from bedside.errors import BadInput
from bedside.models import hub

DEFAULT = "openai/whisper-base.en"

_RATE = 16_000
_WINDOW_FRAMES = 3_000
_SILERO_MS = 32
_LEAST_SPEECH_MS = 96
# More than anyone can say. It stops the model where it repeats itself.
_TOKENS_PER_SECOND = 12


def _folder(name: str, cache: Path, progress: hub.Progress) -> Path:
    if re.fullmatch(r"openai/whisper-[\w.-]+", name):

        def build(draft: Path) -> None:
            convert({file: hub.fetch(name, file, progress) for file in SOURCE_FILES}, draft)

        return hub.build_once(cache / f"{name.partition('/')[2]}-int8", build)
    folder = Path(name).expanduser()
    if not all((folder / file).is_file() for file in ("model.bin", "tokenizer.json")):
        raise BadInput(
            f'BEDSIDE_STT_MODEL is "{name}". Use a name such as {DEFAULT}, or a folder with a CTranslate2 '
            "model.bin and tokenizer.json. For a hosted model, also set BEDSIDE_STT_URL."
        )
    return folder


class Whisper:
    def __init__(self, name: str, cache: Path, progress: hub.Progress) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        from faster_whisper import WhisperModel
        from faster_whisper.feature_extractor import FeatureExtractor
        from faster_whisper.tokenizer import Tokenizer
        from faster_whisper.vad import get_vad_model

        self.name = name
        threads = max(1, min(4, (os.cpu_count() or 1) - 1))
        loaded = WhisperModel(
            str(_folder(name, cache, progress)), "cpu", compute_type="int8", cpu_threads=threads
        )
        self._model = loaded.model
        self._features = FeatureExtractor(self._model.n_mels)
        self._tokenizer = Tokenizer(loaded.hf_tokenizer, self._model.is_multilingual, "transcribe", "en")
        self._silero = get_vad_model()

    def hear(self, sound: Sound, rate: int) -> list[Word]:
        sound = at_level(resampled(sound, rate, _RATE), SPEECH_DB)
        speech = self._silero(frames_of(sound, _RATE, _SILERO_MS).ravel()) > 0.5
        if speech.sum() * _SILERO_MS < _LEAST_SPEECH_MS:
            return []
        return words_of(self._tokens(sound))

    def _tokens(self, sound: Sound) -> list[tuple[str, float]]:
        """The library's own `transcribe` averages over a word's tokens, which hides one doubtful digit."""
        from ctranslate2 import StorageView

        features = self._features(sound)[:, :_WINDOW_FRAMES]
        window = np.pad(features, ((0, 0), (0, _WINDOW_FRAMES - features.shape[1])))
        encoded = self._model.encode(StorageView.from_array(np.ascontiguousarray(window[None])))
        start = self._tokenizer.sot_sequence
        [result] = self._model.generate(
            encoded,
            [[*start, self._tokenizer.no_timestamps]],
            beam_size=1,
            max_length=min(448, 2 * round(10 + _TOKENS_PER_SECOND * len(sound) / _RATE)),
        )
        if not (tokens := [token for token in result.sequences_ids[0] if token < self._tokenizer.eot]):
            return []
        [aligned] = self._model.align(encoded, start, [tokens], features.shape[1])
        pieces, groups = self._tokenizer.split_tokens_on_unicode(tokens)
        probabilities = iter(aligned.text_token_probs)
        return [
            (piece, min([next(probabilities) for _ in group]))
            for piece, group in zip(pieces, groups, strict=True)
        ]
