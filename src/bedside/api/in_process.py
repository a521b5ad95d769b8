"""Asking the reference routes without a server or a key."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import httpx2
from starlette.types import Receive, Scope, Send

from bedside.api.app import create_app
from bedside.api.routing import CALLER
from bedside.service.keys.operations import Caller
from bedside.service.workspaces.operations import default_workspace
from bedside.settings import Settings
from bedside.store.database import Database


@contextmanager
def in_process(settings: Settings, database: Database) -> Iterator[Callable[[str], Any]]:
    """Yields `fetch`, which takes "GET /v1/..." and returns the answer's JSON, be it data or an error.

    Its requests are neither limited nor counted. Call it outside any event loop.
    """
    app = create_app(settings, database, routers=["bedside.api.routes.reference:router"])
    caller = Caller(default_workspace(database))

    async def as_bedside(scope: Scope, receive: Receive, send: Send) -> None:
        await app({**scope, CALLER: caller}, receive, send)

    client = httpx2.AsyncClient(transport=httpx2.ASGITransport(as_bedside), base_url="http://bedside")
    with asyncio.Runner() as runner:
        yield lambda request: runner.run(client.request(*request.split(" ", 1))).json()
