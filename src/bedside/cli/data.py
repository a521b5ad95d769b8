"""`bedside data`: the published datasets."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table
from rich.text import Text

from bedside.cli.output import JsonFlag, print_json
from bedside.cli.pack_builds import rebuild_packs
from bedside.errors import Unavailable
from bedside.presenting.console import notices, printable, results
from bedside.reading.dates import parse_date
from bedside.reading.text import MEGABYTE
from bedside.reference.datasets import DATASETS
from bedside.reference.loading import Loaded, load, load_bundled, remove
from bedside.reference.releases import Release, releases
from bedside.settings import Settings
from bedside.store.database import Database

app = typer.Typer(help="Load, download and list the published datasets that facts are checked against.")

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


@app.command("sync")
def sync_datasets(
    datasets: Annotated[list[str] | None, typer.Argument(help=f"Any of {_NAMES}. Default: all.")] = None,
    mirror: Annotated[
        str | None,
        typer.Option(
            metavar="URL", envvar="BEDSIDE_DATA_MIRROR", help="Get https://HOST/PATH from URL/HOST/PATH."
        ),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Download and load the publishers' current releases, skipping what is unchanged."""
    from bedside.reference.sync import sync

    settings = Settings.load()
    database, outcomes = Database(settings), []
    with _download_progress() as show:
        for outcome in sync(database, datasets or (), mirror=mirror, scratch=settings.home, on_progress=show):
            outcomes.append(outcome)
            if outcome.release is None:
                notices.print(printable(f"{outcome.dataset}: {outcome.error}"), style="red")
            elif not as_json:
                _show(Loaded(outcome.release, outcome.status == "loaded"))
    synced = {each.dataset for each in outcomes if each.release}
    for name, last_day in _outdated(releases(database)).items():
        if name in synced:
            notices.print(
                f"{name}: the newest release that was found answers only until {last_day}. Look for a later "
                f"one at the publisher, and use: bedside data load {name} FILE --effective DATE",
                style="yellow",
            )
    rebuild_packs(database, synced)
    if as_json:
        print_json([each.to_json() for each in outcomes])
    if any(each.status == "failed" for each in outcomes):
        raise typer.Exit(Unavailable.exit_status)


@contextmanager
def _download_progress() -> Iterator[Callable[[str, int, int | None], None]]:
    """A terminal gets a running count, and a log a line for each file."""
    named: set[str] = set()
    with notices.status("Looking for releases") as status:

        def show(name: str, done: int, total: int | None) -> None:
            size = f" of {total / MEGABYTE:,.1f}" if total else ""
            progress = f"Downloading {name}: {done / MEGABYTE:,.1f}{size} MB"
            status.update(Text(printable(f"Reading {name}" if done == total else progress)))
            if name not in named and not notices.is_terminal:
                named.add(name)
                notices.print(printable(f"Downloading {name}"))

        yield show


@app.command("remove")
def remove_release(
    dataset: Annotated[str, typer.Argument(help=f"One of {_NAMES}.")],
    version: Annotated[str, typer.Argument(help="As `bedside data list` shows it.")],
    as_json: JsonFlag = False,
) -> None:
    """Remove one release. Pack versions that were built from it stay."""
    database = Database(Settings.load())
    release = remove(database, dataset, version)
    if as_json:
        print_json(release.to_json())
    else:
        results.print(f"Removed {release.dataset} {release.version}.")
    rebuild_packs(database, [release.dataset])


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
    if stale := _outdated(loaded):
        results.print(f"A newer release is due: {', '.join(stale)}. Run: bedside data sync")
    if missing := [name for name in DATASETS.names() if name not in {each.dataset for each in loaded}]:
        results.print(f"Not loaded: {', '.join(missing)}.")


def _outdated(loaded: list[Release]) -> dict[str, date]:
    """The datasets for which no release answers today, each with its last day."""
    last_days = {each.dataset: each.last_day for each in sorted(loaded, key=lambda each: each.last_day)}
    return {name: last_day for name, last_day in last_days.items() if last_day < date.today()}


def _show(loaded: Loaded) -> None:
    release = loaded.release
    verb = "Loaded" if loaded.changed else "Unchanged:"
    results.print(
        f"{verb} {release.dataset} {release.version}, {release.rows:,} rows, effective {release.effective}."
    )
    for note in release.notes if loaded.changed else ():
        results.print(f"  {printable(note)}", style="yellow", soft_wrap=True)
