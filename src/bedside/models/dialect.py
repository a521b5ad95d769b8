"""Which of a request's optional fields an endpoint takes, learnt from what it rejects."""

from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any

from bedside.models.failures import Complaint

LIMITS = ("max_tokens", "max_completion_tokens")
# Endpoints word their refusal of these in too many ways to list, so they are suspected unnamed.
_SUSPECTS = ("response_format", "logprobs")
_OPTIONAL = (*LIMITS, "temperature", *_SUSPECTS)
# A field that an error only may have meant is left out for good once that has helped so many times.
CERTAIN = 3


class Dialect:
    """Shared by all the requests to one model."""

    def __init__(self) -> None:
        # Tokens that the model has needed for thinking, on top of those for its answer.
        self.thinking_room = 0
        self._accepted: set[str] = set()
        self._blame: Counter[str] = Counter()

    @property
    def refused(self) -> set[str]:
        return {name for name, blame in self._blame.items() if blame >= CERTAIN} - self._accepted

    def learn(self, sent: Collection[str], left_out: Mapping[str, int]) -> None:
        """Only from a request that worked, so that an error with another cause changes nothing."""
        self._accepted.update(sent)
        self._blame.update(left_out)


def blamed(complaint: Complaint, sent: Mapping[str, Any]) -> dict[str, int]:
    """The fields to try without, each with how sure that is."""
    optional = [name for name in _OPTIONAL if name in sent]
    if complaint.is_filtered or complaint.is_too_long:
        return {}
    if complaint.parameter:
        return {name: CERTAIN for name in optional if name in complaint.parameter}
    # An error can repeat the prompt, and patients have temperatures too.
    prompt = str(sent["messages"])
    named = {name: 1 if name in prompt else CERTAIN for name in optional if name in complaint.words}
    return named or {name: 1 for name in optional if name in _SUSPECTS}
