"""`bedside calibrate`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from bedside.cli.output import JsonFlag, print_json
from bedside.cli.run import Concurrency, with_engine
from bedside.errors import BadInput
from bedside.presenting.console import printable, results
from bedside.running.calibration import calibrate_on_calls
from bedside.running.labels import labelled_calls
from bedside.running.suite_file import read_suite_file
from bedside.scoring.calibration import Agreement, Calibration
from bedside.scoring.wording import figure
from bedside.service.reviews.calibration import calibrate_on_rulings
from bedside.service.workspaces.operations import default_workspace
from bedside.settings import Settings
from bedside.store.database import Database


def calibrate(
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[SUITE.yaml CALLS...]", help="Without them, reviewers' stored rulings."),
    ] = None,
    labels: Annotated[
        list[Path] | None, typer.Option(help="A table (CSV or xlsx) of call, criterion and label.")
    ] = None,
    run: Annotated[str | None, typer.Option(help="Only the rulings on the run with this id.")] = None,
    concurrency: Concurrency = None,
    as_json: JsonFlag = False,
) -> None:
    """Measure how well verdicts agree with your labels."""
    if not (files or labels):
        with default_workspace(Database(Settings.load())).read() as scope:
            calibration = calibrate_on_rulings(scope, run)
    elif run:
        raise BadInput("--run is for stored rulings. Leave out either it or the files.")
    elif files and len(files) > 1:
        calibration = _on_files(files[0], files[1:], labels or [], concurrency)
    else:
        raise BadInput("Give the suite and then the calls: bedside calibrate SUITE.yaml CALLS...")
    if as_json:
        print_json(calibration.to_json())
    else:
        _show(calibration)
    raise typer.Exit(0 if any(each.labels > each.unscored for each in calibration.criteria) else 3)


def _on_files(
    suite_file: Path, call_files: list[Path], tables: list[Path], concurrency: int | None
) -> Calibration:
    suite = read_suite_file(suite_file)
    calls = labelled_calls(call_files, tables, suite.scoring_criteria)
    return with_engine(lambda engine: calibrate_on_calls(engine, calls, suite, concurrency))


def _show(calibration: Calibration) -> None:
    headings = ("Criterion", "Labels", "Kappa", "Missed faults", "False alarms", "Pass rate", "Corrected")
    table = Table(*headings, box=None, pad_edge=False)
    for agreement in calibration.criteria:
        table.add_row(*map(printable, _cells(agreement)))
    if calibration.criteria:
        results.print(table)
    for note in calibration.notes:
        results.print(printable(note))


def _cells(it: Agreement) -> list[str]:
    corrected = "-"
    if found := it.corrected_pass_rate:
        corrected = f"{found.rate:.0%} ({found.interval.low:.0%} to {found.interval.high:.0%})"
    return [
        it.criterion_key + (f" ({it.judge})" if it.judge else ""),
        f"{it.labels:,}" + (f" ({it.unscored:,} unscored)" if it.unscored else ""),
        figure(it.kappa),
        *(f"{errors.count:,} of {errors.of:,}" for errors in (it.missed_faults, it.false_alarms)),
        "-" if it.pass_rate is None else f"{it.pass_rate:.0%}",
        corrected,
    ]
