"""Shorthand for making agents, suites and runs over HTTP. Each thing is known by its path."""

import threading
import time
from collections import Counter

from tests.standins.servers import completion

# Never called: for tests that only store a connection.
NOWHERE = "https://agent.invalid/v1"
CRITERIA = [
    {"key": "ready", "name": "Says it is ready", "check": "says", "pattern": "ready"},
    {"key": "accuracy"},
]


def data(response):
    assert response.is_success, response.text
    return response.json()["data"]


def refusal(response, status=400):
    assert response.status_code == status, response.text
    return response.json()["error"]["message"]


def create(api, collection, **body):
    return f"{collection}/{data(api.post(collection, json=body or None))['id']}"


def new_agent(api, url=NOWHERE, **options):
    return create(api, "/api/v1/agents", name="refills", connection={"type": "openai", "url": url, **options})


def new_suite(api, agent, scenarios=1, **settings):
    suite = create(api, f"{agent}/evals", **{"name": "Refills", "scoringCriteria": CRITERIA, **settings})
    for number in range(scenarios):
        scenario = {"name": f"Case {number}", "goal": "Get a refill.", "variables": {"case": number}}
        create(api, f"{suite}/scenarios", **scenario)
    return suite


def start(api, suite, **options):
    return create(api, f"{suite}/runs", **options)


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.1)
    return value


def ended(api, run):
    return until(lambda: (shown := data(api.get(run))["run"])["endedAt"] and shown)


def results(api, run):
    return data(api.get(f"{run}/results"))["results"]


class Agent:
    """Answers at once, except that calls after the first `free` ones wait until `release()`."""

    def __init__(self, free=None, meanwhile=None):
        self.sessions = {}
        self.waiting = 0
        self.most_at_once = 0
        self._free, self._meanwhile, self._at_once = free, meanwhile, 0
        self._released, self._lock = threading.Event(), threading.Lock()

    def __call__(self, request):
        body = request.json
        with self._lock:
            self.sessions.setdefault(body["user"], body["messages"][0]["content"])
            is_held = self._free is not None and list(self.sessions).index(body["user"]) >= self._free
            self.waiting += is_held
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        if is_held:
            self._released.wait(200)
        if self._meanwhile:
            self._meanwhile(request)
        with self._lock:
            self._at_once -= 1
        return completion(f"It is ready. Session {body['user']}")

    def release(self):
        self._released.set()

    def calls_by_scenario(self):
        return Counter(self.sessions.values())
