"""Retell: the `call_ended` and `call_analyzed` webhooks, their like for chats, and the bare call."""

from typing import Any

from pydantic import AliasChoices, Field

from bedside.production.call import ExportedCall
from bedside.production.formats.fields import (
    Moment,
    NoTranscript,
    Shape,
    Turns,
    analysis_in,
    direction_of,
    first_of,
    known_role,
    lists_turns,
    milliseconds,
    platform_error,
    sentiment_of,
)
from bedside.production.formats.text import turns_in
from bedside.transcript import Transcript

NAME = "retell"

_OWN_FIELDS = {
    "transcript_object",
    "transcript_with_tool_calls",
    "call_status",
    "call_analysis",
    "scrubbed_transcript_with_tool_calls",
    "message_with_tool_calls",
    "chat_status",
}
_LAST_EVENTS = ("call_ended", "call_analyzed", "chat_ended", "chat_analyzed")
_NOBODY_ANSWERED = ("voicemail", "machine_detected", "ivr_reached", "dial_")
_CALLERS_ERRORS = ("error_user_not_joined", "error_no_audio_received")


class _Word(Shape):
    start: float | None = None
    end: float | None = None


class _Entry(Shape):
    role: str
    content: Any = ""
    words: list[_Word] = Field(default_factory=list)
    tool_call_id: str | None = None
    name: str | None = None
    arguments: Any = None
    digit: str = ""
    successful: bool = True


class _Analysis(Shape):
    user_sentiment: str | None = None
    call_successful: bool | None = Field(
        default=None, validation_alias=AliasChoices("call_successful", "chat_successful")
    )
    in_voicemail: bool = False
    custom_analysis_data: Any = None


class _Call(Shape):
    call_id: str | None = Field(default=None, validation_alias=AliasChoices("call_id", "chat_id"))
    call_status: str = Field(default="", validation_alias=AliasChoices("call_status", "chat_status"))
    direction: str = ""
    agent_version: Any = None
    start_timestamp: Moment | None = None
    end_timestamp: Moment | None = None
    duration_ms: float | None = None
    disconnection_reason: str = ""
    transcript: str = ""
    transcript_object: list[_Entry] = Field(default_factory=list)
    transcript_with_tool_calls: list[_Entry] = Field(
        default_factory=list,
        validation_alias=AliasChoices("transcript_with_tool_calls", "message_with_tool_calls"),
    )
    scrubbed_transcript_with_tool_calls: list[_Entry] = Field(default_factory=list)
    call_analysis: _Analysis = Field(
        default_factory=_Analysis, validation_alias=AliasChoices("call_analysis", "chat_analysis")
    )
    metadata: dict[str, Any] = Field(default_factory=dict)
    retell_llm_dynamic_variables: dict[str, Any] = Field(default_factory=dict)


def recognises(record: dict[str, Any]) -> bool:
    is_event = "event" in record and isinstance(first_of(record, "call", "chat"), dict)
    return is_event or not (_OWN_FIELDS.isdisjoint(record) or lists_turns(record))


def read(record: dict[str, Any]) -> ExportedCall:
    if record.get("event", "call_ended") not in _LAST_EVENTS:
        raise NoTranscript("It is a Retell event from before the call ended.")
    call = _Call.model_validate(first_of(record, "call", "chat") or record)
    turns = _turns(call)
    has_ended = "event" in record or call.end_timestamp or call.disconnection_reason or call.duration_ms
    status = call.call_status or ("ended" if has_ended or call.call_analysis.model_fields_set else "ongoing")
    seconds = None if call.duration_ms is None else call.duration_ms / 1000
    if seconds is None and call.start_timestamp and call.end_timestamp:
        seconds = (call.end_timestamp - call.start_timestamp).total_seconds()
    version = {} if call.agent_version is None else {"agent_version": call.agent_version}
    found = call.call_analysis
    reason = call.disconnection_reason or status
    unanswered = found.in_voicemail or reason.startswith(_NOBODY_ANSWERED)
    has_failed = reason.startswith("error") and reason not in _CALLERS_ERRORS
    return ExportedCall(
        Transcript(
            id=call.call_id,
            duration_seconds=seconds,
            turns=turns.all,
            **(platform_error(reason) if has_failed else {}),
        ),
        call.start_timestamp,
        direction=direction_of(call.direction),
        completed=(status == "ended" or (status == "error" and bool(turns.all))) and not unanswered,
        analysis=analysis_in(
            found.custom_analysis_data,
            sentiment_of(found.user_sentiment),
            False if status == "error" else found.call_successful,
        ),
        metadata=call.retell_llm_dynamic_variables | call.metadata | version,
    )


def _turns(call: _Call) -> Turns:
    entries = (
        call.transcript_with_tool_calls or call.transcript_object or call.scrubbed_transcript_with_tool_calls
    )
    turns, is_handed_over = Turns(), False
    for entry in entries:
        is_handed_over = entry.role == "transfer_target" or (is_handed_over and entry.role != "agent")
        if is_handed_over and entry.role in ("transfer_target", "user"):
            name = "caller_to_third_party" if entry.role == "user" else "third_party"
            turns.return_from_tool(None, name, entry.content)
        else:
            _add(turns, entry)
    if not turns.all:
        turns.all = turns_in(call.transcript, only_roles=True)
    if call.disconnection_reason in ("call_transfer", "transfer_bridged"):
        turns.note_transfer()
    return turns


def _add(turns: Turns, entry: _Entry) -> None:
    if entry.role == "tool_call_invocation":
        turns.call_tool(entry.tool_call_id, entry.name, entry.arguments)
    elif entry.role == "tool_call_result":
        turns.return_from_tool(entry.tool_call_id, entry.name, entry.content, has_failed=not entry.successful)
    elif entry.role == "dtmf":
        turns.say("caller", entry.digit)
    elif role := known_role(entry.role):
        start, end = (entry.words[0].start, entry.words[-1].end) if entry.words else (None, None)
        turns.say(role, str(entry.content), milliseconds(start), milliseconds(end))
