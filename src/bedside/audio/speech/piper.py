"""Speaking with Piper, on this machine."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from bedside.audio.sound import Sound, resampled, samples_in, silence, trimmed
from bedside.audio.speech.voices import Voice
from bedside.errors import BadInput
from bedside.models import hub

REPOSITORY = "rhasspy/piper-voices"
VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
_BETWEEN_SENTENCES_MS = 180


def _files(voice: str, progress: hub.Progress) -> tuple[Path, Path]:
    if published := re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", voice):
        locale, language, speaker, quality = published.groups()
        name = f"{language}/{locale}/{speaker}/{quality}/{voice}.onnx"
        return hub.fetch(REPOSITORY, name, progress), hub.fetch(REPOSITORY, f"{name}.json", progress)
    model, config = Path(voice).expanduser(), Path(f"{voice}.json").expanduser()
    if not (model.is_file() and config.is_file()):
        raise BadInput(
            f'BEDSIDE_TTS_VOICES names "{voice}". Use a Piper voice such as {VOICES[0]}, or an .onnx file '
            "with its .onnx.json beside it. For a hosted voice, also set BEDSIDE_TTS_URL."
        )
    return model, config


class Piper:
    reads_phonemes = True

    def __init__(self, voices: Sequence[str], progress: hub.Progress) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from piper import PiperConfig, PiperVoice

        options = onnxruntime.SessionOptions()
        # Threads that spin while they wait take the processor from the calls' clocks.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._voices = [
            PiperVoice(
                session=onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"]),
                config=PiperConfig.from_dict(json.loads(config.read_bytes())),
            )
            for model, config in (_files(voice, progress) for voice in voices)
        ]

    def speak(self, text: str, voice: Voice, rate: int) -> Sound:
        from piper import SynthesisConfig

        model = self._voices[voice.number % len(self._voices)]
        # Without the model's own randomness, the same words always give the same sound.
        config = SynthesisConfig(length_scale=voice.pitch / voice.speed, noise_scale=0, noise_w_scale=0)
        parts = [silence(0)]
        for sentence in model.synthesize(text, config):
            sound = resampled(sentence.audio_float_array, round(sentence.sample_rate * voice.pitch), rate)
            parts += [trimmed(sound, rate), silence(samples_in(_BETWEEN_SENTENCES_MS, rate))]
        return np.concatenate(parts)
