"""Real calls, in real time, to SIPp, baresip and Kamailio. They check what is heard, and never how soon."""

import asyncio
import ssl
from itertools import groupby

import numpy as np
import pytest
import trustme

from bedside.audio.codecs import write_wav
from bedside.calling.line import Unreachable
from tests.standins.servers import Response
from tests.voice.calls import call, dial
from tests.voice.counterparts import PASSWORD, eventually, free_port

pytest.importorskip("baresip", reason="needs the extra `sip`")

# An echo comes back while the tester is speaking, so nothing is gained by waiting for more.
TO_AN_ECHO = {"type": "sip", "greetingSeconds": 0.3, "timeoutSeconds": 2, "pauseSeconds": 0.5}
LINE = "Refill Refill Refill please please please"


def heard(placed):
    return {word for turn in placed.turns if turn.role == "agent" for word in turn.text.split()}


def greeting(speech):
    quiet = np.zeros(8_000, np.float32)
    return write_wav(
        [np.concatenate([quiet, speech.sound("Hello Hello Hello Goodbye. Goodbye. Goodbye.", 8_000), quiet])],
        8_000,
    )


@pytest.fixture
def authority(tmp_path, monkeypatch):
    trusted = trustme.CA()
    trusted.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    return trusted


async def test_sipp_echoes_the_testers_words(speech, counterparts):
    placed = await dial({**TO_AN_ECHO, "url": f"sip:agent@127.0.0.1:{counterparts.sipp()}"}, LINE)

    assert heard(placed) == {"Refill", "please"}


async def test_baresip_hears_words_and_keys(speech, counterparts):
    url = f"sip:agent@127.0.0.1:{counterparts.baresip()}"

    placed = await dial({**TO_AN_ECHO, "url": url}, f"[press 7#] {LINE}")

    assert heard(placed) == {"Refill", "please"}
    assert "'7'" in counterparts.log("baresip")
    assert "'#'" in counterparts.log("baresip")


async def test_agent_that_says_goodbye_and_sends_bye_has_ended_the_call(speech, counterparts):
    url = f"sip:agent@127.0.0.1:{counterparts.baresip(says=greeting(speech))}"

    placed = await dial({"type": "sip", "url": url, "greetingSeconds": 20, "pauseSeconds": 20})

    assert heard(placed) == {"Hello", "Goodbye."}
    assert placed.ended == "agent_ended"


@pytest.mark.parametrize("transport", ["udp", "tcp", "tls"])
async def test_number_is_dialled_through_a_kamailio_trunk(
    speech, counterparts, authority, monkeypatch, transport
):
    secure = transport == "tls"
    ports = counterparts.kamailio(counterparts.baresip(srtp=secure), authority.issue_cert("localhost"))
    monkeypatch.setenv("BEDSIDE_DIAL_ALLOW", "+1 202 555 01*")
    url = f"sip:+1 (202) 555-0100@localhost:{ports[secure]}"
    options = {"url": url, "transport": transport, "srtp": secure, "username": "clinic", "password": PASSWORD}

    placed = await dial(TO_AN_ECHO | options, LINE, variables={"plan": "gold"})

    assert heard(placed) == {"Refill", "please"}
    assert f'INVITE +12025550100 over {transport} with {{"plan": "gold"}}' in counterparts.log("kamailio")
    assert ("SRTP is Enabled" in counterparts.log("baresip")) == secure
    eventually(lambda: "seen BYE" in counterparts.log("kamailio"))


async def test_trunk_that_does_not_connect_the_call_says_why(speech, counterparts, authority):
    port, _ = counterparts.kamailio(counterparts.baresip(), authority.issue_cert("localhost"))
    for user, options, cause in [
        ("agent", {"password": "wrong"}, "407.*`password`"),
        ("busy", {}, "486 Busy"),
        ("agent", {"srtp": True}, "488.*`srtp`"),
        ("moved", {}, "redirected"),
    ]:
        with pytest.raises(Unreachable, match=cause):
            await dial(
                {"type": "sip", "url": f"sip:{user}@127.0.0.1:{port}", "password": PASSWORD, **options}
            )
    assert "elsewhere" not in counterparts.log("kamailio")


