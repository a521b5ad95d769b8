"""What the look-ups share: finding a key's rows in the release that should answer."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any

import sqlalchemy as sa

from bedside.reference.releases import Release
from bedside.store.database import Database

Rows = Sequence[sa.Row[Any]]


def rows_of(
    database: Database, release: Release | list[Release], column: sa.Column[Any], *values: str
) -> Rows:
    """The rows of one release or several that have any of the values in the column."""
    ids = [each.id for each in release] if isinstance(release, list) else [release.id]
    if not values:
        return []
    with database.engine.connect() as connection:
        return connection.execute(_query(column), {"ids": ids, "keys": values}).all()


@cache
def _query(column: sa.Column[Any]) -> sa.Select[Any]:
    """Making a statement takes longer than running it."""
    table = column.table
    return sa.select(table).where(
        table.c.release_id.in_(sa.bindparam("ids")), column.in_(sa.bindparam("keys"))
    )


def first_answer(candidates: Sequence[Release], find: Callable[[Release], Rows]) -> tuple[Release, Rows]:
    """An excerpt answers for the keys that it holds, and leaves the others to the next whole release."""
    for release in candidates:
        if (rows := find(release)) or release.complete:
            return release, rows
    return candidates[0], []


def agreed(values: Iterable[Any]) -> Any:
    """The value that all the rows have, or None where they differ or it is empty."""
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 and "" not in distinct else None
