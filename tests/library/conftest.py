import pytest

from tests.standins import scripted


@pytest.fixture
def tester(serve, monkeypatch):
    """A tester behind an endpoint, and no judge."""
    server = serve(scripted.model())
    monkeypatch.setenv("BEDSIDE_TESTER_MODEL_URL", server.url)
    return server


@pytest.fixture
def judge(serve, monkeypatch):
    server = serve(scripted.model())
    monkeypatch.setenv("BEDSIDE_JUDGE_MODEL_URL", server.url)
    monkeypatch.setattr("bedside.retries.FIRST_PAUSE_SECONDS", 0)
    return server
