"""`bedside calls`: storing, finding and deleting production calls."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from sqlalchemy import select

from bedside.cli import imports, monitoring
from bedside.cli.imports import (
    SUITE_HELP,
    AgentName,
    SourceName,
    checked_options,
    open_workspace,
    source_named,
    source_to_fill,
)
from bedside.cli.keys import WorkspaceName
from bedside.cli.monitoring import (
    CriteriaFile,
    RedactionOption,
    Since,
    SourceAgent,
    Until,
    VersionFilter,
    criteria_in,
)
from bedside.cli.output import JsonFlag, print_json
from bedside.cli.score import AgentSpeaker
from bedside.errors import BadInput
from bedside.presenting.console import notices, printable, progress, results
from bedside.presenting.faults import fault_lines
from bedside.production.call import BadRecord, ExportedCall
from bedside.production.files import read_calls
from bedside.service.agents.tables import AgentRow
from bedside.service.calls import listing, retention, sources
from bedside.service.calls.analysis import analyse_all
from bedside.service.calls.ingest import AboutCalls, ingest
from bedside.service.calls.listing import CallFilter
from bedside.service.calls.scoring import score_source
from bedside.service.calls.sources import NamedSource, SourceChange
from bedside.service.calls.tables import CallRow, SourceRow
from bedside.service.calls.views import Calls, CallView, Ingested, SourceView
from bedside.service.imports.local import named, suite_named
from bedside.service.imports.operations import SourceRef, candidates
from bedside.service.paging import DEFAULT_PAGE_SIZE, MAX_PAGE, MAX_PAGE_SIZE, Page
from bedside.service.workspaces.operations import DEFAULT_NAME
from bedside.service.workspaces.scope import Scope
from bedside.settings import Settings

app = typer.Typer(help="Store production calls, redacted, score them, and turn them into scenarios.")

DirectionOption = Annotated[str | None, typer.Option(help="inbound or outbound.")]
REJECTIONS_SHOWN = 20
PLACES_SHOWN = 3


@app.command("import")
def import_(
    files: Annotated[list[Path], typer.Argument(help="Exports, tables, transcripts, traces or recordings.")],
    agent: AgentName,
    source: SourceName,
    kind: Annotated[
        str | None, typer.Option("--type", help="campaign, or call_center (the default).")
    ] = None,
    direction: DirectionOption = None,
    agent_channel: Annotated[int, typer.Option(min=1, max=2, help="In a recording; 1 is the left.")] = 1,
    agent_speaker: AgentSpeaker = None,
    agent_version: Annotated[str | None, typer.Option(help="For calls whose export names none.")] = None,
    criteria: CriteriaFile = None,
    redaction: RedactionOption = None,
    analyse: Annotated[bool, typer.Option(help="With --no-analyse, a worker analyses and scores.")] = True,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Redact, store and score calls. Exits with 2 if a record was bad; the good ones are kept."""
    settings_of_source = {
        "direction": direction,
        "redaction": redaction,
        "scoring_criteria": criteria_in(criteria),
    }
    target = checked_options(NamedSource, type=kind or "call_center", name=source, **settings_of_source)
    about = checked_options(AboutCalls, agent_version=agent_version, agent_speaker=agent_speaker)
    workspace, settings = open_workspace(workspace_name), Settings.load()
    with workspace.write() as scope:
        agent_id, target = source_to_fill(scope, agent, target, is_typed=bool(kind))
    records = _counted(read_calls(*files, agent_channel=agent_channel, agent_speaker=about.agent_speaker))
    report = ingest(
        workspace, settings, agent_id, target, records, progress, agent_version=about.agent_version
    )
    if analyse:
        analyse_all(workspace.database, settings, progress)
    if analyse and report.source:
        score_source(workspace, settings, report.source.id, progress)
        with workspace.read() as scope:
            report.source.awaiting_score = sources.awaiting_score(scope, report.source.id)
    _report(report, as_json)
    if report.source:
        with workspace.read() as scope:
            _report_failures(scope, report.source, report.call_ids)
    if report.rejected:
        raise typer.Exit(BadInput.exit_status)


