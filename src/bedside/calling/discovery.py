"""Working out how an agent is spoken to, by greeting it in each way until one is answered."""

import asyncio
import json
import re
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Any, cast

import jmespath
from yarl import URL

from bedside.calling.endpoint import AgentEndpoint
from bedside.calling.events import Event, as_text
from bedside.calling.failures import Rejected, describe
from bedside.calling.line import CallSetup, Disrupted, Line, Unreachable
from bedside.calling.lines import line_for
from bedside.calling.lines.twilio import TwilioLine
from bedside.calling.network import Network
from bedside.calling.outline import likely_path, outline, searchable
from bedside.calling.socket import TextSocket, open_socket
from bedside.calling.template import fill, fill_url
from bedside.calling.text import GREETING, AgentError, Reply
from bedside.errors import Unavailable
from bedside.language.dead_agent import bad_reply_in
from bedside.suite import Connection

Options = dict[str, Any]

REPLY_SECONDS = 60
# A socket passes over a message that it does not understand, so each wrong guess takes this long.
SOCKET_REPLY_SECONDS = 8

_FIELDS = ("message", "text", "input", "query", "prompt", "question", "content", "chatInput", "userMessage")
_REQUESTS: list[Any] = [*({name: "{{message}}"} for name in _FIELDS), {"messages": "{{messages}}"}]
_SOCKET_REQUESTS: list[Any] = [
    {"type": "message", "message": "{{message}}", "text": "{{message}}", "content": "{{message}}"},
    {"type": "user_message", "message": "{{message}}", "text": "{{message}}", "content": "{{message}}"},
    *_REQUESTS[2:6],
    "{{message}}",
]
_SESSION = re.compile(r"(session|conversation|thread|chat)_?(id)?", re.IGNORECASE)
_TOOLS = re.compile(r"tool_?calls|tools", re.IGNORECASE)


@dataclass
class Found:
    connection: Options
    # Empty where the agent was not heard, as on a call that needs speech.
    reply: str
    notes: list[str]


