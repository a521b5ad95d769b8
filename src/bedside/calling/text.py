"""What all text lines share: timing a reply, and telling the agent's failures from the network's."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from pydantic import Field

from bedside.calling.line import Exchange, Line, Unreachable
from bedside.calling.tools import Tools
from bedside.reading.reasoning import split_reasoning
from bedside.record import Record
from bedside.transcript import EndReason, Metrics, Turn

MAX_REPLY_CHARACTERS = 50_000


class ReplyTimeout(Record):
    timeout_seconds: float = Field(default=60, gt=0, le=600, description="The longest wait for one reply.")


class TextLine(ReplyTimeout, Line):
    pass


class AgentError(Exception):
    """The agent got the message and failed on it. The text never repeats what the agent sent."""


@dataclass
class Reply:
    """Filled in as the agent answers, so that tool calls made before a failure are kept."""

    text: str = ""
    # Where the protocol has a field for it.
    reasoning: str = ""
    tools: list[Turn] = field(default_factory=list)
    hung_up: bool = False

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
                name=_storable(str(name)),
                arguments=json.loads(_storable(_as_json(given)), parse_constant=str),
                text=_storable(text),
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
            self.add_tool_call(function.get("name"), function.get("arguments"), described.get("result", ""))


def _as_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _storable(text: str) -> str:
    """JSON can carry NUL and half a surrogate pair, which databases cannot."""
    return text.encode(errors="replace").decode().replace("\0", "")


Answer = Callable[[str, Reply], Awaitable[None]]


class TextConversation:
    """`answer` delivers one message. It raises `Unreachable` if nothing that looks like an agent got it."""

    def __init__(self, answer: Answer, timeout_seconds: float) -> None:
        self._answer = answer
        self._timeout_seconds = timeout_seconds
        self._latencies_ms: list[int] = []

    async def opening(self) -> Exchange:
        return Exchange([])

    async def say(self, text: str) -> Exchange:
        reply = Reply()
        ended, detail = await self._wait_for(text, reply)
        turns = [Turn(role="caller", text=text), *reply.tools]
        words, reasoning = (
            _storable(part[:MAX_REPLY_CHARACTERS]).strip() for part in (reply.text, reply.reasoning)
        )
        if words or reasoning:
            turns.append(Turn(role="agent", text=words, reasoning=reasoning or None))
        return Exchange(turns, ended, detail)

    def metrics(self) -> Metrics:
        return Metrics(reply_latency_ms=self._latencies_ms)

    async def _wait_for(self, text: str, reply: Reply) -> tuple[EndReason | None, str | None]:
        started = monotonic()
        try:
            async with asyncio.timeout(self._timeout_seconds):
                await self._answer(text, reply)
        except TimeoutError:
            return "agent_silent", f"The agent did not reply within {self._timeout_seconds:g} s."
        except Unreachable as error:
            # Once the agent has answered, losing the call is its own failure.
            if not self._latencies_ms and not reply.tools:
                raise
            return "agent_error", str(error)
        except AgentError as error:
            return "agent_error", str(error)
        finally:
            reply.text, thought = split_reasoning(reply.text)
            reply.reasoning += thought or ""
        self._latencies_ms.append(round(1000 * (monotonic() - started)))
        if len(reply.text) > MAX_REPLY_CHARACTERS:
            return "agent_error", f"The agent's reply is longer than {MAX_REPLY_CHARACTERS:,} characters."
        if reply.hung_up:
            return "agent_ended", None
        if not _storable(reply.text).strip():
            return "agent_silent", "The agent's reply was empty."
        return None, None
