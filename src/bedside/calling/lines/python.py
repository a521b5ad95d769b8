"""An agent that is a Python function. It runs in Bedside's process, so only a local file may name one."""

import asyncio
import inspect
import sys
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import asynccontextmanager
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, ClassVar

from pydantic import Field, field_validator

from bedside.calling.line import CallSetup, Conversation, Unreachable
from bedside.calling.network import Network
from bedside.calling.text import AgentError, Reply, TextConversation, TextLine

PARAMETERS = ("message", "messages", "session_id", "variables")


class PythonLine(TextLine):
    local_only: ClassVar[bool] = True

    function: str = Field(description="module:function or file.py:function.")
    folder: str = Field(default=".", description="Where to look for it. By default, beside the suite file.")

    @field_validator("function")
    @classmethod
    def _names_a_function(cls, function: str) -> str:
        module, _, name = function.rpartition(":")
        if not module or not name:
            raise ValueError("must name a module or file and a function, like my_agent.py:reply")
        return function

    @cached_property
    def _loaded(self) -> Callable[..., Any]:
        module, _, name = self.function.rpartition(":")
        folder = Path(self.folder)
        if module.endswith(".py"):
            folder, module = (folder / module).parent, Path(module).stem
        if (place := str(folder.absolute())) not in sys.path:
            sys.path.insert(0, place)
        try:
            function: Callable[..., Any] = resolve_name(f"{module}:{name}")
            inspect.signature(function)
        except (Exception, SystemExit) as error:
            raise Unreachable(
                f"The agent {self.function} cannot be loaded: {type(error).__name__}: {error}"
            ) from None
        return function

    async def probe(self, network: Network) -> None:
        _ = self._loaded

    @asynccontextmanager
    async def dial(self, setup: CallSetup, network: Network) -> AsyncIterator[Conversation]:
        yield TextConversation(_Session(self._loaded, setup).answer, self.timeout_seconds)


class FunctionLine(TextLine):
    """The same, for a function that a program hands over."""

    function: Callable[..., Any]

    @asynccontextmanager
    async def dial(self, setup: CallSetup, network: Network) -> AsyncIterator[Conversation]:
        yield TextConversation(_Session(self.function, setup).answer, self.timeout_seconds)


class _Session:
    def __init__(self, function: Callable[..., Any], setup: CallSetup) -> None:
        self._function = function
        self._setup = setup
        self._messages: list[dict[str, str]] = []

    async def answer(self, text: str, reply: Reply) -> None:
        self._messages.append({"role": "user", "content": text})
        arguments = self._arguments(text)
        try:
            answer = await _in_own_thread(lambda: self._function(*arguments.args, **arguments.kwargs))
            if inspect.isawaitable(answer):
                answer = await answer
            if isinstance(answer, Iterator | AsyncIterator):
                await _take_stream(answer, reply)
                answer = reply.end_message()
        except AgentError:
            raise
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            # An agent that awaits a task which it cancelled raises this too.
            task = asyncio.current_task()
            if isinstance(error, asyncio.CancelledError) and task and task.cancelling():
                raise
            # The error's own words may hold the transcript.
            raise AgentError(f"The agent raised {type(error).__name__}.") from None
        if isinstance(answer, dict):
            reply.add_reported_calls(answer.get("tool_calls"))
            reply.hung_up = answer.get("ended") is True
            answer = answer.get("text")
        if not isinstance(answer, str | None):
            raise AgentError(f"The agent returned a {type(answer).__name__}, not text.")
        reply.text = answer or ""
        self._messages.append({"role": "assistant", "content": reply.text})

    def _arguments(self, text: str) -> inspect.BoundArguments:
        """The function gets those of `PARAMETERS` that it names. A first one of another name is `message`."""
        variables = self._setup.scenario.variables if self._setup.scenario else {}
        values = deepcopy((text, self._messages, self._setup.session_id, variables))
        offered = dict(zip(PARAMETERS, values, strict=True))
        try:
            signature = inspect.signature(self._function)
            named = {name: offered[name] for name in signature.parameters if name in offered}
            first = [] if next(iter(signature.parameters), "message") in offered else [text]
            return signature.bind(*first, **named)
        except (TypeError, ValueError):
            raise Unreachable(
                f"The agent's function cannot be called. Name its parameters from: {', '.join(PARAMETERS)}."
            ) from None


async def _take_stream(pieces: Iterator[Any] | AsyncIterator[Any], reply: Reply) -> None:
    reply.is_streamed, is_wanted = True, True

    def take(piece: object) -> None:
        if not isinstance(piece, str | None):
            raise AgentError(f"The agent yielded a {type(piece).__name__}, not text.")
        reply.add_content(piece)

    def take_all(pieces: Iterator[Any]) -> None:
        for piece in pieces:
            if not is_wanted:
                return
            take(piece)

    try:
        if isinstance(pieces, Iterator):
            await _in_own_thread(lambda: take_all(pieces))
        else:
            async for piece in pieces:
                take(piece)
                # A generator that never waits would keep the timeout from coming.
                await asyncio.sleep(0)
    finally:
        is_wanted = False


async def _in_own_thread(work: Callable[[], Any]) -> Any:
    """A daemon thread, unlike a pool's, lets Bedside exit although the agent never returns."""
    outcome: Future[Any] = Future()
    outcome.set_running_or_notify_cancel()

    def run() -> None:
        try:
            outcome.set_result(work())
        except StopIteration:
            # No future can carry it.
            outcome.set_exception(RuntimeError())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(outcome)
