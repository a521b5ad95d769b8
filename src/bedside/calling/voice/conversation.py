"""Taking turns by ear: when the agent has finished, when to interrupt it, and why a call ended."""

import asyncio
from dataclasses import dataclass
from typing import Any

from bedside.audio.activity import Span
from bedside.audio.codecs import write_wav
from bedside.audio.recordings import Recordings
from bedside.audio.speech.engine import Speech
from bedside.audio.speech.voices import Voice
from bedside.calling.line import CallSetup, Exchange
from bedside.calling.voice.heard_turns import in_order
from bedside.calling.voice.interrupting import INTERRUPT_AFTER_MS, INTERRUPTION, asks_to_interrupt
from bedside.calling.voice.link import Link
from bedside.calling.voice.live import LiveCall
from bedside.calling.voice.mouthpiece import Mouthpiece, Part, voiced
from bedside.calling.voice.playout import Hangup
from bedside.calling.voice.timeline import Heard
from bedside.language.caller_line import is_farewell
from bedside.language.waiting import asks_to_wait
from bedside.transcript import Metrics, Turn

# After this long, the tester speaks whether or not the agent has stopped.
MAX_TURN_SECONDS = 120

# Someone who picks up the phone says hello sooner than someone who has dialled.
_PICK_UP_MS = 1_000
_AFTER_A_QUESTION = 0.6
_LEAST_NOISE_MS = 300


@dataclass(frozen=True)
class Patience:
    """How long the tester waits: for a greeting, for a reply, and through a pause inside one."""

    greeting_ms: float
    reply_ms: float
    pause_ms: float


