"""An agent behind a chat completions endpoint."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, ClassVar

from pydantic import Field, JsonValue
from yarl import URL

from bedside.calling.endpoint import Endpoint, EndpointLine, describe
from bedside.calling.line import CallSetup, Conversation, Unreachable
from bedside.calling.network import Network
from bedside.calling.template import Template, TextTemplate, fill, fill_text, placeholders
from bedside.calling.text import AgentError, Reply, TextConversation
from bedside.reading.reasoning import words_and_reasoning

MAX_TOOL_ROUNDS = 10


class OpenAILine(EndpointLine):
    runs_tools: ClassVar[bool] = True

    model: str = "agent"
    system: TextTemplate | None = Field(
        default=None, description="A system prompt, if the endpoint has none."
    )
    tools: list[dict[str, JsonValue]] = Field(default_factory=list, description="Tools to offer the model.")
    request: Template = Field(default_factory=dict, description="Further fields for each request.")

    @asynccontextmanager
    async def dial(self, setup: CallSetup, network: Network) -> AsyncIterator[Conversation]:
        async with network.session() as session:
            yield TextConversation(_Chat(self, setup, self.endpoint(session)).answer, self.timeout_seconds)


class _Chat:
    def __init__(self, line: OpenAILine, setup: CallSetup, endpoint: Endpoint) -> None:
        self._line = line
        self._endpoint = endpoint
        self._session_id = setup.session_id
        self._variables = setup.scenario.variables if setup.scenario else {}
        self._tools = setup.tools
        self._messages: list[dict[str, Any]] = []
        base = URL(line.url)
        path = base.path.rstrip("/").removesuffix("/chat/completions")
        self._url = base.with_path(f"{path}/chat/completions", keep_query=True)

    async def answer(self, text: str, reply: Reply) -> None:
        self._messages.append({"role": "user", "content": text})
        for _ in range(MAX_TOOL_ROUNDS):
            words, reasoning, calls = self._read(await self._endpoint.request(self._url, self._body(text)))
            reply.reasoning = f"{reply.reasoning}\n{reasoning}".strip()
            reply.text = f"{reply.text}\n{words}".strip()
            if not calls:
                self._messages.append({"role": "assistant", "content": words})
                return
            self._messages.append({"role": "assistant", "content": words or None, "tool_calls": calls})
            for call in calls:
                function = call["function"]
                result = await reply.run_tool(self._tools, str(function["name"]), function.get("arguments"))
                self._messages.append({"role": "tool", "tool_call_id": call.get("id"), "content": result})
        raise AgentError(f"The agent called tools {MAX_TOOL_ROUNDS} times in a row and never answered.")

    def _body(self, text: str) -> dict[str, Any]:
        line = self._line
        values = {
            "message": text,
            "messages": self._messages,
            "sessionId": self._session_id,
            "variables": self._variables,
        }
        instructions = [fill_text(line.system, values)] if line.system else []
        if self._variables and "variables" not in placeholders([line.system, line.request]):
            instructions.append(f"Variables for this call: {json.dumps(self._variables, ensure_ascii=False)}")
        system = [{"role": "system", "content": "\n\n".join(instructions)}] if instructions else []
        body: dict[str, Any] = {
            "model": line.model,
            "messages": system + self._messages,
            "user": self._session_id,
        }
        if tools := line.tools or self._tools.definitions:
            body["tools"] = [
                tool if "type" in tool else {"type": "function", "function": tool} for tool in tools
            ]
        return body | dict(fill(line.request, values))

    def _read(self, completion: Any) -> tuple[str, str, list[dict[str, Any]]]:
        """The words, the reasoning and the tool calls."""
        try:
            message = completion["choices"][0]["message"]
            content = message.get("content") or message.get("refusal") or ""
            words, reasoning = words_and_reasoning(message | {"content": content})
            calls = [call for call in message.get("tool_calls") or [] if call["function"]["name"]]
        except (AttributeError, LookupError, TypeError):
            raise Unreachable(
                f"{describe(self._url)} did not answer with a chat completion. "
                "Check its `url`, which usually ends in /v1, or use the `http` line."
            ) from None
        return words, reasoning, calls
