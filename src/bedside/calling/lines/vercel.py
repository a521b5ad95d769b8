"""An agent behind a route for the Vercel AI SDK's `useChat`: UI messages in, a UI message stream out."""

from typing import Any
from uuid import uuid4

from bedside.calling.endpoint import Endpoint
from bedside.calling.events import Event
from bedside.calling.line import CallSetup
from bedside.calling.protocol import ProtocolCall, ProtocolLine
from bedside.calling.provider import filtered, needs_approval
from bedside.calling.text import AgentError, Reply

_KINDS = ("start", "start-step", "finish", "abort")
_PREFIXES = ("text-", "reasoning-", "tool-")


class VercelLine(ProtocolLine):
    def begin(self, setup: CallSetup, endpoint: Endpoint) -> "_Chat":
        return _Chat(self, setup, endpoint)


class _Chat(ProtocolCall[VercelLine]):
    expected = "the AI SDK's UI message stream"

    async def converse(self, text: str, reply: Reply) -> None:
        self.messages.append({"id": str(uuid4()), "role": "user", "parts": [{"type": "text", "text": text}]})
        # The answer as a page would keep it, to be sent back with the next message.
        self._message: dict[str, Any] = {"id": str(uuid4()), "role": "assistant", "parts": []}
        self._tools: dict[str, dict[str, Any]] = {}
        body = {"id": self.setup.session_id, "messages": self.messages, "trigger": "submit-message"}
        variables = self.unplaced_variables
        await self.ask(self.url, body | ({"variables": variables} if variables else {}), reply)
        self._end_text(reply)
        # A server refuses a history in which a tool call has no result.
        parts = [part for part in self._message["parts"] if part.get("state") != "input-available"]
        self.messages.append(self._message | {"parts": parts})

    def recognises(self, event: Event) -> bool:
        return not event.is_whole_body and (event.kind in _KINDS or event.kind.startswith(_PREFIXES))

    def take(self, event: Event, reply: Reply) -> bool:
        chunk = event.data
        match event.kind:
            case "start":
                self._message["id"] = chunk.get("messageId") or self._message["id"]
            case "start-step":
                self._end_text(reply)
                self._message["parts"].append({"type": "step-start"})
            case "text-delta":
                reply.add_content(chunk["delta"])
            case "text-end":
                self._end_text(reply)
            case "reasoning-delta":
                reply.add_reasoning(chunk["delta"])
            case "tool-approval-request":
                raise needs_approval()
            case "abort":
                raise AgentError("The agent aborted its reply.")
            case "finish":
                if chunk.get("finishReason") == "content-filter":
                    raise filtered()
                self.is_complete = True
            case "tool-input-available" | "tool-input-error":
                self._begin_tool(chunk, reply)
        if event.kind in (
            "tool-input-error",
            "tool-output-available",
            "tool-output-error",
            "tool-output-denied",
        ):
            self._end_tool(chunk, reply)
        return False

    def _end_text(self, reply: Reply) -> None:
        if words := reply.end_message():
            self._message["parts"].append({"type": "text", "text": words, "state": "done"})

    def _begin_tool(self, chunk: dict[str, Any], reply: Reply) -> None:
        self._end_text(reply)
        key, name = chunk["toolCallId"], chunk["toolName"]
        call = reply.calls[key]
        call.name, call.arguments = name, chunk.get("input")
        if key not in self._tools:
            named = (
                {"type": "dynamic-tool", "toolName": name}
                if chunk.get("dynamic")
                else {"type": f"tool-{name}"}
            )
            self._tools[key] = named | {"toolCallId": key, "state": "input-available"}
            self._message["parts"].append(self._tools[key])
        kept = {"providerExecuted": "providerExecuted", "providerMetadata": "callProviderMetadata"}
        self._tools[key] |= {"input": call.arguments} | {
            new: chunk[old] for old, new in kept.items() if old in chunk
        }

    def _end_tool(self, chunk: dict[str, Any], reply: Reply) -> None:
        if (part := self._tools.get(chunk["toolCallId"])) is None:
            return
        call = reply.calls[chunk["toolCallId"]]
        if chunk["type"] == "tool-output-available":
            call.result = chunk.get("output")
            part |= {"state": "output-available", "output": call.result}
        else:
            error = chunk.get("errorText") or "The call was denied."
            call.result = {"error": error}
            part.pop("output", None)
            part |= {"state": "output-error", "errorText": error}
