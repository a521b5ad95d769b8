"""Why a voice call ended, where the agent or its line ended it."""

from bedside.calling.voice.link import Link
from bedside.calling.voice.playout import Hangup
from bedside.calling.voice.timeline import Timeline
from bedside.language.caller_line import is_farewell
from bedside.language.dead_agent import ENDLESS_TURN
from bedside.language.manners import hands_over

_LEAST_NOISE_MS = 300


class Hangups:
    def __init__(self, link: Link, timeline: Timeline, reply_ms: float) -> None:
        self._link = link
        self._timeline = timeline
        self._reply_ms = reply_ms

    def by_the_agent(self) -> Hangup | None:
        hangup, spoken = self._link.playout.hangup, self._timeline.spoken()
        if not (hangup and self._link.playout.is_over):
            return None
        if hangup.is_abrupt and spoken and is_farewell(spoken[-1].text):
            return Hangup("agent_ended")
        if hangup.reason != "agent_ended":
            return hangup
        if self._gave_only_noise():
            return self.no_answer()
        # An announcement in its TwiML is no sign that the agent itself works.
        is_mute = not (spoken or hangup.detail)
        return Hangup("agent_silent", "The agent hung up without a word.") if is_mute else hangup

    def no_answer(self) -> Hangup:
        seconds = f"{self._reply_ms / 1000:g} s"
        if self._gave_only_noise():
            return Hangup(
                "agent_unintelligible",
                "The agent sent sound with no words in it. Check that its encoding and rate are the line's.",
            )
        if self._link.has_dropped_messages and not self._link.playout.got_audio:
            return Hangup(
                "agent_error", "The agent's messages are not in the line's protocol. Check its `type`."
            )
        if not self._link.playout.got_audio:
            return Hangup("agent_silent", f"The agent kept the line open and sent no audio for {seconds}.")
        return Hangup("agent_silent", f"The agent did not reply within {seconds}.")

    def endless_turn(self) -> Hangup:
        seconds = self._timeline.endless_turn.ms // 1000 if self._timeline.endless_turn else 0
        return Hangup("time_limit", f"{ENDLESS_TURN} The tester hung up after {seconds} s of it.")

    def endless_hold(self, hold_ms: float) -> Hangup:
        """The queue that an agent has passed the caller to is not that agent."""
        detail = f"The caller was still on hold after {hold_ms / 1000:g} s (`holdSeconds`)."
        is_passed_on = any(hands_over(each.text) for each in self._timeline.spoken())
        return Hangup("tester_ended" if is_passed_on else "agent_silent", detail)

    def _gave_only_noise(self) -> bool:
        """In the whole call, or in answer to the last line. A goodbye may be answered with a beep."""
        timeline = self._timeline
        last = timeline.lines()[-1] if timeline.lines() and timeline.spoken() else None
        since_ms = last.span.start_ms if last else 0
        heard = [each for each in timeline.heard if each.span.end_ms > since_ms]
        if any(each.words for each in heard) or (last and is_farewell(last.text)):
            return False
        if any(span.end_ms > since_ms for span in timeline.hold_music()):
            return False
        return sum(each.span.ms for each in heard) >= _LEAST_NOISE_MS
