"""A speech model behind the OpenAI Realtime protocol. Bedside supplies its prompt and its tools' results."""

import base64
import json
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any, NamedTuple

import aiohttp
from pydantic import Field
from yarl import URL

from bedside.audio.codecs import Decoder, encode
from bedside.audio.sound import Sound
from bedside.calling.failures import describe
from bedside.calling.line import CallSetup, Conversation, Disrupted, Unreachable
from bedside.calling.network import Network
from bedside.calling.prompted import MAX_TOOL_ROUNDS, TOO_MANY_ROUNDS, Prompted
from bedside.calling.provider import filtered, reported_failure
from bedside.calling.socket import open_socket
from bedside.calling.template import Template, fill, fill_url
from bedside.calling.text import Reply
from bedside.calling.tools import Tools
from bedside.calling.voice.link import Link
from bedside.calling.voice.socket import SocketLine, SocketLink
from bedside.errors import BedsideError

_RATE = 24_000
_FORMAT = {"type": "audio/pcm", "rate": _RATE}
_SETUP_ID, _TRUNCATION_ID = "bedside-session", "bedside-truncate"
# These are the account's failures, and say nothing about the agent.
_ACCOUNT_CODES = ("invalid_api_key", "model_not_found")


class RealtimeLine(Prompted, SocketLine):
    model: str | None = None
    voice: str | None = None
    session: Template = Field(default_factory=dict, description="Further fields for `session.update`.")
    greets: bool = Field(default=True, description="Whether the agent is asked to speak first.")

    @property
    def shows_tools(self) -> bool | None:
        """A relay may run tools of its own. Those in `session` are on offer, as `tools` are."""
        return True if self.session.get("tools") else None

    @property
    def rate(self) -> int:
        return _RATE

    def dial(self, setup: CallSetup, network: Network) -> AbstractAsyncContextManager[Conversation]:
        return self._by_voice(setup, self._connect(setup, network))

    @asynccontextmanager
    async def _connect(self, setup: CallSetup, network: Network) -> AsyncIterator[Link]:
        url = URL(fill_url(self.url, values := setup.template_values()))
        if url.path.rstrip("/").endswith("/v1"):
            url = url.with_path(f"{url.path.rstrip('/')}/realtime", keep_query=True)
        if self.model:
            url = url.update_query(model=self.model)
        async with network.session() as session:
            socket = await open_socket(self.endpoint(session, values), url)
            try:
                await self._expect_session(socket, url)
            except BaseException:
                await socket.close()
                raise
            link = _ModelLink(socket, setup.tools)
            link.post({"type": "session.update", "event_id": _SETUP_ID, "session": self._session(setup)})
            if self.greets:
                link.post({"type": "response.create"})
            async with link.running():
                yield link

    async def _expect_session(self, socket: "aiohttp.ClientWebSocketResponse[Any]", url: URL) -> None:
        try:
            event = await socket.receive_json(timeout=self.timeout_seconds)
            if event["type"] == "session.created":
                return
            cause = f" ({_error_code(event.get('error'))})"
        except (TimeoutError, TypeError, ValueError, LookupError):
            cause = ""
        raise Unreachable(
            f"{describe(url)} opened no Realtime session{cause}. Check its `apiKey` and `model`."
        )

    def _session(self, setup: CallSetup) -> dict[str, Any]:
        values = setup.template_values()
        session: dict[str, Any] = {
            "type": "realtime",
            "audio": {
                "input": {"format": _FORMAT, "turn_detection": {"type": "server_vad"}},
                "output": {"format": _FORMAT} | ({"voice": self.voice} if self.voice else {}),
            },
        }
        if instructions := self.instructions(values, self.session):
            session["instructions"] = instructions
        if tools := self.flat_tools(setup):
            session["tools"] = tools
        return _merged(session, fill(self.session, values))


def _merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    return base | {
        key: _merged(base[key], value)
        if isinstance(value, dict) and isinstance(base.get(key), dict)
        else value
        for key, value in changes.items()
    }


def _error_code(error: Any) -> str:
    """Never the message, which can repeat a key or what was said."""
    fields = error if isinstance(error, dict) else {}
    return " in ".join(
        str(each)[:60]
        for each in (fields.get("code") or fields.get("type") or "no reason given", fields.get("param"))
        if each
    )


def _provider_fault(error: Any) -> Disrupted | None:
    if (code := _error_code(error)).startswith(_ACCOUNT_CODES):
        return Disrupted(f"The agent's provider refused the account ({code}).")
    failure = reported_failure(error, "The agent's provider refused the request")
    return failure if isinstance(failure, Disrupted) else None


