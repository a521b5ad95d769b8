"""Failures in words that are fit for a log."""

from pathlib import Path
from traceback import extract_tb

from sqlalchemy.exc import OperationalError

from bedside.errors import BedsideError


def describe_failure(error: BaseException) -> str:
    """The message of an unforeseen error may quote a transcript, so only its place is given."""
    if isinstance(error, OperationalError):
        return str(error.orig)
    if isinstance(error, BedsideError):
        return str(error)
    places = [f"{Path(frame.filename).name}:{frame.lineno}" for frame in extract_tb(error.__traceback__)]
    return f"{type(error).__name__} at {' > '.join(places[-6:])}"
