import asyncio
import base64
import hmac

import pytest
from aiohttp import web

from bedside.calling.line import Unreachable
from tests.standins.simulated_time import in_simulated_time
from tests.standins.voice_agents import listening, voice_agent
from tests.voice.calls import call, dial


async def greet(agent):
    await agent.say("Hello.")


def webhook(answer, requests=None, path="/voice"):
    async def respond(request):
        if requests is not None:
            requests.append((request.headers, dict(await request.post())))
        return web.Response(text=answer) if isinstance(answer, str) else answer

    return web.post(path, respond)


def signed(text):
    return base64.b64encode(hmac.digest(b"token", text.encode(), "sha1")).decode()


@in_simulated_time
async def test_webhook_is_signed_and_its_twiml_leads_to_the_stream(speech):
    requests = []
    async with voice_agent(greet, speech, "twilio") as agent:
        twiml = """
            <?xml version="1.0" encoding="UTF-8"?>
            <Response>
              <Say>This call is <emphasis>recorded</emphasis>.</Say><Pause/>
              <Connect>
                <Stream url="wss://public.test/ws"><Parameter name="line" value="refills"/></Stream>
              </Connect>
            </Response>"""
        routes = (
            webhook("<Response><Redirect>/next?a=1</Redirect></Response>"),
            webhook(twiml, requests, "/next"),
        )
        async with listening(*routes) as address:
            options = {"authToken": "token", "signedUrl": "https://public.test/voice", "streamUrl": agent.url}
            placed = await dial(
                {"type": "twilio", "url": f"http://{address}/voice", **options},
                variables={"plan": "gold", "n": 2},
                direction="outbound",
            )

    [(headers, form)], [stream] = requests, agent.calls
    fields = "".join(name + form[name] for name in sorted(form))
    assert headers["X-Twilio-Signature"] == signed(f"https://public.test/next?a=1{fields}")
    assert stream.request.headers["X-Twilio-Signature"] == signed("wss://public.test/ws")
    assert (form["Direction"], form["To"]) == ("outbound-api", "+12025550143")
    start = stream.events[1]["start"]
    assert start["callSid"] == form["CallSid"]
    assert start["customParameters"] == {"line": "refills", "plan": "gold", "n": "2"}
    assert placed.lines == ["agent: This call is recorded.", "agent: Hello."]


def twiml_at(path, text):
    async def respond(request):
        return web.Response(text=text.format(host=request.host))

    return path, respond


@pytest.mark.parametrize(
    ("route", "stream"),
    [(web.post, "wss://{host}/media"), (web.get, "wss://127.0.0.1/media"), (web.post, "media")],
)
@in_simulated_time
async def test_agent_that_was_written_for_a_tunnel_is_reached_with_no_option(speech, route, stream):
    hook = route(*twiml_at("/voice", f"<Response><Connect><Stream url='{stream}'/></Connect></Response>"))

    async with voice_agent(greet, speech, "twilio", routes=[hook], path="/media") as agent:
        placed = await dial({"type": "twilio", "url": agent.url.replace("ws:", "http:") + "voice"})

    assert placed.lines == ["agent: Hello."]


@pytest.mark.parametrize("says", ["Connecting you.", None])
@in_simulated_time
async def test_twiml_goes_on_after_the_agent_closes_but_is_no_sign_that_the_agent_works(speech, says):
    async def script(agent):
        if says:
            await agent.say(says)
        await agent.socket.close()

    verbs = "<Say>Welcome.</Say><Connect><Stream url='/media'/></Connect>"
    verbs += "<Say>Hold.</Say><Dial>+12025550101</Dial>"
    hook = web.post(*twiml_at("/voice", f"<Response>{verbs}<Say>Never.</Say></Response>"))
    async with voice_agent(script, speech, "twilio", routes=[hook]) as agent:
        placed = await dial({"type": "twilio", "url": agent.url.replace("ws:", "http:") + "voice"})

    assert [turn.text for turn in placed.turns[:-1]] == list(filter(None, ["Welcome.", says, "Hold."]))
    assert (placed.turns[-1].name, placed.turns[-1].arguments) == ("transfer_call", {"to": "+12025550101"})
    assert placed.ended == ("agent_ended" if says else "agent_silent")


