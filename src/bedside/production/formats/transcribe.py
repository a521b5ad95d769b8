"""Amazon Transcribe: a batch job's output, with speakers or channels. Call Analytics is `contact_lens`."""

from collections.abc import Callable
from typing import Any

from pydantic import AliasPath, Field

from bedside.errors import BadInput
from bedside.production.call import ExportedCall
from bedside.production.formats.fields import Shape
from bedside.production.formats.speech import Piece, turns_of, turns_of_channels
from bedside.transcript import Transcript

NAME = "transcribe"

_OWN_FIELDS = {"transcripts", "channel_labels", "speaker_labels"}


class _Item(Shape):
    content: str = Field(default="", validation_alias=AliasPath("alternatives", 0, "content"))
    # Punctuation has no time.
    start_time: float | None = None
    end_time: float | None = None
    speaker_label: str | None = None


class _Part(Shape):
    """A channel, or what one speaker said at a stretch."""

    channel_label: str | None = None
    speaker_label: str | None = None
    items: list[_Item] = Field(default_factory=list)


class _Results(Shape):
    items: list[_Item] = Field(default_factory=list)
    channels: list[_Part] = Field(
        default_factory=list, validation_alias=AliasPath("channel_labels", "channels")
    )
    segments: list[_Part] = Field(
        default_factory=list, validation_alias=AliasPath("speaker_labels", "segments")
    )


class _Job(Shape):
    name: str | None = Field(default=None, alias="jobName")
    results: _Results


def recognises(record: dict[str, Any]) -> bool:
    return isinstance(record.get("results"), dict) and not _OWN_FIELDS.isdisjoint(record["results"])


def read(record: dict[str, Any]) -> ExportedCall:
    job = _Job.model_validate(record)
    results = job.results
    if len(results.channels) > 1:
        turns = turns_of_channels([_channel_words(channel) for channel in results.channels])
    else:
        # Older jobs name a word's speaker only among the segments, by its time.
        by_time = {item.start_time: part.speaker_label for part in results.segments for item in part.items}
        turns = turns_of(
            _words(results.items, lambda item: item.speaker_label or by_time.get(item.start_time))
        )
    return ExportedCall(Transcript(id=job.name, turns=turns))


def _channel_words(channel: _Part) -> list[Piece]:
    return _words(channel.items, lambda _: channel.channel_label)


def _words(items: list[_Item], speaker_of: Callable[[_Item], str | None]) -> list[Piece]:
    words: list[Piece] = []
    for item in items:
        if item.start_time is None:
            words[-1:] = [last._replace(text=last.text + item.content) for last in words[-1:]]
        elif speaker := speaker_of(item):
            words.append(Piece(speaker, item.content, item.start_time, item.end_time or item.start_time))
        else:
            raise BadInput(
                "It does not say who spoke. Transcribe it with ShowSpeakerLabels or ChannelIdentification."
            )
    return words
