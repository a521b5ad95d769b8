"""Twilio Conversational Intelligence. One call is three answers: transcript, sentences, operators."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import AliasPath, Field

from bedside.errors import BadInput
from bedside.production.call import Analysis, ExportedCall
from bedside.production.formats.fields import (
    Moment,
    NoTranscript,
    Shape,
    Turns,
    folded,
    known_role,
    milliseconds,
    sentiment_of,
    verdict_of,
)
from bedside.transcript import Role, Transcript

NAME = "twilio"

_TRANSCRIPT_SID = re.compile(r"\bGT\w{32}")
_LISTS = ("sentences", "operator_results")


class _Participant(Shape):
    channel_participant: int
    role: str = ""
    full_name: str | None = None


class _Sentence(Shape):
    transcript: str = ""
    sentence_index: int = 0
    media_channel: int
    start_time: float | None = None
    end_time: float | None = None


class _OperatorResult(Shape):
    name: str = ""
    predicted_label: str | None = None


class _Call(Shape):
    sid: str | None = None
    status: str = "completed"
    media_start_time: Moment | None = None
    date_created: Moment | None = None
    duration: float | None = None
    participants: list[_Participant] | None = Field(
        default=None, validation_alias=AliasPath("channel", "participants")
    )
    sentences: list[_Sentence] = Field(default_factory=list)
    operator_results: list[_OperatorResult] = Field(default_factory=list)

    def label(self, *words: str) -> str | None:
        """What the first operator with one of these words in its name found."""
        named = (each for each in self.operator_results if any(word in folded(each.name) for word in words))
        return next((each.predicted_label for each in named), None)


def recognises(record: dict[str, Any]) -> bool:
    sid = record.get("sid") or record.get("transcript_sid")
    return any(name in record for name in _LISTS) or bool(_TRANSCRIPT_SID.match(str(sid)))


def joined(parts: Iterable[tuple[str, dict[str, Any]]]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Makes one record of the answers and pages that name the same transcript."""
    calls: dict[str, tuple[str, dict[str, Any]]] = {}
    for where, part in parts:
        part = _unnested(part)
        clues = [part.get("sid"), part.get("transcript_sid"), part.get("meta"), part.get("operator_results")]
        sid = _TRANSCRIPT_SID.search(str(clues))
        _, call = calls.setdefault(sid[0] if sid else where, (where, {"sid": sid and sid[0]}))
        for name, value in part.items():
            if name in _LISTS and isinstance(value, list) and isinstance(call.get(name, []), list):
                call.setdefault(name, []).extend(value)
            else:
                call[name] = value
    yield from calls.values()


def _unnested(record: dict[str, Any]) -> dict[str, Any]:
    """The three answers may be saved whole, under one object."""
    flat = dict(record)
    for name in ("transcript", *_LISTS):
        if isinstance(flat.get(name), dict):
            flat |= flat.pop(name)
    return flat


def read(record: dict[str, Any]) -> ExportedCall:
    if "sentences" not in record:
        if "event_type" in record:
            raise NoTranscript("Twilio's webhook holds only ids. Fetch the transcript and its sentences.")
        raise BadInput("This Twilio transcript has no sentences. Import them with it, in the same command.")
    call = _Call.model_validate(record)
    roles = _roles(call.participants or [])
    turns = Turns()
    for _, each in sorted({(one.sentence_index, one.media_channel): one for one in call.sentences}.items()):
        role = roles.get(each.media_channel, "caller")
        turns.say(role, each.transcript, milliseconds(each.start_time), milliseconds(each.end_time))
    names = [each.full_name for each in call.participants or [] if each.full_name]
    return ExportedCall(
        Transcript(id=call.sid, duration_seconds=call.duration, turns=turns.all),
        call.media_start_time or call.date_created,
        # Creating a transcript answers "queued", and its sentences exist only once it is done.
        completed=call.status == "completed" or (call.status == "queued" and bool(turns.all)),
        analysis=Analysis(
            sentiment_of(call.label("sentiment")),
            call.label("intent", "reason"),
            verdict_of(call.label("resol", "outcome")),
        ),
        metadata={"participant_names": names} if names else {},
    )


def _roles(participants: list[_Participant]) -> dict[int, Role]:
    """Twilio's own default is the agent on channel 1. One named side decides the other."""
    named = {each.channel_participant: role for each in participants if (role := known_role(each.role))}
    agent_first = named.get(1) == "agent" or (1 not in named and named.get(2) != "agent")
    default: dict[int, Role] = {1: "agent", 2: "caller"} if agent_first else {1: "caller", 2: "agent"}
    return default | named
