"""One SIP call, in a process of its own: the stack allows one configuration for each process, and no restart.

It reads JSON lines: an `Order`, then `{"audio"}` and `{"key"}`. The end of its input hangs up.
It writes JSON lines, each with an `event`: ready, answered, audio, sent, transfer, and at last closed.
"""

import asyncio
import base64
import json
import logging
import sys
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

TIME_LIMIT = "time limit"
NO_ANSWER = "no answer"
REDIRECTED = "redirected"

_POLL_SECONDS = 0.005
_FRAME_BYTES = 320
# Enough to ride out a late frame. Beyond it, frames of silence are dropped until the queue is short again.
_BACKLOG_FRAMES = 3
_GOODBYE_SECONDS = 0.2


@dataclass(frozen=True)
class Order:
    """With no `uri`, the phone waits for a call to the account's user."""

    interface: str
    settings: dict[str, str]
    account: dict[str, Any]
    uri: str | None
    headers: dict[str, str]
    ring_seconds: float
    seconds: float


def _tell(event: str, **fields: Any) -> None:
    with suppress(BrokenPipeError):
        print(json.dumps({"event": event, **fields}), flush=True)


class _Phone:
    def __init__(self, order: Order) -> None:
        import baresip

        self._stack = baresip
        self._order = order
        self._call: Any = None
        self._answered = asyncio.Event()
        self._closed: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self._written_at: deque[float] = deque()
        self._keys: asyncio.Queue[str] = asyncio.Queue()
        self._incoming: asyncio.Queue[Any] = asyncio.Queue()

    async def run(self, orders: asyncio.StreamReader) -> None:
        stack, order, runtime = self._stack, self._order, self._stack.Runtime()
        settings = "".join(f"{name} {value}\n" for name, value in order.settings.items())
        await runtime.start(
            stack.Config(net_interface=order.interface, max_concurrent_calls=1, extra_config_text=settings)
        )
        # Before dialling, and not on the call: a quick answer comes before `dial` has returned.
        runtime.subscribe(self._notice)
        tasks = [
            asyncio.create_task(work) for work in (self._obey(orders), self._converse(runtime), self._press())
        ]
        endings: list[asyncio.Future[Any]] = [*tasks, self._closed]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        failures = [str(task.exception()) for task in tasks if task.done() and task.exception()]
        self._close(next(iter(failures), "hung up"))
        _tell("closed", reason=self._closed.result())
        for task in tasks:
            task.cancel()
        if self._call:
            with suppress(stack.BaresipError):
                await self._call.hangup()
                # A trunk may challenge the BYE, and goes on billing until it has one that it accepts.
                await asyncio.sleep(_GOODBYE_SECONDS)
        await runtime.close()

    def _close(self, reason: str) -> None:
        if not self._closed.done():
            self._closed.set_result(reason)

    def _notice(self, event: Any) -> None:
        if self._call and event.call != self._call.handle:
            return
        match event.event.name:
            case "CALL_ESTABLISHED":
                self._answered.set()
            case "CALL_CLOSED":
                self._close(event.text or "")
            case "CALL_REDIRECT":
                self._close(REDIRECTED)
            case "CALL_TRANSFER":
                _tell("transfer", target=event.text or "")

    async def _converse(self, runtime: Any) -> None:
        order = self._order
        agent = await self._stack.UserAgent.create(
            runtime, self._stack.Account(reg_interval=0, **order.account)
        )
        agent.on_incoming(self._incoming.put_nowait)
        _tell("ready")
        try:
            async with asyncio.timeout(order.ring_seconds):
                if order.uri:
                    self._call = await agent.dial(order.uri, order.headers)
                else:
                    self._call = await self._incoming.get()
                    await self._call.answer()
                await self._answered.wait()
        except TimeoutError:
            self._close(NO_ANSWER)
            return
        _tell("answered")
        # Here, so that the call ends even if the process that ordered it has hung.
        asyncio.get_running_loop().call_later(order.seconds, self._close, TIME_LIMIT)
        while True:
            with suppress(self._stack.AudioNotActive, self._stack.AudioRestarted):
                self._pass_on()
            await asyncio.sleep(_POLL_SECONDS)

    def _pass_on(self) -> None:
        if pcm := self._call.audio.read(65_536):
            _tell("audio", audio=base64.b64encode(pcm).decode())
        waiting = self._call.audio.info().tx_buffered // _FRAME_BYTES
        if sent := [self._written_at.popleft() for _ in range(len(self._written_at) - waiting)]:
            _tell("sent", after_ms=round(1000 * (time.monotonic() - sent[-1])))

    async def _obey(self, orders: asyncio.StreamReader) -> None:
        async for line in orders:
            message = json.loads(line)
            if "key" in message:
                self._keys.put_nowait(message["key"])
                continue
            pcm = base64.b64decode(message["audio"])
            with suppress(self._stack.AudioNotActive, self._stack.AudioRestarted):
                if any(pcm) or self._call.audio.info().tx_buffered < _BACKLOG_FRAMES * _FRAME_BYTES:
                    self._call.audio.write(pcm)
                    self._written_at.append(time.monotonic())

    async def _press(self) -> None:
        while True:
            key = await self._keys.get()
            with suppress(self._stack.BaresipError):
                await self._call.send_dtmf(key)


async def _main() -> None:
    logging.disable()
    orders = asyncio.StreamReader(limit=2**24)
    await asyncio.get_running_loop().connect_read_pipe(
        lambda: asyncio.StreamReaderProtocol(orders), sys.stdin
    )
    try:
        await _Phone(Order(**json.loads(await orders.readline()))).run(orders)
    except Exception as error:  # nobody reads this process's traceback
        _tell("closed", reason=str(error))


if __name__ == "__main__":
    asyncio.run(_main())
