"""Bringing a database up to this release's tables."""

from pathlib import Path

from filelock import FileLock
from sqlalchemy import Connection, Engine, inspect, text

from bedside.errors import Unavailable

MIGRATIONS = Path(__file__).parent / "migrations"
_POSTGRES_LOCK = 0xBED51DE


def known_revisions() -> list[str]:
    """Oldest first. Read from file names (0001_name.py), so an up-to-date start never imports Alembic."""
    return sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def migrate(engine: Engine, home: Path) -> None:
    revisions = known_revisions()
    # The lock also covers a new SQLite file's switch to WAL, which does not wait for other processes.
    with FileLock(home / "migrate.lock"), engine.connect() as connection:
        current = _current_revision(connection)
        if current is not None and current not in revisions:
            raise Unavailable("This database was written by a newer Bedside. Upgrade Bedside to open it.")
        if current != revisions[-1]:
            connection.rollback()
            _upgrade(connection)


def _current_revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.scalar(text("SELECT version_num FROM alembic_version"))  # type: ignore[no-any-return]


def _upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    on_sqlite = connection.dialect.name == "sqlite"
    if on_sqlite:
        # SQLite alters a table by copying and dropping it, and the drop would cascade to its children.
        connection.connection.cursor().execute("PRAGMA foreign_keys = OFF")
    with connection.execution_options(writes=True).begin():
        if not on_sqlite:
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _POSTGRES_LOCK})
        command.upgrade(config, "head")
    # Never returned to the pool, since its foreign keys may be off.
    connection.invalidate()
