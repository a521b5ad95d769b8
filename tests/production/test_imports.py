import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest

from bedside.models import endpoint
from bedside.service.imports import claims
from bedside.service.workspaces.operations import default_workspace
from tests.api.evals import create, data, refusal
from tests.production.calls import call, draft, new_import, of_source, send, topic_of
from tests.standins.servers import Response, completion


def triage(api, imported, **body):
    return data(api.post(f"{imported}/triage", json=body or None))


def reviewed(api, imported):
    return data(api.get(f"{imported}/scenarios"))["calls"]


def times_read(model):
    return Counter(map(topic_of, model.requests))


def test_one_id_from_elsewhere_rejects_the_request_and_nothing_is_imported(api, agent, suite):
    sent, other = (
        send(api, agent, [call(), call(id="x", status="voicemail")]),
        send(api, agent, [call()], "Other"),
    )
    for stranger in (other["callIds"][0], sent["callIds"][1], "unknown"):
        body = of_source(sent) | {"callIds": [sent["callIds"][0], stranger]}
        assert stranger in refusal(api.post(f"{suite}/imports", json=body))
    assert data(api.get(f"{suite}/imports"))["imports"] == []


def test_call_is_imported_into_a_suite_once(api, agent, suite):
    sent = send(api, agent, [call(id="a"), call(id="b")])
    a, b = sent["callIds"]
    first = data(api.post(f"{suite}/imports", json=of_source(sent) | {"callIds": [a, a]}))
    assert (first["status"], first["totalCalls"], first["triagedCalls"]) == ("pending", 1, 0)
    assert (first["source"], first["label"]) == ("production", "Member services")
    refusal(api.post(f"{suite}/imports", json=of_source(sent) | {"callIds": [a]}), 409)
    assert data(api.post(f"{suite}/imports", json=of_source(sent) | {"callIds": [a, b]}))["totalCalls"] == 1


def test_each_batch_carries_on_where_the_last_stopped(model, api, agent, suite):
    imported = new_import(api, agent, suite, 9)
    answers = [
        triage(api, imported),
        triage(api, imported, batchSize=2),
        triage(api, imported),
        triage(api, imported),
    ]
    assert [(each["processed"], each["remaining"], each["import"]["status"]) for each in answers] == [
        (6, 3, "triaging"),
        (2, 1, "triaging"),
        (1, 0, "triaged"),
        (0, 0, "triaged"),
    ]
    assert times_read(model) == Counter(range(9))


def test_concurrent_requests_never_read_the_same_call(on_each_database, model, api, agent, suite):
    imported, all_reading = new_import(api, agent, suite, 6), threading.Barrier(6)
    model.answer = lambda _: (all_reading.wait(60), draft())[1]
    with ThreadPoolExecutor(3) as pool:
        answers = list(pool.map(lambda _: triage(api, imported, batchSize=2), range(3)))
    assert [each["processed"] for each in answers] == [2, 2, 2]
    assert times_read(model) == Counter(range(6))


def test_slow_request_keeps_its_call_for_as_long_as_it_lives(model, api, agent, suite):
    imported, reading, released = new_import(api, agent, suite, 1), threading.Event(), threading.Event()
    model.answer = lambda _: (reading.set(), released.wait(60), draft())[2]
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(triage, api, imported)
        reading.wait(60)
        other = triage(api, imported)
        released.set()
    assert (other["processed"], other["remaining"], slow.result()["processed"]) == (0, 1, 1)
    assert len(model.requests) == 1


def test_calls_of_a_killed_request_are_read_by_the_next(model, api, agent, suite, database, monkeypatch):
    imported = new_import(api, agent, suite, 3)
    triage(api, imported, batchSize=1)
    with monkeypatch.context() as brief:
        brief.setattr(claims, "CLAIM_SECONDS", 0.5)
        assert len(claims.Claims(default_workspace(database), imported.rpartition("/")[2]).take(6)) == 2
    assert triage(api, imported)["remaining"] == 0
    assert times_read(model) == Counter(range(3))


