"""HTTP to a chat completions endpoint: keys, proxies, private CAs, retries and what each failure means.

It uses aiohttp, which the lines load anyway. The `openai` SDK takes a second to import, and several
times the CPU for each request.
"""

import asyncio
import json
import math
import random
import re
import ssl
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit, urlunsplit
from urllib.request import getproxies, proxy_bypass

from bedside.errors import Unavailable
from bedside.settings import MODEL_SETTING

if TYPE_CHECKING:
    import aiohttp

RATE_LIMIT_RETRIES = 8
FAILURE_RETRIES = 3
FIRST_PAUSE_SECONDS = 0.5
MAX_PAUSE_SECONDS = 120
CONNECT_SECONDS = 10
REQUEST_SECONDS = 600
MAX_REPLY_BYTES = 4 * 1024 * 1024

_WRONG_KEY = re.compile(
    r"(?:invalid|incorrect|valid)[ _]api[ _]key|api[ _]key[ _](?:not valid|invalid)", re.I
)


class ModelRefused(Unavailable):
    """The endpoint will refuse every request alike (a wrong key, an unknown model), so the run stops."""


class ModelFailure(Unavailable):
    """One request failed, retries included. Later ones may work."""


class Rejected(ModelFailure):
    """The endpoint found fault with this request. `complaint` can repeat the prompt, so it is never shown."""

    complaint = ""


def retry_pause(retry_after: str, attempt: int) -> float:
    """The seconds that a Retry-After header asks for, or else a backoff."""
    if re.fullmatch(r"\d{1,6}(\.\d+)?", retry_after):
        return float(retry_after)
    try:
        return (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds()
    except (TypeError, ValueError):
        return FIRST_PAUSE_SECONDS * 2.0**attempt * random.uniform(0.75, 1)


class ModelEndpoint:
    """For `patience_seconds`, one that is busy or down is asked again although its retries are used up."""

    def __init__(
        self,
        url: str,
        key: str | None,
        *,
        use_proxy: bool,
        patience_seconds: float = 0,
        setting: str = MODEL_SETTING,
    ) -> None:
        self.setting = setting
        address = urlsplit(url)
        path = address.path.rstrip("/").removesuffix("/chat/completions")
        host = address.netloc.rpartition("@")[2]
        self.label = f"The model endpoint at {host}"
        self._url = urlunsplit(address._replace(path=f"{path}/chat/completions"))
        # A user name and password in the URL take the place of the bearer token.
        self._headers = {"Authorization": f"Bearer {key}"} if key and not address.username else {}
        if key and ("api-version=" in address.query or ".azure." in host):
            self._headers["api-key"] = key
        proxies = getproxies() if use_proxy and not proxy_bypass(host) else {}
        proxy = proxies.get(address.scheme) or proxies.get("all")
        self._proxy = f"http://{proxy}" if proxy and "://" not in proxy else proxy
        # Both hold for every request: one 429 pauses them all, and one refusal ends them all.
        self._paused_until = 0.0
        self._refusal: str | None = None
        self._patience_seconds = patience_seconds
        # Shared too, so that an endpoint that stays down is waited for only once.
        self._down_since = math.inf

    async def post(self, request: dict[str, Any]) -> bytes:
        rate_limits, failures, asked_at = 0, 0, time.monotonic()
        while True:
            while (wait := self._paused_until - time.monotonic()) > 0:  # noqa: ASYNC110 (the pause can grow)
                await asyncio.sleep(wait)
            if self._refusal:
                raise ModelRefused(self._refusal)
            is_patient = time.monotonic() - min(asked_at, self._down_since) < self._patience_seconds
            is_last = failures == FAILURE_RETRIES and not is_patient
            status, headers, body = await self._send(request, is_last=is_last)
            if status == 200:
                self._down_since = math.inf
                return body
            complaint = body.decode(errors="replace")
            if refusal := self._refusal_for(status, complaint, request["model"]):
                self._refusal = refusal
                raise ModelRefused(refusal)
            pause = retry_pause(headers.get("Retry-After", ""), rate_limits if status == 429 else failures)
            if status == 429 and rate_limits < RATE_LIMIT_RETRIES and pause <= MAX_PAUSE_SECONDS:
                rate_limits += 1
                self._paused_until = max(self._paused_until, time.monotonic() + pause)
            elif (status in (0, 408, 409) or status >= 500) and failures < FAILURE_RETRIES:
                failures += 1
                await asyncio.sleep(min(pause, MAX_PAUSE_SECONDS))
            elif (status in (0, 408, 409, 429) or status >= 500) and is_patient:
                self._down_since = min(asked_at, self._down_since)
                await asyncio.sleep(min(max(pause, FIRST_PAUSE_SECONDS), self._patience_seconds))
            else:
                raise self._failure(status, complaint)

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

    async def _send(self, request: dict[str, Any], *, is_last: bool) -> tuple[int, Mapping[str, str], bytes]:
        """The status is 0 if the connection failed and may be tried again."""
        import aiohttp

        try:
            # Keys and patients' words never follow a redirect.
            async with self._session.post(
                self._url,
                data=json.dumps(request).encode(),
                headers={"Content-Type": "application/json", **self._headers},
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
            if not is_last and type(error) is not TimeoutError:
                return 0, {}, b""
            what = "it took too long" if isinstance(error, TimeoutError) else "the connection failed"
            cause = f"{what}. Check that it is running, and {self.setting}_URL"
        raise ModelFailure(f"{self.label} cannot be reached: {cause}.")

    def _refusal_for(self, status: int, complaint: str, model: str) -> str | None:
        if status in (401, 403) or (status == 400 and _WRONG_KEY.search(complaint)):
            return f"{self.label} refused the key (HTTP {status}). Check {self.setting}_KEY."
        if status == 402 or "insufficient_quota" in complaint:
            return f"{self.label} says that the key has no quota left."
        if status in (404, 405):
            return (
                f'{self.label} has no model "{model}" at that path (HTTP {status}). '
                f"Check {self.setting}, and {self.setting}_URL, which usually ends in /v1."
            )
        if 300 <= status < 400:
            return f"{self.label} redirects elsewhere. Give the final address in {self.setting}_URL."
        return None

    def _failure(self, status: int, complaint: str) -> ModelFailure:
        message = f"{self.label} answered HTTP {status}."
        if status in (400, 422):
            rejected = Rejected(message)
            rejected.complaint = complaint
            return rejected
        return ModelFailure(message + " Lower the concurrency, or try again later." * (status == 429))


def _trusted() -> ssl.SSLContext:
    """The system's CAs, or those that SSL_CERT_FILE or SSL_CERT_DIR names."""
    import httpx2

    try:
        return httpx2.create_ssl_context()
    except OSError:
        raise ModelRefused("SSL_CERT_FILE must name a file of certificates in PEM form.") from None
