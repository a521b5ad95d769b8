"""The `bedside` command."""

import gc
import sys
from io import TextIOWrapper
from pkgutil import resolve_name
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from bedside import __version__
from bedside.cli.output import report_error
from bedside.errors import BedsideError, Unavailable
from bedside.presenting.console import results

# A command's module is imported only when it runs, so that each starts quickly.
COMMANDS = {
    "demo": "bedside.cli.demo:demo",
    "init": "bedside.cli.init:init",
    "draft": "bedside.cli.draft:draft",
    "run": "bedside.cli.run:run",
    "runs": "bedside.cli.runs:app",
    "script": "bedside.cli.script:script",
    "score": "bedside.cli.score:score",
    "compare": "bedside.cli.compare:compare",
    "schema": "bedside.cli.init:schema",
    "audit": "bedside.cli.audit:audit",
    "calibrate": "bedside.cli.calibrate:calibrate",
    "data": "bedside.cli.data:app",
    "pack": "bedside.cli.pack:app",
    "calls": "bedside.cli.calls:app",
    "mcp": "bedside.cli.mcp:mcp",
    "doctor": "bedside.cli.doctor:doctor",
    "serve": "bedside.cli.serve:serve",
    "worker": "bedside.cli.worker:worker",
    "keys": "bedside.cli.keys:app",
    "workspaces": "bedside.cli.workspaces:app",
}


class LazyCommands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        target = resolve_name(COMMANDS[cmd_name])
        holder = typer.Typer(add_completion=False)
        if isinstance(target, typer.Typer):
            holder.add_typer(target, name=cmd_name, no_args_is_help=True)
        else:
            holder.command(cmd_name)(target)
        return typer.main.get_group(holder).commands[cmd_name]


# Typer's own tracebacks show local variables, which hold transcripts and keys.
app = typer.Typer(
    cls=LazyCommands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        results.print(f"bedside {__version__}")
        raise typer.Exit


@app.callback()
def bedside(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Examine healthcare AI agents, chat and voice."""


def main() -> None:
    # At the default of 700, collecting takes a good part of the imports' time, and finds next to nothing.
    gc.set_threshold(20_000)
    # A transcript may hold a character that this terminal's encoding lacks.
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="bedside")
    except BedsideError as error:
        report_error(error, as_json="--json" in sys.argv)
        sys.exit(error.exit_status)
    # A traceback could quote a transcript, and its exit status of 1 would read as the agent's failure.
    except Exception as error:
        from bedside.service.failures import describe_failure

        unforeseen = Unavailable(f"Bedside could not go on: {describe_failure(error)}")
        report_error(unforeseen, as_json="--json" in sys.argv)
        sys.exit(unforeseen.exit_status)
