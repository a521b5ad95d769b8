"""`bedside init` and `bedside schema`."""

from pathlib import Path
from shlex import quote
from typing import Annotated

import typer

from bedside.cli.output import JsonFlag, check_writable, print_json, printable, results, write_file
from bedside.demo import STARTER_SUITE
from bedside.errors import BadInput

DEFAULT_NAME = "suite.yaml"


def init(
    path: Annotated[Path, typer.Argument(help="The file to write, or a folder for it.")] = Path(DEFAULT_NAME),
    as_json: JsonFlag = False,
) -> None:
    """Write a starter suite."""
    path = path / DEFAULT_NAME if path.is_dir() else path
    if path.exists():
        raise BadInput(f"{path} already exists. Name another file: bedside init other.yaml")
    check_writable(path)
    write_file(path, STARTER_SUITE.read_text(encoding="utf-8"))
    if as_json:
        print_json({"path": str(path)})
    else:
        results.print(printable(f"Set the agent's url in it, then: bedside run {quote(str(path))}"))


def schema() -> None:
    """Print the JSON Schema of suite files, with the lines and checks that are installed."""
    from bedside.service.suites.schema import suite_schema

    print_json(suite_schema())
