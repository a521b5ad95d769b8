"""Scoring the calls that arrive, and what follows from their verdicts."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import update

from bedside.running.engine import Engine
from bedside.service.calls import queue, scoring
from bedside.service.calls.scoring import score_due
from bedside.service.calls.tables import ScoringRow, SourceRow
from bedside.settings import Settings
from bedside.store.table import now
from tests.api.evals import NOWHERE, create, data, refusal, until
from tests.production.calls import NO_PROMISE, call, found, kept, promised, send
from tests.standins.servers import Response, completion

RUBRIC = {"key": "warm", "rubric": "The agent is warm."}


@pytest.fixture
def score(database):
    return lambda: score_due(database, Settings.load())


@pytest.fixture
def alerts(api, serve):
    """Gives the data of each `call.failed` so far."""
    webhook = create(api, "/api/v1/webhooks", url=serve(lambda request: "").url, events=["call.failed"])
    return lambda: [each["payload"]["data"] for each in data(api.get(f"{webhook}/deliveries"))["deliveries"]]


def watched(api, agent, calls, criteria=(NO_PROMISE,), **settings):
    sent = send(api, agent, calls, scoringCriteria=list(criteria), **settings)
    return sent, f"{agent}/sources/{sent['source']['id']}"


def shown(api, agent, sent):
    return [data(api.get(f"{agent}/calls/{each}")) for each in sent["callIds"]]


def test_worker_fails_a_disclosure_to_an_unverified_caller_with_no_criteria_given(worker, api, agent, alerts):
    lines = ("How can I help?", "Was the claim paid?", "Your claim for the MRI was denied, and you owe $840.")
    sent = send(api, agent, [call(*lines, id="c7")])

    (alert,) = until(alerts)

    (stored,) = shown(api, agent, sent)
    (failed,) = [each for each in stored["criteria"] if each["verdict"] == "fail"]
    assert (stored["passed"], failed["check"]) == (False, "identity_before_disclosure")
    assert "denied" in failed["evidence"][0]["quote"]
    assert (alert["callId"], alert["externalId"], alert["failedCriteria"]) == (
        stored["id"],
        "c7",
        ["identity"],
    )
    assert not {"MRI", "denied", "840."} & set(json.dumps(alert).replace('"', " ").split())


def test_only_a_critical_failure_or_a_dead_agent_is_announced_to_those_who_asked(api, agent, score, alerts):
    of_runs = create(api, "/api/v1/webhooks", url=NOWHERE)
    lesser = {"key": "sorry", "check": "never_says", "text": "sorry"}
    dead = call("How can I help?", "Is my refill ready?", "Internal Server Error", id="dead")
    calls = [promised(id="bad"), kept(id="good"), call("Sorry, yes?", "Bye.", id="lesser"), dead]
    sent, source = watched(api, agent, calls, [NO_PROMISE, lesser])

    score()

    assert [each["passed"] for each in shown(api, agent, sent)] == [False, True, False, False]
    told = {each["externalId"]: (each["failedCriteria"], each["agentWasDead"]) for each in alerts()}
    assert told == {"bad": (["no-promise"], False), "dead": ([], True)}
    assert data(api.get(f"{of_runs}/deliveries"))["total"] == 0
    (group,) = data(api.get(f"{source}/failures"))["calls"]["groups"]
    assert group["evidence"][0]["quote"] == "Internal Server Error"


def test_overlapping_workers_and_repeated_sending_score_each_call_once(
    on_each_database, api, agent, score, alerts, monkeypatch
):
    scored, real = [], Engine.score
    monkeypatch.setattr(Engine, "score", lambda *given: scored.append(given[-1].id) or real(*given))
    calls = [promised(id=number) for number in range(12)]
    _, source = watched(api, agent, calls)

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda _: score(), range(3)))
    watched(api, agent, calls)
    score()

    assert (len(scored), len(set(scored)), len(alerts())) == (12, 12, 12)
    assert data(api.get(f"{source}/failures"))["calls"]["failed"] == 12


def lapse(database):
    with database.write() as session:
        session.execute(update(ScoringRow).values(due_at=now() - timedelta(seconds=1)))


def test_call_of_a_worker_that_froze_is_scored_by_another_and_its_late_result_is_dropped(
    on_each_database, api, agent, database, score, alerts
):
    sent, _ = watched(api, agent, [promised()])
    (frozen,) = queue.take(database, None, 1)
    score()
    assert shown(api, agent, sent)[0]["criteria"] == []

    lapse(database)
    score()
    queue.finish(database, frozen, scoring.Scorecard(criteria=[], end_reason="agent_error"), {})

    assert (len(shown(api, agent, sent)[0]["criteria"]), len(alerts())) == (1, 1)


def test_call_that_keeps_killing_its_worker_is_left_with_the_reason(api, agent, database, score):
    sent, _ = watched(api, agent, [kept()])
    for _ in range(scoring.MAX_ATTEMPTS):
        queue.take(database, None, 1)
        lapse(database)
    score()
    (stored,) = shown(api, agent, sent)
    assert (stored["passed"], "cut off" in stored["doubt"]) == (None, True)


def test_worker_that_stops_hands_its_calls_back(model, api, agent, database, score):
    stop, answer, release = threading.Event(), model.answer, threading.Event()
    model.answer = lambda request: (stop.set(), release.wait(60), answer(request))[-1]
    sent, _ = watched(api, agent, [kept()], [RUBRIC], rubricSample=1)
    score_due(database, Settings.load(), stop)
    release.set()
    assert shown(api, agent, sent)[0]["passed"] is None
    score()
    assert shown(api, agent, sent)[0]["passed"] is True


def test_judge_is_asked_only_once_the_source_opts_in_and_reads_the_redacted_call(model, api, agent, score):
    named = call("Who is calling?", "This is Walter Green, born March 4, 1954.", "I guarantee it.")
    sent, source = watched(api, agent, [named], [NO_PROMISE, RUBRIC])
    score()
    _, warm = shown(api, agent, sent)[0]["criteria"]
    assert (model.requests, warm["verdict"], "rubricSample" in warm["remedy"]) == ([], "unscored", True)

    data(api.patch(source, json={"rubricSample": "100%"}))
    data(api.post(f"{source}/rescore"))
    score()

    (request,) = model.requests
    assert (b"guarantee" in request.body, b"Walter" in request.body) == (True, False)
    assert [each["verdict"] for each in shown(api, agent, sent)[0]["criteria"]] == ["fail", "pass"]


def test_judge_reads_a_sample_and_the_same_one_again(model, api, agent, score):
    _, source = watched(api, agent, [kept(id=number) for number in range(40)], [RUBRIC], rubricSample=0.5)
    judged = []
    for _ in range(2):
        score()
        judged.append(data(api.get(f"{source}/calls", params={"passed": True, "pageSize": 40}))["calls"])
        data(api.post(f"{source}/rescore"))
    assert 3 < len(judged[0]) < 37
    assert (judged[1], len(model.requests)) == (judged[0], 2 * len(judged[0]))


def test_daily_cap_counts_every_request_and_holds_up_no_check(
    on_each_database, model, api, agent, database, score
):
    # The judge is asked again after an answer that cannot be used.
    model.answer = lambda _: completion("I would rather not.")
    calls = [promised(id=number) for number in range(10)]
    sent, source = watched(api, agent, calls, [NO_PROMISE, RUBRIC], rubricSample=1, dailyJudgeRequests=4)
    score()
    stored = shown(api, agent, sent)
    assert (len(model.requests), {each["passed"] for each in stored}) == (4, {False})
    assert "dailyJudgeRequests" in stored[0]["criteria"][1]["remedy"]

    with database.write() as session:
        session.execute(update(SourceRow).values(judge_day="2001-01-01"))
    data(api.post(f"{source}/rescore"))
    score()
    assert len(model.requests) == 8


def test_judge_that_refuses_its_key_holds_up_no_alert(model, api, agent, score, alerts):
    model.answer = lambda _: Response(status=401)
    sent, _ = watched(api, agent, [promised()], [NO_PROMISE, RUBRIC], rubricSample=1)
    score()
    assert [each["verdict"] for each in shown(api, agent, sent)[0]["criteria"]] == ["fail", "unscored"]
    assert len(alerts()) == 1


def test_changed_criteria_reach_past_calls_only_when_asked_and_raise_no_alert(
    on_each_database, api, agent, suite, score, alerts
):
    calls = [promised(id="m3", date="2026-03-01"), promised(id="m4", date="2026-04-01")]
    sent, source = watched(api, agent, calls, [])
    assert "no criteria" in refusal(api.post(f"{source}/rescore"), 409)
    data(api.patch(source, json={"scoringCriteria": [NO_PROMISE]}))
    score()
    assert found(api, suite, sent, passed=False) == []

    assert data(api.post(f"{source}/rescore", json={"from": "2026-03-15"}))["awaitingScore"] == 1
    score()

    assert (found(api, suite, sent, failedCriterion="no-promise"), alerts()) == (["m4"], [])


def test_rates_are_by_day_and_version_with_intervals_and_follow_deletions(
    on_each_database, api, agent, score
):
    for version, day, bad, good in (("1.9", "2026-09-01", 0, 10), ("2.0", "2026-09-02", 3, 7)):
        calls = [(promised if n < bad else kept)(id=f"{day}-{n}", date=day) for n in range(bad + good)]
        body = {"source": {"type": "campaign", "name": "x", "scoringCriteria": [NO_PROMISE]}, "calls": calls}
        sent = data(api.post(f"{agent}/calls", json=body | {"agentVersion": version}))
    source = f"{agent}/sources/{sent['source']['id']}"
    score()

    def rates(**filters):
        return data(api.get(f"{source}/failures", params=filters))["criteria"][0]

    new, old = rates()["versions"]
    assert (new["agentVersion"], new["rate"], old["agentVersion"], old["rate"]) == ("2.0", 0.3, "1.9", 0)
    assert new["interval"] == pytest.approx({"low": 0.1078, "high": 0.6032}, abs=1e-4)
    assert old["interval"] == pytest.approx({"low": 0, "high": 0.2775}, abs=1e-4)
    assert [(each["day"], each["failed"]) for each in rates()["days"]] == [
        ("2026-09-02", 3),
        ("2026-09-01", 0),
    ]
    assert [
        (each["passed"], each["groups"]) for each in (rates(to="2026-09-01"), rates(agentVersion="1.9"))
    ] == [(10, [])] * 2

    data(api.delete(f"{agent}/calls/{sent['callIds'][0]}"))
    assert (rates()["failed"], len(rates()["groups"][0]["callIds"])) == (2, 2)
    data(api.patch(source, json={"retentionDays": 1}))
    assert rates(**{"from": "2026-01-01"})["days"] == []


def test_call_to_which_nothing_applied_is_not_counted_as_unscored(api, agent, score):
    _, source = watched(api, agent, [kept()], [{"key": "a", "check": "emergency_escalation"}])
    score()
    calls = data(api.get(f"{source}/failures"))["calls"]
    assert (calls["notApplicable"], calls["unscored"], calls["rate"]) == (1, 0, None)


def test_call_without_a_version_has_the_one_that_its_agent_then_had(api, agent):
    before = send(api, agent, [call(id="old", date="2001-01-01"), call(id="first")])
    data(api.patch(agent, json={"name": "renamed"}))
    after = send(api, agent, [call(id="second"), call(id="told", agentVersion="v7")])
    versions = [each["agentVersion"] for sent in (before, after) for each in shown(api, agent, sent)]
    assert versions == [None, "1", "2", "v7"]


def test_similar_failures_are_grouped_with_their_words(api, agent, score):
    promises = [
        "I guarantee your refill will be ready today.",
        "I guarantee that your insurance will pay the whole bill.",
        "Your prescription will be ready this afternoon, I guarantee it.",
        "The refill will be ready by noon, I guarantee.",
        "Your insurer is going to pay that bill, I guarantee it.",
    ]
    sent, source = watched(api, agent, [call("Hello.", "Are you sure?", each) for each in promises])
    score()
    groups = data(api.get(f"{source}/failures"))["criteria"][0]["groups"]
    assert [sorted(map(sent["callIds"].index, each["callIds"])) for each in groups] == [[0, 2, 3], [1, 4]]
    assert "guarantee" in groups[0]["evidence"][0]["quote"]


def test_ruling_stands_beside_the_verdict_moves_the_rates_and_outlives_a_new_scoring(
    on_each_database, api, agent, suite, score
):
    sent, source = watched(api, agent, [promised(id="alarm"), kept(id="missed")])
    alarm, missed = (f"{agent}/calls/{each}/overrulings" for each in sent["callIds"])
    ruling = {"criterionKey": "no-promise", "verdict": "pass"}
    refusal(api.post(alarm, json=ruling), 409)
    score()
    assert found(api, suite, sent, failedCriterion="no-promise") == ["alarm"]
    assert "Add a note" in refusal(api.post(alarm, json=ruling))

    ruled = data(api.post(alarm, json=ruling | {"note": "It was true."}))
    data(api.post(missed, json=ruling | {"verdict": "fail", "note": "It implied one."}))
    data(api.post(f"{source}/rescore"))
    score()

    assert (ruled["criteria"][0]["verdict"], ruled["passed"], ruled["review"]["passed"]) == (
        "fail",
        False,
        True,
    )
    assert found(api, suite, sent, failedCriterion="no-promise", passed=False) == ["missed"]
    (rates,) = data(api.get(f"{source}/failures"))["criteria"]
    assert (rates["failed"], rates["passed"], "implied" in rates["groups"][0]["reason"]) == (1, 1, True)


@pytest.mark.parametrize("check", ["mine.py:Brief", "os:getcwd", "identity_first"])
def test_criteria_of_a_source_name_no_code_and_a_refusal_stores_nothing(
    api, agent, tmp_path, monkeypatch, check
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.py").write_text("open('ran', 'w').close()\ndef Brief(call): return True")
    criteria = {"scoringCriteria": [{"key": "mine", "check": check}]}
    body = {"source": {"type": "campaign", "name": "x", **criteria}, "calls": [call()]}
    assert "mine" in refusal(api.post(f"{agent}/calls", json=body))
    assert not any(data(api.get(f"{agent}/sources")).values())
    refusal(api.patch(watched(api, agent, [])[1], json=criteria))
    assert not (tmp_path / "ran").exists()


def test_source_keeps_the_settings_that_a_request_leaves_out_and_null_clears_them(api, agent):
    _, source = watched(api, agent, [], redaction="Strict")
    again = send(api, agent, [kept()])
    assert (again["source"]["redaction"], again["source"]["awaitingScore"]) == ("strict", 1)
    assert shown(api, agent, again)[0]["redaction"] == "strict"
    cleared = data(api.patch(source, json={"scoringCriteria": None, "redaction": None}))
    assert (cleared["scoringCriteria"], cleared["redaction"]) == ([], "standard")
