"""An agent behind any JSON endpoint or text WebSocket: a request template, and paths into its answer."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, ClassVar, Self

from pydantic import Field, JsonValue, field_validator, model_validator
from yarl import URL

from bedside.calling.endpoint import Endpoint, EndpointLine, SocketAddress, WebAddress, broken_off
from bedside.calling.failures import describe
from bedside.calling.line import CallSetup, Conversation, Unreachable
from bedside.calling.network import Network
from bedside.calling.outline import outline
from bedside.calling.paths import JsonPath as JsonPath
from bedside.calling.paths import PathReader, ReplyPaths
from bedside.calling.socket import TextSocket, open_socket
from bedside.calling.template import NAMES, blanks, check_placeholders, fill, fill_url, placeholders
from bedside.calling.text import AgentError, Reply, TextConversation
from bedside.suite import Step

END_SECONDS = 10

_REQUEST: JsonValue = {"message": "{{message}}"}


class SessionStep(Step):
    """A request that opens or closes a session."""

    url: WebAddress = Field(default="", description="Left out, it is sent where the messages go.")


class StartStep(SessionStep):
    session_path: JsonPath | None = Field(default=None, description="Where its answer has the session's id.")
    reply_path: JsonPath | None = Field(default=None, description="Where its answer has the greeting.")


class HttpLine(ReplyPaths, EndpointLine):
    # `start` is the answer to that request.
    placeholder_names: ClassVar[tuple[str, ...]] = (*NAMES, "start")

    url: SocketAddress
    request: JsonValue = Field(default=_REQUEST, description="The body of each request.")
    session_field: str | None = Field(
        default="session_id", description="The request's field for the session's id."
    )
    greeting_seconds: float = Field(
        default=2, ge=0, le=120, description="On a socket, the wait for the agent to speak first."
    )
    start: StartStep | None = None
    end: SessionStep | None = None

    @property
    def shows_tools(self) -> bool:
        return self.tool_calls_path is not None

    @property
    def is_socket(self) -> bool:
        return self.url.lower().startswith("ws")

    @field_validator("request")
    @classmethod
    def _carries_the_message(cls, request: Any) -> Any:
        check_placeholders(request, cls.placeholder_names)
        if not placeholders(request) & {"message", "messages"}:
            raise ValueError('has no place for the caller\'s words. Put "{{message}}" where they belong')
        return request

    @field_validator("start", "end")
    @classmethod
    def _has_known_placeholders(cls, step: SessionStep | None) -> SessionStep | None:
        check_placeholders(step and [step.url, step.request], cls.placeholder_names)
        return step

    @model_validator(mode="after")
    def _sends_text_only_on_a_socket(self) -> Self:
        if isinstance(self.request, str) and not self.is_socket:
            raise ValueError('has a `request` that is bare text. Give it fields, as in {text: "{{message}}"}')
        return self

    @asynccontextmanager
    async def dial(self, setup: CallSetup, network: Network) -> AsyncIterator[Conversation]:
        async with network.session() as session, AsyncExitStack() as held:
            call = _Session(self, setup, self.endpoint(session), held)
            yield TextConversation(
                call.answer,
                self.timeout_seconds,
                greet=call.greet,
                catch_up=call.catch_up if self.is_socket else None,
                warnings=call.warnings,
            )


class _Session:
    def __init__(self, line: HttpLine, setup: CallSetup, endpoint: Endpoint, held: AsyncExitStack) -> None:
        self.warnings: list[str] = []
        self._line, self._endpoint, self._held = line, endpoint, held
        self._messages: list[dict[str, str]] = []
        endpoint.values = self._values = setup.template_values() | {"messages": self._messages, "start": None}
        self._socket: TextSocket | None = None
        self._has_answered = False
        self._own_id = setup.session_id

    async def greet(self, reply: Reply) -> None:
        line, start = self._line, self._line.start
        is_start_a_message = line.is_socket and not (start and start.url)
        if start and not is_start_a_message:
            await self._start(start, reply)
        if line.end and (line.end.url or not line.is_socket):
            self._held.push_async_callback(self._end, line.end)
        if line.is_socket:
            with reply.timer.stopped():
                self._socket = TextSocket(await open_socket(self._endpoint, self._url()))
            self._held.push_async_callback(self._socket.aclose)
            if line.end and not line.end.url:
                self._held.push_async_callback(self._end, line.end)
            reader = PathReader(line, self._values, reply)
            if start and is_start_a_message:
                reader.reply_path = start.reply_path or line.reply_path
                reader.session_path = start.session_path or line.session_path
                await self._socket.send(fill(start.request or {}, self._values))
            await self._socket.listen(reply, reader.take_message, line.greeting_seconds)
        self._remember(reply)

    async def _start(self, start: StartStep, reply: Reply) -> None:
        url, reader = self._url(start), PathReader(self._line, self._values, reply)
        reader.reply_path = start.reply_path
        reader.session_path = start.session_path or self._line.session_path
        await self._endpoint.stream(url, self._step_body(start), reply, reader.take, start.method)
        self._values["start"] = reader.events[0].data if reader.events else None
        if start.session_path and not reader.has_session:
            raise Unreachable(
                f'{describe(url)} answered with no id at "{start.session_path}". {outline(reader.events)} '
                "Set the agent's `start.sessionPath`."
            )
        if start.reply_path and not reader.has_words:
            reader.refuse(url, "start.replyPath")

    async def _end(self, end: SessionStep) -> None:
        """The call is over, so a failure here is no reason to withhold its score."""
        # Without its id, the address may name every session.
        if lacking := blanks(end.url, self._values):
            self.warnings.append(f"The `end` request was not sent: {{{{{lacking[0]}}}}} has no value.")
            return
        try:
            async with asyncio.timeout(min(END_SECONDS, self._line.timeout_seconds)):
                if self._socket and not end.url:
                    await self._socket.send(fill(end.request or {}, self._values))
                else:
                    await self._endpoint.request(self._url(end), self._step_body(end), end.method)
        except (Unreachable, AgentError, TimeoutError) as error:
            self.warnings.append(f"The `end` request failed. {str(error) or 'It got no answer in time.'}")

    async def catch_up(self, reply: Reply) -> None:
        if self._socket:
            await self._socket.listen(reply, PathReader(self._line, self._values, reply).take_message, 0)
            self._remember(reply)

    async def answer(self, text: str, reply: Reply) -> None:
        line = self._line
        self._values["message"] = text
        if line.session_path and self._values["sessionId"] is self._own_id:
            self._values["sessionId"] = None
        self._messages.append({"role": "user", "content": text})
        url, reader = self._url(), PathReader(line, self._values, reply)
        if self._socket:
            reader.needs_done = line.done_path is not None
            await self._socket.send(self._body())
            await self._socket.listen(reply, reader.take_message, line.timeout_seconds)
        else:
            await self._endpoint.stream(url, self._body(), reply, reader.take)
        if not (reader.has_words or self._has_answered):
            reader.refuse(url, "replyPath")
        if not (reader.is_done or reply.hung_up):
            if self._socket and not (reader.has_words or reply.tools):
                raise TimeoutError
            if line.done_path and reply.is_streamed:
                raise broken_off()
        self._has_answered = True
        self._remember(reply)

    def _remember(self, reply: Reply) -> None:
        reply.end_message()
        if reply.text or (self._messages and self._messages[-1]["role"] == "user"):
            self._messages.append({"role": "assistant", "content": reply.text})

    def _url(self, step: SessionStep | None = None) -> URL:
        return URL(fill_url((step and step.url) or self._line.url, self._values))

    def _step_body(self, step: SessionStep) -> Any:
        if step.request is None and step.method not in ("GET", "DELETE"):
            variables = self._values["variables"] if isinstance(step, StartStep) else None
            return {"variables": variables} if variables else {}
        return fill(step.request, self._values)

    def _body(self) -> Any:
        line, values = self._line, self._values
        body = fill(line.request, values)
        if not isinstance(body, dict):
            return body
        placed = placeholders(line.request)
        # An endpoint that has the session in its address may refuse a field that it does not know.
        is_placed = "sessionId" in placed or (
            "session_field" not in line.model_fields_set and "sessionId" in placeholders(line.url)
        )
        if line.session_field and values["sessionId"] and not is_placed:
            body[line.session_field] = values["sessionId"]
        if values["variables"] and "variables" not in placed:
            body.setdefault("variables", values["variables"])
        return body
