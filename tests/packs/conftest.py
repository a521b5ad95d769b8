import shutil
from contextlib import closing
from pathlib import Path

import pytest

from bedside.api.in_process import in_process
from bedside.packs.building import build_pack
from bedside.packs.catalogue import PACKS
from bedside.packs.versions import read_pack
from bedside.settings import Settings
from bedside.store.database import Database
from tests.packs.made_up import load_everything


@pytest.fixture(scope="session")
def stock(built_once, first_run_data):
    """A home with every dataset loaded and every pack built."""

    def fill(database, settings):
        load_everything(database, settings.home / "files")
        with in_process(settings, database) as fetch:
            for name in PACKS:
                assert build_pack(database, name, fetch).dropped == []

    with built_once("stock", fill, copy_of=first_run_data) as database:
        return Path(database.url.database).parent


@pytest.fixture(scope="session")
def packs(stock):
    with closing(Database(Settings(home=stock, database_url=None))) as database:
        return {name: read_pack(database, name) for name in PACKS}


@pytest.fixture
def stocked(stock, home):
    """The test's home starts as a copy of the stock. Name this before any fixture that opens it."""
    home.mkdir()
    shutil.copy(stock / "bedside.db", home)


@pytest.fixture
def fetch(database):
    with in_process(Settings.load(), database) as opened:
        yield opened