@app.command("sources")
def sources_(
    agent: AgentName, workspace_name: WorkspaceName = DEFAULT_NAME, as_json: JsonFlag = False
) -> None:
    """List an agent's campaigns and call centers."""
    with open_workspace(workspace_name).read() as scope:
        found = sources.list_sources(scope, named(scope, AgentRow, agent).id)
    if as_json:
        return print_json(found.to_json())
    table = Table("Name", "Type", "Direction", "Calls", "Days kept", box=None)
    for each in found.all():
        days = str(each.retention_days or "")
        table.add_row(printable(each.name), each.type, each.direction, f"{each.call_count:,}", days)
    return results.print(table)


@app.command("list")
def list_(
    source: SourceName,
    agent: SourceAgent = None,
    suite: Annotated[str | None, typer.Option(help=f"List this suite's candidates. {SUITE_HELP}")] = None,
    since: Since = None,
    until: Until = None,
    min_duration: Annotated[float | None, typer.Option(help="Seconds.")] = None,
    direction: DirectionOption = None,
    search: Annotated[str | None, typer.Option(help='Words, or "a phrase".')] = None,
    sentiment: Annotated[str | None, typer.Option(help="positive, neutral or negative.")] = None,
    intent: Annotated[str | None, typer.Option(help="Such as prescription_status.")] = None,
    resolved: Annotated[bool | None, typer.Option("--resolved/--unresolved")] = None,
    passed: Annotated[bool | None, typer.Option("--passed/--failed")] = None,
    failed_criterion: Annotated[str | None, typer.Option(help="A criterion's key.")] = None,
    agent_version: VersionFilter = None,
    hidden: Annotated[bool, typer.Option("--not-completed", help="Voicemail and unfinished calls.")] = False,
    page: Annotated[int, typer.Option(min=1, max=MAX_PAGE)] = 1,
    page_size: Annotated[int, typer.Option(min=1, max=MAX_PAGE_SIZE)] = DEFAULT_PAGE_SIZE,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """List a source's completed calls: all of them, or the candidates that a suite has not imported."""
    analysis = {"sentiment": sentiment, "caller_intent": intent, "resolved": resolved}
    bounds = {"from": since, "to": until, "min_duration": min_duration}
    outcome = {"passed": passed, "failed_criterion": failed_criterion, "completed": not hidden}
    wanted = checked_options(
        CallFilter,
        direction=direction,
        search=search,
        agent_version=agent_version,
        **bounds,
        **analysis,
        **outcome,
    )
    with open_workspace(workspace_name).write() as scope:
        if suite:
            suite_row = suite_named(scope, suite)
            row = named(scope, SourceRow, source, SourceRow.agent_id == suite_row.agent_id)
            chosen = SourceRef(source_type=row.type, source_id=row.id)
            found = candidates(scope, suite_row, chosen, wanted, Page(page, page_size))
        else:
            found = listing.list_calls(
                scope, source_named(scope, agent, source), wanted, Page(page, page_size)
            )
    if as_json:
        print_json(found.to_json())
    else:
        _print_calls(found)


@app.command()
def show(call_id: str, workspace_name: WorkspaceName = DEFAULT_NAME, as_json: JsonFlag = False) -> None:
    """Print a call as it is stored, and what it failed."""
    with open_workspace(workspace_name).read() as scope:
        row = scope.get(CallRow, call_id)
        call, result = listing.call_detail(scope, row), listing.call_as_result(scope, row)
    if as_json:
        return print_json(call.to_json())
    lines = (f"{turn.name or turn.role}: {turn.arguments or ''}{turn.text}" for turn in call.transcript)
    rulings = (
        f"Ruled {it.verdict} on {it.criterion_key}: {it.note}"
        for it in (call.review.overrulings if call.review else [])
    )
    return results.print(
        printable("\n".join([*lines, "", _standing(call), *fault_lines(result), *rulings]).strip())
    )


app.command()(monitoring.watch)
app.command()(monitoring.failures)
app.command()(monitoring.rescore)
app.command()(imports.pick)
app.command("imports")(imports.list_imports)
app.command()(imports.triage)
app.command()(imports.review)
app.command()(imports.create)


@app.command()
def delete(
    call_ids: Annotated[list[str] | None, typer.Argument(metavar="[CALL_ID]...")] = None,
    agent: Annotated[str | None, typer.Option(help="The source's agent.")] = None,
    source: Annotated[str | None, typer.Option(help="Delete this source, with all of its calls.")] = None,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Delete calls, or a whole source. Scenarios that were made from them stay."""
    if bool(call_ids) == bool(source):
        raise BadInput("Give either the ids of calls, or --source to delete a whole source.")
    with open_workspace(workspace_name).write() as scope:
        for call_id in dict.fromkeys(call_ids or []):
            retention.delete_call(scope, scope.get(CallRow, call_id))
        if source:
            scope.delete(source_named(scope, agent, source))
    return print_json({"deleted": True}) if as_json else results.print("Deleted.")


@app.command()
def retain(
    days: Annotated[
        int, typer.Argument(min=0, max=sources.MAX_RETENTION_DAYS, help="0 keeps calls for ever.")
    ],
    agent: AgentName,
    source: SourceName,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Set a source's retention period. Calls that are older are deleted now."""
    with open_workspace(workspace_name).write() as scope:
        change = SourceChange(retention_days=days or None)
        view = retention.change_source(scope, source_named(scope, agent, source), change)
    return print_json(view.to_json()) if as_json else results.print(f"{view.call_count:,} calls are kept.")


def _counted(records: Iterator[ExportedCall | BadRecord]) -> Iterator[ExportedCall | BadRecord]:
    for number, record in enumerate(records, 1):
        yield record
        if number % 1_000 == 0:
            notices.print(f"Read {number:,} records")


def _report(report: Ingested, as_json: bool) -> None:
    for each in report.rejected[:REJECTIONS_SHOWN]:
        notices.print(printable(f"{each.where}: {each.cause}"), style="red")
    for note in report.notes:
        more = f" and {note.count - PLACES_SHOWN:,} more" if note.count > PLACES_SHOWN else ""
        notices.print(
            printable(f"{note.message.capitalize()}: {'; '.join(note.where[:PLACES_SHOWN])}{more}.")
        )
    if any(note.kind == "unfinished" for note in report.notes):
        notices.print("`bedside calls list --not-completed` shows the calls that are not listed.")
    if as_json:
        return print_json(report.to_json())
    others = {note.message: note.count for note in report.notes}
    others["rejected (--json lists them all)"] = len(report.rejected)
    counts = "".join(f"; {count:,} {label}" for label, count in others.items() if count)
    return results.print(f"Stored {report.stored:,} call{'s' * (report.stored != 1)}{counts}.")


def _report_failures(scope: Scope, source: SourceView, call_ids: list[str]) -> None:
    failing = select(CallRow.id).where(CallRow.source_id == source.id, CallRow.passed.is_(False))
    if failed := len(set(call_ids).intersection(scope.session.scalars(failing))):
        command = f"bedside calls failures --source {shlex.quote(source.name)}"
        notices.print(printable(f"{failed:,} failed the source's criteria. See why: {command}"), style="red")


def _print_calls(found: Calls) -> None:
    for call in found.calls:
        outcome = {True: "resolved", False: "unresolved", None: "not analysed yet"}[call.resolved]
        length = None if call.duration_seconds is None else f"{call.duration_seconds:.0f} s"
        about = [f"{call.started_at:%Y-%m-%d}", length, call.caller_intent, call.sentiment, outcome]
        results.print(
            printable(f"{call.id}  {', '.join(filter(None, [*about, _standing(call)]))}"), soft_wrap=True
        )
        results.print(printable(f"    {call.opening}"), style="dim", soft_wrap=True)
    results.print(f"{len(found.calls):,} of {found.total:,} calls.")


def _standing(call: CallView) -> str:
    """As reviewers have ruled."""
    ruled = call.review.by_criterion if call.review else {}
    faults = [it.criterion_key for it in call.criteria if ruled.get(it.criterion_key, it).verdict == "fail"]
    if call.breakdown:
        faults.append("dead agent")
    words = {True: "passed", False: "FAILED", None: ""}[(call.review or call).passed]
    return f"{words} (fails: {', '.join(faults)})".strip() if faults else words
