"""Hearing with Whisper, on this machine. Silero decides first whether there is speech at all."""

import logging
import math
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from bedside.audio.sound import SPEECH_DB, Sound, at_level, frames_of, resampled, silence
from bedside.audio.speech.drug_rivals import with_drug_names
from bedside.audio.speech.hearing import Word, words_of
from bedside.audio.speech.number_rivals import with_numbers
from bedside.audio.speech.whisper_conversion import SOURCE_FILES, convert
from bedside.errors import BadInput
from bedside.models import hub

log = logging.getLogger(__name__)

DEFAULT = "openai/whisper-base.en"
# It hears drug names better, and is too slow to keep up with a call.
SECOND = "openai/whisper-small.en"

_SETTING = "BEDSIDE_STT_MODEL"
_RATE = 16_000
_FRAMES_PER_SECOND = 100
# It learnt from windows of 30 s. One of 15 s is heard as well, in a third of the time; one of 8 s is not.
_WINDOW_SECONDS, _LEAST_SECONDS, _QUIET_SECONDS = 30, 15, 3
_BEAMS = 6
# Shows how to write, since Whisper miscounts like digits when it writes them as one number.
_DIGIT_BY_DIGIT = "Member ID B 4 7 1 1 0 2, phone 5 5 8."
_NEVER = 1e-12
# With what it then writes, it has room for 448.
_MOST_PROMPT_TOKENS = 200
_SILERO_MS = 32
_LEAST_SPEECH_MS = 96
# More than anyone can say. It stops the model where it repeats itself.
_TOKENS_PER_SECOND = 12


def model_folder(name: str, cache: Path, progress: hub.Progress, setting: str = _SETTING) -> Path:
    if re.fullmatch(r"openai/whisper-[\w.-]+", name):

        def build(draft: Path) -> None:
            convert({file: hub.fetch(name, file, progress) for file in SOURCE_FILES}, draft)

        return hub.build_once(cache / f"{name.partition('/')[2]}-int8", build)
    folder = Path(name).expanduser()
    if not all((folder / file).is_file() for file in ("model.bin", "tokenizer.json")):
        raise BadInput(
            f'{setting} is "{name}". Use a name such as {DEFAULT}, or a folder with a CTranslate2 '
            "model.bin and tokenizer.json. For a hosted model, set BEDSIDE_STT_URL."
        )
    return folder


def _listed(vocabulary: Sequence[str]) -> str:
    return f"{', '.join(vocabulary)}."


