"""An agent behind OpenAI's Responses API. It gets the whole history, so its server need store nothing."""

from typing import Any

from pydantic import Field

from bedside.calling.endpoint import Endpoint
from bedside.calling.events import Event
from bedside.calling.line import CallSetup
from bedside.calling.prompted import MAX_TOOL_ROUNDS, TOO_MANY_ROUNDS, Prompted
from bedside.calling.protocol import ProtocolCall, ProtocolLine
from bedside.calling.provider import filtered, reported_failure
from bedside.calling.text import AgentError, Reply


class ResponsesLine(Prompted, ProtocolLine):
    model: str = "agent"
    stream: bool = Field(default=True, description="Ask for a stream, which times the first token.")

    def begin(self, setup: CallSetup, endpoint: Endpoint) -> "_Responses":
        return _Responses(self, setup, endpoint)


class _Responses(ProtocolCall[ResponsesLine]):
    expected = "a response of the Responses API, whose `url` usually ends in /v1"

    async def converse(self, text: str, reply: Reply) -> None:
        self.messages.append({"role": "user", "content": text})
        for _ in range(MAX_TOOL_ROUNDS):
            self._items: list[dict[str, Any]] = []
            # The function calls for which the agent has given no output of its own.
            self._asked: dict[str, dict[str, Any]] = {}
            await self.ask(self.url_ending("/responses"), self._body(), reply)
            self.messages += self._items
            if words := reply.end_message():
                self.messages.append({"role": "assistant", "content": words})
            if not self._asked:
                return
            for call_id, call in self._asked.items():
                output = await reply.run_tool(self.setup.tools, str(call.get("name")), call.get("arguments"))
                self.messages.append({"type": "function_call_output", "call_id": call_id, "output": output})
        raise AgentError(TOO_MANY_ROUNDS)

    def _body(self) -> dict[str, Any]:
        line = self.line
        optional = {
            "instructions": line.instructions(self.values, line.request),
            "tools": line.flat_tools(self.setup),
            "stream": line.stream,
        }
        body = {"model": line.model, "input": self.messages, "user": self.setup.session_id}
        return body | {name: value for name, value in optional.items() if value}

    def recognises(self, event: Event) -> bool:
        if event.is_whole_body:
            return isinstance(event.fields.get("output"), list)
        return event.kind.startswith("response.")

    def take(self, event: Event, reply: Reply) -> bool:
        if event.is_whole_body:
            self._finish(event.data, reply)
        elif event.kind in ("response.completed", "response.incomplete", "response.failed"):
            self._finish({"status": event.kind.removeprefix("response.")} | event.data["response"], reply)
        elif event.kind in ("response.output_text.delta", "response.refusal.delta"):
            reply.add_content(event.data["delta"])
        elif event.kind == "response.output_item.done":
            self._add(event.data["item"], reply)
        return self.is_complete

    def _finish(self, response: dict[str, Any], reply: Reply) -> None:
        if (response.get("incomplete_details") or {}).get("reason") == "content_filter":
            raise filtered()
        if response.get("error") or response.get("status") == "failed":
            raise reported_failure(response.get("error"), "The agent's response failed")
        for item in [] if self._items else response.get("output") or []:
            self._add(item, reply)
        self.is_complete = True

    def _add(self, item: dict[str, Any], reply: Reply) -> None:
        self._items.append(item)
        match item["type"]:
            case "message":
                if not reply.is_in_message:
                    reply.add_content(item["content"])
                reply.end_message()
            case "reasoning":
                for part in item.get("content") or item.get("summary") or []:
                    reply.add_reasoning(f"{part['text']}\n")
            case "function_call":
                self._asked[item["call_id"]] = item
            case "function_call_output" if call := self._asked.pop(item["call_id"], None):
                reply.add_tool_call(call["name"], call.get("arguments"), item.get("output"))
            case kind if kind.endswith("_call"):
                # The provider ran it: an MCP server's tool, or one of its own such as `file_search_call`.
                has_failed = item.get("error") or item.get("status") == "failed"
                result = item.get("output") or item.get("results") or ""
                reply.add_tool_call(
                    item.get("name") or kind.removesuffix("_call"),
                    item.get("arguments") or item.get("action"),
                    {"error": item.get("error") or "failed"} if has_failed else result,
                )
