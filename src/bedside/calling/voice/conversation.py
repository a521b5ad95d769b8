"""A conversation by ear: the tester speaks when it has the floor, and listens until it has it again."""

import asyncio

from bedside.audio.activity import Span
from bedside.audio.clock import in_turn
from bedside.audio.codecs import write_wav
from bedside.audio.recordings import Recordings
from bedside.calling.line import CallSetup, Exchange, Prospect
from bedside.calling.voice.figures import figures_of
from bedside.calling.voice.habits import Habits
from bedside.calling.voice.hangups import Hangups
from bedside.calling.voice.heard_turns import in_order
from bedside.calling.voice.link import Link
from bedside.calling.voice.listening import AFTER_A_QUESTION, Listener, Outcome, Patience
from bedside.calling.voice.live import LiveCall
from bedside.calling.voice.mouthpiece import Mouthpiece
from bedside.calling.voice.next_line import NextLine, as_interruption
from bedside.calling.voice.playout import Hangup
from bedside.calling.voice.stretches import hear_again
from bedside.calling.voice.tester_heard import misheard_facts, with_what_was_heard
from bedside.calling.voice.timeline import Said
from bedside.calling.voice.voicing import Speaker
from bedside.errors import BedsideError
from bedside.language.caller_line import is_farewell
from bedside.transcript import Metrics, Turn

# Someone who picks up the phone says hello sooner than someone who has dialled.
_PICK_UP_MS = 1_000
_STORING_MS = 15


class VoiceConversation:
    def __init__(
        self,
        link: Link,
        mouthpiece: Mouthpiece,
        speaker: Speaker,
        setup: CallSetup,
        patience: Patience,
        *,
        hears_tester: bool = False,
    ) -> None:
        self.live = live = LiveCall(link, mouthpiece, speaker.speech)
        self._link = link
        self._mouthpiece = mouthpiece
        self._speech = speaker.speech
        self._patience = patience
        self._scenario = setup.scenario
        self._hears_tester = hears_tester
        self._next_line = NextLine(speaker)
        self._habits = Habits(live, speaker, self._next_line, setup.scenario)
        self._listener = Listener(live, patience, self._habits, self._next_line, self._new_turns)
        self._hangups = Hangups(link, live.timeline, patience.reply_ms)
        self._prospect = Prospect()
        self._outcome: Outcome = "paused"
        self._reported: set[tuple[str, int | None, int | None, str]] = set()
        self._reported_notes = 0
        self._recording: str | None = None
        self._warnings: list[str] = []

    def expect(self, prospect: Prospect) -> None:
        self._prospect = prospect

    async def opening(self) -> Exchange:
        picks_up = self._scenario and self._scenario.direction == "outbound"
        greeting_ms = self._patience.greeting_ms
        await self._listen(None, min(_PICK_UP_MS, greeting_ms) if picks_up else greeting_ms)
        return self._exchange(self._hangup())

    async def say(self, text: str) -> Exchange:
        live, timeline = self.live, self.live.timeline
        cuts_in = self._outcome == "cut_in" and live.ear.sounding is not None
        voicing = self._next_line.take(as_interruption(text) if cuts_in else text)
        await live.until(lambda: voicing.can_begin)
        if not cuts_in:
            await self._wait_for_the_floor()
        if live.playout.hangup:
            voicing.discard()
            await live.until(lambda: False)
            await live.ear.catch_up()
            return self._exchange(self._hangup())
        line = Said(
            Span(live.now_ms, live.now_ms),
            voicing.text,
            "interruption" if cuts_in else "into_hold" if self._outcome == "on_hold" else "line",
            needs_answer=self._prospect.needs_answer and not is_farewell(text),
        )
        line = await live.speak(voicing, line)
        await self._listen(line, self._patience.reply_ms)
        has_spoken = any(each.span.end_ms > line.span.start_ms for each in timeline.spoken())
        is_answered = has_spoken or self._outcome == "cut_in"
        if is_answered or not is_farewell(text):
            timeline.waits.append(Span(line.span.end_ms, max(line.span.end_ms, live.now_ms)))
        return self._exchange(self._hangup() or (None if is_answered else self._hangups.no_answer()))

    def stop(self) -> None:
        self._next_line.discard()
        self.live.stop()

    def abandon(self) -> None:
        self._next_line.discard()
        self.live.abandon()

    async def keep(self) -> list[Turn]:
        playout, timeline = self.live.playout, self.live.timeline

        def store() -> str:
            played = playout.played(heard.span for heard in timeline.heard)
            return Recordings.load().save(write_wav([self._mouthpiece.sent(), played], playout.rate))

        await in_turn(_STORING_MS)
        self._recording = await asyncio.to_thread(store)
        await hear_again(timeline, playout, self._speech)
        turns = in_order([*playout.notes, *timeline.turns()])
        if self._hears_tester:
            try:
                turns = await with_what_was_heard(turns, self._mouthpiece.sent(), playout.rate, self._speech)
            except BedsideError as error:
                self._warnings.append(f"The tester's lines could not be heard. {error}")
            self._warnings += misheard_facts(turns, self._scenario) if self._scenario else []
        return turns

    def metrics(self) -> Metrics:
        warnings = [*self._link.warnings, *self._speech.warnings, *self._warnings, *self._habits.remarks()]
        figures = figures_of(self.live.timeline)
        return Metrics.model_validate(figures | {"recording": self._recording, "warnings": warnings})

    async def _listen(self, line: Said | None, wait_ms: float) -> None:
        prospect, self._prospect = self._prospect, Prospect()
        try:
            self._outcome = await self._listener.listen(line, wait_ms, prospect)
        finally:
            self.live.timeline.listened_until_ms = self.live.now_ms

    async def _wait_for_the_floor(self) -> None:
        """The agent may have gone on while the tester was thinking. That must not count as talking over."""
        live = self.live
        give_up_ms = live.now_ms + self._patience.reply_ms
        pause_ms = self._patience.pause_ms * AFTER_A_QUESTION
        await live.until(lambda: live.ear.has_been_quiet_for(pause_ms) or live.now_ms >= give_up_ms)

    def _hangup(self) -> Hangup | None:
        if self._outcome == "endless_turn":
            return self._hangups.endless_turn()
        if self._outcome == "endless_hold":
            return self._hangups.endless_hold(self._patience.hold_ms)
        return self._hangups.by_the_agent()

    def _unreported(self) -> list[Turn]:
        return [turn for turn in self.live.timeline.turns() if _key(turn) not in self._reported]

    def _new_turns(self) -> list[Turn]:
        return in_order([*self.live.playout.notes[self._reported_notes :], *self._unreported()])

    def _exchange(self, hangup: Hangup | None) -> Exchange:
        new = self._new_turns()
        self._reported.update(map(_key, self._unreported()))
        self._reported_notes = len(self.live.playout.notes)
        if hangup:
            return Exchange(new, hangup.reason, hangup.detail)
        return Exchange(new, is_interrupted=self._outcome == "cut_in")


def _key(turn: Turn) -> tuple[str, int | None, int | None, str]:
    return turn.role, turn.start_ms, turn.end_ms, turn.text
