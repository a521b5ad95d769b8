"""Exchanging JSON with an agent over HTTP."""

import asyncio
import json
from contextlib import suppress
from typing import Annotated, Any

import aiohttp
from pydantic import AfterValidator, Field, SecretStr, StringConstraints
from yarl import URL

from bedside.calling.line import Unreachable
from bedside.calling.network import Network
from bedside.calling.text import AgentError, ReplyTimeout, TextLine
from bedside.models.endpoint import retry_pause

MAX_BODY_BYTES = 4 * 1024 * 1024
CONNECT_SECONDS = 10
MAX_ATTEMPTS = 6

_GATEWAY_FAILURES = (502, 503, 504)
_ADVICE = {
    401: " Check the agent's `headers` or `apiKey`.",
    403: " Check the agent's `headers` or `apiKey`.",
    404: " Check the agent's `url`.",
    405: " Check the agent's `url`.",
    429: " Lower the concurrency.",
}


def _web_address(text: str) -> str:
    try:
        url = URL(text.strip())
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.raw_host or " " in url.raw_host:
        raise ValueError("must start with http:// or https:// and name a host")
    if url.user or url.password:
        raise ValueError("holds a user name or password. Send those in `headers`")
    return text.strip()


def _one_line(secret: SecretStr) -> SecretStr:
    value = secret.get_secret_value().strip()
    if not value.isprintable():
        raise ValueError("holds a line break or control character. Remove it")
    return SecretStr(value)


WebAddress = Annotated[str, StringConstraints(max_length=4_000), AfterValidator(_web_address)]
HeaderName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9!#$%&'*+.^_`|~-]+$")]
HeaderValue = Annotated[SecretStr, AfterValidator(_one_line)]


class EndpointOptions(ReplyTimeout):
    url: WebAddress
    headers: dict[HeaderName, HeaderValue] = Field(default_factory=dict)
    api_key: HeaderValue | None = Field(default=None, description="Sent as a bearer token.")

    def endpoint(self, session: aiohttp.ClientSession) -> "Endpoint":
        headers = {name.lower(): value.get_secret_value() for name, value in self.headers.items()}
        if self.api_key:
            headers.setdefault("authorization", f"Bearer {self.api_key.get_secret_value()}")
        return Endpoint(session, headers, connect_seconds=min(CONNECT_SECONDS, self.timeout_seconds / 2))


class EndpointLine(EndpointOptions, TextLine):
    async def probe(self, network: Network) -> None:
        await probe_address(URL(self.url), network)


async def probe_address(url: URL, network: Network) -> None:
    """Raises `Unreachable` unless something listens at the address. The agent gets no message."""
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            address = await network.check_host(url.host or "")
            _, writer = await asyncio.open_connection(address, url.port)
    except OSError as error:
        raise not_connected(url, error) from None
    writer.close()


class Endpoint:
    def __init__(self, session: aiohttp.ClientSession, headers: dict[str, str], connect_seconds: float):
        self._session = session
        self.headers = headers
        # The conversation limits the whole wait. A failure to connect has to show before that.
        self._timeout = aiohttp.ClientTimeout(total=None, connect=connect_seconds)

    async def request(self, url: URL, body: Any = None, method: str | None = None) -> Any:
        """By default POSTs the body, or GETs without one. Returns the reply's JSON, or else its text."""
        method = method or ("GET" if body is None else "POST")
        for attempt in range(MAX_ATTEMPTS):
            response, content = await self._send(method, url, body)
            if response.status == 429 and attempt < MAX_ATTEMPTS - 1:
                await asyncio.sleep(retry_pause(response.headers.get("Retry-After", ""), attempt))
            elif response.status in (301, 302, 307, 308):
                url = redirected(url, response.headers.get("Location", ""))
            else:
                break
        if response.status >= 300:
            ours = response.status < 500 or response.status in _GATEWAY_FAILURES
            raise (Unreachable if ours else AgentError)(answered(url, response.status))
        text = content.decode("utf-8-sig", errors="replace")
        try:
            return json.loads(text)
        except (ValueError, RecursionError):
            return text

    async def _send(self, method: str, url: URL, body: Any) -> tuple[aiohttp.ClientResponse, bytes]:
        try:
            async with self._session.request(
                method, url, json=body, headers=self.headers, timeout=self._timeout, allow_redirects=False
            ) as response:
                content = bytearray()
                async for chunk in response.content.iter_any():
                    content += chunk
                    if len(content) > MAX_BODY_BYTES:
                        raise AgentError(f"{describe(url)} sent more than {MAX_BODY_BYTES // 2**20} MB.")
                return response, bytes(content)
        except aiohttp.ClientError as error:
            raise not_connected(url, error) from None


def describe(url: URL) -> str:
    """The query is left out, since it may hold a key."""
    return f"The agent at {url.with_query(None)}"


def answered(url: URL, status: int) -> str:
    return f"{describe(url)} answered HTTP {status}.{_ADVICE.get(status, '')}"


def not_connected(url: URL, error: Exception) -> Unreachable:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        cause = "its certificate is not trusted. Name your CA in SSL_CERT_FILE"
    elif isinstance(error, aiohttp.ClientSSLError):
        cause = "the TLS handshake failed. Should the `url` start with http://"
    elif isinstance(error, TimeoutError):
        cause = "the connection timed out"
    elif isinstance(refusal := getattr(error, "os_error", error), ConnectionRefusedError):
        cause = "the connection was refused. Start the agent, or correct its `url`"
    elif isinstance(refusal, OSError) and refusal.strerror:
        cause = refusal.strerror
    else:
        cause = "the connection closed without a whole HTTP reply"
    return Unreachable(f"{describe(url)} cannot be reached: {cause}.")


def redirected(url: URL, location: str) -> URL:
    """Keys and patients' words never follow a redirect to another server."""
    with suppress(ValueError):
        if (target := url.join(URL(location))).origin() == url.origin():
            return target
    raise Unreachable(f"{describe(url)} redirects to another server. Give the final address as the `url`.")
