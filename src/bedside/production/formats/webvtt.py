"""WebVTT captions, and SubRip's, which differ little. A speaker is a `<v Name>` tag or a "Name:" prefix."""

import html
import re
from collections.abc import Iterator
from typing import Any

from bedside.errors import BadInput
from bedside.production.call import ExportedCall
from bedside.production.formats.fields import seconds_of
from bedside.production.formats.speech import Piece, turns_of
from bedside.production.formats.text import labelled
from bedside.transcript import Transcript

NAME = "webvtt"
KEY = "bedside:captions"

_TIME = r"(?:\d{1,4}:)?\d\d?:\d\d?[.,]\d{1,3}"
_TIMING = re.compile(rf"({_TIME}) *--> *({_TIME})")
_START = re.compile(rf"\s*(?:WEBVTT|\d{{1,6}}\s+{_TIME} *-->)")
_VOICE = re.compile(r"<v(?:\.[^\s<>]{1,100})?\s([^<>]{1,200})>")
_TAG = re.compile(r"</?\w[^<>]{0,200}>")


def is_captions(text: str) -> bool:
    return bool(_START.match(text))


def recognises(record: dict[str, Any]) -> bool:
    return KEY in record


def read(record: dict[str, Any]) -> ExportedCall:
    return ExportedCall(Transcript(turns=turns_of(_pieces(record[KEY]))))


def _pieces(text: str) -> Iterator[Piece]:
    """A caption that names nobody goes on with the last speaker."""
    speaker, has_voices = None, bool(_VOICE.search(text))
    for number, line, start, end in _caption_lines(text):
        parts = _VOICE.split(line)
        for voice, marked in zip([None, *parts[1::2]], parts[::2], strict=True):
            words = html.unescape(_TAG.sub("", marked)).strip()
            if voice:
                speaker = html.unescape(voice).strip()
            elif not has_voices and (said := labelled(words)):
                speaker, words = said.speaker, said.words
            if speaker:
                yield Piece(speaker, words, start, end)
            elif words:
                raise BadInput(f'Line {number} does not say who spoke. Start it with <v Agent> or "Agent:".')


def _caption_lines(text: str) -> Iterator[tuple[int, str, float, float]]:
    times = None
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if timing := _TIMING.match(line):
            times = seconds_of(timing[1].replace(",", ".")), seconds_of(timing[2].replace(",", "."))
        elif "-->" in line and not times:
            raise BadInput(f"Line {number} is not a caption's times, such as 00:01.000 --> 00:04.000.")
        elif not line:
            times = None
        elif times:
            yield number, line, *times
