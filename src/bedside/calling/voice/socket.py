"""What the lines over a WebSocket share: its address, its two directions, and why it closed."""

import asyncio
import json
from abc import abstractmethod
from collections.abc import AsyncIterator, Coroutine, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Annotated, Any, Self

import aiohttp
from pydantic import AfterValidator, Field, StringConstraints
from yarl import URL

from bedside.calling.endpoint import (
    CONNECT_SECONDS,
    HeaderName,
    HeaderValue,
    answered,
    not_connected,
    probe_address,
)
from bedside.calling.line import Unreachable
from bedside.calling.network import Network
from bedside.calling.voice.line import VoiceLine
from bedside.calling.voice.link import Link
from bedside.calling.voice.playout import Hangup

MAX_MESSAGE_BYTES = 16 * 1024 * 1024

_CLOSE_SECONDS = 2
# 0 is how aiohttp reports a closing frame that has no code.
_ORDERLY_CODES = (0, 1000, 1001)


def _socket_address(text: str) -> str:
    try:
        url = URL(text.strip())
    except ValueError:
        url = URL()
    if url.scheme not in ("ws", "wss", "http", "https") or not url.raw_host or " " in url.raw_host:
        raise ValueError("must start with ws://, wss://, http:// or https:// and name a host")
    if url.user or url.password:
        raise ValueError("holds a user name or password. Send those in `headers`")
    return text.strip()


SocketAddress = Annotated[str, StringConstraints(max_length=4_000), AfterValidator(_socket_address)]


class SocketLine(VoiceLine):
    url: SocketAddress
    headers: dict[HeaderName, HeaderValue] = Field(default_factory=dict)
    api_key: HeaderValue | None = Field(default=None, description="Sent as a bearer token.")

    async def probe(self, network: Network) -> None:
        await probe_address(URL(self.url), network)

    def request_headers(self) -> dict[str, str]:
        bearer = {"authorization": f"Bearer {self.api_key.get_secret_value()}"} if self.api_key else {}
        return bearer | {name.lower(): value.get_secret_value() for name, value in self.headers.items()}


async def open_socket(
    session: aiohttp.ClientSession, url: URL, headers: Mapping[str, str]
) -> "aiohttp.ClientWebSocketResponse[Any]":
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            return await session.ws_connect(url, headers=headers, max_msg_size=MAX_MESSAGE_BYTES)
    except aiohttp.WSServerHandshakeError as error:
        raise Unreachable(f"{answered(url, error.status)} It opened no WebSocket.") from None
    except (aiohttp.ClientError, TimeoutError) as error:
        raise not_connected(url, error) from None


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

    def post(self, message: bytes | dict[str, Any]) -> None:
        self._outbox.put_nowait(message if isinstance(message, bytes) else json.dumps(message))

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
                    async with asyncio.timeout(_CLOSE_SECONDS):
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
    if message.type is aiohttp.WSMsgType.CLOSE:
        if message.data in _ORDERLY_CODES:
            return Hangup("agent_ended")
        return Hangup("agent_error", f"The agent closed the connection with code {message.data}.")
    if getattr(message.data, "code", None) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG:
        return Hangup(
            "agent_error", f"The agent sent a message of more than {MAX_MESSAGE_BYTES // 2**20} MB."
        )
    return Hangup("agent_error", "The connection to the agent was lost.", is_abrupt=True)
