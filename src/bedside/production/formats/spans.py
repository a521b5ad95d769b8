"""The spans of an OTLP export, and the messages that OpenTelemetry's GenAI conventions put on them."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bedside.errors import BadInput
from bedside.production.formats.fields import first_of, words_in

Message = dict[str, Any]

_ERROR = (2, "STATUS_CODE_ERROR")
_MESSAGE_EVENT = re.compile(r"gen_ai\.(user|assistant|tool)\.message")
_INDEXED = re.compile(r"gen_ai\.(prompt|completion)\.(\d{1,5})\.(?:tool_calls\.(\d{1,3})\.)?(\w+)")


@dataclass
class Span:
    trace: str
    start_ns: int
    end_ns: int
    attributes: dict[str, Any]
    events: list[tuple[str, dict[str, Any]]]
    has_failed: bool

    @property
    def operation(self) -> str:
        return str(self.attributes.get("gen_ai.operation.name", ""))


def spans_in(export: dict[str, Any]) -> Iterator[Span]:
    """A span's attributes include its resource's."""
    for resource in first_of(export, "resourceSpans", "resource_spans") or []:
        shared = _attributes(resource.get("resource") or {})
        for scope in first_of(resource, "scopeSpans", "scope_spans") or []:
            for span in scope.get("spans") or []:
                yield Span(
                    str(first_of(span, "traceId", "trace_id") or ""),
                    int(first_of(span, "startTimeUnixNano", "start_time_unix_nano") or 0),
                    int(first_of(span, "endTimeUnixNano", "end_time_unix_nano") or 0),
                    shared | _attributes(span),
                    [(str(event.get("name")), _attributes(event)) for event in span.get("events") or []],
                    (span.get("status") or {}).get("code") in _ERROR,
                )


def _attributes(holder: dict[str, Any], name: str = "attributes") -> dict[str, Any]:
    return {str(pair.get("key")): _value(pair.get("value") or {}) for pair in holder.get(name) or []}


def _value(typed: dict[str, Any]) -> Any:
    kind, value = next(iter((typed or {"": None}).items()))
    if kind.startswith("array"):
        return [_value(each) for each in value.get("values") or []]
    if kind.startswith("kvlist"):
        return _attributes(value, "values")
    return int(value) if kind.startswith("int") else value


def messages_of(span: Span) -> tuple[list[Message], list[Message]]:
    """What the model was given, and its first answer. Each message has a `role` and `parts`."""
    holders = [span.attributes, *(attributes for _, attributes in span.events)]
    for each in holders:
        given, answers = (_parsed(each.get(f"gen_ai.{side}.messages")) or [] for side in ("input", "output"))
        if given or answers:
            break
    else:
        given, answers = _in_events(span) if span.events else ([], [])
        if not (given or answers):
            given, answers = _indexed(span)
    # An agent's span lists all that it did. A model's lists the answers to choose from.
    answers = answers if span.operation.startswith("invoke") else answers[:1]
    return [*map(_with_parts, given)], [_with_parts({"role": "assistant"} | each) for each in answers]


def _parsed(value: Any) -> Any:
    try:
        return json.loads(value) if isinstance(value, str) else value
    except (ValueError, RecursionError):
        raise BadInput(
            "A span's messages are cut short. Raise the exporter's OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT."
        ) from None


def _in_events(span: Span) -> tuple[list[Message], list[Message]]:
    """The conventions before version 1.37 have an event for each message."""
    given, answers = [], []
    for name, attributes in span.events:
        body = _parsed(attributes.get("gen_ai.event.content")) or attributes
        if role := _MESSAGE_EVENT.fullmatch(name):
            given.append(body | {"role": role[1]})
        elif name == "gen_ai.choice":
            answers.append(_parsed(body.get("message")) or body)
    return given, answers


def _indexed(span: Span) -> tuple[list[Message], list[Message]]:
    """OpenLLMetry has an attribute for each field: gen_ai.prompt.0.content."""
    messages: dict[tuple[str, int], Message] = defaultdict(dict)
    calls: dict[tuple[str, int], dict[str, Message]] = defaultdict(lambda: defaultdict(dict))
    for name, value in span.attributes.items():
        if match := _INDEXED.fullmatch(name):
            place = match[1], int(match[2])
            message = messages[place]
            (calls[place][match[3]] if match[3] else message)[match[4]] = value
    given, answers = (
        [messages[at] | {"tool_calls": [*calls[at].values()]} for at in sorted(messages) if at[0] == side]
        for side in ("prompt", "completion")
    )
    return given, answers


def _with_parts(message: Message) -> Message:
    """The older spellings follow OpenAI's messages."""
    if "parts" in message:
        return message
    if message.get("role") == "tool":
        result = {"id": first_of(message, "tool_call_id", "id"), "response": message.get("content")}
        return message | {"parts": [result | {"type": "tool_call_response"}]}
    calls = [_parsed(call) for call in _parsed(message.get("tool_calls")) or []]
    parts = [call | call.get("function", {}) | {"type": "tool_call"} for call in calls]
    return message | {"parts": [{"type": "text", "content": words_in(message.get("content"))}, *parts]}
