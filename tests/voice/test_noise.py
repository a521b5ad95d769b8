from functools import cache

import numpy as np
import pytest

from bedside.audio.noise import background
from bedside.audio.sound import SPEECH_DB, frames_of, level_db
from bedside.suite import Noise
from tests.standins.simulated_time import in_simulated_time
from tests.standins.speech import ToneSpeech
from tests.voice.calls import call

TYPES = ["office", "street", "car", "cafe", "home", "static"]
LINE = "I would like to have my tablets refilled before the weekend please."


async def hum(agent):
    pass


async def received(speech, noise, line=LINE, seconds=2, **scenario):
    """What reaches the agent through G.711, and when the tester spoke."""
    options = {"greetingSeconds": seconds, "timeoutSeconds": seconds}
    placed = await call(hum, speech, line, dialect="twilio", options=options, noise=noise, **scenario)
    return np.concatenate(placed.agent.frames), placed.turns[0]


@in_simulated_time
async def test_noise_has_its_level_under_the_testers_words_and_while_it_is_silent(speech):
    clean, turn = await received(speech, None)
    words = slice(8 * turn.start_ms, 8 * turn.end_ms)

    for kind, level, snr_db in [("cafe", "light", 20), ("car", "moderate", 12), ("static", "heavy", 5)]:
        noise = (await received(speech, Noise(type=kind, level=level)))[0] - clean
        for part in (slice(words.start), words, slice(words.stop, None)):
            assert level_db(clean[words]) - level_db(noise[part]) == pytest.approx(snr_db, abs=1)


@in_simulated_time
async def test_same_scenario_gets_the_same_noise_and_the_same_lost_packets(speech):
    noise = Noise(type="static", packet_loss=0.2)

    first, again, other = [(await received(speech, noise, "Hello?", 1.5, name=name))[0] for name in "AAB"]

    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
    assert np.mean(~frames_of(first, 8_000).any(axis=1)) == pytest.approx(0.2, abs=0.07)


@cache
def loop(kind):
    """The talk is two words of the stand-in voice, at 1,000 and 1,020 Hz."""
    voice = ToneSpeech()
    voice.vocabulary = list(map(str, range(40)))
    return background(Noise(type=kind, level="moderate"), 8_000, 1, [voice.sound("30 31 30 31", 8_000)])


@pytest.mark.parametrize("kind", TYPES)
def test_every_two_seconds_of_each_type_have_the_stated_level(kind):
    snr_db = [SPEECH_DB - level_db(part) for part in frames_of(loop(kind), 8_000, 2_000)]

    assert snr_db == pytest.approx([12] * len(snr_db), abs=1)


def power(kind):
    """By hertz."""
    spectrum = (np.abs(np.fft.rfft(frames_of(loop(kind), 8_000, 1_000))) ** 2).mean(axis=0)
    return spectrum / spectrum.sum()


def test_each_type_has_the_sound_of_its_name():
    assert power("car")[:400].sum() > 0.8
    assert power("static")[2_000:].sum() > 0.35
    assert power("car")[500:].sum() < power("street")[500:].sum() < power("static")[500:].sum()
    assert {kind for kind in TYPES if power(kind)[850:1_200].sum() > 0.4} == {"office", "cafe", "home"}
