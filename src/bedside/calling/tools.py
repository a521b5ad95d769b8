"""The tools that Bedside runs for the agent during one call."""

from collections.abc import Mapping
from typing import Any


class Tools:
    def __init__(self, results: Mapping[str, Any] | None = None) -> None:
        self._results = results or {}

    @property
    def definitions(self) -> list[dict[str, Any]]:
        """Each tool's `name`, `description` and `parameters`, for a line that has no `tools` of its own."""
        return []

    async def run(self, name: str, arguments: object) -> Any:
        """The result, which may be an error or never come. `arguments` may be a model's JSON text."""
        return self._results.get(name, {"error": f"The scenario gives no result for {name}."})
