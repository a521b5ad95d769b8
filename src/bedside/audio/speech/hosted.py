"""Hearing and speaking through endpoints that follow OpenAI's audio API."""

import json
import math
from collections.abc import Sequence
from typing import Any

from bedside.audio.codecs import read_wav, write_wav
from bedside.audio.sound import QUIET_DB, Sound, level_db, resampled
from bedside.audio.speech.endpoint import SpeechEndpoint
from bedside.audio.speech.hearing import Word, words_of
from bedside.audio.speech.voices import Voice
from bedside.models.endpoint import ModelFailure, Rejected


class HostedRecogniser:
    def __init__(self, name: str, url: str, key: str | None) -> None:
        self.name = name
        self._endpoint = SpeechEndpoint("BEDSIDE_STT", url, key, "/audio/transcriptions")
        # The ways in which endpoints tell how sure they are. One that is refused is not tried again.
        self._dialects: list[dict[str, Any]] = [
            {"response_format": "verbose_json", "timestamp_granularities[]": ["word", "segment"]},
            {"response_format": "json", "include[]": ["logprobs"]},
            {"response_format": "json"},
        ]

    def hear(self, sound: Sound, rate: int) -> list[Word]:
        reply = self._transcribe(write_wav([sound], rate), self._dialects)
        with self._endpoint.reading("a transcription"):
            return _words_in(json.loads(reply))

    def _transcribe(self, wav: bytes, dialects: list[dict[str, Any]]) -> bytes:
        try:
            reply = self._endpoint.post(
                data={"model": self.name, "language": "en", **dialects[0]},
                files={"file": ("speech.wav", wav, "audio/wav")},
            )
        except Rejected:
            if len(dialects) == 1:
                raise
            return self._transcribe(wav, dialects[1:])
        self._dialects = dialects
        return reply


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
        self._endpoint = SpeechEndpoint("BEDSIDE_TTS", url, key, "/audio/speech")

    def speak(self, text: str, voice: Voice, rate: int) -> Sound:
        reply = self._endpoint.post(
            json={
                "model": self._name,
                "input": text,
                "voice": self._voices[voice.number % len(self._voices)],
                "speed": voice.speed,
                "response_format": "wav",
            }
        )
        with self._endpoint.reading("a WAV file"):
            channels, spoken_rate = read_wav(reply)
            sound = resampled(channels[0], spoken_rate, rate)
        # The agent would be failed for not answering words that never reached it.
        if level_db(sound) < QUIET_DB:
            raise ModelFailure(f"{self._endpoint.label} sent silence. Check BEDSIDE_TTS_MODEL.")
        return sound
