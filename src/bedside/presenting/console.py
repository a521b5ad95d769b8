"""The terminal: results go to standard output, and everything else to standard error."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console

# Markup is off, so that an agent's "[bold]" stays text. Style with rich.text.Text.
results = Console(markup=False, highlight=False, emoji=False)
notices = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Text from an agent or a file, without the control characters that steer a terminal."""
    return _CONTROL.sub("\ufffd", text)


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
