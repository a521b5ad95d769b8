"""Opening the database, and transactions on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from sqlalchemy import URL, Connection, Engine, ExceptionContext, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.orm import Session

from bedside.errors import BadInput, Unavailable
from bedside.settings import Settings
from bedside.store.migrate import migrate

# Long enough for a writer to wait out the load of the largest dataset.
SQLITE_BUSY_SECONDS = 300
# Opened as needed, and then kept. One beyond the pool would be opened anew for every transaction.
POOLED_CONNECTIONS = 15
_POSTGRES_DISK_FULL = "53100"


class DiskFull(Unavailable):
    """Unlike an outage, it is not waited out: somebody has to make room."""


class Database:
    """Opens the store, bringing its tables up to date."""

    def __init__(self, settings: Settings) -> None:
        self.url = _url(settings)
        try:
            settings.home.mkdir(parents=True, exist_ok=True, mode=0o700)
            self.engine = _engine(self.url)
            event.listen(self.engine, "handle_error", self._name_a_full_disk)
            migrate(self.engine, settings.home)
        except OSError as error:
            raise Unavailable(
                f"{settings.home} cannot be used: {error.strerror}. Set BEDSIDE_HOME."
            ) from None
        except DBAPIError as error:
            raise Unavailable(f"The database {self.url} cannot be opened: {error.orig}") from None
        self._writing_engine = self.engine.execution_options(writes=True)

    @contextmanager
    def read(self) -> Iterator[Session]:
        with Session(self.engine, expire_on_commit=False) as session:
            yield session

    @contextmanager
    def write(self) -> Iterator[Session]:
        """One transaction, committed unless the block raises. On SQLite, writers take turns."""
        with Session(self._writing_engine, expire_on_commit=False) as session, session.begin():
            yield session

    def close(self) -> None:
        self.engine.dispose()

    @staticmethod
    def _name_a_full_disk(context: ExceptionContext) -> None:
        error = context.original_exception
        # A quota or a limit on a file's size reaches SQLite as a write that failed.
        sqlite_codes = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
        is_sqlite_full = (
            isinstance(error, sqlite3.OperationalError) and error.sqlite_errorcode in sqlite_codes
        )
        if is_sqlite_full or getattr(error, "sqlstate", None) == _POSTGRES_DISK_FULL:
            raise DiskFull(
                "The disk that holds the database is full, or cannot be written. Make room on it, "
                "or name another place in BEDSIDE_HOME or BEDSIDE_DATABASE_URL."
            )


def _url(settings: Settings) -> URL:
    if settings.database_url is None:
        return URL.create("sqlite", database=str(settings.home / "bedside.db"))
    advice = "BEDSIDE_DATABASE_URL must look like postgresql://user:password@host/name or sqlite:///file."
    try:
        url = make_url(settings.database_url.get_secret_value())
    except (ArgumentError, ValueError):
        raise BadInput(advice) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or not url.database:
        raise BadInput(advice)
    return url


def _engine(url: URL) -> Engine:
    # Parameters hold transcripts, which must not reach an error message or a log.
    create = partial(create_engine, url, hide_parameters=True, pool_size=POOLED_CONNECTIONS)
    if url.get_backend_name() != "sqlite":
        return create(max_overflow=0, pool_pre_ping=True, connect_args={"connect_timeout": 10})
    engine = create(max_overflow=-1, connect_args={"timeout": SQLITE_BUSY_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: Any) -> None:
        connection.isolation_level = None
        for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A transaction that reads first and writes later would fail at once on a busy file.
        writes = connection.get_execution_options().get("writes")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")

    return engine
