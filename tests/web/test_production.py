"""The pages of production calls, their failures and their drafts."""

import html
import json
import re

import pytest

from bedside.service.calls.scoring import score_due
from bedside.settings import Settings
from tests.api.evals import data, new_agent, new_suite
from tests.production.calls import NO_PROMISE, call, every_role, kept, new_import, promised, send
from tests.standins.servers import completion

pytestmark = pytest.mark.usefixtures("model")


@pytest.fixture
def agent(model, api):
    model.answer = every_role
    return new_agent(api)


@pytest.fixture
def suite(api, agent):
    return new_suite(api, agent, scenarios=0)


@pytest.fixture
def here(suite):
    return f"/app/suites/{suite.rpartition('/')[2]}/production"


def link(page, words):
    return html.unescape(re.search(rf'href="([^"]+)"[^>]*>{words}<', page.text)[1])


def test_rate_leads_to_the_quoted_words_and_a_ruling_changes_it(api, agent, here, visitor, database):
    hostile = call("Hello.", "Is it ready?", "I guarantee <b>it</b>.")
    sent = send(api, agent, [hostile, kept()], scoringCriteria=[NO_PROMISE])
    source = f"{here}/sources/{sent['source']['id']}"
    assert "Analysis is running" in visitor.get(here).text
    score_due(database, Settings.load())

    rates = visitor.get(source)
    assert all(words in rates.text for words in ("50.0%", "9.5% to 90.5%", "I guarantee &lt;b&gt;"))
    failed = visitor.get(link(rates, "1 of 2"))
    assert "1 call not yet imported" in failed.text
    address = link(failed, "Is it ready\\?")
    page = visitor.get(address)
    assert '<mark class="fail">I guarantee' in page.text
    assert "passed=false" in link(page, "Back to the calls")
    assert "Add a note" in visitor.submit(address, criterionKey="no-promise", verdict="pass").text
    ruled = visitor.submit(address, criterionKey="no-promise", verdict="pass", note="It was true.")
    assert "Overruled: pass" in ruled.text
    assert "0 of 2" in visitor.get(source).text


def test_settings_take_the_suites_criteria_and_ask_before_deleting_calls(api, agent, here, visitor):
    sent = send(api, agent, [call(id="new"), call(id="old", date="2001-01-01")])
    settings = f"{here}/sources/{sent['source']['id']}/settings"
    filled = visitor.get(link(visitor.get(settings), "Fill in this suite's criteria"))
    criteria = html.unescape(re.search(r"(?s)<textarea[^>]*>(.*?)</textarea>", filled.text)[1])
    typed = {"scoringCriteria": criteria, "rubricSample": "5%", "retentionDays": "30", "rescore": "on"}

    asked = visitor.submit(settings, **typed)
    assert "Delete 1 call for good" in asked.text
    assert data(api.get(f"{agent}/sources"))["callCenters"][0]["callCount"] == 2
    visitor.submit(settings, **typed, confirmed="30")

    (source,) = data(api.get(f"{agent}/sources"))["callCenters"]
    assert (source["callCount"], source["rubricSample"]) == (1, 0.05)
    assert [each["key"] for each in source["scoringCriteria"]] == ["ready", "accuracy"]


def test_upload_goes_to_a_known_source_and_names_what_it_set_aside(api, agent, here, visitor):
    source = send(api, agent, [kept(id=1)], "Surveys", "campaign")["source"]["id"]
    calls = json.dumps([kept(id=1), promised(id=1), call(id=2, status="voicemail")])
    assert f'value="{source}" selected' in visitor.get(f"{here}/upload?source={source}").text
    page = visitor.submit(f"{here}/upload", files={"files": ("calls.json", calls)}, source=source).text
    assert all(words in page for words in ("1 already stored", "1 stored beside", "1 voicemail", "record 3"))
    assert data(api.get(f"{agent}/sources"))["inboundCampaigns"][0]["callCount"] == 2


def test_upload_asks_which_numbered_speaker_is_the_agent(api, agent, here, visitor):
    turns = [{"speaker": 0, "text": "Is my refill ready?"}, {"speaker": 1, "text": "It is ready."}]
    upload = {
        "files": {"files": ("call.json", json.dumps({"transcript": turns}))},
        "name": "x",
        "kind": "call_center",
    }
    assert "Say which speaker is the agent" in visitor.submit(f"{here}/upload", **upload).text
    assert "1 call stored" in visitor.submit(f"{here}/upload", **upload, agentSpeaker="1").text
    assert "Is my refill ready?" in visitor.get(here).text


