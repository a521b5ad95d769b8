"""OpenTelemetry GenAI traces. A call is the spans of one conversation.

Each request to a model repeats some or all of the conversation so far, so the requests are laid over each
other. What a later one recalls outranks an earlier answer, which may have been retried or interrupted.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import takewhile
from typing import Any

from bedside.errors import BadInput
from bedside.production.call import ExportedCall
from bedside.production.formats.fields import NoTranscript, Turns, first_of, known_role, platform_error
from bedside.production.formats.spans import Message, Span, messages_of, spans_in
from bedside.transcript import Transcript, Turn

NAME = "opentelemetry"

_CONVERSATION = (
    *("gen_ai.conversation.id", "session.id", "conversation.id"),
    "traceloop.association.properties.session_id",
)
_MODEL_OPERATIONS = ("chat", "generate_content", "text_completion")
_PROVIDERS_LIMIT = re.compile(r"(?i)429|rate.?limit|quota|content.?filter")
_PLACES_TRIED = 20


@dataclass
class _Exchange:
    """What the caller said, and all that the agent did about it. A greeting answers nothing."""

    asked: str | None
    reply: list[Turn] = field(default_factory=list)


@dataclass
class _Request:
    span: Span
    exchanges: list[_Exchange]
    # It was given nothing but one message.
    is_alone: bool
    recalls_speech: bool


def recognises(record: dict[str, Any]) -> bool:
    return "resourceSpans" in record or "resource_spans" in record


def joined(exports: Iterable[tuple[str, dict[str, Any]]]) -> Iterator[tuple[str, dict[str, Any]]]:
    """A record for each conversation, and one for all the traces that have nothing to do with a model."""
    traces: dict[str, tuple[str, list[Span]]] = {}
    for where, export in exports:
        try:
            for span in list(spans_in(export)):
                traces.setdefault(span.trace, (where, []))[1].append(span)
        except (AttributeError, TypeError, ValueError, OverflowError, RecursionError):
            yield where, {"spans": None}
    calls: dict[str | None, tuple[str, list[Span]]] = {}
    endings: dict[str, list[str]] = defaultdict(list)
    for trace, (where, spans) in sorted(traces.items(), key=lambda each: each[1][1][0].start_ns):
        spans.sort(key=lambda span: span.start_ns)
        ids = [first_of(span.attributes, *_CONVERSATION) for span in spans]
        shared = next(filter(None, ids), None) or _continued(trace, spans, endings)
        for own, span in zip(ids, spans, strict=True):
            names = [*span.attributes, *(name for name, _ in span.events)]
            if any(name.startswith("gen_ai.") for name in names):
                calls.setdefault(str(own or shared), (where, []))[1].append(span)
    if traces and not calls:
        calls[None] = next(iter(traces.values()))[0], []
    for call_id, (where, spans) in calls.items():
        yield where, {"id": call_id, "spans": spans}


def _continued(trace: str, spans: list[Span], endings: dict[str, list[str]]) -> str:
    """A trace with no conversation's id goes on with one that ended in just the history that it recalls."""
    call_id = trace
    # `read` says what is wrong with a span.
    with suppress(BadInput, AttributeError, LookupError, TypeError, ValueError):
        if messages := [pair for pair in map(messages_of, spans) if any(pair)]:
            if earlier := endings.get(_up_to_last_answer([*messages[0][0]])):
                call_id = earlier.pop()
            if ending := _up_to_last_answer([*messages[-1][0], *messages[-1][1]]):
                endings[ending].append(call_id)
    return call_id


def _up_to_last_answer(messages: list[Message]) -> str:
    while messages and known_role(messages[-1].get("role")) != "agent":
        messages.pop()
    spoken = [message for message in messages if known_role(message.get("role"))]
    return "\n".join(str(first_of(part, "content", "id")) for each in spoken for part in each["parts"])


def read(record: dict[str, Any]) -> ExportedCall:
    spans: list[Span] = sorted(record["spans"], key=lambda span: (span.start_ns, span.end_ns))
    requests = _requests(spans)
    if not requests:
        if any(span.operation in _MODEL_OPERATIONS for span in spans):
            raise BadInput(
                "Its spans hold no messages. Have them recorded on spans, as with "
                "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=span_only."
            )
        raise NoTranscript("These traces hold no request to a model.")
    exchanges, trace = [_Exchange(None)], None
    for request in requests:
        _lay_over(exchanges, request, is_new_trace=request.span.trace != trace)
        trace = request.span.trace
    turns = [
        turn
        for each in exchanges
        for turn in ([Turn(role="caller", text=each.asked)] if each.asked else []) + each.reply
    ]
    last = requests[-1].span
    error = str(last.attributes.get("error.type", "error")) if last.has_failed else ""
    is_limited = bool(_PROVIDERS_LIMIT.search(error))
    started_ns = spans[0].start_ns
    version = first_of(last.attributes, "gen_ai.agent.version", "service.version")
    return ExportedCall(
        Transcript(
            id=record["id"] or None,
            duration_seconds=max(0, max(span.end_ns for span in spans) - started_ns) / 1e9,
            turns=turns,
            **(platform_error(error) if error and not is_limited else {}),
        ),
        datetime.fromtimestamp(started_ns / 1e9, UTC) if started_ns else None,
        outage=f'A provider cut the call short: "{error[:120]}".' if is_limited else None,
        metadata={} if version is None else {"agent_version": version},
        may_continue=True,
    )


