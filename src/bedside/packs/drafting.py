"""What templates are made of: drafts of questions, and the stable order in which subjects are picked."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from hashlib import blake2b
from typing import Any, Literal, TypeVar

import sqlalchemy as sa

from bedside.packs.question import Answer, AnswerType, Difficulty
from bedside.reference.releases import Published, Release
from bedside.store.database import Database

T = TypeVar("T")

ONE_DAY = timedelta(days=1)
TRUE_OR_FALSE = "Answer true or false."


@dataclass(frozen=True)
class Draft:
    """A question whose answer has been read from the rows, and is not yet verified."""

    key: str
    text: str
    answer: Answer
    difficulty: Difficulty = "medium"
    tags: tuple[str, ...] = ()
    day: date | None = None
    """A day that the subject's history singles out. It is part of the id, unlike the release's own day."""
    subject: str | None = None
    """Stands for the key in the id."""
    premises: Mapping[str, Any] = field(default_factory=dict)
    """Other fields of the cited response that the wording relies on."""


# Asked together or not at all: one draft, or a true one and a false one.
Group = tuple[Draft, ...]


@dataclass(frozen=True)
class Template:
    name: str
    answer_type: AnswerType
    field: str
    """A JMESPath into the `data` of the cited response."""
    tag: str
    weight: int
    groups: Iterator[Group]


@dataclass(frozen=True)
class Shelf:
    """One dataset's part in a build: the release that is asked about, and the day."""

    database: Database
    release: Release
    day: date
    earlier: Sequence[Release]
    size: int

    def rows(self, query: sa.Select[Any]) -> Sequence[Any]:
        with self.database.engine.connect() as connection:
            return connection.execute(query).all()

    def select(self, table: sa.Table, *columns: str, release: Release | None = None) -> sa.Select[Any]:
        chosen = table.c[columns] if columns else table.c
        return sa.select(*chosen).where(table.c.release_id == (release or self.release).id)


@dataclass(frozen=True)
class Topic:
    """The questions on one dataset, and the look-up and route that verify them."""

    templates: Callable[[Shelf], list[Template]]
    look_up: Callable[[Database, str, date], Published]
    path: str
    written: Callable[[str], str] = str
    """A key as people write it, for the path."""
    version_field: str = "release.version"
    """Where a response names the release that answered."""
    speaks_for: Literal["day", "period", "history"] = "period"
    """A release knows of its own day, of the days on which it is in force, or of all days until then."""


def shuffled(keys: Iterable[str], seed: str) -> Iterator[str]:
    """A key's place depends on nothing but the key, so a new release keeps most of a pack's subjects."""
    yield from sorted(keys, key=lambda key: blake2b(f"{seed}:{key}".encode(), digest_size=8).digest())


def in_turn(*sources: Iterable[T]) -> Iterator[T]:
    """One from each, round and round, so that every kind of case is among the first."""
    waiting = deque(map(iter, sources))
    while waiting:
        source = waiting.popleft()
        for item in source:
            yield item
            waiting.append(source)
            break


def singly(*kinds: Iterable[Draft]) -> Iterator[Group]:
    return ((draft,) for draft in in_turn(*kinds))


def paired(trues: Iterable[Draft], falses: Iterable[Draft]) -> Iterator[Group]:
    """Stops with the shorter, so that always saying "true" scores half."""
    return zip(trues, falses, strict=False)
