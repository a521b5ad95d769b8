"""Ways to call the API from a test."""

import socket
import threading

import pytest

from bedside.service.keys.operations import Caller, NewKey, create_key
from bedside.service.workspaces.operations import create_workspace, default_workspace
from bedside.settings import Settings
from tests.standins import scripted


@pytest.fixture
def app(database):
    from bedside.api.app import create_app

    return create_app(Settings.load(), database)


@pytest.fixture
def with_codes(home, first_run_data):
    """Saves a test that looks up a code from loading them. Name it before `database` or `api`."""
    home.mkdir()
    with first_run_data.engine.connect() as connection:
        connection.connection.cursor().execute("VACUUM INTO ?", [str(home / "bedside.db")])


@pytest.fixture
def new_key(database):
    """Makes a key: of the default workspace, or of a new one with the given name and plan."""

    def make(scopes=(), workspace=None, plan="team"):
        owner = create_workspace(database, workspace, plan) if workspace else default_workspace(database)
        return create_key(Caller(owner), NewKey(scopes=list(scopes))).key

    return make


@pytest.fixture
def api_as(app, new_key):
    """Makes an in-process HTTP client that holds the given key, or else `new_key(**options)`."""
    from fastapi.testclient import TestClient

    def make(key=None, **options):
        return TestClient(app, headers={"Authorization": f"Bearer {key or new_key(**options)}"})

    return make


@pytest.fixture
def api(api_as):
    return api_as()


@pytest.fixture
def api_url(app):
    """The app on a loopback port, with no worker."""
    import uvicorn

    listener = socket.create_server(("127.0.0.1", 0))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False))
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    yield f"http://127.0.0.1:{listener.getsockname()[1]}"
    server.should_exit = True
    thread.join()


@pytest.fixture
def client(api_url, new_key):
    from bedside import Bedside

    with Bedside(new_key(), api_url) as opened:
        yield opened


@pytest.fixture
def model(serve, monkeypatch):
    """A stand-in tester and judge, named in the environment. Name it before `api` or `worker`."""
    server = serve(scripted.model())
    monkeypatch.setenv("BEDSIDE_MODEL", "stand-in")
    monkeypatch.setenv("BEDSIDE_MODEL_URL", server.url)
    return server


@pytest.fixture
def worker(model, database):
    """A worker in this process."""
    from bedside.service.jobs.worker import working

    with working(Settings.load(), database):
        yield
