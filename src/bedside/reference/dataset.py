"""What a dataset's reader provides, and what it is given."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import chain, islice
from typing import Any

import sqlalchemy as sa

from bedside.errors import BadInput
from bedside.reading.files import Source

US_GOVERNMENT_WORK = "Public domain: a work of the US government."

_SQLITE_MAX_PARAMETERS = 999
_BATCH_ROWS = 10_000


@dataclass(frozen=True)
class Edition:
    """Which release the files turned out to be. It answers from `first_day` to `last_day`."""

    version: str
    effective: date
    first_day: date
    last_day: date

    @classmethod
    def snapshot(cls, day: date, *, holds_for_days: int) -> "Edition":
        return cls(day.isoformat(), day, day, day + timedelta(days=holds_for_days))


@dataclass
class Load:
    """One load's transaction. A reader sets `complete` to False on finding only part of a release."""

    connection: sa.Connection
    release_id: int
    sha256: str
    effective: date | None
    complete: bool
    on_rows: Callable[[int], None]
    notes: list[str] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)
    stored: dict[str, int] = field(default_factory=dict)

    def insert(self, table: sa.Table, rows: Iterable[Sequence[Any]]) -> int:
        """Each row has the table's columns in order, without `release_id`. Returns their number."""
        write = self._copy if self.connection.dialect.name == "postgresql" else self._insert_many
        count, remaining = 0, iter(rows)
        while batch := list(islice(remaining, _BATCH_ROWS)):
            write(table, batch)
            count += len(batch)
            self.stored[table.name] = self.stored.get(table.name, 0) + len(batch)
            self.on_rows(sum(self.stored.values()))
        return count

    def _insert_many(self, table: sa.Table, rows: list[Sequence[Any]]) -> None:
        # Many rows to a statement take half the time of one each.
        width = len(table.columns) - 1
        values = f"({self.release_id}{',?' * width})"
        step = _SQLITE_MAX_PARAMETERS // width
        cursor = self.connection.connection.cursor()
        for start in range(0, len(rows), step):
            some = rows[start : start + step]
            statement = f"INSERT INTO {table.name} VALUES {','.join([values] * len(some))}"
            cursor.execute(statement, list(chain.from_iterable(some)))

    def _copy(self, table: sa.Table, rows: list[Sequence[Any]]) -> None:
        with self.connection.connection.cursor().copy(f"COPY {table.name} FROM STDIN") as copy:
            for row in rows:
                copy.write_row((self.release_id, *row))

    def dated(self, stated: date | None, newest_inside: str | None = None) -> date:
        """The user's date, else the one that the files state, else the newest that they mention."""
        if day := self.effective or stated:
            return day
        if newest_inside:
            self.notes.append(
                f"The release states no date, so the newest inside it, {newest_inside}, is used. "
                "--effective sets another."
            )
            return date.fromisoformat(newest_inside)
        self.notes.append("The release states no date, so today's is used. --effective sets another.")
        return date.today()


@dataclass(frozen=True)
class Dataset:
    """`read` stores the rows of one release, or raises `BadInput`. The first table's rows are counted."""

    title: str
    license_terms: str
    tables: tuple[sa.Table, ...]
    read: Callable[[list[Source], Load], Edition]
    # Each load adds to the earlier ones, so a small one is no sign of a cut file.
    accumulates: bool = False


def wrong_files(sources: list[Source], wanted: str, advice: str) -> BadInput:
    if len(sources) == 1:
        return BadInput(f"{sources[0].name} is not {wanted}. {advice}")
    names = ", ".join(source.file_name for source in sources[:8]) or "the zip is empty"
    return BadInput(f"None of the files ({names}) is {wanted}. {advice}")
