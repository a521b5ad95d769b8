"""The recogniser and the synthesiser that the settings choose, loaded once for all calls."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Lock
from typing import Annotated, Any, TypeVar

from pydantic import Field, SecretStr

from bedside.audio.activity import could_be_speech
from bedside.audio.extras import require_extra
from bedside.audio.noise import WITH_TALK, background
from bedside.audio.sound import SPEECH_DB, Sound, at_level, trimmed
from bedside.audio.speech import piper, whisper
from bedside.audio.speech.hearing import Recogniser, Word
from bedside.audio.speech.pronouncing import pronounced
from bedside.audio.speech.voices import Synthesiser, Voice
from bedside.errors import Unavailable
from bedside.models import hub
from bedside.settings import EnvironmentSettings, Settings
from bedside.suite import Noise

log = logging.getLogger(__name__)

T = TypeVar("T")
WebAddress = Annotated[str, Field(pattern=r"^https?://[^/]")]

_HOSTED_VOICES = ("nova", "onyx", "shimmer", "echo", "alloy", "fable")
_SMALL_TALK = (
    "We could move the whole thing to the room upstairs, if nobody minds the walk.",
    "I told him the weather would turn before the weekend, and of course it did.",
    "She painted the kitchen yellow and now the hallway looks rather shabby.",
    "They were losing until the last few minutes, and then everything changed.",
)
_NOISE_SEED = 1

# Apart from the event loop's own pool, so that slow speech and other blocking work never wait for each other.
_threads = ThreadPoolExecutor(64, "speech")


class SpeechSettings(EnvironmentSettings):
    stt_model: str | None = None
    stt_second_model: str | None = None
    stt_url: WebAddress | None = None
    stt_key: SecretStr | None = None
    tts_model: str | None = None
    tts_url: WebAddress | None = None
    tts_key: SecretStr | None = None
    tts_voices: str = ""


async def _in_thread(work: Callable[..., T], *arguments: Any) -> T:
    return await asyncio.get_running_loop().run_in_executor(_threads, work, *arguments)


class Speech:
    def __init__(self, recogniser: Recogniser, synthesiser: Synthesiser) -> None:
        self.recogniser = recogniser
        self.synthesiser = synthesiser
        self.second_recogniser: Recogniser | None = None
        # What a call's result should say of how it was heard.
        self.warnings: list[str] = []
        self._mixing = Lock()
        self._backgrounds: dict[tuple[str, str, int], Sound] = {}

    async def hear(self, sound: Sound, rate: int) -> list[Word]:
        return await _in_thread(self._hear, sound, rate)

    async def hear_again(self, sound: Sound, rate: int, words: list[Word]) -> list[Word]:
        """For when nobody is waiting. The second recogniser's words, if the first doubted any of its own."""
        if self.second_recogniser is None or not any(word.doubtful for word in words):
            return words
        try:
            again = await _in_thread(self.second_recogniser.hear, sound, rate)
        except Exception as error:
            # Its message may hold the words.
            log.warning("The second recogniser stopped with %s. The doubt stands.", type(error).__name__)
            return words
        return again if any(word.bare for word in again) else words

    async def speak(self, text: str, voice: Voice, rate: int) -> Sound:
        """At the level of telephone speech, with no quiet at either end."""
        return await _in_thread(self._speak, text, voice, rate)

    def background(self, noise: Noise, rate: int) -> Sound:
        """The noise's loop, with babble in this synthesiser's voices. Blocks the first time."""
        key = (noise.type, noise.level, rate)
        with self._mixing:
            if key not in self._backgrounds:
                sentences = _SMALL_TALK if noise.type in WITH_TALK else ()
                talk = [self._speak(text, Voice(number), rate) for number, text in enumerate(sentences)]
                self._backgrounds[key] = background(noise, rate, _NOISE_SEED, talk)
            return self._backgrounds[key]

    def _hear(self, sound: Sound, rate: int) -> list[Word]:
        words = self.recogniser.hear(sound, rate) if could_be_speech(sound, rate) else []
        return words if any(word.bare for word in words) else []

    def _speak(self, text: str, voice: Voice, rate: int) -> Sound:
        return at_level(trimmed(self.synthesiser.speak(pronounced(text), voice, rate), rate), SPEECH_DB)


_loading = Lock()
_loaded: list[tuple[SpeechSettings, Speech]] = []


def load_speech(progress: hub.Progress = hub.no_progress) -> Speech:
    """Blocks, and downloads the local models the first time."""
    settings = SpeechSettings.load()
    with _loading:
        if not (found := [speech for chosen, speech in _loaded if chosen == settings]):
            found = [Speech(recogniser_for(settings, progress), synthesiser_for(settings, progress))]
            _add_second_recogniser(found[0], settings, progress)
            _loaded.append((settings, found[0]))
        return found[0]


def _add_second_recogniser(speech: Speech, settings: SpeechSettings, progress: hub.Progress) -> None:
    setting, named = "BEDSIDE_STT_SECOND_MODEL", settings.stt_second_model
    if (named or "").lower() == "none" or (not named and (settings.stt_model or settings.stt_url)):
        return
    require_extra("voice", "faster_whisper", "Listening again on this machine", f"unset {setting}")
    try:
        speech.second_recogniser = whisper.Whisper(
            named or whisper.SECOND, Settings.load().model_cache, progress, setting
        )
    except Unavailable:
        # A machine with no network may have only the models of an earlier release.
        if named:
            raise
        speech.warnings.append(
            f"Doubtful words were not heard again, since {whisper.SECOND} could not be downloaded. "
            f"Connect once, or set {setting}=none."
        )


def recogniser_for(settings: SpeechSettings, progress: hub.Progress = hub.no_progress) -> Recogniser:
    if settings.stt_url:
        from bedside.audio.speech.hosted_recogniser import HostedRecogniser

        key = settings.stt_key.get_secret_value() if settings.stt_key else None
        return HostedRecogniser(settings.stt_model, settings.stt_url, key)
    require_extra("voice", "faster_whisper", "Hearing on this machine", "name an endpoint in BEDSIDE_STT_URL")
    local = whisper.Whisper(settings.stt_model or whisper.DEFAULT, Settings.load().model_cache, progress)
    local.warm_up()
    return local


def synthesiser_for(settings: SpeechSettings, progress: hub.Progress = hub.no_progress) -> Synthesiser:
    voices = [name for each in settings.tts_voices.split(",") if (name := each.strip())]
    if settings.tts_url:
        from bedside.audio.speech.hosted_synthesiser import HostedSynthesiser

        key = settings.tts_key.get_secret_value() if settings.tts_key else None
        return HostedSynthesiser(settings.tts_model, settings.tts_url, key, voices or _HOSTED_VOICES)
    require_extra("voice", "piper", "Speaking on this machine", "name an endpoint in BEDSIDE_TTS_URL")
    return piper.Piper(voices or piper.VOICES, progress)
