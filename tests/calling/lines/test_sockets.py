"""Text over a WebSocket, and Twilio's <ConversationRelay> and <Gather>."""

import asyncio
import base64
import hmac
from pathlib import Path

import pytest
from aiohttp import web

from bedside.calling.line import Unreachable
from tests.calling.lines.conversing import call
from tests.standins.simulated_time import in_simulated_time
from tests.standins.voice_agents import listening
from tests.voice.counterparts import Counterparts, eventually, free_port, is_listening

CLOSE, CRASH = 1000j, 1011j


def socket_agent(*answers, received=None, greeting=()):
    """Answers each message with the next list of steps: a message, seconds to wait, or a closing code."""

    async def respond(request):
        socket, scripts = web.WebSocketResponse(), iter(answers)
        await socket.prepare(request)

        async def play(steps):
            for step in steps:
                if isinstance(step, complex):
                    await socket.close(code=int(step.imag))
                elif isinstance(step, int | float):
                    await asyncio.sleep(step)
                else:
                    await (socket.send_str if isinstance(step, str) else socket.send_json)(step)

        await play(greeting)
        async for message in socket:
            if received is not None:
                received.append(message.json() if message.data.startswith("{") else message.data)
            await play(next(scripts, ()))
        return socket

    return web.get("/ws", respond)


async def over_socket(agent, *messages, between=None, **options):
    async with listening(agent) as address:
        return await call(
            {"type": "http", "url": f"ws://{address}/ws", **options}, *messages, between=between
        )


def says(text):
    return {"reply": text}


@pytest.mark.parametrize(
    ("steps", "answer", "ms"),
    [
        (
            [1, says("I have it."), {"typing": True}, 1, says("It is ready.")],
            "I have it.\nIt is ready.",
            2_000,
        ),
        ([1, says("Take"), says(" 2"), says("."), says("5 mg")], "Take 2.5 mg", 1_000),
        ([1, says("One moment."), 6, says("It is ready.")], "One moment.\nIt is ready.", 7_000),
        ([1, says("Ready."), *[0.5, {"ping": 1}] * 40], "Ready.", 1_000),
    ],
)
@in_simulated_time
async def test_answer_may_be_several_messages_and_the_quiet_after_it_is_not_timed(steps, answer, ms):
    placed = await over_socket(socket_agent(steps), "Ready?", timeoutSeconds=8)

    assert (placed.lines, placed.ended) == (["caller: Ready?", f"agent: {answer}"], None)
    assert placed.metrics.reply_latency_ms == [pytest.approx(ms, abs=50)]
    assert placed.metrics.firstTokenMs == [pytest.approx(1_000, abs=50)]


@in_simulated_time
async def test_words_that_come_late_are_kept_and_not_taken_for_the_next_answer():
    agent = socket_agent(
        [says("Yes."), 3, says("I guarantee it.")], [says("Bye."), CLOSE], greeting=[says("Hi.")]
    )

    placed = await over_socket(agent, "a", "b", between=lambda: asyncio.sleep(5))

    assert placed.lines == [
        "agent: Hi.",
        "caller: a",
        "agent: Yes.",
        "agent: I guarantee it.",
        "caller: b",
        "agent: Bye.",
    ]
    assert placed.ended == "agent_ended"


@in_simulated_time
async def test_done_path_waits_through_any_pause_and_steps_may_be_messages():
    received = []
    agent = socket_agent(
        [{"id": "s7"}], [says("It is"), 9, says(" ready."), {"last": True}], received=received
    )
    steps = {
        "start": {"request": {"hello": 1}, "sessionPath": "id"},
        "end": {"request": {"bye": "{{sessionId}}"}},
    }

    placed = await over_socket(agent, "a", donePath="last", **steps)

    assert placed.lines[-1] == "agent: It is ready."
    assert received == [{"hello": 1}, {"message": "a", "session_id": "s7"}, {"bye": "s7"}]


