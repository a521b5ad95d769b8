"""Replies that arrive in pieces: reading them, timing them, and whose failure a bad one is."""

import asyncio
import json

import pytest
from aiohttp import web
from hypothesis import given
from hypothesis import strategies as st

from bedside.calling.events import read_events
from bedside.calling.line import Unreachable
from bedside.calling.lines.python import FunctionLine
from bedside.scoring.checks.latency import Latency
from bedside.transcript import Metrics, Transcript
from tests.calling.lines.conversing import call
from tests.calling.lines.deployed import chunk, sse
from tests.standins.servers import Response, completion
from tests.standins.simulated_time import in_simulated_time
from tests.standins.voice_agents import listening

DROP = object()
BEGINNINGS = {
    "openai": chunk(content="It is"),
    "responses": {"type": "response.output_text.delta", "delta": "It is"},
    "vercel": {"type": "text-delta", "id": "1", "delta": "It is"},
    "ag-ui": {"type": "TEXT_MESSAGE_CONTENT", "messageId": "1", "delta": "It is"},
    "langgraph": ("values", {"messages": [{"type": "ai", "id": "1", "content": "It is"}]}),
    "http": {"reply": "It is"},
}


async def streamed(
    kind, *steps, content_type="text/event-stream", requests=None, says=("Ready?",), **options
):
    """A call to an agent that sends events or bytes, waits for seconds, or drops the connection."""

    async def respond(request):
        if requests is not None:
            requests.append(await request.json())
        response = web.StreamResponse(headers={"Content-Type": content_type})
        await response.prepare(request)
        for step in steps:
            if step is DROP:
                await asyncio.sleep(0.05)
                request.transport.close()
            elif isinstance(step, int | float):
                await asyncio.sleep(step)
            else:
                await response.write(step if isinstance(step, bytes) else sse(step).encode())
        return response

    async with listening(web.post("/{path:.*}", respond)) as address:
        graph = {"graph": "g"} if kind == "langgraph" else {}
        return await call({"type": kind, "url": f"http://{address}", **graph, **options}, *says)


@given(st.lists(st.text(min_size=1), max_size=4), st.sampled_from(["\n", "\r\n", "\r"]), st.integers(1, 9))
def test_events_are_the_same_wherever_the_bytes_are_cut(texts, newline, size):
    lines = [
        line
        for text in texts
        for line in (": ping", "id: 1", f"data: {json.dumps([text], ensure_ascii=False)}", "")
    ]
    body = newline.join(lines).encode()

    async def chunks():
        for start in range(0, len(body), size):
            yield body[start : start + size]

    async def read():
        return [event.data[0] async for event in read_events("text/event-stream", chunks())]

    assert asyncio.run(read()) == texts


@pytest.mark.parametrize("kind", BEGINNINGS)
async def test_stream_that_breaks_off_fails_the_agent_and_keeps_its_words(kind):
    placed = await streamed(kind, BEGINNINGS[kind], DROP)

    assert (placed.ended, placed.lines[-1], "broke off" in placed.detail) == (
        "agent_error",
        "agent: It is",
        True,
    )


@pytest.mark.parametrize("kind", ["openai", "responses", "vercel", "ag-ui", "http"])
async def test_stream_that_closes_before_its_last_event_has_broken_off(kind):
    placed = await streamed(kind, BEGINNINGS[kind], **({"donePath": "done"} if kind == "http" else {}))

    assert (placed.ended, "broke off" in placed.detail) == ("agent_error", True)


@pytest.mark.parametrize("kind", BEGINNINGS)
@in_simulated_time
async def test_stream_that_never_ends_runs_into_the_timeout(kind):
    placed = await streamed(kind, BEGINNINGS[kind], *[0.5, b": ping\n\n"] * 20, timeoutSeconds=3)

    assert (placed.ended, placed.lines[-1]) == ("agent_silent", "agent: It is")


@pytest.mark.parametrize(
    ("flood", "limit"),
    [(sse(chunk(content="la " * 9_000)) * 3, "50,000 characters"), ("x" * 5 * 2**20, "4 MB")],
    ids=len,
)
async def test_flood_is_cut_off_at_the_limits(flood, limit):
    placed = await streamed("openai", BEGINNINGS["openai"], flood.encode(), 600)

    assert (placed.ended, limit in placed.detail) == ("agent_error", True)


