"""A call in progress. Every 20 ms it sends a frame of the tester's, and plays one of the agent's."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from bedside.audio.activity import Span
from bedside.audio.clock import FRAME_MS
from bedside.audio.speech.engine import Speech
from bedside.calling.voice.ear import Ear
from bedside.calling.voice.link import Link
from bedside.calling.voice.mouthpiece import Mouthpiece
from bedside.calling.voice.timeline import Said, Timeline
from bedside.calling.voice.voicing import Voicing

# An agent may take a longer silence inside a line for its end.
_NOTICED_PAUSE_MS = 300


class LiveCall:
    def __init__(self, link: Link, mouthpiece: Mouthpiece, speech: Speech) -> None:
        self.playout = link.playout
        self.timeline = Timeline()
        self.ear = Ear(link.playout, speech, self.timeline)
        # For each frame, how long after its time it was sent.
        self.lateness_ms: list[float] = []
        self._link = link
        self._mouthpiece = mouthpiece
        # The line that is being played, with the span that it will have if nothing cuts it off.
        self._line: Said | None = None
        self._is_all_queued = False
        self._waiter: tuple[Callable[[], bool], asyncio.Future[None]] | None = None
        self._ticking = asyncio.create_task(self._tick())

    @property
    def now_ms(self) -> int:
        return self.playout.played_ms

    @property
    def is_over(self) -> bool:
        return self._ticking.done()

    async def until(self, condition: Callable[[], bool]) -> None:
        """Also returns when the call is over."""
        if not self._ticking.done() and not condition():
            self._waiter = condition, asyncio.get_running_loop().create_future()
            await asyncio.wait([self._waiter[1], self._ticking], return_when=asyncio.FIRST_COMPLETED)
        if self._ticking.done():
            self._ticking.result()

    async def speak(self, voicing: Voicing, line: Said) -> Said:
        """Plays each piece as it becomes ready. Gives the line as it was played, with its span."""
        await self.until(lambda: voicing.can_begin)
        self._line, self._is_all_queued = replace(line, span=Span(self.now_ms, self.now_ms)), False
        for pause_ms, piece in voicing.pieces:
            await self.until(piece.done)
            if self._line is None or self.is_over:
                break
            parts, so_far = piece.result(), self._line
            dry_ms = 0 if self._mouthpiece.waiting_frames else max(0, self.now_ms - so_far.span.end_ms)
            self._mouthpiece.queue_pause(pause_ms - dry_ms)
            pause = Span(so_far.span.end_ms, so_far.span.end_ms + max(pause_ms, dry_ms))
            self._mouthpiece.queue(parts)
            self._line = replace(
                so_far,
                span=Span(so_far.span.start_ms, self.now_ms + self._mouthpiece.waiting_frames * FRAME_MS),
                pauses=(*so_far.pauses, pause) if pause_ms > _NOTICED_PAUSE_MS else so_far.pauses,
                has_faltered=so_far.has_faltered or dry_ms > max(pause_ms, _NOTICED_PAUSE_MS),
            )
        self._is_all_queued = True
        if self._mouthpiece.waiting_frames:
            await self.until(lambda: self._line is None)
        self._end_line()
        return self.timeline.said[-1]

    def stop(self) -> None:
        self._ticking.cancel()
        self._end_line()
        self.ear.finish()

    def abandon(self) -> None:
        self._ticking.cancel()
        self.ear.abandon()

    async def _tick(self) -> None:
        playout, clock = self.playout, self.playout.clock
        while not playout.is_over:
            due_ms = playout.played_ms + FRAME_MS
            await clock.wait_until(due_ms)
            if playout.fault:
                raise playout.fault
            late_ms = clock.now_ms() - due_ms
            self.lateness_ms.append(late_ms)
            self._mouthpiece.send_frame()
            self.ear.feed(playout.play())
            if self._line and late_ms > _NOTICED_PAUSE_MS:
                self._line = replace(self._line, has_faltered=True)
            if self._line and self._is_all_queued and not self._mouthpiece.waiting_frames:
                self._end_line(round(late_ms) + self._link.backlog_ms)
                playout.skip_silence()
            if self._waiter and self._waiter[0]():
                self._waiter[1].set_result(None)
                self._waiter = None
        self._end_line()
        self.ear.finish()

    def _end_line(self, delay_ms: int = 0) -> None:
        """A line that was cut off keeps the share of its words that had been played."""
        if self._line is None:
            return
        line, self._line = self._line, None
        played = Span(line.span.start_ms, self.now_ms + delay_ms)
        if self._mouthpiece.waiting_frames or not self._is_all_queued:
            words = line.text.split()
            line = replace(line, text=" ".join(words[: len(words) * played.ms // (line.span.ms or 1)]) + "…")
        self.timeline.said.append(replace(line, span=played))
