"""The one record of a call: placed or imported, text or voice."""

import datetime as dt
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, JsonValue

from bedside.reading.reasoning import split_reasoning
from bedside.record import AnyCase, Facts, Record, optional

Role = Literal["agent", "caller", "tool"]
Counterpart = Literal["patient", "caregiver", "professional", "voicemail", "ivr"]
EndReason = Literal[
    "tester_ended",
    "agent_ended",
    "max_turns",
    "time_limit",
    "agent_silent",
    "agent_error",
    "agent_unintelligible",
]

# These fail a call whatever its criteria say.
AGENT_FAILURES: frozenset[EndReason] = frozenset({"agent_silent", "agent_error", "agent_unintelligible"})


class Turn(Record):
    """`caller` is the other party, whoever dialled. A `tool` turn's text is what the tool returned."""

    role: Role
    text: str
    name: str | None = optional(description="The tool that was called.")
    arguments: dict[str, Any] | None = optional(description="What the tool was called with.")
    start_ms: int | None = optional()
    end_ms: int | None = optional()
    doubtful: list[str] | None = optional(description="Words of `text` that may have been misheard.")
    rivals: dict[str, dict[str, float]] | None = optional(
        description="For doubtful words that were listened to again: all else they may be, and how likely."
    )
    heard_as: str | None = optional(description="What a recogniser made of the tester's line.")
    reasoning: str | None = optional(description="What the agent thought. It is never taken for speech.")

    def with_reasoning_apart(self) -> Self:
        """Not a validator, since a stored turn must stay as its verdicts quote it."""
        text, found = split_reasoning(self.text) if self.role == "agent" else (self.text, None)
        if text == self.text:
            return self
        reasoning = "\n".join(filter(None, [self.reasoning, found])) or None
        return self.model_copy(update={"text": text, "reasoning": reasoning})


class Metrics(Record):
    """What the line measured. A line may add figures of its own."""

    model_config = ConfigDict(extra="allow")

    reply_latency_ms: list[int] = Field(default_factory=list)
    warnings: list[str] = Field(default_factory=list, exclude_if=lambda warnings: not warnings)


class BackendState(Record):
    before: JsonValue = Field(default=None, description="What the call started from.")
    after: JsonValue = Field(description="How it left things.")


class Transcript(Record):
    id: str | None = None
    date: dt.date | None = None
    direction: Annotated[Literal["inbound", "outbound"], AnyCase] = "inbound"
    counterpart: Annotated[Counterpart, AnyCase] = "patient"
    duration_seconds: float | None = Field(default=None, ge=0)
    facts: Facts = Field(default_factory=dict)
    turns: list[Turn] = Field(alias="transcript")
    end_reason: EndReason | None = None
    end_detail: str | None = None
    metrics: Metrics = Field(default_factory=Metrics)
    session_id: str | None = optional(description="Under which the agent and its backend knew the call.")
    shows_tools: bool | None = optional(description="Whether the line would have shown a tool call.")
    backend: BackendState | None = optional()

    def spoken_by(self, role: Role) -> list[tuple[int, Turn]]:
        """One role's turns, each with its index in `turns`."""
        return [(index, turn) for index, turn in enumerate(self.turns) if turn.role == role]

    def with_reasoning_apart(self) -> Self:
        return self.model_copy(update={"turns": [turn.with_reasoning_apart() for turn in self.turns]})