@dataclass
class Discovery:
    """`key` is the API key as a suite file is to name it, such as ${AGENT_KEY}, and `secret` its value."""

    url: str
    network: Network
    model: str | None = None
    key: str | None = None
    secret: str = ""
    _failures: list[Exception] = field(default_factory=list)
    _notes: list[str] = field(default_factory=list)
    _sent_id: str = ""
    _takes_session: bool = True

    async def run(self) -> Found:
        """Raises `Unavailable`, with the most telling of the failures."""
        await cast(AgentEndpoint, self._line(self._of("http"))).probe(self.network)
        try:
            async with aclosing(self._candidates()) as candidates:
                async for connection in candidates:
                    if found := await self._greeted(connection):
                        return found
            return await self._twilio()
        except TimeoutError:
            raise Unavailable(f"{describe(URL(self.url))} did not answer within {REPLY_SECONDS} s.") from None

    def _of(self, kind: str, **options: Any) -> Options:
        given = {"type": kind, "url": self.url, "apiKey": self.key} | options
        return {name: value for name, value in given.items() if value is not None}

    def _line(self, connection: Options) -> Line:
        text = json.dumps(connection)
        with_key = text.replace(self.key, json.dumps(self.secret)[1:-1]) if self.key else text
        return line_for(Connection.model_validate_json(with_key))

    async def _candidates(self) -> AsyncGenerator[Options]:
        if self.url.lower().startswith("ws"):
            for request in _SOCKET_REQUESTS:
                if connection := self._fitted(request, await self._events(request)):
                    yield connection
            return
        for connection in self._protocols():
            yield connection
        if graph := await self._first_graph():
            yield self._of("langgraph", graph=graph)
        # An endpoint that answers an empty request would seem to understand any field.
        to_nothing = await self._events({})
        if is_lenient := bool(likely_path(to_nothing, GREETING)):
            self._notes.append(
                "It answers an empty request too. Check that `request` has the field that it reads."
            )
        for request in [*self._asked_for(), *_REQUESTS]:
            events = await self._events(request)
            is_deaf = is_lenient and _texts(events) == _texts(to_nothing)
            if not is_deaf and (connection := self._fitted(request, events)):
                yield connection
        if is_lenient and (connection := self._fitted(_REQUESTS[0], to_nothing)):
            yield connection

    def _protocols(self) -> Iterator[Options]:
        url = URL(self.url)
        path = url.path.rstrip("/")
        if path.endswith("/v1/messages"):
            headers = {"anthropic-version": "2023-06-01"} | ({"x-api-key": self.key} if self.key else {})
            request = {"model": self.model or "agent", "max_tokens": 1024, "messages": "{{messages}}"}
            paths = {"replyPath": "content[?type=='text'].text", "sessionField": None}
            yield self._of("http", apiKey=None, headers=headers, request=request) | paths
        for base in [self.url] if path else [self.url, str(url.with_path("/v1", keep_query=True))]:
            yield self._of("openai", url=base, model=self.model, stream=True)
            yield self._of("openai", url=base, model=self.model)
            yield self._of("responses", url=base, model=self.model)
        yield from map(self._of, ("vercel", "ag-ui", "a2a"))

    async def _greeted(self, connection: Options) -> Found | None:
        try:
            async with self._line(connection).dial(CallSetup(), self.network) as conversation:
                await conversation.opening()
                answer = await conversation.say(GREETING)
        except Disrupted:
            raise
        except Unreachable as failure:
            self._failures.append(failure)
            return None
        if answer.ended == "agent_silent" and not conversation.metrics().reply_latency_ms:
            raise TimeoutError
        bad = bad_reply_in(answer.turns)
        if bad or answer.detail or not answer.agent_text:
            self._failures.append(AgentError(answer.detail or (bad.reason if bad else "It said nothing.")))
            return None
        if "firstTokenMs" not in conversation.metrics().to_json():
            connection.pop("stream", None)
        return Found(connection, answer.agent_text, self._notes)

    async def _first_graph(self) -> str | None:
        line = cast(AgentEndpoint, self._line(self._of("http")))
        with suppress(Unreachable, AgentError, LookupError, TypeError):
            async with self.network.session() as session, asyncio.timeout(REPLY_SECONDS):
                listed = await line.endpoint(session).request(URL(self.url) / "assistants/search", {})
            first, *others = sorted({str(each["graph_id"]) for each in listed}) or [""]
            if others:
                self._notes.append(f"The server's other graphs are: {', '.join(others)}.")
            return first
        return None

    async def _events(self, request: Any) -> list[Event]:
        """What the agent answers to the request, as it is. None of it, if it refuses."""
        line, reply, events = cast(AgentEndpoint, self._line(self._of("http"))), Reply(), list[Event]()
        values = CallSetup().template_values() | {"message": GREETING}
        values["messages"] = [{"role": "user", "content": GREETING}]
        url, body = URL(fill_url(self.url, values)), fill(request, values)
        if isinstance(body, dict) and self._takes_session:
            body.setdefault("session_id", values["sessionId"])

        def take(event: Event) -> bool:
            events.append(event)
            return event.kind in ("done", "end")

        def take_message(event: Event) -> float | None:
            return 0 if take(event) else 2 if likely_path([event], GREETING) else None

        try:
            async with self.network.session() as session, reply.timer.running(REPLY_SECONDS):
                endpoint = line.endpoint(session, values)
                if url.scheme.startswith("http"):
                    await endpoint.stream(url, body, reply, take)
                else:
                    async with aclosing(TextSocket(await open_socket(endpoint, url))) as socket:
                        await socket.listen(reply, lambda _: None, 1)
                        await socket.send(body)
                        await socket.listen(reply, take_message, SOCKET_REPLY_SECONDS)
        except Disrupted:
            raise
        except (Unreachable, AgentError) as failure:
            self._failures.append(failure)
            return []
        self._sent_id = values["sessionId"]
        return events

    def _asked_for(self) -> list[Options]:
        """The request that a FastAPI server asks for, when it lists the fields that an empty one lacks."""
        refusal = self._failures[-1] if self._failures else None
        with suppress(AttributeError, LookupError, TypeError):
            if isinstance(refusal, Rejected) and refusal.status == 422:
                problems = Event.read(as_text(refusal.body)).fields["detail"]
                names = [
                    str(each["loc"][1])
                    for each in problems
                    if each["loc"][0] == "body" and each["type"].endswith("missing")
                ]
                self._takes_session = not any("extra" in each["type"] for each in problems)
                return [{name: _placeholder_for(name) for name in names}] if names else []
        return []

    def _fitted(self, request: Any, events: list[Event]) -> Options | None:
        """The `http` line that would read these events."""
        if not (path := likely_path(events, GREETING)):
            if events:
                self._failures.append(AgentError(f"Its answer holds no text. {outline(events)}"))
            return None
        if "{{message" not in json.dumps(request):
            return None
        connection = self._of("http", request=request, replyPath=path)
        if not self._takes_session:
            connection["sessionField"] = None
        for name, value in (item for event in events for item in event.fields.items()):
            if _SESSION.fullmatch(name) and isinstance(value, str | int) and value != self._sent_id:
                connection |= {"sessionPath": name, "sessionField": name}
            elif _TOOLS.fullmatch(name) and isinstance(value, list):
                connection["toolCallsPath"] = name
        return connection

    async def _twilio(self) -> Found:
        line, greeting = cast(TwilioLine, self._line(self._of("twilio"))), Reply()
        with suppress(Unreachable):
            async with self.network.session() as session:
                if self.url.lower().startswith("http"):
                    await line.answered(line.webhook(CallSetup(), session), greeting)
                    return Found(self._of("twilio"), greeting.text, [])
        telling = min(reversed(self._failures), key=_rank, default="It stayed silent.")
        raise Unavailable(f"No way of greeting the agent was answered. {telling}")


def _rank(failure: Exception) -> int:
    """Most guesses end at a path or with a body that the agent does not take, which tells little."""
    if isinstance(failure, Rejected):
        if failure.status in (401, 403) or b"model_not_found" in failure.body:
            return 0
        return 3 if failure.status in (404, 405) else 2
    return 1


def _placeholder_for(name: str) -> str:
    if name.lower() in ("messages", "history", "chat_history"):
        return "{{messages}}"
    return "{{sessionId}}" if _SESSION.fullmatch(name) or name.lower().endswith("id") else "{{message}}"


def _texts(events: list[Event]) -> list[Any]:
    """The words alone, since ids and times differ between any two answers."""
    path = likely_path(events, GREETING)
    return [jmespath.search(path, searchable(event)) for event in events] if path else []
