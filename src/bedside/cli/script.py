"""`bedside script`."""

import sys
from typing import Annotated

import typer

from bedside.cli.output import JsonFlag, print_json
from bedside.errors import NotFound
from bedside.presenting.faults import has_fault
from bedside.running.selection import matching
from bedside.service.calls.tables import CallRow
from bedside.service.runs.naming import LAST, run_id_of
from bedside.service.runs.replays import as_yaml, replay_of_production_call, replay_of_result
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.runs.views import run_report
from bedside.service.workspaces.operations import default_workspace
from bedside.service.workspaces.scope import Scope
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.suite import Scenario


def script(
    source: Annotated[
        str,
        typer.Argument(metavar="RUN_OR_CALL", help="A run, `last`, or the id of a placed or imported call."),
    ] = LAST,
    scenario: Annotated[
        str | None, typer.Option(metavar="NAME", help="Of a run, this scenario's call.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a stored call as a scripted scenario. Of a run's calls, it takes the first with a fault."""
    with default_workspace(Database(Settings.load())).read() as scope:
        replay = _replay(scope, source.strip(), scenario)
    if as_json:
        print_json(replay.to_json())
    else:
        sys.stdout.write(as_yaml(replay))


def _replay(scope: Scope, source: str, scenario: str | None) -> Scenario:
    if imported := scope.find(CallRow, CallRow.id == source):
        return replay_of_production_call(scope, imported)
    if result := scope.find(ResultRow, ResultRow.id == source):
        return replay_of_result(scope, result)
    calls = [
        it for it in run_report(scope, scope.get(RunRow, run_id_of(scope, source))).results if it.transcript
    ]
    if scenario:
        chosen = matching([scenario], dict.fromkeys(call.scenario_name for call in calls))
        calls = [call for call in calls if call.scenario_name in chosen]
    if not calls:
        raise NotFound("No call of this run was placed, so there is nothing to replay.")
    return replay_of_result(scope, scope.get(ResultRow, next(filter(has_fault, calls), calls[0]).id))
