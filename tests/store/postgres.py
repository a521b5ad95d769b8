"""A PostgreSQL server of the tests' own, started from the installed programs."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

import pytest


class Postgres:
    def __init__(self, programs, folder):
        self.programs = programs
        self.folder = folder
        # PostgreSQL refuses to run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.run(
            "initdb", "-D", "data", "-U", "bedside", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
        )

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k '' -F"
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self, mode="fast"):
        self.run("pg_ctl", "stop", "-D", "data", "-m", mode)

    def new_database(self):
        name = f"test_{uuid4().hex}"
        self.run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "bedside", name)
        return f"postgresql://bedside@127.0.0.1:{self.port}/{name}"


def find_programs():
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(initdb).resolve().parent if initdb else None


@contextmanager
def started_postgres():
    with tempfile.TemporaryDirectory() as folder:
        server = Postgres(find_programs(), folder)
        server.start()
        try:
            yield server
        finally:
            server.stop("immediate")


@pytest.fixture(scope="session")
def postgres():
    if find_programs() is None:
        pytest.skip("needs PostgreSQL's programs (initdb, pg_ctl)")
    with started_postgres() as server:
        yield server


@pytest.fixture
def on_postgres(postgres, home, monkeypatch):
    """Points BEDSIDE_DATABASE_URL at an empty database. Name it before `database` or `api`."""
    monkeypatch.setenv("BEDSIDE_DATABASE_URL", postgres.new_database())
    return postgres


@pytest.fixture(params=["sqlite", "postgres"])
def on_each_database(request, home):
    """Runs the test on SQLite and on PostgreSQL. Name it before `database` or `api`."""
    if request.param == "postgres":
        request.getfixturevalue("on_postgres")
    return request.param
