"""Editing an agent keeps its secrets, or says first that it would not."""

import re
from html import unescape

import pytest

from bedside.service.agents.connections import line_with_secrets
from bedside.service.agents.tables import AgentRow
from bedside.service.vault import Vault
from bedside.settings import Settings
from tests.api.evals import create, data, refusal

OAUTH = {"tokenUrl": "https://login.invalid/token", "clientId": "a", "clientSecret": "hidden"}
TRIGGER = {"url": "https://trigger.invalid", "api_key": "hidden", "headers": {"X-One": "hidden"}}
SIP = {"type": "sip", "url": "sip:bot@pbx.invalid:5060", "password": "hidden", "listen": "127.0.0.1:5080"}
HTTP = {"type": "http", "url": "https://agent.invalid/chat", "headers": {"X-One": "hidden"}, "oauth": OAUTH}


@pytest.fixture
def edit(api, visitor):
    """Makes an agent, and saves its form as it is shown but for the changes."""

    def save(connection, **changes):
        agent = create(api, "/api/v1/agents", name="one", connection=connection)
        path = f"/app/agents/{agent.rpartition('/')[2]}/edit"
        page = visitor.get(path).text
        assert '"hidden"' not in page.replace('type="hidden"', "")
        shown = {
            name: value
            for value, name in re.findall(r'<input type="text" value="(.*?)".*? name="(.*?)"', page)
        }
        shown |= dict(re.findall(r'<textarea .*? name="(.*?)".*?>(.*?)</textarea>', page, re.S))
        for name, options in re.findall(r'<select .*?name="(.*?)"(.*?)</select>', page, re.S):
            shown[name] = (
                re.search(r'value="([^"]*)" selected', options) or re.search('value="(.*?)"', options)
            )[1]
        answer = visitor.submit(path, **{name: unescape(value) for name, value in shown.items()} | changes)
        return answer, data(api.get(agent))

    return save


def test_renaming_keeps_every_option_and_secret(edit, database):
    _, agent = edit(SIP | {"trigger": TRIGGER}, name="two")

    assert (agent["name"], agent["secrets"]) == (
        "two",
        ["password", "trigger.apiKey", "trigger.headers.X-One"],
    )
    with database.read() as session:
        row = session.get(AgentRow, agent["id"])
    line = line_with_secrets(row.connection, row.sealed_secrets, Vault(Settings.load()))
    assert (line.listen, line.trigger.api_key.get_secret_value()) == (SIP["listen"], "hidden")


def test_saving_an_unchanged_form_makes_no_version(edit):
    _, agent = edit(HTTP | {"sessionField": None, "end": {"method": "DELETE"}})

    assert agent["version"] == 1


@pytest.mark.parametrize(
    ("changes", "secrets"),
    [
        ({"http.headers": "X-Two: new"}, ["headers.X-One", "headers.X-Two", "oauth.clientSecret"]),
        ({"http.headers": "x-one: new"}, ["headers.x-one", "oauth.clientSecret"]),
        ({"http.headers": "X-One:"}, ["oauth.clientSecret"]),
        ({"http.oauth.tokenUrl": "", "http.oauth.clientId": ""}, ["headers.X-One"]),
        ({"http.start.url": "https://agent.invalid/open"}, ["headers.X-One", "oauth.clientSecret"]),
    ],
)
def test_secrets_are_added_and_removed_one_at_a_time(edit, changes, secrets):
    answer, agent = edit(HTTP, **changes)

    assert (answer.status_code, agent["secrets"]) == (200, secrets)


@pytest.mark.parametrize(
    ("connection", "changes", "lost"),
    [
        (SIP | {"trigger": TRIGGER}, {"sip.url": "sip:bot@pbx.invalid:5070"}, "password"),
        (SIP | {"trigger": TRIGGER}, {"sip.trigger.url": "https://other.invalid"}, "remove trigger.apiKey"),
        (HTTP, {"http.oauth.tokenUrl": "https://agent.invalid/token"}, "remove oauth.clientSecret."),
        (HTTP, {"http.end.url": "https://other.invalid"}, "headers.X-One, oauth.clientSecret"),
        (HTTP, {"type": "vercel", "vercel.url": HTTP["url"]}, "headers.X-One"),
    ],
)
def test_change_that_would_lose_a_secret_is_not_saved_without_a_word(edit, connection, changes, lost):
    answer, agent = edit(connection, **changes)

    assert (answer.status_code, lost in answer.text, agent["version"]) == (400, True, 1)


def test_secrets_are_removed_when_that_is_asked_for(edit):
    _, agent = edit(SIP | {"trigger": TRIGGER}, forget="on", **{"sip.url": "sip:bot@pbx.invalid:5070"})

    assert (agent["connection"]["url"], agent["secrets"]) == ("sip:bot@pbx.invalid:5070", [])


def test_sips_address_is_accepted_in_a_field_that_is_in_view(edit, visitor):
    _, agent = edit({"type": "sip", "url": "sip:bot@pbx.invalid"}, **{"sip.url": "sips:bot@pbx.invalid"})

    assert agent["connection"] == {"type": "sip", "url": "sips:bot@pbx.invalid"}
    in_view = visitor.get("/app/agents/new").text.partition('data-value="sip"')[2].partition("<details")[0]
    assert 'name="sip.url"' in in_view


def test_api_never_lets_a_step_take_secrets_to_another_server(api):
    agent = create(api, "/api/v1/agents", name="one", connection=HTTP | {"oauth": None})
    steps = [{"end": {"url": f"https://{host}.invalid/x"}} for host in ("agent", "other")]

    assert [data(api.patch(agent, json={"connection": each}))["secrets"] for each in steps] == [
        ["headers.X-One"],
        [],
    ]


@pytest.mark.parametrize(
    "options",
    [{"start": {"url": "http://127.0.0.1:9"}}, {"oauth": OAUTH | {"tokenUrl": "http://127.0.0.1:9"}}],
)
def test_private_address_in_a_group_of_options_is_refused_at_once(options, monkeypatch, request):
    monkeypatch.setenv("BEDSIDE_ALLOW_PRIVATE_ADDRESSES", "false")
    new = {"name": "one", "connection": HTTP | options}

    assert "may not be called" in refusal(request.getfixturevalue("api").post("/api/v1/agents", json=new))
