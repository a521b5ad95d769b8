"""HTTP to a speech endpoint: keys, proxies, private CAs and retries."""

import ssl
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit, urlunsplit

import httpx2

from bedside.models.failures import Complaint, ModelFailure, ModelRefused, Rejected, UnknownModel
from bedside.retries import Retries, may_pass

# The agent is waiting on the line, so there is less patience than a chat model gets.
RETRIES = 3
MAX_PAUSE_SECONDS = 10
REQUEST_SECONDS = 30
MAX_REPLY_BYTES = 64 * 1024 * 1024

Fields = dict[str, Any]


class SpeechEndpoint:
    """Its settings' names start with `setting`. Its own words are never shown: they can repeat a call's."""

    def __init__(self, setting: str, url: str, key: str | None, route: str) -> None:
        self._setting = setting
        self._accepted: Fields | None = None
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

    def post(self, dialects: Sequence[Fields], request: Callable[[Fields], Fields]) -> bytes:
        """Blocks. The first of the dialects that the endpoint takes is the only one used from then on."""
        errors: dict[str | None, Rejected | UnknownModel] = {}
        for dialect in dialects if self._accepted is None else [self._accepted]:
            try:
                body = self._post(request(dialect))
            except (Rejected, UnknownModel) as error:
                errors[dialect.get("model")] = error
            else:
                self._accepted = dialect
                return body
        # It is the first model that was named whose failure the user needs to know.
        failure = errors[next(filter(None, errors), None)]
        if isinstance(failure, UnknownModel):
            raise failure
        voices = f" and {self._setting}_VOICES" if self._setting.endswith("TTS") else ""
        raise Rejected(f"{failure} Check {self._setting}_MODEL{voices}.")

    def _post(self, request: Fields) -> bytes:
        retries = Retries(RETRIES, longest_pause=MAX_PAUSE_SECONDS)
        while True:
            try:
                response, body = self._send(request)
            except httpx2.HTTPError as error:
                is_final = isinstance(error, httpx2.ReadTimeout) or _is_untrusted(error)
                if is_final or (pause := retries.next_pause()) is None:
                    raise ModelFailure(f"{self.label} cannot be reached: {self._cause(error)}.") from None
            else:
                if response.is_success:
                    return body
                complaint = Complaint.read(response.status_code, body)
                failure = complaint.as_error(self.label, model=f"{self._setting}_MODEL", prefix=self._setting)
                is_final = isinstance(failure, ModelRefused) or not may_pass(response.status_code)
                if is_final or (pause := retries.next_pause(response.headers)) is None:
                    raise failure
            time.sleep(pause)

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


def _is_untrusted(error: Exception) -> bool:
    return "certificate" in str(error).lower()
