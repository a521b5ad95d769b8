import gzip
import json

import pytest
from google.protobuf.json_format import ParseDict
from opentelemetry.proto.trace.v1.trace_pb2 import TracesData

from bedside.errors import BadInput, TooLarge
from bedside.language.tool_results import has_failed
from bedside.production import trace_requests
from bedside.production.files import read_sent
from bedside.production.trace_requests import read_traces
from tests.production import exports
from tests.production.exports import CHAT, attributes, chat_span, span, traces

A, B, C = (("user", text) for text in "abc")
X, Y, Z = (("assistant", text) for text in "xyz")


def texts(*spans):
    (call,) = read_sent([traces(*spans)])
    return [turn.text for turn in call.transcript.turns]


@pytest.mark.parametrize(
    "requests",
    [
        pytest.param([(1, A, X), (2, A, X, B, Y), (3, A, X, B, Y, C, Z)], id="whole history"),
        pytest.param([(1, A, X), (2, A, X, B, Y), (3, B, Y, C, Z)], id="sliding window"),
        pytest.param([(1, A, X), (2, B, Y), (3, C, Z)], id="history kept by the provider"),
        pytest.param(
            [(1, A, Z), (1, A, X), (2, A, X, B, Z), (3, A, X, B, Y, C, Z)], id="retried, interrupted"
        ),
        pytest.param([(1, A, X), (1, A, X, C, Z), (1, A, X, B, Y, C, Z)], id="answered too early"),
        pytest.param([(1, A, X, B, Y, C, Z), (1, C, ("assistant", "safe"))], id="guardrail"),
    ],
)
def test_requests_add_up_to_what_was_said_once(requests):
    spans = [chat_span(at, *messages, trace=trace) for at, (trace, *messages) in enumerate(requests)]
    assert texts(*reversed(spans)) == list("axbycz")


def test_same_answer_given_twice_is_two_turns():
    assert texts(chat_span(0, A, X), chat_span(1, A, Y, trace=2)) == list("axay")
    assert texts(chat_span(0, A, X), chat_span(1, A, X, A, Y, trace=2)) == list("axay")


def test_tool_call_is_kept_though_later_history_leaves_it_out():
    later = chat_span(3, *CHAT[:2], CHAT[4], A, X)
    assert texts(chat_span(0, *CHAT), later)[2:] == [exports.RESULT, exports.REFUSAL, "a", "x"]


def test_tool_whose_span_is_an_error_has_failed():
    tool = span(1, {"gen_ai.tool.call.id": "t1"}, status={"code": 2})
    (call,) = read_sent([traces(chat_span(0, *CHAT), tool)])
    assert has_failed(call.transcript.turns[2])


@pytest.mark.parametrize(("error", "is_outage"), [("RateLimitError", True), ("KeyError", False)])
def test_providers_limit_is_not_the_agents_failure(error, is_outage):
    failed = chat_span(0, A, ("assistant", ""), status={"code": 2})
    failed["attributes"] += attributes({"error.type": error})
    (call,) = read_sent([traces(failed)])
    assert (bool(call.outage), call.transcript.end_reason is None) == (is_outage, is_outage)


def test_older_conventions_are_read():
    events = [
        {"name": "gen_ai.user.message", "attributes": attributes({"content": "a"})},
        {"name": "gen_ai.choice", "attributes": attributes({"message": {"content": "x"}})},
    ]
    indexed = {"prompt.0.role": "user", "prompt.0.content": "a", "completion.0.content": "x"}
    assert texts(span(0, {}, events=events)) == ["a", "x"]
    assert texts(span(0, {f"gen_ai.{name}": value for name, value in indexed.items()})) == ["a", "x"]


def test_conversations_are_joined_across_a_files_lines_and_kept_apart():
    spans = [chat_span(0, A, X), chat_span(1, C, Z, conversation="other"), chat_span(2, B, Y, trace=2)]
    calls = read_sent(["\n".join(json.dumps(traces(each)) for each in spans)])
    assert [(call.transcript.id, len(call.transcript.turns)) for call in calls] == [
        ("otel-1", 4),
        ("other", 2),
    ]


def test_trace_without_a_conversations_id_goes_on_with_the_one_that_it_recalls():
    requests = [(A, X), (A, X), (A, X, B, Y), (A, X, B, Y, C, Z)]
    spans = [chat_span(at, *each, conversation="", trace=at) for at, each in enumerate(requests)]
    assert [len(call.transcript.turns) for call in read_sent([traces(*spans)])] == [2, 6]


def test_traces_without_messages_say_why():
    (unrelated,) = read_sent([traces(span(0, {"http.route": "/"}))])
    (uncaptured,) = read_sent([traces(span(0, {"gen_ai.operation.name": "chat"}))])
    assert unrelated.ignored
    assert not uncaptured.ignored
    assert "CAPTURE_MESSAGE_CONTENT" in uncaptured.cause


def test_request_is_the_same_in_json_protobuf_and_gzip():
    export = traces(chat_span(0, *CHAT, conversation=""))
    message = ParseDict(export, TracesData())
    message.resource_spans[0].scope_spans[0].spans[0].trace_id = (1).to_bytes(16)
    (call,) = read_traces(json.dumps(export).encode())
    assert call.transcript.id == f"{1:032x}"
    assert list(read_traces(gzip.compress(message.SerializeToString()), is_protobuf=True)) == [call]


@pytest.mark.parametrize("is_protobuf", [False, True])
@pytest.mark.parametrize("body", [b"hello", b'{"resourceLogs": []}', b"\x1f\x8b\x08"])
def test_request_that_is_not_traces_is_refused(body, is_protobuf):
    with pytest.raises(BadInput):
        read_traces(body, is_protobuf=is_protobuf)


def test_request_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(trace_requests, "MAX_UNPACKED_MEGABYTES", 1)
    with pytest.raises(TooLarge):
        read_traces(gzip.compress(b" " * 3_000_000))