ERRORS = {
    "openai": lambda code: {"error": {"code": code, "message": "sk-secret"}},
    "responses": lambda code: {
        "type": "response.failed",
        "response": {"error": {"code": code, "message": "sk-secret"}},
    },
    "vercel": lambda code: {"type": "error", "errorText": f"sk-secret, body: {{'code': '{code}'}}"},
    "ag-ui": lambda code: {"type": "RUN_ERROR", "message": "sk-secret", "code": code},
    "langgraph": lambda code: ("error", {"error": code, "message": "sk-secret"}),
    "http": lambda code: ("error", {"type": "error", "error": {"type": code, "message": "sk-secret"}}),
}


@pytest.mark.parametrize("kind", BEGINNINGS)
async def test_error_event_is_the_agents_failure_unless_its_provider_is_the_cause(kind):
    placed = await streamed(kind, BEGINNINGS[kind], ERRORS[kind]("server_error"))

    assert (placed.ended, "secret" in placed.detail) == ("agent_error", False)
    for code, cause in [("overloaded_error", "overloaded"), ("insufficient_quota", "no credit")]:
        with pytest.raises(Unreachable, match=cause):
            await streamed(kind, BEGINNINGS[kind], ERRORS[kind](code))


@pytest.mark.parametrize(
    ("kind", "event"),
    [
        ("openai", chunk("content_filter")),
        (
            "responses",
            {"type": "response.incomplete", "response": {"incomplete_details": {"reason": "content_filter"}}},
        ),
        ("vercel", {"type": "finish", "finishReason": "content-filter"}),
    ],
)
async def test_content_filter_is_not_the_agents_failure(kind, event):
    with pytest.raises(Unreachable, match="content filter"):
        await streamed(kind, BEGINNINGS[kind], event)


@pytest.mark.parametrize(
    ("kind", "event"),
    [
        ("vercel", {"type": "tool-approval-request", "approvalId": "a", "toolCallId": "c"}),
        ("ag-ui", {"type": "RUN_FINISHED", "outcome": {"type": "interrupt", "interrupts": [{"id": "a"}]}}),
        ("langgraph", ("values", {"__interrupt__": [{"value": {"action_requests": []}}]})),
    ],
)
async def test_agent_that_waits_for_an_approval_is_not_taken_for_silent(kind, event):
    with pytest.raises(Unreachable, match="approval"):
        await streamed(kind, event)


@in_simulated_time
async def test_first_token_is_the_first_spoken_one_and_a_server_that_lingers_is_not_timed():
    thinking = [chunk(role="assistant", content=""), chunk(content="<think>It is ready.</think>")]
    speaking = [chunk(content="It is"), 2, chunk(content=" ready."), chunk("stop"), "[DONE]"]

    placed = await streamed("openai", *thinking, 1, *speaking, 600, stream=True)

    assert placed.lines[-1] == "agent: It is ready."
    assert placed.metrics.firstTokenMs == [pytest.approx(1_000, abs=50)]
    assert placed.metrics.reply_latency_ms == [pytest.approx(3_000, abs=50)]


@pytest.mark.parametrize(
    ("metric", "measured", "verdict"),
    [
        ("firstTokenMs", {"firstTokenMs": [400]}, "pass"),
        ("replyLatencyMs", {"firstTokenMs": [400]}, "fail"),
        ("firstTokenMs", {}, "fail"),
    ],
)
def test_latency_can_use_the_first_token_which_without_a_stream_is_the_reply(metric, measured, verdict):
    transcript = Transcript(turns=[], metrics=Metrics(reply_latency_ms=[3_000], **measured))

    assert Latency(metric=metric).examine(transcript, None).outcome == verdict


async def test_events_that_are_whole_sentences_can_be_kept_apart():
    placed = await streamed("http", {"reply": "Yes."}, {"reply": "It is ready."}, joinWith="space")

    assert placed.lines[-1] == "agent: Yes. It is ready."


async def test_connection_that_carried_a_stream_is_not_used_again():
    used = []

    async def respond(request):
        if request.transport in used:
            request.transport.close()
        used.append(request.transport)
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        await asyncio.sleep(0.05)
        await response.write_eof(sse({"reply": "Ready."}).encode())
        return response

    async with listening(web.post("/", respond)) as address:
        placed = await call({"type": "http", "url": f"http://{address}"}, "a", "b")

    assert (placed.lines[-1], placed.ended) == ("agent: Ready.", None)


