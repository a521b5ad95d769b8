"""What reading an export gives: calls, and the records that were not calls."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from bedside.transcript import Transcript

Direction = Literal["inbound", "outbound"]
Sentiment = Literal["positive", "neutral", "negative"]


@dataclass(frozen=True)
class Analysis:
    """None where it is not known."""

    sentiment: Sentiment | None = None
    caller_intent: str | None = None
    resolved: bool | None = None


@dataclass(frozen=True)
class ExportedCall:
    """A call as its platform told it. Until it is redacted, it must not be stored, logged or sent on."""

    transcript: Transcript = field(repr=False)
    started_at: datetime | None = None
    # None where the export does not say. The transcript then reads as inbound.
    direction: Direction | None = None
    completed: bool = True
    # Why the call says nothing about the agent, where the platform names a provider's limit.
    outage: str | None = None
    analysis: Analysis = field(default_factory=Analysis)
    metadata: dict[str, Any] = field(default_factory=dict, repr=False)
    # A reviewer's verdicts as written, for calibration: by criterion, or a single one.
    labels: Any = field(default=None, repr=False)
    # Traces arrive in batches, so a later record with this id may hold more of the call, or its next turns.
    may_continue: bool = False
    format: str = "bedside"
    where: str = ""


@dataclass(frozen=True)
class BadRecord:
    where: str
    cause: str
    # A vendor's event that never holds a transcript, such as a status update. Nothing is wrong with it.
    ignored: bool = False
    # It can be read once the user says which speaker is the agent.
    needs_speaker: bool = False

    def __str__(self) -> str:
        return f"{self.where}: {self.cause}"
