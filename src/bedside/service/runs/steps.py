"""The two steps of each planned call. Both may be repeated: only the first to finish is stored."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Row, bindparam, select, update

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

# Built once, and outside the ORM, which would take several times as long as the database does.
_RESULTS = ResultRow.metadata.tables["results"]
_UNCHANGED = (
    _RESULTS.c.id == bindparam("result"),
    _RESULTS.c.workspace_id == bindparam("workspace"),
    _RESULTS.c.status == bindparam("was"),
)
_READ = select(_RESULTS.c.scenario_id, _RESULTS.c.transcript).where(*_UNCHANGED)
_ADVANCE = update(_RESULTS).where(*_UNCHANGED)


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
            await self._advance("pending", result_id, status="failed", failure=failure.to_json())
            return
        placing = Placing(
            spoiled_attempts=placed.spoiled_attempts,
            poor_lines=placed.poor_lines,
            scripted_lines=placed.scripted_lines,
            noise_applied=line.carries_audio if suite.noise else None,
            usage=placed.usage,
        )
        outcome: dict[str, Any] = {"status": "placed"}
        if placed.spoiled:
            message = f"The tester spoiled every attempt at this call. {placed.spoiled}"
            outcome = {"status": "failed", "failure": Failure(kind="tester", message=message).to_json()}
        await self._advance(
            "pending", result_id, transcript=placed.transcript.to_json(), placing=placing.to_json(), **outcome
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
        await self._advance("placed", result_id, status="completed", scorecard=scorecard.to_json())

    def _result_in(self, status: str, result_id: str) -> Row[Any, Any] | None:
        with self.workspace.database.engine.connect() as connection:
            return connection.execute(_READ, self._naming(status, result_id)).first()

    async def _advance(self, was: str, result_id: str, **values: Any) -> None:
        def write() -> None:
            with self.workspace.database.write() as session:
                session.connection().execute(_ADVANCE, self._naming(was, result_id) | values)

        await outlasting_outages(write)

    def _naming(self, status: str, result_id: str) -> dict[str, str]:
        return {"result": result_id, "workspace": self.workspace.id, "was": status}
