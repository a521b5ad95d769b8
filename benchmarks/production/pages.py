"""How long candidates, failure rates and their pages take with 10,000 scored calls, and with 100,000.

    python -m benchmarks.production.pages [--postgres]

--postgres starts a server from the installed programs, and measures that instead of SQLite. The calls are
made up, lie in the same 30 days, and are written in bulk with their verdicts, so no model is used. Times are
the process's CPU time on SQLite, and the time on the clock with PostgreSQL.
"""

import argparse
import json
import re
import statistics
import tempfile
import time
from collections import Counter
from contextlib import nullcontext
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import numpy as np
from fastapi.testclient import TestClient
from sqlalchemy import column, insert, table, update

from bedside.api.app import create_app
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.verdict import Evidence, Verdict
from bedside.service.calls import full_text
from bedside.service.calls.sources import DEFAULT_CRITERIA
from bedside.service.calls.tables import CallRow, FailureRow, SourceRow, TallyRow
from bedside.service.keys.operations import Caller, NewKey, create_key
from bedside.service.workspaces.operations import default_workspace
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.transcript import Transcript, Turn
from bedside.web.app import add_pages
from tests.store.postgres import started_postgres

KEYS = [each.key for each in DEFAULT_CRITERIA]
# Of a hundred calls, the criteria that they fail.
FAILED = [KEYS[0]] * 10 + KEYS[1:] + [None] * 86
DRUGS = ("tacrolimus", "insulin", "lisinopril")
QUERIES = {
    "no filter": ("candidates", {}),
    "page 40": ("candidates", {"page": 40}),
    "negative, unresolved, long": (
        "candidates",
        {"sentiment": "negative", "resolved": False, "minDuration": 120},
    ),
    "failed by 1 call in 10": ("candidates", {"failedCriterion": KEYS[0]}),
    "failed by 1 call in 100": ("candidates", {"failedCriterion": KEYS[1]}),
    "word in 1 of 1,000 calls": ("candidates", {"search": "tacrolimus"}),
    "word in 1 of 10 calls": ("candidates", {"search": "insulin"}),
    "word in every call": ("candidates", {"search": "refill"}),
    "the page of calls": ("calls page", {}),
    "the page, by criterion": ("calls page", {"failedCriterion": KEYS[0]}),
    "failure rates": ("failures", {}),
    "the page of rates": ("failures page", {}),
    "the page, of one version": ("failures page", {"agentVersion": "1"}),
}


def transcript_of(drug: str) -> Transcript:
    lines = ["How can I help?", f"I need a refill of {drug}.", "It will be ready soon.", "Thank you."] * 2
    return Transcript(
        turns=[Turn(role=("agent", "caller")[at % 2], text=text) for at, text in enumerate(lines)]
    )


def scorecard_of(failed: str | None) -> Scorecard:
    found = {"reason": "It said so.", "evidence": [Evidence(turn=2, quote="It will be ready soon.")]}
    return Scorecard(
        criteria=[
            Verdict(
                criterion_key=key,
                name=key,
                verdict="fail" if key == failed else "pass",
                score=0 if key == failed else 10,
                critical=True,
                **found,
            )
            for key in KEYS
        ]
    )


