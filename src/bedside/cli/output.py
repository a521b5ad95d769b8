"""Where commands write: results to standard output, everything else to standard error."""

import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.console import Console

from bedside.errors import BadInput, BedsideError

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON document, for programs.")]

# Markup is off, so that an agent's "[bold]" stays text. Style with rich.text.Text.
results = Console(markup=False, highlight=False, emoji=False)
notices = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Text from an agent or a file, without the control characters that steer a terminal."""
    return _CONTROL.sub("\ufffd", text)


def print_json(document: Any) -> None:
    sys.stdout.write(json.dumps(document, indent=2) + "\n")


def report_error(error: BedsideError, *, as_json: bool) -> None:
    notices.print(printable(str(error)), style="red")
    if as_json:
        print_json({"error": {"code": error.code, "message": str(error)}})


def check_writable(*paths: Path | None) -> None:
    """Called before a long job, so that a mistyped path costs nothing."""
    for path in filter(None, paths):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            existed = path.exists()
            path.open("a").close()
            if not existed:
                path.unlink()
        except OSError as error:
            raise BadInput(f"{path} cannot be written: {error.strerror}.") from None


def write_file(path: Path, text: str) -> None:
    try:
        path.write_text(text, encoding="utf-8")
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None
    notices.print(printable(f"Wrote {path}"))


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields `show(done, total)`. A terminal gets a bar; a log gets a line for each tenth."""
    if not notices.is_terminal:
        tenths_shown = 0

        def log(done: int, total: int) -> None:
            nonlocal tenths_shown
            if total and 10 * done // total > tenths_shown:
                tenths_shown = 10 * done // total
                notices.print(f"{label}: {done:,} of {total:,}")

        yield log
        return

    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

    columns = (
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
    )
    with Progress(*columns, console=notices, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