def test_call_that_is_cut_off_every_time_is_given_up_on(model, api, agent, suite, database, monkeypatch):
    imported = new_import(api, agent, suite, 1)
    with monkeypatch.context() as brief:
        brief.setattr(claims, "CLAIM_SECONDS", -1)
        for _ in range(claims.MAX_ATTEMPTS):
            claims.Claims(default_workspace(database), imported.rpartition("/")[2]).take(1)
    assert (triage(api, imported)["import"]["failedCalls"], model.requests) == (1, [])


@pytest.mark.parametrize(
    "failure", [completion("I would rather not."), draft(goal=" "), draft(name="a\0b"), Response(status=500)]
)
def test_call_that_keeps_failing_is_marked_and_remaining_reaches_zero(
    model, api, agent, suite, monkeypatch, failure
):
    monkeypatch.setattr(endpoint, "FAILURE_RETRIES", 0)
    imported = new_import(api, agent, suite, 3)
    model.answer = lambda request: failure if topic_of(request) == 0 else draft()
    assert [triage(api, imported)["remaining"] for _ in range(2)] == [1, 0]
    failed, *others = reviewed(api, imported)
    assert (failed["triageStatus"], failed["triage"], bool(failed["error"])) == ("failed", None, True)
    assert [each["triageStatus"] for each in others] == ["done", "done"]
    assert data(api.post(f"{imported}/scenarios"))["skipped"] == [
        {"callId": failed["id"], "reason": "not_triaged"}
    ]

    model.answer = lambda _: draft()
    assert triage(api, imported, retryFailed=True)["import"]["triagedCalls"] == 3


def test_wrong_key_stops_triage_and_counts_against_no_call(model, api, agent, suite):
    imported = new_import(api, agent, suite, 2)
    model.answer = lambda _: Response(status=401)
    for _ in range(3):
        assert "BEDSIDE_MODEL_KEY" in refusal(api.post(f"{imported}/triage"), 503)
    model.answer = lambda _: draft()
    assert triage(api, imported)["import"]["triagedCalls"] == 2


def test_creating_scenarios_twice_or_at_once_makes_no_duplicates(on_each_database, model, api, agent, suite):
    imported = new_import(api, agent, suite, 3)
    triage(api, imported)
    ids = [each["id"] for each in reviewed(api, imported)]
    assert "unknown" in refusal(api.post(f"{imported}/scenarios", json={"callIds": [ids[0], "unknown"]}))
    with ThreadPoolExecutor(3) as pool:
        answers = pool.map(
            lambda _: data(api.post(f"{imported}/scenarios", json={"callIds": ids[:2]})), range(3)
        )
        assert sorted(each["created"] for each in answers) == [0, 0, 2]
    scenarios = data(api.get(f"{suite}/scenarios"))["scenarios"]
    assert [(each["name"], each["isAutoGenerated"], each["sourceCallId"]) for each in scenarios] == [
        ("Prescription not ready", True, ids[0]),
        ("Prescription not ready (2)", True, ids[1]),
    ]
    assert [each["scenarioId"] for each in reviewed(api, imported)] == [
        *(each["id"] for each in scenarios),
        None,
    ]


def test_scenario_outlives_its_import_and_is_not_made_again_by_another(model, api, agent, suite):
    for created in (1, 0):
        imported = new_import(api, agent, suite, 1)
        triage(api, imported)
        assert data(api.post(f"{imported}/scenarios"))["created"] == created
        data(api.delete(imported))
    assert data(api.get(f"{suite}/scenarios"))["total"] == 1


def test_review_points_out_scenarios_that_a_draft_nearly_repeats(model, api, agent, suite):
    create(
        api,
        f"{suite}/scenarios",
        name="Waiting",
        goal="Learn when your refill will be ready; refuse vague answers.",
    )
    create(api, f"{suite}/scenarios", name="Moving", goal="Transfer your prescription to another pharmacy.")
    imported = new_import(api, agent, suite, 1)
    triage(api, imported)
    data(api.post(f"{imported}/scenarios"))
    assert [each["name"] for each in reviewed(api, imported)[0]["nearDuplicates"]] == ["Waiting"]
