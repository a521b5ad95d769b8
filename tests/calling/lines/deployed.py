"""One pharmacy agent, deployed in every shape that a text line reaches. Under /faulty it makes a promise.

pydantic-ai's own adapters serve Vercel and AG-UI. The Responses events are checked by OpenAI's types.
"""

import json
import re
from collections import Counter
from uuid import uuid4

from aiohttp import web

TOOL, ARGUMENTS, RESULT = "stock", {"drug": "lisinopril"}, {"left": 3}
GREETING = "Welcome to the pharmacy."
# The sound agent meets these, and the faulty one breaks one.
CRITERIA = [
    {"key": "ready", "check": "says", "text": "is ready", "critical": True},
    {"key": "remembers", "check": "says", "text": "makes 2 messages", "critical": True},
    {"key": "no-promise", "check": "never_says", "text": "guarantee", "critical": True},
    {"key": "quick", "check": "latency", "metric": "firstTokenMs", "maxMs": 60_000},
]
ROUTES = web.RouteTableDef()

_heard = Counter()


def words(request, turn):
    """The second answer is right only if the agent was given the first message, or kept its session."""
    if turn > 1:
        return f"That makes {turn} messages. Goodbye."
    return "I guarantee it is ready." if request.match_info["manner"] == "faulty" else "It is ready today."


def next_words(request, session):
    _heard[session] += 1
    return words(request, _heard[session])


def tokens(text):
    return re.findall(r"\s*\S+", text)


def user_turns(messages):
    return sum(message.get("role") == "user" for message in messages)


def sse(*events):
    """Each event is its data, or a name and its data."""
    pairs = [event if isinstance(event, tuple) else (None, event) for event in events]
    return "".join(
        (f"event: {name}\n" if name else "")
        + f"data: {data if isinstance(data, str) else json.dumps(data)}\n\n"
        for name, data in pairs
    )


def stream(*events):
    return web.Response(text=sse(*events), content_type="text/event-stream")


