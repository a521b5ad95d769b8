"""Scoring transcripts that were not placed by a run. They may be patients' calls, so nothing is stored."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime

from bedside.errors import BadInput
from bedside.models.hub import Progress, no_progress
from bedside.production.call import BadRecord, ExportedCall
from bedside.running.concurrency import work_through
from bedside.running.engine import Engine
from bedside.running.outcome import CallOutcome, Failure
from bedside.running.report import Result, RunModels, RunReport
from bedside.running.totals import add_up
from bedside.scoring.gate import Minimums
from bedside.suite import SuiteSettings
from bedside.transcript import AGENT_FAILURES

BAD_RECORDS_SHOWN = 10

_NEVER_CONNECTED = "The call was not completed, and the agent never spoke in it. Leave such calls out."


def readable_calls(records: Iterable[ExportedCall | BadRecord]) -> list[ExportedCall]:
    """One unreadable record refuses them all, since a gate must not pass on the calls that were left.

    A call without an id is known by its place.
    """
    calls, bad = [], []
    for record in records:
        if not isinstance(record, BadRecord):
            record.transcript.id = record.transcript.id or record.where
            calls.append(record)
        elif not record.ignored:
            bad.append(str(record))
    if bad:
        more = [f"And {len(bad) - BAD_RECORDS_SHOWN:,} more."] if len(bad) > BAD_RECORDS_SHOWN else []
        raise BadInput("\n".join([*bad[:BAD_RECORDS_SHOWN], *more, "Nothing was scored."]))
    if not calls:
        raise BadInput("There is no call with a transcript to score.")
    return calls


async def score_calls(
    engine: Engine,
    calls: Sequence[ExportedCall],
    suite: SuiteSettings,
    minimums: Minimums,
    concurrency: int | None,
    progress: Progress = no_progress,
) -> RunReport:
    """Each call is a scenario of its own in the figures. The gate takes them all as one."""
    started_at = datetime.now(UTC)

    async def take(call: ExportedCall) -> CallOutcome:
        transcript = call.transcript.with_reasoning_apart()
        if cause := _why_unscorable(call):
            return CallOutcome("failed", transcript, failure=Failure(kind="infrastructure", message=cause))
        return CallOutcome("completed", transcript, scorecard=await engine.score(suite, None, transcript))

    with progress("Calls scored") as show:
        outcomes = await work_through(calls, take, concurrency, show)
    names = list(_distinct(call.transcript.id or "" for call in calls))
    results = [
        Result.of(
            outcome, id=str(position), scenario_name=name, iteration_number=1, call_id=call.transcript.id
        )
        for position, (call, name, outcome) in enumerate(zip(calls, names, outcomes, strict=True))
    ]
    return RunReport.of(
        add_up(zip(names, outcomes, strict=True), minimums, pooled=True),
        results,
        suite_name=suite.name,
        models=RunModels(tester="none", judge=engine.models.describe("judge")),
        started_at=started_at,
    )


def _why_unscorable(call: ExportedCall) -> str | None:
    """An agent is not dead for saying nothing to a phone that nobody picked up."""
    has_spoken = any(turn.text.strip() for _, turn in call.transcript.spoken_by("agent"))
    is_examinable = call.completed or has_spoken or call.transcript.end_reason in AGENT_FAILURES
    return call.outage or (None if is_examinable else _NEVER_CONNECTED)


def _distinct(ids: Iterable[str]) -> Iterator[str]:
    """Two files may each number their calls from 1."""
    seen: Counter[str] = Counter()
    for call_id in ids:
        seen[call_id] += 1
        yield call_id if seen[call_id] == 1 else f"{call_id} ({seen[call_id]})"