class VoiceConversation:
    def __init__(
        self,
        link: Link,
        mouthpiece: Mouthpiece,
        speech: Speech,
        voice: Voice,
        setup: CallSetup,
        patience: Patience,
    ) -> None:
        self.live = LiveCall(link, mouthpiece, speech)
        self._link = link
        self._mouthpiece = mouthpiece
        self._speech = speech
        self._patience = patience
        self._scenario = setup.scenario
        self._voice = voice
        self._interruption: list[Part] = []
        self._has_just_interrupted = False
        self._reported: list[Turn] = []
        self._recording: str | None = None

    async def opening(self) -> Exchange:
        if self._scenario and asks_to_interrupt(self._scenario):
            self._interruption = await self._voiced(INTERRUPTION)
        picks_up = self._scenario and self._scenario.direction == "outbound"
        await self._listen(
            0, min(_PICK_UP_MS, self._patience.greeting_ms) if picks_up else self._patience.greeting_ms
        )
        return self._exchange(self._hangup())

    async def say(self, text: str) -> Exchange:
        live, parts = self.live, await self._voiced(text)
        # The agent may have gone on while the tester was thinking. That must not count as talking over.
        give_up_ms = live.now_ms + self._patience.reply_ms
        pause_ms = self._patience.pause_ms * _AFTER_A_QUESTION
        await live.until(lambda: live.has_been_quiet_for(pause_ms) or live.now_ms >= give_up_ms)
        if live.playout.hangup:
            await live.until(lambda: False)
            await live.hear()
            return self._exchange(self._hangup())
        start_ms = live.now_ms
        end_ms = await live.speak(text, parts)
        await self._listen(end_ms, self._patience.reply_ms)
        is_answered = bool(self._spoken_after(start_ms))
        if is_answered or not is_farewell(text):
            until_ms = live.timeline.said[-1].span.start_ms if self._has_just_interrupted else live.now_ms
            live.timeline.waits.append(Span(end_ms, max(end_ms, until_ms)))
        return self._exchange(self._hangup() or (None if is_answered else self._no_answer()))

    async def keep(self) -> list[Turn]:
        def store() -> str:
            playout = self.live.playout
            played = playout.played(heard.span for heard in self.live.timeline.heard)
            return Recordings.load().save(write_wav([self._mouthpiece.sent(), played], playout.rate))

        self._recording = await asyncio.to_thread(store)
        return in_order(self._turns())

    def metrics(self) -> Metrics:
        timeline = self.live.timeline
        figures: dict[str, Any] = {
            "yieldMs": timeline.yield_ms(),
            "talkOverMs": timeline.talk_over_ms(),
            "deadAirMs": timeline.dead_air_ms(),
            "recording": self._recording,
        }
        if self._link.warnings:
            figures["warnings"] = self._link.warnings
        return Metrics(reply_latency_ms=timeline.reply_latency_ms(), **figures)

    async def _voiced(self, text: str) -> list[Part]:
        return await voiced(text, self._speech, self._voice, self.live.playout.rate)

    async def _listen(self, since_ms: int, wait_ms: float) -> None:
        """Until the agent has spoken and then paused, or has said no word within `wait_ms`."""
        live, cut_off_ms = self.live, since_ms + MAX_TURN_SECONDS * 1000
        may_interrupt = bool(self._interruption) and not self._has_just_interrupted
        # Every other turn is let be, or the agent could never finish a sentence.
        self._has_just_interrupted = False
        quiet_until_ms = since_ms + wait_ms

        def is_time_to_interrupt() -> bool:
            span = live.sounding
            return bool(
                may_interrupt and span and span.ms >= INTERRUPT_AFTER_MS and span.end_ms == live.now_ms
            )

        def is_finished() -> bool:
            return live.now_ms >= cut_off_ms or (live.now_ms >= quiet_until_ms and not live.sounding)

        while True:
            await live.until(lambda: live.has_unheard or is_finished() or is_time_to_interrupt())
            if is_time_to_interrupt():
                may_interrupt, self._has_just_interrupted = False, True
                await live.speak(INTERRUPTION, self._interruption, is_interruption=True)
            was_finished = is_finished() and not live.has_unheard
            await live.hear()
            if spoken := self._spoken_after(since_ms):
                last_said_ms = live.timeline.said[-1].span.end_ms if live.timeline.said else 0
                quiet_until_ms = max(spoken[-1].span.end_ms, last_said_ms) + self._pause_after(spoken[-1])
            # Music or noise that has no end must not hold the tester.
            last = live.timeline.heard[-1:]
            is_only_noise = any(not each.words and each.span.end_ms >= quiet_until_ms for each in last)
            if was_finished or is_only_noise or live.playout.is_over:
                return

    def _pause_after(self, heard: Heard) -> float:
        text = " ".join(word.text for word in heard.words)
        if text.endswith("?"):
            return self._patience.pause_ms * _AFTER_A_QUESTION
        return self._patience.reply_ms if asks_to_wait(text) else self._patience.pause_ms

    def _spoken_after(self, ms: int) -> list[Heard]:
        return [heard for heard in self.live.timeline.spoken() if heard.span.end_ms > ms]

    def _hangup(self) -> Hangup | None:
        hangup, spoken = self.live.playout.hangup, self.live.timeline.spoken()
        if not (hangup and self.live.playout.is_over):
            return None
        if hangup.is_abrupt and spoken and is_farewell(" ".join(word.text for word in spoken[-1].words)):
            return Hangup("agent_ended")
        if hangup.reason != "agent_ended":
            return hangup
        if self._gave_only_noise():
            return self._no_answer()
        # An announcement in its TwiML is no sign that the agent itself works.
        is_mute = not (spoken or hangup.detail)
        return Hangup("agent_silent", "The agent hung up without a word.") if is_mute else hangup

    def _no_answer(self) -> Hangup:
        seconds = f"{self._patience.reply_ms / 1000:g} s"
        if self._gave_only_noise():
            return Hangup(
                "agent_unintelligible",
                "The agent sent sound with no words in it. Check that its encoding and rate are the line's.",
            )
        if self._link.has_dropped_messages and not self.live.playout.got_audio:
            return Hangup(
                "agent_error", "The agent's messages are not in the line's protocol. Check its `type`."
            )
        if not self.live.playout.got_audio:
            return Hangup("agent_silent", f"The agent kept the line open and sent no audio for {seconds}.")
        return Hangup("agent_silent", f"The agent did not reply within {seconds}.")

    def _gave_only_noise(self) -> bool:
        """In the whole call, or in answer to the last line. A goodbye may be answered with a beep."""
        timeline = self.live.timeline
        last = timeline.said[-1] if timeline.said and timeline.spoken() else None
        heard = [each for each in timeline.heard if not last or each.span.end_ms > last.span.start_ms]
        if any(each.words for each in heard) or (last and is_farewell(last.text)):
            return False
        return sum(each.span.ms for each in heard) >= _LEAST_NOISE_MS

    def _turns(self) -> list[Turn]:
        return [*self.live.playout.notes, *self.live.timeline.turns()]

    def _exchange(self, hangup: Hangup | None) -> Exchange:
        new = [turn for turn in self._turns() if turn not in self._reported]
        self._reported += new
        return Exchange(in_order(new), *((hangup.reason, hangup.detail) if hangup else ()))
