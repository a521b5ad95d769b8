import importlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text

import bedside
from bedside.errors import BadInput, Unavailable
from bedside.service.workspaces.operations import default_workspace
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.store.migrate import MIGRATIONS, known_revisions
from bedside.store.table import Table


def test_migrations_build_exactly_the_declared_tables(on_each_database, database):
    package = Path(bedside.__file__).parent
    for path in package.rglob("tables.py"):
        importlib.import_module(".".join(path.relative_to(package.parent).with_suffix("").parts))
    with database.engine.connect() as connection:
        # The full-text index is each database's own kind of thing, and has no declared table.
        declared = {"include_name": lambda name, *_: not (name or "").startswith("call_search")}
        assert compare_metadata(MigrationContext.configure(connection, opts=declared), Table.metadata) == []


def test_migrations_form_one_chain_in_the_order_of_their_file_names():
    chain = [script.revision for script in ScriptDirectory(str(MIGRATIONS)).walk_revisions()]
    assert chain[::-1] == known_revisions()


def test_several_first_starts_at_once_share_one_default_workspace():
    with ThreadPoolExecutor(4) as pool:
        ids = set(pool.map(lambda _: default_workspace(Database(Settings.load())).id, range(4)))
    assert len(ids) == 1


def test_database_of_a_newer_release_is_refused(database):
    with database.write() as session:
        session.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(Unavailable, match="newer Bedside"):
        Database(Settings.load())


def test_malformed_database_url_is_refused_without_repeating_it(monkeypatch):
    monkeypatch.setenv("BEDSIDE_DATABASE_URL", "hunter2")
    with pytest.raises(BadInput, match="must look like") as refusal:
        Database(Settings.load())
    assert "hunter2" not in str(refusal.value)
