"""`bedside run`."""

import asyncio
import math
import signal
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Annotated

import typer

from bedside.cli.compare import COMPARISON_EXIT_STATUS, MarkdownFile, show_comparison
from bedside.cli.markdown import run_markdown
from bedside.cli.output import JsonFlag, check_writable, notices, print_json, printable, progress, write_file
from bedside.cli.scores import GATE_EXIT_STATUS, show_run
from bedside.errors import BadInput
from bedside.models.roles import Models
from bedside.scoring.comparison import SuiteRun
from bedside.scoring.verdict import MAX_SCORE, PASS_MARK
from bedside.service.reviews.comparison import compare_report, find_run
from bedside.service.runs.local import MAX_CONCURRENCY, LocalRun, plan_local_run
from bedside.service.runs.views import RunReport
from bedside.service.suites.file import read_runnable_suite
from bedside.service.workspaces.operations import default_workspace
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.suite import Suite, SuiteAgent


def _a_score(value: float) -> float:
    if math.isnan(value) or not 0 <= value <= MAX_SCORE:
        raise typer.BadParameter(f"scores run from 0 to {MAX_SCORE}.")
    return value


SuiteFile = Annotated[Path, typer.Argument(metavar="SUITE.yaml", show_default=False)]
MinScore = Annotated[float, typer.Option(callback=_a_score, help="The gate fails under this score.")]
Concurrency = Annotated[
    int | None,
    typer.Option(min=1, max=MAX_CONCURRENCY, help="Calls at once: by default 8, or fewer on local models."),
]


def run(
    suite_file: SuiteFile,
    concurrency: Concurrency = None,
    min_score: MinScore = PASS_MARK,
    baseline: Annotated[
        str | None,
        typer.Option(metavar="RUN", help="Also fail if worse than this id, or saved --json."),
    ] = None,
    junit: Annotated[Path | None, typer.Option(help="Write JUnit XML to this file.")] = None,
    html: Annotated[Path | None, typer.Option(help="Write a self-contained report to this file.")] = None,
    markdown: MarkdownFile = None,
    as_json: JsonFlag = False,
) -> None:
    """Place a suite's calls and score them. Exit status: 0 passed, 1 failed, 3 inconclusive."""
    suite, agent = read_runnable_suite(suite_file)
    check_writable(junit, html, markdown)
    # Read first, so that a mistyped baseline costs no calls.
    before = _baseline(baseline) if baseline is not None else None
    report = examine(suite, agent, concurrency=concurrency, min_score=min_score)
    comparison = compare_report(before, report) if before else None
    if as_json:
        print_json(report.to_json() | ({"comparison": comparison.to_json()} if comparison else {}))
    else:
        show_run(report)
        if comparison:
            show_comparison(comparison)
    if report.run.error:
        notices.print(printable(report.run.error), style="red")
    if junit:
        from bedside.cli.junit import junit_xml

        write_file(junit, junit_xml(report, comparison))
    if html:
        from bedside.web.report import report_html

        write_file(html, report_html(report))
    if markdown:
        write_file(markdown, run_markdown(report, comparison))
    statuses = {_exit_status(report), COMPARISON_EXIT_STATUS[comparison.verdict] if comparison else 0}
    # A failure (1) outranks a doubt (3).
    raise typer.Exit(min(statuses - {0}, default=0))


def _baseline(id_or_file: str) -> SuiteRun:
    found = find_run(default_workspace(Database(Settings.load())), id_or_file)
    if not isinstance(found, SuiteRun):
        raise BadInput(f"{found.label} is a run of a pack. A suite's baseline is a run of a suite.")
    return found


def examine(
    suite: Suite, agent: SuiteAgent, *, concurrency: int | None = None, min_score: float = PASS_MARK
) -> RunReport:
    """Runs a suite with progress shown. Ctrl-C ends the run, and the report has the calls that finished."""
    settings = Settings.load()
    models = Models(settings, progress=progress)
    planned = plan_local_run(default_workspace(Database(settings)), suite, agent, models, min_score)
    notices.print(printable(_estimate(planned, models)))

    async def execute() -> None:
        async with models:
            await planned.execute(settings, models, concurrency, progress)

    # CI systems stop a job with SIGTERM, and shells start a background job with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    # What a Python agent prints must not end up inside the JSON.
    with suppress(KeyboardInterrupt), redirect_stdout(sys.stderr):
        asyncio.run(execute())
    return planned.report()


def _estimate(planned: LocalRun, models: Models) -> str:
    requests = planned.snapshot.most_requests()
    shares = [f"{requests['tester']:,} by the tester ({models.describe('tester')})"]
    if requests["judge"]:
        shares.append(f"{requests['judge']:,} by the judge ({models.describe('judge')})")
    return (
        f"Calls to place: {len(planned.result_ids):,}. "
        f"Estimated model requests: up to {' and '.join(shares)}."
    )


def _exit_status(report: RunReport) -> int:
    verdict = report.run.gate.verdict if report.run.gate else "inconclusive"
    stopped_early = report.run.status != "completed"
    return GATE_EXIT_STATUS["inconclusive" if stopped_early and verdict == "passed" else verdict]
