"""An agent that speaks the Agent2Agent protocol, 1.0 or 0.3, over JSON-RPC."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from yarl import URL

from bedside.calling.endpoint import Endpoint, EndpointLine, describe
from bedside.calling.line import CallSetup, Conversation, Unreachable
from bedside.calling.network import Network
from bedside.calling.text import AgentError, Reply, TextConversation

CARD_PATH = "/.well-known/agent-card.json"
POLL_SECONDS = 0.25
_INTERNAL_ERROR = -32603


@dataclass(frozen=True)
class _Dialect:
    version: str
    send: str
    get_task: str
    user: str


_CURRENT = _Dialect("1.0", "SendMessage", "GetTask", "ROLE_USER")
_LEGACY = _Dialect("0.3", "message/send", "tasks/get", "user")


class A2ALine(EndpointLine):
    """`url` is the agent's base address, or that of its card."""

    @property
    def shows_tools(self) -> bool:
        return False

    @asynccontextmanager
    async def dial(self, setup: CallSetup, network: Network) -> AsyncIterator[Conversation]:
        async with network.session() as session:
            context = _Context(URL(self.url), setup, self.endpoint(session))
            yield TextConversation(context.answer, self.timeout_seconds)


class _Context:
    def __init__(self, url: URL, setup: CallSetup, endpoint: Endpoint) -> None:
        self._url = url
        self._endpoint = endpoint
        self._variables = setup.scenario.variables if setup.scenario else {}
        self._dialect: _Dialect | None = None
        self._ids: dict[str, str] = {}
        self._artifacts_seen: set[str] = set()

    async def answer(self, text: str, reply: Reply) -> None:
        try:
            self._dialect = dialect = self._dialect or await self._read_card()
            result = await self._call(dialect.send, {"message": self._message(text, dialect)})
            result = result.get("message") or result.get("task") or result
            while _state(result) in ("submitted", "working"):
                await asyncio.sleep(POLL_SECONDS)
                result = await self._call(dialect.get_task, {"id": result["id"]})
            reply.text = self._words(result)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise Unreachable(f"{describe(self._url)} does not answer as an A2A agent does.") from None
        self._ids = {"contextId": result["contextId"]} if result.get("contextId") else {}
        if _state(result) in ("input_required", "auth_required"):
            self._ids["taskId"] = result.get("id")
        if _state(result) in ("failed", "canceled"):
            raise AgentError(f"The agent's task ended as {_state(result)}.")

    async def _read_card(self) -> _Dialect:
        path = self._url.path if self._url.path.endswith(".json") else self._url.path.rstrip("/") + CARD_PATH
        card = await self._endpoint.request(self._url.with_path(path, keep_query=True))
        legacy = {"protocolBinding": card.get("preferredTransport", "JSONRPC"), "protocolVersion": "0.3"}
        interfaces = card.get("supportedInterfaces") or [legacy | {"url": card["url"]}]
        chosen = next((each for each in interfaces if each["protocolBinding"] == "JSONRPC"), None)
        if chosen is None:
            raise Unreachable(f"{describe(self._url)} offers no JSON-RPC interface in its card.")
        # Only the card's path is used: its host is often internal, and keys stay with the one you named.
        self._url = self._url.with_path(URL(chosen["url"]).path, keep_query=True)
        dialect = _LEGACY if chosen.get("protocolVersion", "").startswith("0.") else _CURRENT
        self._endpoint.headers["a2a-version"] = dialect.version
        return dialect

    def _message(self, text: str, dialect: _Dialect) -> dict[str, Any]:
        message: dict[str, Any] = {"messageId": str(uuid4()), "role": dialect.user, "parts": [{"text": text}]}
        if dialect is _LEGACY:
            message |= {"kind": "message", "parts": [{"kind": "text", "text": text}]}
        if self._variables:
            message["metadata"] = {"variables": self._variables}
        return message | self._ids

    async def _call(self, method: str, parameters: dict[str, Any]) -> Any:
        body = {"jsonrpc": "2.0", "id": str(uuid4()), "method": method, "params": parameters}
        answer = await self._endpoint.request(self._url, body)
        if error := answer.get("error"):
            kind = AgentError if error["code"] == _INTERNAL_ERROR else Unreachable
            raise kind(f"{describe(self._url)} answered with JSON-RPC error {int(error['code'])}.")
        return answer["result"]

    def _words(self, result: dict[str, Any]) -> str:
        """A message's parts, or else a task's new artifacts and its status message."""
        holders = [result]
        for artifact in result.get("artifacts") or []:
            if (fingerprint := json.dumps([result["id"], artifact])) not in self._artifacts_seen:
                self._artifacts_seen.add(fingerprint)
                holders.append(artifact)
        holders.append(result.get("status", {}).get("message") or {})
        texts = ["".join(part.get("text", "") for part in each.get("parts", [])) for each in holders]
        return "\n".join(dict.fromkeys(filter(None, texts)))


def _state(result: dict[str, Any]) -> str:
    state: str = result.get("status", {}).get("state", "")
    return state.lower().removeprefix("task_state_").replace("-", "_")
