import re
from pathlib import Path
from urllib.parse import parse_qs

import pytest

from bedside.errors import BadInput
from bedside.models.chat import ModelFailure, ModelRefused
from bedside.models.roles import Models
from bedside.service.model_checkup import try_models
from bedside.settings import Settings
from tests.standins import vendors
from tests.standins.servers import Response, completion
from tests.standins.vendors import error

PAGE = (Path(__file__).parents[2] / "docs" / "models.md").read_text()
DOCUMENTED = re.findall(r"^\| (\w+)(?:, [^|]+)? \| `https?://[^/]+(\S+)` \| `(\S+)` \|", PAGE, re.M)
SCHEMA = {"title": "reply", "type": "object"}
PATIENTS_WORDS = "Walter Green has a temperature"


@pytest.fixture
def endpoint(serve, monkeypatch):
    def start(answer, **settings):
        server = serve(answer if callable(answer) else lambda _request: answer)
        for name, value in {"url": server.url, **settings}.items():
            monkeypatch.setenv(f"BEDSIDE_MODEL_{name.upper()}", str(value))
        return server

    return start


async def ask(times=1, role="judge", text=PATIENTS_WORDS):
    """Each request's text, or its failure."""
    results = []
    async with Models(Settings.load()) as models:
        model, messages = await models.chat(role), [{"role": "user", "content": text}]
        for _ in range(times):
            try:
                results.append(
                    (await model.complete(messages, max_tokens=100, temperature=0, schema=SCHEMA)).text
                )
            except (ModelFailure, ModelRefused) as failure:
                results.append(failure)
    return results


def test_docs_give_settings_for_each_vendor():
    assert {vendor for vendor, *_ in DOCUMENTED} == set(vendors.BY_NAME)


@pytest.mark.parametrize(("vendor", "path", "model"), DOCUMENTED)
async def test_documented_settings_serve_every_role(serve, monkeypatch, tmp_path, vendor, path, model):
    server = serve(vendors.BY_NAME[vendor])
    monkeypatch.setenv("BEDSIDE_MODEL_CACHE", str(tmp_path))
    for setting in ("BEDSIDE_MODEL", "BEDSIDE_READER_MODEL"):
        for ending, value in {"": model, "_URL": server.url + path, "_KEY": "secret"}.items():
            monkeypatch.setenv(setting + ending, value)

    findings = {each.subject: each.message for each in await try_models(Settings.load())}

    assert findings["model for tester, judge, triage"] == findings["model for reader"] == f"{model} answers."
    assert {request.path.replace("/chat/completions", "") for request in server.requests} == {path}


async def test_room_for_thinking_grows_and_is_remembered(endpoint):
    server = endpoint(
        lambda r: completion("Hi") if r.json["max_tokens"] > 9_000 else completion("", "length")
    )
    assert await ask(2) == ["Hi", "Hi"]
    assert [request.json["max_tokens"] for request in server.requests] == [100, 4_100, 16_100, 16_100]


async def test_model_that_only_rambles_gets_no_more_room(endpoint):
    server = endpoint(completion("And then, and then", "length"))
    assert (await ask(), len(server.requests)) == (["And then, and then"], 1)


@pytest.mark.parametrize(("settings", "limits"), [({}, [100, 4_100, 16_100]), ({"max_tokens": 700}, [700])])
async def test_model_that_never_stops_thinking_is_named_with_the_settings(endpoint, settings, limits):
    server = endpoint(completion("<think>Hm", "length"), **settings)
    [failure] = await ask()
    assert re.search("thinking.*BEDSIDE_MODEL_REASONING_EFFORT.*BEDSIDE_MODEL_MAX_TOKENS", str(failure))
    assert [request.json["max_tokens"] for request in server.requests] == limits


async def test_role_overrides_the_effort_and_inherits_the_cap(endpoint, monkeypatch):
    server = endpoint(vendors.openai, max_tokens=3_000, reasoning_effort="None")
    monkeypatch.setenv("BEDSIDE_JUDGE_MODEL_REASONING_EFFORT", "high")
    for role, effort in [("judge", "high"), ("tester", "none")]:
        await ask(role=role)
        sent = server.requests[-1].json
        assert (sent["reasoning_effort"], sent["max_completion_tokens"]) == (effort, 3_000)