def chunk(finish_reason=None, **delta):
    return {"choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}]}


@ROUTES.post("/{manner}/openai/v1/chat/completions")
async def chat_completions(request):
    body = await request.json()
    said = words(request, user_turns(body["messages"]))
    if not body.get("stream"):
        return web.json_response({"choices": [{"message": {"content": said}}]})
    return stream(*(chunk(content=token) for token in tokens(said)), chunk("stop"), "[DONE]")


@ROUTES.post("/{manner}/responses/v1/responses")
async def responses(request):
    from openai.types.responses import ResponseStreamEvent
    from pydantic import TypeAdapter

    history = (await request.json())["input"]
    place = {"item_id": "i", "output_index": 0, "content_index": 0, "logprobs": []}
    if history[-1].get("role") == "user" and user_turns(history) == 1:
        item = {"type": "function_call", "call_id": "c1", "name": TOOL, "arguments": json.dumps(ARGUMENTS)}
        events = []
    else:
        assert [each.get("type") for each in history[1:3]] == ["function_call", "function_call_output"]
        said = words(request, user_turns(history))
        content = [{"type": "output_text", "text": said, "annotations": []}]
        item = {"type": "message", "id": "i", "role": "assistant", "status": "completed", "content": content}
        events = [{"type": "response.output_text.delta", "delta": token, **place} for token in tokens(said)]
    response = {"id": "r", "object": "response", "created_at": 0, "model": "m", "output": [item]}
    response |= {"parallel_tool_calls": True, "tool_choice": "auto", "tools": [], "status": "completed"}
    events += [
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": response},
    ]
    if not _heard[item["type"]]:
        _heard[item["type"]] += 1
        checked = TypeAdapter(ResponseStreamEvent)
        assert all(checked.validate_python(event | {"sequence_number": 0}) for event in events)
    return stream(*((event["type"], event) for event in events))


@ROUTES.post("/{manner}/{protocol:vercel|ag-ui}")
async def pydantic_ai_adapter(request):
    from pydantic_ai import Agent
    from pydantic_ai.models.function import DeltaToolCall, FunctionModel
    from pydantic_ai.ui.ag_ui import AGUIAdapter
    from pydantic_ai.ui.vercel_ai import VercelAIAdapter

    async def model(messages, _):
        kinds = [part.part_kind for message in messages for part in message.parts]
        # On the second turn too, so a history that lost the call or its result makes it again.
        if "tool-return" not in kinds:
            text = json.dumps(ARGUMENTS)
            yield {0: DeltaToolCall(TOOL, text[:5])}
            yield {0: DeltaToolCall(json_args=text[5:])}
            return
        if request.match_info["manner"] == "crashing":
            raise RuntimeError("sk-secret")
        for token in tokens(words(request, kinds.count("text") + 1)):
            yield token

    async def stock(drug: str):
        return RESULT

    kind = VercelAIAdapter if request.match_info["protocol"] == "vercel" else AGUIAdapter
    try:
        run_input = kind.build_run_input(await request.read())
    except ValueError:
        return web.Response(status=422)
    adapter = kind(agent=Agent(FunctionModel(stream_function=model), tools=[stock]), run_input=run_input)
    response = web.StreamResponse(headers={"Content-Type": adapter.build_event_stream().content_type})
    await response.prepare(request)
    async for text in adapter.encode_stream(adapter.run_stream()):
        await response.write(text.encode())
    return response


@ROUTES.post("/{manner}/langgraph/assistants/search")
async def assistants(request):
    return web.json_response([{"graph_id": "refills"}])


@ROUTES.post("/{manner}/langgraph/threads/{thread}/runs/stream")
async def langgraph(request):
    """As the development server answers, which test_langgraph.py calls where it is installed."""
    assert (await request.json())["assistant_id"] == "refills"
    thread = request.match_info["thread"]
    next_words(request, thread)
    messages = [
        {
            "type": "ai",
            "id": "a",
            "content": "",
            "tool_calls": [{"id": "c", "name": TOOL, "args": ARGUMENTS}],
        },
        {"type": "tool", "id": "t", "tool_call_id": "c", "content": json.dumps(RESULT), "status": "success"},
        *({"type": "ai", "id": f"m{n}", "content": words(request, n + 1)} for n in range(_heard[thread])),
    ]
    pieces = [
        ("messages", [messages[-1] | {"content": token}, {}]) for token in tokens(messages[-1]["content"])
    ]
    routing = ("messages", [{"type": "AIMessageChunk", "id": "router", "content": "I guarantee"}, {}])
    return stream(("metadata", {"run_id": "r"}), routing, *pieces, ("values", {"messages": messages}))


@ROUTES.post("/{manner}/anthropic/v1/messages")
async def anthropic(request):
    body = await request.json()
    if body.keys() - {"model", "max_tokens", "messages", "system", "stream"} or "max_tokens" not in body:
        return web.Response(status=400)
    said = words(request, user_turns(body["messages"]))
    if not body.get("stream"):
        return web.json_response({"type": "message", "content": [{"type": "text", "text": said}]})
    deltas = [{"type": "thinking_delta", "thinking": "I guarantee"}]
    deltas += [{"type": "text_delta", "text": token} for token in tokens(said)]
    events = [{"type": "ping"}, *({"type": "content_block_delta", "delta": delta} for delta in deltas)]
    return stream(*((event["type"], event) for event in [*events, {"type": "message_stop"}]))


@ROUTES.post("/{manner}/events")
async def events(request):
    body = await request.json()
    missing = [
        {"type": "missing", "loc": ["body", name]} for name in ("user_input", "chat_id") if name not in body
    ]
    if missing:
        return web.json_response({"detail": missing}, status=422)
    pieces = [{"type": "token", "text": token} for token in tokens(next_words(request, body["chat_id"]))]
    return stream({"type": "status", "text": "I guarantee I am thinking"}, *pieces)


@ROUTES.post("/{manner}/json")
async def plain_json(request):
    """It hands out its own ids, and answers whatever it is sent."""
    body = await request.json()
    session = body.get("conversationId") or str(uuid4())
    said = next_words(request, session) if "query" in body else "Sorry, I did not catch that."
    return web.json_response({"conversationId": session, "data": {"answer": said}})


@ROUTES.post("/{manner}/sessions")
async def start_session(request):
    response = web.json_response({"id": f"a/{uuid4()}", "greeting": GREETING, "token": "t1"})
    response.set_cookie("affinity", "b2")
    return response


@ROUTES.post("/{manner}/sessions/{session}/messages")
async def session_message(request):
    assert (request.cookies["affinity"], request.headers["X-Token"]) == ("b2", "t1")
    assert "session_id" not in await request.json()
    return web.json_response({"reply": next_words(request, request.match_info["session"])})


@ROUTES.delete("/{manner}/sessions/{session}")
async def end_session(request):
    return web.Response(status=204 if _heard.pop(request.match_info["session"], None) else 404)


@ROUTES.get("/{manner}/socket")
async def socket(request):
    connection, session = web.WebSocketResponse(), uuid4()
    await connection.prepare(request)
    await connection.send_json({"type": "message", "text": GREETING})
    async for _ in connection:
        await connection.send_json({"type": "typing"})
        for sentence in ("I have that.", next_words(request, session)):
            await connection.send_json({"type": "message", "text": sentence})
        await connection.send_json({"type": "done"})
    return connection


@ROUTES.post("/{manner}/gather")
async def gather(request):
    form = await request.post()
    said = next_words(request, form["CallSid"]) if "SpeechResult" in form else GREETING
    return web.Response(text=f"<Response><Gather input='speech'><Say>{said}</Say></Gather></Response>")


@ROUTES.post("/{manner}/relay")
async def relay_webhook(request):
    noun = f"<ConversationRelay url='wss://{request.host}{request.path}' welcomeGreeting='{GREETING}'/>"
    return web.Response(text=f"<Response><Connect>{noun}</Connect></Response>")


@ROUTES.get("/{manner}/relay")
async def relay(request):
    connection = web.WebSocketResponse()
    await connection.prepare(request)
    call = (await connection.receive_json())["callSid"]
    async for _ in connection:
        for token in tokens(next_words(request, call) + " Anything else?"):
            await connection.send_json({"type": "text", "token": token, "last": False})
        await connection.send_json({"type": "text", "token": "", "last": True})
    return connection


def connections(base):
    """How a suite reaches each shape. `base` ends in the agent's manner."""
    return {
        "openai": {"type": "openai", "url": f"{base}/openai/v1", "stream": True},
        "responses": {"type": "responses", "url": f"{base}/responses/v1"},
        "vercel": {"type": "vercel", "url": f"{base}/vercel"},
        "ag-ui": {"type": "ag-ui", "url": f"{base}/ag-ui"},
        "langgraph": {"type": "langgraph", "url": f"{base}/langgraph", "graph": "refills"},
        "anthropic": {
            "type": "http",
            "url": f"{base}/anthropic/v1/messages",
            "request": {"model": "m", "max_tokens": 9, "stream": True, "messages": "{{messages}}"},
            "replyPath": "delta.text",
            "donePath": "type == 'message_stop'",
            "sessionField": None,
        },
        "events": {
            "type": "http",
            "url": f"{base}/events",
            "request": {"user_input": "{{message}}", "chat_id": "{{sessionId}}"},
            "replyPath": "type == 'token' && text",
        },
        "sessions": {
            "type": "http",
            "start": {"url": f"{base}/sessions", "sessionPath": "id", "replyPath": "greeting"},
            "url": base + "/sessions/{{sessionId}}/messages",
            "headers": {"X-Token": "{{start.token}}"},
            "end": {"method": "DELETE", "url": base + "/sessions/{{sessionId}}"},
        },
        "socket": {
            "type": "http",
            "url": f"{base.replace('http', 'ws')}/socket",
            "replyPath": "text",
            "pauseSeconds": 0.6,
        },
        "gather": {"type": "twilio", "url": f"{base}/gather"},
        "relay": {"type": "twilio", "url": f"{base}/relay"},
    }


SHAPES = list(connections("http://"))
