"""`bedside calls`: from stored calls to scenarios."""

import asyncio
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer
from pydantic import ValidationError
from rich.table import Table

from bedside.cli.keys import WorkspaceName
from bedside.cli.output import JsonFlag, print_json
from bedside.errors import BadInput, Unavailable
from bedside.models.roles import Models
from bedside.presenting.console import notices, printable, progress, results
from bedside.record import Record
from bedside.service.agents.tables import AgentRow
from bedside.service.calls.retention import delete_expired
from bedside.service.calls.sources import NamedSource
from bedside.service.calls.tables import SourceRow
from bedside.service.imports import local, operations, scenarios
from bedside.service.imports.operations import NewImport
from bedside.service.imports.scenarios import Selection
from bedside.service.imports.triage import Batch, triage_batch
from bedside.service.imports.views import ReviewedCall, TriageProgress
from bedside.service.suites.tables import ScenarioRow
from bedside.service.workspaces.operations import DEFAULT_NAME, workspace_named
from bedside.service.workspaces.scope import Scope, Workspace
from bedside.settings import Settings
from bedside.store.database import Database

SUITE_HELP = "A suite file, or the name or id of a stored suite."

Options = TypeVar("Options", bound=Record)
AgentName = Annotated[str, typer.Option("--agent", help="The agent's name or id.")]
SuiteName = Annotated[str, typer.Argument(help=SUITE_HELP)]
SourceName = Annotated[str, typer.Option("--source", help="The campaign's or call center's name.")]
ImportId = Annotated[str | None, typer.Option("--import", help="Its id. Without it, the newest import.")]


def open_workspace(name: str) -> Workspace:
    """No worker may be running, so each command first applies the retention periods."""
    settings = Settings.load()
    database = Database(settings)
    delete_expired(database, settings)
    return workspace_named(database, name)


def source_named(scope: Scope, agent: str | None, name: str) -> SourceRow:
    of_agent = [SourceRow.agent_id == local.named(scope, AgentRow, agent).id] if agent else []
    return local.named(scope, SourceRow, name, *of_agent)


def source_to_fill(
    scope: Scope, agent: str, named: NamedSource, *, is_typed: bool = False
) -> tuple[str, NamedSource]:
    """The agent's id, and the source. Unless its type was given, it is the one that has that name."""
    if not 0 < len(agent.strip()) <= 200:
        raise BadInput("--agent takes 1 to 200 characters.")
    agent_id = local.agent_for_calls(scope, agent.strip()).id
    known = scope.find(SourceRow, SourceRow.agent_id == agent_id, SourceRow.name == named.name)
    return agent_id, named.model_copy(update={"type": known.type}) if known and not is_typed else named


def checked_options(kind: type[Options], **options: Any) -> Options:
    try:
        return kind.model_validate(options)
    except ValidationError as error:
        problem = error.errors()[0]
        field = str(problem["loc"][0])
        option = {"name": "source", "caller_intent": "intent"}.get(field, field).replace("_", "-")
        raise BadInput(f"--{option}: {problem['msg'].removeprefix('Value error, ')}.") from None


def _few_enough(ids: list[str] | None) -> list[str] | None:
    if len(ids or []) > operations.MAX_CALLS_PER_IMPORT:
        raise typer.BadParameter(f"Give at most {operations.MAX_CALLS_PER_IMPORT:,} calls.")
    return ids and [each[:200] for each in ids]


