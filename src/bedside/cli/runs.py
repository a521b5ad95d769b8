"""`bedside runs`."""

from collections.abc import Sequence
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from bedside.cli.compare import show_comparison
from bedside.cli.output import JsonFlag, print_json
from bedside.cli.reports import HtmlFile, JunitFile, MarkdownFile, ReportFiles, print_report
from bedside.errors import BadInput, Conflict
from bedside.presenting.console import printable, results
from bedside.presenting.faults import has_fault
from bedside.presenting.terminal import GATE_STYLES, SHORT_ID, show_calls, show_run
from bedside.running.selection import matching
from bedside.scoring.wording import figure
from bedside.service.paging import Page
from bedside.service.reviews.comparison import compare_report, find_suite_run
from bedside.service.runs.abandoned import end_abandoned
from bedside.service.runs.listing import recent_runs
from bedside.service.runs.naming import LAST, run_id_of
from bedside.service.runs.tables import RunRow
from bedside.service.runs.views import RunView, StoredReport, run_report
from bedside.service.workspaces.operations import default_workspace
from bedside.service.workspaces.scope import Workspace
from bedside.settings import Settings
from bedside.store.database import Database

MAX_LISTED = 10_000

app = typer.Typer(help="List past runs, and read their calls.")


@app.command("list")
def list_(
    suite: Annotated[str | None, typer.Option(metavar="NAME", help="Only this suite's runs.")] = None,
    limit: Annotated[int, typer.Option(min=1, max=MAX_LISTED, help="How many to show.")] = 20,
    as_json: JsonFlag = False,
) -> None:
    """List the runs of suites, newest first."""
    with _workspace().read() as scope:
        listed = recent_runs(scope, suite, Page(1, limit))
    if as_json:
        print_json(listed.to_json())
    elif not listed.runs:
        results.print("There is no run yet. `bedside run SUITE.yaml` makes one.")
    else:
        results.print(_table(listed.runs))
        if listed.total > limit:
            results.print(f"The newest {limit:,} of {listed.total:,}. --limit shows more.", style="dim")


@app.command()
def show(
    run: Annotated[str, typer.Argument(metavar="RUN", help="An id, the start of one, or `last`.")] = LAST,
    scenario: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only this scenario, or pattern. Repeatable.")
    ] = None,
    failed: Annotated[bool, typer.Option("--failed", help="Only the calls with a fault.")] = False,
    baseline: Annotated[str | None, typer.Option(metavar="RUN", help="Compare it with this run.")] = None,
    junit: JunitFile = None,
    html: HtmlFile = None,
    markdown: MarkdownFile = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a run's transcripts, with tool calls and verdicts, or write its reports again."""
    files, workspace = ReportFiles(junit, html, markdown), _workspace()
    files.check(baseline)
    report = _report(workspace, run)
    if (files or baseline) and not report.run.ended_at:
        raise Conflict("This run is still in progress. Wait for it to end.")
    comparison = compare_report(find_suite_run(workspace, baseline), report) if baseline else None
    names = dict.fromkeys(call.scenario_name for call in report.results)
    chosen = matching(scenario, names) if scenario else names
    calls = [it for it in report.results if it.scenario_name in chosen and (not failed or has_fault(it))]
    if as_json:
        print_report(report.model_copy(update={"results": calls}), comparison)
    elif files and not (scenario or failed):
        show_run(report)
    else:
        show_calls(report, calls)
    if comparison and not as_json:
        show_comparison(comparison)
    files.write(report, comparison)


def _workspace() -> Workspace:
    settings = Settings.load()
    database = Database(settings)
    # Otherwise a run that was killed would be shown as running.
    end_abandoned(database, settings)
    return default_workspace(database)


def _report(workspace: Workspace, typed: str) -> StoredReport:
    with workspace.read() as scope:
        if row := scope.find(RunRow, RunRow.id == run_id_of(scope, typed)):
            return run_report(scope, row)
    raise BadInput(f"{typed} is a run of a pack. Read it in the pages, which `bedside serve` starts.")


def _table(runs: Sequence[RunView]) -> Table:
    table = Table(box=None, pad_edge=False)
    for heading in ("Id", "Started", "Suite", "Agent", "Gate", "Score", "Passed"):
        table.add_column(heading, no_wrap=heading not in ("Suite", "Agent"), overflow="fold")
    for run in runs:
        outcome = run.gate.verdict if run.gate and run.status != "cancelled" else run.status
        marks = [mark for mark, is_so in (("partial", run.partial), ("rescored", run.rescored_from)) if is_so]
        table.add_row(
            run.id[:SHORT_ID],
            f"{run.created_at.astimezone():%b %d %H:%M}",
            Text(printable(run.suite_name) + (f" ({', '.join(marks)})" if marks else "")),
            Text(printable(run.agent_name)),
            Text(outcome, GATE_STYLES.get(outcome, "")),
            figure(run.overall_score, run.gate),
            f"{run.counts.passed:,} of {run.counts.planned:,}",
        )
    return table
