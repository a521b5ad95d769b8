"""What the lines with a fixed protocol share: one call's state, and reading a reply event by event."""

import json
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, ClassVar, Generic, TypeVar

from pydantic import Field
from yarl import URL

from bedside.calling.endpoint import Endpoint, EndpointLine, broken_off
from bedside.calling.events import Event
from bedside.calling.failures import describe
from bedside.calling.line import CallSetup, Conversation, Unreachable
from bedside.calling.network import Network
from bedside.calling.outline import MAX_EVENTS, likely_path, outline
from bedside.calling.template import Template, fill, fill_url, placeholders
from bedside.calling.text import AgentError, Reply, TextConversation


class ProtocolLine(EndpointLine):
    request: Template = Field(default_factory=dict, description="Further fields for each request.")

    @abstractmethod
    def begin(self, setup: CallSetup, endpoint: Endpoint) -> "ProtocolCall[Any]": ...

    @asynccontextmanager
    async def dial(self, setup: CallSetup, network: Network) -> AsyncIterator[Conversation]:
        async with network.session() as session:
            yield TextConversation(self.begin(setup, self.endpoint(session)).answer, self.timeout_seconds)


Options = TypeVar("Options", bound=ProtocolLine)


class ProtocolCall(ABC, Generic[Options]):
    # Completes the sentence "The agent did not answer with".
    expected: ClassVar[str]

    def __init__(self, line: Options, setup: CallSetup, endpoint: Endpoint) -> None:
        self.line, self.setup, self.endpoint = line, setup, endpoint
        self.messages: list[dict[str, Any]] = []
        self.values: dict[str, Any] = setup.template_values() | {"messages": self.messages}
        endpoint.values = self.values
        # Set by `take`. A stream that ends without it has broken off.
        self.is_complete = False

    @abstractmethod
    async def converse(self, text: str, reply: Reply) -> None:
        """Sends the caller's words with `ask`, and keeps the history."""

    @abstractmethod
    def recognises(self, event: Event) -> bool: ...

    @abstractmethod
    def take(self, event: Event, reply: Reply) -> bool:
        """Returns True if nothing follows the event."""

    async def answer(self, text: str, reply: Reply) -> None:
        self.values["message"] = text
        await self.converse(text, reply)

    @property
    def url(self) -> URL:
        return URL(fill_url(self.line.url, self.values))

    def url_ending(self, path: str) -> URL:
        base = self.url
        return base.with_path(
            base.raw_path.rstrip("/").removesuffix(path) + path, encoded=True, keep_query=True
        )

    @property
    def unplaced_variables(self) -> dict[str, Any]:
        """The scenario's variables, unless `request` already has a place for them."""
        return {} if "variables" in placeholders(self.line.request) else self.values["variables"]

    async def ask(self, url: URL, body: dict[str, Any], reply: Reply) -> None:
        foreign: list[Event] = []
        is_recognised = self.is_complete = False

        def take(event: Event) -> bool:
            nonlocal is_recognised
            if event.ends_stream:
                self.is_complete = True
            elif self.recognises(event):
                is_recognised = True
                return self.take(event, reply)
            elif len(foreign) < MAX_EVENTS:
                foreign.append(event)
            return False

        try:
            await self.endpoint.stream(url, body | fill(self.line.request, self.values), reply, take)
        except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
            failure = AgentError if reply.is_streamed else Unreachable
            raise failure(f"{describe(url)} did not answer with {self.expected}.") from None
        if foreign and not is_recognised:
            # Some gateways report a rate limit with status 200. Others answer a wrong path so.
            with suppress(AgentError):
                foreign[0].raise_if_error()
            path = likely_path(foreign, self.values["message"])
            advice = f"Try the `http` line, with replyPath: {json.dumps(path)}" if path else "Check its `url`"
            raise Unreachable(
                f"{describe(url)} did not answer with {self.expected}. {outline(foreign)} {advice}. "
                "`bedside init --url` finds out an agent's type."
            )
        if not self.is_complete:
            raise broken_off()
