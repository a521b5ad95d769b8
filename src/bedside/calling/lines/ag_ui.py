"""An agent that speaks AG-UI. As its client, Bedside keeps the messages and the state between runs."""

import json
from contextlib import suppress
from typing import Any
from uuid import uuid4

from pydantic import Field

from bedside.calling.endpoint import Endpoint
from bedside.calling.events import Event
from bedside.calling.line import CallSetup
from bedside.calling.protocol import ProtocolCall, ProtocolLine
from bedside.calling.provider import needs_approval
from bedside.calling.template import Template, fill
from bedside.calling.text import Reply

_PREFIXES = ("RUN_", "TEXT_MESSAGE_", "TOOL_CALL_", "STATE_", "MESSAGES_", "REASONING_", "THINKING_")
_THINKING = ("REASONING_MESSAGE_CONTENT", "REASONING_MESSAGE_CHUNK", "THINKING_TEXT_MESSAGE_CONTENT")


class AgUiLine(ProtocolLine):
    state: Template = Field(default_factory=dict, description="The state that each call starts with.")

    def begin(self, setup: CallSetup, endpoint: Endpoint) -> "_Thread":
        return _Thread(self, setup, endpoint)


class _Thread(ProtocolCall[AgUiLine]):
    expected = "AG-UI events"

    def __init__(self, line: AgUiLine, setup: CallSetup, endpoint: Endpoint) -> None:
        super().__init__(line, setup, endpoint)
        # A copy, since patches change it in place.
        self._root = {"state": json.loads(json.dumps(fill(line.state, self.values)))}
        self._text_id = self._call_id = ""

    async def converse(self, text: str, reply: Reply) -> None:
        self.messages.append({"id": str(uuid4()), "role": "user", "content": text})
        self._snapshot: list[dict[str, Any]] = []
        self._parents: dict[str, str] = {}
        self._new: dict[str, dict[str, Any]] = {}
        variables = self.unplaced_variables
        body = {
            "threadId": self.setup.session_id,
            "runId": str(uuid4()),
            "state": self._root["state"],
            "messages": self.messages,
            "tools": [],
            "context": [{"description": name, "value": _as_text(value)} for name, value in variables.items()],
            "forwardedProps": variables,
        }
        await self.ask(self.url, body, reply)

    def recognises(self, event: Event) -> bool:
        return not event.is_whole_body and str(event.fields.get("type")).startswith(_PREFIXES)

    def take(self, event: Event, reply: Reply) -> bool:
        fields, kind = event.data, event.data["type"]
        if kind in ("TEXT_MESSAGE_CONTENT", "TEXT_MESSAGE_CHUNK"):
            if (text_id := fields.get("messageId") or self._text_id) != self._text_id:
                self._end_text(reply)
                self._text_id = text_id
            reply.add_content(fields.get("delta"))
        elif kind in _THINKING:
            reply.add_reasoning(fields.get("delta"))
        elif kind.startswith("TOOL_CALL_"):
            self._take_tool(fields, reply)
        elif kind == "STATE_SNAPSHOT":
            self._root["state"] = fields["snapshot"]
        elif kind == "STATE_DELTA":
            # As AG-UI's own client does, it passes over a patch that does not fit.
            with suppress(LookupError, TypeError, ValueError):
                for change in fields["delta"]:
                    _patch(self._root, change)
        elif kind == "MESSAGES_SNAPSHOT":
            self._snapshot = fields["messages"]
        elif kind == "RUN_FINISHED":
            if isinstance(outcome := fields.get("outcome"), dict) and outcome.get("interrupts"):
                raise needs_approval()
            self._finish(reply)
        return self.is_complete

    def _assistant(self, message_id: str) -> dict[str, Any]:
        return self._new.setdefault(message_id, {"id": message_id, "role": "assistant"})

    def _end_text(self, reply: Reply) -> None:
        if words := reply.end_message():
            message = self._assistant(self._text_id or str(uuid4()))
            message["content"] = f"{message.get('content', '')}\n{words}".strip()

    def _take_tool(self, fields: dict[str, Any], reply: Reply) -> None:
        self._end_text(reply)
        key = self._call_id = fields.get("toolCallId") or self._call_id
        call = reply.calls[key]
        if name := fields.get("toolCallName"):
            call.name = name
            self._parents[key] = self._assistant(fields.get("parentMessageId") or key)["id"]
        call.fragments.append(str(fields.get("delta") or ""))
        if fields["type"] == "TOOL_CALL_RESULT":
            call.result = fields["content"]
        # A server refuses a history in which a tool call has no result, so only now does the call enter it.
        if fields["type"] == "TOOL_CALL_RESULT" and key in self._parents:
            function = {"name": call.name, "arguments": "".join(call.fragments) or "{}"}
            made = self._assistant(self._parents.pop(key)).setdefault("toolCalls", [])
            made.append({"id": key, "type": "function", "function": function})
            result = {"role": "tool", "toolCallId": key, "content": call.result}
            self._new[f"result {key}"] = {"id": fields.get("messageId") or str(uuid4()), **result}

    def _finish(self, reply: Reply) -> None:
        self._end_text(reply)
        self.is_complete = True
        roles = [message["role"] for message in self._snapshot]
        answer = self._snapshot[len(roles) - roles[::-1].index("user") :] if "user" in roles else []
        # Words that were not streamed, and results too, may be in the snapshot alone.
        was_silent = not reply.text
        for message in answer:
            if message["role"] == "tool":
                error = message.get("error")
                reply.calls[message["toolCallId"]].result = {"error": error} if error else message["content"]
            for made in message.get("toolCalls") or []:
                call = reply.calls[made["id"]]
                call.name, call.arguments = made["function"]["name"], made["function"]["arguments"]
            if was_silent and message["role"] == "assistant":
                reply.add_content(message.get("content"))
                reply.end_message()
        if answer and answer[-1]["role"] == "assistant":
            self.messages[:] = self._snapshot
        else:
            self.messages += [each for each in self._new.values() if each.keys() & {"content", "toolCalls"}]


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _patch(root: dict[str, Any], change: dict[str, Any]) -> None:
    """One operation of JSON Patch. `copy` is left out: a few of them can fill any memory."""

    def place(pointer: str) -> tuple[Any, Any]:
        holder, key = root, "state"
        for step in pointer.split("/")[1:]:
            holder = holder[int(key) if isinstance(holder, list) else key]
            key = step.replace("~1", "/").replace("~0", "~")
        return holder, (len(holder) if key == "-" else int(key)) if isinstance(holder, list) else key

    operation, value = change["op"], change.get("value")
    if operation in ("remove", "move"):
        holder, key = place(change["from" if operation == "move" else "path"])
        value = holder.pop(key)
        root.setdefault("state", {})
    if operation in ("add", "replace", "move"):
        holder, key = place(change["path"])
        if isinstance(holder, list) and operation != "replace":
            holder.insert(key, value)
        else:
            holder[key] = value
