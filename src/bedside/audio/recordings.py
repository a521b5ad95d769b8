"""Where calls' recordings are kept: a folder, or any fsspec URL that several machines share."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Self
from uuid import uuid4

from pydantic import SecretStr

from bedside.errors import NotFound, Unavailable
from bedside.settings import EnvironmentSettings, Settings
from bedside.transcript import Metrics

_NAME = re.compile(r"[0-9a-f]{32}\.wav")


class RecordingSettings(EnvironmentSettings):
    recordings_url: SecretStr | None = None


def recording_of(metrics: Metrics) -> str | None:
    name = getattr(metrics, "recording", None)
    return name if isinstance(name, str) and _NAME.fullmatch(name) else None


class Recordings:
    """Every method blocks. A name says nothing about whose call it is: reach it through a result."""

    def __init__(self, url: str) -> None:
        import fsspec

        try:
            self._files, self._folder = fsspec.url_to_fs(url)
        except (ImportError, ValueError) as error:
            raise Unavailable(f"BEDSIDE_RECORDINGS_URL cannot be used: {error}.") from None

    @classmethod
    def load(cls) -> Self:
        if url := RecordingSettings.load().recordings_url:
            return cls(url.get_secret_value())
        return cls(str(Settings.load().home / "recordings"))

    def check_writable(self) -> None:
        self.delete([self.save(b"")])

    def save(self, wav: bytes) -> str:
        name = f"{uuid4().hex}.wav"
        with _explained("written"):
            self._files.makedirs(self._folder, exist_ok=True)
            self._files.pipe_file(f"{self._folder}/{name}", wav)
        return name

    def read(self, name: str) -> bytes:
        with _explained("read"), suppress(FileNotFoundError):
            if _NAME.fullmatch(name):
                return bytes(self._files.cat_file(f"{self._folder}/{name}"))
        raise NotFound(
            "The recording is not in this machine's store. "
            "Where several machines place calls, give them all the same BEDSIDE_RECORDINGS_URL."
        )

    def delete(self, names: Iterable[str]) -> None:
        for name in filter(_NAME.fullmatch, names):
            with _explained("deleted"), suppress(FileNotFoundError):
                self._files.rm_file(f"{self._folder}/{name}")


@contextmanager
def _explained(action: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # each store's driver has errors of its own, which may quote the URL
        cause = getattr(error, "strerror", None) or type(error).__name__
        raise Unavailable(f"Recordings cannot be {action} ({cause}). Check BEDSIDE_RECORDINGS_URL.") from None
