"""The one policy for trying an HTTP request again: which answers may pass, and how long to wait."""

import math
import random
import re
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

FIRST_PAUSE_SECONDS = 0.5
# A rate limit, and Anthropic's "overloaded". Nothing was carried out, so any request may be sent again.
BUSY = (429, 529)

_SECONDS = re.compile(r"\d{1,12}(\.\d+)?")


def may_pass(status: int) -> bool:
    """Whether a request that does no harm when it is repeated should be sent again."""
    return status in (408, 409, 429) or (status >= 500 and status not in (501, 505))


class Retries:
    """The retries that are left to one request. The caller sleeps, so threads and tasks use it alike."""

    def __init__(self, times: int, *, longest_pause: float = 60, within: float = math.inf) -> None:
        self._times, self._longest_pause = times, longest_pause
        self._deadline = time.monotonic() + within
        self._used = 0

    def next_pause(self, headers: Mapping[str, str] | None = None) -> float | None:
        """The seconds to wait: what the answer's headers ask for, or else a backoff with jitter.

        None means give up: the retries are spent, or the server asks for more time than there is.
        """
        pause = asked_pause(headers or {})
        if pause is None:
            backoff = FIRST_PAUSE_SECONDS * 2.0**self._used
            pause = min(backoff, self._longest_pause) * random.uniform(0.75, 1)
        if self._used >= self._times or pause > min(self._longest_pause, self._deadline - time.monotonic()):
            return None
        self._used += 1
        return pause


def asked_pause(headers: Mapping[str, str]) -> float | None:
    """The seconds in Retry-After, as a number or a date, or in the finer header of OpenAI and Azure."""
    if _SECONDS.fullmatch(milliseconds := headers.get("Retry-After-Ms", "")):
        return float(milliseconds) / 1000
    if _SECONDS.fullmatch(asked := headers.get("Retry-After", "")):
        return float(asked)
    try:
        return max(0, (parsedate_to_datetime(asked) - datetime.now(UTC)).total_seconds())
    except (OverflowError, TypeError, ValueError):
        return None
