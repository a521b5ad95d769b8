"""What the lines to a bare model share: Bedside supplies its prompt, offers it tools, and runs them."""

import json
from collections.abc import Mapping
from typing import Any, ClassVar

from pydantic import Field, JsonValue

from bedside.calling.line import CallSetup
from bedside.calling.template import TextTemplate, fill_text, placeholders
from bedside.record import Record

MAX_TOOL_ROUNDS = 10
TOO_MANY_ROUNDS = f"The agent called tools {MAX_TOOL_ROUNDS} times in a row and never answered."


class Prompted(Record):
    runs_tools: ClassVar[bool] = True

    system: TextTemplate | None = Field(default=None, description="A system prompt, if the agent has none.")
    tools: list[dict[str, JsonValue]] = Field(default_factory=list, description="Tools to offer the model.")

    def instructions(self, values: Mapping[str, Any], other_template: JsonValue) -> str:
        """The variables are added unless the prompt or the line's other template has a place for them."""
        parts = [fill_text(self.system, values)] if self.system else []
        if values["variables"] and "variables" not in placeholders([self.system, other_template]):
            parts.append(f"Variables for this call: {json.dumps(values['variables'], ensure_ascii=False)}")
        return "\n\n".join(parts)

    def offered_tools(self, setup: CallSetup) -> list[dict[str, Any]]:
        return self.tools or setup.tools.definitions

    def flat_tools(self, setup: CallSetup) -> list[dict[str, Any]]:
        """Also takes tools as chat completions write them, so that one list serves every line."""
        return [
            {"type": "function", **(nested if isinstance(nested := tool.get("function"), dict) else tool)}
            for tool in self.offered_tools(setup)
        ]
