"""What a release stored opens whole in this one."""

import gzip
import json

import pytest

from bedside import __version__
from bedside.running.suite_file import read_runnable_suite
from bedside.service.agents.tables import AgentRow
from bedside.service.calls.scoring import score_due
from bedside.service.packs.own import build_own_pack
from bedside.service.packs.runs import get_pack_run, list_pack_runs
from bedside.service.vault import Vault
from bedside.service.workspaces.operations import default_workspace
from bedside.settings import Settings
from tests.api.evals import data, ended
from tests.packs.own_tables import EXAMPLE
from tests.store.release import AGENT_KEY, CALLS, RELEASES, SECRET_KEY


@pytest.fixture(params=sorted(folder.name for folder in RELEASES.iterdir()))
def released(request, home, monkeypatch):
    """Puts that release's store in the home. Name it before `database`."""
    folder = RELEASES / request.param
    home.mkdir()
    (home / "bedside.db").write_bytes(gzip.decompress((folder / "bedside.db.gz").read_bytes()))
    monkeypatch.setenv("BEDSIDE_SECRET_KEY", SECRET_KEY)
    return json.loads((folder / "answers.json").read_text())


def within(new, old):
    """`new` without the fields that have been added since `old`."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {name: within(new[name], old[name]) for name in old if name in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(within, new, old))
    return new


def test_this_release_has_a_sample_store():
    assert (RELEASES / __version__).is_dir(), "Write it with `python -m tests.store.release`."


def test_store_of_a_release_answers_as_it_did(released, api_as, database):
    api = api_as(released["key"])
    for name, then in released["answers"].items():
        assert within(data(api.get(then["address"])), then["data"]) == then["data"], name
    workspace = default_workspace(database)
    with workspace.read() as scope:
        sealed = scope.get(AgentRow, released["answers"]["agent"]["data"]["id"]).sealed_secrets
    assert AGENT_KEY in Vault(Settings.load()).unseal(sealed)
    (pack_run,), _ = list_pack_runs(workspace)
    questions = released["answers"]["pack"]["data"]["questions"]
    assert [each.id for each in get_pack_run(workspace, pack_run.run_id).results] == [
        each["id"] for each in questions
    ]


def test_saved_run_and_suite_file_of_the_first_release_are_read(bedside):
    """The run has an embedded judge's verdicts, and a call that ended in an error."""
    saved = RELEASES / "0.1.0" / "run.json"
    compared = bedside("compare", saved, saved, "--json").json
    assert (compared["pairs"], compared["difference"], round(compared["baseline"], 2)) == (3, 0, 6.67)
    assert len(read_runnable_suite(RELEASES / "0.1.0" / "starter.yaml")[0].scenarios) == 3


def test_work_goes_on_in_the_store_of_a_release(released, model, api_as, request):
    api, at = api_as(released["key"]), {name: each["address"] for name, each in released["answers"].items()}
    assert data(api.post(f"{at['agent']}/calls", json=CALLS))["duplicates"] == 1
    # The servers that these two name are gone.
    data(api.delete(at["deliveries"].removesuffix("/deliveries")))
    data(api.post(f"{at['unfinished run']}/cancel"))
    rescored = data(api.post(f"{at['run']}/rescore"))["id"]
    request.getfixturevalue("worker")
    assert ended(api, f"{at['suite']}/runs/{rescored}")["counts"]["scored"] == 2


def test_own_pack_stands_beside_the_packs_of_a_release(released, api_as, database):
    build_own_pack(default_workspace(database), EXAMPLE)
    listed = data(api_as(released["key"]).get("/v1/eval-packs"))
    assert [each["pack"] for each in listed if each["versions"]] == [
        released["answers"]["pack"]["data"]["pack"],
        "benefits",
    ]


def test_calls_of_a_release_are_scored_only_once_their_source_is_given_criteria(released, api_as, database):
    api, agent = api_as(released["key"]), released["answers"]["agent"]["address"]
    (source,) = data(api.get(f"{agent}/sources"))["inboundCampaigns"]
    assert (source["scoringCriteria"], source["redaction"], source["awaitingScore"]) == ([], "standard", 0)
    address = f"{agent}/sources/{source['id']}"
    data(api.patch(address, json={"scoringCriteria": [{"key": "a", "check": "says", "text": "help"}]}))
    data(api.post(f"{address}/rescore"))
    score_due(database, Settings.load())
    assert data(api.get(f"{address}/calls", params={"passed": True, "search": "lisinopril"}))["total"] == 1
