"""The backend around one call: it is set up, offers its tools, is read, and is torn down whatever happens."""

import asyncio
import json
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from typing import Any

from bedside.calling.backend.mocks import Mock
from bedside.calling.backend.steps import Steps
from bedside.calling.line import CallSetup, Line, Unreachable
from bedside.calling.network import Network
from bedside.calling.text import Reply
from bedside.calling.tools import Tools
from bedside.errors import BadInput, TooLarge, suggest
from bedside.reading.storable import storable
from bedside.suite import Backend, Scenario
from bedside.transcript import BackendState, Transcript, Turn

MAX_SERVED_CALLS = 500


class CallBackend:
    """For one call, which may take several attempts. Each gets a session, and a backend, of its own."""

    def __init__(
        self,
        backend: Backend | None,
        line: Line,
        network: Network,
        before_setup: Callable[[str], Awaitable[None]] | None = None,
    ) -> None:
        """`before_setup` gets the session's id, so that whoever repeats a killed call can tear it down."""
        self._backend = backend or Backend()
        self._line, self._network, self._before_setup = line, network, before_setup
        # These are of the latest attempt.
        self.session_id: str | None = None
        self._state: BackendState | None = None
        self._warnings: list[str] = []
        self._faults_not_met: list[str] = []
        self._mocked: list[str] = []
        self._served: dict[int, list[Turn]] = {}

    @asynccontextmanager
    async def around(self, setup: CallSetup, turns_said: Callable[[], int]) -> AsyncIterator[CallSetup]:
        """Yields what to dial with. A failed set-up raises `Unreachable`."""
        scenario, backend = setup.scenario, self._backend
        assert scenario
        self.session_id, self._state, self._served = setup.session_id, None, defaultdict(list)
        steps = Steps(backend, scenario, setup.session_id, self._network)
        mock = Mock(backend, steps.first_state) if backend.python else None
        tools = Tools(scenario, mock.tools if mock else None)
        if mock:
            self._mocked = [each["name"] for each in tools.all_definitions]
        for name in scenario.tool_faults:
            # A fault under a misspelt name never strikes, so an agent that mishandles it would pass.
            if unknown := self.unknown_tool(name):
                raise BadInput(f'The scenario "{scenario.name}" has `toolFaults` for {unknown}')
        async with AsyncExitStack() as undo:
            if backend.teardown:
                if self._before_setup:
                    await self._before_setup(setup.session_id)
                undo.push_async_callback(self._tear_down, steps)
            await steps.set_up()
            if _is_served(backend, type(self._line)):
                addresses = await undo.enter_async_context(self._serving(tools, turns_said))
                scenario = scenario.model_copy(update={"variables": scenario.variables | addresses})
            else:
                setup = replace(setup, tools=tools)
            yield replace(setup, scenario=scenario)
            await self._read_state(steps, mock)
        self._faults_not_met = tools.faults_not_met

    def unknown_tool(self, name: str) -> str | None:
        """Words that end a sentence, if there are mocks and neither they nor the line have such a tool."""
        if not self._mocked or name in self._mocked or json.dumps(name) in json.dumps(self._line.to_json()):
            return None
        return f'"{name}", which is no tool of {self._backend.python}. {suggest(name, self._mocked)}'

    def completed(self, call: Transcript, scenario: Scenario) -> Transcript:
        """With the session, the backend's state, and the tool calls that the line did not carry."""
        call.metrics.warnings += self._warnings + [
            f'In "{scenario.name}", the agent never called {name}, so its fault was not tried.'
            for name in self._faults_not_met
        ]
        added = {"session_id": self.session_id, "backend": self._state, "shows_tools": self._shows(scenario)}
        return call.model_copy(update=added | {"turns": _joined(call.turns, self._served)})

    def _shows(self, scenario: Scenario) -> bool | None:
        line = self._line
        if self._backend.python or _is_served(self._backend, type(line)):
            return True
        if line.runs_tools and line.shows_tools is None:
            # With no tools on offer, what is behind the endpoint runs its own out of sight.
            asked = line.to_json()
            return bool(scenario.tool_results or asked.get("tools") or asked.get("request", {}).get("tools"))
        return line.shows_tools

    @asynccontextmanager
    async def _serving(self, tools: Tools, turns_said: Callable[[], int]) -> AsyncIterator[dict[str, str]]:
        from bedside.calling.backend.listener import Offer, served

        made, running = self._served, set[asyncio.Task[Any]]()

        async def run(name: str, arguments: object) -> Any:
            if sum(map(len, made.values())) >= MAX_SERVED_CALLS:
                return {"error": f"A call may use its tools {MAX_SERVED_CALLS} times.", "status": 429}
            task = asyncio.create_task(answer(name, arguments))
            running.add(task)
            await asyncio.wait([task])
            running.remove(task)
            return {"error": "The call is over.", "status": 410} if task.cancelled() else task.result()

        async def answer(name: str, arguments: object) -> Any:
            said, seconds, reply, result = turns_said(), tools.seconds_to_hang(name), Reply(), ""
            try:
                result = await tools.run(name, arguments)
            finally:
                reply.add_tool_call(name, arguments, result)
                made[said] += reply.tools
            await asyncio.sleep(seconds)
            return result

        async with served(Offer(tools.all_definitions, run)) as addresses:
            try:
                yield addresses
            finally:
                for task in running:
                    task.cancel()
                await asyncio.gather(*running, return_exceptions=True)

    async def _read_state(self, steps: Steps, mock: Mock | None) -> None:
        """A call whose state cannot be read still has its words."""
        try:
            if self._backend.state:
                self._state = BackendState(before=steps.first_state, after=storable(await steps.state()))
            elif mock:
                after = await asyncio.wait_for(mock.state(), self._backend.timeout_seconds)
                self._state = BackendState(before=mock.first_state, after=storable(after))
        except Unreachable as error:
            self._warnings.append(str(error))
        except TooLarge as error:
            self._warnings.append(f"The backend's state was not kept. {error}")
        except Exception as error:
            self._warnings.append(f"Reading the backend's state raised {type(error).__name__}.")

    async def _tear_down(self, steps: Steps) -> None:
        """It is seen through even if the call is cancelled meanwhile, as by Ctrl-C."""

        async def request() -> None:
            try:
                await steps.tear_down()
            except Unreachable as error:
                self._warnings.append(str(error))

        task, cancellation = asyncio.create_task(request()), None
        while not task.done():
            try:
                await asyncio.wait([task])
            except asyncio.CancelledError as error:
                cancellation = error
        if cancellation:
            raise cancellation


