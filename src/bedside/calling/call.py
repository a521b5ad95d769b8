"""Places one call: the tester and the agent take turns until either ends it or a limit is reached."""

import asyncio
import datetime as dt
import time
from collections.abc import Awaitable
from dataclasses import dataclass

from pydantic import Field

from bedside.calling.backend.session import CallBackend
from bedside.calling.line import CallSetup, Conversation, Exchange, Line, Recorded
from bedside.calling.network import Network
from bedside.calling.tester.conduct import Conduct, is_farewell
from bedside.calling.tester.dialogue import Dialogue, Tester
from bedside.calling.tester.free import FreeTester
from bedside.language.dead_agent import bad_reply_in
from bedside.models.chat import ChatModel, Usage
from bedside.settings import EnvironmentSettings
from bedside.suite import Noise, Scenario
from bedside.transcript import AGENT_FAILURES, EndReason, Transcript, Turn

MAX_ATTEMPTS = 3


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
) -> PlacedCall:
    """Raises Unreachable, ModelRefused or ModelFailure. An agent's own failure is in the transcript.

    Without a model, the tester is quick and says the same in every call.
    """
    model = model and model.metered()
    backend = backend or CallBackend(None, line, network)
    seconds = CallSettings.load().call_seconds
    spoiled_attempts = 0
    while True:
        is_last = spoiled_attempts + 1 == MAX_ATTEMPTS
        tester = _tester_for(scenario, model)
        attempt = _Attempt(scenario, tester, seconds, stop_if_spoiled=not is_last)
        date, started = dt.date.today(), time.monotonic()
        async with (
            backend.around(CallSetup(scenario, noise), attempt.turns_said) as setup,
            line.dial(setup, network) as conversation,
        ):
            await attempt.converse(conversation, max_turns)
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
    transcript = backend.completed(transcript, scenario)
    usage = model.usage if model else Usage()
    return PlacedCall(
        transcript, attempt.spoiled, spoiled_attempts, attempt.poor_lines, attempt.scripted_lines, usage
    )


def _tester_for(scenario: Scenario, model: ChatModel | None) -> Tester:
    if model and not model.embedded:
        return FreeTester(scenario, model)
    from bedside.calling.tester.steered import SteeredTester

    return SteeredTester(scenario, model)


class _Attempt:
    def __init__(self, scenario: Scenario, tester: Tester, seconds: float, *, stop_if_spoiled: bool) -> None:
        self.turns: list[Turn] = []
        self.end_reason: EndReason | None = None
        self.end_detail: str | None = None
        self.spoiled: str | None = None
        self.poor_lines = 0
        self.scripted_lines = 0
        self._tester = tester
        self._conduct = Conduct(scenario)
        self._stop_if_spoiled = stop_if_spoiled
        self._limit = self._seconds_left = seconds
        self._heard: list[str] = []
        self._said: list[str] = []

    def turns_said(self) -> int:
        return len(self._said)

    async def converse(self, conversation: Conversation, max_turns: int) -> None:
        await self._listen(conversation.opening(), [])
        while self.end_reason is None and len(self._said) < max_turns:
            await self._take_turn(conversation, max_turns - len(self._said))
        self.end_reason = self.end_reason or "max_turns"
        if not (self.spoiled or any(self._heard) or self.end_reason in AGENT_FAILURES):
            self.end_reason, self.end_detail = "agent_silent", "The agent never said a word."

    async def _take_turn(self, conversation: Conversation, turns_left: int) -> None:
        dialogue = Dialogue(tuple(self._heard), tuple(self._said), turns_left)
        utterance = await self._tester.speak(dialogue)
        text = utterance.text
        if not text and utterance.wants_to_end and self._said:
            self.end_reason = "tester_ended"
            return
        spoiling = None if self.spoiled else self._conduct.spoils(text)
        if spoiling and bad_reply_in(self.turns):
            # A dead agent threw the tester off. Another attempt would give it a second chance.
            self.end_reason = "tester_ended"
            return
        self.spoiled = self.spoiled or spoiling
        if self.spoiled and (self._stop_if_spoiled or not text):
            self.end_reason = "tester_ended"
            return
        self.poor_lines += self._conduct.is_poor(text, self._said)
        self.scripted_lines += utterance.scripted
        self._said.append(text)
        await self._listen(conversation.say(text), [Turn(role="caller", text=text)])

        said_goodbye = is_farewell(text)
        if (utterance.wants_to_end or said_goodbye) and not self._conduct.awaits_answer(text, dialogue):
            # On the phone a goodbye needs no answer. A text agent owes one, if only a tool call.
            owes_nothing = isinstance(conversation, Recorded) or self.turns[-1].role == "tool"
            if self.end_reason is None or (
                said_goodbye and owes_nothing and self.end_reason == "agent_silent"
            ):
                self.end_reason, self.end_detail = "tester_ended", None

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
