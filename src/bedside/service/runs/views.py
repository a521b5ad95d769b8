"""Runs and results as the API, the command line and the pages show them."""

from datetime import datetime
from typing import Any, Literal

from pydantic import ConfigDict, Field

from bedside.models.chat import Usage
from bedside.record import Record
from bedside.scoring.gate import Gate
from bedside.scoring.review import Review, review_of
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.statistics import Interval, PassK
from bedside.scoring.summary import Counts, CriterionSummary, ScenarioSummary
from bedside.scoring.verdict import Verdict
from bedside.service.runs.progress import recent_totals
from bedside.service.runs.snapshot import Failure, Heading, Placing, RunModels
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.runs.totals import TesterTotals
from bedside.service.workspaces.scope import Scope
from bedside.transcript import EndReason, Metrics, Transcript, Turn


class View(Record):
    """A later release may add fields, so reading one back ignores those that it does not know."""

    model_config = ConfigDict(extra="ignore")


class RunView(View):
    id: str
    eval_id: str
    suite_name: str
    agent_id: str
    agent_name: str
    agent_version: int
    run_number: int
    status: Literal["pending", "running", "completed", "failed", "cancelled"]
    error: str | None
    total_iterations: int
    completed_iterations: int
    failed_iterations: int = Field(
        description="Calls that got no score. A call that scored badly is completed."
    )
    overall_score: float | None
    interval: Interval | None = Field(description="Of `overallScore`, over scenarios.")
    pass_k: list[PassK] = Field(description="For each k up to the number of iterations.")
    advisory: bool = Field(description="`overallScore` includes verdicts of the embedded model.")
    counts: Counts
    gate: Gate | None = Field(description="Null until the run has ended.")
    models: RunModels
    usage: Usage
    tester: TesterTotals
    rescored_from: str | None = Field(
        default=None, description="The run whose transcripts were scored again."
    )
    created_at: datetime
    started_at: datetime | None
    ended_at: datetime | None


class Aggregates(View):
    criteria: list[CriterionSummary]
    scenarios: list[ScenarioSummary]


class RunDetail(View):
    run: RunView
    aggregates: Aggregates


class ScoredCall(View):
    overall_score: float | None = None
    advisory: bool = False
    passed: bool | None = Field(default=None, description="Null if no verdict could pass or fail the call.")
    duration_seconds: float | None = None
    end_reason: EndReason | None = None
    end_detail: str | None = None
    criteria: list[Verdict] = Field(default_factory=list)
    transcript: list[Turn] = Field(default_factory=list)
    metrics: Metrics = Field(default_factory=Metrics)


class ResultView(ScoredCall):
    id: str
    eval_scenario_id: str
    scenario_name: str
    iteration_number: int
    status: Literal["pending", "running", "completed", "failed", "cancelled"]
    failure: Failure | None
    tester: Placing | None
    notes: list[str]
    review: Review | None = Field(default=None, description="Null until a reviewer rules on a verdict.")

    @property
    def title(self) -> str:
        return f"{self.scenario_name} #{self.iteration_number}"


class RunReport(RunDetail):
    results: list[ResultView]


def run_detail(scope: Scope, run: RunRow) -> RunDetail:
    heading, totals = Heading.model_validate(run.heading), recent_totals(scope, run)
    summary = totals.summary
    view = RunView.model_validate(
        {
            "id": run.id,
            "eval_id": run.suite_id,
            "suite_name": heading.suite_name,
            "agent_id": heading.agent_id,
            "agent_name": heading.agent_name,
            "agent_version": run.agent_version,
            "run_number": run.number,
            "status": run.status,
            "error": run.error,
            "total_iterations": run.total_iterations,
            "completed_iterations": totals.completed,
            "failed_iterations": totals.failed,
            "overall_score": summary.overall_score,
            "interval": summary.interval,
            "pass_k": summary.pass_k,
            "advisory": summary.advisory,
            "counts": summary.counts,
            "gate": summary.gate if run.ended_at else None,
            "models": heading.models,
            "usage": totals.usage,
            "tester": totals.tester,
            "rescored_from": run.rescored_from,
            "created_at": run.created_at,
            "started_at": run.started_at,
            "ended_at": run.ended_at,
        }
    )
    return RunDetail(run=view, aggregates=Aggregates(criteria=summary.criteria, scenarios=summary.scenarios))


def run_report(scope: Scope, run: RunRow) -> RunReport:
    rows = scope.session.scalars(
        scope.select(ResultRow, ResultRow.run_id == run.id).order_by(ResultRow.position)
    )
    results = [result_view(row) for row in rows]
    return RunReport(**dict(run_detail(scope, run)), results=results)


def result_view(row: ResultRow, *, with_transcript: bool = True) -> ResultView:
    call = Transcript.model_validate(row.transcript) if with_transcript and row.transcript else None
    placing = Placing.model_validate(row.placing) if row.placing else None
    card = Scorecard.model_validate(row.scorecard) if row.scorecard else None
    without_noise = placing is not None and placing.noise_applied is False
    return ResultView.model_validate(
        {
            "id": row.id,
            "eval_scenario_id": row.scenario_id,
            "scenario_name": row.scenario_name,
            "iteration_number": row.iteration,
            "status": "running" if row.status == "placed" else row.status,
            "failure": row.failure,
            "tester": placing,
            "notes": ["Noise was not applied: this is a text line."] if without_noise else [],
            "review": review_of(card, row.overrulings) if card and row.overrulings else None,
            **scored_fields(call, card),
        }
    )


def scored_fields(call: Transcript | None, card: Scorecard | None) -> dict[str, Any]:
    """The fields of a `ScoredCall`."""
    of_call = ("duration_seconds", "end_reason", "end_detail", "metrics")
    of_card = ("overall_score", "advisory", "passed", "criteria")
    return {
        **({name: getattr(call, name) for name in of_call} | {"transcript": call.turns} if call else {}),
        **({name: getattr(card, name) for name in of_card} if card else {}),
    }
