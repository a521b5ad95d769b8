"""An agent behind a chat completions endpoint."""

from typing import Any

from pydantic import Field

from bedside.calling.endpoint import Endpoint
from bedside.calling.events import Event
from bedside.calling.line import CallSetup
from bedside.calling.prompted import MAX_TOOL_ROUNDS, TOO_MANY_ROUNDS, Prompted
from bedside.calling.protocol import ProtocolCall, ProtocolLine
from bedside.calling.provider import filtered
from bedside.calling.text import AgentError, Reply


class OpenAILine(Prompted, ProtocolLine):
    model: str = "agent"
    stream: bool = Field(default=False, description="Ask for a stream, which times the first token.")

    def begin(self, setup: CallSetup, endpoint: Endpoint) -> "_Chat":
        return _Chat(self, setup, endpoint)


class _Chat(ProtocolCall[OpenAILine]):
    expected = "a chat completion, whose `url` usually ends in /v1"

    async def converse(self, text: str, reply: Reply) -> None:
        self.messages.append({"role": "user", "content": text})
        for _ in range(MAX_TOOL_ROUNDS):
            # Each tool call comes in fragments, or whole as a single one.
            self._fragments: list[list[dict[str, Any]]] = []
            self._by_index: dict[int, list[dict[str, Any]]] = {}
            await self.ask(self.url_ending("/chat/completions"), self._body(), reply)
            words = reply.end_message()
            calls = [call for call in map(_whole_call, self._fragments) if call["function"].get("name")]
            if not calls:
                self.messages.append({"role": "assistant", "content": words})
                return
            self.messages.append({"role": "assistant", "content": words or None, "tool_calls": calls})
            for call in calls:
                name, arguments = str(call["function"]["name"]), call["function"].get("arguments")
                result = await reply.run_tool(self.setup.tools, name, arguments)
                self.messages.append({"role": "tool", "tool_call_id": call.get("id"), "content": result})
        raise AgentError(TOO_MANY_ROUNDS)

    def _body(self) -> dict[str, Any]:
        line = self.line
        instructions = line.instructions(self.values, line.request)
        system = [{"role": "system", "content": instructions}] if instructions else []
        body: dict[str, Any] = {
            "model": line.model,
            "messages": system + self.messages,
            "user": self.setup.session_id,
        }
        if tools := line.offered_tools(self.setup):
            body["tools"] = [
                tool if "type" in tool else {"type": "function", "function": tool} for tool in tools
            ]
        return body | ({"stream": True} if line.stream else {})

    def recognises(self, event: Event) -> bool:
        return bool(event.fields.get("choices"))

    def take(self, event: Event, reply: Reply) -> bool:
        choice = event.data["choices"][0]
        if choice.get("finish_reason") == "content_filter":
            raise filtered()
        if choice.get("index") and not event.is_whole_body:
            return False
        message = choice["message"] if event.is_whole_body else choice.get("delta") or {}
        reply.add_reasoning(message.get("reasoning_content") or message.get("reasoning"))
        reply.add_content(message.get("content") or message.get("refusal"))
        for fragment in message.get("tool_calls") or []:
            self._add(fragment | {"function": dict(fragment.get("function") or {})}, event.is_whole_body)
        self.is_complete |= event.is_whole_body or bool(choice.get("finish_reason"))
        return False

    def _add(self, fragment: dict[str, Any], is_whole: bool) -> None:
        """Gemini gives all its calls one index, so a new id starts a new call too."""
        index = fragment.pop("index", None) or 0
        begun = self._by_index.get(index)
        if is_whole or not begun or fragment.get("id") not in (None, "", begun[0].get("id")):
            begun = self._by_index[index] = []
            self._fragments.append(begun)
        begun.append(fragment)


def _whole_call(fragments: list[dict[str, Any]]) -> dict[str, Any]:
    """Other fields are kept, since a thinking model's signature must be sent back."""
    if len(fragments) == 1:
        return fragments[0]
    functions = [each["function"] for each in fragments]
    function = {
        "name": next((each["name"] for each in functions if each.get("name")), None),
        "arguments": "".join(str(each.get("arguments") or "") for each in functions),
    }
    return {key: value for each in fragments for key, value in each.items() if value} | {"function": function}
