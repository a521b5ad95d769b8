import json
import re
import shlex
import shutil
import subprocess

import pytest
from sqlalchemy import update

from bedside.audio.recordings import Recordings
from bedside.service.runs.tables import ResultRow
from tests.api.evals import Agent, create, data, ended, new_agent, new_suite, refusal, start

YAML = {"Content-Type": "application/yaml"}
MADE_ANEW = ("id", "agentId", "evalId", "createdAt", "status")


def content(record):
    return {name: value for name, value in record.items() if name not in MADE_ANEW}


def test_new_suite_is_a_draft_with_the_default_weighted_criteria(api):
    response = api.post(f"{new_agent(api)}/evals", json={"name": "Pharmacy follow-up"})
    suite = data(response)
    assert (suite["status"], suite["runCount"], suite["latestRunScore"]) == ("draft", 0, None)
    assert {each["key"]: each["weight"] for each in suite["scoringCriteria"]}["accuracy"] == 0.4
    assert response.json()["meta"]["requestId"] == response.headers["X-Request-Id"]


def test_patch_changes_only_what_it_names_and_null_switches_noise_off(api):
    suite = new_suite(api, new_agent(api), iterationsPerScenario=3, agentPolicy="Verify first.")
    before = data(api.get(suite))
    api.patch(suite, json={"status": "ready", "noise": {"type": "office", "level": "moderate"}})
    assert data(api.patch(suite, json={"name": "Renamed"}))["noise"]["type"] == "office"
    api.patch(suite, json={"noise": None})
    assert data(api.get(suite)) == before | {"status": "ready", "name": "Renamed"}


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"name": None}, "name"),
        ({"status": "done"}, "'draft', 'ready' or 'archived'"),
        ({"iterationsPerScenario": 0}, "iterationsPerScenario"),
        ({"iterations": 2}, "not a field"),
        ({"scoringCriteria": [{"key": "a", "check": "never_say"}]}, 'Did you mean "never_says"'),
    ],
)
def test_bad_patch_says_why_and_changes_nothing(api, changes, advice):
    suite = new_suite(api, new_agent(api), scenarios=0)
    before = data(api.get(suite))
    assert advice in refusal(api.patch(suite, json={"maxTurns": 3} | changes))
    assert data(api.get(suite)) == before


def test_scenarios_are_edited_disabled_and_deleted(api):
    scenarios = f"{new_suite(api, new_agent(api))}/scenarios"
    scenario = create(api, scenarios, name="Last pill", goal="Get it today.", facts={"name": "Walter Green"})
    before = data(api.get(scenario))
    assert data(api.patch(scenario, json={"isEnabled": False})) == before | {"isEnabled": False}
    assert "already has a scenario" in refusal(api.patch(scenario, json={"name": "Case 0"}), 409)
    assert data(api.post(scenarios, json={"name": "Last pill", "goal": "x"}))["name"] == "Last pill (2)"
    api.delete(scenario)
    assert [each["name"] for each in data(api.get(scenarios))["scenarios"]] == ["Case 0", "Last pill (2)"]


def test_things_are_found_only_under_their_own_parent(api):
    suite, other = new_suite(api, new_agent(api)), new_agent(api)
    assert api.get(f"{other}/evals/{suite.rpartition('/')[2]}").status_code == 404


def test_deleting_an_agent_removes_everything_underneath(on_each_database, model, api, database):
    agent = new_agent(api)
    start(api, new_suite(api, agent))
    assert data(api.delete(agent)) == {"deleted": True}
    with database.engine.connect() as connection:
        for table in ("agent_versions", "suites", "scenarios", "runs", "results"):
            assert connection.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar() == 0


def test_recording_is_deleted_with_the_last_run_that_has_it(on_each_database, model, api, database, home):
    suite = new_suite(api, new_agent(api))
    run = start(api, suite)
    name = Recordings.load().save(b"RIFF")
    with database.write() as session:
        session.execute(
            update(ResultRow).values(transcript={"transcript": [], "metrics": {"recording": name}})
        )
    api.post(f"{run}/cancel")
    rescored = f"{suite}/runs/{data(api.post(f'{run}/rescore'))['id']}"
    api.delete(run)
    assert (home / "recordings" / name).exists()
    api.delete(rescored)
    assert not (home / "recordings" / name).exists()


