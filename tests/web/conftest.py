import re

import pytest
from fastapi.testclient import TestClient

from bedside.web.app import add_pages
from tests.api.evals import data, ended, new_agent, new_suite, start
from tests.standins import scripted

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
def failed_run(worker, api, serve):
    """The ids of a finished run of two calls, in each of which the agent broke one criterion."""
    agent = new_agent(api, serve(scripted.agent(PROMISE, "Bye.")).url)
    criteria = [{"key": "no-promise", "name": "No promises", "check": "never_says", "text": "guarantee"}]
    suite = new_suite(api, agent, scenarios=2, scoringCriteria=[*criteria, {"key": "accuracy"}])
    run = start(api, suite)
    ended(api, run)
    result = data(api.get(f"{run}/results"))["results"][0]
    ids = {name: path.rpartition("/")[2] for name, path in (("agent", agent), ("suite", suite), ("run", run))}
    return ids | {"result": result["id"], "scenario": result["evalScenarioId"], "path": run}
