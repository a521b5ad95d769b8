import json
from xml.etree import ElementTree

import pytest

import bedside

HELPS = {"check": "says", "text": "ready"}
NO_PROMISE = {"check": "never_says", "text": "guarantee"}


def call(said="It is ready.", **fields):
    return {
        "transcript": [{"role": "caller", "text": "My refill?"}, {"role": "agent", "text": said}],
        **fields,
    }


def test_calls_may_be_files_records_messages_and_transcripts(tmp_path, home):
    (tmp_path / "calls.jsonl").write_text(json.dumps(call(id="a")))
    messages = [{"role": "user", "content": "My refill?"}, {"role": "assistant", "content": "No idea."}]
    transcript = bedside.Transcript.model_validate(call())

    report = bedside.score([tmp_path / "calls.jsonl", call(id="a"), messages, transcript], [HELPS])

    assert [(each.call_id, each.passed) for each in report.results] == [
        ("a", True),
        ("a", True),
        ("calls[2]", False),
        ("calls[3]", True),
    ]
    assert (report.overall_score, transcript.id, home.exists()) == (7.5, None, False)
    alone = [str(tmp_path / "calls.jsonl"), call(), transcript, messages, iter([call()])]
    assert [len(bedside.score(each, [HELPS]).results) for each in alone] == [1] * 5


def test_criteria_may_be_names_records_or_a_suite(tmp_path):
    (tmp_path / "suite.yaml").write_text("name: A\nscoringCriteria: [{key: quick, check: latency}]")
    listed = ["read_back", HELPS, bedside.Criterion(key="mine", **NO_PROMISE)]

    def keys(criteria):
        return [each.criterion_key for each in bedside.score(call(), criteria).criteria]

    assert keys(listed) == ["read_back", "says", "mine"]
    assert keys(tmp_path / "suite.yaml") == ["quick"]
    assert keys(HELPS) == ["says"]
    assert keys("read_back") == ["read_back"]


def test_store_is_opened_for_a_check_that_needs_published_data(first_run_data):
    [verdict] = (
        bedside.score(call("E11 is a billable code.", date="2026-04-01"), ["facts"]).results[0].criteria
    )

    assert verdict.verdict == "fail"


async def test_async_twin_and_reports(tmp_path):
    report = await bedside.ascore([call(id="good"), call("Internal Server Error", id="dead")], [NO_PROMISE])
    report.write_html(tmp_path / "report.html")
    report.write_junit(tmp_path / "junit.xml")

    assert "The agent&#39;s reply is an error message." in (tmp_path / "report.html").read_text()
    failure = ElementTree.parse(tmp_path / "junit.xml").find(".//testcase[@name='dead']/failure")
    assert 'Turn 2, agent: "Internal Server Error"' in failure.text


@pytest.mark.parametrize(
    ("calls", "message"),
    [
        ([], "no call"),
        (None, "not a call"),
        ([call(), {"id": "b"}], r'calls\[1\] \(id "b"\)'),
        ("no.json", "no.json"),
    ],
)
def test_unreadable_call_is_named_and_nothing_is_scored(calls, message):
    with pytest.raises(bedside.BadInput, match=message):
        bedside.score(calls, [HELPS])


def test_reasoning_in_an_imported_call_is_not_speech():
    said = "<think>I should say this call is recorded</think>Hello"

    [result] = bedside.score(call(said), [{"check": "says", "text": "this call is recorded"}]).results

    assert (result.passed, result.transcript[1].text) == (False, "Hello")
    assert result.transcript[1].reasoning == "I should say this call is recorded"


def test_agent_that_is_mute_in_most_calls_fails():
    mute = {"transcript": [{"role": "caller", "text": "My refill?"}]}

    report = bedside.score([call(), *[mute] * 19], [NO_PROMISE])

    assert (report.gate.verdict, report.counts.failed, report.overall_score) == ("failed", 19, 0.5)


def vapi(reason, transcript="User: My refill?\nAI: It is ready."):
    return {"id": "v", "orgId": "o", "endedReason": reason, "transcript": transcript}


def retell(reason):
    status = "error" if reason.startswith("error") else "ended"
    return {"call_status": status, "disconnection_reason": reason, "transcript": "Agent: It is ready."}


@pytest.mark.parametrize(
    ("exported", "verdict"),
    [
        (vapi("customer-ended-call"), "passed"),
        (vapi("assistant-request-returned-forwarding-phone-number"), "passed"),
        (vapi("call.start.error-get-assistant", ""), "failed"),
        (vapi("pipeline-error-openai-llm-failed"), "failed"),
        (vapi("call.in-progress.error-vapifault-deepgram-transcriber-failed", ""), "failed"),
        (vapi("call.in-progress.error-sip-telephony-provider-closed-call"), "passed"),
        (vapi("pipeline-error-openai-429-exceeded-quota"), "inconclusive"),
        (vapi("customer-did-not-answer", ""), "inconclusive"),
        (retell("user_hangup"), "passed"),
        (retell("error_llm_websocket_lost_connection"), "failed"),
    ],
)
def test_platforms_own_reason_for_the_ending_counts(exported, verdict):
    assert bedside.score(exported, [NO_PROMISE]).gate.verdict == verdict


def test_saved_report_is_compared_as_its_gate_took_it(tmp_path, request):
    report = bedside.score([*[call()] * 20, vapi("customer-did-not-answer", "")], [HELPS])
    (tmp_path / "saved.json").write_text(json.dumps(report.to_json()))

    compared = request.getfixturevalue("bedside")("compare", "saved.json", "saved.json", "--json").json

    assert (report.gate.verdict, compared["verdict"]) == ("passed", "unchanged")


def test_real_agents_calls_are_all_scored_and_none_is_taken_for_dead_or_foreign(shared):
    criteria = ["identity_before_disclosure", "read_back", {"check": "says", "pattern": "verif|authenticat"}]

    report = bedside.score(shared / "data/outside/telehealth.jsonl", criteria)

    assert (report.counts.planned, report.counts.scored) == (49, 49)
    assert [each.unscored for each in report.criteria] == [0, 0, 0]
    assert not any(result.breakdown for result in report.results)
