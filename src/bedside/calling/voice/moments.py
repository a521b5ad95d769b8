"""The moments of a call that show how the agent took turns. They are stored as the metric `moments`."""

from typing import Literal

from pydantic import Field, TypeAdapter, ValidationError

from bedside.record import Record
from bedside.transcript import Metrics

# Someone who starts this soon after the other has not yet heard them start.
SAME_INSTANT_MS = 400
_QUOTED_WORDS = 20

Kind = Literal[
    # From the end of the caller's line to the agent's first word.
    "reply",
    # The agent went on after the caller had begun.
    "yield",
    # The agent began while the caller spoke.
    "talk_over",
    # Both began at once.
    "collision",
    # The agent owed a reply, or the rest of one.
    "silence",
    # The agent broke off at a backchannel, and never went on.
    "stopped",
    # Music, or the wait after "one moment".
    "hold",
    "endless_turn",
    # The tester's "mm-hmm", which is in no turn.
    "backchannel",
]


class Moment(Record):
    kind: Kind
    start_ms: int
    end_ms: int
    quote: str | None = Field(
        default=None,
        exclude_if=lambda quote: not quote,
        description="The agent's words then, or just before.",
    )

    @property
    def ms(self) -> int:
        return self.end_ms - self.start_ms


_MOMENTS = TypeAdapter(list[Moment])


def first_words(text: str) -> str:
    return " ".join(text.split(" ")[:_QUOTED_WORDS])


def last_words(text: str) -> str:
    return " ".join(text.split(" ")[-_QUOTED_WORDS:])


def stored_moments(metrics: Metrics) -> list[Moment] | None:
    """None where the line measured none: in text, in an imported call, or in an earlier release."""
    try:
        return _MOMENTS.validate_python((metrics.model_extra or {}).get("moments"))
    except ValidationError:
        return None
