"""Scoring transcripts that were not placed by a run. They may be patients' calls, so nothing is stored."""

from collections.abc import Sequence
from pathlib import Path

from bedside.errors import BadInput
from bedside.models.chat import Usage
from bedside.models.hub import Progress
from bedside.production.call import BadRecord, ExportedCall
from bedside.production.files import read_calls
from bedside.scoring.gate import Gate
from bedside.scoring.judge.question import Briefing
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.scorer import Scorer
from bedside.scoring.summary import Counts, CriterionSummary, PlannedCall, summarise
from bedside.service.runs.local import DEFAULT_CONCURRENCY, work_through
from bedside.service.runs.views import ScoredCall, View, scored_fields
from bedside.suite import SuiteSettings
from bedside.transcript import Transcript

BAD_RECORDS_SHOWN = 10


class ScoredTranscript(ScoredCall):
    call_id: str

    @property
    def title(self) -> str:
        return self.call_id


class ScoredFiles(View):
    overall_score: float | None
    advisory: bool
    counts: Counts
    gate: Gate
    criteria: list[CriterionSummary]
    usage: Usage
    results: list[ScoredTranscript]


def calls_in(paths: Sequence[Path]) -> list[Transcript]:
    return [call.transcript for call in exported_calls_in(paths)]


def exported_calls_in(paths: Sequence[Path]) -> list[ExportedCall]:
    """One unreadable record refuses them all, since a gate must not pass on the calls that were left.

    A call without an id is known by its place in its file.
    """
    calls, bad = [], []
    for record in read_calls(*paths):
        if not isinstance(record, BadRecord):
            record.transcript.id = record.transcript.id or record.where
            calls.append(record)
        elif not record.ignored:
            bad.append(str(record))
    if bad:
        more = [f"And {len(bad) - BAD_RECORDS_SHOWN:,} more."] if len(bad) > BAD_RECORDS_SHOWN else []
        raise BadInput("\n".join([*bad[:BAD_RECORDS_SHOWN], *more, "Nothing was scored."]))
    if not calls:
        raise BadInput("These files hold no call with a transcript.")
    return calls


async def score_calls(
    calls: Sequence[Transcript],
    suite: SuiteSettings,
    scorer: Scorer,
    min_score: float,
    concurrency: int | None,
    progress: Progress,
) -> ScoredFiles:
    cards: dict[int, Scorecard] = {}

    async def take(index: int) -> None:
        cards[index] = await scorer.score(calls[index], suite.scoring_criteria, Briefing(suite.agent_policy))

    if not all(criterion.check for criterion in suite.scoring_criteria):
        await scorer.models.chat("judge")
    with progress("Calls scored") as show:
        await work_through(range(len(calls)), take, concurrency or DEFAULT_CONCURRENCY, show)
    # Each call counts as a scenario of its own.
    summary = summarise((PlannedCall(str(index), cards[index]) for index in range(len(calls))), min_score)
    return ScoredFiles(
        overall_score=summary.overall_score,
        advisory=summary.advisory,
        counts=summary.counts,
        gate=summary.gate,
        criteria=summary.criteria,
        usage=sum((card.usage for card in cards.values()), Usage()),
        results=[
            ScoredTranscript(call_id=call.id or "", **scored_fields(call, cards[index]))
            for index, call in enumerate(calls)
        ],
    )
