"""Where an agent listens and with which credentials, and sending it requests."""

import asyncio
import re
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import aclosing, suppress
from functools import cached_property
from typing import Annotated, Any, ClassVar, Self, TypeVar

import aiohttp
from pydantic import AfterValidator, Field, SecretStr, StringConstraints, model_validator
from yarl import URL

from bedside.calling.events import Event, as_text, read_events
from bedside.calling.failures import Declined, describe, not_connected, redirected
from bedside.calling.line import Disrupted
from bedside.calling.network import Network
from bedside.calling.template import NAMES, check_placeholders, fill_text, placeholders
from bedside.calling.text import AgentError, Reply, ReplyTimeout, TextLine
from bedside.calling.timer import ReplyTimer, now
from bedside.models.oauth import NoToken, OAuth, Tokens
from bedside.retries import Retries

T = TypeVar("T")

MAX_BODY_BYTES = 4 * 1024 * 1024
CONNECT_SECONDS = 10
RETRIES = 5
MAX_REDIRECTS = 5
# For a whole call, so that rate limits cannot use up its time on the line.
MAX_WAITING_SECONDS = 120

# A server may still be saving the conversation after its last event.
_WINDING_UP_SECONDS = 1


def _address(*schemes: str) -> AfterValidator:
    def check(text: str) -> str:
        if placeholders(re.split(r"(?<![:/])[/?#]", text, maxsplit=1)[0]):
            raise ValueError("has a placeholder in its host. Use them only in the path and the query")
        try:
            url = URL(text.strip())
        except ValueError:
            url = URL()
        if url.scheme not in schemes or not url.raw_host or " " in url.raw_host:
            *others, last = (f"{scheme}://" for scheme in schemes)
            raise ValueError(f"must start with {', '.join(others)} or {last} and name a host")
        if url.user or url.password:
            raise ValueError("holds a user name or password. Send those in `headers`")
        return text.strip()

    return AfterValidator(check)


def _one_line(secret: SecretStr) -> SecretStr:
    value = secret.get_secret_value().strip()
    if not value.isprintable():
        raise ValueError("holds a line break or control character. Remove it")
    return SecretStr(value)


WebAddress = Annotated[str, StringConstraints(max_length=4_000), _address("http", "https")]
SocketAddress = Annotated[str, StringConstraints(max_length=4_000), _address("ws", "wss", "http", "https")]
HeaderName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9!#$%&'*+.^_`|~-]+$")]
HeaderValue = Annotated[SecretStr, AfterValidator(_one_line)]


class EndpointOptions(ReplyTimeout):
    url: WebAddress
    headers: dict[HeaderName, HeaderValue] = Field(default_factory=dict)
    api_key: HeaderValue | None = Field(default=None, description="Sent as a bearer token.")
    oauth: OAuth | None = None

    @cached_property
    def tokens(self) -> Tokens | None:
        """Shared by all the calls of a run."""
        return Tokens(self.oauth) if self.oauth else None

    def endpoint(self, session: aiohttp.ClientSession, values: Mapping[str, Any] | None = None) -> "Endpoint":
        return Endpoint(session, self, values)


class AgentEndpoint(EndpointOptions):
    """Its `url` and `headers` may hold a call's placeholders."""

    placeholder_names: ClassVar[tuple[str, ...]] = NAMES

    @model_validator(mode="after")
    def _can_be_sent(self) -> Self:
        headers = [value.get_secret_value() for value in self.headers.values()]
        check_placeholders([self.url, *headers], self.placeholder_names)
        if self.oauth and (self.api_key or "authorization" in map(str.lower, self.headers)):
            raise ValueError("has `oauth` beside an `apiKey` or an Authorization header. Keep one")
        return self

    async def probe(self, network: Network) -> None:
        """Raises `Unreachable` unless something listens at the address, and gives it a token."""
        url = URL(self.url)
        try:
            async with asyncio.timeout(CONNECT_SECONDS):
                address = await network.check_host(url.host or "")
                _, writer = await asyncio.open_connection(address, url.port)
        except OSError as error:
            raise not_connected(url, error) from None
        writer.close()
        async with network.session() as session:
            await self.endpoint(session).credentials(ReplyTimer())


class EndpointLine(AgentEndpoint, TextLine):
    pass


