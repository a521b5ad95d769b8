"""The two steps of a stored run's call, as a worker takes them: one at a time, and perhaps twice."""

from dataclasses import dataclass

from bedside.calling.line import Line
from bedside.running.engine import Engine
from bedside.running.outcome import CallOutcome, Placing
from bedside.service.runs.outcomes import keep_outcome, result_if
from bedside.service.runs.snapshot import Snapshot
from bedside.service.workspaces.scope import Workspace
from bedside.transcript import Transcript


@dataclass(frozen=True)
class RunSteps:
    workspace: Workspace
    snapshot: Snapshot
    engine: Engine

    async def place(self, result_id: str, line: Line) -> None:
        if result := await result_if("pending", self.workspace, result_id):
            scenario = self.snapshot.scenarios[result.scenario_id]
            if result.placing:
                await self.engine.tear_down(self.snapshot.suite, scenario, result.placing["sessionId"])

            async def note(session_id: str) -> None:
                await keep_outcome(
                    self.workspace, result_id, CallOutcome(placing=Placing(session_id=session_id))
                )

            placed = await self.engine.place(self.snapshot.suite, scenario, line, before_setup=note)
            await keep_outcome(self.workspace, result_id, placed)

    async def score(self, result_id: str) -> None:
        if result := await result_if("placed", self.workspace, result_id):
            scenario = self.snapshot.scenarios[result.scenario_id]
            call = Transcript.model_validate(result.transcript)
            card = await self.engine.score(self.snapshot.suite, scenario, call)
            await keep_outcome(self.workspace, result_id, CallOutcome("completed", scorecard=card))
