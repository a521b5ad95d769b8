"""Hearing through an endpoint that follows OpenAI's audio API."""

import json
import math
from typing import Any

from bedside.audio.codecs import write_wav
from bedside.audio.sound import Sound
from bedside.audio.speech.endpoint import Fields, SpeechEndpoint
from bedside.audio.speech.hearing import Word, words_of

DEFAULT_RECOGNISER = "gpt-transcribe"
# OpenAI shuts this model down in 2027, but other servers take the name to mean their own model.
_ANY_RECOGNISER = "whisper-1"


class HostedRecogniser:
    def __init__(self, name: str | None, url: str, key: str | None) -> None:
        self.name = name or DEFAULT_RECOGNISER
        self._endpoint = SpeechEndpoint("BEDSIDE_STT", url, key, "/audio/transcriptions")
        self._dialects = _dialects(self.name) + ([] if name else _dialects(_ANY_RECOGNISER))

    def hear(self, sound: Sound, rate: int) -> list[Word]:
        files = {"file": ("speech.wav", write_wav([sound], rate), "audio/wav")}
        reply = self._endpoint.post(self._dialects, lambda fields: {"data": fields, "files": files})
        with self._endpoint.reading("a transcription"):
            return _words_in(json.loads(reply))


def _dialects(model: str) -> list[Fields]:
    """The ways in which endpoints take a language and tell how sure they are."""
    one: Fields = {"model": model, "language": "en"}
    several: Fields = {"model": model, "languages[]": ["en"]}
    # On Azure, the model goes by whatever name its deployment was given.
    hints = [several] if model.startswith(DEFAULT_RECOGNISER) else [one, several]
    return [
        one | {"response_format": "verbose_json", "timestamp_granularities[]": ["word", "segment"]},
        *(hint | {"response_format": "json", "include[]": ["logprobs"]} for hint in hints),
        hints[0] | {"response_format": "json"},
    ]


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
