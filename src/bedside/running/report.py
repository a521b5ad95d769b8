"""A run and its results, as every face shows them. The service adds the ids of what it stored."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any, Literal, Self

from pydantic import ConfigDict, Field

from bedside.language.dead_agent import Breakdown
from bedside.models.chat import Usage
from bedside.models.roles import NO_JUDGE, Models
from bedside.record import Record, optional
from bedside.running.outcome import CallOutcome, Failure, Placing
from bedside.running.plan import Partial
from bedside.running.totals import TesterTotals, Totals
from bedside.scoring.gate import Gate
from bedside.scoring.review import Overruling
from bedside.scoring.statistics import Interval, PassK
from bedside.scoring.summary import Counts, CriterionSummary, ScenarioSummary
from bedside.scoring.verdict import Verdict
from bedside.transcript import BackendState, EndReason, Metrics, Turn

Status = Literal["pending", "running", "completed", "failed", "cancelled"]


class View(Record):
    """A later release may add fields, so reading one back ignores those that it does not know."""

    model_config = ConfigDict(extra="ignore")


class RunModels(Record):
    tester: str
    judge: str = Field(description=f'"{NO_JUDGE}" unless the user named one.')
    judge_is_embedded: bool = Field(default=False, description="Only in runs that an earlier release stored.")

    @classmethod
    def of(cls, models: Models) -> Self:
        return cls(tester=models.describe("tester"), judge=models.describe("judge"))


class RunSummary(View):
    id: str | None = Field(default=None, description="Null for a run that was not stored.")
    suite_name: str
    agent_name: str | None = Field(default=None, description="Null where no call was placed.")
    status: Status
    error: str | None
    partial: Partial | None = Field(default=None, description="Null for a run of the whole suite.")
    total_iterations: int
    completed_iterations: int
    failed_iterations: int = Field(
        description="Calls that got no score. A call that scored badly is completed."
    )
    overall_score: float | None
    interval: Interval | None = Field(description="Of `overallScore`, over scenarios.")
    pass_k: list[PassK] = Field(description="For each k up to the number of iterations.")
    advisory: bool = Field(
        description="An earlier release put an embedded judge's verdicts in `overallScore`."
    )
    counts: Counts
    gate: Gate | None = Field(description="Null until the run has ended.")
    models: RunModels
    usage: Usage
    tester: TesterTotals
    created_at: datetime
    started_at: datetime | None
    ended_at: datetime | None

    @property
    def title(self) -> str:
        return f"{self.suite_name}: {self.agent_name}" if self.agent_name else self.suite_name


class Aggregates(View):
    criteria: list[CriterionSummary]
    scenarios: list[ScenarioSummary]


class Result(View):
    """One call: what was said, each criterion's verdict, and whether it passed."""

    id: str
    scenario_name: str
    iteration_number: int
    call_id: str | None = optional(description="Of a call that no run placed.")
    session_id: str | None = Field(default=None, description="By which to find the call in your own logs.")
    status: Status
    overall_score: float | None = None
    advisory: bool = False
    passed: bool | None = Field(default=None, description="Null if no verdict could pass or fail the call.")
    duration_seconds: float | None = None
    end_reason: EndReason | None = None
    end_detail: str | None = None
    breakdown: Breakdown | None = Field(
        default=None, description="Set if the agent was dead, which scores 0."
    )
    doubt: str | None = Field(default=None, description="Set if the agent may have been dead: no score.")
    criteria: list[Verdict] = Field(default_factory=list)
    transcript: list[Turn] = Field(default_factory=list)
    metrics: Metrics = Field(default_factory=Metrics)
    shows_tools: bool | None = Field(default=None, description="Whether the line would show a tool call.")
    backend: BackendState | None = None
    failure: Failure | None
    tester: Placing | None
    notes: list[str]

    @classmethod
    def of(cls, outcome: CallOutcome, **naming: Any) -> Self:
        call, card, placing = outcome.transcript, outcome.scorecard, outcome.placing
        fields = naming | {
            "status": "running" if outcome.status == "placed" else outcome.status,
            "failure": outcome.failure,
            "session_id": next((it.session_id for it in (call, outcome.failure, placing) if it), None),
            "tester": placing,
            "notes": placing.notes if placing else [],
        }
        if call:
            fields |= {
                "transcript": call.turns,
                "metrics": call.metrics,
                "duration_seconds": call.duration_seconds,
                "shows_tools": call.shows_tools,
            }
            fields |= {"end_reason": call.end_reason, "end_detail": call.end_detail, "backend": call.backend}
        if card:
            fields |= {"overall_score": card.overall_score, "advisory": card.advisory, "passed": card.passed}
            fields |= {"criteria": card.criteria, "breakdown": card.breakdown, "doubt": card.doubt}
        return cls.model_validate(fields)

    @property
    def title(self) -> str:
        return self.scenario_name if self.call_id else f"{self.scenario_name} #{self.iteration_number}"

    def rulings_on(self, verdict: Verdict) -> list[Overruling]:
        """Oldest first, and the last one holds. Only a stored result can have any."""
        return []


class RunReport(View):
    run: RunSummary
    aggregates: Aggregates
    results: Sequence[Result]

    @classmethod
    def of(
        cls, totals: Totals, results: Sequence[Result], *, stopped_by: str | None = None, **heading: Any
    ) -> Self:
        """Of a run in memory that has just ended. `heading` has its names, its models and `started_at`."""
        error = totals.error(stopped_by)
        ending = {"status": "failed" if error else "completed", "error": error, "ended_at": datetime.now(UTC)}
        run = RunSummary(**figures_of(totals), **ending, **heading, created_at=heading["started_at"])
        return cls(run=run, aggregates=aggregates_of(totals), results=results)

    @property
    def gate(self) -> Gate:
        """The run's verdict. Ask only of a run that has ended."""
        assert self.run.gate
        return self.run.gate


def figures_of(totals: Totals) -> dict[str, Any]:
    """The fields of a `RunSummary` that its calls decide."""
    summary = totals.summary
    return {
        "total_iterations": summary.counts.planned,
        "completed_iterations": totals.completed,
        "failed_iterations": totals.failed,
        "overall_score": summary.overall_score,
        "interval": summary.interval,
        "pass_k": summary.pass_k,
        "advisory": summary.advisory,
        "counts": summary.counts,
        "gate": summary.gate,
        "usage": totals.usage,
        "tester": totals.tester,
    }


def aggregates_of(totals: Totals) -> Aggregates:
    return Aggregates(criteria=totals.summary.criteria, scenarios=totals.summary.scenarios)