def test_export_comes_back_the_same_by_import_however_the_file_was_saved(api):
    suite = new_suite(api, new_agent(api), noise={"type": "car"}, testPatients=[{"member_id": "00123"}])
    facts = {"name": "Zoë O'Neil", "date_of_birth": "1954-03-04", "zip": "02134", "smokes": "no"}
    variables = {
        "hour": "12:30",
        "count": 3,
        "big": "1e3",
        "octal": "0o17",
        "on": True,
        "none": None,
        "day": "2026-01-02",
    }
    create(
        api, f"{suite}/scenarios", name="No", goal="Line one.\nLine: two", facts=facts, variables=variables
    )
    exported = api.get(f"{suite}/export").text
    for saved in (
        exported.encode(),
        exported.replace("\n", "\r\n").encode("utf-16"),
        exported.encode("cp1252"),
    ):
        agent = new_agent(api)
        copy = f"{agent}/evals/{data(api.post(f'{agent}/evals/import', content=saved, headers=YAML))['id']}"
        assert content(data(api.get(copy))) == content(data(api.get(suite)))
        ours, theirs = (data(api.get(f"{each}/scenarios"))["scenarios"] for each in (suite, copy))
        assert list(map(content, theirs)) == list(map(content, ours))


def test_importing_again_updates_the_suite_and_a_mistake_names_its_line(api):
    agent = new_agent(api)
    file = "name: Refills\nagent: {type: python, function: 'a:b'}\nscenarios:\n  - {name: One, goal: %s}\n"
    first, second = (data(api.post(f"{agent}/evals/import", content=file % goal)) for goal in "AB")
    assert first["id"] == second["id"]
    assert "line 5" in refusal(api.post(f"{agent}/evals/import", content=file % "C" + "  - {name: Two}\n"))
    assert [
        each["goal"] for each in data(api.get(f"{agent}/evals/{first['id']}/scenarios"))["scenarios"]
    ] == ["B"]
    assert data(api.get(agent))["connection"]["type"] == "openai"


@pytest.mark.parametrize(
    "file",
    ['name: "a\\0b"', 'name: "\\ud800"', "", "- a"],
)
def test_import_refuses_what_a_database_or_an_answer_could_not_hold(api, file):
    agent = new_agent(api)
    assert refusal(api.post(f"{agent}/evals/import", content=file, headers=YAML)).startswith("The body")
    assert data(api.get(f"{agent}/evals"))["total"] == 0


def test_export_runs_on_the_command_line_with_its_secrets_from_the_environment(
    model, api, bedside, serve, tmp_path
):
    agent = serve(Agent())
    criteria = [{"key": "tone", "name": "A warm tone"}]
    suite = new_suite(api, new_agent(api, agent.url, headers={"X-Token": "stored"}), scoringCriteria=criteria)
    (tmp_path / "suite.yaml").write_text(api.get(f"{suite}/export").text)
    assert bedside("run", "suite.yaml", AGENT_HEADERS_X_TOKEN="local").status == 0
    assert agent.requests[0].headers["X-Token"] == "local"


def spec_examples(shared):
    """Each curl command of the spec with the answer printed above it, without the import routes."""
    text = (shared / "spec" / "voice-evals.txt").read_text()
    found = re.findall(r"Responses\n\n(\{.*?\n\})\nRequest\n(curl .*?)(?:\n\n|\Z)", text, re.DOTALL)
    return [(command, json.loads(answer)) for answer, command in found if "/imports" not in command]


def assert_has_shape(actual, printed):
    if isinstance(printed, dict):
        for name, value in printed.items():
            assert_has_shape(actual[name], value)
    elif isinstance(printed, list):
        assert_has_shape(actual[0], printed[0])
    else:
        assert type(actual) is type(printed) or {type(actual), type(printed)} == {int, float}, (
            actual,
            printed,
        )


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
def test_curl_examples_of_the_spec_work_with_only_host_key_and_ids_changed(
    shared, worker, api, api_url, serve
):
    agent = new_agent(api, serve(Agent()).url)
    suite = new_suite(api, agent)
    run = start(api, suite)
    ended(api, run)
    ids = dict(zip(("{agentId}", "{evalId}", "{runId}"), run.split("/")[4::2], strict=True))
    changes = {
        "https://voice.evryhealth.com": api_url,
        "Bearer YOUR_API_KEY": api.headers["Authorization"],
        **ids,
    }
    examples = spec_examples(shared)
    assert len(examples) == 12
    for command, printed in sorted(examples, key=lambda each: order_of(each[0])):
        for old, new in changes.items():
            command = command.replace(old, new)
        done = subprocess.run(
            [*shlex.split(command.replace("\\\n", "")), "--noproxy", "*"], capture_output=True
        )
        assert_has_shape(json.loads(done.stdout), printed)


def order_of(command):
    """Reading comes first, while the newest run has a score, and the suite is deleted last."""
    return ["GET", "PATCH", "POST", "DELETE"].index(command.split()[2]), -len(command)
