import asyncio
import ssl
import time

import pytest
import trustme

from bedside.models import endpoint
from bedside.models.chat import ChatModel, Completion, ModelFailure, ModelRefused, Usage
from bedside.models.dialect import CERTAIN
from bedside.models.roles import Models
from bedside.settings import Settings
from tests.standins.servers import Response, completion

HELLO = [{"role": "user", "content": "Hello"}]
SCHEMA = {"title": "reply", "type": "object"}


@pytest.fixture
async def connect():
    models = []

    def open_model(url, key="secret", **options):
        models.append(ChatModel("small", url, key, **options))
        return models[-1]

    yield open_model
    for model in models:
        await model.close()


def ask(model, **options):
    return model.complete(HELLO, max_tokens=10, temperature=0.5, **options)


def greeting(_request):
    return completion("Hi")


def in_turn(*answers):
    remaining = iter(answers)
    return lambda _request: next(remaining)


@pytest.mark.parametrize("path", ["/v1", "/v1/", "/v1/chat/completions"])
async def test_url_may_be_the_base_or_the_whole_path(serve, connect, path):
    server = serve(greeting)
    assert (await ask(connect(server.url + path))).text == "Hi"
    [request] = server.requests
    assert (request.path, request.headers["Authorization"]) == ("/v1/chat/completions", "Bearer secret")
    assert request.json == {"model": "small", "messages": HELLO, "max_tokens": 10, "temperature": 0.5}


async def test_azure_gets_its_version_and_key_header(serve, connect):
    server = serve(greeting)
    await ask(connect(f"{server.url}/openai/deployments/mini?api-version=2024-10-21"))
    [request] = server.requests
    assert request.path == "/openai/deployments/mini/chat/completions?api-version=2024-10-21"
    assert request.headers["api-key"] == "secret"


async def test_no_key_is_sent_unless_one_is_set(serve, connect, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "for-another-program")
    server = serve(greeting)
    await ask(connect(server.url, key=None))
    assert "Authorization" not in server.requests[0].headers


async def test_proxy_is_used_except_for_exempt_hosts_and_the_embedded_model(serve, connect, monkeypatch):
    server, proxy = serve(greeting), serve(lambda _: completion("Proxied"))
    monkeypatch.setenv("HTTP_PROXY", proxy.url)
    assert (await ask(connect(server.url))).text == "Proxied"
    assert proxy.requests[0].path == f"{server.url}/chat/completions"
    assert (await ask(connect(server.url, embedded=True))).text == "Hi"
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    assert (await ask(connect(server.url))).text == "Hi"


async def test_private_ca_is_trusted_only_once_named(serve, connect, monkeypatch, tmp_path):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    server = serve(greeting, tls=tls)
    with pytest.raises(ModelFailure, match="Name your CA in SSL_CERT_FILE"):
        await ask(connect(server.url))
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    with pytest.raises(ModelRefused, match="SSL_CERT_FILE must name a file"):
        await ask(connect(server.url))
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    assert (await ask(connect(server.url))).text == "Hi"


async def test_retry_after_is_waited_out(serve, connect):
    server = serve(in_turn(Response(status=429, headers={"Retry-After": "0.3"}), completion("Hi")))
    started = time.monotonic()
    assert (await ask(connect(server.url))).text == "Hi"
    assert time.monotonic() - started >= 0.3


@pytest.mark.parametrize(
    ("answer", "requests"),
    [
        (Response(status=429), endpoint.RATE_LIMIT_RETRIES + 1),
        (Response(status=429, headers={"Retry-After": "86400"}), 1),
        (Response(status=529), endpoint.RATE_LIMIT_RETRIES + 1),
        (Response(status=503), endpoint.FAILURE_RETRIES + 1),
        (None, endpoint.FAILURE_RETRIES + 1),
        (Response({"error": "maximum context length"}, 400), 1),
        (Response("<html>Sign in</html>"), 1),
        (Response({"choices": []}), 1),
        (Response("x" * (endpoint.MAX_REPLY_BYTES + 1)), 1),
    ],
)
async def test_failure_is_retried_a_bounded_number_of_times(serve, connect, answer, requests):
    server = serve(lambda _: answer)
    with pytest.raises(ModelFailure, match="The model endpoint at 127"):
        await ask(connect(server.url))
    assert len(server.requests) == requests


