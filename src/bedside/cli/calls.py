"""`bedside calls`: storing, finding and deleting production calls."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from pydantic import ValidationError
from rich.table import Table

from bedside.cli import imports
from bedside.cli.imports import SUITE_HELP, SourceName, open_workspace
from bedside.cli.keys import WorkspaceName
from bedside.cli.output import JsonFlag, print_json
from bedside.errors import BadInput
from bedside.presenting.console import notices, printable, progress, results
from bedside.production.call import BadRecord, ExportedCall
from bedside.production.files import read_calls
from bedside.record import Record
from bedside.service.agents.tables import AgentRow
from bedside.service.calls import listing, retention, sources
from bedside.service.calls.analysis import analyse_all
from bedside.service.calls.ingest import ingest
from bedside.service.calls.listing import CallFilter
from bedside.service.calls.sources import NamedSource, SourceChange
from bedside.service.calls.tables import CallRow, SourceRow
from bedside.service.calls.views import Calls, Ingested
from bedside.service.imports.local import agent_for_calls, named, suite_named
from bedside.service.imports.operations import SourceRef, candidates
from bedside.service.paging import DEFAULT_PAGE_SIZE, MAX_PAGE, MAX_PAGE_SIZE, Page
from bedside.service.workspaces.operations import DEFAULT_NAME
from bedside.service.workspaces.scope import Scope
from bedside.settings import Settings

app = typer.Typer(help="Store production calls, redacted, and turn them into scenarios.")

Options = TypeVar("Options", bound=Record)
AgentName = Annotated[str, typer.Option("--agent", help="The agent's name or id.")]
DirectionOption = Annotated[str | None, typer.Option(help="inbound or outbound.")]
REJECTIONS_SHOWN = 20


@app.command("import")
def import_(
    files: Annotated[list[Path], typer.Argument(help="JSON, JSON Lines, CSV, xlsx or two-channel WAV.")],
    agent: AgentName,
    source: SourceName,
    kind: Annotated[
        str | None, typer.Option("--type", help="campaign, or call_center (the default).")
    ] = None,
    direction: DirectionOption = None,
    agent_channel: Annotated[int, typer.Option(min=1, max=2, help="In a recording; 1 is the left.")] = 1,
    analyse: Annotated[bool, typer.Option(help="With --no-analyse, a worker does it later.")] = True,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Redact and store calls. Exits with 2 if a record was bad; the good ones are kept."""
    target = _checked(NamedSource, type=kind or "call_center", name=source, direction=direction)
    if not 0 < len(agent.strip()) <= 200:
        raise BadInput("--agent takes 1 to 200 characters.")
    workspace, settings = open_workspace(workspace_name), Settings.load()
    with workspace.write() as scope:
        agent_id = agent_for_calls(scope, agent.strip()).id
        of_agent = SourceRow.agent_id == agent_id
        if not kind and (known := scope.find(SourceRow, of_agent, SourceRow.name == target.name)):
            target = target.model_copy(update={"type": known.type})
    tally: Counter[str] = Counter()
    records = _counted(read_calls(*files, agent_channel=agent_channel), tally)
    report = ingest(workspace, settings, agent_id, target, records, progress)
    if analyse:
        analyse_all(workspace.database, settings, progress)
    _report(report, as_json)
    if tally["unfinished"]:
        notices.print(f"Voicemail or not completed, and so never listed: {tally['unfinished']:,}.")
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
    agent: Annotated[str | None, typer.Option(help="The agent's name or id.")] = None,
    suite: Annotated[str | None, typer.Option(help=f"List this suite's candidates. {SUITE_HELP}")] = None,
    since: Annotated[str | None, typer.Option("--from", help="YYYY-MM-DD.")] = None,
    until: Annotated[str | None, typer.Option("--to", help="YYYY-MM-DD, included.")] = None,
    min_duration: Annotated[float | None, typer.Option(help="Seconds.")] = None,
    direction: DirectionOption = None,
    search: Annotated[str | None, typer.Option(help='Words, or "a phrase".')] = None,
    sentiment: Annotated[str | None, typer.Option(help="positive, neutral or negative.")] = None,
    intent: Annotated[str | None, typer.Option(help="Such as prescription_status.")] = None,
    resolved: Annotated[bool | None, typer.Option("--resolved/--unresolved")] = None,
    page: Annotated[int, typer.Option(min=1, max=MAX_PAGE)] = 1,
    page_size: Annotated[int, typer.Option(min=1, max=MAX_PAGE_SIZE)] = DEFAULT_PAGE_SIZE,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """List a source's completed calls: all of them, or the candidates that a suite has not imported."""
    analysis = {"sentiment": sentiment, "caller_intent": intent, "resolved": resolved}
    bounds = {"from": since, "to": until, "min_duration": min_duration}
    wanted = _checked(CallFilter, direction=direction, search=search, **bounds, **analysis)
    with open_workspace(workspace_name).write() as scope:
        if suite:
            suite_row = suite_named(scope, suite)
            row = named(scope, SourceRow, source, SourceRow.agent_id == suite_row.agent_id)
            chosen = SourceRef(source_type=row.type, source_id=row.id)
            found = candidates(scope, suite_row, chosen, wanted, Page(page, page_size))
        else:
            found = listing.list_calls(scope, _source(scope, agent, source), wanted, Page(page, page_size))
    if as_json:
        print_json(found.to_json())
    else:
        _print_calls(found)


