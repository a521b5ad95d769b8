"""The requests that set the user's own backend up for a call, read its state, and tear it down."""

import asyncio
from typing import Any

from yarl import URL

from bedside.calling.endpoint import EndpointOptions
from bedside.calling.events import Event
from bedside.calling.failures import Rejected
from bedside.calling.line import Unreachable
from bedside.calling.network import Network
from bedside.calling.outline import is_markup
from bedside.calling.template import blanks, fill, fill_url, placeholders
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
        # Nothing is seeded that could not be read or torn down.
        for name, step in self._backend.steps.items():
            _refuse(name, [each for each in blanks(step.url, self._values) if not each.startswith("setup")])
        self._values["setup"] = await self._send("setup", self._backend.setup)

    async def state(self) -> Any:
        state = await self._send("state", self._backend.state)
        if isinstance(state, str) and (not state.strip() or is_markup(state)):
            answer = "HTML or XML, such as a page to sign in" if state.strip() else "empty"
            raise _failed("state", f"Its answer is {answer}. It should be JSON.")
        return state

    async def tear_down(self) -> None:
        """Not where it needs the answer to a set-up that failed: its address would name something else."""
        step = self._backend.teardown
        if step and (self._values["setup"] or "setup" not in placeholders([step.url, step.request])):
            await self._send("teardown", step)

    async def _send(self, name: str, step: Step | None) -> Any:
        if step is None:
            return None
        _refuse(name, blanks(step.url, self._values))
        url, body = fill_url(step.url, self._values), fill(step.request, self._values)
        if step.request is None and step.method not in ("GET", "DELETE"):
            body = {key: self._values[key] for key in ("sessionId", "state")}
        shared = {key: getattr(self._backend, key) for key in ("headers", "api_key", "timeout_seconds")}
        options = EndpointOptions(url=url, **shared)
        try:
            async with asyncio.timeout(options.timeout_seconds), self._network.session() as session:
                answer = await options.endpoint(session).request(URL(url), body, step.method)
        except TimeoutError:
            raise _failed(name, f"It gave no answer within {options.timeout_seconds:g} s.") from None
        except (Unreachable, AgentError) as error:
            cause = str(error).replace("he agent ", "he server ").replace("he agent", "he backend")
            if isinstance(error, Rejected) and error.status == 405:
                cause += f" Its `method` is {step.method}."
            raise _failed(name, cause) from None
        if Event("", answer).is_bare_error:
            raise _failed(name, "It answered with an `error` and nothing else.")
        return answer


def _refuse(name: str, lacking: list[str]) -> None:
    """With a blank in it, the address of one record may be that of all of them."""
    if lacking:
        raise _failed(name, f"It was not sent, since {{{{{lacking[0]}}}}} in its `url` has no value.")


def _failed(name: str, cause: str) -> Unreachable:
    return Unreachable(f"The backend's `{name}` request failed. {cause}")