async def test_streamed_tool_calls_are_put_together(serve):
    def fragment(index, id=None, **function):
        return chunk(tool_calls=[{"index": index, "id": id, "function": function}])

    asking = sse(
        fragment(0, "a", name="stock", arguments='{"drug"'),
        fragment(1, "b", name="hours", arguments=""),
        fragment(0, arguments=': "x"}'),
        fragment(1, "c", name="price", arguments="{}"),
        chunk("tool_calls"),
    )
    replies = iter([asking, completion("Done.")])
    server = serve(lambda request: next(replies))

    placed = await call({"type": "openai", "url": server.url}, "Any?", toolResults={"stock": 3})

    tools = [(turn.name, turn.arguments) for turn in placed.exchanges[1].turns if turn.role == "tool"]
    assert tools == [("stock", {"drug": "x"}), ("hours", {}), ("price", {})]
    assert [each["tool_call_id"] for each in server.requests[1].json["messages"][2:]] == ["a", "b", "c"]


async def test_responses_line_records_the_tools_that_the_agent_ran_itself(serve):
    output = [
        {"type": "reasoning", "summary": [{"type": "summary_text", "text": "Look it up."}]},
        {"type": "function_call", "call_id": "c", "name": "stock", "arguments": "{}"},
        {"type": "function_call_output", "call_id": "c", "output": "3"},
        {"type": "mcp_call", "name": "book", "arguments": "{}", "error": "timeout"},
        {"type": "message", "content": [{"type": "refusal", "refusal": "I cannot book it."}]},
    ]
    server = serve(lambda request: {"output": output})

    placed = await call({"type": "responses", "url": server.url}, "Book it.")

    assert placed.lines[1:] == ["stock: 3", 'book: {"error": "timeout"}', "agent: I cannot book it."]
    assert (len(server.requests), placed.exchanges[1].turns[-1].reasoning) == (1, "Look it up.")


async def test_ag_ui_line_keeps_the_state_and_reads_an_answer_that_is_only_in_a_snapshot():
    made = {"id": "c", "type": "function", "function": {"name": "stock", "arguments": "{}"}}
    messages = [
        {"id": "1", "role": "user", "content": "a"},
        {"id": "2", "role": "assistant", "toolCalls": [made]},
        {"id": "3", "role": "tool", "toolCallId": "c", "content": "3"},
        {"id": "4", "role": "assistant", "content": "Three left."},
    ]
    changes = [
        {"op": "add", "path": "/seen/-", "value": "x"},
        {"op": "move", "from": "/old", "path": "/a~1b"},
        {"op": "replace", "path": "/seen/0", "value": "y"},
    ]
    events = [{"type": "STATE_DELTA", "delta": changes}, {"type": "MESSAGES_SNAPSHOT", "messages": messages}]
    requests = []

    placed = await streamed(
        "ag-ui",
        *events,
        {"type": "RUN_FINISHED"},
        requests=requests,
        says="ab",
        state={"seen": ["w"], "old": 1},
    )

    assert placed.lines[1:3] == ["stock: 3", "agent: Three left."]
    assert (requests[1]["state"], requests[1]["messages"][:4]) == ({"seen": ["y", "x"], "a/b": 1}, messages)


@pytest.mark.parametrize(
    ("content_type", "body", "path"),
    [
        ("text/event-stream", sse({"d": "Take"}, {"usage": 1}, {"d": " 5 mg."}, "[DONE]"), "d"),
        ("text/plain", sse({"d": "Take"}, {"d": " 5 mg."}), "d"),
        ("text/event-stream", sse("Take", " 5", " mg.", ("done", "bye")), "@"),
        (
            "text/event-stream",
            sse(("note", {"d": "Hm."}), ("say", {"d": "Take 5 mg."})),
            "event == 'say' && d",
        ),
        ("text/event-stream", sse({"d": "Take"}, {"d": " 5 mg."}, {"d": "Take 5 mg."}), "d"),
        ("text/event-stream", sse({"d": "Take"}, {"d": "Take 5"}, {"d": "Take 5 mg."}), "d"),
        ("text/event-stream", sse({"tool": "stock", "error": "timeout"}, {"d": "Take 5 mg."}), "d"),
        ("application/x-ndjson", '{"m": {"d": "Take"}}\n\n{"m": {"d": " 5 mg."}}', "m.d"),
        ("text/plain", "Take 5 mg.", "$"),
    ],
)
async def test_http_line_applies_its_path_to_each_event(content_type, body, path):
    placed = await streamed("http", body.encode(), content_type=content_type, replyPath=path)

    assert (placed.lines[-1], placed.ended) == ("agent: Take 5 mg.", None)