@pytest.mark.parametrize(
    "content",
    [
        "<reasoning>Hm.</reasoning>Hi",
        "Hm.\n</think>\nHi",
        [{"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}, {"type": "text", "text": "Hi"}],
        [{"text": "Hm.", "thought": True}, "H", {"type": "output_text", "text": "i"}],
    ],
)
async def test_thinking_is_never_the_answer(endpoint, content):
    endpoint({"choices": [{"message": {"content": content}}]})
    assert await ask() == ["Hi"]


@pytest.mark.parametrize("message", ["Something went wrong.", f"Cannot parse: {PATIENTS_WORDS}"])
@pytest.mark.parametrize("failing", [{1}, {2}, {2, 3}], ids=str)
async def test_unrelated_400_leaves_later_requests_as_they_were(endpoint, message, failing):
    server = endpoint(lambda _: error(400, message) if len(server.requests) in failing else completion("Hi"))
    await ask(4)
    assert server.requests[-1].json == server.requests[0].json


@pytest.mark.parametrize(
    ("answer", "kind", "shown"),
    [
        (
            error(400, "Your credit balance is too low to access the API.", type="invalid_request_error"),
            ModelRefused,
            r"400 \(invalid_request_error\).*no credit",
        ),
        (error(429, code="credit_balance_exhausted"), ModelRefused, "credit_balance_exhausted.*no credit"),
        (error(400, code="billing_not_active"), ModelRefused, "billing_not_active.*no credit"),
        (error(403, code="model_not_found"), ModelRefused, "model_not_found.*no such model"),
        (
            error(400, PATIENTS_WORDS, code="content_filter", param="prompt"),
            ModelFailure,
            r"\(content_filter, parameter prompt\).*filter stopped",
        ),
        (
            error(400, PATIENTS_WORDS, code="invalid_value", param="messages[0].content"),
            ModelFailure,
            r"\(invalid_value, parameter messages\[0\].content\)",
        ),
        (
            Response(
                [{"error": {"code": 400, "message": "invalid reasoning value", "status": "INVALID"}}], 400
            ),
            ModelFailure,
            r"\(INVALID\).*BEDSIDE_MODEL_REASONING_EFFORT",
        ),
        (
            error(400, "prompt is too long", code=PATIENTS_WORDS, param=PATIENTS_WORDS),
            ModelFailure,
            "400. .*long",
        ),
        (completion("Take", "content_filter"), ModelFailure, "content_filter"),
        ({"choices": [{"finish_reason": "content_filter: OTHER"}]}, ModelFailure, "content_filter"),
    ],
)
async def test_error_shows_the_vendors_code_but_none_of_its_words(endpoint, answer, kind, shown):
    server = endpoint(answer, reasoning_effort="low")
    for failure in await ask(2):
        assert isinstance(failure, kind)
        assert re.search(shown, str(failure))
        assert "Walter" not in str(failure)
    assert len(server.requests) == (1 if kind is ModelRefused else 2)


@pytest.mark.parametrize(
    ("read", "cached", "is_cut"), [(2_500, 0, True), (4_200, 0, False), (1_100, 3_100, False)]
)
async def test_prompt_that_was_cut_in_silence_gets_no_answer(endpoint, read, cached, is_cut):
    usage = {"prompt_tokens": read, "prompt_tokens_details": {"cached_tokens": cached}}
    endpoint(completion("Hi") | {"usage": usage})
    [result] = await ask(text="I need a refill, please. " * 600)
    assert ("OLLAMA_CONTEXT_LENGTH" in str(result)) if is_cut else result == "Hi"


@pytest.mark.parametrize(("context", "is_cut"), [(4_096, True), (32_768, False)])
async def test_round_count_of_tokens_is_a_cut_only_if_a_longer_prompt_counts_the_same(
    endpoint, context, is_cut
):
    def answer(request):
        tokens = len(request.json["messages"][0]["content"])
        return completion("Hi") | {"usage": {"prompt_tokens": min(tokens, context)}}

    endpoint(answer)
    [result] = await ask(text="x" * 5_120)
    assert ("read only 4,096 tokens" in str(result)) if is_cut else result == "Hi"


@pytest.fixture
def entra(serve):
    def answer(request):
        if parse_qs(request.body.decode()).get("client_secret") != ["s3cret"]:
            return Response({"error": "invalid_client", "error_description": "AADSTS7000215"}, 401)
        return {"token_type": "Bearer", "expires_in": 3599, "access_token": f"t{len(server.requests)}"}

    server = serve(answer)
    server.settings = {
        "token_url": server.url,
        "client_id": "app",
        "client_secret": "s3cret",
        "scope": "a/.default",
    }
    return server


async def test_entra_token_is_sent_in_place_of_a_key_and_renewed_on_a_401(endpoint, entra):
    server = endpoint(
        lambda _: error(401) if len(server.requests) == 3 else completion("Hi"), **entra.settings
    )
    assert await ask(3) == ["Hi"] * 3
    assert [request.headers["Authorization"][-2:] for request in server.requests] == ["t1", "t1", "t1", "t2"]
    assert parse_qs(entra.requests[0].body.decode())["scope"] == ["a/.default"]


@pytest.mark.parametrize(
    ("secret", "advice"), [("wrong", "invalid_client.*_CLIENT_SECRET"), ("s3cret", "_SCOPE")]
)
async def test_refused_client_stops_the_run(endpoint, entra, secret, advice):
    endpoint(error(401), **entra.settings | {"client_secret": secret})
    for failure in await ask(3):
        assert isinstance(failure, ModelRefused)
        assert re.search(advice, str(failure))
    assert len(entra.requests) == 2


async def test_token_goes_to_no_other_roles_host_and_not_to_the_reader(endpoint, entra, serve, monkeypatch):
    endpoint(completion("Hi"), **entra.settings)
    other = serve(lambda _: error(401))
    for role in ("JUDGE", "READER"):
        monkeypatch.setenv(f"BEDSIDE_{role}_MODEL_URL", other.url)
    [failure] = await ask()
    assert "BEDSIDE_JUDGE_MODEL_KEY" in str(failure)
    assert (entra.requests, Settings.load().model_for_reader().client) == ([], None)


@pytest.mark.parametrize(
    ("settings", "named"),
    [({"client_id": "app"}, "BEDSIDE_MODEL_TOKEN_URL"), ({"max_tokens": "a"}, "_MAX_TOKENS")],
)
async def test_wrong_setting_is_named(endpoint, settings, named):
    endpoint(completion("Hi"), **settings)
    with pytest.raises(BadInput, match=named):
        await ask()
