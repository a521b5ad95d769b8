"""The tools that Bedside runs for the agent in one call: a mock's methods, and the scenario's results."""

import asyncio
import json
from collections import Counter
from typing import Any

from bedside.calling.matching import includes
from bedside.calling.toolset import Toolset
from bedside.suite import Scenario

_FAULTS = {
    "error": {"error": "Service unavailable", "status": 503},
    "hang": {"error": "The request timed out", "status": 504},
}


class Tools:
    """A fault comes before the scenario's result for a tool, and that before the mock's method."""

    def __init__(self, scenario: Scenario | None = None, mock: Toolset | None = None) -> None:
        self._results = scenario.tool_results if scenario else {}
        self._faults = scenario.tool_faults if scenario else {}
        self._mock = mock
        self._times_called: Counter[str] = Counter()
        # A mock's methods need not be safe to run side by side.
        self._one_at_a_time = asyncio.Lock()

    @property
    def definitions(self) -> list[dict[str, Any]]:
        """Each tool's `name`, `description` and `parameters`, for a line that has no `tools` of its own."""
        return self._mock.definitions if self._mock else []

    @property
    def all_definitions(self) -> list[dict[str, Any]]:
        """With the tools that only have a result, and so take any arguments."""
        loose = [name for name in self._results if not (self._mock and name in self._mock)]
        return self.definitions + [
            {"name": name, "description": "", "parameters": {"type": "object"}} for name in loose
        ]

    @property
    def faults_not_met(self) -> list[str]:
        return [name for name in self._faults if not self._times_called[name]]

    def seconds_to_hang(self, name: str) -> float:
        """How long the next call of the tool keeps its caller waiting."""
        return self._faults[name].seconds if self._next_fault(name) == "hang" else 0

    async def run(self, name: str, arguments: object) -> Any:
        """The result, which may be an error. `arguments` may be a model's JSON text.

        A tool that hangs times out at once: a model cannot give up on it, and is not to blame for the wait.
        """
        fault = self._next_fault(name)
        self._times_called[name] += 1
        if fault:
            return self._faults[name].result or _FAULTS[fault]
        if (given := as_object(arguments)) is None:
            return {"error": "The arguments are not a JSON object."}
        for case in _cases(self._results[name]) if name in self._results else ():
            if includes(given, case.get("when", {})):
                return case["result"]
        if self._mock and name in self._mock:
            async with self._one_at_a_time:
                return await self._mock.run(name, given)
        return {"error": f"The scenario gives no result for {name}."}

    def _next_fault(self, name: str) -> str | None:
        fault = self._faults.get(name)
        return fault.type if fault and (fault.when == "always" or not self._times_called[name]) else None


def as_object(arguments: object) -> dict[str, Any] | None:
    try:
        given = json.loads(arguments) if isinstance(arguments, str) and arguments.strip() else arguments or {}
    except (ValueError, RecursionError):
        return None
    return given if isinstance(given, dict) else None


def _cases(written: Any) -> list[dict[str, Any]]:
    """A list of `{when, result}` is a choice. Anything else is the result itself."""
    is_choice = isinstance(written, list) and all(
        isinstance(each, dict) and each.keys() - {"when"} == {"result"} for each in written
    )
    return written if is_choice and any("when" in each for each in written) else [{"result": written}]
