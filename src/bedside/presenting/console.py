"""The terminal: results go to standard output, and everything else to standard error."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import monotonic

from rich.console import Console
from rich.text import Text

# Markup is off, so that an agent's "[bold]" stays text. Style with rich.text.Text.
results = Console(markup=False, highlight=False, emoji=False)
notices = Console(markup=False, highlight=False, emoji=False, stderr=True, soft_wrap=True)

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_QUIET_SECONDS = 5

# Its words, its style and its indent.
Line = tuple[str, str, int]


def printable(text: str) -> str:
    """Text from an agent or a file, without the control characters that steer a terminal."""
    return _CONTROL.sub("\ufffd", text)


def print_lines(lines: Iterable[Line], console: Console = results) -> None:
    """A line that is too long keeps its indent. In a file or a pipe none is broken, so that grep finds it."""
    for words, style, indent in lines:
        text = Text(printable(words), style)
        width = max(console.width - indent, 1)
        for line in text.wrap(console, width) if console.is_terminal else text.split(allow_blank=True):
            line.rstrip()
            console.print(Text(" " * indent) + line, soft_wrap=True)


@contextmanager
def progress(label: str) -> Iterator[Callable[[int, int], None]]:
    """Yields `show(done, total)`. A terminal gets a bar. A log gets the end, and a slow job's quarters."""
    if not notices.is_terminal:
        quarter_shown, shown_at = -1, monotonic()

        def log(done: int, total: int) -> None:
            nonlocal quarter_shown, shown_at
            is_due = done >= total or monotonic() - shown_at >= _QUIET_SECONDS
            if total and is_due and (quarter := min(4 * done // total, 4)) > quarter_shown:
                quarter_shown, shown_at = quarter, monotonic()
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
