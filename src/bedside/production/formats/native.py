"""Bedside's own format, and OpenAI-style messages, which differ from it only in their field names."""

import re
from dataclasses import replace
from typing import Any, get_args

from bedside.errors import BadInput
from bedside.production.call import Direction, ExportedCall
from bedside.production.formats import text
from bedside.production.formats.fields import (
    DATE,
    ID,
    UNSPOKEN_ROLES,
    Turns,
    analysis_in,
    by_folded_name,
    direction_of,
    first_of,
    folded,
    known_role,
    moment_of,
    seconds_of,
    set_times,
    spoken_turn,
    verdict_of,
    words_in,
)
from bedside.transcript import EndReason, Transcript, Turn

NAME = "bedside"

ROLE = ("role", "speaker", "participant", "participantrole", "party", "who", "from", "author")
TEXT = ("text", "content", "message", "utterance", "transcript", "words")
START = ("start", "starttime", "startseconds", "startsec", "begin", "startedat")
END = ("end", "endtime", "endseconds", "endsec", "stop", "endedat")
ABOUT = (
    *("direction", "durationseconds", "duration", "durationsecs", "status", "endreason", "counterpart"),
    *("sentiment", "callerintent", "intent", "resolved", "facts", "metadata"),
)
_TURNS = ("transcript", "messages", "turns", "conversation", "traj", "utterances", "segments")
_UNFINISHED = {
    *("queued", "pending", "scheduled", "registered", "initiated", "ringing", "started", "inprogress"),
    *("ongoing", "active", "live", "open", "processing", "canceled", "cancelled"),
    *("voicemail", "machine", "noanswer", "unanswered", "missed", "busy", "notconnected"),
}
_WENT_BADLY = re.compile(r"h[au]ngup|abandon|fail|error|dropped|timed?out|unresolved|incomplete")


def recognises(record: dict[str, Any]) -> bool:
    return any(folded(name) in _TURNS for name in record)


def is_turn(value: object) -> bool:
    if not isinstance(value, dict):
        return False
    names = {folded(name) for name in value}
    return not names.isdisjoint(ROLE[:2]) and names.isdisjoint(_TURNS)


def read(record: dict[str, Any]) -> ExportedCall:
    fields = by_folded_name(record)
    if "iterationnumber" in fields:
        # A saved result is known by its own id.
        fields.pop("sessionid", None)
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
            **_as_placed(fields),
        }
    )
    metadata, nested = fields.get("metadata"), fields.get("analysis")
    analysis = analysis_in((nested if isinstance(nested, dict) else {}) | fields)
    status = folded(fields.get("status", ""))
    version = {"agent_version": fields["agentversion"]} if "agentversion" in fields else {}
    went_badly = bool(_WENT_BADLY.search(status))
    return ExportedCall(
        transcript,
        started_at,
        direction=_direction(fields["direction"]) if "direction" in fields else None,
        completed=status not in _UNFINISHED and bool(transcript.turns or not went_badly),
        analysis=replace(analysis, resolved=False) if went_badly and analysis.resolved is None else analysis,
        metadata=(metadata if isinstance(metadata, dict) else {}) | version,
        labels=first_of(fields, "labels", "label"),
    )


def _direction(name: object) -> Direction:
    if direction := direction_of(name):
        return direction
    raise BadInput("Its direction is neither inbound nor outbound.")


def _end_reason(name: object) -> str | None:
    """A saved result keeps Bedside's reason. Another platform's means nothing here."""
    return name if isinstance(name, str) and name in get_args(EndReason) else None


def _as_placed(fields: dict[str, Any]) -> dict[str, Any]:
    """What a run found out beside the words. Another platform's fields of these names are passed over."""
    backend, shows_tools = fields.get("backend"), fields.get("showstools")
    return {
        "backend": backend if isinstance(backend, dict) and backend.keys() == {"before", "after"} else None,
        "showsTools": shows_tools if isinstance(shows_tools, bool) else None,
    }


def _turns(messages: Any) -> list[Turn]:
    if isinstance(messages, str):
        return text.turns_in(messages)
    if not isinstance(messages, list | None):
        raise BadInput('The transcript must be a list of {"role", "text"}.')
    turns, timed, times = Turns(), [], []
    for number, message in enumerate(messages or [], 1):
        try:
            spoken = _add(turns, message)
        except BadInput as error:
            raise BadInput(f"Turn {number}: {error}") from None
        if spoken:
            fields = by_folded_name(message)
            timed.append(spoken)
            times.append((first_of(fields, *START), first_of(fields, *END)))
    set_times(timed, times)
    return turns.all


def _add(turns: Turns, message: Any) -> Turn | None:
    """Returns the turn that was spoken, if there is one."""
    if not isinstance(message, dict):
        raise BadInput('A turn must be an object with "role" and "text".')
    fields = by_folded_name(message)
    speaker = first_of(fields, *ROLE)
    if speaker is None:
        raise BadInput("It has no role. Use agent, caller or tool.")
    if folded(speaker) in UNSPOKEN_ROLES:
        return None
    content, spoken = first_of(fields, *TEXT), None
    if known_role(speaker) == "tool":
        _add_tool(turns, fields, content)
        return None
    requests = fields.get("toolcalls") or ([fields["functioncall"]] if "functioncall" in fields else [])
    if not requests and all(folded(name) not in TEXT for name in message):
        raise BadInput('It has no "text".')
    # A turn without words stays, since an agent's empty reply is something to score.
    if content is not None or not requests:
        spoken = spoken_turn(str(speaker), words_in(content), fields.get("startms"), fields.get("endms"))
        spoken = Turn.model_validate(
            dict(spoken) | {name: fields.get(name) for name in ("doubtful", "rivals")}
        )
        turns.all.append(spoken)
    for request in requests:
        function = request.get("function", request)
        turns.call_tool(request.get("id"), function.get("name"), function.get("arguments"))
    return spoken


def _add_tool(turns: Turns, fields: dict[str, Any], content: Any) -> None:
    name = first_of(fields, "name", "toolname", "tool")
    result = first_of(fields, "result", "output") if content is None else content
    call_id = fields.get("toolcallid")
    if "arguments" in fields:
        turns.call_tool(call_id, name, fields["arguments"])
    turns.return_from_tool(call_id, name, result, has_failed=bool(verdict_of(fields.get("iserror"))))