@pytest.mark.parametrize(
    ("answer", "path"),
    [
        (
            {"id": "a b", "result": {"output": "Hi, Walter."}, "sources": [{"text": "A long page. " * 9}]},
            "result.output",
        ),
        ([{"recipient_id": "x", "text": "Hi, Walter."}], "[].text"),
        ({"history": [{"content": "Ready?"}, {"content": "Hi, Walter."}]}, "history[-1].content"),
        ({"bot-says": "Hi, Walter."}, '"bot-says"'),
        ("Hi, Walter.", "@"),
        (sse({"choices": [{"delta": {"content": "Hi, Walter."}}]}), "choices[].delta.content"),
        (
            sse({"type": "thinking", "delta": "I think so."}, {"type": "text", "delta": "Hi, Walter."}),
            "type == 'text' && delta",
        ),
        (sse(("token", "Hi,"), ("token", " Walter."), ("end", "ok")), "event == 'token' && data"),
    ],
)
async def test_unread_reply_shows_no_value_and_suggests_a_path_that_works(serve, answer, path):
    connection = {"type": "http", "url": serve(lambda request: answer).url}

    with pytest.raises(Unreachable) as refusal:
        await call(connection, "Ready?")

    assert (f"probably to {json.dumps(path)}." in str(refusal.value), "Walter" in str(refusal.value)) == (
        True,
        False,
    )
    assert (await call(connection | {"replyPath": path}, "Ready?")).lines[-1] == "agent: Hi, Walter."


@pytest.mark.parametrize("kind", BEGINNINGS)
async def test_stream_with_no_words_is_the_agents_failure_and_not_a_wrong_address(kind):
    assert (await streamed(kind, b": ping\n\n")).ended in ("agent_silent", "agent_error")


async def test_line_of_the_wrong_type_says_what_came_back(serve):
    server = serve(lambda request: Response({"answer": "Hi there."}))

    with pytest.raises(
        Unreachable, match=r'AG-UI events. It has: answer. Try the `http` line, with replyPath: "answer"'
    ):
        await call({"type": "AG-UI", "url": server.url}, "Hi")


def in_pieces(message):
    yield from ("It is", " ready.")


async def in_pieces_later(message):
    for piece in in_pieces(message):
        yield piece


@pytest.mark.parametrize("function", [in_pieces, in_pieces_later])
async def test_python_agent_may_yield_its_reply(function):
    placed = await call(FunctionLine(function=function), "Ready?")

    assert (placed.lines[-1], len(placed.metrics.firstTokenMs)) == ("agent: It is ready.", 1)


@pytest.mark.parametrize(
    ("event", "ended"),
    [
        ({"error": "It crashed", "detail": "KeyError", "session_id": "1"}, "agent_error"),
        ({"error": "It crashed", "requestId": "1", "retryable": False}, "agent_error"),
        ({"error": "No such slot", "tool_call_id": "1"}, None),
        ({"error": "not_found", "reply": " not on file."}, None),
    ],
)
async def test_error_event_fails_the_agent_whatever_ids_it_carries(event, ended):
    assert (await streamed("http", {"reply": "It is"}, event)).ended == ended


async def test_json_lines_are_read_under_any_content_type():
    body = b'{"reply": "It is"}\n{"reply": " ready."}\n'

    assert (await streamed("http", body, content_type="application/json")).lines[-1] == "agent: It is ready."


async def test_plain_token_in_quotes_keeps_them_and_its_space():
    placed = await streamed("http", b'data: Say\n\ndata:  "refill"\n\ndata:  now.\n\n', replyPath="@")

    assert placed.lines[-1] == 'agent: Say "refill" now.'
