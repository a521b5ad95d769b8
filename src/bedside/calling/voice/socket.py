"""What the voice lines over a WebSocket share: its two directions, and why it closed."""

import asyncio
import json
from abc import abstractmethod
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, Self

import aiohttp

from bedside.calling.endpoint import AgentEndpoint, SocketAddress
from bedside.calling.socket import CLOSE_SECONDS, LOST, closing_failure
from bedside.calling.voice.line import VoiceLine, VoiceTimeout
from bedside.calling.voice.link import Link
from bedside.calling.voice.playout import Hangup


class SocketLine(AgentEndpoint, VoiceLine):
    url: SocketAddress
    timeout_seconds: VoiceTimeout = 10


class SocketLink(Link):
    def __init__(self, socket: "aiohttp.ClientWebSocketResponse[Any]", rate: int) -> None:
        super().__init__(rate)
        self._socket = socket
        # An agent that stops reading must not stop the call's clock.
        self._outbox: asyncio.Queue[bytes | str] = asyncio.Queue()
        self._tasks: list[asyncio.Task[None]] = []

    @abstractmethod
    def receive(self, message: bytes | str) -> None:
        """Raises `ValueError`, `LookupError` or `TypeError` for a message that breaks the protocol."""

    def closed(self, hangup: Hangup) -> None:
        self.playout.close(hangup)

    def post(self, message: bytes | str | dict[str, Any]) -> None:
        self._outbox.put_nowait(json.dumps(message) if isinstance(message, dict) else message)

    def start_task(self, work: Coroutine[Any, Any, None]) -> None:
        """The task ends with the call."""
        self._tasks.append(asyncio.create_task(work))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        self.start_task(self._read())
        self.start_task(self._write())
        try:
            yield self
        finally:
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(CLOSE_SECONDS):
                        await self._outbox.join()
                        await self._socket.close()
            finally:
                for task in self._tasks:
                    task.cancel()
                await asyncio.wait(self._tasks)

    async def _write(self) -> None:
        while True:
            message = await self._outbox.get()
            # The reader reports a lost connection, after the agent's last words.
            with suppress(OSError, aiohttp.ClientError):
                await (
                    self._socket.send_bytes(message)
                    if isinstance(message, bytes)
                    else self._socket.send_str(message)
                )
            self._outbox.task_done()

    async def _read(self) -> None:
        while not self.playout.hangup:
            message = await self._socket.receive()
            if message.type not in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY):
                self.closed(_hangup(message))
                return
            try:
                self.receive(message.data)
            except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
                # As Twilio does. An agent that sends nothing else fails for it.
                self.has_dropped_messages = True
                self.warn("Some of the agent's messages were dropped: they are not in the line's protocol.")
            # Messages that are waiting come without a pause, and a flood of them would stop every clock.
            await asyncio.sleep(0)


def _hangup(message: aiohttp.WSMessage) -> Hangup:
    failure = closing_failure(message)
    return Hangup("agent_error", failure, is_abrupt=failure == LOST) if failure else Hangup("agent_ended")
