"""The requests that set the user's own backend up for a call, read its state, and tear it down."""

import asyncio
from typing import Any

from yarl import URL

from bedside.calling.endpoint import EndpointOptions
from bedside.calling.line import Unreachable
from bedside.calling.network import Network
from bedside.calling.template import fill, fill_url, placeholders
from bedside.calling.text import AgentError
from bedside.suite import Backend, Scenario, Step

# `setup` is the answer to the set-up request.
PLACEHOLDERS = ("sessionId", "state", "facts", "variables", "setup")


class Steps:
    """Each raises `Unreachable`, since a backend's failure is never the agent's."""

    def __init__(self, backend: Backend, scenario: Scenario, session_id: str, network: Network) -> None:
        self._backend, self._network = backend, network
        known = {"sessionId": session_id, "facts": scenario.facts, "variables": scenario.variables}
        # A record that is seeded for one call can carry the session's id.
        is_template = placeholders(scenario.state) <= known.keys()
        self.first_state = fill(scenario.state, known) if is_template else scenario.state
        self._values: dict[str, Any] = known | {"state": self.first_state, "setup": None}

    async def set_up(self) -> None:
        self._values["setup"] = await self._send("setup", self._backend.setup)

    async def state(self) -> Any:
        return await self._send("state", self._backend.state)

    async def tear_down(self) -> None:
        """Not where it needs the answer to a set-up that failed: its address would name something else."""
        step = self._backend.teardown
        if step and (self._values["setup"] or "setup" not in placeholders([step.url, step.request])):
            await self._send("teardown", step)

    async def _send(self, name: str, step: Step | None) -> Any:
        if step is None:
            return None
        url, body = fill_url(step.url, self._values), fill(step.request, self._values)
        if step.request is None and step.method not in ("GET", "DELETE"):
            body = {key: self._values[key] for key in ("sessionId", "state")}
        shared = {key: getattr(self._backend, key) for key in ("headers", "api_key", "timeout_seconds")}
        options = EndpointOptions(url=url, **shared)
        try:
            async with asyncio.timeout(options.timeout_seconds), self._network.session() as session:
                return await options.endpoint(session).request(URL(url), body, step.method)
        except TimeoutError:
            cause = f"It gave no answer within {options.timeout_seconds:g} s."
        except (Unreachable, AgentError) as error:
            cause = str(error).replace("he agent ", "he server ").replace("he agent", "he backend")
        raise Unreachable(f"The backend's `{name}` request failed. {cause}")
