"""Shorthand for calls, sources and imports over HTTP, and a stand-in for the triage model."""

import json
import re

from tests.api.evals import create, data
from tests.standins import scripted
from tests.standins.servers import completion

NO_PROMISE = {"key": "no-promise", "check": "never_says", "pattern": ".*guarantee.*", "critical": True}


def call(*lines, **fields):
    """The agent speaks first."""
    lines = lines or ("How can I help?", "Is my refill ready?")
    turns = [{"role": ("agent", "caller")[number % 2], "text": text} for number, text in enumerate(lines)]
    return {"transcript": turns, **fields}


def promised(**fields):
    return call("How can I help?", "Is my refill ready?", "I guarantee it will be ready today.", **fields)


def kept(**fields):
    return call("How can I help?", "Is my refill ready?", "It should be ready at four.", **fields)


def send(api, agent, calls, name="Member services", kind="call_center", **source):
    return data(
        api.post(f"{agent}/calls", json={"source": {"type": kind, "name": name, **source}, "calls": calls})
    )


def of_source(sent):
    return {"sourceType": sent["source"]["type"], "sourceId": sent["source"]["id"]}


def candidates(api, suite, sent, **filters):
    return data(api.get(f"{suite}/imports/candidates", params=of_source(sent) | filters))


def found(api, suite, sent, **filters):
    """The platform's ids of the candidates."""
    page = candidates(api, suite, sent, **filters)
    assert page["total"] == len(page["calls"])
    return [each["externalId"] for each in page["calls"]]


def new_import(api, agent, suite, count):
    """Of calls whose callers speak of "topic 0", "topic 1" and so on."""
    sent = send(api, agent, [call("How can I help?", f"It is about topic {n}.") for n in range(count)])
    return create(api, f"{suite}/imports", **of_source(sent), callIds=sent["callIds"])


def topic_of(request):
    return int(re.search(r"topic (\d+)", request.json["messages"][-1]["content"])[1])


def draft(goal="Find out when the refill will be ready, and do not accept a vague answer.", **changes):
    scenario = {
        "name": "Prescription not ready",
        "persona": "A patient who has waited a week",
        "goal": goal,
        "counterpart": "patient",
        "facts": [{"name": "Pharmacy", "value": "the one on the corner"}],
        "expectedOutcome": "The agent gives a date.",
    }
    return completion(
        {"summary": "No date was given.", "category": "edge_case", "suggestedScenario": scenario | changes}
    )


def every_role(request):
    """Answers as triage, the tester or the judge."""
    is_triage = "suggestedScenario" in json.dumps(request.json.get("response_format"))
    return draft() if is_triage else scripted.model()(request)
