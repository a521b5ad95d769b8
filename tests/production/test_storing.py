import copy
import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import text

from bedside import ApiError
from bedside.production.redaction import Redactor
from bedside.service.calls.retention import delete_expired
from bedside.settings import Settings
from bedside.store.table import now
from tests.api.evals import data, new_agent, refusal, until
from tests.production import exports
from tests.production.calls import call, candidates, found, new_import, send


def days_ago(days):
    return (now() - timedelta(days=days)).isoformat()


def test_no_identity_reaches_the_disk_or_the_log(api, agent, home, caplog):
    caplog.set_level(logging.DEBUG)
    saved = call(backend={"before": None, "after": {"patients": ["Walter"]}})
    sent = send(api, agent, [*exports.VENDORS.values(), exports.OPENAI, saved])
    assert sent["stored"] == 8
    written = b"".join(path.read_bytes() for path in home.iterdir()).lower() + caplog.text.lower().encode()
    assert b"lisinopril" in written
    assert [
        word for word in ("walter", "4, 1954", "48291736", "4155550142") if word.encode() in written
    ] == []


def test_call_sent_twice_is_stored_once_with_an_id_or_without(on_each_database, api, agent):
    calls = [call(id="a"), call("Your name?", "Ann Lee"), call("Your name?", "Bob Ray")]
    first, again = send(api, agent, [*calls, calls[0]]), send(api, agent, calls)
    assert (first["stored"], first["duplicates"], again["stored"], again["duplicates"]) == (3, 1, 0, 3)
    assert again["callIds"] == first["callIds"][:3]
    assert again["source"]["callCount"] == 3


def test_same_calls_sent_at_once_are_stored_once(on_each_database, api, agent):
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: send(api, agent, [call(id=n) for n in range(5)]), range(4)))
    assert sum(each["stored"] for each in answers) == 5
    assert len({each["source"]["id"] for each in answers}) == 1


def test_later_webhooks_complete_a_call_and_add_its_analysis(api, agent, suite):
    ongoing, ended = copy.deepcopy(exports.RETELL), copy.deepcopy(exports.RETELL)
    del ended["call"]["call_analysis"], ongoing["call"]["call_analysis"]
    ongoing["call"]["call_status"] = "ongoing"
    hook = f"{agent}/calls/webhook?type=campaign&name=Reminders"
    seen = []
    for body in (ongoing, ended, exports.RETELL, ongoing):
        sent = data(api.post(hook, json=body))
        seen.append([each["sentiment"] for each in candidates(api, suite, sent)["calls"]])
    assert seen == [[], [None], ["negative"], ["negative"]]


def notes(sent):
    return {note["kind"]: (note["count"], note["where"]) for note in sent["notes"]}


def test_two_files_that_each_number_from_one_are_both_kept_and_named(on_each_database, api, agent):
    march, april = ([call("Hello.", f"It is about {topic}.", id=1)] for topic in ("a refill", "a bill"))
    first, second, again = (send(api, agent, calls) for calls in (march, april, april + march))
    assert (second["stored"], notes(second)) == (1, {"same_id": (1, ['calls[0] (id "1")'])})
    assert (again["stored"], again["callIds"]) == (0, second["callIds"] + first["callIds"])
    alike = send(api, agent, [call(id=2, date="2026-03-01"), call(id=2, date="2026-04-01")], "Reminders")
    assert alike["stored"] == 2


def test_call_that_was_stored_without_marks_is_still_told_from_its_namesake(api, agent, database):
    first = call("Hello.", "This is Walter Green, and I need my lisinopril refilled.", id=1)
    send(api, agent, [first])
    with database.write() as session:
        session.execute(text("UPDATE call_contents SET marks = NULL"))
    assert set(notes(send(api, agent, [first, call("Hello.", "Why was I billed twice?", id=1)]))) == {
        "duplicate",
        "same_id",
    }


def test_longer_telling_of_a_call_takes_its_place(on_each_database, api, agent, suite):
    lines = ("Hello.", "I need a refill.", "Of what?", "Of insulin.")
    start, whole, late = (send(api, agent, [call(*lines[:turns], id="a")]) for turns in (2, 4, 3))
    assert (start["callIds"], set(notes(whole)), set(notes(late))) == (
        whole["callIds"],
        {"merged"},
        {"duplicate"},
    )
    assert found(api, suite, whole, search="insulin refill") == ["a"]


def test_report_counts_and_names_each_kind_and_hidden_calls_can_be_listed(api, agent, suite):
    old, voicemail = call(id=1, date="2001-01-01"), call(id=2, status="voicemail")
    event = {"message": {"type": "status-update"}}
    sent = send(api, agent, [old, voicemail, call(id=3), call(id=3), event], retentionDays=30)
    places = {kind: (count, where[0][:8]) for kind, (count, where) in notes(sent).items()}
    kinds = {"expired": 0, "unfinished": 1, "duplicate": 3, "ignored": 4}
    assert places == {kind: (1, f"calls[{index}]") for kind, index in kinds.items()}
    assert (found(api, suite, sent), found(api, suite, sent, completed=False)) == (["3"], ["2"])


def test_strict_source_also_replaces_places_and_great_ages_in_later_requests(api, agent):
    words = call("How can I help?", "I am 93 years old, and I live in Tucson.")
    send(api, agent, [], "Strict", redaction="strict")
    stored = [send(api, agent, [words], name)["callIds"][0] for name in ("Standard", "Strict")]
    said = [data(api.get(f"{agent}/calls/{each}"))["transcript"][1]["text"] for each in stored]
    assert ("93" in said[0], "93" in said[1], "Tucson" in said[1]) == (True, False, False)


