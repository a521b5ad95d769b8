"""Whisper and Piper themselves, in simulated time. The first run downloads them."""

import asyncio
import datetime as dt

import numpy as np
import pytest

from bedside.audio.codecs import Decoder, encode
from bedside.audio.speech.drug_names import respellings
from bedside.audio.speech.engine import load_speech
from bedside.audio.speech.hearing import Word
from bedside.audio.speech.voices import Voice
from bedside.errors import Unavailable
from bedside.language import spoken
from bedside.models import hub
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


async def heard(local, sentence):
    sound = np.pad(await local.speak(sentence, Voice(), 8_000), 1_600)
    return await local.hear(Decoder("mulaw").decode(encode(sound, "mulaw")), 8_000)


@pytest.mark.parametrize(
    ("said", "look_alike"),
    [("lisinopril", "fosinopril"), ("fosinopril", "lisinopril"), ("hydroxyzine", "hydralazine")],
)
async def test_drug_is_heard_and_not_turned_into_its_look_alike(local, said, look_alike):
    words = await heard(local, f"Are you still taking {said} every day?")

    [drug] = [word for word in words if said in word.text]
    assert (drug.rivals or {}).get(look_alike, 0) < 0.1


async def test_two_drugs_in_one_sentence_are_both_heard(local):
    words = await heard(local, "You take atorvastatin, metformin, and 20 mg of omeprazole.")
    assert {"atorvastatin", "metformin", "omeprazole"} <= {word.bare for word in words}


async def test_names_of_people_and_plans_are_not_turned_into_drugs(local):
    words = await heard(local, "Thank you, Lisa Pruitt. Your Kaiser plan covers the endoscopy.")
    assert not {word.bare for word in words} & respellings().keys()


async def test_id_that_was_heard_clearly_is_not_doubtful(local):
    words = await heard(local, "I have your member ID as W48291736.")

    assert spoken.find_identifier(" ".join(word.text for word in words), "W48291736")
    assert all(word.rivals for word in words if word.doubtful and any(map(str.isdigit, word.text)))


@pytest.mark.parametrize("member", ["K73920584", "W48291736"])
async def test_first_letter_of_an_id_is_not_run_into_the_word_id(local, member):
    words = await heard(local, f"Thank you. I have member ID {member}. Is that right?")

    hearings = [" ".join(word.text for word in words), *(it for word in words for it in word.rivals or ())]
    assert not any(f"ID{member[0]}" in each.upper() for each in hearings)


def test_every_pronunciation_is_in_phonemes_that_the_voices_know(local):
    from piper.phoneme_ids import DEFAULT_PHONEME_ID_MAP

    from bedside.audio.speech.drug_phonemes import phonemes_of

    for respelling in filter(None, respellings().values()):
        for is_american in (False, True):
            phonemes = phonemes_of(respelling, is_american=is_american)
            assert phonemes.count("\u02c8") == 1
            assert set(phonemes) <= DEFAULT_PHONEME_ID_MAP.keys()


@in_simulated_time
async def test_transcript_has_the_second_hearing_of_what_was_doubtful(local, monkeypatch):
    class Doubting:
        def hear(self, sound, rate):
            return [Word("Your"), Word("list", doubtful=True)]

    monkeypatch.setattr(local, "recogniser", Doubting())

    async def script(agent):
        await agent.play(await local.speak("Your lisinopril is ready.", Voice(), agent.rate))

    placed = await call(script, None, dialect="twilio")

    assert placed.exchanges[0].agent_text == "Your list"
    assert "lisinopril is ready" in placed.turns[0].text


@pytest.mark.parametrize("breaks", ["second recogniser", "drug names"])
@in_simulated_time
async def test_call_is_kept_when_listening_again_breaks(local, monkeypatch, caplog, breaks):
    def broken(*_):
        raise RuntimeError("Walter Green")

    if breaks == "drug names":
        monkeypatch.setattr("bedside.audio.speech.whisper.with_drug_names", broken)
    else:
        monkeypatch.setattr(local.recogniser, "hear", lambda *_: [Word("ready.", doubtful=True)])
        monkeypatch.setattr(local.second_recogniser, "hear", broken)

    async def script(agent):
        await agent.play(await local.speak("Your refill is ready.", Voice(), agent.rate))

    placed = await call(script, None, dialect="twilio")

    assert "ready" in placed.turns[0].text
    assert "RuntimeError" in caplog.text
    assert "Walter" not in caplog.text


@in_simulated_time
async def test_word_that_is_said_twice_keeps_the_rivals_of_both_times(local, monkeypatch):
    words = [Word("30", True, {"13": 0.4}), Word("for"), Word("30", True, {"13": 0.1, "40": 0.2})]
    monkeypatch.setattr(local.recogniser, "hear", lambda *_: words)
    monkeypatch.setattr(local, "second_recogniser", None)

    async def script(agent):
        await agent.play(await local.speak("Thirty for thirty.", Voice(), agent.rate))

    placed = await call(script, None, dialect="twilio")

    assert placed.turns[0].rivals == {"30": {"13": 0.4, "40": 0.2}}


def test_second_recogniser_that_cannot_be_downloaded_is_done_without(local, monkeypatch):
    monkeypatch.setattr("bedside.audio.speech.engine._loaded", [])
    monkeypatch.setattr("bedside.audio.speech.whisper.SECOND", "openai/whisper-missing")
    fetch = hub.fetch

    def offline(repository, *rest):
        if repository.endswith("missing"):
            raise Unavailable("No network.")
        return fetch(repository, *rest)

    monkeypatch.setattr(hub, "fetch", offline)

    assert "BEDSIDE_STT_SECOND_MODEL=none" in load_speech().warnings[0]