async def test_passing_failure_is_outlasted(serve, connect):
    server = serve(in_turn(Response(status=500), None, completion("Hi")))
    assert (await ask(connect(server.url))).text == "Hi"


@pytest.mark.parametrize(
    ("answer", "advice"),
    [
        (Response("Incorrect API key: secret", 401), "BEDSIDE_MODEL_KEY"),
        (Response("Please pass a valid API key", 400), "BEDSIDE_MODEL_KEY"),
        (Response({"error": {"code": "insufficient_quota"}}, 429), "no quota"),
        (Response(status=404), 'no such model.*"small"'),
        (Response(status=307, headers={"Location": "/elsewhere"}), "final address"),
    ],
)
async def test_refusal_stops_every_request_at_once(serve, connect, answer, advice):
    server = serve(lambda _: answer)
    model = connect(server.url)
    for _ in range(3):
        with pytest.raises(ModelRefused, match=advice) as refusal:
            await ask(model.metered())
    assert len(server.requests) == 1
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize(("complaint", "tries"), [("No response_format here", 1), ("Unsupported", CERTAIN)])
async def test_schema_moves_into_the_prompt_where_it_is_refused(serve, connect, complaint, tries):
    server = serve(lambda r: Response(complaint, 400) if "response_format" in r.json else completion("{}"))
    model = connect(server.url)
    for _ in range(5):
        await ask(model.metered(), schema=SCHEMA)
    prompts = [request.json["messages"][0]["content"] for request in server.requests]
    assert server.requests[0].json["response_format"]["json_schema"]["schema"] == SCHEMA
    assert (len(prompts), sum('"title": "reply"' in prompt for prompt in prompts)) == (5 + tries, 5)


async def test_reasoning_models_get_the_fields_that_they_accept(serve, connect):
    def answer(request):
        refused = [name for name in ("max_tokens", "temperature") if name in request.json]
        return Response(f"Unsupported: {refused[0]}", 400) if refused else completion("<think>Hm.</think> Hi")

    server = serve(answer)
    assert (await ask(connect(server.url), schema=SCHEMA)).text == "Hi"
    assert {"max_completion_tokens", "response_format"} <= server.requests[-1].json.keys()


async def test_each_meter_counts_its_own_tokens(serve, connect):
    model = connect(serve(greeting).url)
    one, other = model.metered(), model.metered()
    await asyncio.gather(ask(one), ask(one), ask(other))
    assert one.usage == Usage(requests=2, prompt_tokens=20, completion_tokens=10)
    assert other.usage.requests == 1


@pytest.mark.parametrize(
    ("text", "cut_off", "expected"),
    [
        ('```json\n{"a": 1}\n```', False, {"a": 1}),
        ('{"a": 1} {"a": 2}', False, None),
        ('{"a": 1, "a": 2}', False, None),
        ('{"a": 1}', True, None),
        ("No.", False, None),
    ],
)
def test_reply_yields_one_whole_json_object_or_none(text, cut_off, expected):
    assert Completion(text, cut_off).json_object() == expected


async def test_role_with_its_own_endpoint_never_gets_the_general_key(serve):
    general, judges = serve(greeting), serve(greeting)
    settings = Settings(
        model="small",
        model_url=general.url,
        model_key="secret",
        judge_model="large",
        judge_model_url=judges.url,
    )
    async with Models(settings) as models:
        await ask(await models.chat("tester"))
        await ask(await models.chat("judge"))
    assert general.requests[0].headers["Authorization"] == "Bearer secret"
    assert judges.requests[0].json["model"] == "large"
    assert "Authorization" not in judges.requests[0].headers


async def test_endpoint_with_one_model_needs_no_name(serve):
    async with Models(Settings(model_url=serve(greeting).url)) as models:
        assert (await ask(await models.chat("tester"))).text == "Hi"