def test_call_in_another_language_is_refused_by_name(api, agent):
    spanish = call("¿En qué puedo ayudarle hoy?", "Me llamo Ana Ruiz y necesito mi receta para la presión.")
    sent = send(api, agent, [call(), spanish])
    assert (sent["stored"], [each["where"] for each in sent["rejected"]]) == (1, ["calls[1]"])
    assert "English" in sent["rejected"][0]["cause"]


def test_client_refuses_a_huge_file_without_reading_it(client, tmp_path, monkeypatch):
    with (huge := tmp_path / "calls.json").open("wb") as file:
        file.truncate(600 * 2**20)
    monkeypatch.delattr(Path, "read_bytes")
    with pytest.raises(ApiError, match="over 48 MiB"):
        client.calls.send("any", "Member services", [huge])


def test_bad_record_is_named_and_the_good_ones_are_kept(api, agent):
    sent = send(api, agent, [call(), call(id="b", date="someday"), 7, call("Hi", "Bye")])
    assert sent["stored"] == 2
    assert [each["where"] for each in sent["rejected"]] == ['calls[1] (id "b")', "calls[2]"]
    assert "not a date" in sent["rejected"][0]["cause"]


def test_call_that_cannot_be_redacted_is_not_stored_and_costs_no_other(api, agent, monkeypatch):
    def fragile(self, exported, **options):
        return {"good": exported}[exported.transcript.id]

    monkeypatch.setattr(Redactor, "redact", fragile)
    sent = send(api, agent, [call(id="bad"), call(id="good")])
    assert (sent["source"]["callCount"], sent["rejected"][0]["where"]) == (1, 'calls[0] (id "bad")')


def test_request_with_only_bad_records_is_refused_and_makes_no_source(api, agent):
    body = {"source": {"type": "campaign", "name": "x"}, "calls": [{"transcript": []}]}
    assert "calls[0]: Its transcript is empty" in refusal(api.post(f"{agent}/calls", json=body))
    assert not any(data(api.get(f"{agent}/sources")).values())


def test_sources_are_grouped_by_type_and_direction_and_count_completed_calls(api, agent, suite):
    send(api, agent, [exports.VAPI, call(status="voicemail")], "Reminders", "campaign")
    told = send(api, agent, [call()], "Surveys", "campaign", direction="outbound")
    send(api, agent, [call()], "Hotline", "campaign")
    send(api, agent, [call(id=1), call(id=2)])
    groups = data(api.get(f"{suite}/imports/sources"))
    assert {
        group: [(each["name"], each["callCount"]) for each in sources] for group, sources in groups.items()
    } == {
        "outboundCampaigns": [("Reminders", 1), ("Surveys", 1)],
        "inboundCampaigns": [("Hotline", 1)],
        "callCenters": [("Member services", 2)],
    }
    assert candidates(api, suite, told)["calls"][0]["direction"] == "outbound"


def test_worker_adds_only_what_the_vendor_left_out_and_asks_no_model(model, worker, api, agent):
    lines = ("How can I help?", "I need a refill.", "I've sent it.", "Wonderful, thank you so much.")
    (call_id,) = send(api, agent, [call(*lines, resolved=False)])["callIds"]
    shown = until(lambda: (each := data(api.get(f"{agent}/calls/{call_id}")))["callerIntent"] and each)
    assert (shown["sentiment"], shown["callerIntent"]) == ("positive", "prescription_refill")
    assert (shown["resolved"], shown["vendorFields"], model.requests) == (False, ["resolved"], [])


def test_deleting_calls_sources_and_agents_leaves_nothing_of_them(
    on_each_database, api, agent, suite, database
):
    def rows():
        with database.read() as session:
            tables = ("calls", "call_contents", "call_search", "imported_calls")
            return {session.scalar(text(f"SELECT count(*) FROM {table}")) for table in tables}

    imported = new_import(api, agent, suite, 3)
    first = data(api.get(f"{imported}/scenarios"))["calls"][0]["id"]
    assert data(api.delete(f"{agent}/calls/{first}")) == {"deleted": True}
    refusal(api.get(f"{agent}/calls/{first}"), 404)
    (left,) = data(api.get(f"{suite}/imports"))["imports"]
    assert (rows(), left["totalCalls"]) == ({2}, 2)
    data(api.delete(f"{agent}/sources/{left['sourceId']}"))
    assert rows() == {0}
    new_import(api, agent, suite, 1)
    data(api.delete(agent))
    assert rows() == {0}


def test_calls_past_the_retention_period_are_deleted_and_not_stored_again(
    api, agent, suite, database, monkeypatch
):
    calls = [call(id=days, date=days_ago(days)) for days in (5, 20, 40)]
    sent = send(api, agent, calls)
    assert found(api, suite, sent) == ["5", "20", "40"]
    data(api.patch(f"{agent}/sources/{sent['source']['id']}", json={"retentionDays": 30}))
    assert send(api, agent, calls)["expired"] == 1
    assert found(api, suite, sent) == ["5", "20"]
    monkeypatch.setenv("BEDSIDE_RETENTION_DAYS", "10")
    delete_expired(database, Settings.load())
    assert found(api, suite, sent) == ["5"]


def test_calls_are_hidden_from_other_agents_workspaces_and_narrower_keys(api, api_as, agent):
    sent = send(api, agent, [call()])
    for path in (f"/calls/{sent['callIds'][0]}", f"/sources/{sent['source']['id']}/calls"):
        data(api.get(agent + path))
        refusal(api.get(new_agent(api) + path), 404)
        refusal(api_as(scopes=["evals"]).get(agent + path), 403)
    refusal(api_as(workspace="other").delete(f"{agent}/calls/{sent['callIds'][0]}"), 404)
