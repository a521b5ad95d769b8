"""Whisper and Piper themselves, in simulated time. The first run downloads them."""

import asyncio
import datetime as dt

import numpy as np
import pytest

from bedside.audio.codecs import encode
from bedside.audio.speech.engine import load_speech
from bedside.audio.speech.voices import Voice
from bedside.errors import Unavailable
from bedside.language import spoken
from bedside.suite import Noise
from tests.standins.simulated_time import in_simulated_time
from tests.voice.calls import call

pytest.importorskip("faster_whisper", reason="needs the extra `voice`")


@pytest.fixture
def local():
    try:
        return load_speech()
    except Unavailable as error:
        pytest.skip(str(error))


@in_simulated_time
async def test_each_side_is_understood_down_a_telephone_line(local):
    async def script(agent):
        await agent.tester_starts()
        await asyncio.sleep(5)
        await agent.play(await local.speak("Thank you. Your refill is ready.", Voice(1), agent.rate))

    placed = await call(script, None, "I was born on 1954-03-04.", dialect="twilio")

    tester, _, rate = placed.recording
    said = " ".join(word.text for word in await local.hear(tester, rate))
    assert spoken.find_date(said, dt.date(1954, 3, 4))
    assert "refill is ready" in placed.turns[-1].text


@pytest.mark.parametrize("fault", ["pcm as mulaw", "tone", "rumble"])
@in_simulated_time
async def test_no_words_are_invented_for_sound_that_is_not_speech(local, fault):
    audio = {
        "pcm as mulaw": encode(await local.speak("Your refill is ready.", Voice(), 8_000), "pcm"),
        "tone": encode(0.2 * np.sin(np.arange(16_000) * 0.35), "mulaw"),
        "rumble": encode(4 * local.background(Noise(type="car", level="heavy"), 8_000)[:16_000], "mulaw"),
    }[fault]

    async def script(agent):
        await agent.send(audio)

    placed = await call(script, None, "Hello?", dialect="twilio", options={"timeoutSeconds": 1})

    assert placed.lines == ["caller: Hello?"]
    assert placed.ended == "agent_unintelligible"
