"""An agent that speaks the Agent2Agent protocol, 1.0 or 0.3, over JSON-RPC."""

import asyncio
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any
from uuid import uuid4

from yarl import URL

from bedside.calling.endpoint import Endpoint, EndpointLine, broken_off
from bedside.calling.events import Event
from bedside.calling.failures import describe
from bedside.calling.line import CallSetup, Conversation, Unreachable
from bedside.calling.network import Network
from bedside.calling.template import fill_url
from bedside.calling.text import AgentError, Reply, TextConversation

CARD_PATH = "/.well-known/agent-card.json"
POLL_SECONDS = 0.25
_INTERNAL_ERROR = -32603


@dataclass(frozen=True)
class _Dialect:
    version: str
    send: str
    send_streaming: str
    get_task: str
    user: str


_CURRENT = _Dialect("1.0", "SendMessage", "SendStreamingMessage", "GetTask", "ROLE_USER")
_LEGACY = _Dialect("0.3", "message/send", "message/stream", "tasks/get", "user")
_AT_WORK = ("submitted", "working")


class A2ALine(EndpointLine):
    """`url` is the agent's base address, or that of its card."""

    @property
    def shows_tools(self) -> bool:
        return False

    @asynccontextmanager
    async def dial(self, setup: CallSetup, network: Network) -> AsyncIterator[Conversation]:
        async with network.session() as session:
            values = setup.template_values()
            context = _Context(URL(fill_url(self.url, values)), setup, self.endpoint(session, values))
            yield TextConversation(context.answer, self.timeout_seconds)


class _Context:
    def __init__(self, url: URL, setup: CallSetup, endpoint: Endpoint) -> None:
        self._url = url
        self._endpoint = endpoint
        self._variables = setup.scenario.variables if setup.scenario else {}
        self._dialect: _Dialect | None = None
        self._streams = False
        self._tenant: dict[str, str] = {}
        self._ids: dict[str, str] = {}
        self._artifacts_seen: set[str] = set()

    async def answer(self, text: str, reply: Reply) -> None:
        try:
            self._dialect = dialect = self._dialect or await self._read_card(reply)
            method = dialect.send_streaming if self._streams else dialect.send
            result = await self._call(method, {"message": self._message(text, dialect)}, reply)
            while _state(result) in _AT_WORK:
                await asyncio.sleep(POLL_SECONDS)
                result = await self._call(dialect.get_task, {"id": result["id"]}, reply)
            reply.text = self._words(result)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise Unreachable(f"{describe(self._url)} does not answer as an A2A agent does.") from None
        self._ids = {"contextId": result["contextId"]} if result.get("contextId") else {}
        if _state(result) in ("input_required", "auth_required"):
            self._ids["taskId"] = result["id"]
        if _state(result) in ("failed", "canceled"):
            raise AgentError(f"The agent's task ended as {_state(result)}.")

    async def _read_card(self, reply: Reply) -> _Dialect:
        path = self._url.path if self._url.path.endswith(".json") else self._url.path.rstrip("/") + CARD_PATH
        card = await self._endpoint.request(self._url.with_path(path, keep_query=True), timer=reply.timer)
        # A client that is in use has the card already.
        reply.timer.excuse(reply.timer.elapsed_ms / 1000)
        legacy = {"protocolBinding": card.get("preferredTransport", "JSONRPC"), "protocolVersion": "0.3"}
        interfaces = card.get("supportedInterfaces") or [legacy | {"url": card["url"]}]
        chosen = next((each for each in interfaces if each["protocolBinding"] == "JSONRPC"), None)
        if chosen is None:
            raise Unreachable(f"{describe(self._url)} offers no JSON-RPC interface in its card.")
        # The card's host is not used: it is often internal, and keys stay with the one you named.
        named = URL(chosen["url"])
        self._url = self._url.with_path(named.raw_path, encoded=True, keep_query=True).update_query(
            named.query
        )
        self._tenant = {"tenant": chosen["tenant"]} if chosen.get("tenant") else {}
        self._streams = (card.get("capabilities") or {}).get("streaming") is True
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

    async def _call(self, method: str, parameters: dict[str, Any], reply: Reply) -> dict[str, Any]:
        """Returns the message, or the task as its last event left it."""
        task: dict[str, Any] = {}

        def take(event: Event) -> bool:
            if error := event.data.get("error"):
                kind = AgentError if error["code"] == _INTERNAL_ERROR else Unreachable
                raise kind(f"{describe(self._url)} answered with JSON-RPC error {int(error['code'])}.")
            return _update(task, event.data["result"], reply)

        body = {"jsonrpc": "2.0", "id": str(uuid4()), "method": method, "params": parameters | self._tenant}
        await self._endpoint.stream(self._url, body, reply, take)
        if reply.is_streamed and not task:
            raise broken_off()
        return task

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


def _update(task: dict[str, Any], result: dict[str, Any], reply: Reply) -> bool:
    """Applies an answer, or one event of a stream, to the task. Returns whether that ends the turn."""
    wrappers = ("message", "task", "statusUpdate", "artifactUpdate")
    news = next((result[name] for name in wrappers if name in result), result)
    if "parts" in news:
        task.clear()
    elif "taskId" in news:
        task["id"] = news["taskId"]
    if artifact := news.get("artifact"):
        artifacts = task.setdefault("artifacts", [])
        known = next(
            (each for each in artifacts if each.get("artifactId") == artifact.get("artifactId")), None
        )
        if known is None:
            artifacts.append(artifact)
        elif news.get("append"):
            known["parts"] += artifact["parts"]
        else:
            known.update(artifact)
        if reply.first_token_ms is None and any(part.get("text") for part in artifact["parts"]):
            reply.first_token_ms = reply.timer.elapsed_ms
        return False
    task.update(news)
    # A whole task ends nothing: one that is taken up again is first shown as it was left.
    return "parts" in news or ("taskId" in news and _state(news) not in _AT_WORK)


def _state(result: dict[str, Any]) -> str:
    state: str = result.get("status", {}).get("state", "")
    return state.lower().removeprefix("task_state_").replace("-", "_")
