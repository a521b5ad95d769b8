"""Deepgram: the answer to a request for pre-recorded audio, with `diarize` or `multichannel`."""

from typing import Any

from pydantic import AliasPath, Field

from bedside.errors import BadInput
from bedside.production.call import ExportedCall
from bedside.production.formats.fields import Moment, Shape
from bedside.production.formats.speech import Piece, turns_of, turns_of_channels
from bedside.transcript import Transcript

NAME = "deepgram"


class _Word(Shape):
    word: str = ""
    punctuated_word: str = ""
    start: float
    end: float
    speaker: str | None = None

    def said_by(self, speaker: object) -> Piece:
        return Piece(str(speaker), self.punctuated_word or self.word, self.start, self.end)


class _Channel(Shape):
    words: list[_Word] = Field(default_factory=list, validation_alias=AliasPath("alternatives", 0, "words"))


class _Metadata(Shape):
    request_id: str | None = None
    created: Moment | None = None
    duration: float | None = None


class _Answer(Shape):
    metadata: _Metadata = Field(default_factory=_Metadata)
    channels: list[_Channel] = Field(validation_alias=AliasPath("results", "channels"))


def recognises(record: dict[str, Any]) -> bool:
    return isinstance(record.get("results"), dict) and "channels" in record["results"]


def read(record: dict[str, Any]) -> ExportedCall:
    answer = _Answer.model_validate(record)
    channels, about = [channel.words for channel in answer.channels], answer.metadata
    if len(channels) > 1:
        turns = turns_of_channels(
            [[word.said_by(number) for word in words] for number, words in enumerate(channels)]
        )
    elif any(word.speaker is None for words in channels for word in words):
        raise BadInput("It does not say who spoke. Transcribe it with diarize=true or multichannel=true.")
    else:
        turns = turns_of(word.said_by(word.speaker) for words in channels for word in words)
    return ExportedCall(
        Transcript(id=about.request_id, duration_seconds=about.duration, turns=turns), about.created
    )