@pytest.mark.parametrize("fault", ["another authority", "another name"])
async def test_trunk_with_a_wrong_certificate_gets_no_invite(speech, counterparts, authority, fault):
    issuer, name = (trustme.CA(), "localhost") if fault == "another authority" else (authority, "other.test")
    _, port = counterparts.kamailio(free_port(), issuer.issue_cert(name))

    with pytest.raises(Unreachable, match="not trusted"):
        await dial({"type": "sip", "url": f"sips:agent@localhost:{port}", "password": PASSWORD})
    assert "INVITE" not in counterparts.log("kamailio")


@pytest.mark.parametrize("fault", ["another authority", "another name"])
async def test_stack_itself_also_refuses_a_wrong_certificate(
    speech, counterparts, authority, monkeypatch, fault
):
    """It ignores a setting that it does not know, and by default it checks nothing."""
    issuer, name = (trustme.CA(), "localhost") if fault == "another authority" else (authority, "other.test")
    _, port = counterparts.kamailio(free_port(), issuer.issue_cert(name))
    monkeypatch.setattr(ssl, "create_default_context", ssl._create_unverified_context)

    with pytest.raises(Unreachable, match="did not take the call"):
        await dial({"type": "sip", "url": f"sips:agent@localhost:{port}", "ringSeconds": 5})
    assert "INVITE" not in counterparts.log("kamailio")


async def test_outbound_agent_is_triggered_and_only_its_call_is_answered(speech, counterparts, serve):
    listen = f"127.0.0.1:{free_port()}"

    def place_calls(request):
        counterparts.baresip(says=write_wav([np.zeros(80_000)], 8_000), dials=f"sip:stranger@{listen}")
        eventually(lambda: "404" in counterparts.log("baresip"))
        counterparts.baresip(says=greeting(speech), dials=request.json["to"])
        return {}

    counterparts.baresip()
    trigger = serve(place_calls)
    request = {"to": f"sip:patient@{listen}", "plan": "{{variables.plan}}"}
    options = {"user": "patient", "listen": listen, "trigger": {"url": trigger.url, "request": request}}

    placed = await dial(
        {"type": "sip", **options}, "Yes?", "Well?", direction="outbound", variables={"plan": "gold"}
    )

    assert "Goodbye." in heard(placed)
    assert trigger.requests[0].json["plan"] == "gold"


@pytest.mark.parametrize(
    ("status", "cause"), [(200, "No call came"), (500, "trigger failed"), (401, "HTTP 401")]
)
async def test_trigger_that_starts_no_call_is_reported(speech, serve, status, cause):
    trigger = {"url": serve(lambda request: Response(status=status)).url}
    options = {
        "listen": f"127.0.0.1:{free_port()}",
        "trigger": trigger,
        "ringSeconds": 1 if status == 200 else 60,
    }

    with pytest.raises(Unreachable, match=cause):
        await dial({"type": "sip", **options})


async def test_real_calls_are_capped_in_length_and_in_number(speech, counterparts, monkeypatch):
    monkeypatch.setenv("BEDSIDE_DIAL_ALLOW", "+12025550100")
    monkeypatch.setenv("BEDSIDE_DIAL_SECONDS", "1")
    monkeypatch.setenv("BEDSIDE_DIAL_CONCURRENCY", "1")
    port = counterparts.sipp("-sn", "uas", "-trace_msg", "-message_file", "messages.log")
    connection = {"type": "sip", "url": f"sip:+12025550100@127.0.0.1:{port}", "greetingSeconds": 60}

    calls = await asyncio.gather(dial(connection), dial(connection))

    assert [placed.ended for placed in calls] == ["time_limit"] * 2
    requests = [
        line[:3] for line in counterparts.log("messages").splitlines() if line.startswith(("ACK ", "BYE "))
    ]
    assert [name for name, _ in groupby(requests)] == ["ACK", "BYE", "ACK", "BYE"]


async def test_transfer_is_noted_and_its_target_is_never_dialled(speech):
    async def script(agent):
        await agent.listen()
        agent.refer(f"sip:pharmacist@127.0.0.1:{agent.port}")

    placed = await call(
        script,
        speech,
        "A person, please.",
        dialect="sip",
        options={"greetingSeconds": 0, "timeoutSeconds": 60},
    )

    assert (placed.ended, placed.turns[-1].name) == ("agent_ended", "transfer_call")
    assert "pharmacist" in placed.turns[-1].arguments["to"]
    assert not any(request.startswith("INVITE sip:pharmacist") for request in placed.agent.events)
