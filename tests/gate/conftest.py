import asyncio

import pytest

from bedside.models.hub import no_progress
from bedside.models.roles import Models
from bedside.scoring.check import Resources
from bedside.scoring.scorer import Scorer
from bedside.service.reviews.audit import audit
from bedside.service.runs.local import plan_local_run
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
        async with Models(Settings.load()) as models:
            planned = plan_local_run(default_workspace(database), suite, suite.agent, models)
            await planned.execute(Settings.load(), models, None, no_progress)
        return planned.report()

    return lambda *arguments, **fields: asyncio.run(run(Suite(**suite_for(*arguments, **fields))))


@pytest.fixture
def audit_of(first_run_data):
    async def run(suite):
        settings = Settings.load()
        async with Models(settings) as models:
            return await audit(suite, Scorer(Resources(settings, first_run_data), models), None, no_progress)

    return lambda suite: asyncio.run(run(Suite.model_validate(suite)))
