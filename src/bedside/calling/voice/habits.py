"""What the tester does while the agent has the floor: it cuts in, murmurs, or asks if anyone is there."""

from collections.abc import Iterator

from bedside.audio.activity import Span
from bedside.calling.line import Prospect
from bedside.calling.voice.interrupting import asks_to_interrupt
from bedside.calling.voice.live import LiveCall
from bedside.calling.voice.next_line import NextLine
from bedside.calling.voice.timeline import Heard, Said
from bedside.calling.voice.voicing import Speaker, Voicing
from bedside.suite import Scenario

HELLO = "Hello?"
# Written "Mm-hmm", it is spelt out by some synthesisers.
BACKCHANNEL = "Um-hmm."
HELLO_AFTER_MS = 5_000
# Later interruptions wait longer, so that the agent can get a short question out.
INTERRUPT_AFTER_MS, _INTERRUPT_AGAIN_AFTER_MS = 1_500, 3_000
_THINK_OF_IT_AFTER_MS = 500
_MOST_INTERRUPTIONS = 3
_BACKCHANNEL_AFTER_MS, _BACKCHANNEL_EVERY_MS = 2_000, 5_000


class Habits:
    """For one call. A pack's question has no scenario, and its asker no habits."""

    def __init__(
        self, live: LiveCall, speaker: Speaker, next_line: NextLine, scenario: Scenario | None
    ) -> None:
        self._live = live
        self._speaker = speaker
        self._next_line = next_line
        is_person = scenario is not None and scenario.counterpart != "voicemail"
        self._interrupts = bool(scenario and is_person and asks_to_interrupt(scenario))
        speaks_english = bool(scenario and is_person and scenario.language == "en")
        backchannels = is_person and scenario and scenario.voice and scenario.voice.backchannels
        self._backchannel = Voicing(BACKCHANNEL, speaker) if backchannels else None
        # Once in a call, or an agent that only wakes when it is prodded would get through.
        self._may_say_hello = speaks_english
        self._murmured_ms = -_BACKCHANNEL_EVERY_MS

    def is_cutting_in(self, answer: list[Heard], line: Said | None, prospect: Prospect) -> bool:
        """True once the agent has spoken for long enough, and the tester's line is ready."""
        span = self._live.ear.sounding
        if not (self._interrupts and prospect.cut_in and span and span.ms >= _THINK_OF_IT_AFTER_MS):
            return False
        done = sum(each.kind == "interruption" for each in self._live.timeline.said)
        if done >= _MOST_INTERRUPTIONS or (line and line.kind == "interruption" and self._cut_short(line)):
            return False
        self._next_line.think_of_cut_in(prospect)
        after_ms = _INTERRUPT_AGAIN_AFTER_MS if done else INTERRUPT_AFTER_MS
        is_due = _speaking_ms(answer, span) >= after_ms
        return is_due and self._next_line.is_ready and self._live.ear.hears_a_voice()

    async def murmur(self, answer: list[Heard], line: Said | None) -> None:
        live, span = self._live, self._live.ear.sounding
        if not (self._backchannel and span and (line is None or line.needs_answer)):
            return
        is_due = live.now_ms - self._murmured_ms >= _BACKCHANNEL_EVERY_MS
        is_due = is_due and _speaking_ms(answer, span) >= _BACKCHANNEL_AFTER_MS
        # Once it has thrown the agent, more would only keep the agent from ever finishing.
        if is_due and not self._has_thrown_the_agent() and live.ear.hears_a_voice():
            self._murmured_ms = live.now_ms
            await live.speak(self._backchannel, Said(span, BACKCHANNEL, "backchannel"))

    async def say_hello(self, line: Said) -> None:
        """Call it while nothing has answered the line."""
        live = self._live
        if self._may_say_hello and line.needs_answer and live.now_ms - line.span.end_ms >= HELLO_AFTER_MS:
            self._may_say_hello = False
            hello = Voicing(HELLO, self._speaker)
            await live.until(lambda: hello.can_begin)
            if not (live.ear.sounding or live.ear.hears_music or live.playout.hangup):
                await live.speak(hello, Said(line.span, HELLO, "hello"))

    def remarks(self) -> Iterator[str]:
        if self._interrupts and all(each.kind != "interruption" for each in self._live.timeline.said):
            yield "The tester never interrupted: no turn of the agent's was long enough."
        if self._has_thrown_the_agent():
            yield 'The agent broke off at the tester\'s "mm-hmm", so the tester said no more of them.'

    def _has_thrown_the_agent(self) -> bool:
        timeline = self._live.timeline
        return any(map(timeline.stopped_at_backchannel, timeline.spoken()))

    def _cut_short(self, line: Said) -> bool:
        """The turn after that one is let be, or the agent could never finish a sentence."""
        under = [each for each in self._live.timeline.spoken() if each.span.overlap_ms(line.span)]
        return not under or under[0].was_cleared or under[0].ending != "handed_over"


def _speaking_ms(answer: list[Heard], sounding: Span) -> int:
    return sounding.ms + sum(each.span.ms for each in answer)