def test_unticked_draft_stays_rejected_until_that_is_undone(api, agent, suite, visitor):
    imported = new_import(api, agent, suite, 2)
    data(api.post(f"{imported}/triage"))
    unwanted, wanted = (each["id"] for each in data(api.get(f"{imported}/scenarios"))["calls"])
    page = f"/app/imports/{imported.rpartition('/')[2]}"

    editing = visitor.submit(page, offered=[unwanted, wanted], call=wanted, edit=wanted)

    assert editing.url.path.endswith(f"/drafts/{wanted}")
    assert re.findall(r'name="call" value="([\w-]+)"', visitor.get(page).text) == [wanted]
    assert data(api.post(f"{imported}/scenarios"))["skipped"] == [{"callId": unwanted, "reason": "rejected"}]
    assert f'name="call" value="{unwanted}"' in visitor.submit(page, restore=unwanted).text


def test_filters_and_source_outlast_the_way_through_a_call_and_a_draft(api, agent, suite, here, visitor):
    sent = send(api, agent, [call("How can I help?", "My refill is late.")])
    source, [call_id] = sent["source"]["id"], sent["callIds"]
    drafts = visitor.submit(f"{here}?source={source}&search=refill&page=1", source=source, call=call_id)
    drafts = visitor.submit(html.unescape(re.search(r'hx-post="(.*?)"', drafts.text)[1]))

    drafts = visitor.get(link(visitor.get(link(drafts, "Read the call")), "Back to the drafts"))
    drafts = visitor.get(link(visitor.submit(str(drafts.url), edit=call_id), "Back to the drafts"))

    assert dict(visitor.get(link(drafts, "Back to the calls")).url.params) == {
        "source": source,
        "search": "refill",
    }


def test_intent_is_picked_from_those_that_the_calls_have(api, agent, here, visitor):
    send(api, agent, [call(callerIntent="Prescription refill")])

    assert '<option value="prescription_refill">Prescription refill<' in visitor.get(here).text


def test_refused_filter_is_explained_beside_its_field(api, agent, here, visitor):
    send(api, agent, [call()])

    assert "Seconds, at least must be a number" in visitor.get(f"{here}?minDuration=long").text


def test_import_whose_calls_all_failed_is_not_shown_as_triaged(model, api, agent, suite, here, visitor):
    model.answer = lambda _: completion("I would rather not.")
    imported = new_import(api, agent, suite, 1)
    for _ in range(2):
        data(api.post(f"{imported}/triage"))
    page = visitor.get(here).text
    assert ("1 failed: try again" in page, "Triaged" in page) == (True, False)


def test_access_log_names_and_links_a_call_and_filters_by_it_or_its_reader(
    api, agent, here, visitor, visitor_as
):
    (call_id,) = send(api, agent, [call(date="2026-09-01")])["callIds"]
    visitor_as(data(api.post("/v1/keys", json={"name": "Reviewer"}))["key"]).get(f"{here}/calls/{call_id}")
    visitor.get(here)
    for wanted in ({"person": "Reviewer"}, {"subject": call_id}):
        log = visitor.get("/app/access-log", params=wanted)
        assert link(log, "Member services, the call of 2026-09-01 00:00 UTC") == f"{here}/calls/{call_id}"
        assert ("One production call" in log.text, "A list of" in log.text) == (True, False)


def test_key_without_the_calls_scope_reads_no_production_words(api, api_as, agent, suite, visitor_as):
    imported = new_import(api, agent, suite, 1)
    data(api.post(f"{imported}/triage"))
    (view,) = data(api.get(f"{suite}/imports"))["imports"]
    (draft,) = data(api.get(f"{imported}/scenarios"))["calls"]
    narrow, visitor, page = (
        api_as(scopes=["evals"]),
        visitor_as(scopes=["evals"]),
        f"/app/imports/{view['id']}",
    )
    answers = [
        narrow.get(f"{suite}/imports/candidates?sourceType=call_center&sourceId={view['sourceId']}"),
        narrow.get(f"{imported}/scenarios"),
        narrow.post(f"{imported}/scenarios"),
        narrow.get(f"{agent}/sources/{view['sourceId']}/failures"),
        *map(visitor.get, (page, f"{page}/drafts/{draft['id']}")),
    ]
    assert {each.status_code for each in answers} == {403}
    assert api_as(scopes=["evals:read", "calls"]).get(f"{imported}/scenarios").status_code == 200
