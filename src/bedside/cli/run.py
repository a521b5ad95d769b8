"""`bedside run`."""

import asyncio
import math
import signal
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing, redirect_stdout, suppress
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from bedside.cli.compare import COMPARISON_EXIT_STATUS, show_comparison
from bedside.cli.output import GATE_EXIT_STATUS, JsonFlag
from bedside.cli.reports import HtmlFile, JunitFile, MarkdownFile, ReportFiles, print_report
from bedside.errors import BadInput
from bedside.presenting.console import notices, printable, progress
from bedside.presenting.terminal import show_run
from bedside.running.concurrency import MAX_CONCURRENCY
from bedside.running.engine import Engine
from bedside.running.plan import WHOLE_SUITE, Selection, minimums_for
from bedside.running.selection import chosen_scenarios, failed_scenarios
from bedside.running.suite_file import read_runnable_suite
from bedside.scoring.comparison import SuiteRun
from bedside.scoring.gate import Minimums
from bedside.scoring.verdict import MAX_SCORE, PASS_MARK
from bedside.service.reviews.comparison import compare_report, find_suite_run
from bedside.service.runs.local import LocalRun
from bedside.service.runs.views import StoredReport
from bedside.service.workspaces.operations import default_workspace
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.suite import MAX_ITERATIONS, Suite, SuiteAgent, share_of

Answer = TypeVar("Answer")


def _a_score(value: float) -> float:
    if math.isnan(value) or not 0 <= value <= MAX_SCORE:
        raise typer.BadParameter(f"scores run from 0 to {MAX_SCORE}.")
    return value


def _a_share(typed: str) -> float:
    try:
        return share_of(typed)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None


SuiteFile = Annotated[Path, typer.Argument(metavar="SUITE.yaml", show_default=False)]
MinScore = Annotated[float, typer.Option(callback=_a_score, help="The gate fails under this score.")]
MinPassRate = Annotated[
    float | None,
    typer.Option(
        parser=_a_share, metavar="SHARE", help="The gate fails if a smaller share of calls passes: 0 to 1."
    ),
]
Concurrency = Annotated[
    int | None,
    typer.Option(min=1, max=MAX_CONCURRENCY, help="Calls at once: by default 8, or fewer on local models."),
]


def run(
    suite_file: SuiteFile,
    scenario: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help='Only this scenario, or a pattern such as "refill*". Repeatable.'),
    ] = None,
    category: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only scenarios of this category. Repeatable.")
    ] = None,
    failed: Annotated[
        str | None,
        typer.Option(
            metavar="RUN", help="Only scenarios that failed or got no score in this run, or `last`."
        ),
    ] = None,
    iterations: Annotated[
        int | None, typer.Option(min=1, max=MAX_ITERATIONS, help="Calls per scenario, for this run.")
    ] = None,
    concurrency: Concurrency = None,
    min_score: MinScore = PASS_MARK,
    min_pass_rate: MinPassRate = None,
    baseline: Annotated[
        str | None,
        typer.Option(metavar="RUN", help="Also fail if worse than this id, `last`, or saved --json."),
    ] = None,
    junit: JunitFile = None,
    html: HtmlFile = None,
    markdown: MarkdownFile = None,
    as_json: JsonFlag = False,
) -> None:
    """Place a suite's calls and score them. Exit status: 0 passed, 1 failed, 3 inconclusive."""
    suite, agent = read_runnable_suite(suite_file)
    files = ReportFiles(junit, html, markdown)
    files.check(suite_file, baseline, failed)
    # Read first, so that a mistyped baseline costs no calls.
    before = _earlier_run(suite, baseline, whole=True) if baseline is not None else None
    among = _failed_in(suite, failed) if failed is not None else None
    selection = Selection(chosen_scenarios(suite, scenario or [], category or [], among), iterations)
    report = examine(suite, agent, minimums_for(suite, min_score, min_pass_rate), concurrency, selection)
    comparison = compare_report(before, report) if before else None
    if as_json:
        print_report(report, comparison)
    else:
        show_run(report)
        if comparison:
            show_comparison(comparison)
    if report.run.error:
        notices.print(printable(report.run.error), style="red")
    files.write(report, comparison)
    statuses = {
        GATE_EXIT_STATUS[report.gate.verdict],
        COMPARISON_EXIT_STATUS[comparison.verdict] if comparison else 0,
    }
    # A failure (1) outranks a doubt (3).
    raise typer.Exit(min(statuses - {0}, default=0))


def _earlier_run(suite: Suite, name: str, *, whole: bool = False) -> SuiteRun:
    with closing(Database(Settings.load())) as database:
        return find_suite_run(default_workspace(database), name, suite=suite, whole=whole)


def _failed_in(suite: Suite, name: str) -> set[str]:
    earlier = _earlier_run(suite, name)
    if not (failed := failed_scenarios(earlier.calls)):
        raise BadInput(f"No scenario failed in {earlier.label}. Leave out --failed to run the whole suite.")
    if gone := failed - {scenario.name for scenario in suite.scenarios if scenario.is_enabled}:
        names = ", ".join(sorted(gone))
        words = f"These failed in {earlier.label}, but are no longer enabled scenarios of the suite: {names}."
        if gone == failed:
            raise BadInput(words)
        notices.print(printable(words), style="yellow")
    return failed


def examine(
    suite: Suite,
    agent: SuiteAgent,
    minimums: Minimums | None = None,
    concurrency: int | None = None,
    selection: Selection = WHOLE_SUITE,
    *,
    with_estimate: bool = True,
) -> StoredReport:
    """Runs a suite with progress shown. Ctrl-C ends the run, and the report has the calls that finished."""
    workspace = default_workspace(Database(Settings.load()))
    started = LocalRun.start(workspace, suite, agent, minimums or minimums_for(suite), progress, selection)
    _notify_of_judge(started.engine)
    if with_estimate:
        notices.print(printable(_estimate(started)))
    # CI systems stop a job with SIGTERM, and shells start a background job with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    # What a Python agent or check prints must not end up inside the JSON.
    with suppress(KeyboardInterrupt), redirect_stdout(sys.stderr):
        asyncio.run(started.execute(concurrency))
    return started.report()


def with_engine(work: Callable[[Engine], Awaitable[Answer]]) -> Answer:
    """For the commands that store nothing."""

    async def open_and_work() -> Answer:
        async with Engine(Settings.load(), progress) as engine:
            _notify_of_judge(engine)
            return await work(engine)

    with redirect_stdout(sys.stderr):
        return asyncio.run(open_and_work())


def _notify_of_judge(engine: Engine) -> None:
    if notice := engine.models.judge_notice:
        notices.print(notice, style="yellow")


def _estimate(run: LocalRun) -> str:
    requests, models = run.plan.most_requests(), run.engine.models
    shares = [f"{requests['tester']:,} by the tester ({models.describe('tester')})"]
    if requests["judge"] and models.has_judge:
        shares.append(f"{requests['judge']:,} by the judge ({models.describe('judge')})")
    return f"Calls to place: {len(run.plan.calls):,}. Estimated model requests: up to {' and '.join(shares)}."
