"""Speech endpoints, pronouncing, and what a missing extra says."""

import datetime as dt
import math
import ssl
import sys

import numpy as np
import pytest
import trustme
from hypothesis import given
from hypothesis import strategies as st

from bedside.audio.codecs import write_wav
from bedside.audio.speech.engine import load_speech
from bedside.audio.speech.hosted_recogniser import HostedRecogniser
from bedside.audio.speech.pronouncing import pronounced
from bedside.audio.speech.voices import Voice
from bedside.calling.lines import line_for
from bedside.calling.voice.transcribing import transcribe
from bedside.errors import BadInput
from bedside.language import spoken
from bedside.models.chat import ModelFailure, ModelRefused
from bedside.suite import Connection
from tests.standins.servers import Response
from tests.standins.speech import ToneSpeech

SOUND = ToneSpeech().sound("one two", 8_000)


@pytest.fixture
def endpoint(serve, monkeypatch):
    def start(answer):
        server = serve(answer)
        for part in ("STT", "TTS"):
            monkeypatch.setenv(f"BEDSIDE_{part}_URL", f"{server.url}/v1")
        return server

    return start


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("03/04/1954", "March 4th, nineteen fifty-four"),
        ("2005-12-22", "December 22nd, two thousand five"),
        ("(202) 555-0143", "two zero two, five five five, zero one four three"),
        ("J45.909", "J, four five, point, nine zero nine"),
        ("20mg or 1000 mg", "20 milligrams or 1000 milligrams"),
        ("call 911", "call nine one one"),
        ("a $12.50 copay", "a 12 dollars and 50 cents co-pay"),
        (
            "a 72-year-old at 4:30pm, for $1,200 and COVID-19",
            "a 72-year-old at 4:30pm, for 1,200 dollars and COVID-19",
        ),
    ],
)
def test_values_are_said_as_people_say_them(written, said):
    assert pronounced(written) == said


@given(
    st.from_regex(r"[B-HJ-NP-Z]{1,3}[0-9]{6,10}", fullmatch=True),
    st.dates(dt.date(1910, 1, 1), dt.date(2030, 1, 1)),
)
def test_what_the_tester_says_reads_back_as_the_same_id_and_date(member_id, born):
    assert spoken.find_identifier(pronounced(f"It is {member_id}."), member_id)
    assert spoken.find_date(pronounced(f"I was born on {born}."), born)


async def test_endpoint_that_only_gives_token_probabilities_still_marks_doubt(endpoint, monkeypatch):
    tokens = [("Take", 0.99), (" hydr", 0.99), ("alazine", 0.2), (".", 0.1)]
    reply = {
        "text": "Take hydralazine.",
        "logprobs": [{"token": t, "logprob": math.log(p)} for t, p in tokens],
    }
    server = endpoint(lambda request: Response(status=400) if b"verbose_json" in request.body else reply)
    monkeypatch.setenv("OPENAI_API_KEY", "another-services-key")

    for _ in range(2):
        words = await load_speech().hear(SOUND, 8_000)

    assert [(word.text, word.doubtful) for word in words] == [("Take", False), ("hydralazine.", True)]
    assert len(server.requests) == 3
    assert "Authorization" not in server.requests[0].headers


async def test_words_that_the_endpoint_itself_takes_for_no_speech_are_dropped(endpoint):
    endpoint(
        lambda request: {"text": "Thank you.", "segments": [{"text": "Thank you.", "no_speech_prob": 0.9}]}
    )

    assert await load_speech().hear(SOUND, 8_000) == []


@pytest.mark.parametrize(
    ("answer", "error", "advice"),
    [
        (Response(status=401), ModelRefused, "_KEY"),
        (Response(status=404), ModelRefused, "_MODEL"),
        (Response("insufficient_quota", 429), ModelRefused, "no quota"),
        (Response(status=307, headers={"Location": "/elsewhere"}), ModelRefused, "redirects"),
        (Response(status=503, headers={"Retry-After": 0}), ModelFailure, "HTTP 503"),
        ("<html>", ModelFailure, "cannot be read"),
    ],
)
async def test_failure_of_a_speech_endpoint_is_never_the_agents(endpoint, answer, error, advice):
    endpoint(lambda request: answer)

    with pytest.raises(error, match=advice):
        await load_speech().hear(SOUND, 8_000)
    with pytest.raises(error, match=advice):
        await load_speech().speak("Hello.", Voice(), 8_000)


