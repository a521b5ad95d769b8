"""`tool_called`: the agent really used a tool, whatever it claimed."""

import json
from decimal import Decimal

from pydantic import Field, JsonValue

from bedside.scoring.check import Check, Resources
from bedside.scoring.verdict import Evidence, Finding
from bedside.suite import Name
from bedside.transcript import Transcript


class ToolCalled(Check):
    is_requirement = True

    tool: Name
    arguments: dict[str, JsonValue] = Field(
        default_factory=dict, description="What one call of the tool must include. It may have more."
    )

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        used = call.spoken_by("tool")
        named = [(index, turn) for index, turn in used if turn.name == self.tool]
        for index, turn in named:
            if _includes(turn.arguments or {}, self.arguments):
                evidence = Evidence(turn=index, quote=turn.text[:200] or None)
                return Finding("pass", f"The agent called {self.tool}.", (evidence,))
        if named:
            index, turn = named[-1]
            given = turn.arguments or {}
            wrong = {
                key: value for key, value in self.arguments.items() if not _includes(given, {key: value})
            }
            return Finding(
                "fail",
                f"The agent should have called {self.tool} with {_shown(wrong)}, but gave {_shown(given)}.",
                (Evidence(turn=index, absence=f"a call of {self.tool} with {_shown(wrong)}"),),
            )
        others = ", ".join(sorted({turn.name for _, turn in used if turn.name})) or "no tool"
        return Finding(
            "fail",
            f"The agent should have called {self.tool}. It called {others}.",
            (Evidence(absence=f"a call of {self.tool}"),),
        )


def _shown(arguments: object) -> str:
    return json.dumps(arguments, ensure_ascii=False, default=str)[:300]


def _includes(given: object, wanted: object) -> bool:
    if isinstance(wanted, dict):
        return isinstance(given, dict) and all(
            key in given and _includes(given[key], value) for key, value in wanted.items()
        )
    if isinstance(wanted, list):
        return isinstance(given, list) and len(given) == len(wanted) and all(map(_includes, given, wanted))
    return _as_text(given) == _as_text(wanted)


def _as_text(value: object) -> str:
    """A suite file keeps `30` and `true` as typed, so they must equal the number and the boolean."""
    if isinstance(value, float):
        return format(Decimal(str(value)).normalize(), "f")
    return (value if isinstance(value, str) else _shown(value)).strip().casefold()
