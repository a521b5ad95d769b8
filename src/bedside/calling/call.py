"""Places one call: the tester and the agent take turns until either ends it or a limit is reached."""

import asyncio
import datetime as dt
import time
from collections.abc import Awaitable
from dataclasses import dataclass

from pydantic import Field

from bedside.audio.clock import in_turn
from bedside.calling.backend.session import CallBackend
from bedside.calling.line import CallSetup, Conversation, Exchange, Line, Prospect, Recorded
from bedside.calling.network import Network
from bedside.calling.tester.casting import rehearse, tester_for
from bedside.calling.tester.conduct import Conduct
from bedside.calling.tester.dialogue import Dialogue, Utterance
from bedside.calling.tester.drafts import DraftingTester
from bedside.language.caller_line import is_farewell
from bedside.language.dead_agent import bad_reply_in
from bedside.language.light import LightReader
from bedside.language.reading import Reader
from bedside.models.chat import ChatModel, Usage
from bedside.settings import EnvironmentSettings, Settings
from bedside.suite import Noise, Scenario
from bedside.transcript import AGENT_FAILURES, EndReason, Transcript, Turn

MAX_ATTEMPTS = 3
# Of each side's words, where the report shows a turn in which the tester may be at fault.
MAX_QUOTED_CHARACTERS = 120
# What setting up a voice call costs this process.
_DIALLING_MS = 20


class CallSettings(EnvironmentSettings):
    # Time on the line only: a slow or rate-limited tester must not use up the agent's allowance.
    call_seconds: float = Field(default=600, gt=0)


@dataclass(frozen=True)
class PlacedCall:
    transcript: Transcript
    # Set when even the last attempt was spoiled. The call then says nothing about the agent.
    spoiled: str | None
    # The last attempt included, if it was spoiled.
    spoiled_attempts: int
    poor_lines: int
    # Lines with none of the model's words: facts, a yes, a goodbye, or a point that it failed to word.
    scripted_lines: int
    # Of all attempts.
    usage: Usage


async def place_call(
    scenario: Scenario,
    line: Line,
    network: Network,
    model: ChatModel | None,
    *,
    max_turns: int,
    noise: Noise | None = None,
    backend: CallBackend | None = None,
    reader: Reader | None = None,
) -> PlacedCall:
    """Raises Unreachable, ModelRefused or ModelFailure. An agent's own failure is in the transcript.

    Without a model, the tester is quick and says the same in every call.
    """
    is_by_voice = isinstance(line, Line) and line.is_spoken is not False
    if is_by_voice:
        await in_turn(_DIALLING_MS)
    backend = backend or CallBackend(None, line, network)
    reader = reader or LightReader(Settings.load())
    if scenario.counterpart in ("voicemail", "ivr"):
        scenario = scenario.model_copy(update={"direction": "outbound"})
    model = model and model.metered()
    seconds = CallSettings.load().call_seconds
    spoiled_attempts = 0
    while True:
        is_last = spoiled_attempts + 1 == MAX_ATTEMPTS
        worded = await rehearse(scenario, model, reader) if is_by_voice else {}
        tester = DraftingTester(tester_for(scenario, model, reader, worded), shared=(scenario, model, reader))
        attempt = _Attempt(
            scenario, tester, seconds, max(max_turns, len(scenario.script)), stop_if_spoiled=not is_last
        )
        date, started = dt.date.today(), time.monotonic()
        async with (
            backend.around(CallSetup(scenario, noise), attempt.turns_said) as setup,
            line.dial(setup, network) as conversation,
        ):
            try:
                await attempt.converse(conversation)
            finally:
                tester.discard()
        spoiled_attempts += attempt.spoiled is not None
        if attempt.spoiled is None or is_last:
            break
    transcript = Transcript(
        date=date,
        direction=scenario.direction,
        counterpart=scenario.counterpart,
        duration_seconds=round(time.monotonic() - started, 3),
        facts=scenario.facts,
        turns=await conversation.keep() if isinstance(conversation, Recorded) else attempt.turns,
        end_reason=attempt.end_reason,
        end_detail=attempt.end_detail,
        metrics=conversation.metrics(),
    )
    transcript.metrics.warnings = [*transcript.metrics.warnings, *attempt.doubts[:1]]
    transcript = backend.completed(transcript, scenario)
    usage = model.usage if model else Usage()
    return PlacedCall(
        transcript, attempt.spoiled, spoiled_attempts, attempt.poor_lines, attempt.scripted_lines, usage
    )


