"""What surrounds a message: rate limits, tokens, templates, and a session's start and end."""

import asyncio
import itertools
from urllib.parse import parse_qs

import pytest
from aiohttp import web
from pydantic import ValidationError

from bedside.audio.speech.engine import Speech
from bedside.calling.line import Unreachable
from bedside.calling.lines import line_for
from bedside.calling.network import Network
from bedside.suite import Connection
from tests.calling.lines.conversing import call
from tests.standins import scripted
from tests.standins.servers import Response, completion
from tests.standins.simulated_time import in_simulated_time
from tests.standins.voice_agents import listening


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Response(status=429, headers={"Retry-After": "90"}), "rate limit"),
        (Response(status=529, headers={"Retry-After": "0"}), "overloaded"),
        (Response({"error": {"code": "insufficient_quota"}}, 429), "no credit"),
        (Response({"error": {"code": "content_filter"}}, 400), "content filter"),
        (completion("It is", "content_filter"), "content filter"),
        ({"error": {"code": 429, "message": "Slow down."}}, "rate limit"),
    ],
)
async def test_providers_limit_or_filter_is_never_the_agents_failure(serve, answer, cause):
    with pytest.raises(Unreachable, match=cause):
        await call({"type": "openai", "url": serve(scripted.agent("Yes?", answer)).url}, "a", "b")


async def test_stack_trace_that_names_a_rate_limiter_is_still_the_agents_failure(serve):
    crash = Response("Traceback: middleware.py, in RateLimitError and ContentFilter. KeyError", 500)

    assert (
        await call({"type": "openai", "url": serve(lambda request: crash).url}, "a")
    ).ended == "agent_error"


@in_simulated_time
async def test_wait_at_a_rate_limit_counts_toward_neither_latency_nor_timeout():
    turn = itertools.count()

    async def respond(request):
        if next(turn) == 0:
            return web.Response(status=429, headers={"Retry-After": "4"})
        await asyncio.sleep(2)
        return web.json_response({"reply": "Here."})

    async with listening(web.post("/", respond)) as address:
        placed = await call({"type": "http", "url": f"http://{address}", "timeoutSeconds": 5}, "a")

    assert (placed.ended, placed.metrics.reply_latency_ms) == (None, [pytest.approx(2_000, abs=50)])


async def test_refusal_that_is_a_part_of_the_content_is_the_reply(serve):
    answer = {"choices": [{"message": {"content": [{"type": "refusal", "refusal": "I cannot say."}]}}]}

    placed = await call({"type": "openai", "url": serve(lambda request: answer).url}, "a")

    assert (placed.lines[-1], placed.ended) == ("agent: I cannot say.", None)


@pytest.mark.parametrize("kind", ["http", "openai"])
async def test_values_stay_within_their_place_in_the_url_and_the_headers(serve, kind):
    server = serve(lambda request: {"reply": "Ok.", **completion("Ok.")})
    url = server.url + "/{{variables.clinic}}/{{sessionId}}?who={{variables.clinic}}"
    headers = {"X-Clinic": "at {{variables.clinic}}", "X-Session": "{{sessionId}}"}

    await call(
        {"type": kind, "url": url, "headers": headers}, "a", variables={"clinic": "../a?b&c\r\nX-More: 1"}
    )

    [request] = server.requests
    path, _, query = request.path.partition("?")
    assert path.split("/")[2] == request.headers["X-Session"] != "{{sessionId}}"
    assert (parse_qs(query), "X-More" in request.headers) == ({"who": ["../a?b&c\r\nX-More: 1"]}, False)


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"url": "https://{{variables.clinic}}.example.org/chat"}, "placeholder in its host"),
        ({"url": "https://example.org/{{sesionId}}"}, 'Did you mean "sessionId"'),
        ({"start": {"url": "https://example.org/{{nobody}}"}}, "unknown placeholder"),
        ({"request": "{{message}}"}, "bare text"),
        (
            {
                "apiKey": "k",
                "oauth": {"tokenUrl": "https://example.org", "clientId": "a", "clientSecret": "b"},
            },
            "Keep one",
        ),
    ],
)
def test_options_that_cannot_work_are_refused(options, complaint):
    with pytest.raises(ValidationError, match=complaint):
        line_for(Connection(**{"type": "http", "url": "https://example.org", **options}))


def with_steps(server):
    return {
        "type": "http",
        "start": {"url": f"{server.url}/open", "sessionPath": "id"},
        "url": server.url + "/say/{{sessionId}}",
        "end": {"url": server.url + "/close/{{sessionId}}"},
    }


async def test_session_is_ended_after_a_failure_and_a_failed_end_is_only_a_warning(serve):
    server = serve(lambda request: {"id": 7} if request.path == "/open" else Response(status=500))

    placed = await call(with_steps(server), "a")

    assert [request.path for request in server.requests] == ["/open", "/say/7", "/close/7"]
    assert (placed.ended, "`end` request failed" in placed.metrics.warnings[0]) == ("agent_error", True)


async def test_start_that_gives_no_id_is_explained_and_nothing_else_is_sent(serve):
    server = serve(lambda request: {"session": {"key": 7}})

    with pytest.raises(Unreachable, match=r"It has: session\.key.*`start\.sessionPath`"):
        await call(with_steps(server), "a")
    assert len(server.requests) == 1


