"""Waiting for a database that is restarting, so that what a call produced is not lost."""

import asyncio
import time
from collections.abc import Callable
from typing import ParamSpec, TypeVar

from sqlalchemy import exc

from bedside.errors import Unavailable

P = ParamSpec("P")
T = TypeVar("T")

# The second means that every connection of the pool is taken.
OUTAGES = (exc.OperationalError, exc.TimeoutError)
LONGEST_OUTAGE_SECONDS = 3600


def is_disconnection(error: Exception) -> bool:
    """As opposed to a statement that the database refuses, and would refuse again."""
    if isinstance(error, exc.OperationalError):
        return error.connection_invalidated or error.statement is None
    return isinstance(error, OUTAGES)


async def outlasting_outages(transaction: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Runs it in a thread. It must be safe to repeat, since a commit's answer can be lost."""
    deadline = time.monotonic() + LONGEST_OUTAGE_SECONDS
    while time.monotonic() < deadline:
        try:
            return await asyncio.to_thread(transaction, *args, **kwargs)
        except OUTAGES:
            await asyncio.sleep(1)
    raise Unavailable("The database could not be used for an hour.")
