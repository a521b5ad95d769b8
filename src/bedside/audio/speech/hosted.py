"""Hearing and speaking through endpoints that follow OpenAI's audio API."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import openai

from bedside.audio.codecs import read_wav, write_wav
from bedside.audio.sound import Sound, resampled
from bedside.audio.speech.hearing import Word, words_of
from bedside.audio.speech.voices import Voice
from bedside.models.chat import ModelFailure, ModelRefused

_REQUEST_SECONDS = 30


class _Endpoint:
    def __init__(self, setting: str, url: str, key: str | None) -> None:
        self._setting = setting
        self._host = urlsplit(url).netloc.rpartition("@")[2]
        base = url.rstrip("/").removesuffix("/audio/transcriptions").removesuffix("/audio/speech")
        # Never None, or the SDK would send OPENAI_API_KEY to whatever endpoint this is.
        self.audio = openai.OpenAI(base_url=base, api_key=key or "none", timeout=_REQUEST_SECONDS).audio

    @contextmanager
    def explained(self) -> Iterator[None]:
        """The endpoint's own words are left out: they can repeat what was said."""
        endpoint, setting = f"The speech endpoint at {self._host}", self._setting
        try:
            yield
        except openai.APIStatusError as error:
            answered = f"{endpoint} answered HTTP {error.status_code}."
            if error.status_code in (401, 403):
                raise ModelRefused(f"{answered} Check {setting}_KEY.") from None
            if error.status_code == 404:
                raise ModelRefused(
                    f"{answered} Check {setting}_MODEL, and {setting}_URL, which usually ends in /v1."
                ) from None
            raise ModelFailure(answered) from None
        except openai.APIConnectionError:
            raise ModelFailure(f"{endpoint} cannot be reached. Check {setting}_URL.") from None
        except (openai.APIError, AttributeError, LookupError, TypeError, ValueError):
            raise ModelFailure(f"{endpoint} sent a reply that cannot be read. Check {setting}_URL.") from None


class HostedRecogniser:
    def __init__(self, name: str, url: str, key: str | None) -> None:
        self.name = name
        self._endpoint = _Endpoint("BEDSIDE_STT", url, key)
        # The ways in which endpoints tell how sure they are. One that is refused is not tried again.
        self._dialects: list[dict[str, Any]] = [
            {"response_format": "verbose_json", "timestamp_granularities": ["word", "segment"]},
            {"response_format": "json", "include": ["logprobs"]},
            {"response_format": "json"},
        ]

    def hear(self, sound: Sound, rate: int) -> list[Word]:
        with self._endpoint.explained():
            return _words_in(self._transcribe(write_wav([sound], rate), self._dialects))

    def _transcribe(self, wav: bytes, dialects: list[dict[str, Any]]) -> Any:
        try:
            reply = self._endpoint.audio.transcriptions.with_raw_response.create(
                model=self.name, file=("speech.wav", wav, "audio/wav"), language="en", **dialects[0]
            )
        except (openai.BadRequestError, openai.UnprocessableEntityError):
            if len(dialects) == 1:
                raise
            return self._transcribe(wav, dialects[1:])
        self._dialects = dialects
        return reply.http_response.json()


def _words_in(reply: dict[str, Any]) -> list[Word]:
    segments = reply.get("segments") or []
    if segments and all((segment.get("no_speech_prob") or 0) > 0.6 for segment in segments):
        return []
    timed = reply.get("words") or [word for segment in segments for word in segment.get("words") or []]
    if tokens := reply.get("logprobs"):
        rated = words_of([(token["token"], math.exp(token["logprob"])) for token in tokens])
    elif timed and all(word.get("probability") is not None for word in timed):
        rated = words_of([(f" {word['word']}", word["probability"]) for word in timed])
    else:
        likelihoods = [(f" {each['text']}", math.exp(each.get("avg_logprob") or 0)) for each in segments]
        rated = words_of(likelihoods)
    doubtful = {word.bare.casefold() for word in rated if word.doubtful}
    text = reply["text"].encode(errors="replace").decode()
    return [Word(each, Word(each).bare.casefold() in doubtful) for each in text.split()]


class HostedSynthesiser:
    def __init__(self, name: str, url: str, key: str | None, voices: Sequence[str]) -> None:
        self._name = name
        self._voices = voices
        self._endpoint = _Endpoint("BEDSIDE_TTS", url, key)

    def speak(self, text: str, voice: Voice, rate: int) -> Sound:
        with self._endpoint.explained():
            reply = self._endpoint.audio.speech.create(
                model=self._name,
                input=text,
                voice=self._voices[voice.number % len(self._voices)],
                speed=voice.speed,
                response_format="wav",
            )
            channels, spoken_rate = read_wav(reply.content)
        return resampled(channels[0], spoken_rate, rate)
