"""One reader per kind of export. To add one, write a module like these and list it here."""

from typing import Any, Protocol

from bedside.production.call import ExportedCall
from bedside.production.formats import (
    bland,
    contact_lens,
    deepgram,
    elevenlabs,
    livekit,
    native,
    retell,
    traces,
    transcribe,
    twilio,
    vapi,
    webvtt,
)


class CallFormat(Protocol):
    NAME: str

    def recognises(self, record: dict[str, Any]) -> bool: ...

    def read(self, record: dict[str, Any]) -> ExportedCall:
        """Raises `BadInput` or pydantic's `ValidationError` for a bad record, `NoTranscript` for an event."""


# The first that recognises a record reads it, so the most tolerant comes last.
FORMATS: tuple[CallFormat, ...] = (
    *(webvtt, traces, deepgram, transcribe, livekit),
    *(vapi, retell, elevenlabs, bland, contact_lens, twilio, native),
)
