"""Tools as a Model Context Protocol server, by the official SDK."""

import json
from collections.abc import Awaitable, Callable, Sequence
from importlib.metadata import version
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from bedside.errors import Unavailable

if TYPE_CHECKING:
    from mcp.server.lowlevel import Server
    from starlette.types import Receive, Scope, Send

Run = Callable[[str, dict[str, Any]], Awaitable[Any]]


def mcp_server(definitions: Sequence[dict[str, Any]], run: Run) -> "Server[Any]":
    if find_spec("mcp") is None:
        raise Unavailable("MCP needs an extra. In Bedside's folder, run: pip install '.[mcp]'")
    from mcp import types
    from mcp.server.lowlevel import Server

    async def list_tools(_context: object, _request: object) -> types.ListToolsResult:
        tools = [
            types.Tool(name=each["name"], description=each["description"], input_schema=each["parameters"])
            for each in definitions
        ]
        return types.ListToolsResult(tools=tools)

    async def call_tool(_context: object, request: types.CallToolRequestParams) -> types.CallToolResult:
        result = await run(request.name, request.arguments or {})
        text = result if isinstance(result, str) else json.dumps(result, ensure_ascii=False)
        return types.CallToolResult(content=[types.TextContent(text=text)], is_error=is_error(result))

    return Server("bedside", version=version("bedside"), on_list_tools=list_tools, on_call_tool=call_tool)


def is_error(result: object) -> bool:
    return isinstance(result, dict) and bool(result.get("error"))


async def answer_over_http(server: "Server[Any]", scope: "Scope", receive: "Receive", send: "Send") -> None:
    """One request of streamable HTTP. The protocol keeps no session: the address says whose call it is."""
    from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

    manager = StreamableHTTPSessionManager(server, json_response=True, stateless=True)
    async with manager.run():
        await manager.handle_request(scope, receive, send)
