"""`bedside doctor`."""

import asyncio
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated

import typer
from rich.text import Text

from bedside.cli.output import JsonFlag, print_json
from bedside.errors import Unavailable
from bedside.presenting.console import printable, results
from bedside.running.suite_file import read_agent_file
from bedside.service.checkup import check_up
from bedside.settings import Settings

_STYLES = {"ok": "green", "note": "yellow", "problem": "bold red"}


def doctor(
    suite_file: Annotated[
        Path | None, typer.Argument(metavar="[SUITE.yaml]", help="Its agent gets one greeting.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Check the database, data, models, extras and an agent's connection. Exit status 3 on a problem."""
    agent = read_agent_file(suite_file) if suite_file else None
    with redirect_stdout(sys.stderr):
        findings = asyncio.run(check_up(Settings.load(), agent))
    if as_json:
        print_json({"findings": [finding.to_json() for finding in findings]})
    else:
        for each in findings:
            line = printable(f"{each.subject}: {each.message}".replace("\n", " "))
            results.print(Text.assemble((f"{each.status:8}", _STYLES[each.status]), line), soft_wrap=True)
    if any(finding.status == "problem" for finding in findings):
        raise typer.Exit(Unavailable.exit_status)
