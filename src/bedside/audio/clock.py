"""The 20 ms clock that every voice call runs on."""

import asyncio

FRAME_MS = 20


class Clock:
    """Time since the call was answered. Ticks are aimed at fixed instants, so delays do not add up."""

    def __init__(self) -> None:
        self._time = asyncio.get_running_loop().time
        self._start = self._time()

    def now_ms(self) -> float:
        return (self._time() - self._start) * 1000

    async def wait_until(self, ms: float) -> None:
        await asyncio.sleep(max(0, ms - self.now_ms()) / 1000)
