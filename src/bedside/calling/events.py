"""The one reader of replies: server-sent events, lines of JSON, or a whole body as a single event."""

import json
import re
from collections.abc import AsyncGenerator, AsyncIterator
from dataclasses import dataclass
from typing import Any, Self

from bedside.calling.provider import reported_failure

_JSON_LINES = ("ndjson", "jsonl", "jsonlines", "json-lines", "stream+json")
# An event that holds more than these, such as a tool's result, may have an `error` and be none.
_AROUND_AN_ERROR = re.compile(
    r"error\w*|code|message|details?|reason|status\w*|ok|success|done|retry\w*|stack\w*|traceback|timestamp"
    r"|((session|conversation|thread|chat|message|request|trace|run)_?)?id"
    r"|object|created|model|provider|choices",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Event:
    text: str
    # The JSON in the text, or else the text.
    data: Any
    name: str = ""
    is_whole_body: bool = False

    @classmethod
    def read(cls, text: str, name: str = "", *, is_whole_body: bool = False) -> Self:
        try:
            data = json.loads(text)
        except (ValueError, RecursionError):
            data = text
        return cls(text, data, "" if name == "message" else name, is_whole_body)

    @property
    def fields(self) -> dict[str, Any]:
        return self.data if isinstance(self.data, dict) else {}

    @property
    def kind(self) -> str:
        return self.name or str(self.fields.get("type") or self.fields.get("event") or "")

    @property
    def ends_stream(self) -> bool:
        return self.data == "[DONE]" and not self.is_whole_body

    @property
    def is_bare_error(self) -> bool:
        return bool(self.fields.get("error")) and all(map(_AROUND_AN_ERROR.fullmatch, self.fields))

    def raise_if_error(self) -> None:
        if self.kind.lower() in ("error", "run_error") or (self.is_bare_error and not self.kind):
            raise reported_failure(self.data)


def as_text(content: bytes | bytearray) -> str:
    return content.decode(errors="replace").removeprefix("\ufeff")


async def read_events(content_type: str, chunks: AsyncIterator[bytes]) -> AsyncGenerator[Event]:
    first = await anext(chunks, b"")
    # Web frameworks send a stream with no content type unless they are told one.
    if content_type == "text/event-stream" or first.startswith((b"data:", b"event:")):
        name, data = "", list[str]()
        async for line in _lines(first, chunks):
            field, _, value = line.partition(":")
            if field == "data":
                data.append(value.removeprefix(" "))
            elif field == "event":
                name = value.strip()
            elif not line:
                if data or name:
                    yield Event.read("\n".join(data), name)
                name, data = "", []
    elif content_type.endswith(_JSON_LINES):
        async for line in _lines(first, chunks):
            if line.strip():
                yield Event.read(line)
    else:
        rest = [chunk async for chunk in chunks]
        body = Event.read(as_text(b"".join([first, *rest])), is_whole_body=True)
        for event in _as_json_lines(body) or [body]:
            yield event


def _as_json_lines(body: Event) -> list[Event]:
    """They too are often sent under another content type."""
    if not (isinstance(body.data, str) and body.text.startswith("{")):
        return []
    events = [Event.read(line) for line in body.text.split("\n") if line.strip()]
    return events if all(event.fields for event in events) else []


async def _lines(chunk: bytes, chunks: AsyncIterator[bytes]) -> AsyncIterator[str]:
    """Ends with an empty line, so that a last event which lacks one still counts."""
    rest = bytearray()
    while chunk:
        rest += chunk
        if b"\n" in chunk or b"\r" in chunk:
            lines = rest.splitlines(keepends=True)
            rest = bytearray() if lines[-1].endswith(b"\n") else lines.pop()
            for line in lines:
                yield as_text(line.rstrip(b"\r\n"))
        chunk = await anext(chunks, b"")
    yield as_text(rest.rstrip(b"\r"))
    yield ""
