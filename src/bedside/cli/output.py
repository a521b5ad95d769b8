"""What commands write for programs: JSON, errors and files."""

import json
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from bedside.errors import BadInput, BedsideError
from bedside.presenting.console import notices, printable

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON document, for programs.")]
GATE_EXIT_STATUS = {"passed": 0, "failed": 1, "inconclusive": 3}

# Suites and agents, which no report is.
_SOURCE_SUFFIXES = (".yaml", ".yml", ".py")


def print_json(document: Any) -> None:
    sys.stdout.write(json.dumps(document, indent=2) + "\n")


def report_error(error: BedsideError, *, as_json: bool) -> None:
    notices.print(printable(str(error)), style="red")
    if as_json:
        print_json({"error": {"code": error.code, "message": str(error)}})


def check_writable(*paths: Path | None, inputs: Iterable[Path | str | None] = ()) -> None:
    """Called before a long job, so that a mistyped path costs neither the job nor one of the user's files."""
    taken = [Path(each) for each in inputs if each]
    for path in filter(None, paths):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            existed = path.exists()
            if any(_is_same_file(path, other) for other in taken):
                raise BadInput(f"{path} is named twice, and would be overwritten. Name another file.")
            if existed and path.suffix.lower() in _SOURCE_SUFFIXES:
                raise BadInput(f"{path} is not a report, and would be overwritten. Name another file.")
            path.open("a").close()
            if not existed:
                path.unlink()
        except OSError as error:
            raise BadInput(f"{path} cannot be written: {error.strerror}.") from None
        taken.append(path)


def _is_same_file(path: Path, other: Path) -> bool:
    """A device such as /dev/stdout may take several reports."""
    if path.exists():
        return path.is_file() and other.exists() and path.samefile(other)
    return path.resolve() == other.resolve()


def write_file(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None
    notices.print(printable(f"Wrote {path}"))
