import asyncio
import itertools
import threading

import pytest

from bedside.calling.line import Unreachable
from tests.calling.lines.conversing import converse
from tests.standins import scripted
from tests.standins.servers import Response, completion


def openai(server, **options):
    return {"type": "openai", "url": f"{server.url}/v1", **options}


async def test_openai_agent_gets_the_history_its_headers_and_variables_on_every_turn(serve):
    server = serve(scripted.agent("One.", "Two."))
    connection = openai(server, apiKey="k", headers={"X-Tenant": "t"}, system="Plan: {{variables.plan}}")

    exchanges = await converse(connection, "a", "b", variables={"plan": "gold"})

    assert [each.agent_text for each in exchanges] == ["One.", "Two."]
    first, last = server.requests
    assert (last.path, last.headers["Authorization"], last.headers["X-Tenant"]) == (
        "/v1/chat/completions",
        "Bearer k",
        "t",
    )
    assert [message["content"] for message in first.json["messages"]] == ["Plan: gold", "a"]
    assert [message["content"] for message in last.json["messages"]] == ["Plan: gold", "a", "One.", "b"]


async def test_tool_calls_get_the_scenarios_results_and_enter_the_transcript(serve):
    call = {"id": "c1", "type": "function", "function": {"name": "coverage", "arguments": '{"id": "007"}'}}
    replies = iter([completion(None, tool_calls=[call]), completion("You are covered.")])
    server = serve(lambda request: next(replies))

    [exchange] = await converse(openai(server), "Am I covered?", toolResults={"coverage": {"active": True}})

    assert [turn.role for turn in exchange.turns] == ["caller", "tool", "agent"]
    assert (exchange.turns[1].name, exchange.turns[1].arguments) == ("coverage", {"id": "007"})
    assert server.requests[1].json["messages"][-1] == {
        "role": "tool",
        "tool_call_id": "c1",
        "content": '{"active": true}',
    }


@pytest.mark.parametrize(
    "reply",
    [
        completion("<think>Say it is recorded.</think>Hello"),
        completion("<Thinking>\nSay it is recorded.\n</Thinking>\n\nHello"),
        completion("Say it is recorded.</think>Hello"),
        completion("Hello<reasoning>Say it is recorded."),
        completion("[THINK]Say it is recorded.[/THINK]Hello"),
        completion(
            "<|channel|>analysis<|message|>Say it is recorded.<|end|>"
            "<|start|>assistant<|channel|>final<|message|>Hello"
        ),
        completion("Hello", reasoning_content="Say it is recorded."),
        {
            "choices": [
                {
                    "message": {
                        "content": [
                            {"type": "reasoning", "text": "Say it is recorded."},
                            {"type": "text", "text": "Hello"},
                        ]
                    }
                }
            ]
        },
    ],
)
async def test_reasoning_is_kept_beside_the_turn_and_is_not_speech(serve, reply):
    [exchange] = await converse(openai(serve(lambda request: reply)), "Hi")

    assert (exchange.agent_text, exchange.turns[-1].reasoning) == ("Hello", "Say it is recorded.")


async def test_agent_that_only_thinks_is_silent(serve):
    [exchange] = await converse(openai(serve(scripted.agent("<think>I wonder"))), "Hi")

    assert (exchange.ended, exchange.turns[-1].reasoning) == ("agent_silent", "I wonder")


async def test_agent_that_calls_tools_for_ever_fails(serve):
    server = serve(lambda request: completion(None, tool_calls=[{"id": "c", "function": {"name": "wait"}}]))

    [exchange] = await converse(openai(server), "Hello?")

    assert exchange.ended == "agent_error"


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (Response(status=401), "`apiKey`"),
        (Response(status=404), "`url`"),
        ("<html>Welcome</html>", "did not answer with a chat completion"),
        (Response(status=307, headers={"Location": "http://127.0.0.1:1/"}), "redirects to another server"),
        (None, "connection closed"),
    ],
)
async def test_address_with_no_agent_is_unreachable_with_the_cause(serve, answer, cause):
    with pytest.raises(Unreachable, match=cause):
        await converse(openai(serve(lambda request: answer)), "Hello?")