@in_simulated_time
async def test_socket_may_carry_bare_text():
    received = []

    placed = await over_socket(
        socket_agent(["Ready."], received=received), "a", request="{{message}}", replyPath="@"
    )

    assert (received, placed.lines[-1]) == (["a"], "agent: Ready.")


@pytest.mark.parametrize(
    ("steps", "ended"),
    [
        ([{"type": "typing"}], "agent_silent"),
        ([says("la "), 1] * 30, "agent_silent"),
        ([says("It is"), CRASH], "agent_error"),
        ([{"type": "error", "message": "It broke."}], "agent_error"),
        (["x" * 2**20] * 5, "agent_error"),
    ],
)
@in_simulated_time
async def test_socket_that_is_mute_endless_or_broken_fails_the_agent(steps, ended):
    assert (await over_socket(socket_agent(steps), "a", timeoutSeconds=5)).ended == ended


@pytest.mark.parametrize(
    ("steps", "cause"), [([{"text": "Hi there."}], 'probably to "text"'), ([4401j], "code 4401")]
)
@in_simulated_time
async def test_socket_that_is_misread_or_refuses_the_key_gives_no_score(steps, cause):
    with pytest.raises(Unreachable, match=cause):
        await over_socket(socket_agent(steps), "a")


async def over_twilio(pages, *messages, routes=(), forms=None, **options):
    """`pages` has the verbs, or the status, that each path answers with. A list is gone through in turn."""

    async def respond(request):
        form = dict(await request.post() or request.query)
        if forms is not None:
            forms.append(
                form | {"path": request.path, "signature": request.headers.get("X-Twilio-Signature")}
            )
        page = pages[request.path]
        page = page.pop(0) if isinstance(page, list) else page
        return (
            web.Response(status=page)
            if isinstance(page, int)
            else web.Response(text=f"<Response>{page}</Response>")
        )

    async with listening(*routes, web.route("*", "/{path:.*}", respond)) as address:
        return await call({"type": "twilio", "url": f"http://{address}/voice", **options}, *messages)


def gather(attributes="input='speech' action='/heard'"):
    return f"<Gather {attributes}><Say>How can I help?</Say></Gather>"


@in_simulated_time
async def test_gather_is_signed_takes_keys_and_speech_waits_for_a_slow_answer_and_transfers():
    forms = []
    pages = {
        "/voice": "<Say>Hello.</Say>" + gather("numDigits='2' action='https://public.test/keys?step=1'"),
        "/keys": gather("input='speech' action='heard' method='GET'"),
        "/heard": "<Say>One moment.</Say><Redirect>/poll</Redirect>",
        "/poll": ["<Pause length='2'/><Redirect/>"] * 7
        + ["<Say>Connecting you.</Say><Dial>+12025550101</Dial>"],
    }
    options = {"authToken": "token", "signedUrl": "https://public.test/voice"}

    placed = await over_twilio(pages, "[press 123#]", "A person & quick.", forms=forms, **options)

    assert placed.lines[0] == "agent: Hello.\nHow can I help?"
    assert placed.lines[-2:] == ["transfer_call: ", "agent: One moment.\nConnecting you."]
    assert (placed.ended, placed.metrics.reply_latency_ms[1]) == (
        "agent_ended",
        pytest.approx(14_000, abs=200),
    )
    keys, heard = forms[1:3]
    assert (keys["Digits"], keys["CallStatus"], heard["SpeechResult"]) == (
        "12",
        "in-progress",
        "A person & quick.",
    )
    fields = "".join(name + keys[name] for name in sorted(keys) if name[0].isupper())
    digest = hmac.digest(b"token", f"https://public.test/keys?step=1{fields}".encode(), "sha1")
    assert keys["signature"] == base64.b64encode(digest).decode()


async def test_speech_at_a_gather_for_keys_goes_on_to_the_next_verb():
    placed = await over_twilio({"/voice": gather("action='/keys'") + "<Say>Nothing came.</Say>"}, "A refill.")

    assert (placed.lines[-1], placed.ended) == ("agent: Nothing came.", "agent_ended")
    assert "only keys" in placed.metrics.warnings[0]


