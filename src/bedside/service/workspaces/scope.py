"""A transaction that sees one workspace."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from sqlalchemy import ColumnElement, Select, delete, select
from sqlalchemy.orm import Session

from bedside.errors import NotFound
from bedside.service.workspaces.tables import Owned
from bedside.store.database import Database

Row = TypeVar("Row", bound=Owned)


@dataclass(frozen=True)
class Scope:
    session: Session
    workspace_id: str

    def select(self, table: type[Row], *conditions: ColumnElement[bool]) -> Select[Row]:
        return select(table).where(table.workspace_id == self.workspace_id, *conditions)

    def find(self, table: type[Row], *conditions: ColumnElement[bool]) -> Row | None:
        return self.session.scalar(self.select(table, *conditions).limit(1))

    def get(self, table: type[Row], row_id: str, *conditions: ColumnElement[bool]) -> Row:
        """Another workspace's row is reported exactly as one that does not exist."""
        return _found(self.find(table, table.id == row_id, *conditions), table, row_id)

    def lock(self, row: Row) -> Row:
        """Reads the row afresh, and keeps other writers from it until the transaction ends."""
        table = type(row)
        query = self.select(table, table.id == row.id).with_for_update(key_share=True)
        return _found(self.session.scalar(query.execution_options(populate_existing=True)), table, row.id)

    def delete(self, row: Owned) -> None:
        """The database deletes everything underneath."""
        self.session.execute(delete(type(row)).where(type(row).id == row.id))

    def add(self, row: Row) -> Row:
        row.workspace_id = self.workspace_id
        self.session.add(row)
        self.session.flush()
        return row


def _found(row: Row | None, table: type[Row], row_id: str) -> Row:
    if row is None:
        raise NotFound(f'There is no {table.__tablename__.removesuffix("s")} with the id "{row_id[:64]}".')
    return row


@dataclass(frozen=True)
class Workspace:
    """For work that spans several transactions."""

    database: Database
    id: str

    @contextmanager
    def read(self) -> Iterator[Scope]:
        with self.database.read() as session:
            yield Scope(session, self.id)

    @contextmanager
    def write(self) -> Iterator[Scope]:
        with self.database.write() as session:
            yield Scope(session, self.id)