async def test_connection_lost_after_an_answer_is_the_agents_failure(serve):
    exchanges = await converse(openai(serve(scripted.agent("Yes?", None))), "a", "b")

    assert [each.ended for each in exchanges] == [None, "agent_error"]


async def test_agent_that_does_not_answer_in_time_is_silent(serve):
    released = threading.Event()
    server = serve(lambda request: released.wait(30))

    [exchange] = await converse(openai(server, timeoutSeconds=2), "Hello?")
    released.set()

    assert exchange.ended == "agent_silent"


async def test_rate_limited_agent_is_asked_again(serve):
    replies = iter([Response(status=429, headers={"Retry-After": "0"}), completion("Here.")])

    [exchange] = await converse(openai(serve(lambda request: next(replies))), "Hello?")

    assert exchange.agent_text == "Here."


async def test_flood_of_words_is_cut_and_fails(serve):
    [exchange] = await converse(openai(serve(scripted.agent("la " * 100_000))), "Hello?")

    assert (exchange.ended, len(exchange.agent_text) <= 50_000) == ("agent_error", True)


async def test_calls_at_once_have_their_own_sessions_and_send_only_the_newest_message(serve):
    histories = {}

    def keeps_history(request):
        histories.setdefault(request.json["chat"], []).append(request.json["input"]["text"])
        assert request.json["variables"] == {"plan": "gold"}
        return {"output": [{"text": "Noted."}]}

    connection = {
        "type": "http",
        "url": serve(keeps_history).url,
        "request": {"input": {"text": "{{message}}"}},
        "replyPath": "$.output.0.text",
        "sessionField": "chat",
    }
    tricky = 'say "{{sessionId}}", \\ and\nmore'
    await asyncio.gather(
        converse(connection, "a1", tricky, variables={"plan": "gold"}),
        converse(connection, "b1", "b2", variables={"plan": "gold"}),
    )

    assert sorted(histories.values()) == [["a1", tricky], ["b1", "b2"]]


async def test_http_agent_may_name_the_session_report_tools_and_hang_up(serve):
    turn = itertools.count()
    server = serve(
        lambda request: {"reply": "Ok.", "sid": "s9", "tools": ["refill"], "done": next(turn) == 1}
    )
    paths = {"sessionPath": "sid", "toolCallsPath": "tools", "endedPath": "done"}

    first, second = await converse({"type": "http", "url": server.url, **paths}, "a", "b")

    assert [request.json.get("session_id") for request in server.requests] == [None, "s9"]
    assert (first.turns[1].name, first.ended, second.ended) == ("refill", None, "agent_ended")


async def test_wrong_reply_path_names_the_fields_that_exist(serve):
    with pytest.raises(Unreachable, match="It has: answer"):
        await converse({"type": "http", "url": serve(lambda request: {"answer": "Hi."}).url}, "a")


@pytest.mark.parametrize(
    ("name", "source", "expected"),
    [
        ("plain", "def reply(text): return text.upper()", ("B", None)),
        (
            "later",
            "async def reply(messages, variables): return f'{len(messages)} {variables}'",
            ("3 {'x': 1}", None),
        ),
        ("ending", "def reply(message): return {'text': 'Bye.', 'ended': True}", ("Bye.", "agent_ended")),
        ("raising", "def reply(message): raise KeyError(message)", ("", "agent_error")),
        ("mute", "def reply(message): pass", ("", "agent_silent")),
    ],
)
async def test_python_agents(tmp_path, monkeypatch, name, source, expected):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / f"{name}_agent.py").write_text(source)
    connection = {"type": "python", "function": f"{name}_agent.py:reply", "folder": str(tmp_path)}

    *_, last = await converse(connection, "a", "b", variables={"x": 1})

    assert (last.agent_text, last.ended) == expected


async def test_python_agent_that_cannot_be_loaded_is_unreachable():
    with pytest.raises(Unreachable, match="ModuleNotFoundError"):
        await converse({"type": "python", "function": "no_such_agent:reply"}, "a")
