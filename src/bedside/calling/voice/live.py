"""A call in progress. Every 20 ms it sends a frame, plays a frame, and hands finished speech to be heard."""

import asyncio
import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from bedside.audio.activity import ActivityDetector, Span
from bedside.audio.clock import FRAME_MS
from bedside.audio.speech.engine import Speech
from bedside.calling.voice.link import Link
from bedside.calling.voice.mouthpiece import Mouthpiece, Part
from bedside.calling.voice.timeline import Heard, Said, Timeline, with_margin


class LiveCall:
    def __init__(self, link: Link, mouthpiece: Mouthpiece, speech: Speech) -> None:
        self.playout = link.playout
        self.timeline = Timeline()
        # For each frame, how long after its time it was sent.
        self.lateness_ms: list[float] = []
        self._link = link
        self._mouthpiece = mouthpiece
        self._speech = speech
        self._detector = ActivityDetector()
        self._sound_ended_ms = -math.inf
        self._hearing: list[asyncio.Task[Heard]] = []
        # The line that is being played, with the span that it will have if nothing cuts it off.
        self._line: Said | None = None
        self._waiter: tuple[Callable[[], bool], asyncio.Future[None]] | None = None
        self._ticking = asyncio.create_task(self._tick())

    @property
    def now_ms(self) -> int:
        return self.playout.played_ms

    @property
    def sounding(self) -> Span | None:
        """The stretch of the agent's that has begun and not ended."""
        return self._detector.current

    def has_been_quiet_for(self, ms: float) -> bool:
        return not self.sounding and self.now_ms - self._sound_ended_ms >= ms

    async def until(self, condition: Callable[[], bool]) -> None:
        """Also returns when the call is over."""
        if not self._ticking.done() and not condition():
            self._waiter = condition, asyncio.get_running_loop().create_future()
            await asyncio.wait([self._waiter[1], self._ticking], return_when=asyncio.FIRST_COMPLETED)
        if self._ticking.done():
            self._ticking.result()

    async def speak(self, text: str, parts: Sequence[Part], *, is_interruption: bool = False) -> int:
        """Gives the time at which the last of it left."""
        self._mouthpiece.queue(parts)
        if frames := self._mouthpiece.waiting_frames:
            self._line = Said(Span(self.now_ms, self.now_ms + frames * FRAME_MS), text, is_interruption)
            await self.until(lambda: self._line is None)
            return self.timeline.said[-1].span.end_ms
        self.timeline.said.append(Said(Span(self.now_ms, self.now_ms), text))
        return self.now_ms

    async def hear(self) -> None:
        """Waits until every stretch that has ended is in the timeline."""
        while self._hearing:
            await asyncio.wait(self._hearing[:1])
            self.timeline.heard.append(self._hearing.pop(0).result())

    @property
    def has_unheard(self) -> bool:
        return bool(self._hearing)

    def stop(self) -> None:
        self._ticking.cancel()
        self._end_line()
        self._start_hearing(self._detector.finish())

    def abandon(self) -> None:
        self._ticking.cancel()
        for task in self._hearing:
            task.cancel()

    async def _tick(self) -> None:
        clock = self.playout.clock
        while not self.playout.is_over:
            await clock.wait_until(self.now_ms + FRAME_MS)
            if self.playout.fault:
                raise self.playout.fault
            self.lateness_ms.append(clock.now_ms() - self.now_ms - FRAME_MS)
            self._start_hearing(self._detector.feed(self.playout.play()))
            self._mouthpiece.send_frame()
            if self._line and not self._mouthpiece.waiting_frames:
                self._end_line(round(self.lateness_ms[-1]) + self._link.backlog_ms)
                self.playout.skip_silence()
            if self._waiter and self._waiter[0]():
                self._waiter[1].set_result(None)
                self._waiter = None
        self._end_line()
        self._start_hearing(self._detector.finish())

    def _end_line(self, delay_ms: int = 0) -> None:
        """A line that was cut off keeps the share of its words that had been played."""
        if self._line is None:
            return
        line, self._line = self._line, None
        played = Span(line.span.start_ms, self.now_ms + delay_ms)
        if self._mouthpiece.waiting_frames:
            words = line.text.split()
            line = replace(line, text=" ".join(words[: len(words) * played.ms // line.span.ms]) + "…")
        self.timeline.said.append(replace(line, span=played))

    def _start_hearing(self, span: Span | None) -> None:
        if span:
            self._sound_ended_ms = span.end_ms
            self._hearing.append(asyncio.create_task(self._recognise(span)))

    async def _recognise(self, span: Span) -> Heard:
        return Heard(span, await self._speech.hear(self.playout.heard(with_margin(span)), self.playout.rate))
