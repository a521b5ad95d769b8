"""Reading an answer of any shape, by paths that the user gives. Each is applied to every event."""

import json
import math
import re
from collections.abc import Callable
from itertools import pairwise
from typing import Annotated, Any, Literal

import jmespath
from jmespath.exceptions import JMESPathError
from pydantic import AfterValidator, Field, StringConstraints
from yarl import URL

from bedside.calling.events import Event
from bedside.calling.failures import describe
from bedside.calling.line import Disrupted, Unreachable
from bedside.calling.outline import MAX_EVENTS, likely_path, outline, searchable
from bedside.calling.socket import HOLD_SECONDS
from bedside.calling.text import Reply
from bedside.language.waiting import asks_to_wait
from bedside.record import AnyCase, Record

_CLOSING_KINDS = ("done", "end")
_JOINTS = {"nothing": "", "space": " ", "newline": "\n"}


def _as_jmespath(path: str) -> str:
    """Also takes the spellings of JSONPath and of dotted indexes: $.choices.0.text."""
    expression = re.sub(r"(?:^|\.)(\d+)\b", r"[\1]", path.removeprefix("$").removeprefix(".")) or "@"
    try:
        jmespath.compile(expression)
    except JMESPathError:
        raise ValueError("is not a path into JSON. Write it like output.messages[0].text") from None
    return expression


JsonPath = Annotated[str, StringConstraints(max_length=200), AfterValidator(_as_jmespath)]


class ReplyPaths(Record):
    reply_path: JsonPath = Field(default="reply", description="Where the agent's words are in its answer.")
    session_path: JsonPath | None = Field(
        default=None, description="Where the answer has the session's id, if the agent gives out its own."
    )
    tool_calls_path: JsonPath | None = Field(default=None, description="Where the answer lists tool calls.")
    ended_path: JsonPath | None = Field(default=None, description="True in the answer when it hangs up.")
    done_path: JsonPath | None = Field(default=None, description="True in the last event of each answer.")
    join_with: Annotated[Literal["nothing", "space", "newline"], AnyCase] | None = Field(
        default=None, description="What goes between the words of two events."
    )
    pause_seconds: float = Field(
        default=2, gt=0, le=30, description="On a socket, the quiet that ends an answer."
    )


class PathReader:
    """Reads one answer into the reply. A session's id that it finds goes into `values`."""

    def __init__(self, paths: ReplyPaths, values: dict[str, Any], reply: Reply) -> None:
        self.reply_path: str | None = paths.reply_path
        self.session_path = paths.session_path
        self.events: list[Event] = []
        self.has_words = self.has_session = self.is_done = False
        # A greeting, or words that come late, need not end as an answer does.
        self.needs_done = False
        self._paths, self._values, self._reply = paths, values, reply

    def take(self, event: Event) -> bool:
        """For an HTTP reply. Returns whether the answer is complete."""
        self._read(event, _joined_tokens)
        return self.is_done

    def take_message(self, event: Event) -> float | None:
        """For a socket. Returns how long to wait for more."""
        event.raise_if_error()
        has_news = self._read(event, _joined_messages)
        if self.is_done:
            return 0
        if not has_news:
            return None
        if self.needs_done:
            return math.inf
        is_busy = not self.has_words or asks_to_wait(self._reply.last_words)
        return max(self._paths.pause_seconds, HOLD_SECONDS if is_busy else 0)

    def refuse(self, url: URL, option: str) -> None:
        """Raises `Unreachable`, unless the answer was a stream with no text anywhere: that is silence."""
        path = likely_path(self.events, self._values["message"])
        if path or any(event.is_whole_body for event in self.events):
            raise Unreachable(
                f'{describe(url)} answered with no text at "{self.reply_path}". {outline(self.events)} '
                f"Set the agent's `{option}`" + (f", probably to {json.dumps(path)}." if path else ".")
            )

    def _read(self, event: Event, join: Callable[[list[str]], str]) -> bool:
        """Returns whether the event had words or tool calls."""
        paths, reply, data = self._paths, self._reply, searchable(event)
        is_closing = event.ends_stream or event.kind.lower() in _CLOSING_KINDS
        if len(self.events) < MAX_EVENTS and not event.ends_stream:
            self.events.append(event)
        words = None
        reply.join = _JOINTS[paths.join_with].join if paths.join_with else join
        is_only_a_signal = is_closing and not event.fields
        if not is_only_a_signal and (words := self._words(event, data)) is not None:
            self.has_words = True
            # Plain text is shown as it arrives, though it is read as one body.
            is_plain = event.is_whole_body and event.data == event.text
            reply.is_streamed |= is_plain
            reply.add_content(words, at_ms=reply.first_byte_ms if is_plain else None)
        calls = _found(paths.tool_calls_path, data)
        if paths.tool_calls_path and calls is None and (field := _field_with_calls(event)):
            # Unseen calls would pass `tool_not_called`, and make a true claim look false.
            raise Disrupted(
                f'The agent\'s answer has no tool calls at "{paths.tool_calls_path}". '
                f"Set its `toolCallsPath`, probably to {json.dumps(field[:40])}."
            )
        reply.add_reported_calls([calls] if isinstance(calls, dict) else calls)
        reply.hung_up |= _found(paths.ended_path, data) is True
        if session_id := _found(self.session_path, data):
            self._values["sessionId"], self.has_session = session_id, True
        if paths.done_path:
            self.is_done |= event.ends_stream or _found(paths.done_path, data) is True
        else:
            self.is_done |= is_closing and self.has_words
        return bool(words or calls)

    def _words(self, event: Event, data: Any) -> str | None:
        if self.reply_path == "@" and isinstance(event.data, str | int | float):
            # A token such as ` 5` or ` "five"` is JSON too, and would lose its space.
            is_encoded = isinstance(event.data, str) and event.text == event.text.strip(" ")
            return str(event.data) if is_encoded else event.text
        words = _found(self.reply_path, data)
        if isinstance(words, list) and all(isinstance(part, str) for part in words):
            return "\n".join(words)
        # A condition that does not hold gives false.
        is_text = isinstance(words, str | int | float) and not (
            words is False and "&&" in str(self.reply_path)
        )
        return str(words) if is_text else None


def _field_with_calls(event: Event) -> str | None:
    """A stream may tell of one call in several kinds of event, so only a whole answer is searched."""
    for name, value in event.fields.items() if event.is_whole_body else ():
        if "tool" in name.lower() and _found(
            "[0] | (arguments || args || function.arguments || result)", value
        ):
            return name
    return None


def _joined_tokens(pieces: list[str]) -> str:
    """Some agents repeat the whole text in their last event, and some send all of it so far in each."""
    if len(pieces) > 2 and pieces[0] != pieces[-1] and all(b.startswith(a) for a, b in pairwise(pieces)):
        return pieces[-1]
    if len(pieces) > 1 and " " in pieces[-1].strip() and "".join(pieces[:-1]).strip() == pieces[-1].strip():
        return pieces[-1]
    return "".join(pieces)


def _joined_messages(pieces: list[str]) -> str:
    """Tokens bring the spaces between their words, or are parts of one word. Whole messages do not."""
    are_tokens = any(piece != piece.strip(" ") for piece in pieces) or not any(
        " " in piece for piece in pieces
    )
    return _joined_tokens(pieces) if are_tokens else "\n".join(pieces)


def _found(path: str | None, answer: Any) -> Any:
    try:
        return jmespath.search(path, answer) if path else None
    except JMESPathError:
        return None
