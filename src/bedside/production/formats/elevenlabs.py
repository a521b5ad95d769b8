"""ElevenLabs: the post-call transcription webhook, and the bare conversation."""

from typing import Any

from pydantic import AliasPath, Field

from bedside.production.call import ExportedCall
from bedside.production.formats.fields import (
    Moment,
    NoTranscript,
    Shape,
    Turns,
    analysis_in,
    direction_of,
    milliseconds,
    platform_error,
    sentiment_of,
    spoken_turn,
    verdict_of,
)
from bedside.transcript import Transcript

NAME = "elevenlabs"


class _ToolUse(Shape):
    request_id: str | None = None
    tool_name: str | None = None
    params_as_json: Any = None
    result_value: Any = None
    is_error: bool = False


class _Turn(Shape):
    role: str
    message: str = ""
    time_in_call_secs: float | None = None
    tool_calls: list[_ToolUse] = Field(default_factory=list)
    tool_results: list[_ToolUse] = Field(default_factory=list)


class _Metadata(Shape):
    start_time_unix_secs: Moment | None = None
    call_duration_secs: float | None = None
    termination_reason: str = ""
    phone_call: dict[str, Any] = Field(default_factory=dict)


class _Collected(Shape):
    value: Any = None


class _Analysis(Shape):
    call_successful: Any = None
    sentiment: Any = Field(default=None, validation_alias=AliasPath("sentiment_analysis", "overall_label"))
    data_collection_results: dict[str, _Collected] = Field(default_factory=dict)


class _Conversation(Shape):
    conversation_id: str | None = None
    status: str = "done"
    transcript: list[_Turn] = Field(default_factory=list)
    metadata: _Metadata = Field(default_factory=_Metadata)
    analysis: _Analysis = Field(default_factory=_Analysis)
    variables: dict[str, Any] | None = Field(
        default=None, validation_alias=AliasPath("conversation_initiation_client_data", "dynamic_variables")
    )


def recognises(record: dict[str, Any]) -> bool:
    if isinstance(record.get("data"), dict):
        return "type" in record and "conversation_id" in record["data"]
    turns = record.get("transcript")
    timed = isinstance(turns, list) and any(
        isinstance(turn, dict) and "time_in_call_secs" in turn for turn in turns[:1]
    )
    metadata = record.get("metadata")
    return timed or (isinstance(metadata, dict) and "start_time_unix_secs" in metadata)


def read(record: dict[str, Any]) -> ExportedCall:
    if "data" in record and record.get("type") != "post_call_transcription":
        raise NoTranscript("It is an ElevenLabs event other than the post-call transcription.")
    call = _Conversation.model_validate(record.get("data", record))
    turns = Turns()
    for turn in call.transcript:
        if text := turn.message.strip():
            turns.all.append(spoken_turn(turn.role, text, milliseconds(turn.time_in_call_secs)))
        for use in turn.tool_calls:
            turns.call_tool(use.request_id, use.tool_name, use.params_as_json)
        for use in turn.tool_results:
            turns.return_from_tool(use.request_id, use.tool_name, use.result_value, has_failed=use.is_error)
    found, has_failed = call.analysis, call.status == "failed" and bool(turns.all)
    collected = {name: each.value for name, each in found.data_collection_results.items()}
    return ExportedCall(
        Transcript(
            id=call.conversation_id,
            duration_seconds=call.metadata.call_duration_secs,
            turns=turns.all,
            **(platform_error(call.status) if has_failed else {}),
        ),
        call.metadata.start_time_unix_secs,
        direction=direction_of(call.metadata.phone_call.get("direction")),
        completed=(call.status == "done" or has_failed)
        and "voicemail" not in call.metadata.termination_reason.lower(),
        analysis=analysis_in(
            collected,
            sentiment_of(found.sentiment),
            False if has_failed else verdict_of(found.call_successful),
        ),
        metadata={name: value for name, value in (call.variables or {}).items() if "system__" not in name},
    )