def _is_served(backend: Backend, line: type[Line]) -> bool:
    return backend.serve or (backend.python is not None and not line.runs_tools)


def refuse_unused_tools(backend: Backend | None, scenarios: Iterable[Scenario], line: type[Line]) -> None:
    for scenario in scenarios:
        if cause := why_tools_go_unused(backend, scenario, line):
            raise BadInput(f'The scenario "{scenario.name}" {cause}')


def why_tools_go_unused(backend: Backend | None, scenario: Scenario, line: type[Line]) -> str | None:
    """The rest of a sentence about the scenario. Another package's line may read the scenario itself."""
    is_ours = line.__module__.startswith("bedside.calling.lines.")
    if line.runs_tools or not is_ours or (backend and _is_served(backend, line)):
        return None
    if not (scenario.tool_results or scenario.tool_faults):
        return None
    return (
        f"has `{'toolResults' if scenario.tool_results else 'toolFaults'}`, but this agent runs its own "
        "tools. Remove them, or add `backend: {serve: true}` and point the agent at the variable `toolsUrl` "
        "or `mcpUrl`."
    )


def _joined(turns: list[Turn], served: dict[int, list[Turn]]) -> list[Turn]:
    """Each goes after the words of the caller's that led to it, in place of the agent's own report of it."""
    said, joined = 0, list(served.get(0, ()))
    for turn in turns:
        if not any(_is_report_of(turn, each) for each in served.get(said, ())):
            joined.append(turn)
        if turn.role == "caller":
            said += 1
            joined += served.get(said, ())
    return joined + [each for count, made in served.items() if count > said for each in made]


def _is_report_of(turn: Turn, made: Turn) -> bool:
    """Frameworks put their server's name before a tool's."""
    return turn.role == "tool" and (turn.name or "").endswith(made.name or "")
