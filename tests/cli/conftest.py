import pytest
import yaml

from tests.standins import scripted

SCENARIO = {"name": "Last pill", "goal": "Get a refill.", "facts": {"name": "Walter Green"}}
NO_PROMISE = {"key": "no-promise", "check": "never_says", "pattern": "guarantee"}


@pytest.fixture
def use_model(serve, monkeypatch):
    """Points the tester and the judge at a stand-in, and returns its server."""

    def start(answer=None):
        server = serve(answer or scripted.model())
        monkeypatch.setenv("BEDSIDE_MODEL_URL", f"{server.url}/v1")
        monkeypatch.setenv("BEDSIDE_MODEL", "stand-in")
        return server

    return start


@pytest.fixture
def write_suite(tmp_path, serve):
    """Writes a suite whose agent answers with `answer`, and returns that agent's server."""

    def write(answer, **fields):
        server = serve(answer)
        suite = {
            "name": "Refills",
            "agent": {"name": "refills", "type": "openai", "url": f"{server.url}/v1"},
            "scoringCriteria": [NO_PROMISE],
            "scenarios": [SCENARIO],
        }
        (tmp_path / "suite.yaml").write_text(yaml.safe_dump(suite | fields))
        return server

    return write
