"""A run in this process, with a queue of its own that no worker sees."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import select

from bedside.calling.line import Line
from bedside.calling.lines import line_for
from bedside.calling.network import Network
from bedside.errors import BedsideError
from bedside.models.hub import Progress
from bedside.models.roles import Models
from bedside.scoring.check import Resources
from bedside.scoring.scorer import Scorer
from bedside.scoring.verdict import PASS_MARK
from bedside.service.agents.operations import save_local_agent
from bedside.service.runs.operations import end_run, mark_running, start_run
from bedside.service.runs.snapshot import RunModels, Snapshot
from bedside.service.runs.steps import RunSteps
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.runs.views import RunReport, run_report
from bedside.service.suites.operations import save_suite
from bedside.service.workspaces.scope import Workspace
from bedside.settings import Settings
from bedside.suite import Suite, SuiteAgent

DEFAULT_CONCURRENCY = 8
MAX_CONCURRENCY = 1_000

Item = TypeVar("Item")
ShowProgress = Callable[[int, int], None]


@dataclass(frozen=True)
class LocalRun:
    workspace: Workspace
    id: str
    snapshot: Snapshot
    result_ids: Sequence[str]
    line: Line

    async def execute(
        self, settings: Settings, models: Models, concurrency: int | None, progress: Progress
    ) -> None:
        """However this ends, Ctrl-C included, the run is ended with the calls that finished."""
        cancelled, error = True, None
        try:
            async with Network() as network:
                await self._prepare(network, models, progress)
                scorer = Scorer(Resources(settings, self.workspace.database, progress), models)
                steps = RunSteps(self.workspace, self.snapshot, network, scorer)

                async def take(result_id: str) -> None:
                    await steps.place(result_id, self.line)
                    await steps.score(result_id)

                with progress("Calls") as show:
                    await work_through(self.result_ids, take, concurrency or self._fitting(models), show)
            cancelled = False
        except BedsideError as stop:
            cancelled, error = False, str(stop)
        finally:
            with self.workspace.write() as scope:
                end_run(scope, self.id, cancelled=cancelled, error=error)

    def report(self) -> RunReport:
        with self.workspace.read() as scope:
            return run_report(scope, scope.get(RunRow, self.id))

    async def _prepare(self, network: Network, models: Models, progress: Progress) -> None:
        # Nobody should download a model only to learn that the agent is not running.
        if models.is_embedded("tester"):
            await self.line.probe(network)
        await self.line.prepare(self.snapshot.suite.noise, progress)
        await models.chat("tester")
        with self.workspace.write() as scope:
            mark_running(scope, self.id)

    def _fitting(self, models: Models) -> int:
        """Local models fill the processor, and a live call cannot wait for them."""
        if self.line.carries_audio:
            return 1
        return 2 if models.is_embedded("tester") else DEFAULT_CONCURRENCY


def plan_local_run(
    workspace: Workspace, suite: Suite, agent: SuiteAgent, models: Models, min_score: float = PASS_MARK
) -> LocalRun:
    """Stores the suite as it was written. `agent`, which may hold secrets, is only used to call."""
    line, described = line_for(agent.connection), RunModels.of(models)
    with workspace.write() as scope:
        row, scenarios = save_suite(scope, save_local_agent(scope, suite.agent or agent), suite)
        run = start_run(scope, row, scenarios, described, min_score=min_score, is_local=True)
        planned = select(ResultRow.id).where(ResultRow.run_id == run.id).order_by(ResultRow.position)
        result_ids = scope.session.scalars(planned).all()
        return LocalRun(workspace, run.id, Snapshot.model_validate(run.snapshot), result_ids, line)


async def work_through(
    items: Sequence[Item], take: Callable[[Item], Awaitable[None]], concurrency: int, show: ShowProgress
) -> None:
    """The first error stops the others at once, and is raised."""
    waiting, done = iter(items), 0

    async def work() -> None:
        nonlocal done
        for item in waiting:
            await take(item)
            done += 1
            show(done, len(items))

    show(0, len(items))
    try:
        async with asyncio.TaskGroup() as workers:
            for _ in range(min(concurrency, len(items))):
                workers.create_task(work())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