class _ToolCall(NamedTuple):
    id: str
    name: str
    arguments: object


class _ModelLink(SocketLink):
    def __init__(self, socket: "aiohttp.ClientWebSocketResponse[Any]", tools: Tools) -> None:
        super().__init__(socket, _RATE)
        self._tools = tools
        self._decoder = Decoder("pcm")
        self._item_id: str | None = None
        self._item_samples = 0
        self._is_cut_off = False
        self._asked: list[_ToolCall] = []
        self._tool_rounds = 0

    def send(self, frame: Sound) -> None:
        self.post(
            {"type": "input_audio_buffer.append", "audio": base64.b64encode(encode(frame, "pcm")).decode()}
        )

    def receive(self, message: bytes | str) -> None:
        event = json.loads(message)
        match event["type"]:
            case "response.output_audio.delta" | "response.audio.delta":
                self._play(event)
            case "input_audio_buffer.speech_started":
                self._tool_rounds = 0
                self._cut_off()
            case "response.function_call_arguments.done":
                self._asked.append(_ToolCall(event["call_id"], str(event["name"]), event.get("arguments")))
            case "response.done":
                self._go_on(event.get("response") or {})
            case "error":
                self._weigh(event["error"] if isinstance(event.get("error"), dict) else {})

    def _weigh(self, error: dict[str, Any]) -> None:
        """An error that is about one of Bedside's own events is not the agent's, and the session goes on."""
        if error.get("event_id") == _SETUP_ID or str(error.get("param")).startswith("session."):
            self.playout.fault = Unreachable(
                f"The agent refused its session ({_error_code(error)}). "
                "Check its `voice`, `tools` and `session`."
            )
        elif error.get("event_id") == _TRUNCATION_ID:
            return
        elif error.get("type") == "invalid_request_error" and not _provider_fault(error):
            self.warn(f"The agent refused one of Bedside's events ({_error_code(error)}).")
        else:
            self._fail(error, "The agent reported an error")

    def _fail(self, error: Any, failure: str) -> None:
        if fault := _provider_fault(error):
            self.playout.fault = fault
        else:
            self.playout.fail(f"{failure} ({_error_code(error)}).")

    def _play(self, event: dict[str, Any]) -> None:
        if event.get("item_id") != self._item_id:
            self._item_id, self._item_samples, self._is_cut_off = event.get("item_id"), 0, False
        if not self._is_cut_off:
            sound = self._decoder.decode(base64.b64decode(event["delta"]))
            self._item_samples += len(sound)
            self.playout.add(sound)

    def _cut_off(self) -> None:
        """The model is told how much was played, or it would believe that it had said the rest."""
        if self.playout.queued_ms and self._item_id:
            self._is_cut_off = True
            self.post(
                {
                    "type": "conversation.item.truncate",
                    "event_id": _TRUNCATION_ID,
                    "item_id": self._item_id,
                    "content_index": 0,
                    "audio_end_ms": max(0, self._item_samples * 1000 // _RATE - self.playout.queued_ms),
                }
            )
        self.playout.clear()

    def _go_on(self, response: dict[str, Any]) -> None:
        asked, self._asked = self._asked, []
        status, details = response.get("status"), response.get("status_details") or {}
        if details.get("reason") == "content_filter":
            self.playout.fault = filtered()
            return
        if status == "failed":
            self._fail(details.get("error"), "The agent's response failed")
            return
        if is_cut_short := status in ("cancelled", "incomplete"):
            # The arguments of a call that was cut short are announced as done too.
            items = response.get("output") or []
            whole = [item.get("call_id") for item in items if item.get("status") == "completed"]
            asked = [call for call in asked if call.id in whole]
        if asked:
            self._tool_rounds += 1
            self.start_task(self._run_tools(asked, resume=not is_cut_short))

    async def _run_tools(self, calls: list[_ToolCall], *, resume: bool) -> None:
        for call in calls:
            reply = Reply()
            try:
                output = await reply.run_tool(self._tools, call.name, call.arguments)
            except BedsideError as error:
                self.playout.fault = error
                return
            finally:
                self.playout.note(reply.tools[0])
            item = {"type": "function_call_output", "call_id": call.id, "output": output}
            self.post({"type": "conversation.item.create", "item": item})
        if self._tool_rounds >= MAX_TOOL_ROUNDS:
            self.playout.fail(TOO_MANY_ROUNDS)
        elif resume:
            self.post({"type": "response.create"})