async def test_endpoint_that_speaks_silence_is_not_taken_for_a_tester_that_spoke(endpoint):
    endpoint(lambda request: Response(write_wav([np.zeros(8_000)], 8_000)))

    with pytest.raises(ModelFailure, match="sent silence"):
        await load_speech().speak("Hello.", Voice(), 8_000)


async def test_busy_endpoint_is_asked_again_with_the_whole_request(endpoint, monkeypatch):
    busy = [Response(status=status, headers={"Retry-After": 0}) for status in (429, 500)]
    server = endpoint(lambda request: busy.pop() if busy else {"text": "Hello."})
    monkeypatch.setenv("BEDSIDE_STT_KEY", "k")

    assert [word.text for word in await load_speech().hear(SOUND, 8_000)] == ["Hello."]
    assert [write_wav([SOUND], 8_000) in request.body for request in server.requests] == [True] * 3
    assert server.requests[2].headers["Authorization"] == "Bearer k"


def test_endpoint_is_reached_through_a_proxy(serve, monkeypatch):
    proxy, behind = serve(lambda request: {"text": "Hello."}), serve(lambda request: None)
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("http_proxy", proxy.url)

    HostedRecogniser("m", f"{behind.url}/v1/?api-version=1", None).hear(SOUND, 8_000)

    assert proxy.requests[0].path == f"{behind.url}/v1/audio/transcriptions?api-version=1"


def test_endpoint_with_a_private_ca_is_trusted_once_it_is_named(serve, monkeypatch, tmp_path):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    url = serve(lambda request: {"text": "Hello."}, tls=tls).url

    with pytest.raises(ModelFailure, match="SSL_CERT_FILE"):
        HostedRecogniser("m", url, None).hear(SOUND, 8_000)
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    assert HostedRecogniser("m", url, None).hear(SOUND, 8_000)[0].text == "Hello."


@pytest.mark.parametrize(
    ("module", "hosted", "extra"),
    [("faster_whisper", "TTS", "voice"), ("piper", "STT", "voice"), ("baresip", "STT", "sip")],
)
async def test_missing_extra_gives_the_command_that_installs_it(monkeypatch, module, hosted, extra):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setenv(f"BEDSIDE_{hosted}_URL", "http://127.0.0.1/never-called")
    url = {"sip": "sip:agent@127.0.0.1", "voice": "ws://127.0.0.1"}[extra]

    with pytest.raises(ModelRefused, match=rf"pip install .*\[{extra}\]"):
        await line_for(Connection(type="sip" if extra == "sip" else "websocket", url=url)).prepare(None)


async def test_two_channel_recording_becomes_timed_turns(speech):
    left, right = np.zeros((2, 6 * 22_050), np.float32)
    for channel, second, text in [
        (right, 0, "Hello."),
        (right, 1, "Pharmacy."),
        (left, 2, "Refill."),
        (right, 4, "Done."),
    ]:
        sound = speech.sound(text, 22_050)
        channel[second * 22_050 :][: len(sound)] = sound

    turns = await transcribe(write_wav([left, right], 22_050))

    assert [(turn.role, turn.text) for turn in turns] == [
        ("agent", "Hello. Pharmacy."),
        ("caller", "Refill."),
        ("agent", "Done."),
    ]
    assert [turn.start_ms for turn in turns] == pytest.approx([0, 2_000, 4_000], abs=20)


@pytest.mark.parametrize(
    ("wav", "cause"),
    [
        (b"ID3", "not a WAV"),
        (write_wav([SOUND], 8_000), "two channels"),
        (write_wav([SOUND] * 2, 1), "samples a second"),
    ],
    ids=["mp3", "mono", "rate"],
)
async def test_recording_that_cannot_be_transcribed_says_why(wav, cause):
    with pytest.raises(BadInput, match=cause):
        await transcribe(wav)
