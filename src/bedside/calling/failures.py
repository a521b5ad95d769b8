"""Saying why a request to an agent failed, and whose failure that is."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import aiohttp
from yarl import URL

from bedside.calling.addresses import server_of
from bedside.calling.line import Disrupted, Unreachable
from bedside.calling.provider import provider_cause
from bedside.calling.text import AgentError
from bedside.models.failures import Complaint
from bedside.retries import BUSY

_READ_BYTES = 64 * 1024
_GATEWAY_FAILURES = (502, 503, 504)
_ADVICE = {
    401: "Check the agent's `headers`, `apiKey` or `oauth`.",
    403: "Check the agent's `headers`, `apiKey` or `oauth`.",
    404: "Check the agent's `url`.",
    405: "Check the agent's `url`.",
    422: "Check that the agent's `request` has the fields that it needs.",
}


class Rejected(Unreachable):
    """The server would not take the request. Its `body` can repeat the request, so it is never shown."""

    def __init__(self, message: str, status: int, body: bytes) -> None:
        super().__init__(message)
        self.status, self.body = status, body


@dataclass(repr=False, eq=False)
class Declined(Exception):
    """An answer that is no success. It never leaves `Endpoint.attempt`."""

    status: int
    headers: Mapping[str, str]
    body: bytes = b""
    advice: str = ""
    # A server that opens no socket never took the call, whatever its status.
    is_handshake: bool = False

    @classmethod
    async def read(cls, response: aiohttp.ClientResponse) -> Self:
        body = b""
        async with response:
            with suppress(aiohttp.ClientError):
                while len(body) < _READ_BYTES and (chunk := await response.content.readany()):
                    body += chunk
        return cls(response.status, response.headers, body[:_READ_BYTES])

    @property
    def is_busy(self) -> bool:
        return self.status in BUSY and not Complaint.read(self.status, self.body).is_out_of_credit

    def failure(self, url: URL) -> Unreachable | AgentError:
        # An error page or a stack trace may name anything, and is no provider's word.
        complaint = Complaint.read(self.status, self.body if self.body.lstrip()[:1] in b"{[" else b"")
        answered = f"{describe(url)} answered {complaint}."
        if cause := provider_cause(complaint):
            return Disrupted(f"{answered} {cause}")
        said = " ".join(filter(None, [answered, self.advice or _ADVICE.get(self.status)]))
        if self.is_handshake:
            return Rejected(f"{said} It opened no WebSocket.", self.status, self.body)
        if self.status < 500 or self.status in _GATEWAY_FAILURES:
            return Rejected(said, self.status, self.body)
        return AgentError(said)


def describe(url: URL) -> str:
    """The query is left out, since it may hold a key."""
    return f"The agent at {url.with_query(None)}"


def not_connected(url: URL, error: Exception) -> Unreachable:
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        cause = "its certificate is not trusted. Name your CA in SSL_CERT_FILE"
    elif isinstance(error, aiohttp.ClientSSLError):
        cause = "the TLS handshake failed. Should the `url` start with http://"
    elif isinstance(error, TimeoutError):
        cause = "the connection timed out"
    elif isinstance(refusal := getattr(error, "os_error", error), ConnectionRefusedError):
        cause = "the connection was refused. Start the agent, or correct its `url`"
    # aiohttp words some errors itself, with the whole address and so with any key in it.
    elif isinstance(refusal, OSError) and refusal.strerror and "://" not in refusal.strerror:
        cause = refusal.strerror
    else:
        cause = "the connection closed without a whole HTTP reply"
    return Unreachable(f"{describe(url)} cannot be reached: {cause}.")


def redirected(url: URL, location: str) -> URL:
    """Keys and patients' words never follow a redirect to another server."""
    with suppress(ValueError):
        if server_of(target := url.join(URL(location))) == server_of(url):
            return target
    raise Unreachable(f"{describe(url)} redirects to another server. Give the final address as the `url`.")
