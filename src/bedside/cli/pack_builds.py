"""Building packs for any command. Verifying needs the API, which is imported only when there is a build."""

from collections.abc import Collection
from datetime import date
from typing import TYPE_CHECKING

from bedside.packs.catalogue import PACKS, pack_named
from bedside.packs.question import Pack
from bedside.packs.versions import list_packs
from bedside.presenting.console import notices, printable
from bedside.reference.releases import releases
from bedside.service.packs.operations import get_pack
from bedside.service.packs.own import OwnBuild
from bedside.service.workspaces.scope import Workspace
from bedside.settings import Settings
from bedside.store.database import Database

if TYPE_CHECKING:
    from bedside.packs.building import Build

_DROPS_SHOWN = 10


def build(database: Database, name: str, size: int | None = None, as_of: date | None = None) -> "Build":
    pack_named(name)
    with notices.status(f"Building {name}"):
        from bedside.api.in_process import in_process
        from bedside.packs.building import build_pack

        with in_process(Settings.load(), database) as fetch:
            built = build_pack(database, name, fetch, size=size, as_of=as_of)
    if built.dropped:
        notices.print(
            f"Dropped from {name}, because the readings disagree: {len(built.dropped)}", style="yellow"
        )
    for dropped in built.dropped[:_DROPS_SHOWN]:
        notices.print(printable(f"  {dropped.id}: {dropped.reason}"), style="yellow")
    return built


def describe(built: "Build | OwnBuild") -> str:
    verb = "Built" if built.changed else "Unchanged:"
    return f"{verb} {built.pack} {built.version}, {built.question_count:,} questions."


def rebuild_packs(database: Database, datasets: Collection[str]) -> None:
    """The packs that draw on any of the datasets."""
    _build_where_possible(
        database, [name for name, kind in PACKS.items() if set(kind.datasets) & set(datasets)]
    )


def build_first_versions(database: Database, names: Collection[str] = PACKS) -> None:
    """Those of the packs that have data and no version. ICD-10-CM is installed with Bedside."""
    loaded = {"icd10cm", *(release.dataset for release in releases(database))}
    unbuilt = [each.pack for each in list_packs(database) if each.pack in names and not each.latest_version]
    _build_where_possible(database, [name for name in unbuilt if loaded & set(PACKS[name].datasets)])


def ready_pack(workspace: Workspace, name: str, version: str | None = None) -> Pack:
    """The named version, or else the newest, which is built on first use."""
    if version is None:
        build_first_versions(workspace.database, [name])
    return get_pack(workspace, name, version)


def _build_where_possible(database: Database, names: list[str]) -> None:
    for name in names:
        from bedside.packs.building import NothingToAsk

        try:
            notices.print(describe(build(database, name)))
        except NothingToAsk as error:
            notices.print(printable(str(error)), style="yellow")
