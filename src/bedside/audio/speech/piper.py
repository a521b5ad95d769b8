"""Speaking with Piper, on this machine."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np

from bedside.audio.sound import Sound, resampled, samples_in, silence, trimmed
from bedside.audio.speech.voices import Voice, spelt_as_listed
from bedside.errors import BadInput, Unavailable
from bedside.models import hub

if TYPE_CHECKING:
    from piper import PiperVoice

REPOSITORY = "rhasspy/piper-voices"
VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
# Beside those in BEDSIDE_TTS_VOICES. Each takes 100 MB of memory or more.
MAX_NAMED_VOICES = 4

_BETWEEN_SENTENCES_MS = 180
# Of the length of speech, what Piper's `length_scale` leaves as it is. Measured on ljspeech, john and cori.
_UNSTRETCHED_SHARE = 0.27
_PUBLISHED = re.compile(r"([a-z]{2,3})[-_]([a-z]{2})-(\w+)-(x_low|low|medium|high)", re.IGNORECASE)


def _published_name(name: str) -> str | None:
    found = _PUBLISHED.fullmatch(name.lower())
    return f"{found[1]}_{found[2].upper()}-{found[3]}-{found[4]}" if found else None


def _downloaded(name: str, progress: hub.Progress) -> Path:
    locale, speaker, quality = name.split("-")
    model = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{name}.onnx"
    hub.fetch(REPOSITORY, f"{model}.json", progress)
    return hub.fetch(REPOSITORY, model, progress)


def _has_config(model: Path) -> bool:
    return model.is_file() and Path(f"{model}.json").is_file()


def _listed_file(entry: str, progress: hub.Progress) -> Path:
    if name := _published_name(entry):
        return _downloaded(name, progress)
    if not _has_config(model := Path(entry).expanduser()):
        raise BadInput(
            f'BEDSIDE_TTS_VOICES names "{entry}". Use a Piper voice such as {VOICES[0]}, or an .onnx file '
            "with its .onnx.json beside it. For a hosted voice, also set BEDSIDE_TTS_URL."
        )
    return model


def _named_file(name: str, progress: hub.Progress) -> Path:
    advice = f"Name one such as en_GB-cori-high, from https://huggingface.co/{REPOSITORY}."
    if not (published := _published_name(name)):
        raise BadInput(f"Piper has no such voice. {advice} For a hosted voice, set BEDSIDE_TTS_URL.")
    try:
        return _downloaded(published, progress)
    except Unavailable:
        raise BadInput(
            f"It is not on this machine, and none of that name could be downloaded. {advice} "
            "If the name is right, connect once."
        ) from None


def _opened(model: Path) -> "PiperVoice":
    """It has spoken once, since a model's first words take it longest."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from piper import PiperConfig

    from bedside.audio.speech.drug_phonemes import VoiceWithDrugNames

    options = onnxruntime.SessionOptions()
    # Threads that spin while they wait take the processor from the calls' clocks.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        voice = VoiceWithDrugNames(
            session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
            config=PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_bytes())),
        )
        list(voice.synthesize("Hello."))
    # ONNX Runtime's errors have no base class of their own.
    except Exception as error:
        raise BadInput(f"{model} cannot be read as a Piper voice ({type(error).__name__}).") from None
    return voice


class Piper:
    def __init__(self, voices: Sequence[str], progress: hub.Progress) -> None:
        files = [_listed_file(entry, progress) for entry in voices]
        self.voices: Sequence[str] = [file.stem for file in files]
        self._listed = [_opened(file) for file in files]
        # The one that was used last is at the end.
        self._named: dict[Path, PiperVoice] = {}
        self._using = Lock()
        # A lock of its own, so that calls go on speaking while another run's voice is loaded.
        self._opening = Lock()

    def load(self, voice: Voice, progress: hub.Progress) -> str:
        return self._model(voice, progress)[0]

    def speak(self, text: str, voice: Voice, rate: int) -> Sound:
        from piper import SynthesisConfig

        _, model = self._model(voice, hub.no_progress)
        stretch = (voice.pitch / voice.speed - _UNSTRETCHED_SHARE) / (1 - _UNSTRETCHED_SHARE)
        # Without the model's own randomness, the same words always give the same sound.
        config = SynthesisConfig(length_scale=stretch, noise_scale=0, noise_w_scale=0)
        parts = [silence(0)]
        for sentence in model.synthesize(text, config):
            sound = resampled(sentence.audio_float_array, round(sentence.sample_rate * voice.pitch), rate)
            parts += [trimmed(sound, rate), silence(samples_in(_BETWEEN_SENTENCES_MS / voice.speed, rate))]
        return np.concatenate(parts)

    def _model(self, voice: Voice, progress: hub.Progress) -> tuple[str, "PiperVoice"]:
        if voice.file:
            if not _has_config(voice.file):
                raise BadInput(f"There must be a file {voice.file}, with its .onnx.json beside it.")
            return voice.file.stem, self._on_demand(voice.file)
        index = voice.number % len(self.voices)
        if voice.name:
            if not (listed := spelt_as_listed(_published_name(voice.name) or voice.name, self.voices)):
                file = _named_file(voice.name, progress)
                return file.stem, self._on_demand(file)
            index = self.voices.index(listed)
        return self.voices[index], self._listed[index]

    def _on_demand(self, file: Path) -> "PiperVoice":
        if model := self._named.get(file):
            return self._kept(file, model)
        with self._opening:
            return self._kept(file, self._named.get(file) or _opened(file))

    def _kept(self, file: Path, model: "PiperVoice") -> "PiperVoice":
        with self._using:
            others = [each for each in self._named.items() if each[0] != file]
            self._named = dict([*others, (file, model)][-MAX_NAMED_VOICES:])
        return model
