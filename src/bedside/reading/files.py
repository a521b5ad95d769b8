"""Files as streams, whether plain, gzipped or inside a zip."""

import gzip
import io
import os
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path, PurePosixPath
from typing import IO, Any

from bedside.errors import BadInput, TooLarge
from bedside.reading.text import MEGABYTE, encoding_of, read_just_past

MAX_UNPACKED_MEGABYTES = 8_000
# The most repetitive published file unpacks to about 20 times its size.
MAX_GROWTH = 200
MAX_MEMBERS = 1_000
MAX_LINE_MEGABYTES = 16

_BLOCK = 64 * 1024
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_DAMAGE = (EOFError, zipfile.BadZipFile, zlib.error, gzip.BadGzipFile)

Opener = Callable[[], AbstractContextManager[Any]]


@dataclass
class Source:
    """One file's contents, which can be read any number of times. `name` is for messages."""

    name: str
    opener: Opener
    max_bytes: int = MAX_UNPACKED_MEGABYTES * MEGABYTE

    @classmethod
    def of_bytes(cls, data: bytes, name: str) -> "Source":
        return cls(name, partial(io.BytesIO, data))

    @classmethod
    def of_path(cls, path: Path) -> "Source":
        return cls(str(path), partial(path.open, "rb"))

    @property
    def file_name(self) -> str:
        """Without its folders, in lower case."""
        return PurePosixPath(self.name.replace("\\", "/")).name.lower()

    @contextmanager
    def _opened(self) -> Iterator[IO[bytes]]:
        try:
            with self.opener() as stream:
                yield stream
        except _DAMAGE as error:
            raise BadInput(f"{self.name} is cut short or damaged ({error}). Download it again.") from None
        except OSError as error:
            raise BadInput(f"{self.name} cannot be read: {error.strerror or error}.") from None

    @contextmanager
    def binary(self, *, lines: bool = False) -> Iterator[io.BufferedReader]:
        with self._opened() as stream:
            yield io.BufferedReader(_Limited(stream, self, lines), _BLOCK)

    @contextmanager
    def text(self, *, lines: bool = True) -> Iterator[IO[str]]:
        """Line ends are left as they are. With `lines`, an endless line is refused."""
        with self.binary(lines=lines) as stream:
            try:
                yield io.TextIOWrapper(stream, self.encoding, newline="")
            except UnicodeError:
                raise BadInput(f"{self.name} is cut short or mixes encodings. Save it as UTF-8.") from None

    @cached_property
    def encoding(self) -> str:
        # A publisher's only accented letter can be millions of lines in, so that part is the sample.
        with self.binary() as stream:
            for block in iter(partial(stream.read, _BLOCK), b""):
                if not block.isascii() or b"\0" in block:
                    return encoding_of(block + _to_end_of_character(stream, block), self.name)
        return "ascii"

    def whole(self, max_megabytes: int) -> bytes:
        """A file that is too large is refused by its size, unread. A pipe is read just past the limit."""
        with self._opened() as stream:
            is_file = isinstance(stream, io.BufferedReader) and stream.seekable()
            size = os.fstat(stream.fileno()).st_size if is_file else 0
            data = b"" if size > max_megabytes * MEGABYTE else read_just_past(stream, max_megabytes)
        if max(size, len(data)) > max_megabytes * MEGABYTE:
            raise TooLarge(f"{self.name} is larger than the limit of {max_megabytes} MB. Split it.")
        return data

    def start(self, size: int = 4096) -> bytes:
        with self._opened() as stream:
            return stream.read(size)

    def start_text(self) -> str:
        with self.text() as text:
            return text.read(4096).lstrip()

    def first_lines(self) -> list[str]:
        with self.text() as text:
            return text.read(_BLOCK).splitlines()

    @property
    def is_text(self) -> bool:
        """False for the documents that publishers pack beside their data: PDF, Word and Excel."""
        return self.start(4) not in (b"%PDF", b"PK\x03\x04", _OLD_OFFICE)

    @property
    def is_old_workbook(self) -> bool:
        return self.start(4) == _OLD_OFFICE

    @contextmanager
    def archive(self) -> Iterator[zipfile.ZipFile]:
        with self._opened() as stream, zipfile.ZipFile(stream) as archive:
            members = archive.infolist()
            packed = stream.seek(0, io.SEEK_END)
            if len(members) > MAX_MEMBERS or sum(each.file_size for each in members) > _allowed(packed):
                raise _too_large(self)
            if any(each.flag_bits & 1 for each in members):
                raise BadInput(f"{self.name} is protected by a password. Unpack it first.")
            if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
                raise BadInput(f"{self.name} uses an unusual kind of compression. Unpack it first.")
            yield archive

    @cached_property
    def is_workbook(self) -> bool:
        if self.start(2) != b"PK":
            return False
        with self.archive() as archive:
            return "xl/workbook.xml" in archive.namelist()


def _to_end_of_character(stream: io.BufferedReader, block: bytes) -> bytes:
    rest = b""
    while not (rest or block)[-2:].isascii() and len(rest) < _BLOCK and (pair := stream.read(2)):
        rest += pair
    return rest


def _allowed(packed_bytes: int) -> int:
    return min(max(packed_bytes * MAX_GROWTH, 20 * MEGABYTE), MAX_UNPACKED_MEGABYTES * MEGABYTE)


def _too_large(source: Source) -> TooLarge:
    return TooLarge(
        f"{source.name} holds more than the limit: {MAX_MEMBERS:,} files, {MAX_UNPACKED_MEGABYTES:,} MB, "
        f"or {MAX_GROWTH} times its packed size. Check that it is the file you meant."
    )


class _Limited(io.RawIOBase):
    def __init__(self, stream: IO[bytes], source: Source, lines: bool) -> None:
        self._stream, self._source, self._lines = stream, source, lines
        self._total = self._line = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._stream.read(len(buffer))
        self._total += len(data)
        if self._total > self._source.max_bytes:
            raise _too_large(self._source)
        if self._lines:
            if b"\0" in data and not self._source.encoding.startswith("utf_16"):
                raise BadInput(f"{self._source.name} has NUL bytes, so it is damaged or is not text.")
            self._line = 0 if b"\n" in data or b"\r" in data else self._line + len(data)
            if self._line > MAX_LINE_MEGABYTES * MEGABYTE:
                raise TooLarge(f"{self._source.name} has a line of over {MAX_LINE_MEGABYTES} MB.")
        buffer[: len(data)] = data
        return len(data)


def files_in(path: Path) -> list[Path]:
    """The file itself, or the visible files under a folder."""
    if not path.is_dir():
        return [path]
    return sorted(each for each in path.rglob("*") if each.is_file() and not each.name.startswith("."))


def unpack(path: Path) -> list[Source]:
    """The members of a zip, the contents of a gzip, or else the file itself. A workbook stays whole."""
    source = Source.of_path(path)
    start = source.start(2)
    if not start:
        raise BadInput(f"{path} is empty. Download it again.")
    if start == b"\x1f\x8b":
        return [
            Source(str(path).removesuffix(".gz"), partial(gzip.open, path), _allowed(path.stat().st_size))
        ]
    if start != b"PK" or source.is_workbook:
        return [source]
    with source.archive() as archive:
        names = [each.filename for each in archive.infolist() if each.file_size]
    return [
        Source(f"{path}/{name}", partial(_member, path, name))
        for name in names
        if not PurePosixPath(name).name.startswith(".")
    ]


@contextmanager
def _member(path: Path, name: str) -> Iterator[IO[bytes]]:
    with zipfile.ZipFile(path) as archive, archive.open(name) as member:
        yield member
