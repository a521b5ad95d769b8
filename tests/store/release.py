"""Writes the sample store of this release: `python -m tests.store.release`, once, before releasing.

It goes in releases/VERSION with what the API answered of it. Earlier releases' folders are never changed.
"""

import gzip
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from fastapi.testclient import TestClient
from sqlalchemy import delete

from bedside import __version__
from bedside.api.app import create_app
from bedside.service.calls.analysis import analyse_all
from bedside.service.jobs.tables import WorkerRow
from bedside.service.jobs.worker import working
from bedside.settings import Settings
from bedside.store.database import Database
from tests.api.evals import Agent, create, data, ended, new_agent, new_suite, results, start, until
from tests.production.calls import call, every_role, of_source, send
from tests.reference import made_files
from tests.standins.servers import Server, completion

RELEASES = Path(__file__).with_name("releases")
SECRET_KEY = "the secret key of every sample store"
AGENT_KEY = "s3cret"
CALLS = {
    "source": {"type": "campaign", "name": "Refills"},
    "calls": [call("How can I help?", "Is my lisinopril ready?", id="c1", date="2026-09-01")],
}


def bedside(*arguments):
    command = [sys.executable, "-m", "bedside", *map(str, arguments), "--json"]
    return json.loads(subprocess.check_output(command))


def fill_evals(api, database):
    """Returns the addresses of what it made."""
    agent = new_agent(api, Server(Agent()).url, apiKey=AGENT_KEY)
    data(api.patch(agent, json={"connection": {"model": "refills-2"}}))
    suite = new_suite(api, agent, scenarios=2, noise={"type": "car"}, agentPolicy="Verify first.")
    webhook = create(api, "/api/v1/webhooks", url=Server(lambda request: "").url)
    run = start(api, suite)
    with working(Settings.load(), database):
        ended(api, run)
        until(lambda: data(api.get(f"{webhook}/deliveries"))["deliveries"][0]["attempts"])
    ruling = {"criterionKey": "accuracy", "verdict": "fail", "note": "It made that up."}
    data(api.post(f"{run}/results/{results(api, run)[0]['id']}/overrulings", json=ruling))

    sent = send(api, agent, CALLS["calls"], "Refills", "campaign")
    analyse_all(database, Settings.load())
    imported = create(api, f"{suite}/imports", **of_source(sent), callIds=sent["callIds"])
    data(api.post(f"{imported}/triage"))
    data(api.post(f"{imported}/scenarios"))
    return {
        "agent": agent,
        "versions": f"{agent}/versions",
        "suite": suite,
        "scenarios": f"{suite}/scenarios",
        "run": run,
        "results": f"{run}/results",
        "unfinished run": start(api, suite),
        "deliveries": f"{webhook}/deliveries",
        "sources": f"{agent}/sources",
        "call": f"{agent}/calls/{sent['callIds'][0]}",
        "search": f"{agent}/sources/{sent['source']['id']}/calls?search=lisinopril",
        "imports": f"{suite}/imports",
        "review": f"{imported}/scenarios",
        "keys": "/v1/keys",
    }


def fill_packs(home):
    extract = home / "PPEF_Enrollment_Extract_2026.09.29.csv"
    extract.write_text(made_files.table(made_files.ENROLLMENTS))
    bedside("data", "load", "enrollment", extract)
    agent = Server(lambda request: completion("True."))
    version = bedside("pack", "run", "providers", "--agent-url", agent.url)["version"]
    return {"provider": "/v1/providers/1000000012", "pack": f"/v1/eval-packs/providers?version={version}"}


def write_store(home, folder):
    for name in [name for name in os.environ if name.startswith("BEDSIDE_")]:
        del os.environ[name]
    os.environ.update(BEDSIDE_HOME=str(home), BEDSIDE_SECRET_KEY=SECRET_KEY, BEDSIDE_MODEL="stand-in")
    os.environ.update(BEDSIDE_MODEL_URL=Server(every_role).url)
    key, database = bedside("keys", "create")["key"], Database(Settings.load())
    api = TestClient(create_app(Settings.load(), database), headers={"Authorization": f"Bearer {key}"})
    addresses = fill_evals(api, database) | fill_packs(home)
    answers = {name: {"address": each, "data": data(api.get(each))} for name, each in addresses.items()}
    with database.write() as session:
        # A worker's id holds the name of its machine.
        session.execute(delete(WorkerRow))
    database.engine.raw_connection().execute("VACUUM INTO ?", [str(home / "copy.db")])
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "bedside.db.gz").write_bytes(gzip.compress((home / "copy.db").read_bytes()))
    (folder / "answers.json").write_text(json.dumps({"key": key, "answers": answers}, indent=1) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        write_store(Path(scratch), RELEASES / __version__)
