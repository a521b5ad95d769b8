"""How long a page of candidates takes from 10,000 calls and from 100,000, over HTTP.

    python benchmarks/production/candidates.py [--postgres]

--postgres starts a server from the installed programs, and measures that instead of SQLite. The calls are
made up and hold nobody's identity, so redaction is left out of storing them.
"""

import argparse
import statistics
import sys
import tempfile
import time
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from fastapi.testclient import TestClient
from sqlalchemy import update

from bedside.api.app import create_app
from bedside.production.call import Analysis, ExportedCall
from bedside.service.calls import ingest
from bedside.service.calls.sources import NamedSource
from bedside.service.calls.tables import SourceRow
from bedside.service.keys.operations import Caller, NewKey, create_key
from bedside.service.workspaces.operations import default_workspace
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.transcript import Transcript, Turn

sys.path.insert(0, str(Path(__file__).parents[2]))
from tests.store.postgres import started_postgres

QUERIES = {
    "no filter": {},
    "page 40": {"page": 40},
    "one month": {"from": "2026-03-01", "to": "2026-03-31"},
    "negative, unresolved, long": {"sentiment": "negative", "resolved": False, "minDuration": 120},
    "word in 1 of 1,000 calls": {"search": "tacrolimus"},
    "word in 1 of 10 calls": {"search": "insulin"},
    "word in every call": {"search": "refill"},
    "word and filter": {"search": "insulin", "direction": "outbound"},
}


def made_up(count: int):
    random = Random(count)
    for number in range(count):
        drug = "tacrolimus" if number % 1_000 == 1 else "insulin" if number % 10 == 0 else "lisinopril"
        lines = ["How can I help?", f"I need a refill of {drug}.", "It will be ready soon.", "Thank you."] * 2
        turns = [Turn(role=("agent", "caller")[at % 2], text=text) for at, text in enumerate(lines)]
        sentiment = random.choice(["positive", "neutral", "negative"])
        yield ExportedCall(
            Transcript(id=str(number), duration_seconds=random.randrange(20, 400), turns=turns),
            datetime(2026, 1, 1, tzinfo=UTC) + timedelta(minutes=random.randrange(500_000)),
            direction=random.choice(["inbound", "outbound"]),
            analysis=Analysis(sentiment, "prescription_refill", random.random() < 0.7),
        )


class Store:
    """A source of `size` calls, of which the suite has imported 100."""

    def __init__(self, size: int, settings: Settings) -> None:
        self.size, self.database = size, Database(settings)
        workspace = default_workspace(self.database)
        key = create_key(Caller(workspace), NewKey()).key
        self.api = TestClient(create_app(settings, self.database), headers={"Authorization": f"Bearer {key}"})
        connection = {"type": "openai", "url": "https://agent.invalid/v1"}
        agent = self.post("/api/v1/agents", name=str(size), connection=connection)
        suite = self.post(f"/api/v1/agents/{agent}/evals", name="Suite")
        self.imports = f"/api/v1/agents/{agent}/evals/{suite}/imports"
        with patch.object(ingest, "redactor", lambda *_: SimpleNamespace(redact=lambda call: call)):
            named = NamedSource(type="call_center", name="Calls")
            report = ingest.ingest(workspace, settings, agent, named, made_up(size))
        self.source = {"sourceType": "call_center", "sourceId": report.source.id}
        self.post(self.imports, **self.source, callIds=report.call_ids[:100])
        if settings.database_url:
            with self.database.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                connection.exec_driver_sql("VACUUM ANALYZE")

    def post(self, path: str, **body) -> str:
        return self.api.post(path, json=body).raise_for_status().json()["data"]["id"]

    def milliseconds(self, query: dict, *, changed: bool) -> float:
        if changed:
            with self.database.write() as session:
                session.execute(update(SourceRow).values(calls_version=SourceRow.calls_version + 1))
        started = time.perf_counter()
        self.api.get(f"{self.imports}/candidates", params=self.source | query).raise_for_status()
        return (time.perf_counter() - started) * 1000


def compare(stores: list[Store], repeats: int) -> None:
    sizes = "".join(f"{store.size:9,}" for store in stores)
    print(f"{'ms':28}{sizes}{'ratio':>7}   and the first page after the source changed")
    for name, query in QUERIES.items():
        line = f"{name:28}"
        for changed in (False, True):
            # In turns, so that other load on the machine weighs on both alike.
            rounds = [
                [store.milliseconds(query, changed=changed) for store in stores] for _ in range(repeats)
            ]
            small, large = map(statistics.median, zip(*rounds, strict=True))
            line += f"{small:9.1f}{large:9.1f}{large / small:7.1f}"
        print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=21)
    parser.add_argument("--calls", type=int, default=10_000, help="in the smaller source")
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    server = started_postgres() if options.postgres else nullcontext()
    with tempfile.TemporaryDirectory() as folder, server as postgres:
        stores = [
            Store(
                size,
                Settings(home=Path(folder, str(size)), database_url=postgres and postgres.new_database()),
            )
            for size in (options.calls, 10 * options.calls)
        ]
        compare(stores, options.repeats)


if __name__ == "__main__":
    main()
