import asyncio
import threading

import pytest
import yaml

import bedside as library
from tests.calling.lines.deployed import CRITERIA, RESULT, ROUTES, TOOL
from tests.standins import scripted
from tests.standins.voice_agents import listening


@pytest.fixture(scope="module")
def deployed():
    """The address of the agents in deployed.py. They run on a thread, so that any client can call them."""
    loop, server = asyncio.new_event_loop(), listening(*ROUTES)
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    address = asyncio.run_coroutine_threadsafe(server.__aenter__(), loop).result()
    yield f"http://{address}"
    asyncio.run_coroutine_threadsafe(server.__aexit__(None, None, None), loop).result()
    loop.call_soon_threadsafe(loop.stop)
    thread.join()
    loop.close()


@pytest.fixture
def run(tmp_path, serve, monkeypatch):
    monkeypatch.setenv("BEDSIDE_MODEL_URL", serve(scripted.model()).url)
    monkeypatch.setenv("BEDSIDE_MODEL", "stand-in")

    def run_file(agent, criteria=CRITERIA, **fields):
        scenario = {"name": "One", "goal": "Get a refill.", "toolResults": {TOOL: RESULT}}
        if agent["type"] != "responses":
            del scenario["toolResults"]
        suite = {"name": "A", "agent": agent, "scoringCriteria": criteria, "scenarios": [scenario], **fields}
        (tmp_path / "run.yaml").write_text(yaml.safe_dump(suite))
        return library.run(tmp_path / "run.yaml")

    return run_file
