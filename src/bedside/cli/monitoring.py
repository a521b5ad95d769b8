"""`bedside calls`: a source's criteria, and how often its calls fail them."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from bedside.cli.imports import (
    AgentName,
    SourceName,
    checked_options,
    open_workspace,
    source_named,
    source_to_fill,
)
from bedside.cli.keys import WorkspaceName
from bedside.cli.output import JsonFlag, print_json
from bedside.errors import BadInput, suggest
from bedside.presenting.console import printable, progress, results
from bedside.running.suite_file import read_suite_file
from bedside.service.calls import queue, sources
from bedside.service.calls.listing import Period
from bedside.service.calls.rates import CriterionRates, Failures, Rate, RateFilter, Rates, failures_of
from bedside.service.calls.scoring import score_source
from bedside.service.calls.sources import NamedSource
from bedside.service.workspaces.operations import DEFAULT_NAME
from bedside.settings import Settings
from bedside.suite import Criterion

CriteriaFile = Annotated[
    Path | None, typer.Option("--criteria", help="A suite file, whose scoringCriteria become the source's.")
]
RedactionOption = Annotated[str | None, typer.Option(help="standard or strict. The source keeps it.")]
SourceAgent = Annotated[str | None, typer.Option(help="The agent's name or id.")]
Since = Annotated[str | None, typer.Option("--from", help="YYYY-MM-DD.")]
Until = Annotated[str | None, typer.Option("--to", help="YYYY-MM-DD, included.")]
VersionFilter = Annotated[str | None, typer.Option(help="Only calls of this version of the agent.")]

_IDS_SHOWN = 3


def criteria_in(file: Path | None) -> list[Criterion] | None:
    return read_suite_file(file).scoring_criteria if file else None


def watch(
    agent: AgentName,
    source: SourceName,
    criteria: CriteriaFile = None,
    off: Annotated[bool, typer.Option("--off", help="Take the source's criteria away.")] = False,
    rubric_sample: Annotated[
        str | None, typer.Option(help="The share of calls that the judge reads, such as 5%.")
    ] = None,
    daily_judge_requests: Annotated[int | None, typer.Option(help="The cap on requests to it.")] = None,
    redaction: RedactionOption = None,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Show or set what a source's arriving calls are scored on."""
    if off and criteria:
        raise BadInput("Give either --criteria or --off.")
    judging = {"rubric_sample": rubric_sample, "daily_judge_requests": daily_judge_requests}
    named = checked_options(
        NamedSource,
        type="call_center",
        name=source,
        redaction=redaction,
        scoring_criteria=[] if off else criteria_in(criteria),
        **judging,
    )
    with open_workspace(workspace_name).write() as scope:
        if off or criteria or redaction or any(each is not None for each in judging.values()):
            row = sources.save_source(scope, *source_to_fill(scope, agent, named))
        else:
            row = source_named(scope, agent, source)
        view = sources.source_view(scope, row)
    if as_json:
        return print_json(view.to_json())
    keys = [each.key + (" (critical)" if each.critical else "") for each in view.scoring_criteria]
    lines = [f"Criteria: {', '.join(keys) or 'none'}.", f"Redaction: {view.redaction}."]
    if any(each.question_for_judge for each in view.scoring_criteria):
        lines.append(
            f"The judge reads {100 * view.rubric_sample:g}% of the calls (--rubric-sample), "
            f"in at most {view.daily_judge_requests:,} requests a day."
        )
    if criteria and view.call_count:
        lines.append("`bedside calls rescore` applies the criteria to the calls that are stored.")
    return results.print(printable("\n".join(lines)))


def rescore(
    source: SourceName,
    agent: SourceAgent = None,
    since: Since = None,
    until: Until = None,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Score stored calls on their source's present criteria. It sends no `call.failed` for them."""
    bounds = {"from": since, "to": until}
    period, workspace = checked_options(Period, **bounds), open_workspace(workspace_name)
    with workspace.write() as scope:
        row = source_named(scope, agent, source)
        queue.enqueue_past(scope, row, period)
    score_source(workspace, Settings.load(), row.id, progress)
    failures(source, agent, since, until, workspace_name=workspace_name, as_json=as_json)


def failures(
    source: SourceName,
    agent: SourceAgent = None,
    since: Since = None,
    until: Until = None,
    agent_version: VersionFilter = None,
    criterion: Annotated[str | None, typer.Option(help="Only this key, with every day.")] = None,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Print each criterion's failure rate by day and by agent version, and the words that failed."""
    wanted = checked_options(RateFilter, **{"from": since, "to": until}, agent_version=agent_version)
    with open_workspace(workspace_name).read() as scope:
        found = failures_of(scope, source_named(scope, agent, source), wanted)
    if criterion:
        keys = [each.criterion_key for each in found.criteria]
        if criterion not in keys:
            raise BadInput(f'This source has no criterion "{criterion}". {suggest(criterion, keys)}')
        found.criteria = [found.criteria[keys.index(criterion)]]
    if as_json:
        print_json(found.to_json())
    else:
        _print_failures(found, is_chosen=bool(criterion))


def _print_failures(found: Failures, *, is_chosen: bool) -> None:
    results.print(f"From {found.since} to {found.until}", style="bold")
    _print_rates("", [("All calls", found.calls), *((_title(each), each) for each in found.criteria)])
    if found.calls.groups and not is_chosen:
        results.print("\nDead agents", style="bold")
        _print_groups(found.calls)
    for each in found.criteria:
        if each.failed or is_chosen:
            results.print()
            versions = [(f"version {it.agent_version or 'unknown'}", it) for it in each.versions]
            _print_rates(_title(each), [*versions, *((str(it.day), it) for it in each.days)])
            _print_groups(each)
    if found.awaiting_score:
        results.print(f"\nWaiting for a worker to score them: {found.awaiting_score:,}.", style="yellow")
    elif not found.calls.days:
        advice = "See `bedside calls watch` for the criteria, and `bedside calls rescore` to apply them."
        results.print(f"\nNo call of these days has been scored. {advice}", style="yellow")


def _title(criterion: CriterionRates) -> str:
    return criterion.criterion_key + (" (critical)" if criterion.critical else "")


def _print_rates(title: str, rows: list[tuple[str, Rate]]) -> None:
    table = Table(printable(title), box=None, pad_edge=False)
    for heading in ("Failed", "Of", "Rate", "95% interval", "N/A", "Unscored"):
        table.add_column(heading, justify="right")
    for name, it in rows:
        shares = (
            [f"{it.rate:.1%}", f"{it.interval.low:.1%} to {it.interval.high:.1%}"]
            if it.interval
            else ["-", "-"]
        )
        counts = [
            f"{count:,}" for count in (it.failed, it.failed + it.passed, it.not_applicable, it.unscored)
        ]
        table.add_row(printable(name), *counts[:2], *shares, *counts[2:], style="red" if it.failed else "")
    results.print(table)


def _print_groups(rates: Rates) -> None:
    for group in rates.groups:
        results.print(printable(f"  {len(group.call_ids):,} x {group.reason}"), soft_wrap=True)
        for quote in filter(None, (each.quote for each in group.evidence)):
            results.print(printable(f'      "{quote}"'), style="cyan", soft_wrap=True)
        results.print(f"      {' '.join(group.call_ids[:_IDS_SHOWN])}", style="dim", soft_wrap=True)
