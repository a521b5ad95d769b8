"""`bedside compare`."""

from typing import Annotated

import typer
from rich.table import Table

from bedside.cli.markdown import comparison_markdown
from bedside.cli.output import JsonFlag, check_writable, print_json, write_file
from bedside.cli.reports import MarkdownFile
from bedside.presenting.console import print_lines, printable, results
from bedside.scoring.comparison import Comparison
from bedside.scoring.wording import change_rows, comparison_words, figure
from bedside.service.reviews import comparison as operations
from bedside.service.workspaces.operations import default_workspace
from bedside.settings import Settings
from bedside.store.database import Database

DROPS_SHOWN = 20
COMPARISON_EXIT_STATUS = {"regressed": 1, "inconclusive": 3, "unchanged": 0, "improved": 0}
_STYLES = {"regressed": "bold red", "inconclusive": "bold yellow"}


def compare(
    baseline: Annotated[
        str,
        typer.Argument(metavar="RUN_A", help="The baseline: an id or its start, `last`, or saved --json."),
    ],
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
    style = _STYLES.get(comparison.verdict, "bold green")
    verdict = (f"\nAgainst the baseline: {comparison_words(comparison)}", style, 0)
    print_lines([verdict, *((note, "", 2) for note in comparison.notes)])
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
