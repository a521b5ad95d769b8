"""The 20 ms clock that every voice call runs on."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

FRAME_MS = 20
_FRAME_SECONDS = FRAME_MS / 1000
# A loop may run a timer that much early.
_SLACK_SECONDS = 1e-6


@dataclass
class _Beat:
    """What all the calls of one event loop share. Waking once for all of them makes a frame cheaper."""

    listeners: list[Callable[[], None]] = field(default_factory=list)
    is_running: bool = False
    booked_until: float = 0

    def schedule(self) -> None:
        loop, self.is_running = asyncio.get_running_loop(), bool(self.listeners)
        if self.is_running:
            loop.call_at(_last_beat(loop.time()) + _FRAME_SECONDS, self._strike)

    def _strike(self) -> None:
        self.schedule()
        for listener in tuple(self.listeners):
            listener()


_beats: WeakKeyDictionary[asyncio.AbstractEventLoop, _Beat] = WeakKeyDictionary()


def _beat() -> _Beat:
    return _beats.setdefault(asyncio.get_running_loop(), _Beat())


def _last_beat(now: float) -> float:
    return math.floor((now + _SLACK_SECONDS) / _FRAME_SECONDS) * _FRAME_SECONDS


async def in_turn(ms: float) -> None:
    """Waits for the turn of work that keeps a core busy for about `ms`, in whichever thread.

    Calls that began together would do such work together, and every call's frames would wait for all of it.
    """
    beat, now = _beat(), asyncio.get_running_loop().time()
    start = max(now, beat.booked_until)
    beat.booked_until = start + 2 * ms / 1000
    if start - now > _FRAME_SECONDS:
        await asyncio.sleep(start - now)


class Clock:
    """Time since the beat before the call was answered. Beats are fixed instants, so delays do not add up."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._start = _last_beat(self._loop.time())
        self._beat = _beat()
        self._listener: Callable[[], None] | None = None

    def now_ms(self) -> float:
        return (self._loop.time() - self._start + _SLACK_SECONDS) * 1000

    def start(self, listener: Callable[[], None]) -> None:
        """Calls it at each beat, or once for several if the machine falls behind. It must not raise."""
        self._listener = listener
        self._beat.listeners.append(listener)
        if not self._beat.is_running:
            self._beat.schedule()

    def stop(self) -> None:
        if self._listener:
            self._beat.listeners.remove(self._listener)
        self._listener = None
