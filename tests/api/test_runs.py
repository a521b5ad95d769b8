from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import func, select, update
from sqlalchemy.exc import OperationalError

from bedside.scoring.checks.says import Says
from bedside.service.jobs.tables import JobRow
from bedside.service.jobs.worker import working
from bedside.service.runs.tables import ResultRow
from bedside.settings import Settings
from tests.api.evals import Agent, create, data, ended, new_agent, new_suite, refusal, results, start, until
from tests.standins.servers import Response, completion

pytestmark = pytest.mark.usefixtures("model")


def count(database, table):
    with database.read() as session:
        return session.scalar(select(func.count()).select_from(table))


def test_run_starts_pending_with_a_call_per_enabled_scenario_and_iteration(api):
    suite = new_suite(api, new_agent(api), scenarios=2, iterationsPerScenario=3)
    create(api, f"{suite}/scenarios", name="Off", goal="Never run.", isEnabled=False)
    run = data(api.post(f"{suite}/runs"))
    assert (run["status"], run["runNumber"], run["totalIterations"], run["agentVersion"]) == (
        "pending",
        1,
        6,
        1,
    )
    assert [each["iterationNumber"] for each in results(api, f"{suite}/runs/{run['id']}")] == [1, 2, 3] * 2


def test_suite_with_no_enabled_scenario_is_refused_with_the_reason(api):
    suite = new_suite(api, new_agent(api), scenarios=0)
    create(api, f"{suite}/scenarios", name="Off", goal="Never run.", isEnabled=False)
    assert "no enabled scenario" in refusal(api.post(f"{suite}/runs"))
    assert data(api.get(suite))["runCount"] == 0


def test_simultaneous_starts_get_their_own_numbers_unless_they_share_a_key(on_each_database, api):
    suite = new_suite(api, new_agent(api))
    keys = [{}, {"Idempotency-Key": "deploy-7"}] * 8
    with ThreadPoolExecutor(8) as pool:
        runs = list(pool.map(lambda headers: data(api.post(f"{suite}/runs", headers=headers)), keys))
    assert len({run["id"] for run in runs[1::2]}) == 1
    assert [run["runNumber"] for run in data(api.get(f"{suite}/runs"))["runs"]] == list(range(9, 0, -1))


def test_number_of_a_deleted_run_is_not_given_out_again(api):
    suite = new_suite(api, new_agent(api))
    assert data(api.delete(start(api, suite))) == {"deleted": True}
    assert data(api.post(f"{suite}/runs"))["runNumber"] == 2


def test_runs_and_results_come_in_pages(api):
    suite = new_suite(api, new_agent(api), iterationsPerScenario=5)
    *_, run = [start(api, suite) for _ in range(3)]
    runs = data(api.get(f"{suite}/runs?page=2&pageSize=2"))
    assert ([each["runNumber"] for each in runs["runs"]], runs["total"]) == ([1], 3)
    page = data(api.get(f"{run}/results?page=2&pageSize=2"))
    assert ([each["iterationNumber"] for each in page["results"]], page["total"]) == ([3, 4], 5)
    assert data(api.get(f"{run}/results?page=9"))["results"] == []


def test_run_is_scored_and_then_rescored_on_new_criteria_without_a_call(on_each_database, worker, api, serve):
    agent = serve(Agent())
    suite = new_suite(api, new_agent(api, agent.url, apiKey="s3cret"), scenarios=2, iterationsPerScenario=2)
    run = start(api, suite)
    shown = ended(api, run)
    assert (shown["status"], shown["completedIterations"], shown["failedIterations"]) == ("completed", 4, 0)
    assert shown["usage"] == {"requests": 12, "promptTokens": 120, "completionTokens": 60}
    breakdown = data(api.get(run))["aggregates"]["criteria"]
    assert [(each["criterionKey"], each["averageScore"]) for each in breakdown] == [
        ("ready", 10),
        ("accuracy", 9),
    ]
    assert data(api.get(suite))["latestRunScore"] == shown["overallScore"] == 9.5
    assert {request.headers["Authorization"] for request in agent.requests} == {"Bearer s3cret"}
    assert "already completed" in refusal(api.post(f"{run}/cancel"), 409)

    agent.requests.clear()
    api.patch(suite, json={"scoringCriteria": [{"key": "sorry", "check": "says", "pattern": "sorry"}]})
    again = f"{suite}/runs/{data(api.post(f'{run}/rescore'))['id']}"
    rescored = ended(api, again)
    assert (rescored["overallScore"], rescored["rescoredFrom"]) == (0, shown["id"])
    assert (rescored["usage"]["requests"], agent.requests) == (0, [])
    assert [each["transcript"] for each in results(api, again)] == [
        each["transcript"] for each in results(api, run)
    ]
    assert data(api.get(run))["run"] == shown


def test_run_keeps_the_agent_and_suite_that_it_started_with(api, serve, request):
    first, second = serve(Agent()), serve(Agent())
    agent = new_agent(api, first.url, apiKey="old")
    suite = new_suite(api, agent)
    run = start(api, suite)
    api.patch(agent, json={"connection": {"url": second.url, "apiKey": "new"}})
    api.patch(suite, json={"scoringCriteria": []})
    api.delete(f"{suite}/scenarios/{results(api, run)[0]['evalScenarioId']}")
    request.getfixturevalue("worker")
    assert [ended(api, run)[field] for field in ("agentVersion", "overallScore")] == [1, 9.5]
    assert (first.requests[0].headers["Authorization"], second.requests) == ("Bearer old", [])


