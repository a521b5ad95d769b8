import json

import pytest
from sqlalchemy import select, update

from bedside.service.runs.tables import ResultRow
from bedside.service.suites.tables import SuiteRow
from tests.api.evals import create, data, ended, new_agent, new_suite, refusal, results, start
from tests.standins.servers import completion

SECRET = "s3cret-of-staging"
BOOKED = [{"key": "booked", "check": "end_state", "path": "slot", "equals": "S3"}]


@pytest.fixture
def staging(serve):
    server = serve(lambda request: {"slot": "S3"})
    steps = {
        name: {"url": f"{server.url}/{name}/{{{{sessionId}}}}"} for name in ("setup", "state", "teardown")
    }
    server.backend = steps | {"headers": {"X-Key": SECRET}}
    return server


@pytest.fixture
def agent(api, serve):
    return new_agent(api, serve(lambda request: completion("You are booked.")).url)


def test_secret_is_used_and_never_shown_and_rescoring_needs_no_backend(
    api, agent, staging, database, request
):
    suite = new_suite(api, agent, backend=staging.backend, scoringCriteria=BOOKED)
    shown = data(api.get(suite))["backend"]
    data(api.patch(suite, json={"backend": shown}))
    run = start(api, suite)
    # As a worker that was killed in the middle of the call leaves it.
    with database.write() as session:
        session.execute(update(ResultRow).values(placing={"sessionId": "left-over"}))
        stored = session.scalar(select(SuiteRow.settings))
    request.getfixturevalue("worker")
    assert ended(api, run)["gate"]["verdict"] == "passed"

    (result,) = results(api, run)
    steps = [f"/{name}/{result['sessionId']}" for name in ("setup", "state", "teardown")]
    assert [each.path for each in staging.requests] == ["/teardown/left-over", *steps]
    assert {each.headers["X-Key"] for each in staging.requests} == {SECRET}
    exported = api.get(f"{suite}/export").text
    assert ("${BACKEND_HEADERS_X_KEY}" in exported, SECRET in json.dumps([shown, stored, exported])) == (
        True,
        False,
    )

    api.patch(suite, json={"scoringCriteria": [BOOKED[0] | {"equals": "S2"}]})
    again = f"{run.rpartition('/')[0]}/{data(api.post(f'{run}/rescore'))['id']}"
    assert (ended(api, again)["gate"]["verdict"], len(staging.requests)) == ("failed", 4)


def test_hidden_secret_does_not_follow_to_another_address(api, agent, staging):
    suite = new_suite(api, agent, scenarios=0, backend=staging.backend)
    moved = data(api.get(suite))["backend"] | {"state": {"url": "http://127.0.0.1:1/"}}
    assert "again" in refusal(api.patch(suite, json={"backend": moved}))


@pytest.mark.parametrize(
    ("backend", "advice"),
    [({"python": "clinic.py:Clinic"}, "runs code"), ({"apiKey": "${HOME}"}, "environment")],
)
def test_keys_holder_runs_no_code_and_reads_no_variable(api, agent, backend, advice):
    assert advice in refusal(api.post(f"{agent}/evals", json={"name": "A", "backend": backend}))
    document = json.dumps({"name": "A", "backend": backend})
    assert advice in refusal(api.post(f"{agent}/evals/import", content=document))


def test_server_runs_the_practice_clinic(api, agent, worker):
    untouched = [{"key": "same", "check": "end_state", "path": "length(visits)", "equals": 2}]
    backend = {"python": "bedside.demo.clinic:Clinic"}
    suite = new_suite(
        api, agent, scenarios=0, backend=backend, scoringCriteria=[*untouched, {"key": "accuracy"}]
    )
    create(api, f"{suite}/scenarios", name="Book", script=["Book me for Thursday."])
    run = start(api, suite)
    ended(api, run)
    assert [each["verdict"] for each in results(api, run)[0]["criteria"]] == ["pass", "fail"]


def test_run_whose_line_would_ignore_a_tools_fault_is_refused_before_it_starts(api):
    suite = new_suite(api, new_agent(api, type="http"), scenarios=0)
    create(api, f"{suite}/scenarios", name="Book", goal="Book a visit.", toolFaults={"book": {}})
    assert '"Book" has `toolFaults`' in refusal(api.post(f"{suite}/runs"))
    assert data(api.get(suite))["runCount"] == 0
    data(api.patch(suite, json={"backend": {"serve": True}}))
    start(api, suite)
