"""Failures in words that are fit for a log."""

import logging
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


def without_traceback(record: logging.LogRecord) -> bool:
    """A log filter for libraries' records, whose tracebacks end with the error's message."""
    if record.exc_info and (error := record.exc_info[1]):
        record.msg, record.args = f"{record.getMessage().strip()}: {describe_failure(error)}", ()
        record.exc_info = record.exc_text = None
    return True
