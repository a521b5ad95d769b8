"""Speaking through an endpoint that follows OpenAI's audio API."""

from collections.abc import Sequence

from bedside.audio.codecs import read_wav
from bedside.audio.sound import QUIET_DB, Sound, level_db, resampled
from bedside.audio.speech.endpoint import SpeechEndpoint
from bedside.audio.speech.voices import Voice
from bedside.models.failures import ModelFailure

# OpenAI shuts this model down in 2027, but other servers take the name to mean their own model.
_ANY_SYNTHESISER = "tts-1"


class HostedSynthesiser:
    reads_phonemes = False

    def __init__(self, name: str | None, url: str, key: str | None, voices: Sequence[str]) -> None:
        # OpenAI's speech API has no successor to name, so the server's own default is asked for first.
        self._dialects = [{"model": name}] if name else [{}, {"model": _ANY_SYNTHESISER}]
        self._voices = voices
        self._endpoint = SpeechEndpoint("BEDSIDE_TTS", url, key, "/audio/speech")

    def speak(self, text: str, voice: Voice, rate: int) -> Sound:
        request = {
            "input": text,
            "voice": self._voices[voice.number % len(self._voices)],
            "speed": voice.speed,
            "response_format": "wav",
        }
        reply = self._endpoint.post(self._dialects, lambda fields: {"json": fields | request})
        with self._endpoint.reading("a WAV file"):
            channels, spoken_rate = read_wav(reply)
            sound = resampled(channels[0], spoken_rate, rate)
        # The agent would be failed for not answering words that never reached it.
        if level_db(sound) < QUIET_DB:
            raise ModelFailure(f"{self._endpoint.label} sent silence. Check BEDSIDE_TTS_MODEL.")
        return sound
