"""HTTP to a chat completions endpoint: keys, tokens, proxies, private CAs and retries.

It uses aiohttp, which the lines load anyway. The `openai` SDK takes a second to import, and several
times the CPU for each request.
"""

import asyncio
import json
import math
import ssl
import time
from collections.abc import Mapping
from dataclasses import asdict
from functools import cached_property, partial
from operator import itemgetter
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit, urlunsplit
from urllib.request import getproxies, proxy_bypass

from bedside.models.failures import Complaint, ModelFailure, ModelRefused
from bedside.models.oauth import CredentialsRefused, NoToken, OAuth, Tokens
from bedside.retries import BUSY, Retries, asked_pause, may_pass
from bedside.settings import ModelChoice

if TYPE_CHECKING:
    import aiohttp

RATE_LIMIT_RETRIES = 8
FAILURE_RETRIES = 3
MAX_PAUSE_SECONDS = 120
OUTAGE_PAUSE_SECONDS = 1
CONNECT_SECONDS = 10
REQUEST_SECONDS = 600
MAX_REPLY_BYTES = 4 * 1024 * 1024

# The status is 0 if the connection failed and may be tried again.
_Answer = tuple[int, Mapping[str, str], bytes]


class ModelEndpoint:
    """For `patience_seconds`, one that is busy or down is asked again although its retries are used up."""

    def __init__(self, choice: ModelChoice, *, use_proxy: bool, patience_seconds: float = 0) -> None:
        assert choice.url
        self.setting, self._model, key = choice.setting, choice.name, choice.key
        address = urlsplit(choice.url)
        path = address.path.rstrip("/").removesuffix("/chat/completions")
        host = address.netloc.rpartition("@")[2]
        self.label = f"The model endpoint at {host}"
        self._url = urlunsplit(address._replace(path=f"{path}/chat/completions"))
        self._proxy = _proxy_for(self._url) if use_proxy else None
        # A user name and password in the URL take the place of the bearer token.
        self._headers = {"Authorization": f"Bearer {key}"} if key and not address.username else {}
        if key and ("api-version=" in address.query or ".azure." in host):
            self._headers["api-key"] = key
        client = choice.client
        self._tokens = Tokens(OAuth(**asdict(client)), proxy=_proxy_for(client.token_url)) if client else None
        # Both hold for every request: one 429 pauses them all, and one refusal ends them all.
        self._paused_until = 0.0
        self._refusal: str | None = None
        self._patience_seconds = patience_seconds
        # Shared too, so that an endpoint that stays down is waited for only once.
        self._down_since = math.inf

    async def post(self, request: dict[str, Any]) -> bytes:
        asked_at = time.monotonic()
        rate_limits = Retries(RATE_LIMIT_RETRIES, longest_pause=MAX_PAUSE_SECONDS)
        failures = Retries(FAILURE_RETRIES, longest_pause=MAX_PAUSE_SECONDS)
        while True:
            while (wait := self._paused_until - time.monotonic()) > 0:  # noqa: ASYNC110 (the pause can grow)
                await asyncio.sleep(wait)
            if self._refusal:
                raise ModelRefused(self._refusal)
            status, headers, body = await self._send_authorised(request)
            if status == 200:
                self._down_since = math.inf
                return body
            error = self._error(status, body)
            if isinstance(error, ModelRefused):
                self._refusal = str(error)
            if isinstance(error, ModelRefused) or (status and not may_pass(status)):
                raise error
            pause = (rate_limits if status in BUSY else failures).next_pause(headers)
            if pause is None and (pause := self._outage_pause(asked_at, headers)) is None:
                raise error
            if status in BUSY:
                self._paused_until = max(self._paused_until, time.monotonic() + pause)
            else:
                await asyncio.sleep(pause)

    async def close(self) -> None:
        if session := vars(self).pop("_session", None):
            await session.close()

    @cached_property
    def _session(self) -> "aiohttp.ClientSession":
        import aiohttp

        connector = aiohttp.TCPConnector(limit=0, ssl=_trusted() if self._url.startswith("https") else True)
        return aiohttp.ClientSession(
            connector=connector,
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=REQUEST_SECONDS, sock_connect=CONNECT_SECONDS),
        )

    def _outage_pause(self, asked_at: float, headers: Mapping[str, str]) -> float | None:
        since = min(asked_at, self._down_since)
        if (left := since + self._patience_seconds - time.monotonic()) <= 0:
            return None
        self._down_since = since
        return min(max(asked_pause(headers) or 0, OUTAGE_PAUSE_SECONDS), left)

    async def _send_authorised(self, request: dict[str, Any]) -> _Answer:
        if self._tokens is None:
            return await self._send(request)
        try:
            return await self._tokens.send(self._session, partial(self._send, request), itemgetter(0))
        except CredentialsRefused as error:
            names = f"{self.setting}_TOKEN_URL, _CLIENT_ID, _CLIENT_SECRET and _SCOPE"
            raise ModelRefused(f"{error} The settings are {names}.") from None
        except NoToken as error:
            raise ModelFailure(str(error)) from None

    async def _send(self, request: dict[str, Any], bearer: str | None = None) -> _Answer:
        import aiohttp

        credentials = {"Authorization": bearer} if bearer else self._headers
        try:
            # Keys and patients' words never follow a redirect.
            async with self._session.post(
                self._url,
                data=json.dumps(request).encode(),
                headers={"Content-Type": "application/json", **credentials},
                proxy=self._proxy,
                allow_redirects=False,
            ) as response:
                body = bytearray()
                async for chunk in response.content.iter_any():
                    body += chunk
                    if len(body) > MAX_REPLY_BYTES:
                        raise ModelFailure(f"{self.label} sent more than {MAX_REPLY_BYTES // 2**20} MB.")
                return response.status, response.headers, bytes(body)
        except aiohttp.ClientConnectorCertificateError:
            cause = "its certificate is not trusted. Name your CA in SSL_CERT_FILE"
        except (aiohttp.ClientProxyConnectionError, aiohttp.ClientHttpProxyError):
            cause = "the proxy did not let the request through. Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY"
        except ValueError:
            cause = f"no request can be made of the settings. Check {self.setting}_URL, the key and the proxy"
        except (aiohttp.ClientError, TimeoutError) as error:
            if type(error) is not TimeoutError:
                return 0, {}, b""
            cause = f"it took too long. Check that it is running, and {self.setting}_URL"
        raise ModelFailure(f"{self.label} cannot be reached: {cause}.")

    def _error(self, status: int, body: bytes) -> Exception:
        if not status:
            return ModelFailure(
                f"{self.label} cannot be reached: the connection failed. "
                f"Check that it is running, and {self.setting}_URL."
            )
        return Complaint.read(status, body).as_error(
            self.label,
            model=f'{self.setting} ("{self._model}")',
            prefix=self.setting,
            credential="SCOPE, and the role that the client was given" if self._tokens else "KEY",
        )


def _proxy_for(url: str) -> str | None:
    address = urlsplit(url)
    proxies = {} if proxy_bypass(address.netloc.rpartition("@")[2]) else getproxies()
    proxy = proxies.get(address.scheme) or proxies.get("all")
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


def _trusted() -> ssl.SSLContext:
    """The system's CAs, or those that SSL_CERT_FILE or SSL_CERT_DIR names."""
    import httpx2

    try:
        return httpx2.create_ssl_context()
    except OSError:
        raise ModelRefused("SSL_CERT_FILE must name a file of certificates in PEM form.") from None
