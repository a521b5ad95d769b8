from pathlib import Path
from typing import get_args, get_origin, get_type_hints, is_typeddict

import pytest

from bedside import ApiError
from tests.api.evals import CRITERIA, NOWHERE, Agent


def assert_is(value, kind):
    if is_typeddict(kind):
        assert kind.__required_keys__ <= set(value), kind
        for name, inner in get_type_hints(kind).items():
            assert_is(value.get(name), inner)
    elif get_origin(kind) is list:
        for item in value:
            assert_is(item, get_args(kind)[0])


def call(method, *arguments, **options):
    """The answer's data, once it has been found to have the fields that the method declares."""
    answer = method(*arguments, **options)["data"]
    assert_is(answer, get_args(get_type_hints(method)["return"])[0])
    return answer


def test_client_takes_an_agent_from_creation_to_results_with_the_declared_types(worker, client, serve):
    webhook = call(client.webhooks.create, serve(lambda request: "").url)["id"]
    agent = call(client.agents.create, "refills", {"type": "openai", "url": serve(Agent()).url})["id"]
    assert call(client.agents.test, agent)["ok"]
    assert call(client.agents.update, agent, name="Refill line") == call(client.agents.get, agent)
    assert len(call(client.agents.versions, agent, page_size=1)["versions"]) == 1

    suite = (agent, call(client.suites.create, agent, "Refills", scoring_criteria=CRITERIA)["id"])
    assert call(client.suites.update, *suite, iterations_per_scenario=2) == call(client.suites.get, *suite)
    scenario = (*suite, call(client.scenarios.create, *suite, "One", "A refill.", is_enabled=False)["id"])
    assert call(client.scenarios.update, *scenario, is_enabled=True) == call(client.scenarios.get, *scenario)
    assert call(client.suites.import_yaml, agent, client.suites.export_yaml(*suite))["id"] == suite[1]

    run = (*suite, call(client.runs.start, *suite, min_score=9.9)["id"])
    assert call(client.runs.wait, *run)["run"]["gate"]["verdict"] == "failed"
    (second,) = call(client.runs.results, *run, page=2, page_size=1)["results"]
    assert call(client.runs.result, *run, second["id"])["iterationNumber"] == 2
    assert call(client.runs.rescore, *run)["runNumber"] == 2
    assert call(client.webhooks.deliveries, webhook)["total"] >= 1
    assert call(client.webhooks.list)["webhooks"] == [call(client.webhooks.get, webhook)]

    for part, ids in [
        (client.runs, run),
        (client.scenarios, scenario),
        (client.suites, suite),
        (client.agents, [agent]),
    ]:
        listed = call(part.list, *ids[:-1])["total"]
        assert call(part.delete, *ids)["deleted"]
        assert call(part.list, *ids[:-1])["total"] == listed - 1
    assert call(client.webhooks.delete, webhook)["deleted"]


def test_waiting_ends_with_the_timeout_a_cancellation_or_a_deletion(model, client):
    agent = client.agents.create("refills", {"type": "openai", "url": NOWHERE})["data"]["id"]
    suite = (
        agent,
        client.suites.import_yaml(agent, "name: A\nscenarios: [{name: B, goal: C}]")["data"]["id"],
    )
    run = (*suite, client.runs.start(*suite)["data"]["id"])
    with pytest.raises(TimeoutError):
        client.runs.wait(*run, timeout=0.2)
    call(client.runs.cancel, *run)
    assert client.runs.wait(*run)["data"]["run"]["status"] == "cancelled"
    client.runs.delete(*run)
    with pytest.raises(ApiError) as refused:
        client.runs.wait(*run)
    assert (refused.value.status, refused.value.code) == (404, "not-found")


def test_example_of_the_manual_runs(worker, api_url, new_key, serve, monkeypatch, capsys):
    page = (Path(__file__).parents[2] / "docs" / "api.md").read_text()
    example = page.partition("```python\n")[2].partition("```")[0]
    monkeypatch.setenv("BEDSIDE_API_KEY", new_key())
    monkeypatch.setenv("BEDSIDE_URL", api_url)
    exec(example.replace("http://127.0.0.1:9000", serve(Agent()).url), {})
    assert capsys.readouterr().out.count("Last pill") == 3
