"""The calls that one worker has in progress, and what they share: connections, models and snapshots."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from contextvars import Context
from dataclasses import dataclass, field
from functools import partial

from sqlalchemy import select

from bedside.calling.line import Line
from bedside.errors import BedsideError, NotFound, Unavailable
from bedside.models.roles import Models
from bedside.running.engine import Engine
from bedside.running.report import RunModels
from bedside.running.voices import prepare_line
from bedside.service.agents.connections import line_with_secrets
from bedside.service.failures import describe_failure
from bedside.service.jobs.tables import JobRow
from bedside.service.runs.operations import UNFINISHED_RUN, end_run, fail_call, mark_running
from bedside.service.runs.snapshot import Heading, Snapshot
from bedside.service.runs.steps import RunSteps
from bedside.service.runs.tables import RunRow
from bedside.service.settings import ServiceSettings
from bedside.service.suites.backends import unsealed
from bedside.service.vault import Vault
from bedside.service.workspaces.scope import Scope, Workspace
from bedside.settings import Settings
from bedside.store.database import Database, DiskFull
from bedside.store.outages import OUTAGES, outlasting_outages

WATCH_SECONDS = 0.25

log = logging.getLogger(__name__)


@dataclass
class _Run:
    job: JobRow
    workspace: Workspace
    preparing: asyncio.Lock = field(default_factory=asyncio.Lock)
    opened: AsyncExitStack = field(default_factory=AsyncExitStack)
    tasks: set[asyncio.Task[None]] = field(default_factory=set)
    steps: RunSteps | None = None
    # None where transcripts are only scored again.
    line: Line | None = None


Step = Callable[[RunSteps, Line | None], Awaitable[None]]


class Switchboard:
    """Its steps raise nothing: a failure ends up in the result or the run. Use it from one event loop."""

    def __init__(self, settings: Settings, database: Database) -> None:
        self._settings = settings
        self._database = database
        self._vault = Vault(settings)
        self._new_models = partial(
            Models, settings, patience_seconds=ServiceSettings.load().model_outage_seconds
        )
        self._models = self._new_models()
        self._runs: dict[str, _Run] = {}
        self._watching: asyncio.Task[None] | None = None

    async def place(self, job_id: str, result_id: str) -> None:
        async def step(steps: RunSteps, line: Line | None) -> None:
            if line:
                await steps.place(result_id, line)

        await self._take(job_id, result_id, step)

    async def score(self, job_id: str, result_id: str) -> None:
        await self._take(job_id, result_id, lambda steps, _: steps.score(result_id))

    async def _take(self, job_id: str, result_id: str, step: Step) -> None:
        """Returns only once the line is free, even if the run was cancelled, so that the caps hold."""
        if job_id not in self._runs:
            jobs = await outlasting_outages(self._in_progress, [job_id])
            if not jobs:
                return
            self._runs.setdefault(job_id, _Run(jobs[0], Workspace(self._database, jobs[0].workspace_id)))
            if self._watching is None:
                self._watching = asyncio.create_task(self._watch(), context=Context())
        run = self._runs[job_id]
        task = asyncio.create_task(self._recording_failure(run, result_id, step))
        run.tasks.add(task)
        try:
            await asyncio.wait([task])
        finally:
            run.tasks.discard(task)
            task.cancel()

    async def _recording_failure(self, run: _Run, result_id: str, step: Step) -> None:
        def write(change: Callable[[Scope], object]) -> None:
            with suppress(NotFound), run.workspace.write() as scope:
                change(scope)

        try:
            await step(await self._prepared(run), run.line)
        except DiskFull as error:
            # Nothing can be recorded either.
            log.error(error)
        except BedsideError as error:
            reason = str(error)
            await outlasting_outages(write, lambda scope: end_run(scope, run.job.run_id, error=reason))
        except Exception as error:
            reason = f"Bedside failed on this call: {describe_failure(error)}."
            log.error(reason)
            await outlasting_outages(write, lambda scope: fail_call(scope, result_id, reason))

    async def _prepared(self, run: _Run) -> RunSteps:
        async with run.preparing:
            if run.steps is None:
                snapshot, is_rescoring = await outlasting_outages(self._begin, run)
                if not is_rescoring:
                    run.line = line_with_secrets(snapshot.connection, run.job.sealed_secrets, self._vault)
                    snapshot.suite.backend = unsealed(snapshot.backend, self._vault)
                    await prepare_line(run.line, snapshot.suite, list(snapshot.scenarios.values()))
                engine = Engine(
                    self._settings,
                    database=self._database,
                    shared_models=self._models,
                    allow_private=run.job.allow_private,
                )
                run.steps = RunSteps(run.workspace, snapshot, await run.opened.enter_async_context(engine))
            return run.steps

    def _begin(self, run: _Run) -> tuple[Snapshot, bool]:
        """The first worker's models become the run's. Scores from other models would not add up."""
        own = RunModels.of(self._models)
        with run.workspace.write() as scope:
            row = scope.lock(scope.get(RunRow, run.job.run_id))
            heading = Heading.model_validate(row.heading)
            if row.rescored_from:
                own.tester = heading.models.tester
            # A run that began under the embedded judge goes on without it: its verdicts decided nothing.
            if heading.models.judge_is_embedded and not self._models.has_judge and row.status != "pending":
                own = heading.models.model_copy(update={"tester": own.tester})
            if row.status == "pending":
                row.heading = heading.model_copy(update={"models": own}).to_json()
                mark_running(scope, row.id)
            elif own != heading.models:
                raise Unavailable(
                    "A worker's models differ from those that this run began with. "
                    "Give every worker the same BEDSIDE_MODEL settings, and start the run again."
                )
            return Snapshot.model_validate(row.snapshot), row.rescored_from is not None

    async def _watch(self) -> None:
        """Hangs up on the calls of runs that were ended or deleted. Frees the models once none is left."""
        try:
            while self._runs:
                await asyncio.sleep(WATCH_SECONDS)
                watched = list(self._runs)
                with suppress(*OUTAGES):
                    going = {job.id for job in await asyncio.to_thread(self._in_progress, watched)}
                    await asyncio.gather(*(self._close(job_id) for job_id in watched if job_id not in going))
        finally:
            models, self._models, self._watching = self._models, self._new_models(), None
            await asyncio.gather(*map(self._close, list(self._runs)))
            await models.__aexit__()

    async def _close(self, job_id: str) -> None:
        run = self._runs.pop(job_id)
        for task in run.tasks:
            task.cancel()
        await asyncio.gather(*run.tasks, return_exceptions=True)
        await run.opened.aclose()

    def _in_progress(self, job_ids: list[str]) -> list[JobRow]:
        query = select(JobRow).join(RunRow, RunRow.id == JobRow.run_id)
        with self._database.read() as session:
            return list(
                session.scalars(query.where(JobRow.id.in_(job_ids), RunRow.status.in_(UNFINISHED_RUN)))
            )
