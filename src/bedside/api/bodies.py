"""Reading a request's body within limits."""

import asyncio
import codecs
import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from pydantic_core import from_json
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bedside.errors import BadInput, TooLarge

MAX_BODY_BYTES = 10 * 2**20
MAX_NESTING = 64
LINGER_SECONDS = 5

Parse = Callable[[bytes], Any]


class BoundedRequest(Request):
    """A request whose body has been read and, where the route takes JSON, parsed."""

    async def read(self, max_bytes: int, parse: Parse | None) -> None:
        refusal = TooLarge(f"The body is over {max_bytes / 2**20:g} MiB. Send it in smaller parts.")
        declared = self.headers.get("content-length", "")
        if declared.isdecimal() and int(declared) > max_bytes:
            raise refusal
        body = bytearray()
        try:
            async for chunk in self.stream():
                body += chunk
                if len(body) > max_bytes:
                    raise refusal
        except ClientDisconnect:
            raise BadInput("The connection closed before the body had arrived.") from None
        self._body = bytes(body)
        if parse and body:
            if not self.headers.get("content-type", "").partition(";")[0].strip().lower().endswith("json"):
                raise BadInput('Send the body as JSON, with the header "Content-Type: application/json".')
            self._json = await run_in_threadpool(parse, self._body)


def parse_json(body: bytes) -> Any:
    """Refuses what a database or an answer could not hold: NUL, half a surrogate pair, infinity."""
    try:
        document = from_json(body.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
    except ValueError as error:
        raise BadInput(f"The body is not valid JSON in UTF-8: {error}.") from None
    level = [document]
    for _ in range(MAX_NESTING + 1):
        level = [child for value in level for child in _checked_children(value)]
    if level:
        raise BadInput(f"The body is nested over {MAX_NESTING} levels deep. Flatten it.")
    return document


def _checked_children(value: object) -> list[Any]:
    if isinstance(value, str) and "\0" in value:
        raise BadInput("The body holds a NUL character (\\u0000). Remove it.")
    if isinstance(value, float) and math.isinf(value):
        raise BadInput("The body holds a number that is too large.")
    if isinstance(value, dict):
        return [*value, *value.values()]
    return value if isinstance(value, list) else []


class Lingering:
    """Middleware that answers a refused request at once, and then lets the rest of its body arrive.

    Many clients read nothing until they have sent everything. Closing on them would replace the 413 with
    "connection reset".
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        is_unread = headers.get(b"content-length", b"0") != b"0" or b"transfer-encoding" in headers

        async def receive_noting_the_end() -> Message:
            nonlocal is_unread
            message = await receive()
            is_unread = message.get("more_body", False)
            return message

        async def send_and_linger(message: Message) -> None:
            if is_unread and message["type"] == "http.response.body" and not message.get("more_body"):
                await send({**message, "more_body": True})
                with suppress(TimeoutError):
                    async with asyncio.timeout(LINGER_SECONDS):
                        while is_unread:
                            await receive_noting_the_end()
                message = {"type": "http.response.body"}
            await send(message)

        await self._app(scope, receive_noting_the_end, send_and_linger)
