"""Vapi: the end-of-call report, and the call as `GET /call` returns it."""

import re
from typing import Any

from pydantic import AliasChoices, ConfigDict, Field
from pydantic.alias_generators import to_camel

from bedside.production.call import ExportedCall
from bedside.production.formats.fields import (
    Moment,
    NoTranscript,
    Shape,
    Turns,
    analysis_in,
    direction_of,
    known_role,
    lists_turns,
    milliseconds,
    platform_error,
    verdict_of,
)
from bedside.production.formats.text import turns_in
from bedside.transcript import Transcript

NAME = "vapi"

_OWN_FIELDS = {"artifact", "orgId", "assistantId", "endedReason", "ended_reason"}
_NOBODY_ANSWERED = ("voicemail", "did-not-answer", "customer-busy", "failed-to-connect")
# By its prefix, a reason says whether the assistant's side failed, or the phone line or the caller's.
_AGENT_FAILED = re.compile(
    r"pipeline-|assistant-(?:error|request-(?!.*forwarding)|not-|join-)|worker-shutdown|unknown-error"
    r"|call\.(?:start|in-progress)\.error-(?!.*(?:sip|transport|customer|transfer))"
)
_PROVIDERS_LIMIT = re.compile(r"429|rate-limit|quota|content-filter|subscription")


class _Camel(Shape):
    """Vapi's Python SDK dumps the same fields in snake case."""

    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True)


class _Function(Shape):
    name: str | None = None
    arguments: Any = None


class _ToolCall(Shape):
    id: str | None = None
    function: _Function = Field(default_factory=_Function)


class _Message(_Camel):
    role: str
    message: str = Field(default="", validation_alias=AliasChoices("message", "content"))
    seconds_from_start: float | None = None
    # Milliseconds, although Vapi's schema says seconds.
    duration: float | None = None
    tool_calls: list[_ToolCall] = Field(default_factory=list)
    tool_call_id: str | None = None
    name: str | None = None
    result: Any = None
    error: Any = None


class _Artifact(_Camel):
    messages: list[_Message] = Field(default_factory=list)
    transcript: str = ""
    variable_values: dict[str, Any] = Field(default_factory=dict)
    structured_outputs: dict[str, Any] = Field(default_factory=dict)


class _Analysis(_Camel):
    success_evaluation: Any = None
    structured_data: Any = None


class _Call(_Artifact):
    id: str | None = None
    type: str = ""
    status: str = "ended"
    started_at: Moment | None = None
    ended_at: Moment | None = None
    created_at: Moment | None = None
    ended_reason: str = ""
    duration_seconds: float | None = None
    artifact: _Artifact = Field(default_factory=_Artifact)
    analysis: _Analysis = Field(default_factory=_Analysis)
    customer: dict[str, Any] = Field(default_factory=dict)
    metadata: dict[str, Any] = Field(default_factory=dict)


def recognises(record: dict[str, Any]) -> bool:
    if isinstance(record.get("message"), dict):
        return "type" in record["message"]
    is_marked = record.get("type") == "end-of-call-report" or not _OWN_FIELDS.isdisjoint(record)
    messages = record.get("messages")
    first = messages[0] if isinstance(messages, list) and messages else None
    is_marked = is_marked or (isinstance(first, dict) and "seconds_from_start" in first)
    return is_marked and not lists_turns(record)


def read(record: dict[str, Any]) -> ExportedCall:
    call = _Call.model_validate(_flattened(record))
    turns = Turns()
    for message in call.artifact.messages or call.messages:
        _add(turns, message)
    if not turns.all:
        turns.all = turns_in(call.artifact.transcript or call.transcript, only_roles=True)
    if call.ended_reason == "assistant-forwarded-call":
        turns.note_transfer()
    seconds = call.duration_seconds
    if seconds is None and call.started_at and call.ended_at:
        seconds = (call.ended_at - call.started_at).total_seconds()
    success = call.analysis.success_evaluation
    variables = {name: value for name, value in call.artifact.variable_values.items() if name != "transport"}
    reason = call.ended_reason
    is_limited = bool(_PROVIDERS_LIMIT.search(reason))
    return ExportedCall(
        Transcript(
            id=call.id,
            duration_seconds=seconds,
            turns=turns.all,
            **(platform_error(reason) if _AGENT_FAILED.match(reason) and not is_limited else {}),
        ),
        call.started_at or call.created_at,
        direction=direction_of(call.type),
        completed=call.status == "ended" and not any(word in reason for word in _NOBODY_ANSWERED),
        outage=f'A provider cut the call short: "{reason[:120]}".' if is_limited else None,
        # A number is a mark on a scale that the export does not name.
        analysis=analysis_in(
            _own_analysis(call),
            resolved=None if str(success).isdigit() else verdict_of(success),
        ),
        metadata=variables | call.metadata | ({"customer": call.customer} if call.customer else {}),
    )


def _own_analysis(call: _Call) -> dict[str, Any]:
    """A structured output is one named value, or an object of several."""
    data = call.analysis.structured_data
    fields = dict(data) if isinstance(data, dict) else {}
    for key, output in (call.structured_outputs | call.artifact.structured_outputs).items():
        result = output.get("result", output) if isinstance(output, dict) else output
        name = output.get("name", key) if isinstance(output, dict) else key
        fields |= result if isinstance(result, dict) else {name: result}
    return fields


def _flattened(record: dict[str, Any]) -> dict[str, Any]:
    report = record["message"] if isinstance(record.get("message"), dict) else record
    if report is record and record.get("type") != "end-of-call-report":
        return record
    if report["type"] != "end-of-call-report":
        raise NoTranscript("It is a Vapi event other than the end-of-call report.")
    # The nested call is a copy from before the call began: only its id and type can be trusted.
    nested = report.get("call") or {}
    return {**nested, **report, "id": nested.get("id"), "type": nested.get("type"), "status": "ended"}


def _add(turns: Turns, message: _Message) -> None:
    if message.role == "tool_call_result":
        turns.return_from_tool(
            message.tool_call_id,
            message.name,
            message.error or message.result,
            has_failed=bool(message.error),
        )
    elif role := known_role(message.role):
        start = milliseconds(message.seconds_from_start)
        end = None if start is None or message.duration is None else start + round(message.duration)
        turns.say(role, message.message, start, end)
    for request in message.tool_calls:
        turns.call_tool(request.id, request.function.name, request.function.arguments)
