"""What reading an export gives: calls, and the records that were not calls."""

import re
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from bedside.transcript import Role, Transcript

Direction = Literal["inbound", "outbound"]
Sentiment = Literal["positive", "neutral", "negative"]

# What is said once a person has taken the call is kept as tool turns of these names, so that the agent
# answers for none of it. Each has the side that it is spoken from.
AFTER_TRANSFER: dict[str | None, Role] = {"third_party": "agent", "caller_to_third_party": "caller"}
# A serial number, a UUID, or a platform's random id.
_IMPERSONAL_ID = re.compile(
    r"[a-z\d]{1,3}|(?:(?i:call|conv|chat|c)[ _-]?)?\d{1,4}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|"
    r"(?:call_|chat_|conv_|GT|CA)?(?=\d*[a-z])(?=[a-z]*\d)[\da-z]{24,40}"
)


def with_id(where: str, call_id: object) -> str:
    """A place for a refusal, with the call's id unless that could be a name or a patient's number."""
    is_shown = isinstance(call_id, str | int) and _IMPERSONAL_ID.fullmatch(str(call_id))
    return f'{where} (id "{call_id}")' if is_shown else where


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
