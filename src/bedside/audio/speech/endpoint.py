"""HTTP to a speech endpoint: keys, proxies, private CAs, retries and what each failure means."""

import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any
from urllib.parse import urlsplit, urlunsplit

import httpx2

from bedside.models.endpoint import ModelFailure, ModelRefused, Rejected, retry_pause

# The agent is waiting on the line, so there is less patience than a chat model gets.
RETRIES = 3
MAX_PAUSE_SECONDS = 10
REQUEST_SECONDS = 30
MAX_REPLY_BYTES = 64 * 1024 * 1024


class SpeechEndpoint:
    """Its settings' names start with `setting`. Its own words are never shown: they can repeat a call's."""

    def __init__(self, setting: str, url: str, key: str | None, route: str) -> None:
        self._setting = setting
        try:
            address = urlsplit(url)
            base = (
                address.path.rstrip("/").removesuffix("/audio/transcriptions").removesuffix("/audio/speech")
            )
            self._url = httpx2.URL(urlunsplit(address._replace(path=base + route)))
            # It takes proxies and private CAs from the environment, and follows no redirect.
            self._client = httpx2.Client(
                headers={"Authorization": f"Bearer {key.strip()}"} if key else {},
                timeout=REQUEST_SECONDS,
                # Loading the CAs is slow, and plain HTTP needs none.
                verify=True if address.scheme == "https" else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
                limits=httpx2.Limits(max_connections=None, max_keepalive_connections=20),
            )
        except OSError:
            raise ModelRefused("SSL_CERT_FILE must name a file of certificates in PEM form.") from None
        except (ValueError, ImportError, httpx2.InvalidURL):
            raise ModelRefused(
                f"No request can be made of the settings. Check {setting}_URL, {setting}_KEY and the proxy."
            ) from None
        self.label = f"The speech endpoint at {address.netloc.rpartition('@')[2]}"

    def post(self, **request: Any) -> bytes:
        """Blocks. Raises `Rejected` where the endpoint finds fault with the request itself."""
        for attempt in count():
            try:
                response, body = self._send(request)
            except httpx2.HTTPError as error:
                if attempt == RETRIES or isinstance(error, httpx2.ReadTimeout) or _is_untrusted(error):
                    raise ModelFailure(f"{self.label} cannot be reached: {self._cause(error)}.") from None
                time.sleep(retry_pause("", attempt))
                continue
            if response.is_success:
                break
            failure = self._failure(response.status_code, body)
            pause = retry_pause(response.headers.get("Retry-After", ""), attempt)
            may_pass = response.status_code in (408, 409, 429) or response.is_server_error
            if isinstance(failure, ModelRefused) or not may_pass or attempt == RETRIES:
                raise failure
            time.sleep(min(max(0, pause), MAX_PAUSE_SECONDS))
        return body

    @contextmanager
    def reading(self, expected: str) -> Iterator[None]:
        try:
            yield
        except (AttributeError, LookupError, OverflowError, RecursionError, TypeError, ValueError):
            raise ModelFailure(
                f"{self.label} sent a reply that cannot be read as {expected}. Check {self._setting}_URL."
            ) from None

    def _send(self, request: dict[str, Any]) -> tuple[httpx2.Response, bytes]:
        body = bytearray()
        with self._client.stream("POST", self._url, **request) as response:
            for chunk in response.iter_bytes():
                body += chunk
                if len(body) > MAX_REPLY_BYTES:
                    raise ModelFailure(f"{self.label} sent more than {MAX_REPLY_BYTES // 2**20} MB.")
        return response, bytes(body)

    def _cause(self, error: httpx2.HTTPError) -> str:
        if _is_untrusted(error):
            return "its certificate is not trusted. Name your CA in SSL_CERT_FILE"
        if isinstance(error, httpx2.ProxyError):
            return "the proxy did not let the request through. Check HTTPS_PROXY, HTTP_PROXY and NO_PROXY"
        what = "it took too long" if isinstance(error, httpx2.TimeoutException) else "the connection failed"
        return f"{what}. Check that it is running, and {self._setting}_URL"

    def _failure(self, status: int, body: bytes) -> ModelFailure | ModelRefused:
        answered, setting = f"{self.label} answered HTTP {status}.", self._setting
        if status in (401, 403):
            return ModelRefused(f"{answered} Check {setting}_KEY.")
        if status == 402 or b"insufficient_quota" in body:
            return ModelRefused(f"{self.label} says that the key has no quota left.")
        if status in (404, 405):
            return ModelRefused(
                f"{answered} Check {setting}_MODEL, and {setting}_URL, which usually ends in /v1."
            )
        if status < 400:
            return ModelRefused(f"{self.label} redirects elsewhere. Give the final address in {setting}_URL.")
        if status in (400, 422):
            voices = f" and {setting}_VOICES" * setting.endswith("TTS")
            return Rejected(f"{answered} Check {setting}_MODEL{voices}.")
        return ModelFailure(answered + " Lower the concurrency, or try again later." * (status == 429))


def _is_untrusted(error: Exception) -> bool:
    return "certificate" in str(error).lower()
