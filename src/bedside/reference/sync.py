"""Finding, downloading and loading each dataset's current release."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import httpx2

from bedside.errors import BadInput, BedsideError, Unavailable
from bedside.reference.datasets import DATASETS
from bedside.reference.downloads import Downloader, Progress
from bedside.reference.loading import Loaded, Origin, dataset_name, load
from bedside.reference.publishers import CMS_CATALOGUE, Wanted, wanted
from bedside.reference.releases import Published, Release, releases
from bedside.store.database import Database

TIMEOUT_SECONDS = 60


class Synced(Published):
    dataset: str
    status: Literal["loaded", "unchanged", "failed"]
    release: Release | None = None
    error: str | None = None


def sync(
    database: Database,
    datasets: Sequence[str] = (),
    *,
    mirror: str | None = None,
    today: date | None = None,
    scratch: Path | None = None,
    on_progress: Progress = lambda name, done, total: None,
) -> Iterator[Synced]:
    """All datasets unless some are named. One that fails does not stop the others."""
    names = list(dict.fromkeys(map(dataset_name, datasets))) or DATASETS.names()
    if mirror and not mirror.startswith(("http://", "https://")):
        raise BadInput("The mirror's address must start with http:// or https://.")
    with (
        httpx2.Client(timeout=TIMEOUT_SECONDS, follow_redirects=True) as http,
        TemporaryDirectory(prefix="downloads-", dir=scratch) as folder,
    ):
        run = _Sync(database, Downloader(http, Path(folder), mirror, on_progress))
        catalogue = cache(run.catalogue)
        for name in names:
            yield from run.dataset(name, today or date.today(), catalogue)


@dataclass(frozen=True)
class _Sync:
    database: Database
    downloader: Downloader

    def catalogue(self) -> bytes:
        download = self.downloader.get(CMS_CATALOGUE)
        if download is None or download.path is None:
            raise Unavailable(f"{CMS_CATALOGUE} is no longer there. Use: bedside data load")
        return download.path.read_bytes()

    def dataset(self, name: str, today: date, catalogue: Callable[[], bytes]) -> Iterator[Synced]:
        try:
            for each in wanted(name, today, catalogue):
                if loaded := self._release(name, each):
                    status: Literal["loaded", "unchanged"] = "loaded" if loaded.changed else "unchanged"
                    yield Synced(dataset=name, status=status, release=loaded.release)
                elif not each.optional:
                    tried = " or ".join(address.url for address in each.addresses)
                    through = " on the mirror" if self.downloader.mirror else ""
                    raise Unavailable(
                        f"No current release is at {tried} (not found{through}). "
                        f"Download it from the publisher, and use: bedside data load {name} FILE"
                    )
        except BedsideError as error:
            yield Synced(
                dataset=name, status="failed", error=str(error).replace(f"{self.downloader.folder}/", "")
            )

    def _release(self, name: str, release: Wanted) -> Loaded | None:
        known = {each.details.get("url"): each for each in releases(self.database, name)}
        for address in release.addresses:
            earlier = known.get(address.url)
            download = self.downloader.get(address.url, earlier.details["validators"] if earlier else None)
            if download is None:
                continue
            if download.path is None:
                return Loaded(earlier, changed=False) if earlier else None
            companion = self.downloader.get(address.companion) if address.companion else None
            paths = [download.path, *([companion.path] if companion and companion.path else [])]
            origin = Origin(
                address.url, download.validators, download.modified if address.dated_by_server else None
            )
            return load(self.database, name, paths, address.effective, origin=origin)
        return None
