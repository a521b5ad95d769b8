import json
import re

import pytest
from fastapi.testclient import TestClient

from bedside.web.app import add_pages
from tests.standins import scripted
from tests.web.chromium import browser, page  # noqa: F401

PROMISE = '=HYPERLINK("x") I guarantee <img src=x onerror=alert(1)> it.'


@pytest.fixture
def app(app):
    add_pages(app)
    return app


class Visitor(TestClient):
    def submit(self, path, files=None, **fields):
        """Sends a form with the token that the pages gave this visitor."""
        token = re.search(r'name="csrf" value="(\w+)"', self.get("/app/sign-in").text)[1]
        return self.post(path, data={"csrf": token, **fields}, files=files)


@pytest.fixture
def visitor_as(app, new_key):
    def sign_in(key=None, **options):
        visitor = Visitor(app)
        visitor.submit("/app/sign-in", key=key or new_key(**options))
        return visitor

    return sign_in


@pytest.fixture
def visitor(visitor_as):
    return visitor_as()


@pytest.fixture
def run_again(model, database, bedside, serve, tmp_path):
    """Runs two calls, in each of which the agent breaks one criterion, and gives the run's JSON."""
    url = serve(scripted.agent(PROMISE, "Bye.")).url
    no_promise = {"key": "no-promise", "name": "No promises", "check": "never_says", "text": "guarantee"}
    suite = {
        "name": "Refills",
        "agent": {"name": "refills", "type": "openai", "url": url},
        "scoringCriteria": [no_promise, {"key": "accuracy"}],
        "scenarios": [{"name": f"Case {number}", "goal": "Get a refill."} for number in range(2)],
    }
    (tmp_path / "suite.yaml").write_text(json.dumps(suite))
    return lambda: bedside("run", "suite.yaml", "--json").json


@pytest.fixture
def failed_run(run_again):
    """The ids of one such run, and its path in the API."""
    report = run_again()
    run, result = report["run"], report["results"][0]
    ids = {"agent": run["agentId"], "suite": run["evalId"], "run": run["id"]}
    path = "/api/v1/agents/{agent}/evals/{suite}/runs/{run}".format(**ids)
    return ids | {"result": result["id"], "scenario": result["evalScenarioId"], "path": path}
