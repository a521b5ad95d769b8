"""An agent behind any JSON endpoint: a request template, a path to the reply, and a session field."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Any

import jmespath
from jmespath.exceptions import JMESPathError
from pydantic import AfterValidator, Field, StringConstraints, field_validator
from yarl import URL

from bedside.calling.endpoint import Endpoint, EndpointLine, describe
from bedside.calling.line import CallSetup, Conversation, Unreachable
from bedside.calling.network import Network
from bedside.calling.template import Template, fill, placeholders
from bedside.calling.text import Reply, TextConversation


def _as_jmespath(path: str) -> str:
    """Also takes the spellings of JSONPath and of dotted indexes: $.choices.0.text."""
    expression = re.sub(r"(?:^|\.)(\d+)\b", r"[\1]", path.removeprefix("$").removeprefix(".")) or "@"
    try:
        jmespath.compile(expression)
    except JMESPathError:
        raise ValueError("is not a path into JSON. Write it like output.messages[0].text") from None
    return expression


JsonPath = Annotated[str, StringConstraints(max_length=200), AfterValidator(_as_jmespath)]


class HttpLine(EndpointLine):
    request: Template = Field(default={"message": "{{message}}"}, description="The body of each request.")
    reply_path: JsonPath = Field(default="reply", description="Where the agent's words are in its answer.")
    session_field: str | None = Field(
        default="session_id", description="The request's field for the session's id."
    )
    session_path: JsonPath | None = Field(
        default=None, description="Where the answer has the session's id, if the agent gives out its own."
    )
    tool_calls_path: JsonPath | None = Field(default=None, description="Where the answer lists tool calls.")
    ended_path: JsonPath | None = Field(default=None, description="True in the answer when it hangs up.")

    @property
    def shows_tools(self) -> bool:
        return self.tool_calls_path is not None

    @field_validator("request")
    @classmethod
    def _carries_the_message(cls, request: dict[str, Any]) -> dict[str, Any]:
        if not placeholders(request) & {"message", "messages"}:
            raise ValueError('has no place for the caller\'s words. Put "{{message}}" where they belong')
        return request

    @asynccontextmanager
    async def dial(self, setup: CallSetup, network: Network) -> AsyncIterator[Conversation]:
        async with network.session() as session:
            yield TextConversation(_Session(self, setup, self.endpoint(session)).answer, self.timeout_seconds)


class _Session:
    def __init__(self, line: HttpLine, setup: CallSetup, endpoint: Endpoint) -> None:
        self._line = line
        self._endpoint = endpoint
        self._url = URL(line.url)
        self._session_id: Any = None if line.session_path else setup.session_id
        self._variables = setup.scenario.variables if setup.scenario else {}
        self._messages: list[dict[str, str]] = []

    async def answer(self, text: str, reply: Reply) -> None:
        line = self._line
        self._messages.append({"role": "user", "content": text})
        answer = await self._endpoint.request(self._url, self._body(text))
        reply.text = self._words(answer)
        reply.add_reported_calls(_found(line.tool_calls_path, answer))
        reply.hung_up = _found(line.ended_path, answer) is True
        self._session_id = _found(line.session_path, answer) or self._session_id
        self._messages.append({"role": "assistant", "content": reply.text})

    def _body(self, text: str) -> dict[str, Any]:
        line = self._line
        values = {
            "message": text,
            "messages": self._messages,
            "sessionId": self._session_id,
            "variables": self._variables,
        }
        body: dict[str, Any] = fill(line.request, values)
        placed = placeholders(line.request)
        if line.session_field and self._session_id and "sessionId" not in placed:
            body[line.session_field] = self._session_id
        if self._variables and "variables" not in placed:
            body.setdefault("variables", self._variables)
        return body

    def _words(self, answer: Any) -> str:
        words = _found(self._line.reply_path, answer)
        if isinstance(words, list) and all(isinstance(part, str) for part in words):
            return "\n".join(words)
        if isinstance(words, str | int | float):
            return str(words)
        if words is None and len(self._messages) > 1:
            return ""
        has = (
            f"It has: {', '.join(map(str, answer))[:200]}" if isinstance(answer, dict) else "It is no object"
        )
        raise Unreachable(
            f'{describe(self._url)} answered with no text at "{self._line.reply_path}". {has}. '
            "Set the agent's `replyPath`."
        )


def _found(path: str | None, answer: Any) -> Any:
    try:
        return jmespath.search(path, answer) if path else None
    except JMESPathError:
        return None
