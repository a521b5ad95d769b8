"""A stored run that this process carries out itself. No worker sees it."""

from dataclasses import dataclass
from typing import Self

from sqlalchemy import select

from bedside.calling.line import Line
from bedside.calling.lines import line_for
from bedside.models.hub import Progress, no_progress
from bedside.running.engine import Engine
from bedside.running.outcome import CallOutcome
from bedside.running.plan import WHOLE_SUITE, Plan, Selection
from bedside.running.report import RunModels
from bedside.running.suite_run import carry_out
from bedside.scoring.gate import Minimums
from bedside.service.agents.operations import save_local_agent
from bedside.service.jobs.heartbeat import count_beat
from bedside.service.runs.abandoned import end_abandoned, showing_life
from bedside.service.runs.operations import end_run, mark_running, start_run
from bedside.service.runs.outcomes import keep_outcome
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.runs.views import StoredReport, run_report
from bedside.service.suites.operations import save_suite
from bedside.service.workspaces.scope import Workspace
from bedside.settings import Settings
from bedside.suite import Suite, SuiteAgent


@dataclass(frozen=True)
class LocalRun:
    workspace: Workspace
    settings: Settings
    engine: Engine
    id: str
    plan: Plan
    line: Line

    @classmethod
    def start(
        cls,
        workspace: Workspace,
        suite: Suite,
        agent: SuiteAgent,
        minimums: Minimums,
        progress: Progress = no_progress,
        selection: Selection = WHOLE_SUITE,
    ) -> Self:
        """Stores the suite as it was written. `agent`, which may hold secrets, is only used to call."""
        settings = Settings.load()
        engine, line = Engine(settings, progress, database=workspace.database), line_for(agent.connection)
        suite = suite.on_line(by_voice=line.carries_audio)
        models, plan = RunModels.of(engine.models), Plan.of(suite, suite.scenarios, selection)
        end_abandoned(workspace.database, settings)
        with workspace.write() as scope:
            row, scenarios = save_suite(scope, save_local_agent(scope, suite.agent or agent), suite)
            run = start_run(
                scope,
                row,
                scenarios,
                models,
                min_score=minimums.score,
                min_pass_rate=minimums.pass_rate,
                is_local=True,
                selection=selection,
            )
            mark_running(scope, run.id)
            count_beat(scope.session, run.id)
            return cls(workspace, settings, engine, run.id, plan, line)

    async def execute(self, concurrency: int | None = None) -> None:
        """However this ends, Ctrl-C included, the run is ended with the calls that finished."""
        with self.workspace.read() as scope:
            planned = select(ResultRow.id).where(ResultRow.run_id == self.id).order_by(ResultRow.position)
            result_ids = scope.session.scalars(planned).all()

        async def keep(position: int, outcome: CallOutcome) -> None:
            await keep_outcome(self.workspace, result_ids[position], outcome)

        cancelled, error = True, None
        with showing_life(self.workspace.database, self.settings, self.id):
            try:
                async with self.engine as engine:
                    error = await carry_out(engine, self.plan, self.line, keep, concurrency, engine.progress)
                cancelled = False
            finally:
                with self.workspace.write() as scope:
                    end_run(scope, self.id, cancelled=cancelled, error=error)

    def report(self) -> StoredReport:
        with self.workspace.read() as scope:
            return run_report(scope, scope.get(RunRow, self.id))