@pytest.mark.parametrize(
    ("page", "ended"),
    [
        (500, "agent_error"),
        ("<Say>", "agent_error"),
        ("<Redirect/>", "agent_error"),
        ("<Gather/>", "agent_silent"),
    ],
)
async def test_webhook_that_fails_after_its_greeting_fails_the_agent(page, ended):
    assert (await over_twilio({"/voice": gather(), "/heard": page}, "A refill.")).ended == ended


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("<Play>/answer.mp3</Play><Gather/>", "recordings"),
        ("<Connect><Stream url='/ws'/></Connect>", "<Stream>"),
        ("<Redirect>https://public.test/next</Redirect>", "`signedUrl`"),
    ],
)
async def test_what_bedside_cannot_play_is_not_held_against_the_agent(page, cause):
    with pytest.raises(Unreachable, match=cause):
        await over_twilio({"/voice": gather(), "/heard": [gather(), page]}, "a", "b")


def token(text, last=False):
    return {"type": "text", "token": text, "last": last}


@in_simulated_time
async def test_relay_is_set_up_as_twilio_does_and_its_end_goes_on_to_the_action():
    received, forms = [], []
    handoff = [token("Connecting you.", True), {"type": "end", "handoffData": '{"to": "nurse"}'}]
    agent = socket_agent([], [1, token("Which"), 1, token(" one?", True)], handoff, received=received)
    noun = "<ConversationRelay url='/ws?k=1' dtmfDetection='true' welcomeGreeting='Hello.'>"
    noun += "<Parameter name='line' value='refills'/></ConversationRelay>"
    pages = {"/voice": f"<Connect action='/after'>{noun}</Connect>", "/after": "<Dial>+12025550101</Dial>"}

    placed = await over_twilio(pages, "A refill.", "[press 0]", routes=[agent], forms=forms)

    assert placed.lines[::2] == ["agent: Hello.", "agent: Which one?", "transfer_call: "]
    assert (placed.ended, placed.metrics.warnings) == ("agent_ended", [])
    assert placed.metrics.firstTokenMs[0] == pytest.approx(1_000, abs=50)
    setup, *said = received
    assert (setup["type"], setup["callSid"]) == ("setup", forms[0]["CallSid"])
    assert (setup["from"], setup["customParameters"]) == ("+12025550143", {"line": "refills"})
    assert said == [
        {"type": "prompt", "voicePrompt": "A refill.", "lang": "en-US", "last": True},
        {"type": "dtmf", "digit": "0"},
    ]
    assert (forms[1]["SessionStatus"], forms[1]["HandoffData"]) == ("ended", '{"to": "nurse"}')


@pytest.mark.parametrize(
    ("steps", "ended"),
    [([token("la "), 1] * 30, None), ([], "agent_silent"), ([token("It is"), CRASH], "agent_error")],
)
@in_simulated_time
async def test_relay_without_a_webhook_times_out_only_before_its_first_word(steps, ended):
    async with listening(socket_agent([token("Hello.", True)], steps)) as address:
        placed = await call({"type": "twilio", "url": f"ws://{address}/ws", "relay": True}, "a")

    assert (placed.lines[0], placed.ended) == ("agent: Hello.", ended)


async def test_agent_built_with_twilios_library_accepts_every_signature(tmp_path):
    agent, port = Counterparts(tmp_path), free_port()
    agent.script(Path(__file__).with_name("twilio_agent.py"), port)
    try:
        eventually(lambda: is_listening(port))
        connection = {"type": "twilio", "url": f"http://127.0.0.1:{port}/voice", "authToken": "token"}
        placed = await call(connection, "olá", "A nurse.")
    finally:
        agent.stop()

    assert placed.lines[::2] == ["agent: Q & A.", "agent: álo", "transfer_call: "]
    assert (placed.lines[-1], placed.ended) == ("agent: Connecting you.", "agent_ended")
