"""`bedside init` and `bedside schema`."""

from pathlib import Path
from shlex import quote
from typing import Annotated

import typer
from rich.table import Table

from bedside.cli.output import JsonFlag, check_writable, print_json, write_file
from bedside.demo import STARTER_SUITE
from bedside.demo.library import starter_suite, starter_suites
from bedside.errors import BadInput
from bedside.presenting.console import printable, results

DEFAULT_NAME = "suite.yaml"


def init(
    path: Annotated[Path, typer.Argument(help="The file to write, or a folder for it.")] = Path(DEFAULT_NAME),
    library: Annotated[
        str | None, typer.Option(metavar="NAME", help="Write this suite of the scenario library instead.")
    ] = None,
    list_library: Annotated[
        bool, typer.Option("--list", help="List the library, and write nothing.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Write a starter suite."""
    if list_library:
        _show_library(as_json)
        return
    text = STARTER_SUITE.read_text(encoding="utf-8") if library is None else starter_suite(library).text
    path = path / DEFAULT_NAME if path.is_dir() else path
    if path.exists():
        raise BadInput(f"{path} already exists. Name another file: bedside init other.yaml")
    check_writable(path)
    write_file(path, text)
    if as_json:
        print_json({"path": str(path)})
    else:
        results.print(printable(f"Set the agent's url in it, then: bedside run {quote(str(path))}"))
        if library is None:
            results.print("For the library of ready-made scenarios: bedside init --list")


def _show_library(as_json: bool) -> None:
    listed = [
        {"name": name, "scenarios": len(each.suite.scenarios), "description": each.suite.description}
        for name, each in starter_suites().items()
    ]
    if as_json:
        print_json({"suites": listed})
        return
    table = Table("Name", "Scenarios", "About", box=None, pad_edge=False)
    for row in listed:
        table.add_row(*map(str, row.values()))
    results.print(table)
    results.print("Write one with: bedside init --library NAME")


def schema() -> None:
    """Print the JSON Schema of suite files, with the lines and checks that are installed."""
    from bedside.running.schema import suite_schema

    print_json(suite_schema())
