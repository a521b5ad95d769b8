"""Opening a WebSocket to an agent, and conversing in text over one."""

import asyncio
import json
import math
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import aiohttp
from yarl import URL

from bedside.calling.endpoint import CONNECT_SECONDS, MAX_BODY_BYTES, Endpoint
from bedside.calling.events import Event
from bedside.calling.failures import Declined
from bedside.calling.line import Unreachable
from bedside.calling.text import AgentError, Reply
from bedside.calling.timer import ReplyTimer, now

MAX_MESSAGE_BYTES = 16 * 1024 * 1024
CLOSE_SECONDS = 2
# How long an agent that has said "one moment" is waited for.
HOLD_SECONDS = 10
LOST = "The connection to the agent was lost."

# 0 is how aiohttp reports a closing frame that has no code.
_ORDERLY_CODES = (0, 1000, 1001)

# Takes a message, and says how many seconds of quiet then end the answer. None leaves that as it was.
Take = Callable[[Event], float | None]


async def open_socket(
    endpoint: Endpoint, url: URL, more_headers: Mapping[str, str] | None = None
) -> "aiohttp.ClientWebSocketResponse[Any]":
    async def send(url: URL, headers: dict[str, str]) -> "aiohttp.ClientWebSocketResponse[Any]":
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                return await endpoint.session.ws_connect(
                    url, headers={**(more_headers or {}), **headers}, max_msg_size=MAX_MESSAGE_BYTES
                )
        except aiohttp.WSServerHandshakeError as error:
            raise Declined(error.status, error.headers or {}, is_handshake=True) from None

    return await endpoint.attempt(url, send, ReplyTimer())


def closing_failure(message: aiohttp.WSMessage) -> str | None:
    """For the message that ended a socket. None if the agent closed it in order."""
    if message.type is aiohttp.WSMsgType.CLOSE:
        is_orderly = message.data in _ORDERLY_CODES
        return None if is_orderly else f"The agent closed the connection with code {message.data}."
    if getattr(message.data, "code", None) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG:
        return f"The agent sent a message of more than {MAX_MESSAGE_BYTES // 2**20} MB."
    return LOST


class TextSocket:
    def __init__(self, socket: "aiohttp.ClientWebSocketResponse[Any]") -> None:
        self._socket = socket
        # After the messages comes how the socket ended: in a failure, or with None.
        self._inbox: asyncio.Queue[Event | Exception | None] = asyncio.Queue()
        self._bytes_in_turn = 0
        # It reads while the tester thinks too, or the agent's pings would go unanswered.
        self._reading = asyncio.create_task(self._read())

    async def aclose(self) -> None:
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(CLOSE_SECONDS):
                    await self._socket.close()
        finally:
            self._reading.cancel()

    async def send(self, message: Any) -> None:
        self._bytes_in_turn = 0
        # The reader reports a lost connection, after the agent's last words.
        with suppress(OSError, aiohttp.ClientError):
            await self._socket.send_str(message if isinstance(message, str) else json.dumps(message))

    async def listen(self, reply: Reply, take: Take, wait: float) -> None:
        """Until the agent falls quiet or hangs up. The quiet is no part of its latency."""
        heard_at = now()
        quiet_at = heard_at + wait
        while not reply.hung_up:
            # Waiting to see whether more will come must not run into the timeout.
            grace = 0 if math.isinf(quiet_at) else max(0, quiet_at - now())
            reply.timer.allow(grace)
            try:
                async with asyncio.timeout_at(None if math.isinf(quiet_at) else quiet_at):
                    message = await self._inbox.get()
            except TimeoutError:
                break
            reply.timer.allow(-grace)
            if isinstance(message, Exception):
                raise message
            if message is None:
                reply.hung_up = True
            elif (pause := take(message)) is not None:
                reply.is_streamed = True
                heard_at = now()
                quiet_at = heard_at + pause
        reply.timer.excuse(now() - heard_at)

    async def _read(self) -> None:
        while self._bytes_in_turn <= MAX_BODY_BYTES:
            message = await self._socket.receive()
            if message.type not in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY):
                failure = closing_failure(message)
                # These codes are a socket's 4xx, as for a wrong key.
                code = self._socket.close_code or 0
                kind = Unreachable if code in (1003, 1008) or code >= 3000 else AgentError
                self._inbox.put_nowait(kind(failure) if failure else None)
                return
            if message.type is aiohttp.WSMsgType.TEXT:
                # Empty messages take memory too.
                self._bytes_in_turn += max(len(message.data), 16)
                self._inbox.put_nowait(Event.read(message.data))
            # Messages that are waiting come without a pause, and a flood of them would stop every clock.
            await asyncio.sleep(0)
        self._inbox.put_nowait(AgentError(f"The agent sent more than {MAX_BODY_BYTES // 2**20} MB."))
