"""From a user's file to text."""

from itertools import islice
from pathlib import Path
from typing import IO

from charset_normalizer import from_bytes

from bedside.errors import BadInput, TooLarge

MEGABYTE = 1024 * 1024


def encoding_of(data: bytes, source: str) -> str:
    """Which of the encodings that editors and spreadsheets write: UTF-8, UTF-16 or Windows-1252."""
    matches = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0, preemptive_behaviour=False
    )
    # Nearly any bytes fit Windows-1252, and it can outrank UTF-8 text that is short or unusual.
    match = min(matches, key=lambda each: each.encoding == "cp1252", default=None)
    if match is None:
        raise BadInput(f"{source} is not a text file. Save it as UTF-8 text.")
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding


def decode(data: bytes, source: str) -> str:
    return data.decode(encoding_of(data, source))


def read_just_past(stream: IO[bytes], megabytes: int) -> bytes:
    """Enough to tell that a limit is passed. One large read would reserve the whole limit for any file."""
    return b"".join(islice(iter(lambda: stream.read(MEGABYTE), b""), megabytes + 1))


def read_bytes(path: Path, *, max_megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = read_just_past(file, max_megabytes)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    if len(data) > max_megabytes * MEGABYTE:
        raise TooLarge(f"{path} is larger than the limit of {max_megabytes} MB. Split it.")
    return data


def read_text(path: Path, *, max_megabytes: int) -> str:
    return decode(read_bytes(path, max_megabytes=max_megabytes), str(path))
