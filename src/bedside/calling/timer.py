"""Timing one reply. Only the time that is the agent's own counts, for its latency and for its timeout."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

_LONGER_THAN_ANY_CALL = 86_400


def now() -> float:
    return asyncio.get_running_loop().time()


class ReplyTimer:
    """Until it is `running`, it limits nothing."""

    def __init__(self) -> None:
        self._started = 0.0
        self._limit: asyncio.Timeout | None = None

    @asynccontextmanager
    async def running(self, seconds: float) -> AsyncIterator[None]:
        """Raises `TimeoutError` once the agent has used up the seconds."""
        # A Python agent's thread reads the time too, and has no loop of its own.
        self._clock = asyncio.get_running_loop().time
        self._started = self._clock()
        async with asyncio.timeout(seconds) as self._limit:
            yield

    @property
    def elapsed_ms(self) -> int:
        return round(1000 * (self._clock() - self._started)) if self._limit else 0

    def allow(self, seconds: float) -> None:
        """Moves the timeout, but not the latency."""
        if self._limit and not self._limit.expired():
            self._limit.reschedule((self._limit.when() or 0) + seconds)

    def excuse(self, seconds: float) -> None:
        self._started += seconds
        self.allow(seconds)

    @contextmanager
    def stopped(self) -> Iterator[None]:
        """For a wait that has a limit of its own."""
        since = now()
        self.allow(_LONGER_THAN_ANY_CALL)
        try:
            yield
        finally:
            self.excuse(now() - since)
            self.allow(-_LONGER_THAN_ANY_CALL)
