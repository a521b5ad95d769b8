"""What has become of one planned call."""

from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from bedside.models.chat import Usage
from bedside.record import Record, optional
from bedside.scoring.scorecard import Scorecard
from bedside.suite import Noise
from bedside.transcript import Transcript


class Placing(Record):
    """How the tester did on one call."""

    # Only while the call is being placed, for whoever may have to tear it down.
    session_id: str | None = optional()
    spoiled_attempts: int = 0
    poor_lines: int = 0
    scripted_lines: int = Field(default=0, description="Lines that code worded, because the model could not.")
    noise_applied: bool | None = Field(default=None, description="Null if no noise was asked for.")
    noise: Noise | None = optional(description="The noise that was applied.")
    voice_applied: bool | None = optional(description="Only if the scenario has a `voice`.")
    usage: Usage = Field(default_factory=Usage)

    @property
    def notes(self) -> list[str]:
        asked = {"Noise": self.noise_applied, "The scenario's voice": self.voice_applied}
        unused = [what for what, is_applied in asked.items() if is_applied is False]
        return [f"{what} was not applied: this is a text line." for what in unused]


class Failure(Record):
    """Why a call has no score. An agent's own failure is scored, so it is not among these."""

    kind: Literal["tester", "judge", "infrastructure"]
    message: str
    session_id: str | None = optional()


@dataclass(frozen=True)
class CallOutcome:
    """It goes from `pending` to `placed` to `completed`, or to `failed` or `cancelled`."""

    status: str = "pending"
    transcript: Transcript | None = None
    placing: Placing | None = None
    scorecard: Scorecard | None = None
    failure: Failure | None = None
