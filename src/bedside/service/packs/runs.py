"""Running a pack against an agent, and reading the stored runs."""

from collections.abc import Callable
from datetime import datetime

from pydantic import Field

from bedside.calling.lines import line_for
from bedside.calling.network import Network
from bedside.packs.asking import AskedResult, Examiner
from bedside.packs.gate import PackGate, gate_of
from bedside.packs.grading import Scores, total_up
from bedside.packs.question import Pack, Question
from bedside.service.packs.operations import read_pack
from bedside.service.packs.tables import PackRunRow
from bedside.service.paging import EVERYTHING, Page
from bedside.service.workspaces.scope import Workspace
from bedside.suite import Noise, SuiteAgent

DEFAULT_CONCURRENCY = 8


class PackRunSummary(Scores):
    run_id: str
    agent: str
    address: str | None = Field(default=None, description="Tells agents of one name apart. It has no secret.")
    noise: str | None = Field(default=None, description="Such as cafe:heavy. A text line applies none.")
    gate: PackGate | None = Field(default=None, description="Null in a run that an earlier release stored.")
    created_at: datetime


class PackRun(PackRunSummary):
    """The spec's grade result, with each reply beside the answer that was read from it."""

    unknown_ids: list[str]
    results: list[AskedResult]


async def run_pack(
    workspace: Workspace,
    pack: Pack,
    agent: SuiteAgent,
    *,
    address: str | None = None,
    concurrency: int | None = None,
    noise: Noise | None = None,
    min_score: float = 0,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> PackRun:
    """For agents that this machine's user names. A run that has no score raises, and is not stored."""
    line = line_for(agent.connection)
    await line.prepare(noise)
    # Speech models fill the processor, and a live call cannot wait for them.
    concurrency = concurrency or (1 if line.carries_audio else DEFAULT_CONCURRENCY)
    async with Network() as network:
        results = await Examiner(pack.questions, line, network, noise).ask_all(concurrency, on_progress)
    scores = total_up(pack, results)
    row = PackRunRow(
        pack=pack.pack,
        version=pack.version,
        agent=agent.name,
        scores={
            **scores.to_json(),
            "address": address,
            "gate": gate_of(results, scores.score, min_score).to_json(),
            "noise": f"{noise.type}:{noise.level}" if noise and line.carries_audio else None,
        },
        results=[result.to_json() for result in results],
    )
    with workspace.write() as scope:
        scope.add(row)
    return PackRun(**vars(_summary(row)), unknown_ids=[], results=results)


def list_pack_runs(workspace: Workspace, page: Page = EVERYTHING) -> tuple[list[PackRunSummary], int]:
    """Newest first, and how many there are in all."""
    with workspace.read() as scope:
        rows, total = page.of(scope, scope.select(PackRunRow).order_by(PackRunRow.created_at.desc()))
    return [_summary(row) for row in rows], total


def get_pack_run(workspace: Workspace, run_id: str) -> PackRun:
    with workspace.read() as scope:
        row = scope.get(PackRunRow, run_id)
        return PackRun(**vars(_summary(row)), unknown_ids=[], results=row.results)


def pack_of(workspace: Workspace, run: PackRunSummary) -> Pack:
    return read_pack(workspace, run.pack, run.version)


def wrong_answers(pack: Pack, run: PackRun) -> list[tuple[Question, AskedResult]]:
    """Each result that is not correct, with its question and so its citation."""
    return [pair for pair in zip(pack.questions, run.results, strict=True) if not pair[1].correct]


def _summary(row: PackRunRow) -> PackRunSummary:
    return PackRunSummary(**row.scores, run_id=row.id, agent=row.agent, created_at=row.created_at)
