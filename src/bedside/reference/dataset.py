"""What a dataset's reader provides, and what it is given."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import chain, islice
from pathlib import PurePath
from typing import Any

import sqlalchemy as sa

from bedside.errors import BadInput
from bedside.reading.files import Source
from bedside.reading.tables import NoHeader, Table, read_table

US_GOVERNMENT_WORK = "Public domain: a work of the US government."

_SQLITE_MAX_PARAMETERS = 999
_INSERT_ROWS = 996
_COPY_ROWS = 20_000
_REINDEXED_UP_TO_ROWS = 50_000
_NAMED_DATES = (
    re.compile(r"(?<![^\W_])(?P<year>20\d\d)[-._]?(?P<month>[01]\d)[-._]?(?P<day>\d\d)(?![^\W_])"),
    re.compile(r"(?<![^\W_])(?P<month>[01]\d)(?P<day>\d\d)(?P<year>20\d\d)(?![^\W_])"),
)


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
    stored: Counter[str] = field(default_factory=Counter)
    counted: Counter[str] = field(default_factory=Counter)

    def count(self, note: str) -> None:
        """Adds one to a note that begins with a number, such as "12 rows have no NPI"."""
        self.counted[note] += 1

    def cut_short(self, name: str, sign: str) -> BadInput:
        return BadInput(
            f"{name} {sign}, so it is probably cut short. "
            "Download it again, or add --partial if it is meant to be an excerpt."
        )

    def take_as_excerpt(self) -> None:
        self.complete = False
        self.notes.append("These codes are an excerpt, so one that it lacks is not taken for a no.")

    def insert(self, table: sa.Table, rows: Iterable[Sequence[Any]]) -> None:
        """Each row has the table's columns in order, without `release_id`."""
        on_postgres = self.connection.dialect.name == "postgresql"
        write, size = (self._copy, _COPY_ROWS) if on_postgres else (self._insert_many, _INSERT_ROWS)
        remaining = iter(rows)
        with nullcontext() if on_postgres else self._indexed_afterwards(table):
            while batch := list(islice(remaining, size)):
                write(table, batch)
                self.stored[table.name] += len(batch)
                self.on_rows(self.stored.total())

    @contextmanager
    def _indexed_afterwards(self, table: sa.Table) -> Iterator[None]:
        """Building an index takes half the time of keeping it up, unless many rows are there already."""
        rows = self.connection.exec_driver_sql(f"SELECT max(rowid) FROM {table.name}").scalar() or 0
        indexes = table.indexes if rows < _REINDEXED_UP_TO_ROWS else ()
        for index in indexes:
            index.drop(self.connection)
        yield
        for index in indexes:
            index.create(self.connection)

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
        self.details["date_is_guessed"] = True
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
    usual_rows: int = 0
    may_be_empty: bool = False


def tables_in(
    sources: list[Source],
    columns: Mapping[str, Sequence[str]],
    required: Collection[str],
    *,
    literal_quotes: bool = False,
) -> list[Table]:
    """The files that have these columns. Read-mes and layout PDFs are passed over."""
    found = []
    for source in sources:
        if source.is_text or source.is_workbook:
            with suppress(NoHeader):
                found.append(read_table(source, columns, required, literal_quotes=literal_quotes))
    return found


def date_in_name(source: Source) -> date | None:
    """From the file's name, or that of its zip or folder: 2026.09.29, 2019-04-29, 11022026 or 2023Q1."""
    parts = PurePath(source.name).parts
    for name in (*parts[:-3:-1], *(part for part in parts if part.lower().endswith(".zip"))):
        for pattern in _NAMED_DATES:
            if named := pattern.search(name):
                with suppress(ValueError):
                    return date(int(named["year"]), int(named["month"]), int(named["day"]))
        if quarter := re.search(r"(20\d\d)[ _-]?Q([1-4])", name, re.IGNORECASE):
            return date(int(quarter[1]), int(quarter[2]) * 3 - 2, 1)
    return None


def wrong_files(sources: list[Source], wanted: str, advice: str) -> BadInput:
    if any(source.is_old_workbook for source in sources):
        advice = "An old or protected Excel file cannot be read: save it as .xlsx or CSV."
    if len(sources) == 1:
        return BadInput(f"{sources[0].name} is not {wanted}. {advice}")
    names = ", ".join(source.file_name for source in sources[:8]) or "the zip is empty"
    return BadInput(f"None of the files ({names}) is {wanted}. {advice}")
