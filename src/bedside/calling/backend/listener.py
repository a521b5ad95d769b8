"""Where an agent that runs its own tools reaches Bedside's. Each call has an address of its own."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass
from typing import Any

import uvicorn
from pydantic import Field
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import Receive, Scope, Send

from bedside.calling.backend.mcp import Run, answer_over_http, is_error, mcp_server
from bedside.calling.tools import as_object
from bedside.errors import Unavailable
from bedside.settings import EnvironmentSettings

MAX_REQUEST_BYTES = 1024 * 1024


class ListenerSettings(EnvironmentSettings):
    tools_host: str = "127.0.0.1"
    tools_port: int = Field(default=0, ge=0, le=65_535)
    # Where agents reach that port, if not directly.
    tools_url: str | None = Field(default=None, pattern=r"^https?://")


@dataclass(frozen=True)
class Offer:
    definitions: Sequence[dict[str, Any]]
    run: Run


class _Server(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """Ctrl-C is the run's to handle."""
        return nullcontext()


class _Listener:
    def __init__(self, settings: ListenerSettings) -> None:
        self.offers: dict[str, Offer] = {}
        try:
            bound = socket.create_server((settings.tools_host, settings.tools_port))
        except OSError as error:
            raise Unavailable(
                f"The tools cannot be served at {settings.tools_host}:{settings.tools_port}: "
                f"{error.strerror}. Name another port."
            ) from None
        self.url = (settings.tools_url or f"http://{settings.tools_host}:{bound.getsockname()[1]}").rstrip(
            "/"
        )
        # Its log would hold the addresses, which are secrets.
        quiet: dict[str, Any] = {"log_config": None, "access_log": False, "lifespan": "off", "ws": "none"}
        self._server = _Server(uvicorn.Config(self._answer, interface="asgi3", **quiet))
        self._bound = bound
        self._serving = asyncio.create_task(self._server.serve([bound]))
        self.closed = asyncio.Event()

    async def close(self) -> None:
        self._server.should_exit = self._server.force_exit = True
        try:
            await self._serving
        finally:
            self._bound.close()
            del _listeners[self._serving.get_loop()]
            self.closed.set()

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        token, _, path = scope["path"].strip("/").partition("/")
        offer = self.offers.get(token)
        try:
            if offer and path == "mcp":
                await answer_over_http(mcp_server(offer.definitions, offer.run), scope, receive, send)
                return
            status, body = await _plainly(offer, path, Request(scope, receive))
        except Unavailable as error:
            status, body = error.http_status, {"error": str(error)}
        await JSONResponse(body, status)(scope, receive, send)


async def _plainly(offer: Offer | None, path: str, request: Request) -> tuple[int, Any]:
    """The status and the body."""
    folder, _, name = path.partition("/")
    if offer is None or folder != "tools":
        return 404, {"error": "No call in progress has this address."}
    if not name:
        return 200, {"tools": offer.definitions}
    if request.method != "POST":
        return 405, {"error": "POST the arguments as a JSON object."}
    if (
        int(request.headers.get("content-length", 0)) > MAX_REQUEST_BYTES
        or "transfer-encoding" in request.headers
    ):
        return 413, {"error": f"Send at most {MAX_REQUEST_BYTES:,} bytes, with a Content-Length."}
    if (arguments := as_object((await request.body()).decode(errors="replace"))) is None:
        return 400, {"error": "The arguments are not a JSON object."}
    result = await offer.run(name, arguments)
    if not is_error(result):
        return 200, result
    return (result["status"] if result.get("status") in range(400, 600) else 422), result


# A worker's runs share the one port.
_listeners: dict[asyncio.AbstractEventLoop, _Listener] = {}


@asynccontextmanager
async def served(
    offer: Offer, settings: ListenerSettings | None = None, token: str = ""
) -> AsyncIterator[dict[str, str]]:
    """Yields the variables that tell the agent where the tools are. Only a given `token` can be guessed."""
    loop, token = asyncio.get_running_loop(), token or secrets.token_urlsafe(18)
    # One that has no offers is closing, and still holds the port.
    while (closing := _listeners.get(loop)) and not closing.offers:
        await closing.closed.wait()
    listener = _listeners[loop] = _listeners.get(loop) or _Listener(settings or ListenerSettings.load())
    listener.offers[token] = offer
    try:
        yield {"mcpUrl": f"{listener.url}/{token}/mcp", "toolsUrl": f"{listener.url}/{token}/tools"}
    finally:
        del listener.offers[token]
        if not listener.offers:
            await listener.close()
