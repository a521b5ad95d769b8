"""Downloading a publisher's file, with retries, unless it is unchanged."""

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from email.utils import parsedate
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

import httpx2

from bedside.errors import TooLarge, Unavailable
from bedside.reading.text import MEGABYTE
from bedside.retries import Retries, may_pass

RETRIES = 3
MAX_DOWNLOAD_MEGABYTES = 2_000

_ASKS_IF_CHANGED = {"ETag": "If-None-Match", "Last-Modified": "If-Modified-Since"}

# The file's name, the bytes so far, and all of them where the server says.
Progress = Callable[[str, int, int | None], None]


@dataclass(frozen=True)
class Download:
    """Without a `path`, the server says that the file is unchanged."""

    path: Path | None
    validators: dict[str, str]

    @property
    def modified(self) -> date | None:
        parts = parsedate(self.validators.get("If-Modified-Since", ""))
        return date(*parts[:3]) if parts else None


@dataclass(frozen=True)
class Downloader:
    """A mirror serves https://HOST/PATH at MIRROR/HOST/PATH."""

    http: httpx2.Client
    folder: Path
    mirror: str | None
    on_progress: Progress

    def get(self, url: str, validators: Mapping[str, str] | None = None) -> Download | None:
        """None where there is no such file."""
        if not url.startswith("https://"):
            raise Unavailable(f"{url} is not an https address, so it is not downloaded.")
        address = f"{self.mirror.rstrip('/')}/{url.removeprefix('https://')}" if self.mirror else url
        path = self.folder / PurePosixPath(unquote(urlsplit(url).path)).name
        retries = Retries(RETRIES)
        while True:
            try:
                with self.http.stream("GET", address, headers=validators) as response:
                    status = response.status_code
                    if status in (404, 410):
                        return None
                    if status == 304:
                        return Download(None, dict(validators or {}))
                    if status == 200:
                        return self._save(response, path)
                    cause = f"the server answered {status}"
                    pause = retries.next_pause(response.headers) if may_pass(status) else None
            except (httpx2.HTTPError, httpx2.InvalidURL) as error:
                cause, pause = str(error) or type(error).__name__, retries.next_pause()
            if pause is None:
                break
            time.sleep(pause)
        raise Unavailable(f"{url} cannot be downloaded: {cause}. Try again, or use: bedside data load")

    def _save(self, response: httpx2.Response, path: Path) -> Download:
        stated = response.headers.get("Content-Length", "")
        total = int(stated) if stated.isdecimal() else None
        try:
            with path.open("wb") as file:
                for block in response.iter_bytes():
                    if max(file.tell(), total or 0) > MAX_DOWNLOAD_MEGABYTES * MEGABYTE:
                        raise TooLarge(f"{path.name} is over the limit of {MAX_DOWNLOAD_MEGABYTES:,} MB.")
                    file.write(block)
                    self.on_progress(path.name, response.num_bytes_downloaded, total)
        except OSError as error:
            raise Unavailable(f"{path} cannot be written: {error.strerror}.") from None
        headers = response.headers
        return Download(
            path, {ask: headers[name] for name, ask in _ASKS_IF_CHANGED.items() if name in headers}
        )