class Whisper:
    def __init__(self, name: str, cache: Path, progress: hub.Progress, setting: str = _SETTING) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        from faster_whisper import WhisperModel
        from faster_whisper.feature_extractor import FeatureExtractor
        from faster_whisper.tokenizer import Tokenizer
        from faster_whisper.vad import get_vad_model

        self.name = name
        threads = max(1, min(4, (os.cpu_count() or 1) - 1))
        loaded = WhisperModel(
            str(model_folder(name, cache, progress, setting)), "cpu", compute_type="int8", cpu_threads=threads
        )
        self._model = loaded.model
        self._features = FeatureExtractor(self._model.n_mels)
        self._tokenizer = Tokenizer(loaded.hf_tokenizer, self._model.is_multilingual, "transcribe", "en")
        self._silero = get_vad_model()
        digits = [sum(map(str.isdigit, self._tokenizer.decode([it]))) for it in range(self._tokenizer.eot)]
        self._long_numbers = [token for token, count in enumerate(digits) if count > 1]

    def warm_up(self) -> None:
        """The first hearing takes longest, and no agent should wait for it."""
        with_drug_names([Word("metformin")], self._taken_in(silence(_RATE)))

    def hear(self, sound: Sound, rate: int) -> list[Word]:
        sound = at_level(resampled(sound, rate, _RATE), SPEECH_DB)
        speech = self._silero(frames_of(sound, _RATE, _SILERO_MS).ravel()) > 0.5
        if speech.sum() * _SILERO_MS < _LEAST_SPEECH_MS:
            return []
        # It drops a word that starts with the very first sample.
        stretch = self._taken_in(np.pad(sound, (_RATE // 10, 0)))
        words = words_of(stretch.tokens())
        try:
            return with_drug_names(with_numbers(words, stretch), stretch)
        except Exception as error:
            # Its message may hold the words.
            log.warning("Listening again stopped with %s. The first hearing stands.", type(error).__name__)
            return words

    def _taken_in(self, sound: Sound) -> "_Stretch":
        from ctranslate2 import StorageView

        seconds = min(_WINDOW_SECONDS, max(_LEAST_SECONDS, math.ceil(len(sound) / _RATE) + _QUIET_SECONDS))
        window = np.pad(sound, (0, max(0, seconds * _RATE - len(sound))))
        features = np.ascontiguousarray(self._features(window)[None, :, : seconds * _FRAMES_PER_SECOND])
        encoded = self._model.encode(StorageView.from_array(features))
        return _Stretch(self._model, self._tokenizer, self._long_numbers, encoded, len(sound) / _RATE)


@dataclass(frozen=True)
class _Stretch:
    model: Any
    tokenizer: Any
    # The tokens of more than one digit.
    long_numbers: list[int]
    encoded: Any
    seconds: float

    def tokens(self) -> list[tuple[str, float]]:
        """The library's own `transcribe` averages over a word's tokens, which hides one doubtful digit."""
        [(tokens, _)] = self._generate(beams=1)
        if not tokens:
            return []
        pieces, groups = self.tokenizer.split_tokens_on_unicode(tokens)
        probabilities = iter(self._probabilities([tokens])[0])
        return [
            (piece, min([next(probabilities) for _ in group]))
            for piece, group in zip(pieces, groups, strict=True)
        ]

    def text(self, vocabulary: Sequence[str]) -> str:
        [(tokens, _)] = self._generate(1, _listed(vocabulary))
        return str(self.tokenizer.decode(tokens))

    def hearings(self, *, digit_by_digit: bool = False) -> list[tuple[str, float]]:
        prompt, banned = (_DIGIT_BY_DIGIT, self.long_numbers) if digit_by_digit else ("", [])
        found = self._generate(_BEAMS, prompt, banned)
        return [(self.tokenizer.decode(tokens).strip(), likelihood) for tokens, likelihood in found]

    def likelihoods(self, texts: Sequence[str], vocabulary: Sequence[str]) -> list[float]:
        tokens = [self.tokenizer.encode(f" {text}") for text in texts]
        found = self._probabilities(tokens, _listed(vocabulary))
        return [float(np.log(np.maximum(each, _NEVER)).sum()) for each in found]

    def _start(self, prompt: str) -> list[int]:
        shown = self.tokenizer.encode(f" {prompt}")[:_MOST_PROMPT_TOKENS]
        before = [self.tokenizer.sot_prev, *shown] if prompt else []
        return [*before, *self.tokenizer.sot_sequence]

    def _generate(
        self, beams: int, prompt: str = "", banned: Sequence[int] = ()
    ) -> list[tuple[list[int], float]]:
        start = self._start(prompt)
        [result] = self.model.generate(
            self.encoded,
            [[*start, self.tokenizer.no_timestamps]],
            beam_size=beams,
            num_hypotheses=beams,
            length_penalty=0,
            return_scores=True,
            # -1 stands for the tokens that the model never says.
            suppress_tokens=[-1, *banned],
            max_length=min(448, 2 * round(10 + len(start) + _TOKENS_PER_SECOND * self.seconds)),
        )
        return [
            ([token for token in tokens if token < self.tokenizer.eot], score)
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]

    def _probabilities(self, texts: Sequence[list[int]], prompt: str = "") -> list[list[float]]:
        from ctranslate2 import StorageView

        copies = np.repeat(np.asarray(self.encoded), len(texts), axis=0)
        frames = round(self.seconds * _FRAMES_PER_SECOND)
        aligned = self.model.align(StorageView.from_array(copies), self._start(prompt), texts, frames)
        return [each.text_token_probs for each in aligned]
