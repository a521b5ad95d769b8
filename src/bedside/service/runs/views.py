"""Stored runs and results as the API, the command line and the pages show them."""

from collections.abc import Sequence

from pydantic import Field

from bedside.running.report import Aggregates, Result, RunReport, RunSummary, View, aggregates_of, figures_of
from bedside.scoring.review import Overruling, Review, review_of
from bedside.scoring.verdict import Verdict
from bedside.service.runs.outcomes import outcome_in
from bedside.service.runs.progress import recent_totals
from bedside.service.runs.snapshot import Heading
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.workspaces.scope import Scope


class RunView(RunSummary):
    id: str
    eval_id: str
    agent_id: str
    agent_name: str
    agent_version: int
    run_number: int
    rescored_from: str | None = Field(
        default=None, description="The run whose transcripts were scored again."
    )

    @property
    def title(self) -> str:
        return f"{self.suite_name}: run {self.run_number} of {self.agent_name}"


class RunDetail(View):
    run: RunView
    aggregates: Aggregates


class ResultView(Result):
    eval_scenario_id: str
    review: Review | None = Field(default=None, description="Null until a reviewer rules on a verdict.")

    def rulings_on(self, verdict: Verdict) -> list[Overruling]:
        return self.review.rulings_on(verdict) if self.review else []


class StoredReport(RunReport):
    run: RunView
    results: Sequence[ResultView]


def run_detail(scope: Scope, run: RunRow) -> RunDetail:
    heading, totals = Heading.model_validate(run.heading), recent_totals(scope, run)
    view = RunView.model_validate(
        figures_of(totals)
        | {
            "id": run.id,
            "eval_id": run.suite_id,
            "suite_name": heading.suite_name,
            "agent_id": heading.agent_id,
            "agent_name": heading.agent_name,
            "agent_version": run.agent_version,
            "run_number": run.number,
            "status": run.status,
            "error": run.error,
            "partial": heading.partial,
            "gate": totals.summary.gate if run.ended_at else None,
            "models": heading.models,
            "rescored_from": run.rescored_from,
            "created_at": run.created_at,
            "started_at": run.started_at,
            "ended_at": run.ended_at,
        }
    )
    return RunDetail(run=view, aggregates=aggregates_of(totals))


def run_report(scope: Scope, run: RunRow) -> StoredReport:
    rows = scope.session.scalars(
        scope.select(ResultRow, ResultRow.run_id == run.id).order_by(ResultRow.position)
    )
    results = [result_view(row) for row in rows]
    return StoredReport(**dict(run_detail(scope, run)), results=results)


def result_view(row: ResultRow, *, with_transcript: bool = True) -> ResultView:
    outcome = outcome_in(row, with_transcript=with_transcript)
    card = outcome.scorecard
    return ResultView.of(
        outcome,
        id=row.id,
        eval_scenario_id=row.scenario_id,
        scenario_name=row.scenario_name,
        iteration_number=row.iteration,
        review=review_of(card, row.overrulings) if card and row.overrulings else None,
    )
