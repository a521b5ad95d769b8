"""The two steps of each planned call. Both may be repeated: only the first to finish is stored."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import update

from bedside.calling.call import place_call
from bedside.calling.line import Line, Unreachable
from bedside.calling.network import Network
from bedside.models.chat import ModelFailure
from bedside.scoring.scorer import Scorer
from bedside.service.runs.snapshot import Failure, Placing, Snapshot
from bedside.service.runs.tables import ResultRow
from bedside.service.workspaces.scope import Workspace
from bedside.store.outages import outlasting_outages
from bedside.transcript import Transcript


@dataclass(frozen=True)
class RunSteps:
    """A step raises `BedsideError` only where every other call would fail alike. End the run with it."""

    workspace: Workspace
    snapshot: Snapshot
    network: Network
    scorer: Scorer

    async def place(self, result_id: str, line: Line) -> None:
        result = await outlasting_outages(self._result_in, "pending", result_id)
        if result is None:
            return
        suite = self.snapshot.suite
        try:
            placed = await place_call(
                self.snapshot.scenarios[result.scenario_id],
                line,
                self.network,
                await self.scorer.models.chat("tester"),
                max_turns=suite.max_turns,
                noise=suite.noise,
            )
        except (Unreachable, ModelFailure) as error:
            failure = Failure(kind="infrastructure", message=str(error))
            await self._advance(result, status="failed", failure=failure.to_json())
            return
        placing = Placing(
            spoiled_attempts=placed.spoiled_attempts,
            poor_lines=placed.poor_lines,
            scripted_lines=placed.scripted_lines,
            noise_applied=getattr(line, "carries_audio", False) if suite.noise else None,
            usage=placed.usage,
        )
        outcome: dict[str, Any] = {"status": "placed"}
        if placed.spoiled:
            message = f"The tester spoiled every attempt at this call. {placed.spoiled}"
            outcome = {"status": "failed", "failure": Failure(kind="tester", message=message).to_json()}
        await self._advance(
            result, transcript=placed.transcript.to_json(), placing=placing.to_json(), **outcome
        )

    async def score(self, result_id: str) -> None:
        result = await outlasting_outages(self._result_in, "placed", result_id)
        if result is None:
            return
        scenario = self.snapshot.scenarios[result.scenario_id]
        scorecard = await self.scorer.score(
            Transcript.model_validate(result.transcript),
            self.snapshot.suite.criteria_for(scenario),
            self.snapshot.briefing(scenario),
        )
        await self._advance(result, status="completed", scorecard=scorecard.to_json())

    def _result_in(self, status: str, result_id: str) -> ResultRow | None:
        with self.workspace.read() as scope:
            return scope.find(ResultRow, ResultRow.id == result_id, ResultRow.status == status)

    async def _advance(self, result: ResultRow, **values: Any) -> None:
        unchanged = update(ResultRow).where(ResultRow.id == result.id, ResultRow.status == result.status)

        def write() -> None:
            with self.workspace.write() as scope:
                scope.session.execute(unchanged.values(values).execution_options(synchronize_session=False))

        await outlasting_outages(write)
