import json

import pytest

from bedside.production.analysis.analyser import Analyser
from bedside.service.calls import listing
from bedside.service.calls.analysis import analyse_all
from bedside.settings import Settings
from tests.api.evals import create, data, new_suite, refusal
from tests.production.calls import call, candidates, found, of_source, send

CALLS = [
    call(
        *("How can I help?", "My refills are not ready, the code is E11.9."),
        id="a",
        date="2026-09-01T00:00:00Z",
        durationSeconds=30,
        direction="outbound",
        sentiment="negative",
        callerIntent="Prescription Status",
        resolved=False,
    ),
    call(
        *("How can I help?", "I am ready to book, not to pay at the café."),
        id="b",
        date="2026-09-15T23:59:59Z",
        durationSeconds=120,
        sentiment="positive",
        callerIntent="billing",
        resolved=True,
    ),
    call("How can I help?", "One refill.", id="c", date="2026-09-16T00:00:00Z", durationSeconds=119.5),
    call("How can I help?", "One refill.", id="nobody", date="2026-09-10", status="voicemail"),
]


def test_each_filter_narrows_the_completed_calls_newest_first(on_each_database, api, agent, suite):
    sent = send(api, agent, CALLS)
    send(api, agent, [call(id="elsewhere")], "Another source")
    for filters, ids in [
        ({}, "cba"),
        ({"from": "2026-09-15"}, "cb"),
        ({"to": "2026-09-15"}, "ba"),
        ({"from": "2026-09-01", "to": "2026-09-01"}, "a"),
        ({"to": "2026-09-15T12:00:00-05:00"}, "a"),
        ({"minDuration": 120}, "b"),
        ({"direction": "outbound"}, "a"),
        ({"sentiment": "Positive"}, "b"),
        ({"callerIntent": "prescription_status"}, "a"),
        ({"intent": "billing"}, "b"),
        ({"from": "2026-09-16T01:00:00 02:00"}, "cb"),
        ({"resolved": False}, "a"),
        ({"search": "refill", "direction": "inbound"}, "c"),
        ({"search": " ", "from": ""}, "cba"),
    ]:
        assert found(api, suite, sent, **filters) == list(ids), filters


@pytest.mark.parametrize("probe_cost", [0, 100])
def test_search_finds_words_stems_and_phrases_and_takes_any_text(
    on_each_database, api, agent, suite, monkeypatch, probe_cost
):
    monkeypatch.setattr(listing, "_PROBE_COST", probe_cost)
    sent = send(api, agent, CALLS)
    for search, ids in {
        "REFILL": "ca",
        "not ready": "ba",
        '"not ready"': "a",
        "e11.9": "a",
        "not\0ready": "ba",
        "cafe": "b",
        "refill OR book": "",
        "ready NOT": "ba",
        'refill* "': "ca",
        "NEAR(refill ready)": "",
        "words:refill": "",
        "!refill & (ready": "a",
        "'; DROP TABLE calls; --": "",
        "%_\\": "",
        "薬 🙂": "",
        "x" * 5000: "",
        " ".join(map(str, range(1500))): "",
    }.items():
        assert found(api, suite, sent, search=search) == list(ids), search


def test_pages_hold_each_call_once_and_the_whole_count(api, agent, suite):
    sent = send(api, agent, [call(id=number, date="2026-09-01") for number in range(30)])
    pages = [candidates(api, suite, sent, page=number) for number in (1, 2, 3)]
    assert [(len(page["calls"]), page["total"]) for page in pages] == [(25, 30), (5, 30), (0, 30)]
    assert {each["id"] for page in pages for each in page["calls"]} == set(sent["callIds"])


def test_imported_calls_are_left_out_for_that_suite_alone(on_each_database, api, agent, suite):
    sent = send(api, agent, CALLS)
    imported = create(api, f"{suite}/imports", **of_source(sent), callIds=sent["callIds"][:1])
    assert (found(api, suite, sent), found(api, suite, sent, search="refill")) == (["c", "b"], ["c"])
    assert found(api, new_suite(api, agent, scenarios=0), sent) == ["c", "b", "a"]
    data(api.delete(imported))
    assert found(api, suite, sent) == ["c", "b", "a"]


def test_total_follows_new_calls_and_their_analysis(api, agent, suite, database):
    sent = send(api, agent, CALLS)
    assert (found(api, suite, sent, sentiment="neutral"), len(found(api, suite, sent))) == ([], 3)
    analyse_all(database, Settings.load())
    assert found(api, suite, sent, sentiment="neutral") == ["c"]
    send(api, agent, [call(id="d")])
    assert len(found(api, suite, sent)) == 4


def test_call_that_cannot_be_analysed_holds_up_no_other(api, agent, suite, database, monkeypatch):
    analyse = Analyser.analyse
    monkeypatch.setattr(
        Analyser, "analyse", lambda self, each: 1 / 0 if each.id == "odd" else analyse(self, each)
    )
    sent = send(api, agent, [call(id="plain"), call(id="odd")])
    analyse_all(database, Settings.load())
    assert found(api, suite, sent, sentiment="neutral") == ["plain"]


def test_call_with_what_no_database_holds_is_mended_and_costs_no_other(on_each_database, api, agent, suite):
    odd = call("How can I help?", "My re\0fill \ud83d", id="odd", durationSeconds=float("nan"))
    body = json.dumps({"source": {"type": "campaign", "name": "Refills"}, "calls": [call(id="plain"), odd]})
    sent = data(api.post(f"{agent}/calls", content=body, headers={"Content-Type": "application/json"}))
    assert found(api, suite, sent, search="refill") == ["odd", "plain"]


def test_mistaken_query_is_refused_by_name(api, agent, suite):
    source = of_source(send(api, agent, CALLS))
    for mistake in (
        {"to": "9/1/26"},
        {"pageSize": 101},
        {"page": 0},
        {"direction": "up"},
        {"sourceType": "x"},
    ):
        assert next(iter(mistake)) in refusal(api.get(f"{suite}/imports/candidates", params=source | mistake))
    assert "sourceId is required" in refusal(api.get(f"{suite}/imports/candidates?sourceType=campaign"))
    refusal(api.get(f"{suite}/imports/candidates", params=source | {"sourceType": "campaign"}), 404)


def test_calls_that_ended_badly_are_listed_as_unresolved(api, agent, suite):
    statuses = ("hung up", "abandoned", "failed")
    sent = send(
        api, agent, [call(id=at, status=status) for at, status in enumerate(statuses, 1)] + [call(id=4)]
    )
    assert found(api, suite, sent, resolved=False) == ["3", "2", "1"]
