"""What has become of one planned call."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from bedside.models.chat import Usage
from bedside.record import Record
from bedside.scoring.scorecard import Scorecard
from bedside.transcript import Transcript


class Placing(Record):
    """How the tester did on one call."""

    # Only while the call is being placed, for whoever may have to tear it down.
    session_id: str | None = Field(default=None, exclude_if=lambda value: value is None)
    spoiled_attempts: int = 0
    poor_lines: int = 0
    scripted_lines: int = Field(default=0, description="Lines that code worded, because the model could not.")
    noise_applied: bool | None = Field(default=None, description="Null if the suite has no noise.")
    usage: Usage = Field(default_factory=Usage)


class Failure(Record):
    """Why a call has no score. An agent's own failure is scored, so it is not among these."""

    kind: Literal["tester", "judge", "infrastructure"]
    message: str
    session_id: str | None = Field(default=None, exclude_if=lambda value: value is None)


@dataclass(frozen=True)
class CallOutcome:
    """It goes from `pending` to `placed` to `completed`, or to `failed` or `cancelled`."""

    status: str = "pending"
    transcript: Transcript | None = None
    placing: Placing | None = None
    scorecard: Scorecard | None = None
    failure: Failure | None = None
