"""What all text lines share: timing a reply, and telling the agent's failures from the network's."""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

from pydantic import Field

from bedside.calling.line import Disrupted, Exchange, Line, Unreachable
from bedside.calling.timer import ReplyTimer
from bedside.calling.tools import Tools
from bedside.reading.reasoning import is_reasoning_part, split_reasoning
from bedside.reading.storable import storable
from bedside.record import Record
from bedside.transcript import Metrics, Turn

MAX_REPLY_CHARACTERS = 50_000
# What is said to an agent to find out whether it answers.
GREETING = "Hello, can you hear me?"

_TOO_LONG = f"The agent's reply is longer than {MAX_REPLY_CHARACTERS:,} characters."
_LAST_PIECES = 50


class ReplyTimeout(Record):
    timeout_seconds: float = Field(default=60, gt=0, le=600, description="The longest wait for one reply.")


class TextLine(ReplyTimeout, Line):
    pass


class AgentError(Exception):
    """The agent got the message and failed on it. The text never repeats what the agent sent."""


@dataclass
class ToolCall:
    """A call that the agent reports over several events."""

    name: str = ""
    arguments: object = None
    # Of the arguments' JSON, where they are not given whole.
    fragments: list[str] = field(default_factory=list)
    result: object = ""


@dataclass
class Reply:
    """Filled in as the agent answers, so that what came before a failure is kept."""

    # The messages that have ended.
    text: str = ""
    tools: list[Turn] = field(default_factory=list)
    calls: defaultdict[str, ToolCall] = field(default_factory=lambda: defaultdict(ToolCall))
    hung_up: bool = False
    timer: ReplyTimer = field(default_factory=ReplyTimer)
    is_streamed: bool = False
    first_byte_ms: int | None = None
    first_token_ms: int | None = None
    # Makes a message of its pieces.
    join: Callable[[list[str]], str] = "".join
    thoughts: list[str] = field(default_factory=list)
    _pieces: list[str] = field(default_factory=list)
    _times_ms: list[int] = field(default_factory=list)
    _unchecked_characters: int = 0

    @property
    def is_in_message(self) -> bool:
        return bool(self._pieces)

    @property
    def last_words(self) -> str:
        return self.join(self._pieces[-_LAST_PIECES:]) or self.text

    def add_content(self, content: Any, at_ms: int | None = None) -> None:
        """The next piece of a message: text, or a list of parts."""
        for part in content if isinstance(content, list) else []:
            if is_reasoning_part(part):
                self.add_reasoning(part.get("thinking") or part.get("reasoning") or part.get("text"))
        if words := words_in(content):
            self._pieces.append(words)
            self._times_ms.append(self.timer.elapsed_ms if at_ms is None else at_ms)
            self._unchecked_characters += len(words)
        if self._unchecked_characters > MAX_REPLY_CHARACTERS:
            self._unchecked_characters = 0
            if len(self.text) + len(split_reasoning(self.join(self._pieces))[0]) > MAX_REPLY_CHARACTERS:
                raise AgentError(_TOO_LONG)

    def add_reasoning(self, text: object) -> None:
        if isinstance(text, str):
            self.thoughts.append(text)

    def end_message(self) -> str:
        """Returns the message's words, without its reasoning."""
        pieces, times_ms, self._pieces, self._times_ms = self._pieces, self._times_ms, [], []
        words, thought = split_reasoning(self.join(pieces))
        if thought:
            self.thoughts.append(f"\n{thought}\n")
        if words.strip() and self.first_token_ms is None:
            # Reasoning may hold a draft of the same words, so the last of them are the spoken ones.
            whole = "".join(pieces)
            start = whole.rfind(words.partition("\n")[0]) if thought else len(whole) - len(whole.lstrip())
            self.first_token_ms = times_ms[bisect_right(list(accumulate(map(len, pieces[:-1]))), start)]
        self.text = f"{self.text}\n{words.strip()}".strip()
        return words

    def turns(self) -> list[Turn]:
        """Call it once, when the answer is over."""
        self.end_message()
        for call in filter(lambda call: call.name, self.calls.values()):
            self.add_tool_call(call.name, call.arguments or "".join(call.fragments), call.result)
        self.text, thought = split_reasoning(self.text)
        reasoning = "".join([*self.thoughts, thought or ""])
        words, reasoning = (storable(part[:MAX_REPLY_CHARACTERS]).strip() for part in (self.text, reasoning))
        spoken = [Turn(role="agent", text=words, reasoning=reasoning or None)] if words or reasoning else []
        return [*self.tools, *spoken]

    def add_tool_call(self, name: object, arguments: object, result: object) -> str:
        """Returns the result as text."""
        if isinstance(arguments, str):
            try:
                arguments = json.loads(arguments or "{}")
            except (ValueError, RecursionError):
                arguments = {"raw": arguments}
        text = result if isinstance(result, str) else _as_json(result)
        given = arguments if isinstance(arguments, dict) else {}
        self.tools.append(
            Turn(
                role="tool",
                name=storable(str(name)),
                arguments=json.loads(storable(_as_json(given)), parse_constant=str),
                text=storable(text),
            )
        )
        return text

    async def run_tool(self, tools: Tools, name: str, arguments: object) -> str:
        """Returns the result as text. A call that is never answered is kept without one."""
        result = ""
        try:
            result = await tools.run(name, arguments)
        finally:
            text = self.add_tool_call(name, arguments, result)
        return text

    def add_reported_calls(self, calls: Any) -> None:
        """Tool calls that the agent made by itself: `{name, arguments, result}`, or bare names."""
        for call in calls if isinstance(calls, list) else []:
            described = call if isinstance(call, dict) else {"name": call}
            function = nested if isinstance(nested := described.get("function"), dict) else described
            arguments = function.get("arguments") or function.get("input") or function.get("args")
            self.add_tool_call(function.get("name"), arguments, described.get("result", ""))