@app.command()
def show(call_id: str, workspace_name: WorkspaceName = DEFAULT_NAME, as_json: JsonFlag = False) -> None:
    """Print a call as it is stored."""
    with open_workspace(workspace_name).read() as scope:
        call = listing.call_detail(scope, scope.get(CallRow, call_id))
    if as_json:
        return print_json(call.to_json())
    lines = (f"{turn.name or turn.role}: {turn.arguments or ''}{turn.text}" for turn in call.transcript)
    return results.print(printable("\n".join(lines)))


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
            scope.delete(_source(scope, agent, source))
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
        view = retention.change_source(scope, _source(scope, agent, source), change)
    return print_json(view.to_json()) if as_json else results.print(f"{view.call_count:,} calls are kept.")


def _source(scope: Scope, agent: str | None, name: str) -> SourceRow:
    of_agent = [SourceRow.agent_id == named(scope, AgentRow, agent).id] if agent else []
    return named(scope, SourceRow, name, *of_agent)


def _checked(kind: type[Options], **options: Any) -> Options:
    try:
        return kind.model_validate(options)
    except ValidationError as error:
        problem = error.errors()[0]
        field = str(problem["loc"][0])
        option = {"name": "source", "caller_intent": "intent"}.get(field, field).replace("_", "-")
        raise BadInput(f"--{option}: {problem['msg'].removeprefix('Value error, ')}.") from None


def _counted(
    records: Iterator[ExportedCall | BadRecord], tally: Counter[str]
) -> Iterator[ExportedCall | BadRecord]:
    for number, record in enumerate(records, 1):
        tally["unfinished"] += isinstance(record, ExportedCall) and not record.completed
        yield record
        if number % 1_000 == 0:
            notices.print(f"Read {number:,} records")


def _report(report: Ingested, as_json: bool) -> None:
    for each in report.rejected[:REJECTIONS_SHOWN]:
        notices.print(printable(f"{each.where}: {each.cause}"), style="red")
    if as_json:
        return print_json(report.to_json())
    others = {
        "already stored": report.duplicates,
        "past the retention period": report.expired,
        "ignored, with no conversation": report.ignored,
        "rejected (--json lists them all)": len(report.rejected),
    }
    counts = "".join(f"; {count:,} {label}" for label, count in others.items() if count)
    return results.print(f"Stored {report.stored:,} call{'s' * (report.stored != 1)}{counts}.")


def _print_calls(found: Calls) -> None:
    for call in found.calls:
        outcome = {True: "resolved", False: "unresolved", None: "not analysed yet"}[call.resolved]
        length = None if call.duration_seconds is None else f"{call.duration_seconds:.0f} s"
        about = [f"{call.started_at:%Y-%m-%d}", length, call.caller_intent, call.sentiment, outcome]
        results.print(printable(f"{call.id}  {', '.join(filter(None, about))}"), soft_wrap=True)
        results.print(printable(f"    {call.opening}"), style="dim", soft_wrap=True)
    results.print(f"{len(found.calls):,} of {found.total:,} calls.")
