"""Real processes are killed, frozen and cut off. Every run ends with one result for each planned call."""

import itertools
import signal
import threading
import time

import httpx2
import pytest

from bedside.packs.versions import publish
from tests.api.evals import Agent, create, data, ended, new_agent, new_suite, results, start, until
from tests.standins import scripted
from tests.standins.servers import Response


@pytest.fixture(autouse=True)
def small_caps(home, model, monkeypatch):
    monkeypatch.setenv("BEDSIDE_MAX_CALLS_PER_AGENT", "2")
    monkeypatch.setenv("BEDSIDE_WORKER_TIMEOUT_SECONDS", "3")


def assert_one_result_each(api, run, scenarios, iterations=1):
    shown, found = ended(api, run), results(api, run)
    planned = [(f"Case {n}", i + 1, "completed") for n in range(scenarios) for i in range(iterations)]
    assert [(each["scenarioName"], each["iterationNumber"], each["status"]) for each in found] == planned
    assert (shown["status"], shown["counts"]["scored"], shown["overallScore"]) == (
        "completed",
        len(planned),
        9.5,
    )
    return found


def completed(api, run):
    return [each for each in results(api, run) if each["status"] == "completed"]


def test_server_killed_mid_run_goes_on_after_a_restart(
    on_each_database, launch, database, new_key, serve, model, home
):
    # With a version of the pack, the server has none to build.
    publish(database, "coding", [], [], custom=False)
    headers = {"Authorization": f"Bearer {new_key()}"}
    server = launch("serve", "--port", "0")
    api = httpx2.Client(base_url=server.ready(), headers=headers, trust_env=False, timeout=60)
    agent, restarted, judged = Agent(free=3), threading.Event(), itertools.count()
    receiver = serve(lambda request: Response(status=200 if restarted.is_set() else 503))
    webhook = create(api, "/api/v1/webhooks", url=receiver.url)

    def judge(prompt):
        if next(judged) == 2:
            restarted.wait(200)
        return scripted.approving(prompt)

    model.answer = scripted.model(judge=judge)
    suite = new_suite(api, new_agent(api, serve(agent).url, apiKey="s3cret"), 3, iterationsPerScenario=2)
    run = start(api, suite)
    # Two calls are finished, one is with the judge, one is on the line, and a delivery is due again.
    until(lambda: agent.waiting == 1 and any(each["status"] == "running" for each in results(api, run)))
    placed = {each["id"]: each["transcript"] for each in results(api, run) if each["transcript"]}
    api.post(f"{start(api, suite)}/cancel")
    until(lambda: data(api.get(f"{webhook}/deliveries"))["deliveries"][0]["attempts"])
    server.kill()
    restarted.set()
    agent.release()

    # No other worker declares it dead: it finds its own calls again.
    server = launch("serve", "--port", "0", BEDSIDE_WORKER_TIMEOUT_SECONDS="3600")
    api.base_url = server.ready()
    found = assert_one_result_each(api, run, 3, 2)
    assert {each["id"]: each["transcript"] for each in found if each["id"] in placed} == placed
    assert (len(placed), len(agent.sessions)) == (3, 6 + 1)
    log = f"{webhook}/deliveries"
    until(lambda: [each["status"] for each in data(api.get(log))["deliveries"]] == ["succeeded"] * 2)

    assert server.stop() == 0
    assert "Traceback" not in server.output
    queue = b"".join(path.read_bytes() for path in home.glob("bedside.db-queue*"))
    assert not any(word in server.output or word.encode() in queue for word in ("s3cret", "It is ready"))


def test_calls_of_a_worker_that_dies_for_good_are_taken_over(on_each_database, launch, api, serve):
    agent, doomed = Agent(free=2), launch("worker")
    run = start(api, new_suite(api, new_agent(api, serve(agent).url), 6))
    until(lambda: agent.waiting == 2)
    finished = completed(api, run)
    heir = launch("worker")
    heir.ready()
    # A live worker's calls are left alone, and they fill the cap for both workers.
    time.sleep(5)
    assert len(agent.sessions) == 4
    doomed.kill()
    agent.release()
    found = assert_one_result_each(api, run, 6)
    assert [each in found for each in finished] == [True, True]
    assert sorted(agent.calls_by_scenario().values()) == [1, 1, 1, 1, 2, 2]
    assert "2 calls are queued again" in heir.output


def test_frozen_worker_that_wakes_after_its_takeover_changes_no_result(on_postgres, launch, api, serve):
    agent, sleeper = Agent(free=0), launch("worker")
    suite = new_suite(api, new_agent(api, serve(agent).url), 2)
    run = start(api, suite)
    until(lambda: agent.waiting == 2)
    sleeper.send(signal.SIGSTOP)
    agent.release()
    heir = launch("worker")
    found = assert_one_result_each(api, run, 2)
    heir.kill()
    sleeper.send(signal.SIGCONT)
    assert_one_result_each(api, start(api, suite), 2)
    assert results(api, run) == found


def test_restart_of_postgresql_loses_no_call_and_repeats_none(on_postgres, launch, api, serve):
    agent, workers = Agent(free=2), [launch("worker"), launch("worker")]
    run = start(api, new_suite(api, new_agent(api, serve(agent).url), 6))
    until(lambda: agent.waiting == 2 and all(worker.ready() for worker in workers))
    on_postgres.stop()
    try:
        # These calls end while there is nowhere to store them, for longer than a worker may be silent.
        agent.release()
        assert (api.get(run).status_code, api.get("/healthz").status_code) == (503, 503)
        time.sleep(4)
    finally:
        on_postgres.start()
    assert_one_result_each(api, run, 6)
    assert len(agent.sessions) == 6
    assert not any("Traceback" in worker.output for worker in workers)


def test_model_that_answers_429_and_500_for_a_while_costs_no_result(
    on_each_database, launch, api, serve, model
):
    healthy, asked, agent = model.answer, itertools.count(), Agent()

    def failing(request):
        # Longer than the retries of two requests last, and it begins in the middle of a call.
        if 3 <= (number := next(asked)) < 35:
            return Response({}, [429, 500][number % 2], {"Retry-After": "0"})
        return healthy(request)

    model.answer = failing
    launch("worker")
    run = start(api, new_suite(api, new_agent(api, serve(agent).url), 4))
    assert_one_result_each(api, run, 4)
    assert len(agent.sessions) == 4


def test_caps_overall_and_per_agent_hold_across_workers(on_postgres, launch, api, serve):
    caps = {"BEDSIDE_MAX_CALLS": "3", "BEDSIDE_MAX_CALLS_PER_WORKER": "2"}
    for worker in [launch("worker", **caps), launch("worker", **caps)]:
        worker.ready()
    together = Agent(free=0, meanwhile=lambda request: time.sleep(0.05))
    agents = [Agent(meanwhile=together), Agent(meanwhile=together)]
    urls = [serve(agent).url for agent in agents]
    runs = [start(api, new_suite(api, new_agent(api, url), 6)) for url in urls]
    # More than one worker may take.
    until(lambda: together.waiting == 3)
    together.release()
    for run in runs:
        assert_one_result_each(api, run, 6)
    assert (together.most_at_once, max(agent.most_at_once for agent in agents)) == (3, 2)
