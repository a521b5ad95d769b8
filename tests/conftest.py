import json
import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

import hypothesis
import pytest

from bedside.scoring.check import Resources
from bedside.settings import Settings
from bedside.store.database import Database
from tests.standins.command import run_command
from tests.standins.servers import Server

pytest_plugins = [
    "tests.reference.fixtures",
    "tests.api.fixtures",
    "tests.api.processes",
    "tests.store.postgres",
]

SHARED = Path(__file__).parents[2] / "shared"

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=50, database=None
)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has a BEDSIDE_HOME of its own, and none of the developer's settings."""
    for name in [name for name in os.environ if name.startswith("BEDSIDE_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("BEDSIDE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def empty_store(tmp_path_factory):
    """Migrated once, and copied for each test."""
    folder = tmp_path_factory.mktemp("empty-store")
    Database(Settings(home=folder, database_url=None)).close()
    return folder


@pytest.fixture
def database(home, empty_store):
    if not home.exists():
        shutil.copytree(empty_store, home)
    opened = Database(Settings.load())
    yield opened
    opened.close()


@pytest.fixture
def resources(database):
    return Resources(Settings.load(), database)


@pytest.fixture(scope="session")
def shared():
    if not SHARED.is_dir():
        pytest.skip("needs the published data in a folder named shared, beside the checkout")
    return SHARED


@pytest.fixture
def serve():
    """Starts a loopback server that answers with the given function."""
    servers = []

    def start(answer, **options):
        servers.append(Server(answer, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def bedside(tmp_path):
    """Runs the real command in `tmp_path`. Keyword arguments become environment variables."""

    def run(*arguments, **environment):
        environment = {**os.environ, "COLUMNS": "160", **environment}
        done = Outcome(*run_command(list(map(str, arguments)), tmp_path, environment))
        assert not re.search(r"Traceback|could not go on: \w+ at", done.err), done.err
        return done

    return run
