"""Bearer tokens by OAuth 2.0 client credentials (RFC 6749, section 4.4), for an agent or a model."""

import asyncio
import json
import time
from base64 import b64encode
from collections.abc import Awaitable, Callable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar
from urllib.parse import quote_plus, urlsplit

from pydantic import Field, SecretStr, field_validator

from bedside.errors import Unavailable
from bedside.record import Record
from bedside.retries import Retries, may_pass

if TYPE_CHECKING:
    import aiohttp

T = TypeVar("T")

RETRIES = 2
REQUEST_SECONDS = 15
MAX_REPLY_BYTES = 256 * 1024
# A token is renewed this long before it expires, or half way through a shorter life.
RENEWAL_MARGIN_SECONDS = 60
ASSUMED_LIFE_SECONDS = 3_600

# Only these codes are shown. The server's other words can repeat the request.
_ADVICE = {
    "invalid_client": "Check the client's id and secret.",
    "invalid_grant": "Check the client's id and secret.",
    "invalid_request": "Check the token's URL and the scope.",
    "invalid_scope": "Check the scope.",
    "invalid_resource": "Check the scope.",
    "access_denied": "Check the client's id and secret, and the audience.",
    "unauthorized_client": "Check the client's id, and that it may use client credentials.",
    "unsupported_grant_type": "Allow the client to use client credentials.",
}


class NoToken(Unavailable):
    """The token endpoint is down or busy. A later request may work."""


class CredentialsRefused(NoToken):
    """The token endpoint will give these credentials no token, however often it is asked."""


class OAuth(Record):
    """Client credentials, which are exchanged for a bearer token."""

    token_url: str = Field(max_length=4_000)
    client_id: str = Field(min_length=1, max_length=1_000)
    client_secret: SecretStr = Field(min_length=1)
    scope: str | None = Field(default=None, max_length=4_000, description="Several are separated by spaces.")
    audience: str | None = Field(default=None, max_length=4_000, description="Auth0 asks for one.")

    @field_validator("token_url")
    @classmethod
    def _web_address(cls, url: str) -> str:
        address = urlsplit(url.strip())
        if address.scheme not in ("http", "https") or not address.hostname:
            raise ValueError("must start with http:// or https:// and name a host")
        if "@" in address.netloc:
            raise ValueError("holds a user name or password. Give those as the client's id and secret")
        return url.strip()


