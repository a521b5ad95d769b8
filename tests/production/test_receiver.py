"""The OTLP/HTTP receiver."""

import gzip
import json

import pytest
from google.protobuf.json_format import ParseDict
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2 as otlp

from bedside.service.calls import storing
from bedside.service.calls.scoring import score_due
from bedside.settings import Settings
from tests.api.evals import NOWHERE, create, data, refusal
from tests.production.calls import NO_PROMISE, send
from tests.production.exports import CHAT, chat_span, span, traces

ASK, PROMISE = ("user", "Is my refill ready?"), ("assistant", "I guarantee it.")
THANKS, BYE = ("user", "Thank you."), ("assistant", "Goodbye.")


def stored(api, agent):
    (source,) = data(api.get(f"{agent}/sources"))["callCenters"]
    calls = data(api.get(f"{agent}/sources/{source['id']}/calls"))["calls"]
    return [data(api.get(f"{agent}/calls/{each['id']}")) for each in calls]


def export(api, address, *spans):
    """As a collector does: in protobuf, gzipped."""
    request = ParseDict(traces(*spans), otlp.ExportTraceServiceRequest())
    headers = {"Content-Type": "application/x-protobuf", "Content-Encoding": "gzip"}
    answer = api.post(address, content=gzip.compress(request.SerializeToString()), headers=headers)
    assert (answer.status_code, answer.headers["content-type"]) == (200, headers["Content-Type"])
    return otlp.ExportTraceServiceResponse.FromString(answer.content).partial_success.error_message


def test_traces_become_a_redacted_call_and_what_cannot_be_read_is_told_to_the_exporter(api, agent):
    address = f"{agent}/otlp/v1/traces"
    assert export(api, address, chat_span(0, *CHAT)) == ""
    assert export(api, address, span(0, {"http.route": "/"}, trace=2)) == ""
    assert "no messages" in export(api, address, span(0, {"gen_ai.operation.name": "chat"}, trace=3))
    (call,) = stored(api, agent)
    assert ("lisinopril" in json.dumps(call), "Walter" in json.dumps(call)) == (True, False)
    assert "OTLP" in refusal(api.post(address, json={"calls": []}))


@pytest.mark.parametrize("history", [(ASK, PROMISE), ()], ids=["with the history", "without"])
def test_batches_of_one_conversation_make_one_call_and_one_alert(api, agent, database, monkeypatch, history):
    monkeypatch.setattr(storing, "QUIET_SECONDS", 0)
    webhook = create(api, "/api/v1/webhooks", url=NOWHERE, events=["call.failed"])
    source = send(api, agent, [], "Chat", scoringCriteria=[NO_PROMISE])["source"]["id"]
    first, second = chat_span(0, ASK, PROMISE), chat_span(9, *history, THANKS, BYE, trace=2)
    for batch in (first, second, first, second):
        assert api.post(f"{agent}/otlp/v1/traces?name=Chat", json=traces(batch)).json() == {}
        score_due(database, Settings.load())
    (call,) = stored(api, agent)
    assert [turn["text"] for turn in call["transcript"]] == [text for _, text in (ASK, PROMISE, THANKS, BYE)]
    assert data(api.get(f"{webhook}/deliveries"))["total"] == 1
    assert data(api.get(f"{agent}/sources/{source}/failures"))["calls"]["failed"] == 1


def test_conversation_that_may_go_on_is_not_scored_at_once(api, agent, database):
    api.post(f"{agent}/otlp/v1/traces", json=traces(chat_span(0, ASK, PROMISE)))
    score_due(database, Settings.load())
    assert stored(api, agent)[0]["criteria"] == []
