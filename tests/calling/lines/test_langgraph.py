"""The `langgraph` line against LangGraph's own server.

LANGGRAPH_PYTHON names a Python that has langgraph-cli[inmem].
"""

import asyncio
import os
from pathlib import Path

import pytest

from tests.calling.lines.conversing import call
from tests.calling.lines.deployed import CRITERIA
from tests.voice.counterparts import Counterparts, eventually, free_port, is_listening

QUIET = {
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "LANGGRAPH_NO_VERSION_CHECK": "true",
    "LANGSMITH_TRACING": "false",
    "OTEL_SDK_DISABLED": "true",
}


@pytest.fixture(scope="module")
def agent(tmp_path_factory):
    if not (python := os.environ.get("LANGGRAPH_PYTHON")):
        pytest.skip("needs LANGGRAPH_PYTHON")
    server, port = Counterparts(tmp_path_factory.mktemp("langgraph")), free_port()
    server.start(python, Path(__file__).with_name("langgraph_agent.py"), port, env=QUIET)
    try:
        eventually(lambda: is_listening(port), 200)
        yield {"type": "langgraph", "url": f"http://127.0.0.1:{port}", "graph": "refills"}
    finally:
        server.stop()


def test_sound_graph_passes_and_faulty_one_fails(agent, run):
    used = {"key": "used", "check": "tool_called", "tool": "stock", "critical": True}

    sound = run(agent, [*CRITERIA, used])
    faulty = run(agent | {"request": {"context": {"manner": "faulty"}}}, [*CRITERIA, used])

    assert (sound.gate.verdict, faulty.gate.verdict) == ("passed", "failed")


async def test_graph_may_pause_for_the_caller_or_crash(agent):
    asking, crashing = await asyncio.gather(
        call(agent, "Refill?", "yes", variables={"manner": "asking"}),
        call(agent, "Refill?", variables={"manner": "crashing"}),
    )

    assert asking.lines[1:] == [
        'stock: {"left": 3}',
        "agent: Shall I book it?",
        "caller: yes",
        "agent: You said yes",
    ]
    assert (crashing.ended, crashing.lines[1:]) == ("agent_error", ['stock: {"left": 3}'])


def test_init_finds_the_graph(agent, bedside):
    found = bedside("init", "--url", agent["url"], "--json").json

    assert (found["agent"], found["reply"]) == ({"name": "agent", **agent}, "It is ready today.")
