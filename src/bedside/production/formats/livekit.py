"""LiveKit Agents: a session's history, alone or in its report. The Node.js SDK writes it in camel case."""

import re
from typing import Any

from bedside.production.call import ExportedCall
from bedside.production.formats.fields import (
    UNSPOKEN_ROLES,
    Turns,
    by_folded_name,
    first_of,
    moment_of,
    set_times,
    spoken_turn,
    words_in,
)
from bedside.transcript import Transcript

NAME = "livekit"

_OWN_TYPES = ("function_call", "function_call_output", "agent_handoff", "agent_config_update")
# Directions for the voice, which are not spoken.
_EXPRESSION = re.compile(r"</?expr\b[^<>]{0,200}> ?")


def is_history(items: object) -> bool:
    if not (isinstance(items, list) and all(isinstance(item, dict) and "type" in item for item in items)):
        return False
    return any(
        item["type"] in _OWN_TYPES or (item["type"] == "message" and isinstance(item.get("content"), list))
        for item in items
    )


def _items(record: dict[str, Any]) -> Any:
    history = first_of(record, "chat_history", "chatHistory", "history") or record
    return history.get("items") if isinstance(history, dict) else None


def recognises(record: dict[str, Any]) -> bool:
    return is_history(_items(record)) or (_items(record) == [] and "items" not in record)


def read(record: dict[str, Any]) -> ExportedCall:
    report, items = by_folded_name(record), [by_folded_name(item) for item in _items(record)]
    turns, times = Turns(), []
    # A hand-over from one of the session's agents to another is neither speech nor a transfer to a person.
    for item in items:
        call_id, name = item.get("callid"), item.get("name")
        if item["type"] == "function_call":
            turns.call_tool(call_id, name, first_of(item, "arguments", "args"))
        elif item["type"] == "function_call_output":
            turns.return_from_tool(call_id, name, item.get("output"), has_failed=bool(item.get("iserror")))
        elif item["type"] == "message" and item.get("role") not in UNSPOKEN_ROLES:
            text = _EXPRESSION.sub("", words_in(item.get("content"))).strip()
            if text:
                metrics = by_folded_name(item.get("metrics", {}))
                turns.all.append(spoken_turn(str(item.get("role")), text))
                times.append((metrics.get("startedspeakingat"), metrics.get("stoppedspeakingat")))
    set_times([turn for turn in turns.all if turn.role != "tool"], times)
    started = next((item["createdat"] for item in items if "createdat" in item), report.get("timestamp"))
    return ExportedCall(
        Transcript(
            id=first_of(report, "jobid", "roomid", "id") or (items[0].get("id") if items else None),
            duration_seconds=report["durationms"] / 1000 if "durationms" in report else None,
            turns=turns.all,
        ),
        None if started is None else moment_of(started),
    )
