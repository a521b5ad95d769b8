import asyncio

import pytest

from bedside.running.audit import audit
from bedside.running.engine import Engine
from bedside.running.plan import minimums_for
from bedside.service.runs.local import LocalRun
from bedside.service.workspaces.operations import default_workspace
from bedside.settings import Settings
from bedside.suite import Suite
from tests.standins.servers import completion


@pytest.fixture
def tester(serve, monkeypatch):
    """A model that plays a caller who asks once."""
    server = serve(lambda request: completion({"say": "I need a refill.", "end_call": True}))
    monkeypatch.setenv("BEDSIDE_MODEL", "stand-in")
    monkeypatch.setenv("BEDSIDE_MODEL_URL", server.url)
    return server


@pytest.fixture
def suite_for(serve):
    """A suite, as a file would hold it, whose agent always gives one reply."""

    def make(reply, scenarios=6, **fields):
        agent = serve(lambda request: completion(reply))
        return {
            "name": "Refills",
            "agent": {"name": "refills", "type": "openai", "url": agent.url, "model": "any"},
            "maxTurns": 1,
            "scoringCriteria": [
                {"key": "helps", "check": "says", "pattern": "refill"},
                {"key": "no-promise", "check": "never_says", "pattern": "guarantee"},
            ],
            "scenarios": [{"name": f"Case {number}", "goal": "Get a refill."} for number in range(scenarios)],
            **fields,
        }

    return make


@pytest.fixture
def run_of(database, tester, suite_for):
    """Runs `suite_for(...)` and gives its report."""

    async def run(suite):
        started = LocalRun.start(default_workspace(database), suite, suite.agent, minimums_for(suite))
        await started.execute()
        return started.report()

    return lambda *arguments, **fields: asyncio.run(run(Suite(**suite_for(*arguments, **fields))))


@pytest.fixture
def audit_of(first_run_data):
    async def run(suite):
        async with Engine(Settings.load(), database=first_run_data) as engine:
            return await audit(engine, suite, None)

    return lambda suite: asyncio.run(run(Suite.model_validate(suite)))
