"""The address rule of a server that listens beyond loopback. Loopback plays the private network."""

import socket

import pytest

from bedside.api.app import create_app
from bedside.settings import Settings
from tests.api.evals import Agent, create, data, ended, new_agent, new_suite, refusal, start, until


@pytest.fixture
def app(model, database):
    return create_app(Settings.load(), database, on_loopback=False)


@pytest.fixture
def private(serve, monkeypatch):
    """A server on a private address, which the name inside.example leads to."""
    look_up = socket.getaddrinfo

    def resolve(host, *rest, flags=0, **options):
        is_named = host == "inside.example" and not flags & socket.AI_NUMERICHOST
        return look_up(
            "127.0.0.1" if is_named else host, *rest, **options | ({"flags": flags} if flags else {})
        )

    monkeypatch.setattr(socket, "getaddrinfo", resolve)
    return serve(Agent())


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "[::ffff:127.0.0.1]"])
def test_private_address_is_refused_at_once_however_it_is_spelt(api, private, host):
    url = f"http://{host}:{private.server_port}"
    agent = {"name": "a", "connection": {"type": "openai", "url": url}}
    assert "BEDSIDE_ALLOW_PRIVATE_ADDRESSES" in refusal(api.post("/api/v1/agents", json=agent))
    assert "BEDSIDE_ALLOW_PRIVATE_ADDRESSES" in refusal(api.post("/api/v1/webhooks", json={"url": url}))


def test_name_that_leads_to_a_private_address_is_never_connected_to(worker, api, private):
    url = f"http://inside.example:{private.server_port}"
    webhook, agent = create(api, "/api/v1/webhooks", url=url), new_agent(api, url)
    assert "private" in data(api.post(f"{agent}/test"))["error"]
    assert "private" in ended(api, start(api, new_suite(api, agent)))["error"]
    attempts = until(lambda: data(api.get(f"{webhook}/deliveries"))["deliveries"][0]["attempts"])
    assert "private" in attempts[0]["error"]
    assert private.requests == []


def test_operator_can_allow_private_addresses(monkeypatch, request, private):
    monkeypatch.setenv("BEDSIDE_ALLOW_PRIVATE_ADDRESSES", "true")
    api = request.getfixturevalue("api")
    assert data(api.post(f"{new_agent(api, private.url)}/test"))["ok"]
