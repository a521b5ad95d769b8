"""Bland: the post-call webhook and `GET /v1/calls/{id}`, which share one flat shape."""

from typing import Any

from pydantic import Field

from bedside.production.call import ExportedCall
from bedside.production.formats.fields import Moment, Shape, Turns, analysis_in, known_role, milliseconds
from bedside.production.formats.text import turns_in
from bedside.transcript import Transcript

NAME = "bland"


class _Line(Shape):
    # Bland keeps the role under this name.
    user: str
    text: str = ""
    created_at: Moment | None = None


class _CorrectedLine(Shape):
    speaker_label: str = ""
    text: str = ""
    start: float | None = None
    end: float | None = None


class _Call(Shape):
    call_id: str | None = None
    inbound: bool = False
    completed: bool = True
    status: str = "completed"
    answered_by: str = "human"
    started_at: Moment | None = None
    created_at: Moment | None = None
    minutes: float | None = Field(default=None, alias="call_length")
    corrected_duration: float | None = None
    transcripts: list[_Line] = Field(default_factory=list)
    corrected_transcript: list[_CorrectedLine] = Field(default_factory=list)
    concatenated_transcript: str = ""
    analysis: Any = None
    variables: dict[str, Any] = Field(default_factory=dict)
    metadata: dict[str, Any] = Field(default_factory=dict)


def recognises(record: dict[str, Any]) -> bool:
    return "concatenated_transcript" in record or ("transcripts" in record and "call_id" in record)


def read(record: dict[str, Any]) -> ExportedCall:
    call = _Call.model_validate(record)
    seconds = call.corrected_duration
    if seconds is None and call.minutes is not None:
        seconds = round(call.minutes * 60, 3)
    answered = call.answered_by not in ("voicemail", "no-answer")
    return ExportedCall(
        Transcript(
            id=call.call_id,
            duration_seconds=seconds,
            turns=_turns(call).all,
        ),
        call.started_at or call.created_at,
        direction="inbound" if call.inbound else "outbound",
        # `completed` says that the call ended, not that it worked.
        completed=call.completed and call.status in ("completed", "complete") and answered,
        analysis=analysis_in(call.analysis),
        metadata=call.variables | call.metadata,
    )


def _turns(call: _Call) -> Turns:
    """The live transcript comes first: it is what the agent heard, and it has the agent's actions."""
    turns = Turns()
    for line in call.transcripts:
        if line.user == "agent-action":
            turns.return_from_tool(None, "agent-action", line.text)
        elif role := known_role(line.user):
            start = None
            if line.created_at and call.started_at:
                start = max((line.created_at - call.started_at).total_seconds(), 0)
            turns.say(role, line.text, milliseconds(start))
    if not turns.all:
        for corrected in call.corrected_transcript:
            if role := known_role(corrected.speaker_label):
                turns.say(role, corrected.text, milliseconds(corrected.start), milliseconds(corrected.end))
    if not turns.all:
        turns.all = turns_in(call.concatenated_transcript, only_roles=True)
    return turns