def pick(
    suite: SuiteName,
    source: SourceName,
    call_ids: Annotated[
        list[str] | None, typer.Argument(metavar="[CALL_ID]...", callback=_few_enough)
    ] = None,
    failed_criterion: Annotated[
        str | None, typer.Option(help="Take one call from each group of this criterion's failures.")
    ] = None,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Import calls into a suite, for triage."""
    if bool(call_ids) == bool(failed_criterion):
        raise BadInput("Give either the ids of calls, or --failed-criterion.")
    with open_workspace(workspace_name).write() as scope:
        suite_row = local.suite_named(scope, suite)
        row = local.named(scope, SourceRow, source, SourceRow.agent_id == suite_row.agent_id)
        call_ids = call_ids or operations.typical_failures(scope, suite_row, row, failed_criterion or "")
        new = NewImport(source_type=row.type, source_id=row.id, call_ids=call_ids)
        view = operations.import_calls(scope, suite_row, new)
    if as_json:
        print_json(view.to_json())
    else:
        results.print(printable(f"Calls imported: {view.total_calls:,}. Next: bedside calls triage {suite}"))


def list_imports(
    suite: SuiteName, workspace_name: WorkspaceName = DEFAULT_NAME, as_json: JsonFlag = False
) -> None:
    """List a suite's imports, and how far triage has got."""
    with open_workspace(workspace_name).write() as scope:
        found = operations.list_imports(scope, local.suite_named(scope, suite))
    if as_json:
        return print_json(found.to_json())
    table = Table("Id", "Label", "Status", "Calls", "Failed", box=None)
    table.columns[0].no_wrap = True
    for each in found.imports:
        table.add_row(
            each.id, printable(each.label), each.status, str(each.total_calls), str(each.failed_calls)
        )
    return results.print(table)


def triage(
    suite: SuiteName,
    import_id: ImportId = None,
    retry_failed: Annotated[bool, typer.Option("--retry-failed", help="Read failed calls again.")] = False,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Work out what scenario each imported call would make. Run it again to carry on after a stop."""
    workspace = open_workspace(workspace_name)
    with workspace.write() as scope:
        import_id = local.import_named(scope, local.suite_named(scope, suite), import_id).id
    done = asyncio.run(_triage_all(workspace, import_id, retry_failed))
    view = done.import_
    if as_json:
        print_json(done.to_json())
    else:
        counts = f"Triaged {view.triaged_calls:,} of {view.total_calls:,}."
        results.print(printable(f"{counts} Next: bedside calls review {suite}"))
    if view.failed_calls:
        notices.print(
            f"{view.failed_calls:,} failed. `review` says why, and --retry-failed reads them again."
        )
    if view.failed_calls and not view.triaged_calls:
        raise typer.Exit(Unavailable.exit_status)


async def _triage_all(workspace: Workspace, import_id: str, retry_failed: bool) -> TriageProgress:
    settings = Settings.load()
    async with Models(settings, progress) as models:
        done = await triage_batch(workspace, settings, models, import_id, Batch(retry_failed=retry_failed))
        processed = done.processed
        with progress("Triaging calls") as show:
            while done.remaining:
                show(done.import_.total_calls - done.remaining, done.import_.total_calls)
                done = await triage_batch(workspace, settings, models, import_id, Batch())
                processed += done.processed
    return done.model_copy(update={"processed": processed})


def review(
    suite: SuiteName,
    import_id: ImportId = None,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Print what triage found, before anything is created."""
    workspace = open_workspace(workspace_name)
    with workspace.write() as scope:
        imported = local.import_named(scope, local.suite_named(scope, suite), import_id)
    with workspace.read() as scope:
        found = scenarios.review(scope, Settings.load(), imported)
    if as_json:
        print_json(found.to_json())
    else:
        results.print(printable("\n\n".join(map(_described, found.calls))))


def create(
    suite: SuiteName,
    call_ids: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CALL_ID]...", help="Without any, every triaged call.", callback=_few_enough),
    ] = None,
    import_id: ImportId = None,
    workspace_name: WorkspaceName = DEFAULT_NAME,
    as_json: JsonFlag = False,
) -> None:
    """Turn triaged calls into scenarios. A suite file has them added to it."""
    with open_workspace(workspace_name).write() as scope:
        imported = local.import_named(scope, local.suite_named(scope, suite), import_id)
        made = scenarios.create_scenarios(scope, imported, Selection(call_ids=call_ids or None))
        if made.created and local.is_file(suite):
            local.append_scenarios(Path(suite), [scope.get(ScenarioRow, each) for each in made.scenario_ids])
    if as_json:
        print_json(made.to_json())
    else:
        results.print(
            printable(f"Scenarios added to {suite}: {made.created:,}. Skipped: {len(made.skipped):,}.")
        )


def _described(call: ReviewedCall) -> str:
    if call.triage is None:
        return f"{call.id}  {call.triage_status}  {call.error or ''}"
    draft = call.triage.suggested_scenario
    parts = {
        "Summary": call.triage.summary,
        "Scenario": draft.name
        + (" (created)" if call.scenario_id else " (rejected)" if call.is_rejected else ""),
        "Persona": draft.persona,
        "Goal": draft.goal,
        "Opens with": " / ".join(draft.script),
        "Must pass": ", ".join(each.key for each in draft.scoring_criteria),
        "Facts": "; ".join(f"{name}: {value}" for name, value in draft.facts.items()),
        "Nearly repeats": "; ".join(each.name for each in call.near_duplicates),
    }
    lines = (f"  {label}: {text}" for label, text in parts.items() if text)
    return "\n".join([f"{call.id}  {call.triage.category}", *lines])