class Endpoint:
    """One call's requests. `values` fill the placeholders in the headers."""

    def __init__(
        self, session: aiohttp.ClientSession, options: EndpointOptions, values: Mapping[str, Any] | None
    ) -> None:
        self.session = session
        self.values = values
        self.max_bytes = MAX_BODY_BYTES
        self.headers = {name.lower(): value.get_secret_value() for name, value in options.headers.items()}
        self._options = options
        self._waiting_left: float = MAX_WAITING_SECONDS
        # The conversation limits the whole wait. A failure to connect has to show before that.
        self._timeout = aiohttp.ClientTimeout(connect=min(CONNECT_SECONDS, options.timeout_seconds / 2))

    async def request(
        self, url: URL, body: Any = None, method: str | None = None, timer: ReplyTimer | None = None
    ) -> Any:
        """By default POSTs the body, or GETs without one. Returns the reply's JSON, or else its text."""
        async with await self._open(url, body, method, timer or ReplyTimer()) as response:
            try:
                return Event.read(as_text(b"".join([each async for each in self._chunks(response)]))).data
            except aiohttp.ClientError as error:
                raise not_connected(url, error) from None

    async def stream(
        self, url: URL, body: Any, reply: Reply, take: Callable[[Event], bool], method: str | None = None
    ) -> None:
        """Gives `take` each event of the reply, until it says that this was the last."""
        async with await self._open(url, body, method, reply.timer) as response:
            has_begun = False
            try:
                async with aclosing(
                    read_events(response.content_type, self._chunks(response, reply))
                ) as events:
                    async for event in events:
                        has_begun = True
                        if not event.is_whole_body:
                            reply.is_streamed = True
                            event.raise_if_error()
                        if take(event) or event.ends_stream:
                            break
            except aiohttp.ClientError as error:
                raise (broken_off() if has_begun else not_connected(url, error)) from None
            if not response.content.is_eof():
                with reply.timer.stopped(), suppress(TimeoutError, aiohttp.ClientError):
                    async with asyncio.timeout(_WINDING_UP_SECONDS):
                        while await response.content.readany():
                            pass

    async def attempt(
        self, url: URL, send: Callable[[URL, dict[str, str]], Awaitable[T]], timer: ReplyTimer
    ) -> T:
        """Calls `send` with the headers, and again if it is `Declined` in a way that may pass."""
        patience = min(self._options.timeout_seconds, self._waiting_left)
        retries = Retries(RETRIES, longest_pause=patience, within=patience)
        refused, redirects = None, 0
        while True:
            headers = await self.credentials(timer, refused)
            sent = now()
            try:
                return await send(url, headers)
            except (aiohttp.ClientError, TimeoutError) as error:
                raise not_connected(url, error) from None
            except Declined as answer:
                if answer.status == 401 and self._options.oauth and not refused:
                    refused, pause = headers["authorization"], 0.0
                elif answer.status in (301, 302, 307, 308) and redirects < MAX_REDIRECTS:
                    url, redirects = redirected(url, answer.headers.get("Location", "")), redirects + 1
                    continue
                elif answer.is_busy and (asked := retries.next_pause(answer.headers)) is not None:
                    pause = asked
                else:
                    raise answer.failure(url) from None
            timer.excuse(now() - sent + pause)
            self._waiting_left -= pause
            await asyncio.sleep(pause)

    async def credentials(self, timer: ReplyTimer, refused: str | None = None) -> dict[str, str]:
        headers = self._filled_headers()
        if key := self._options.api_key:
            headers.setdefault("authorization", f"Bearer {key.get_secret_value()}")
        if tokens := self._options.tokens:
            try:
                with timer.stopped():
                    headers["authorization"] = await tokens.bearer(self.session, refused=refused)
            except NoToken as error:
                raise Disrupted(str(error)) from None
        return headers

    def _filled_headers(self) -> dict[str, str]:
        """A header whose placeholder has no value yet is left out."""
        if self.values is None:
            return dict(self.headers)
        filled = {name: fill_text(text, self.values, _printable) for name, text in self.headers.items()}
        return {name: text for name, text in filled.items() if text or not self.headers[name]}

    async def _open(
        self, url: URL, body: Any, method: str | None, timer: ReplyTimer
    ) -> aiohttp.ClientResponse:
        async def send(url: URL, headers: dict[str, str]) -> aiohttp.ClientResponse:
            response = await self.session.request(
                method or ("GET" if body is None else "POST"),
                url,
                json=body,
                headers=headers,
                timeout=self._timeout,
                allow_redirects=False,
            )
            if response.status >= 300:
                raise await Declined.read(response)
            return response

        return await self.attempt(url, send, timer)

    async def _chunks(
        self, response: aiohttp.ClientResponse, reply: Reply | None = None
    ) -> AsyncIterator[bytes]:
        size = 0
        while chunk := await response.content.readany():
            if reply and not size:
                reply.first_byte_ms = reply.timer.elapsed_ms
            size += len(chunk)
            if size > self.max_bytes:
                raise AgentError(f"{describe(response.url)} sent more than {self.max_bytes // 2**20} MB.")
            yield chunk


def broken_off() -> AgentError:
    return AgentError("The agent's stream broke off before its reply was complete.")


def _printable(text: str) -> str:
    return "".join(each if each.isprintable() else " " for each in text)