class Tokens:
    """Keeps one token for all the requests of a run, which may each have a session of their own.

    A token is fetched through the caller's session, so that session's rule on addresses holds.
    """

    def __init__(self, credentials: OAuth, *, proxy: str | None = None) -> None:
        self._credentials, self._proxy = credentials, proxy
        self._label = f"The token endpoint at {urlsplit(credentials.token_url).netloc}"
        self._fetching = asyncio.Lock()
        self._bearer = ""
        self._renew_at = 0.0
        self._failure: NoToken | None = None
        # Servers take the secret in the form or as HTTP Basic, and do not say which.
        self._uses_basic = False

    async def bearer(self, session: "aiohttp.ClientSession", *, refused: str | None = None) -> str:
        """The value of an Authorization header. After a 401, name the `refused` one to get another."""
        earlier = self._failure
        async with self._fetching:
            # Those who waited for a fetch share its failure, and a wrong secret is tried only once.
            if self._failure and (
                self._failure is not earlier or isinstance(self._failure, CredentialsRefused)
            ):
                raise type(self._failure)(str(self._failure))
            if self._bearer == refused or time.time() >= self._renew_at:
                try:
                    await self._renew(session)
                except NoToken as failure:
                    self._failure = failure
                    raise
            return self._bearer

    async def send(
        self,
        session: "aiohttp.ClientSession",
        request: Callable[[str], Awaitable[T]],
        status: Callable[[T], int],
    ) -> T:
        """Calls `request` with the Authorization header's value, and once more with a new one after a 401."""
        bearer = await self.bearer(session)
        answer = await request(bearer)
        if status(answer) == 401:
            return await request(await self.bearer(session, refused=bearer))
        return answer

    async def _renew(self, session: "aiohttp.ClientSession") -> None:
        # The wall clock goes on while a laptop sleeps, as the token's life does.
        asked_at = time.time()
        status, answer = await self._ask(session, self._uses_basic)
        if status in (400, 401, 403) and not self._bearer:
            other = await self._ask(session, basic=True)
            if other[0] == 200 or answer.get("error") in (None, "invalid_client"):
                self._uses_basic, (status, answer) = True, other
        token = answer.get("access_token")
        if status != 200 or not (token and isinstance(token, str) and token.isprintable()):
            raise self._refusal(status, str(answer.get("error")))
        # Entra's first version gives the number as text.
        life = str(answer.get("expires_in")).partition(".")[0]
        seconds = int(life) if life.isdecimal() and len(life) < 10 else ASSUMED_LIFE_SECONDS
        self._bearer = f"Bearer {token}"
        self._renew_at = asked_at + max(seconds - RENEWAL_MARGIN_SECONDS, seconds / 2)

    async def _ask(self, session: "aiohttp.ClientSession", basic: bool) -> tuple[int, dict[str, Any]]:
        import aiohttp

        retries = Retries(RETRIES, longest_pause=REQUEST_SECONDS)
        while True:
            try:
                status, headers, body = await self._post(session, basic)
                if not may_pass(status) or (pause := retries.next_pause(headers)) is None:
                    return status, _json_object(body)
            except aiohttp.ClientConnectorCertificateError:
                raise NoToken(
                    f"{self._label} has a certificate that is not trusted. Name your CA in SSL_CERT_FILE."
                ) from None
            except (aiohttp.ClientError, OSError, ValueError) as error:
                if isinstance(error, TimeoutError) or (pause := retries.next_pause()) is None:
                    cause = getattr(error, "strerror", None) or "it did not answer"
                    raise NoToken(f"{self._label} cannot be reached: {cause}.") from None
            await asyncio.sleep(pause)

    async def _post(
        self, session: "aiohttp.ClientSession", basic: bool
    ) -> tuple[int, Mapping[str, str], bytes]:
        given = self._credentials
        form = {"grant_type": "client_credentials"}
        form |= given.model_dump(include={"scope", "audience"}, exclude_none=True)
        headers = {"Accept": "application/json"}
        secret = given.client_secret.get_secret_value()
        if basic:
            pair = f"{quote_plus(given.client_id)}:{quote_plus(secret)}"
            headers["Authorization"] = f"Basic {b64encode(pair.encode()).decode()}"
        else:
            form |= {"client_id": given.client_id, "client_secret": secret}
        # The secret never follows a redirect.
        async with (
            asyncio.timeout(REQUEST_SECONDS),
            session.post(
                given.token_url, data=form, headers=headers, proxy=self._proxy, allow_redirects=False
            ) as response,
        ):
            body = bytearray()
            async for chunk in response.content.iter_any():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise CredentialsRefused(f"{self._label} sent too much to be a token. Check its URL.")
            return response.status, response.headers, bytes(body)

    def _refusal(self, status: int, code: str) -> NoToken:
        answered = f"{self._label} answered HTTP {status}"
        if may_pass(status):
            return NoToken(f"{answered}. Try again later.")
        if code in _ADVICE:
            return CredentialsRefused(f"{answered} ({code}). {_ADVICE[code]}")
        advice = _ADVICE["invalid_client"] if status in (401, 403) else "Check the token's URL."
        return CredentialsRefused(f"{answered}, with no token. {advice}")


def _json_object(body: bytes) -> dict[str, Any]:
    try:
        answer = json.loads(body)
    except (ValueError, RecursionError):
        return {}
    return answer if isinstance(answer, dict) else {}
