import asyncio
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from bedside.calling.line import Unreachable
from tests.standins.simulated_time import in_simulated_time
from tests.voice.calls import call, dial
from tests.voice.counterparts import eventually, free_port, is_listening


@in_simulated_time
async def test_model_gets_its_prompt_and_the_scenarios_tool_results(speech):
    async def script(agent):
        await agent.listen()
        await agent.emit(
            "response.function_call_arguments.done", name="stock", call_id="c1", arguments='{"drug": "x"}'
        )
        await agent.emit("response.done", response={"status": "completed"})
        await agent.emit("response.output_audio_transcript.done", transcript="Words that were never played.")
        await agent.say("In stock.")

    options = {
        "model": "voice-1",
        "system": "Serve plan {{variables.plan}}.",
        "tools": [{"type": "function", "function": {"name": "stock"}}],
        "session": {"audio": {"input": {"turn_detection": {"type": "semantic_vad"}}}},
    }
    placed = await call(
        script,
        speech,
        "Any left?",
        dialect="realtime",
        options=options,
        variables={"plan": "gold"},
        toolResults={"stock": {"left": 3}},
    )

    session = placed.agent.events[0]["session"]
    assert placed.agent.request.query["model"] == "voice-1"
    assert session["instructions"] == "Serve plan gold."
    assert session["tools"] == [{"type": "function", "name": "stock"}]
    assert session["audio"]["input"] == {
        "format": {"type": "audio/pcm", "rate": 24_000},
        "turn_detection": {"type": "semantic_vad"},
    }
    [output] = placed.agent.of_kind("conversation.item.create")
    assert output["item"] == {"type": "function_call_output", "call_id": "c1", "output": '{"left": 3}'}
    assert len(placed.agent.of_kind("response.create")) == 2
    assert placed.lines == ["caller: Any left?", 'tool: {"left": 3}', "agent: In stock."]
    assert placed.turns[1].arguments == {"drug": "x"}
    # Here, since it is slow to import.
    from openai.types.realtime import RealtimeClientEvent

    as_openai_defines_them = TypeAdapter(RealtimeClientEvent)
    for event in {event["type"]: event for event in placed.agent.events}.values():
        as_openai_defines_them.validate_python(event)


@in_simulated_time
async def test_tool_call_that_was_cancelled_is_not_made(speech):
    async def script(agent):
        await agent.listen()
        for name, arguments in [("stock", "{}"), ("book", '{"slot": "S')]:
            await agent.emit(
                "response.function_call_arguments.done", name=name, call_id=name, arguments=arguments
            )
        output = [{"call_id": "stock", "status": "completed"}, {"call_id": "book", "status": "incomplete"}]
        await agent.emit("response.done", response={"status": "cancelled", "output": output})
        await agent.say("Go on.")

    placed = await call(script, speech, "Book it.", dialect="realtime")

    assert [turn.name for turn in placed.turns if turn.role == "tool"] == ["stock"]
    assert len(placed.agent.of_kind("response.create")) == 1


@in_simulated_time
async def test_tool_that_never_returns_is_in_the_transcript_and_ends_with_the_call(speech, monkeypatch):
    async def script(agent):
        await agent.listen()
        await agent.emit("response.function_call_arguments.done", name="book", call_id="c1", arguments="{}")
        await agent.emit("response.done", response={"status": "completed"})
        await agent.say("Booking it.")

    monkeypatch.setattr("bedside.calling.tools.Tools.run", lambda *_: asyncio.Event().wait())
    placed = await call(script, speech, "Book it.", dialect="realtime")

    assert placed.lines == ["caller: Book it.", "agent: Booking it.", "tool: "]


@in_simulated_time
async def test_interrupted_model_is_told_how_much_was_played_and_its_late_audio_is_dropped(speech):
    async def script(agent):
        await agent.say("one two three four five six")
        await asyncio.sleep(0.6)
        await agent.emit("input_audio_buffer.speech_started")
        await agent.say("seven")

    placed = await call(script, speech, dialect="realtime")

    [truncation] = placed.agent.of_kind("conversation.item.truncate")
    assert (truncation["item_id"], truncation["audio_end_ms"]) == ("item-1", pytest.approx(600, abs=5))
    assert placed.lines == ["agent: one two three"]


@in_simulated_time
async def test_error_is_reported_by_its_code_and_never_by_its_message(speech):
    async def script(agent):
        await agent.listen()
        await agent.emit("error", error={"code": "server_error", "message": "sk-secret"})

    placed = await call(script, speech, "Refill.", dialect="realtime")

    assert (placed.ended, placed.detail) == ("agent_error", "The agent reported an error (server_error).")


@in_simulated_time
async def test_session_outlives_an_error_about_one_of_the_testers_events(speech):
    async def script(agent):
        busy = {"type": "invalid_request_error", "code": "conversation_already_has_active_response"}
        await agent.emit("error", error=busy)
        await agent.say("Hello.")

    placed = await call(script, speech, dialect="realtime")

    assert (placed.lines, placed.ended) == (["agent: Hello."], None)


@pytest.mark.parametrize(
    ("kind", "fields", "cause"),
    [
        ("error", {"error": {"code": "invalid_value", "param": "session.audio.output.voice"}}, "`voice`"),
        (
            "response.done",
            {"response": {"status": "failed", "status_details": {"error": {"code": "insufficient_quota"}}}},
            "insufficient_quota",
        ),
        ("error", {"error": {"type": "invalid_request_error", "code": "billing_not_active"}}, "no credit"),
        (
            "response.done",
            {"response": {"status": "incomplete", "status_details": {"reason": "content_filter"}}},
            "content filter",
        ),
    ],
)
@in_simulated_time
async def test_refused_session_or_account_is_not_the_agents_failure(speech, kind, fields, cause):
    async def script(agent):
        await agent.emit(kind, **fields)

    with pytest.raises(Unreachable, match=cause):
        await call(script, speech, dialect="realtime")


async def test_server_that_someone_else_wrote_takes_the_session_and_the_audio(speech, counterparts):
    port = free_port()
    counterparts.script(Path(__file__).with_name("realtime_server.py"), port)
    eventually(lambda: is_listening(port), 120)
    options = {"system": "Echo.", "greets": False, "greetingSeconds": 0, "timeoutSeconds": 60}

    placed = await dial({"type": "realtime", "url": f"ws://127.0.0.1:{port}/v1", **options}, "Refill please.")

    assert placed.lines == ["caller: Refill please.", "agent: Refill please."]