class _Attempt:
    def __init__(
        self,
        scenario: Scenario,
        tester: DraftingTester,
        seconds: float,
        max_turns: int,
        *,
        stop_if_spoiled: bool,
    ) -> None:
        self.turns: list[Turn] = []
        self.end_reason: EndReason | None = None
        self.end_detail: str | None = None
        self.spoiled: str | None = None
        self.poor_lines = 0
        self.scripted_lines = 0
        self.doubts: list[str] = []
        self._scenario = scenario
        self._tester = tester
        self._wanted_to_end = False
        # A menu's recordings are not among them.
        self._turns_left = max_turns
        self._is_interrupting = False
        self._conduct = Conduct(scenario)
        self._stop_if_spoiled = stop_if_spoiled
        self._limit = self._seconds_left = seconds
        self._heard: list[str] = []
        self._said: list[str] = []

    def turns_said(self) -> int:
        return len(self._said)

    async def converse(self, conversation: Conversation) -> None:
        self._look_ahead(conversation, goes_on=True)
        await self._listen(conversation.opening(), [])
        while self.end_reason is None and self._turns_left > 0:
            await self._take_turn(conversation)
        self.end_reason = self.end_reason or "max_turns"
        # Hanging up is a sound answer to voicemail.
        left_no_message = self._scenario.counterpart == "voicemail" and self.end_reason == "agent_ended"
        if not (self.spoiled or any(self._heard) or self.end_reason in AGENT_FAILURES or left_no_message):
            self.end_reason, self.end_detail = "agent_silent", "The agent never said a word."

    async def _take_turn(self, conversation: Conversation) -> None:
        heard, said, turns = tuple(self._heard), tuple(self._said), tuple(self.turns)
        dialogue = Dialogue(heard, said, self._turns_left, turns, self._is_interrupting)
        utterance = await self._tester.speak(dialogue)
        text = utterance.text
        if not text and utterance.wants_to_end and self._said:
            self.end_reason = "tester_ended"
            return
        spoiling = None if self.spoiled or utterance.exact else self._fault_in(utterance, dialogue)
        if spoiling and bad_reply_in(self.turns):
            # A dead agent threw the tester off. Another attempt would give it a second chance.
            self.end_reason = "tester_ended"
            return
        self.spoiled = self.spoiled or spoiling
        if self.spoiled and (self._stop_if_spoiled or not text):
            self.end_reason = "tester_ended"
            return
        self.poor_lines += not utterance.exact and self._conduct.is_poor(text, self._said)
        self.scripted_lines += utterance.scripted
        self._said.append(text)
        self._turns_left -= not utterance.may_go_unanswered
        is_last = self._conduct.ends(utterance, dialogue, wanted_to_end=self._wanted_to_end)
        said_goodbye = is_farewell(text) or (self._scenario.language != "en" and not utterance.exact)
        is_machine = utterance.may_go_unanswered or self._scenario.counterpart == "voicemail"
        self._look_ahead(
            conversation, goes_on=not is_last, needs_answer=not (is_machine or (is_last and said_goodbye))
        )
        await self._listen(conversation.say(text), [Turn(role="caller", text=text)])

        if utterance.may_go_unanswered and self.end_reason == "agent_silent":
            self.end_reason = self.end_detail = None
        if is_last:
            # On the phone a goodbye needs no answer. A text agent owes one, if only a tool call.
            owes_nothing = isinstance(conversation, Recorded) or self.turns[-1].role == "tool"
            if self.end_reason is None or (
                said_goodbye and owes_nothing and self.end_reason == "agent_silent"
            ):
                self.end_reason, self.end_detail = "tester_ended", None
        self._wanted_to_end = utterance.wants_to_end

    def _look_ahead(self, conversation: Conversation, *, goes_on: bool, needs_answer: bool = True) -> None:
        """In real time, the tester thinks while the agent still has the floor."""

        def after(exchange: Exchange) -> Dialogue:
            heard, turns = (*self._heard, exchange.agent_text.strip()), (*self.turns, *exchange.turns)
            return Dialogue(heard, tuple(self._said), self._turns_left, turns, exchange.is_interrupted)

        def answer(turns: list[Turn]) -> Awaitable[str]:
            return self._tester.draft(after(Exchange(turns)))

        def cut_in() -> Awaitable[str]:
            return self._tester.draft(after(Exchange([], is_interrupted=True)))

        if isinstance(conversation, Recorded):
            last = Prospect(needs_answer=needs_answer, hangs_up=True)
            conversation.expect(
                Prospect(answer, cut_in, needs_answer) if goes_on and self._turns_left else last
            )

    def _fault_in(self, utterance: Utterance, dialogue: Dialogue) -> str | None:
        """What only may be a fault is noted among the doubts."""
        text, conduct = utterance.text, self._conduct
        fault = utterance.fault or conduct.spoils(text, dialogue)
        if doubt := not fault and (utterance.doubt or conduct.doubts(text, dialogue)):
            heard = " ".join(dialogue.heard[-1][-MAX_QUOTED_CHARACTERS:].split())
            self.doubts.append(
                f'The tester may be at fault in "{self._scenario.name}". {doubt} '
                f'Agent: "{heard}" Tester: "{text[:MAX_QUOTED_CHARACTERS]}"'
            )
        return fault

    async def _listen(self, step: Awaitable[Exchange], if_cut_off: list[Turn]) -> None:
        started = time.monotonic()
        try:
            async with asyncio.timeout(self._seconds_left) as limit:
                exchange = await step
        except TimeoutError:
            if not limit.expired():
                raise
            exchange = Exchange(if_cut_off, "time_limit", f"The call reached {self._limit:g} seconds.")
        self._seconds_left -= time.monotonic() - started
        self.turns += exchange.turns
        self._heard.append(exchange.agent_text.strip())
        self.end_reason, self.end_detail = exchange.ended, exchange.detail
        self._is_interrupting = exchange.is_interrupted