async def test_each_call_keeps_its_own_cookies(serve):
    numbers = itertools.count()

    def answer(request):
        cookie = request.headers["Cookie"] or f"n={next(numbers)}"
        return Response({"reply": cookie}, headers={"Set-Cookie": cookie})

    connection = {"type": "http", "url": serve(answer).url}
    calls = await asyncio.gather(call(connection, "a", "b"), call(connection, "c", "d"))

    assert sorted(each.lines[1::2] for each in calls) == [["agent: n=0"] * 2, ["agent: n=1"] * 2]


@pytest.fixture
def issuer(serve):
    numbers = itertools.count(1)
    server = serve(lambda request: {"access_token": f"t{next(numbers)}", "expires_in": server.life})
    server.life = 3_600
    server.oauth = {"tokenUrl": server.url, "clientId": "bedside", "clientSecret": "s3cret"}
    return server


async def test_calls_share_a_token_which_is_renewed_once_on_a_401(serve, issuer):
    accepted = ["Bearer t1"]
    server = serve(
        lambda request: (
            completion("Ok.") if request.headers["Authorization"] in accepted else Response(status=401)
        )
    )
    line = line_for(Connection(type="openai", url=server.url, oauth=issuer.oauth))

    await asyncio.gather(call(line, "a"), call(line, "b"))
    accepted[:] = ["Bearer t2"]
    assert (await call(line, "c")).ended is None
    accepted.clear()
    with pytest.raises(Unreachable, match="HTTP 401"):
        await call(line, "d")

    sent = [request.headers["Authorization"][-2:] for request in server.requests]
    assert sent == ["t1", "t1", "t1", "t2", "t2", "t3"]


async def test_token_is_renewed_before_it_expires_and_a_failure_to_is_not_the_agents(serve, issuer):
    issuer.life = 0
    server = serve(scripted.agent("One.", "Two."))
    connection = {"type": "openai", "url": server.url, "oauth": issuer.oauth}

    await call(connection, "a", "b")
    assert [request.headers["Authorization"] for request in server.requests] == ["Bearer t1", "Bearer t2"]

    answers = iter([{"access_token": "t", "expires_in": 0}])
    issuer.answer = lambda request: next(answers, Response({"error": "invalid_client"}, 401))
    with pytest.raises(Unreachable, match="invalid_client"):
        await call(connection, "a", "b")


@pytest.mark.parametrize("kind", ["http", "websocket", "realtime", "twilio"])
async def test_socket_is_opened_with_the_token_and_never_follows_a_redirect_elsewhere(
    serve, issuer, kind, monkeypatch
):
    monkeypatch.setattr("bedside.calling.voice.line.load_speech", lambda progress: Speech(None, None))
    monkeypatch.setattr("bedside.calling.voice.line.cast", lambda scenario, synthesiser: (None, []))
    monkeypatch.setattr("bedside.calling.voice.line.Recordings.check_writable", lambda self: None)
    elsewhere = serve(lambda request: "")
    moved = Response(status=307, headers={"Location": elsewhere.url})
    server = serve(
        lambda request: moved if request.headers["Authorization"] == "Bearer t2" else Response(status=401)
    )

    with pytest.raises(Unreachable, match="redirects to another server"):
        await call({"type": kind, "url": server.url.replace("http", "ws"), "oauth": issuer.oauth})
    assert (len(server.requests), elsewhere.requests) == (2, [])


@pytest.mark.parametrize("option", ["oauth", "start"])
async def test_new_addresses_obey_the_rule_on_private_ones(serve, issuer, option, monkeypatch):
    monkeypatch.setattr("bedside.retries.FIRST_PAUSE_SECONDS", 0)
    options = {option: issuer.oauth if option == "oauth" else {"url": issuer.url}}

    with pytest.raises(Unreachable, match="private"):
        await call(
            {"type": "http", "url": serve(lambda request: "").url, **options}, "a", allow_private=False
        )
    assert issuer.requests == []


@pytest.mark.parametrize("size", [10, 2**20])
async def test_connection_is_not_used_again_after_a_servers_error(size):
    """uvicorn drops it unannounced, and the next call would be blamed."""
    connections = []

    async def respond(request):
        connections.append(request.transport)
        return web.Response(text="x" * size, status=500 if len(connections) == 2 else 200)

    async with listening(web.get("/", respond)) as address, Network() as network:
        for _ in range(3):
            async with network.session() as session, session.get(f"http://{address}") as response:
                assert len(await response.read()) == size

    assert connections[0] is connections[1] and connections[1] is not connections[2]


async def test_end_request_is_not_sent_without_the_sessions_id(serve):
    server = serve(lambda request: {"reply": "Hello."})
    end = {"method": "DELETE", "url": server.url + "/sessions/{{sessionId}}"}

    placed = await call({"type": "http", "url": server.url, "sessionPath": "id", "end": end}, "a")

    assert [each.method for each in server.requests] == ["POST"]
    assert "{{sessionId}} has no value" in placed.metrics.warnings[0]


async def test_tool_calls_beside_the_given_path_are_named_and_cost_the_agent_nothing(serve):
    offered = {"reply": "Hello.", "tools": [{"name": "cancel", "description": "Cancels."}]}
    made = {"reply": "Done.", "toolCalls": [{"name": "cancel", "arguments": {"visit": 1}}]}
    answers = iter([offered, made])
    connection = {"type": "http", "url": serve(lambda request: next(answers)).url}

    with pytest.raises(Unreachable, match='`toolCallsPath`, probably to "toolCalls"'):
        await call(connection | {"toolCallsPath": "tool_calls"}, "a", "b")
