"""`bedside data`: the published datasets."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from bedside.cli.output import JsonFlag, notices, print_json, printable, results
from bedside.cli.pack_builds import rebuild_packs
from bedside.reading.dates import parse_date
from bedside.reference.datasets import DATASETS
from bedside.reference.loading import Loaded, load, load_bundled
from bedside.reference.releases import releases
from bedside.settings import Settings
from bedside.store.database import Database

app = typer.Typer(help="Load and list the published datasets that facts are checked against.")

_NAMES = "icd10cm, hcpcs, ndc, rxnorm, shortages, enrollment, opt-out or exclusions"


@app.command("load")
def load_files(
    dataset: Annotated[str, typer.Argument(help=f"One of {_NAMES}.")],
    files: Annotated[list[Path], typer.Argument(help="One release's files, zipped or not, or their folder.")],
    effective: Annotated[
        str | None, typer.Option(metavar="DATE", help="The day on which the release takes effect.")
    ] = None,
    partial: Annotated[
        bool, typer.Option("--partial", help="The files are an excerpt: what they lack may still exist.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Load one release from its publisher's files."""
    day = parse_date(effective) if effective else None
    database = Database(Settings.load())
    with notices.status("Reading") as status:
        loaded = load(
            database,
            dataset,
            files,
            day,
            partial=partial,
            on_rows=lambda rows: status.update(f"Stored {rows:,} rows"),
        )
    if as_json:
        print_json({**loaded.release.to_json(), "changed": loaded.changed})
    else:
        _show(loaded)
    rebuild_packs(database, [loaded.release.dataset])


@app.command("list")
def list_releases(as_json: JsonFlag = False) -> None:
    """List the loaded releases."""
    database = Database(Settings.load())
    load_bundled(database)
    loaded = releases(database)
    if as_json:
        print_json([release.to_json() for release in loaded])
        return
    table = Table("Dataset", "Version", "Effective", "Answers for", "Rows", "SHA-256", box=None)
    for release in loaded:
        table.add_row(
            release.dataset,
            release.version + ("" if release.complete else " (partial)"),
            str(release.effective),
            f"{release.first_day} to {release.last_day}",
            f"{release.rows:,}",
            release.sha256[:8],
        )
    results.print(table)
    last_days = {release.dataset: release.last_day for release in loaded}
    if stale := [name for name, last_day in last_days.items() if last_day < date.today()]:
        results.print(f"A newer release is due: {', '.join(stale)}. Run: bedside data sync")
    if missing := [name for name in DATASETS.names() if name not in last_days]:
        results.print(f"Not loaded: {', '.join(missing)}.")


def _show(loaded: Loaded) -> None:
    release = loaded.release
    verb = "Loaded" if loaded.changed else "Unchanged:"
    results.print(
        f"{verb} {release.dataset} {release.version}, {release.rows:,} rows, effective {release.effective}."
    )
    for note in release.notes if loaded.changed else ():
        results.print(f"  {printable(note)}", style="yellow")
