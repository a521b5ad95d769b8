import asyncio
from base64 import b64decode
from urllib.parse import unquote_plus

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bedside.models import oauth
from bedside.models.oauth import CredentialsRefused, NoToken, OAuth, Tokens

SECRET = "s3cret~+&: x"


class Issuer:
    """A token endpoint that takes the secret in one way only."""

    def __init__(self):
        self.basic, self.life, self.statuses, self.forms, self.issued = False, 3600, [], [], 0

    async def answer(self, request):
        self.forms.append(form := dict(await request.post()))
        if self.statuses:
            return web.Response(status=self.statuses.pop(0), headers={"Location": "/elsewhere"})
        given = [form.get("client_id"), form.get("client_secret")]
        if self.basic:
            pair = b64decode(request.headers.get("Authorization", "").removeprefix("Basic ")).decode()
            given = [unquote_plus(part) for part in pair.split(":")]
        if given != ["bedside", SECRET] or form["grant_type"] != "client_credentials":
            return web.json_response({"error": "invalid_client", "error_description": str(given)}, status=401)
        self.issued += 1
        return web.json_response({"access_token": f"t{self.issued}", "expires_in": self.life})

    def tokens(self, secret=SECRET, **more):
        return Tokens(OAuth(token_url=self.url, client_id="bedside", client_secret=secret, **more))


@pytest.fixture
async def issuer():
    issuer, app = Issuer(), web.Application()
    app.router.add_post("/token", issuer.answer)
    async with TestServer(app) as server:
        issuer.url = str(server.make_url("/token"))
        yield issuer


@pytest.fixture
async def session():
    async with aiohttp.ClientSession() as session:
        yield session


@pytest.mark.parametrize("basic", [False, True])
async def test_calls_at_once_share_one_token_however_the_server_takes_the_secret(issuer, session, basic):
    issuer.basic = basic
    tokens = issuer.tokens(scope="a b")
    assert set(await asyncio.gather(*(tokens.bearer(session) for _ in range(20)))) == {"Bearer t1"}
    assert issuer.forms[-1]["scope"] == "a b"
    renewed = await asyncio.gather(*(tokens.bearer(session, refused="Bearer t1") for _ in range(20)))
    assert set(renewed) == {"Bearer t2"}
    assert len(issuer.forms) == 2 + basic


@pytest.mark.parametrize(("life", "kept", "renewed"), [(3600, 3500, 3550), ("20", 9, 11)])
async def test_token_is_renewed_before_it_expires(issuer, session, monkeypatch, life, kept, renewed):
    issuer.life, tokens = life, issuer.tokens()
    for now, bearer in [(0, "Bearer t1"), (kept, "Bearer t1"), (renewed, "Bearer t2")]:
        monkeypatch.setattr(oauth.time, "time", lambda now=now: 1e9 + now)
        assert await tokens.bearer(session) == bearer


async def test_401_renews_the_token_once(issuer, session):
    seen = []

    async def request(bearer):
        seen.append(bearer)
        return 401

    assert await issuer.tokens().send(session, request, int) == 401
    assert seen == ["Bearer t1", "Bearer t2"]


async def test_wrong_secret_is_named_never_shown_and_not_tried_again(issuer, session):
    tokens = issuer.tokens("hunter2")
    for _ in range(3):
        with pytest.raises(CredentialsRefused, match=r"invalid_client.*id and secret") as refusal:
            await tokens.bearer(session)
    assert "hunter2" not in str(refusal.value)
    assert len(issuer.forms) == 2


async def test_outage_is_retried_and_then_forgotten(issuer, session):
    issuer.statuses, tokens = [503] * 4, issuer.tokens()
    with pytest.raises(NoToken, match=r"503\. Try again"):
        await tokens.bearer(session)
    assert await tokens.bearer(session) == "Bearer t1"


async def test_secret_follows_no_redirect(issuer, session):
    issuer.statuses = [307]
    with pytest.raises(CredentialsRefused, match=r"307.*URL"):
        await issuer.tokens().bearer(session)
