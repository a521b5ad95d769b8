"""`bedside compare`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from bedside.cli.markdown import comparison_markdown
from bedside.cli.output import JsonFlag, check_writable, print_json, write_file
from bedside.presenting.console import printable, results
from bedside.scoring.comparison import Comparison
from bedside.scoring.wording import change_rows, figure
from bedside.service.reviews import comparison as operations
from bedside.service.workspaces.operations import default_workspace
from bedside.settings import Settings
from bedside.store.database import Database

DROPS_SHOWN = 20
COMPARISON_EXIT_STATUS = {"regressed": 1, "inconclusive": 3, "unchanged": 0, "improved": 0}
_STYLES = {"regressed": "bold red", "inconclusive": "bold yellow"}

MarkdownFile = Annotated[Path | None, typer.Option(help="Write a summary for a pull request to this file.")]


def compare(
    baseline: Annotated[str, typer.Argument(metavar="RUN_A", help="The baseline: an id, or saved --json.")],
    candidate: Annotated[str, typer.Argument(metavar="RUN_B", help="The run that may be worse.")],
    markdown: MarkdownFile = None,
    as_json: JsonFlag = False,
) -> None:
    """Say whether a run is worse than its baseline, by more than chance."""
    check_writable(markdown, inputs=[baseline, candidate])
    workspace = default_workspace(Database(Settings.load()))
    comparison = operations.compare(*(operations.find_run(workspace, run) for run in (baseline, candidate)))
    if as_json:
        print_json(comparison.to_json())
    else:
        show_comparison(comparison)
    if markdown:
        write_file(markdown, comparison_markdown(comparison))
    raise typer.Exit(COMPARISON_EXIT_STATUS[comparison.verdict])


def show_comparison(comparison: Comparison) -> None:
    headings, *rows = change_rows(comparison)
    table = Table(*headings, box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(printable, row))
    results.print()
    results.print(table)
    if comparison.worse:
        results.print(f"\nWorse in {len(comparison.worse):,} of {comparison.pairs:,}:")
    for drop in comparison.worse[:DROPS_SHOWN]:
        keys = f" ({', '.join(drop.criteria)})" if drop.criteria else ""
        results.print(printable(f"  {drop.name}: {figure(drop.baseline)} to {figure(drop.candidate)}{keys}"))
    if len(comparison.worse) > DROPS_SHOWN:
        results.print("  --json lists the rest.")
    verdict = comparison.verdict
    results.print(f"\nAgainst the baseline: {verdict}", style=_STYLES.get(verdict, "bold green"))
    for note in comparison.notes:
        results.print(printable(f"  {note}"))
