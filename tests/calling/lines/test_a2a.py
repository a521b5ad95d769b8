"""The `a2a` line against agents built with the protocol's own SDK."""

import asyncio
import socket
from contextlib import asynccontextmanager

import pytest
import uvicorn
from a2a.helpers import new_task_from_user_message, new_text_message, new_text_part
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCapabilities, AgentCard, AgentInterface
from starlette.applications import Starlette

from bedside.calling.line import Unreachable
from tests.calling.lines.conversing import converse


class Remembering(AgentExecutor):
    """Answers with all that it has heard in the context, as a message or through a task."""

    def __init__(self, manner):
        self.manner = manner
        self.heard = {}

    async def execute(self, context, event_queue):
        heard = self.heard.setdefault(context.context_id, [])
        heard.append(f"{context.get_user_input()}/{context.message.metadata['variables']['plan']}")
        words = " ".join(heard)
        if self.manner == "message":
            await event_queue.enqueue_event(new_text_message(words, context_id=context.context_id))
            return
        if context.current_task is None:
            await event_queue.enqueue_event(new_task_from_user_message(context.message))
        task = TaskUpdater(event_queue, context.task_id, context.context_id)
        if self.manner == "artifact":
            await task.start_work()
            await task.add_artifact([new_text_part(words[:2])], artifact_id="a")
            await task.add_artifact([new_text_part(words[2:])], artifact_id="a", append=True)
            await task.complete()
        elif self.manner == "question":
            await task.requires_input(task.new_agent_message([new_text_part(words)]))
        else:
            await task.failed()

    async def cancel(self, context, event_queue):
        raise NotImplementedError


@asynccontextmanager
async def sdk_agent(manner, version="1.0", streaming=False):
    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    interface = AgentInterface(url=f"{url}/rpc", protocol_binding="JSONRPC", protocol_version=version)
    card = AgentCard(
        name="Refills", supported_interfaces=[interface], capabilities=AgentCapabilities(streaming=streaming)
    )
    handler = DefaultRequestHandler(Remembering(manner), InMemoryTaskStore(), card)
    rpc = create_jsonrpc_routes(handler, "/rpc", enable_v0_3_compat=version == "0.3")
    app = Starlette(routes=[*create_agent_card_routes(card), *rpc])
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    serving = asyncio.create_task(server.serve([listener]))
    try:
        yield {"type": "a2a", "url": url}
    finally:
        server.should_exit = True
        await serving


@pytest.mark.parametrize("streaming", [False, True])
@pytest.mark.parametrize("version", ["1.0", "0.3"])
@pytest.mark.parametrize("manner", ["message", "artifact", "question"])
async def test_each_call_keeps_its_own_context_and_sends_its_variables(manner, version, streaming):
    async with sdk_agent(manner, version, streaming) as connection:
        calls = await asyncio.gather(
            converse(connection, "a", "b", variables={"plan": "gold"}),
            converse(connection, "c", "d", variables={"plan": "tin"}),
        )

    assert [call[-1].agent_text for call in calls] == ["a/gold b/gold", "c/tin d/tin"]


async def test_tenant_and_query_in_the_card_are_kept(serve):
    interface = {"url": "http://internal/rpc?app=1", "protocolBinding": "JSONRPC", "tenant": "north"}
    answers = iter(
        [{"supportedInterfaces": [interface]}, {"result": {"message": {"parts": [{"text": "Hi."}]}}}]
    )
    server = serve(lambda request: next(answers))

    [exchange] = await converse({"type": "a2a", "url": f"{server.url}?key=k"}, "a")

    sent = server.requests[1]
    assert (sent.path, sent.json["params"]["tenant"], exchange.agent_text) == (
        "/rpc?key=k&app=1",
        "north",
        "Hi.",
    )


@pytest.mark.parametrize("streaming", [False, True])
async def test_failed_task_is_the_agents_error(streaming):
    async with sdk_agent("failure", streaming=streaming) as connection:
        [exchange] = await converse(connection, "a", variables={"plan": "gold"})

    assert exchange.ended == "agent_error"


async def test_server_without_a_card_is_unreachable(serve):
    with pytest.raises(Unreachable, match="A2A"):
        await converse({"type": "a2a", "url": serve(lambda request: "Welcome").url}, "a")