def _requests(spans: list[Span]) -> list[_Request]:
    """Those that carry the conversation, without a guardrail's or a summary's beside them."""
    messages = [(span, *messages_of(span)) for span in spans]
    results = {
        part.get("id"): (first_of(part, "response", "result"), False)
        for _, given, _ in messages
        for message in given
        for part in message["parts"]
        if part.get("type") == "tool_call_response"
    }
    for span in spans:
        if call_id := span.attributes.get("gen_ai.tool.call.id"):
            told = results.get(call_id, (None, False))[0]
            results[call_id] = span.attributes.get("gen_ai.tool.call.result", told), span.has_failed
    requests = []
    for span, given, answers in messages:
        if given or answers:
            history = _turns(given, results)
            speakers = [turn.role for turn in history]
            exchanges = _exchanges(_turns([*given, *answers], results))
            requests.append(_Request(span, exchanges, speakers == ["caller"], "agent" in speakers))
    with_model = {each.span.trace for each in requests if not each.span.operation.startswith("invoke")}
    requests = [
        each
        for each in requests
        if not (each.span.operation.startswith("invoke") and each.span.trace in with_model)
    ]
    with_history = {each.span.trace for each in requests if each.recalls_speech}
    return [each for each in requests if not (each.is_alone and each.span.trace in with_history)]


def _turns(messages: list[Message], results: dict[Any, tuple[Any, bool]]) -> list[Turn]:
    turns, waiting = Turns(), {}
    for message in messages:
        role = known_role(message.get("role"))
        texts = [part.get("content") or "" for part in message["parts"] if part.get("type") == "text"]
        if role in ("agent", "caller"):
            turns.say(role, " ".join(texts))
        for part in message["parts"]:
            call_id = part.get("id")
            if part.get("type") == "tool_call":
                turns.call_tool(call_id, part.get("name"), part.get("arguments"))
                waiting[call_id] = part.get("name")
            elif part.get("type") == "tool_call_response" and call_id in waiting:
                result, has_failed = first_of(part, "response", "result"), results[call_id][1]
                turns.return_from_tool(call_id, waiting.pop(call_id), result, has_failed=has_failed)
    for call_id, name in waiting.items():
        result, has_failed = results.get(call_id, (None, False))
        turns.return_from_tool(call_id, name, result, has_failed=has_failed)
    return turns.all


def _exchanges(turns: list[Turn]) -> list[_Exchange]:
    exchanges = [_Exchange(None)]
    for turn in turns:
        if turn.role == "caller":
            exchanges.append(_Exchange(turn.text))
        else:
            exchanges[-1].reply.append(turn)
    return exchanges


def _lay_over(known: list[_Exchange], request: _Request, *, is_new_trace: bool) -> None:
    opening, *recalled = request.exchanges
    if len(known) == 1 and (recalled or request.recalls_speech):
        _revise(known[0], opening)
    elif not recalled:
        # The provider keeps the history, and was sent only a tool's result.
        known[-1].reply += opening.reply
    if not recalled:
        return
    if request.is_alone:
        is_retried = not is_new_trace and known[-1].asked == recalled[0].asked
        start, shared = (len(known) - 1, 1) if is_retried else (len(known), 0)
    else:
        start, shared = _overlap(known, recalled)
    for old, new in zip(known[start : start + shared], recalled, strict=False):
        _revise(old, new)
    if shared < len(recalled):
        # One exchange that it does not recall was answered before the caller had finished.
        is_abandoned = len(known) == start + shared + 1 and recalled[shared].asked != known[-1].asked
        known[len(known) - is_abandoned :] = recalled[shared:]


def _overlap(known: list[_Exchange], recalled: list[_Exchange]) -> tuple[int, int]:
    """Where the longest run of the same words of the caller starts, and its length."""
    starts = [at for at, each in enumerate(known) if each.asked == recalled[0].asked]

    def run(start: int) -> int:
        pairs = zip(known[start:], recalled, strict=False)
        return sum(1 for _ in takewhile(lambda pair: pair[0].asked == pair[1].asked, pairs))

    tried = [(run(start), start) for start in starts[:1] + starts[-_PLACES_TRIED:]]
    shared, start = max(tried, default=(0, len(known)))
    return start, shared


def _revise(old: _Exchange, new: _Exchange) -> None:
    """Some agents leave tool calls out of the history, though they were made."""
    recalled = {(turn.name, str(turn.arguments)) for turn in new.reply}
    tools = [each for each in old.reply if each.role == "tool"]
    if new.reply:
        old.reply = [each for each in tools if (each.name, str(each.arguments)) not in recalled] + new.reply