def words_in(content: Any) -> str:
    """Of a message's content, which is text or a list of parts. A refusal is the agent's words too."""
    if not isinstance(content, list):
        return str(content or "")
    spoken = [part for part in content if isinstance(part, str | dict) and not is_reasoning_part(part)]
    return "".join(
        part if isinstance(part, str) else str(part.get("text") or part.get("refusal") or "")
        for part in spoken
    )


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


Answer = Callable[[str, Reply], Awaitable[None]]
Listen = Callable[[Reply], Awaitable[None]]


class TextConversation:
    """`answer` delivers one message. It raises `Unreachable` if nothing that looks like an agent got it.

    `greet` takes what the agent says first, and `catch_up` what it has said since its last answer.
    """

    def __init__(
        self,
        answer: Answer,
        timeout_seconds: float,
        *,
        greet: Listen | None = None,
        catch_up: Listen | None = None,
        warnings: list[str] | None = None,
    ) -> None:
        self._answer, self._greet, self._catch_up = answer, greet, catch_up
        self._timeout_seconds = timeout_seconds
        self._warnings = [] if warnings is None else warnings
        self._latencies_ms: list[int] = []
        self._first_tokens_ms: list[int] = []
        self._was_streamed = False

    async def opening(self) -> Exchange:
        greet, self._greet = self._greet, None
        return await self._exchange(greet, Reply()) if greet else Exchange([])

    async def say(self, text: str) -> Exchange:
        if self._greet or not self._catch_up:
            earlier = await self.opening()
        else:
            earlier = await self._exchange(self._catch_up, Reply())
        if earlier.ended:
            return earlier
        reply = Reply()
        answered = await self._exchange(lambda reply: self._answer(text, reply), reply, is_answer=True)
        turns = [*earlier.turns, Turn(role="caller", text=text), *answered.turns]
        if not (answered.ended or answered.agent_text):
            return Exchange(turns, "agent_silent", "The agent's reply was empty.")
        return Exchange(turns, answered.ended, answered.detail)

    def metrics(self) -> Metrics:
        figures: dict[str, Any] = {"firstTokenMs": self._first_tokens_ms} if self._was_streamed else {}
        return Metrics(reply_latency_ms=self._latencies_ms, warnings=self._warnings, **figures)

    async def _exchange(self, listen: Listen, reply: Reply, *, is_answer: bool = False) -> Exchange:
        try:
            async with reply.timer.running(self._timeout_seconds):
                await listen(reply)
        except TimeoutError:
            verb = "finish its reply" if reply.text or reply.is_in_message else "reply"
            detail = f"The agent did not {verb} within {self._timeout_seconds:g} s."
            return Exchange(reply.turns(), "agent_silent", detail)
        except (Unreachable, AgentError) as error:
            # Once the agent has answered, losing the call is its own failure.
            has_answered = self._latencies_ms or reply.tools or reply.calls
            if isinstance(error, Disrupted) or (isinstance(error, Unreachable) and not has_answered):
                raise
            return Exchange(reply.turns(), "agent_error", str(error))
        ms, turns = reply.timer.elapsed_ms, reply.turns()
        if is_answer:
            self._latencies_ms.append(ms)
            is_timed = reply.is_streamed and reply.first_token_ms is not None
            self._first_tokens_ms.append(min(ms, reply.first_token_ms or 0) if is_timed else ms)
            self._was_streamed |= reply.is_streamed
        if len(reply.text) > MAX_REPLY_CHARACTERS:
            return Exchange(turns, "agent_error", _TOO_LONG)
        return Exchange(turns, "agent_ended" if reply.hung_up else None)
