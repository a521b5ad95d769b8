"""`bedside mcp`."""

import asyncio
from contextlib import closing, suppress
from typing import Annotated

import typer

from bedside.calling.backend.listener import ListenerSettings, Offer, served
from bedside.calling.backend.mcp import mcp_server
from bedside.calling.toolset import Toolset
from bedside.presenting.console import notices, results
from bedside.reference.lookups import Lookups
from bedside.settings import Settings
from bedside.store.database import Database


def mcp(
    port: Annotated[
        int | None, typer.Option(min=0, max=65_535, help="Serve over HTTP on this port of loopback instead.")
    ] = None,
) -> None:
    """Serve the look-ups in the published data as MCP tools, on standard input and output."""
    with closing(Database(Settings.load())) as database, suppress(KeyboardInterrupt):
        asyncio.run(_serve(Toolset(Lookups(database)), port))


async def _serve(tools: Toolset, port: int | None) -> None:
    server = mcp_server(tools.definitions, tools.run)
    if port is None:
        from mcp.server.stdio import stdio_server

        async with stdio_server() as (incoming, outgoing):
            await server.run(incoming, outgoing, server.create_initialization_options())
        return
    settings = ListenerSettings(tools_host="127.0.0.1", tools_port=port, tools_url=None)
    async with served(Offer(tools.definitions, tools.run), settings, "lookups") as addresses:
        results.print(addresses["mcpUrl"], soft_wrap=True)
        notices.print("Ctrl-C stops it.")
        await asyncio.Event().wait()
