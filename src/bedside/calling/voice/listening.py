"""Listening to one turn of the agent's, until it is the tester's."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from bedside.audio.activity import Span
from bedside.calling.line import Prospect
from bedside.calling.voice.habits import HELLO_AFTER_MS, Habits
from bedside.calling.voice.live import LiveCall
from bedside.calling.voice.next_line import NextLine
from bedside.calling.voice.timeline import Heard, Said
from bedside.language.caller_line import is_farewell
from bedside.language.waiting import Ending, repeats_itself
from bedside.transcript import Turn

# A longer turn ends the call.
MAX_TURN_SECONDS = 120

Outcome = Literal["paused", "on_hold", "cut_in", "endless_turn", "endless_hold"]

# As multiples of the pause that ends a turn.
AFTER_A_QUESTION = 0.6
_IN_MID_SENTENCE = 3
# The rest of an answer that came just after the tester's line would pass for the reply to it. So after
# a statement a short line is put off, to end no sooner than _WATCHED. A goodbye may be put off longer.
_WATCHED, _PUT_OFF, _GOODBYE_PUT_OFF = 2.25, 1.4, 1.7
_LOOK_EVERY_MS = 100


@dataclass(frozen=True)
class Patience:
    """How long the tester waits: for a greeting, for a reply, through a pause inside one, and on hold."""

    greeting_ms: float
    reply_ms: float
    pause_ms: float
    hold_ms: float


@dataclass
class Listener:
    live: LiveCall
    patience: Patience
    habits: Habits
    next_line: NextLine
    # The turns that the tester has not yet been given.
    new_turns: Callable[[], list[Turn]]

    async def listen(self, line: Said | None, wait_ms: float, prospect: Prospect) -> Outcome:
        """Until the agent has spoken and then paused, or has said no word within `wait_ms` of the line."""
        live, ear = self.live, self.live.ear
        turn = _AgentTurn(live, self.patience, line, wait_ms)
        while True:
            if ear.has_news:
                ear.take_news()
                turn.update()
                if turn.answer and turn.ending != "wait" and not (ear.sounding or ear.has_unheard):
                    self.next_line.think_of_answer(prospect, self.new_turns())
            if live.is_over:
                await ear.catch_up()
                return "paused"
            if endless := turn.endless():
                live.timeline.endless_turn = endless
                return "endless_turn"
            if turn.held_ms() >= self.patience.hold_ms:
                return "endless_hold"
            is_busy = ear.sounding or ear.has_unheard or ear.knows_of_more
            deadline_ms = turn.deadline_ms(self.next_line, prospect)
            if turn.is_only_noise(deadline_ms) or (live.now_ms >= deadline_ms and not is_busy):
                return "on_hold" if turn.ending == "wait" or turn.music() else "paused"
            if self.habits.is_cutting_in(turn.answer, line, prospect):
                return "cut_in"
            await self.habits.murmur(turn.answer, line)
            if line and not is_busy and turn.is_silent(deadline_ms):
                await self.habits.say_hello(line)
            look_ms = live.now_ms + _LOOK_EVERY_MS
            await self._until(deadline_ms if live.now_ms < deadline_ms < look_ms else look_ms)

    async def _until(self, ms: float) -> None:
        playout, ear = self.live.playout, self.live.ear
        await self.live.until(lambda: playout.played_ms >= ms or ear.has_news)


class _AgentTurn:
    """What the agent has done since the tester's line."""

    def __init__(self, live: LiveCall, patience: Patience, line: Said | None, wait_ms: float) -> None:
        self._live = live
        self._timeline = live.timeline
        self._patience = patience
        self._line = line
        self._since_ms = line.span.end_ms if line else 0
        self._wait_ms = wait_ms
        self.answer: list[Heard] = []
        self.ending: Ending | None = None
        self.update()

    def update(self) -> None:
        self.answer = [each for each in self._timeline.speech() if each.span.end_ms > self._since_ms]
        self._has_had_its_say = self._line is not None and self._timeline.has_had_its_say(self._line)
        self._repeats = repeats_itself(" ".join(each.text for each in self.answer))
        if self.answer:
            *before, last = self.answer
            self.ending = "unfinished" if self._timeline.stopped_at_backchannel(last) else last.ending
            # As in "What is your date of birth? I need it to find you."
            if self.ending == "statement" and before and before[-1].ending == "handed_over":
                self.ending = "handed_over"

    def music(self) -> Span | None:
        """The hold music since the agent's last words. A jingle after a question keeps nobody waiting."""
        after_ms = self.answer[-1].span.end_ms if self.answer else self._since_ms
        last = self._timeline.hold_music()[-1:]
        return last[0] if last and last[0].end_ms > after_ms and self.ending != "handed_over" else None

    def held_ms(self) -> int:
        """Announcements do not end a hold."""
        if not (self.music() or self.ending == "wait") or self._live.ear.sounding:
            return 0
        starts = [
            max(it.start_ms, self._since_ms)
            for it in self._timeline.hold_music()
            if it.end_ms > self._since_ms
        ]
        starts += [each.span.end_ms for each in self.answer if each.ending == "wait"]
        return self._live.now_ms - min(starts, default=self._live.now_ms)

    def endless(self) -> Span | None:
        if not self.answer:
            return None
        whole = Span(self.answer[0].span.start_ms, self._live.now_ms)
        if self._repeats and not self._timeline.hold_music():
            return whole
        is_holding = self.music() or self.ending == "wait"
        talking_ms = sum(part.ms for part in whole.without(self._timeline.hold_music()))
        is_too_long = talking_ms >= MAX_TURN_SECONDS * 1000 + (self._patience.hold_ms if is_holding else 0)
        return whole if is_too_long and self._live.ear.sounding else None

    def deadline_ms(self, next_line: NextLine, prospect: Prospect) -> float:
        patience = self._patience
        if music := self.music():
            return music.end_ms + max(patience.reply_ms, patience.pause_ms)
        if not self.answer:
            wait_ms = min(self._wait_ms, HELLO_AFTER_MS) if self._has_had_its_say else self._wait_ms
            return self._since_ms + wait_ms
        end_ms = self.answer[-1].span.end_ms
        if self.ending == "wait":
            return end_ms + patience.reply_ms
        if self.ending == "handed_over":
            return end_ms + patience.pause_ms * AFTER_A_QUESTION
        if self.ending != "statement":
            return end_ms + patience.pause_ms * _IN_MID_SENTENCE
        if prospect.hangs_up and prospect.needs_answer:
            return end_ms + patience.pause_ms * _WATCHED
        if next_line.is_pending or next_line.voicing is None:
            return end_ms + patience.pause_ms * (_PUT_OFF if next_line.is_pending else 1)
        most = _GOODBYE_PUT_OFF if is_farewell(next_line.voicing.text) else _PUT_OFF
        wanted_ms = patience.pause_ms * _WATCHED - next_line.voicing.ms
        return end_ms + min(max(wanted_ms, patience.pause_ms), patience.pause_ms * most)

    def is_silent(self, deadline_ms: float) -> bool:
        """Nothing has come since the line, and there is time left for an answer to "Hello?"."""
        if self._has_had_its_say or self.music() or deadline_ms - self._live.now_ms < self._patience.pause_ms:
            return False
        is_held = self._line is not None and self._line.kind == "into_hold"
        return not is_held and all(each.span.end_ms <= self._since_ms for each in self._timeline.heard[-1:])

    def is_only_noise(self, deadline_ms: float) -> bool:
        """Noise that has no end must not hold the tester."""
        return any(not each.words and each.span.end_ms >= deadline_ms for each in self._timeline.heard[-1:])
