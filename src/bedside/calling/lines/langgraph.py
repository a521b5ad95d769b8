"""A graph on a LangGraph server. Each call is a thread, and the graph's state has `messages`."""

from typing import Any

from pydantic import Field

from bedside.calling.endpoint import Endpoint
from bedside.calling.events import Event
from bedside.calling.line import CallSetup
from bedside.calling.protocol import ProtocolCall, ProtocolLine
from bedside.calling.provider import filtered, needs_approval
from bedside.calling.text import Reply, words_in

# The server sends a run's metadata again with every token, and the whole state after every step.
MAX_STREAM_BYTES = 32 * 1024 * 1024


class LangGraphLine(ProtocolLine):
    graph: str = Field(min_length=1, description="Its name in langgraph.json, or an assistant's id.")

    def begin(self, setup: CallSetup, endpoint: Endpoint) -> "_Thread":
        return _Thread(self, setup, endpoint)


class _Thread(ProtocolCall[LangGraphLine]):
    expected = "a LangGraph run whose state has `messages`"

    def __init__(self, line: LangGraphLine, setup: CallSetup, endpoint: Endpoint) -> None:
        super().__init__(line, setup, endpoint)
        endpoint.max_bytes = MAX_STREAM_BYTES
        self._seen: set[str] = set()
        self._interrupts: list[str] = []

    async def converse(self, text: str, reply: Reply) -> None:
        body: dict[str, Any] = {
            "assistant_id": self.line.graph,
            "stream_mode": ["values", "messages-tuple"],
            "if_not_exists": "create",
            "on_disconnect": "cancel",
        }
        if self._interrupts:
            body["command"] = {"resume": text}
        else:
            body["input"] = {"messages": [{"role": "user", "content": text}]}
        if variables := self.unplaced_variables:
            body["context"] = variables
        self._interrupts = []
        self._new: dict[str, dict[str, Any]] = {}
        self._first_token_ms: dict[str, int] = {}
        try:
            await self.ask(self.url_ending(f"/threads/{self.setup.session_id}/runs/stream"), body, reply)
        finally:
            self._speak(reply)

    def recognises(self, event: Event) -> bool:
        return event.name == "messages" or (
            event.name == "values" and bool(event.fields.keys() & {"messages", "__interrupt__"})
        )

    def take(self, event: Event, reply: Reply) -> bool:
        """Tokens give only the time. A router's or a guard's are streamed too, and never reach the state."""
        if event.name == "messages":
            token = event.data[0]
            if words_in(token.get("content")).strip():
                self._first_token_ms.setdefault(token.get("id"), reply.timer.elapsed_ms)
            return False
        self.is_complete = True
        self._interrupts = [
            _question_in(each["value"]) for each in event.data.get("__interrupt__") or []
        ] or self._interrupts
        if "messages" in event.data:
            keyed = {_key(place, each): each for place, each in enumerate(event.data["messages"])}
            self._new = {key: message for key, message in keyed.items() if key not in self._seen}
            for key, message in self._new.items():
                self._first_token_ms.setdefault(key, reply.timer.elapsed_ms)
                self._note_tools(message, reply)
        return False

    def _note_tools(self, message: dict[str, Any], reply: Reply) -> None:
        if (message.get("response_metadata") or {}).get("finish_reason") == "content_filter":
            raise filtered()
        for made in message.get("tool_calls") or []:
            call = reply.calls[made["id"]]
            call.name, call.arguments = made["name"], made.get("args")
        if key := message.get("tool_call_id"):
            call, result = reply.calls[key], words_in(message["content"])
            call.name = call.name or message.get("name") or ""
            call.result = {"error": result} if message.get("status") == "error" else result

    def _speak(self, reply: Reply) -> None:
        self._seen.update(self._new)
        for key, message in self._new.items():
            if (message.get("type") or message.get("role")) in ("ai", "assistant", "AIMessageChunk"):
                reply.add_content(message.get("content"), at_ms=self._first_token_ms.get(key))
                reply.end_message()
        # A graph that pauses for its user shows what it has asked.
        for asked in self._interrupts:
            reply.add_content(asked)
            reply.end_message()


def _question_in(interrupt: Any) -> str:
    """Anything but a question expects a structured answer, which the tester's words are not."""
    fields = interrupt if isinstance(interrupt, dict) else {"question": interrupt}
    for name in ("question", "message", "prompt", "text"):
        if isinstance(question := fields.get(name), str):
            return question
    raise needs_approval()


def _key(place: int, message: dict[str, Any]) -> str:
    """Messages have ids only where the state adds them with `add_messages`."""
    return message.get("id") or f"{place} {message.get('content')}"
