import pytest
from fastapi.testclient import TestClient

from bedside.api.app import create_app
from bedside.settings import Settings
from tests.api.evals import NOWHERE, Agent, create, data, new_agent, new_suite, refusal
from tests.standins.servers import Response

SECRETS = {"apiKey": "sk-first-secret", "headers": {"X-Token": "second-secret"}}


def test_secrets_are_never_shown_and_never_stored_in_the_clear(model, api, home):
    agent = new_agent(api, **SECRETS)
    suite = new_suite(api, agent)
    api.post(f"{suite}/runs")
    assert data(api.get(agent))["secrets"] == ["apiKey", "headers.X-Token"]
    paths = ["/api/v1/agents", agent, f"{agent}/versions", f"{suite}/export", f"{suite}/runs"]
    seen = [api.get(path).content for path in paths] + [
        path.read_bytes() for path in home.glob("bedside.db*")
    ]
    assert not any(b"-secret" in each for each in seen)


def test_a_change_raises_the_version_and_a_repeat_does_not(api):
    agent = new_agent(api, apiKey="one", model="a")
    changes = [{"model": "b"}, {"model": "b"}, {"api_key": "two"}, {"apiKey": "two"}, {"apiKey": None}]
    versions = [data(api.patch(agent, json={"connection": each}))["version"] for each in changes]
    assert versions == [2, 2, 3, 3, 4]
    history = data(api.get(f"{agent}/versions"))["versions"]
    assert [(each["connection"]["model"], each["secrets"]) for each in history] == [
        ("b", []),
        ("b", ["apiKey"]),
        ("b", ["apiKey"]),
        ("a", ["apiKey"]),
    ]


def test_secrets_stay_with_their_host(api, serve):
    first, second = serve(Agent()), serve(Agent())
    agent = new_agent(api, first.url, **SECRETS)
    api.patch(agent, json={"connection": {"url": f"{first.url}/v2"}})
    api.post(f"{agent}/test")
    assert first.requests[0].headers["X-Token"] == "second-secret"
    assert data(api.patch(agent, json={"connection": {"url": second.url}}))["secrets"] == []
    api.post(f"{agent}/test")
    assert "secret" not in str(second.requests[0].headers)


def test_secret_inside_a_group_of_options_is_hidden_and_kept(api):
    trigger = {"url": "https://trigger.invalid", "headers": {"X-Token": "hidden"}}
    connection = {"type": "sip", "listen": "127.0.0.1:5080", "trigger": trigger}
    agent = create(api, "/api/v1/agents", name="outbound", connection=connection)
    shown = data(api.patch(agent, json={"connection": {"ringSeconds": 5}}))
    assert (shown["connection"]["trigger"], shown["secrets"]) == (
        {"url": trigger["url"]},
        ["trigger.headers.X-Token"],
    )


def test_sip_password_is_dropped_when_the_host_changes(api):
    connection = {"type": "sip", "url": "sip:refills@pbx.invalid:5060", "password": "hidden"}
    agent = create(api, "/api/v1/agents", name="phone", connection=connection)
    urls = ["sip:claims@pbx.invalid:5060", "sip:claims@other.invalid:5060"]
    assert [data(api.patch(agent, json={"connection": {"url": url}}))["secrets"] for url in urls] == [
        ["password"],
        [],
    ]


def test_secret_whose_key_was_lost_is_reported_and_can_be_set_again(api, database, serve, monkeypatch):
    agent = new_agent(api, serve(Agent()).url, apiKey="one")
    monkeypatch.setenv("BEDSIDE_SECRET_KEY", "another key, of thirty-two characters or more")
    api = TestClient(create_app(Settings.load(), database), headers=api.headers)
    assert "BEDSIDE_SECRET_KEY" in refusal(api.post(f"{agent}/test"), 503)
    api.patch(agent, json={"connection": {"apiKey": "two"}})
    assert data(api.post(f"{agent}/test"))["ok"]


def test_connection_test_shows_the_reply_or_what_to_fix(api, serve):
    working = data(api.post(f"{new_agent(api, serve(Agent()).url)}/test"))
    assert working["ok"] and working["reply"].startswith("It is ready.")
    locked = data(api.post(f"{new_agent(api, serve(lambda request: Response(status=401)).url)}/test"))
    assert not locked["ok"] and "apiKey" in locked["error"]


@pytest.mark.parametrize(
    ("connection", "advice"),
    [
        ({"type": "python", "function": "agent:reply"}, "runs code"),
        ({"type": "Python", "function": "agent:reply"}, "runs code"),
        ({"type": "openai", "url": NOWHERE, "apiKey": "${AGENT_KEY}"}, "environment"),
        ({"type": "openai", "url": NOWHERE, "headers": {"X-Token": "Bearer ${AGENT_KEY}"}}, "environment"),
        ({"type": "opnai", "url": NOWHERE}, 'Did you mean "openai"'),
        ({"type": "openai", "url": "agent.invalid"}, "http://"),
        ({"type": "openai", "url": NOWHERE, "apikey": "x"}, 'Did you mean "apiKey"'),
    ],
)
def test_unusable_connection_is_refused_when_created_and_when_changed(api, connection, advice):
    assert advice in refusal(api.post("/api/v1/agents", json={"name": "a", "connection": connection}))
    agent = new_agent(api)
    assert advice in refusal(api.patch(agent, json={"name": "b", "connection": connection}))
    assert [(each["name"], each["version"]) for each in data(api.get("/api/v1/agents"))["agents"]] == [
        ("refills", 1)
    ]


@pytest.mark.parametrize(
    ("connection", "reason"),
    [
        ("type: python, function: 'agent.py:reply'", "runs code"),
        ("type: openai, url: URL, apiKey: '${AGENT_KEY}'", "keeps its secrets in a suite file"),
        ("type: openai, url: URL, model: '${AGENT_KEY}'", "environment"),
    ],
)
def test_run_from_the_command_line_is_seen_but_its_code_and_secrets_cannot_be_started(
    model, api, bedside, serve, tmp_path, connection, reason
):
    (tmp_path / "agent.py").write_text("def reply(message): return 'It is ready.'")
    (tmp_path / "suite.yaml").write_text(
        f"name: Local\nagent: {{{connection.replace('URL', repr(serve(Agent()).url))}}}\n"
        "scoringCriteria: [{key: ready, check: says, pattern: ready}]\n"
        "scenarios: [{name: One, goal: A refill.}]"
    )
    run = bedside("run", "suite.yaml", "--json", AGENT_KEY="k").json["run"]
    agent = f"/api/v1/agents/{run['agentId']}"
    runs = f"{agent}/evals/{run['evalId']}/runs"
    assert data(api.get(runs))["runs"] == [run]
    assert reason in refusal(api.post(runs))
    assert reason in refusal(api.post(f"{agent}/test"))
