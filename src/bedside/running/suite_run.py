"""Carrying out a plan: each call is placed, and then scored."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, datetime

from bedside.calling.line import Line
from bedside.errors import BedsideError
from bedside.models.hub import Progress, no_progress
from bedside.running.concurrency import most_at_once, work_through
from bedside.running.engine import Engine
from bedside.running.outcome import CallOutcome, Failure
from bedside.running.plan import Plan
from bedside.running.report import Result, RunModels, RunReport
from bedside.running.totals import add_up
from bedside.scoring.gate import Minimums

# Gets a call's position in the plan and its outcome, after each of its two steps.
Keep = Callable[[int, CallOutcome], Awaitable[None]]


async def carry_out(
    engine: Engine,
    plan: Plan,
    line: Line,
    keep: Keep,
    concurrency: int | None,
    progress: Progress = no_progress,
) -> str | None:
    """Returns what stopped the run, if something would have failed every call alike."""
    calls = plan.calls

    async def take(position: int) -> None:
        scenario, _ = calls[position]
        outcome = await engine.place(plan.suite, scenario, line)
        await keep(position, outcome)
        if outcome.transcript and not outcome.failure:
            card = await engine.score(plan.suite, scenario, outcome.transcript)
            await keep(position, replace(outcome, status="completed", scorecard=card))

    fitting = most_at_once(
        by_voice=line.carries_audio, is_tester_embedded=engine.models.is_embedded("tester")
    )
    try:
        await engine.get_ready(plan.suite, plan.scenarios, line)
        with progress("Calls") as show:
            await work_through(range(len(calls)), take, concurrency or fitting, show)
    except BedsideError as stop:
        return str(stop)
    return None


async def run_in_memory(
    engine: Engine, plan: Plan, line: Line, agent_name: str, minimums: Minimums, concurrency: int | None
) -> RunReport:
    started_at, models, calls = datetime.now(UTC), RunModels.of(engine.models), plan.calls
    outcomes = [CallOutcome()] * len(calls)

    async def keep(position: int, outcome: CallOutcome) -> None:
        outcomes[position] = outcome

    if stopped_by := await carry_out(engine, plan, line, keep, concurrency):
        failure = Failure(kind="infrastructure", message=stopped_by)
        outcomes = [
            each if each.scorecard or each.failure else replace(each, status="failed", failure=failure)
            for each in outcomes
        ]
    results = [
        Result.of(outcome, id=str(position), scenario_name=scenario.name, iteration_number=iteration)
        for position, ((scenario, iteration), outcome) in enumerate(zip(calls, outcomes, strict=True))
    ]
    named = zip((scenario.name for scenario, _ in calls), outcomes, strict=True)
    return RunReport.of(
        add_up(named, minimums, was_stopped=bool(stopped_by)),
        results,
        stopped_by=stopped_by,
        suite_name=plan.suite.name,
        agent_name=agent_name,
        models=models,
        started_at=started_at,
    )
