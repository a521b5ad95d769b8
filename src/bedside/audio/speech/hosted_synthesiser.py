"""Speaking through an endpoint that follows OpenAI's audio API."""

from collections.abc import Sequence
from functools import lru_cache

from bedside.audio.codecs import read_wav
from bedside.audio.sound import QUIET_DB, Sound, level_db, resampled
from bedside.audio.speech.endpoint import SpeechEndpoint
from bedside.audio.speech.voices import Voice, spelt_as_listed
from bedside.errors import BadInput
from bedside.models.failures import ModelFailure, Rejected, UnknownModel
from bedside.models.hub import Progress

# OpenAI shuts this model down in 2027, but other servers take the name to mean their own model.
_ANY_SYNTHESISER = "tts-1"
_TRIAL_RATE = 8_000
_NAMES_REMEMBERED = 256


class HostedSynthesiser:
    def __init__(self, name: str | None, url: str, key: str | None, voices: Sequence[str]) -> None:
        # OpenAI's speech API has no successor to name, so the server's own default is asked for first.
        self._dialects = [{"model": name}] if name else [{}, {"model": _ANY_SYNTHESISER}]
        self.voices = voices
        self._endpoint = SpeechEndpoint("BEDSIDE_TTS", url, key, "/audio/speech")
        self._try_once = lru_cache(_NAMES_REMEMBERED)(self._try)

    def load(self, voice: Voice, progress: Progress) -> str:
        if voice.file:
            raise BadInput("A file is a voice for Piper, but BEDSIDE_TTS_URL is set. Name one of its voices.")
        if voice.name:
            self._try_once(self._name_of(voice))
        return self._name_of(voice)

    def speak(self, text: str, voice: Voice, rate: int) -> Sound:
        request = {
            "input": text,
            "voice": self._name_of(voice),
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

    def _name_of(self, voice: Voice) -> str:
        if voice.name:
            return spelt_as_listed(voice.name, self.voices) or voice.name
        return self.voices[voice.number % len(self.voices)]

    def _try(self, name: str) -> None:
        """The API has no list of voices to look in."""
        try:
            self.speak("Hello.", Voice(name=name), _TRIAL_RATE)
        except (Rejected, UnknownModel):
            raise BadInput(
                f"{self._endpoint.label} refused to speak in it. Name one of its voices, "
                "or check BEDSIDE_TTS_MODEL."
            ) from None
