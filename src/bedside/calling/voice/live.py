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
        self.is_over = False
        self._error: Exception | None = None
        self.playout.clock.start(self._on_beat)

    @property
    def now_ms(self) -> int:
        return self.playout.played_ms

    async def until(self, condition: Callable[[], bool]) -> None:
        """Also returns when the call is over."""
        if not self.is_over and not condition():
            self._waiter = condition, asyncio.get_running_loop().create_future()
            await self._waiter[1]
        if self._error:
            raise self._error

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
        self._end()
        self._end_line()
        self.ear.finish()

    def abandon(self) -> None:
        self._end()
        self.ear.abandon()

    def _on_beat(self) -> None:
        playout = self.playout
        try:
            now_ms = playout.clock.now_ms()
            while not playout.is_over and now_ms >= playout.played_ms + FRAME_MS:
                self._tick(now_ms - playout.played_ms - FRAME_MS)
            if playout.is_over:
                self.stop()
        except Exception as error:
            self._end(error)
        if self._waiter and not self._waiter[1].done() and (self.is_over or self._waiter[0]()):
            self._waiter[1].set_result(None)

    def _tick(self, late_ms: float) -> None:
        if self.playout.fault:
            raise self.playout.fault
        self.lateness_ms.append(late_ms)
        self._mouthpiece.send_frame()
        self.ear.feed(self.playout.play())
        if self._line and late_ms > _NOTICED_PAUSE_MS:
            self._line = replace(self._line, has_faltered=True)
        if self._line and self._is_all_queued and not self._mouthpiece.waiting_frames:
            self._end_line(round(late_ms) + self._link.backlog_ms)
            self.playout.skip_silence()

    def _end(self, error: Exception | None = None) -> None:
        self.playout.clock.stop()
        self.is_over, self._error = True, self._error or error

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
