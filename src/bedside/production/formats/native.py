"""Bedside's own format, and OpenAI-style messages, which differ from it only in their field names."""

from typing import Any, get_args

from bedside.errors import BadInput
from bedside.production.call import Direction, ExportedCall
from bedside.production.formats.fields import (
    Turns,
    analysis_in,
    arguments_of,
    as_text,
    by_folded_name,
    direction_of,
    first_of,
    folded,
    moment_of,
    role_of,
    seconds_of,
)
from bedside.reading.reasoning import is_reasoning_part
from bedside.transcript import EndReason, Transcript, Turn

NAME = "bedside"

ID = ("callid", "conversationid", "contactid", "sessionid", "id")
DATE = ("date", "calldate", "startedat", "starttime", "datetime", "timestamp", "createdat", "created")
ROLE = ("role", "speaker", "participant", "participantrole", "party", "who", "from", "author")
TEXT = ("text", "content", "message", "utterance", "transcript", "words")
ABOUT = (
    *("direction", "durationseconds", "duration", "durationsecs", "status", "endreason", "counterpart"),
    *("sentiment", "callerintent", "intent", "resolved", "facts", "metadata"),
)
_TURNS = ("transcript", "messages", "turns", "conversation", "traj")
_UNSPOKEN_ROLES = {"system", "developer"}
_COMPLETED = {
    *("completed", "complete", "ended", "done", "finished", "closed", "answered", "success", "successful"),
    *("resolved", "unresolved", "transferred", "escalated", "handled"),
}


def recognises(record: dict[str, Any]) -> bool:
    return any(folded(name) in _TURNS for name in record)


def is_turn(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    names = {folded(name) for name in value}
    return not names.isdisjoint(ROLE[:2]) and names.isdisjoint(_TURNS)


def read(record: dict[str, Any]) -> ExportedCall:
    fields = by_folded_name(record)
    date, duration = first_of(fields, *DATE), first_of(fields, "durationseconds", "duration", "durationsecs")
    started_at = None if date is None else moment_of(date)
    transcript = Transcript.model_validate(
        {
            "id": first_of(fields, *ID),
            "date": started_at and started_at.date(),
            "durationSeconds": None if duration is None else seconds_of(duration),
            "transcript": _turns(first_of(fields, *_TURNS)),
            "endReason": _end_reason(fields.get("endreason")),
            **{name: fields[name] for name in ("counterpart", "facts", "metrics") if name in fields},
        }
    )
    metadata, nested = fields.get("metadata"), fields.get("analysis")
    return ExportedCall(
        transcript,
        started_at,
        direction=_direction(fields["direction"]) if "direction" in fields else None,
        completed=folded(fields.get("status", "completed")) in _COMPLETED,
        analysis=analysis_in((nested if isinstance(nested, dict) else {}) | fields),
        metadata=metadata if isinstance(metadata, dict) else {},
        labels=first_of(fields, "labels", "label"),
    )


def _direction(name: object) -> Direction:
    if direction := direction_of(name):
        return direction
    raise BadInput(f'"{str(name)[:30]}" is not a direction. Use inbound or outbound.')


def _end_reason(name: object) -> str | None:
    """A saved result keeps Bedside's reason. Another platform's means nothing here."""
    return name if isinstance(name, str) and name in get_args(EndReason) else None


def _turns(messages: Any) -> list[Turn]:
    turns = Turns()
    if isinstance(messages, str):
        turns.say_lines(messages)
    elif isinstance(messages, list):
        for number, message in enumerate(messages, 1):
            try:
                _add(turns, message)
            except BadInput as error:
                raise BadInput(f"Turn {number}: {error}") from None
    elif messages is not None:
        raise BadInput('The transcript must be a list of {"role", "text"}.')
    return turns.all


def _add(turns: Turns, message: Any) -> None:
    if not isinstance(message, dict):
        raise BadInput('A turn must be an object with "role" and "text".')
    fields = by_folded_name(message)
    speaker = first_of(fields, *ROLE)
    if speaker is None:
        raise BadInput("It has no role. Use agent, caller or tool.")
    if folded(speaker) in _UNSPOKEN_ROLES:
        return
    role, content = role_of(speaker), first_of(fields, *TEXT)
    if role == "tool":
        _add_tool(turns, fields, content)
        return
    requests = fields.get("toolcalls") or ([fields["functioncall"]] if "functioncall" in fields else [])
    if not requests and all(folded(name) not in TEXT for name in message):
        raise BadInput('It has no "text".')
    # A turn without words stays, since an agent's empty reply is something to score.
    if content is not None or not requests:
        timing = {"startMs": fields.get("startms"), "endMs": fields.get("endms")}
        turns.all.append(
            Turn.model_validate(
                {"role": role, "text": _words(content), "doubtful": fields.get("doubtful"), **timing}
            )
        )
    for request in requests:
        function = request.get("function", request)
        turns.call_tool(request.get("id"), function.get("name"), function.get("arguments"))


def _add_tool(turns: Turns, fields: dict[str, Any], content: Any) -> None:
    name = first_of(fields, "name", "toolname", "tool")
    result = first_of(fields, "result", "output") if content is None else content
    if "arguments" in fields:
        arguments = arguments_of(fields["arguments"])
        turns.all.append(Turn(role="tool", text=as_text(result), name=name, arguments=arguments))
    else:
        turns.return_from_tool(fields.get("toolcallid"), name, result)


def _words(content: Any) -> str:
    """OpenAI's content may be a list of parts, of which only some are text."""
    if isinstance(content, list):
        spoken = (part for part in content if not is_reasoning_part(part))
        parts = (first_of(part, "text", "transcript") if isinstance(part, dict) else part for part in spoken)
        return " ".join(filter(None, map(as_text, parts)))
    return as_text(content)