@in_simulated_time
async def test_stream_follows_twilios_order_numbering_and_pace(speech):
    placed = await call(greet, speech, "[press 1#]", dialect="twilio", options={"timeoutSeconds": 1})

    connected, *events = placed.agent.events
    media = [event["media"] for event in placed.agent.of_kind("media")]
    assert connected == {"event": "connected", "protocol": "Call", "version": "1.0.0"}
    assert (events[0]["event"], events[-1]["event"]) == ("start", "stop")
    assert [event["sequenceNumber"] for event in events] == [str(n + 1) for n in range(len(events))]
    assert [(each["chunk"], each["timestamp"]) for each in media] == [
        (str(n + 1), str(20 * n)) for n in range(len(media))
    ]
    assert {base64.b64decode(each["payload"]) for each in media} == {b"\xff" * 160}
    assert [event["dtmf"] for event in placed.agent.of_kind("dtmf")] == [
        {"track": "inbound_track", "digit": key} for key in "1#"
    ]


@in_simulated_time
async def test_mark_comes_back_when_its_audio_has_played_or_been_cleared(speech):
    async def script(agent):
        for name in ("played", "cleared"):
            await agent.say("one two three four five")
            await agent.emit("mark", name=name)
        await asyncio.sleep(1.3)
        await agent.clear()

    events = (await call(script, speech, dialect="twilio")).agent.events

    marks = {
        event["mark"]["name"]: int(events[n - 1]["media"]["timestamp"])
        for n, event in enumerate(events)
        if "mark" in event
    }
    assert marks == pytest.approx({"played": 960, "cleared": 1_300}, abs=25)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("<Response><Record/></Response>", "<Record>"),
        ("<Response><Connect><VirtualAgent/></Connect></Response>", "<VirtualAgent>"),
        ("<Response><Start><Stream url='ws://127.0.0.1'/></Start></Response>", "only listens"),
        ("<Response><Connect><Stream url='https:ws'/></Connect></Response>", "wss://"),
        ("<Response><Connect><Stream url='/ws'/></Connect></Response>", "HTTP 404.*`streamUrl`"),
        ("<Response><Redirect>/voice</Redirect></Response>", "more than 5 times"),
        ("<Response><Redirect>https://127.0.0.1/</Redirect></Response>", "another server"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><Response>&b;</Response>', "did not answer with TwiML"),
        ('{"ok": true}', "did not answer with TwiML"),
        pytest.param("<Response>" + " " * 70_000, "more than 64 KB", id="huge"),
        (403, "`authToken`"),
        (500, "HTTP 500"),
    ],
)
async def test_webhook_that_leads_to_no_stream_is_explained(speech, answer, cause):
    async with listening(
        webhook(answer if isinstance(answer, str) else web.Response(status=answer))
    ) as address:
        with pytest.raises(Unreachable, match=cause):
            await dial({"type": "twilio", "url": f"http://{address}/voice"})


@in_simulated_time
async def test_what_the_real_twilio_would_refuse_is_a_warning(speech):
    async def script(agent):
        await agent.socket.send_json({"event": "clear"})

    async with voice_agent(script, speech, "twilio") as agent:
        twiml = f"<Response><Connect><Stream url='{agent.url}?key=1'/></Connect></Response>"
        async with listening(webhook(twiml)) as address:
            placed = await dial({"type": "twilio", "url": f"http://{address}/voice"})

    for warning, subject in zip(placed.metrics.warnings, ["wss://", "query", "streamSid"], strict=True):
        assert subject in warning


@pytest.mark.parametrize(
    "message", ["not JSON", "[]", '{"event": "media"}', '{"event": "media", "media": {"payload": "a"}}']
)
@in_simulated_time
async def test_agent_that_only_sends_messages_outside_the_protocol_is_in_error(speech, message):
    async def script(agent):
        await agent.socket.send_str(message)

    options = {"greetingSeconds": 0, "timeoutSeconds": 0.5}

    assert (await call(script, speech, "Hello?", dialect="twilio", options=options)).ended == "agent_error"


@in_simulated_time
async def test_message_that_twilio_would_drop_does_not_end_the_call(speech):
    async def script(agent):
        await agent.emit("mark")
        await agent.say("Hello.")

    placed = await call(script, speech, dialect="twilio")

    assert (placed.lines, placed.ended) == (["agent: Hello."], None)
    assert "dropped" in placed.metrics.warnings[0]


@pytest.mark.parametrize("dialect", ["twilio", "websocket", "realtime"])
async def test_agent_that_opens_no_socket_or_may_not_be_called_is_unreachable(speech, dialect):
    async with listening() as address:
        connection = {"type": dialect, "url": f"ws://{address}/?key=secret"}
        with pytest.raises(Unreachable, match="HTTP 404") as refusal:
            await dial(connection)
        with pytest.raises(Unreachable, match="private"):
            await dial(connection, allow_private=False)
    assert "secret" not in str(refusal.value)
