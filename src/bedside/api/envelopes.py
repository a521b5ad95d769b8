"""The two shapes of an answer: `Data` under /v1, and `Reply` under /api/v1."""

import secrets
from contextvars import ContextVar
from typing import Generic, Literal, TypeVar

from pydantic import BaseModel, Field
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bedside.record import Record

T = TypeVar("T")

request_id: ContextVar[str] = ContextVar("request_id", default="req_")


class Data(BaseModel, Generic[T]):
    data: T


class Meta(Record):
    request_id: str = Field(default_factory=lambda: request_id.get())


class Reply(BaseModel, Generic[T]):
    data: T
    meta: Meta = Field(default_factory=Meta)


class Deleted(Record):
    deleted: Literal[True] = True


class RequestIds:
    """Middleware that names each request, for `meta.requestId`, the X-Request-Id header and the log."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        name = f"req_{secrets.token_hex(12)}"
        request_id.set(name)

        async def send_named(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["X-Request-Id"] = name
                headers["X-Content-Type-Options"] = "nosniff"
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await self._app(scope, receive, send_named)