def fill(database: Database, owners: dict[str, str], size: int) -> None:
    random, source = Random(size), {"source_id": owners["source_id"]}
    transcripts = {drug: transcript_of(drug) for drug in DRUGS}
    written = {drug: each.model_dump_json() for drug, each in transcripts.items()}
    cards = {failed: scorecard_of(failed).model_dump_json() for failed in set(FAILED)}
    vectors = [
        (each / np.linalg.norm(each)).astype("<f2").tobytes()
        for each in np.random.default_rng(0).normal(size=(12, 384))
    ]
    calls, contents, failures, indexed, tallies = [], [], [], {}, Counter()
    for number in range(1, size + 1):
        drug, failed = (
            DRUGS[0 if number % 1_000 == 1 else 1 if number % 10 == 0 else 2],
            random.choice(FAILED),
        )
        began = datetime(2026, 3, 1, tzinfo=UTC) + timedelta(days=30 * number / (size + 1))
        version = str(1 + began.day // 8)
        outcomes = {key: "fail" if key == failed else "pass" for key in KEYS} | {
            "": "fail" if failed else "pass"
        }
        calls.append(
            owners
            | dict.fromkeys(("id", "fingerprint"), str(number))
            | {"number": number, "format": "bedside", "completed": True, "awaits_analysis": False}
            | {"started_at": began, "created_at": began, "agent_version": version, "passed": not failed}
            | {
                "direction": random.choice(["inbound", "outbound"]),
                "duration_seconds": random.randrange(20, 400),
            }
            | {
                "sentiment": random.choice(["positive", "neutral", "negative"]),
                "resolved": random.random() < 0.7,
            }
            | {"caller_intent": "prescription_refill"}
        )
        contents.append(
            {"number": number, "transcript": written[drug], "scorecard": cards[failed]}
            | {"outcomes": json.dumps(outcomes), "details": "{}", "vendor_fields": "[]"}
        )
        indexed[number] = transcripts[drug]
        tallies.update((str(began.date()), version, *each) for each in outcomes.items())
        if failed:
            failures.append(
                source
                | {
                    "number": number,
                    "criterion_key": failed,
                    "started_at": began,
                    "vector": random.choice(vectors),
                    "intent": "other",
                }
            )
    names = ("day", "agent_version", "criterion_key", "outcome")
    with database.write() as session:
        session.execute(insert(CallRow.__table__), calls)
        session.execute(insert(table("call_contents", *map(column, contents[0]))), contents)
        session.execute(insert(FailureRow), failures)
        session.execute(
            insert(TallyRow),
            [source | dict(zip(names, cell, strict=True), calls=count) for cell, count in tallies.items()],
        )
        full_text.add(session, indexed)


class Store:
    """A source of `size` calls, of which the suite has imported 100."""

    def __init__(self, size: int, settings: Settings) -> None:
        self.size, self.database = size, Database(settings)
        self.clock = time.perf_counter if settings.database_url else time.process_time
        workspace = default_workspace(self.database)
        key, app = create_key(Caller(workspace), NewKey()).key, create_app(settings, self.database)
        add_pages(app)
        self.api = TestClient(app, headers={"Authorization": f"Bearer {key}"})
        token = re.search(r'name="csrf" value="(\w+)"', self.api.get("/app/sign-in").text)[1]
        self.api.post("/app/sign-in", data={"csrf": token, "key": key})
        connection = {"type": "openai", "url": "https://agent.invalid/v1"}
        agent = "/api/v1/agents/" + self.post("/api/v1/agents", name=str(size), connection=connection)["id"]
        suite = self.post(f"{agent}/evals", name="Suite")["id"]
        named = {"type": "call_center", "name": "Calls", "redaction": "standard"}
        source = self.post(f"{agent}/calls", source=named, calls=[])["source"]["id"]
        fill(self.database, {"workspace_id": workspace.id, "source_id": source}, size)
        self.source = {"sourceType": "call_center", "sourceId": source}
        self.post(f"{agent}/evals/{suite}/imports", **self.source, callIds=list(range(1, 101)))
        self.addresses = {
            "candidates": f"{agent}/evals/{suite}/imports/candidates",
            "failures": f"{agent}/sources/{source}/failures",
            "calls page": f"/app/suites/{suite}/production",
            "failures page": f"/app/suites/{suite}/production/sources/{source}",
        }
        if settings.database_url:
            with self.database.engine.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
                connection.exec_driver_sql("VACUUM ANALYZE")

    def post(self, path: str, **body) -> dict:
        return self.api.post(path, json=body).raise_for_status().json()["data"]

    def milliseconds(self, what: str, query: dict, *, changed: bool) -> float:
        if changed:
            with self.database.write() as session:
                session.execute(update(SourceRow).values(calls_version=SourceRow.calls_version + 1))
        started = self.clock()
        self.api.get(
            self.addresses[what], params=self.source | query, follow_redirects=False
        ).raise_for_status()
        return (self.clock() - started) * 1000


def compare(stores: list[Store], repeats: int) -> None:
    sizes = "".join(f"{store.size:9,}" for store in stores)
    print(f"{'ms':28}{sizes}{'ratio':>7}   and the first page after the source changed")
    for name, request in QUERIES.items():
        line = f"{name:28}"
        for changed in (False, True):
            # In turns, so that other load on the machine weighs on both alike.
            rounds = [
                [store.milliseconds(*request, changed=changed) for store in stores] for _ in range(repeats)
            ]
            small, large = map(statistics.median, zip(*rounds, strict=True))
            line += f"{small:9.1f}{large:9.1f}{large / small:7.1f}"
        print(line, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=7)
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