def test_cancelling_and_deleting_hang_up_and_place_no_more_calls(worker, api, serve, database):
    agent = Agent(free=1)
    suite = new_suite(api, new_agent(api, serve(agent).url), scenarios=3)
    run = start(api, suite, concurrency=1)
    until(lambda: agent.waiting == 1)
    assert "still in progress" in refusal(api.post(f"{run}/rescore"), 409)
    assert data(api.post(f"{run}/cancel"))["status"] == "cancelled"
    assert [each["status"] for each in results(api, run)] == ["completed", "cancelled", "cancelled"]

    start(api, suite, concurrency=1)
    until(lambda: agent.waiting == 2)
    assert data(api.delete(suite)) == {"deleted": True}
    # A job is deleted only once its calls have ended, and the agent is still holding both.
    until(lambda: count(database, JobRow) == 0, seconds=45)
    agent.release()
    assert (len(agent.sessions), count(database, ResultRow)) == (3, 0)
    assert api.get(run).status_code == 404


def test_run_goes_on_after_an_orderly_stop_and_without_the_old_queue(api, serve, database, home):
    agent = Agent(free=1)
    run = start(api, new_suite(api, new_agent(api, serve(agent).url), scenarios=3), concurrency=1)
    for waiting in (1, 2):
        with working(Settings.load(), database):
            until(lambda: agent.waiting == waiting)  # noqa: B023
    # As after restoring a backup.
    for file in home.glob("bedside.db-queue*"):
        file.unlink()
    agent.release()
    with working(Settings.load(), database):
        assert ended(api, run)["counts"]["scored"] == 3
    assert list(agent.calls_by_scenario().values()) == [1, 3, 1]


def test_polling_a_large_run_reuses_its_totals_until_it_ends(api, database):
    run = start(api, new_suite(api, new_agent(api), scenarios=50, iterationsPerScenario=100))
    with database.write() as session:
        session.execute(update(ResultRow).where(ResultRow.position == 0).values(status="failed"))
    assert data(api.get(run))["run"]["failedIterations"] == 0
    assert data(api.post(f"{run}/cancel"))["failedIterations"] == 1


def test_run_that_cannot_be_carried_out_fails_with_the_reason(worker, model, api, serve):
    unreachable = ended(
        api, start(api, new_suite(api, new_agent(api, serve(lambda _: Response(status=404)).url), 2))
    )
    assert (unreachable["status"], unreachable["failedIterations"], unreachable["overallScore"]) == (
        "failed",
        2,
        None,
    )
    assert "HTTP 404" in unreachable["error"]

    model.answer = lambda request: Response({}, 401)
    refused = ended(api, start(api, new_suite(api, new_agent(api, serve(Agent()).url), 2)))
    assert (refused["status"], refused["failedIterations"]) == ("failed", 2)
    assert "BEDSIDE_MODEL_KEY" in refused["error"]


def test_model_that_stays_down_fails_the_run_in_the_end(model, api, serve, monkeypatch, request):
    monkeypatch.setenv("BEDSIDE_MODEL_OUTAGE_SECONDS", "1")
    model.answer = lambda request: Response({}, 500, {"Retry-After": "0"})
    request.getfixturevalue("worker")
    run = ended(api, start(api, new_suite(api, new_agent(api, serve(Agent()).url), 2)))
    assert (run["status"], run["failedIterations"]) == ("failed", 2)
    assert "HTTP 500" in run["error"]


def test_pass_rate_of_the_suite_or_the_request_decides_the_gate_and_its_rescoring(worker, api, serve):
    agent = serve(
        lambda request: completion("No idea." if b'"case\\": 0' in request.body else "It is ready.")
    )
    ready = [{"key": "ready", "check": "says", "text": "ready"}]
    suite = new_suite(api, new_agent(api, agent.url), scenarios=4, scoringCriteria=ready, minPassRate=1)
    strict, lenient = start(api, suite), start(api, suite, minPassRate=0.75)

    gates = [ended(api, run)["gate"] for run in (strict, lenient)]
    data(api.patch(suite, json={"minPassRate": None}))
    rescored = data(api.post(f"{strict}/rescore"))["id"]
    gates.append(ended(api, f"{suite}/runs/{rescored}")["gate"])

    assert [(gate["verdict"], gate["passRate"], gate["minPassRate"]) for gate in gates] == [
        ("failed", 0.75, 1),
        ("passed", 0.75, 0.75),
        ("passed", 0.75, None),
    ]


def test_check_that_loses_the_database_is_run_again_and_not_left_unscored(worker, api, serve, monkeypatch):
    outages = [OperationalError(None, None, Exception("connection refused"))]

    def examine_after_an_outage(*arguments, examine=Says.examine):
        if outages:
            raise outages.pop()
        return examine(*arguments)

    monkeypatch.setattr(Says, "examine", examine_after_an_outage)
    run = ended(api, start(api, new_suite(api, new_agent(api, serve(Agent()).url))))
    assert (run["overallScore"], outages) == (9.5, [])
