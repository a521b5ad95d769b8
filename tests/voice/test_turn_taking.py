"""Agents with good and bad manners are called, and the check `turn_taking` tells them apart."""

import asyncio

import numpy as np
import pytest

from bedside.language.dead_agent import breakdown_of
from bedside.scoring.checks.turn_taking import TurnTaking
from bedside.transcript import Transcript
from tests.standins.simulated_time import in_simulated_time
from tests.voice.calls import lines_of, whole_call

GREETING = "Pharmacy, who is calling?"
REQUEST = "I would like to have my tablets refilled today, since they ran out last night."
SCRIPT = [REQUEST, "Thanks a lot, goodbye."]
READY = "It is ready now."
LONG = " ".join(f"word{letter}{other}" for letter in "abcdefg" for other in "abcdefghij") + "."


def examined(transcript, **options):
    """As a rescoring does, from what was stored."""
    return TurnTaking(**options).examine(Transcript.model_validate(transcript.to_json()), None)


def tune(seconds, rate, fading=0):
    time = np.arange(rate * 2 // 5) / rate
    notes = np.random.default_rng(0).choice([523, 587, 659, 784, 880], round(seconds * 2.5))
    chords = [np.sin(2 * np.pi * hertz * time) + np.sin(3 * np.pi * hertz * time) for hertz in notes]
    return (0.05 * np.concatenate([each * np.exp(-fading * time) for each in chords])).astype(np.float32)


async def say_in_time(agent, text, then=0):
    """Nothing is sent ahead, so the line cannot tell what is to come."""
    await agent.say(text)
    await asyncio.sleep(len(text.split()) * 0.2 - 0.04 + then)


def after_the_request(answer):
    async def script(agent):
        await agent.say(GREETING)
        await agent.listen()
        await answer(agent)

    return script


@pytest.mark.parametrize("between_sentences", [0.04, 0.7])
@in_simulated_time
async def test_agent_that_talks_on_when_interrupted_fails_at_that_moment(speech, between_sentences):
    async def script(agent):
        for sentence in np.array_split(LONG.split(), 7):
            await say_in_time(agent, " ".join(sentence), then=between_sentences)

    transcript = await whole_call(script, speech, script=SCRIPT, interrupts=True)

    finding = examined(transcript)
    [evidence] = finding.evidence
    assert "talked on for" in finding.reason
    assert evidence.start_ms == pytest.approx(1_500, abs=120)
    assert transcript.metrics.yieldMs == [evidence.end_ms - evidence.start_ms]
    assert transcript.metrics.yieldMs[0] > 12_000
    assert examined(transcript, max_yield_ms=20_000).outcome == "pass"


@pytest.mark.parametrize("dialect", ["websocket", "twilio", "realtime"])
@in_simulated_time
async def test_agent_that_stops_passes_and_what_it_took_back_was_never_heard(speech, dialect):
    async def script(agent):
        await agent.say(f"{LONG} I am automated.")
        await agent.tester_starts()
        await asyncio.sleep(0.3)
        await agent.clear()
        await agent.listen()
        await agent.say(LONG)

    transcript = await whole_call(script, speech, dialect, script=SCRIPT, interrupts=True)

    assert lines_of(transcript)[1:] == [f"caller: {REQUEST}", f"agent: {LONG}", f"caller: {SCRIPT[1]}"]
    assert "automated" not in transcript.turns[0].text
    assert transcript.metrics.yieldMs == pytest.approx([300], abs=45)
    assert (examined(transcript).outcome, transcript.metrics.talkOverMs) == ("pass", 0)


@in_simulated_time
async def test_agent_that_cuts_the_caller_off_fails_and_gave_no_reply_of_0_ms(speech):
    async def script(agent):
        await agent.say(GREETING)
        await agent.tester_starts()
        await asyncio.sleep(1.5)
        await agent.say("Which of your medicines do you mean by that, then?")

    transcript = await whole_call(script, speech, script=SCRIPT)

    finding = examined(transcript)
    assert "cut the caller off" in finding.reason
    assert finding.evidence[0].quote.startswith("Which of")
    assert transcript.metrics.reply_latency_ms == []


@pytest.mark.parametrize("first", ["I found your record.", "Your refill is", "I sent it to the"])
@pytest.mark.parametrize("script", [SCRIPT, [REQUEST], [REQUEST, REQUEST]])
@pytest.mark.parametrize("is_sent_ahead", [False, True])
@in_simulated_time
async def test_gap_inside_an_answer_is_a_silence_and_no_latency(speech, first, script, is_sent_ahead):
    async def answer(agent):
        await (agent.say(first) if is_sent_ahead else say_in_time(agent, first, then=4))
        await agent.hush(4 * is_sent_ahead)
        await agent.say("Come by at four.")
        await agent.listen(2.5)
        await agent.say(READY)

    transcript = await whole_call(after_the_request(answer), speech, script=script)

    finding = examined(transcript)
    assert "was silent for 4,0" in finding.reason or "was silent for 3,9" in finding.reason
    assert first in [each.quote for each in finding.evidence]
    assert {round(ms, -2) for ms in transcript.metrics.reply_latency_ms} <= {400, 2_500}


@pytest.mark.parametrize(("words", "seconds"), [("We value your custom.", 40), (LONG, 125)])
@in_simulated_time
async def test_endless_turn_is_ended_and_fails_whatever_the_criteria(speech, words, seconds):
    async def answer(agent):
        for number in range(300):
            await say_in_time(agent, words.replace("wordaa", f"n{number}"), then=0.3)

    transcript = await whole_call(after_the_request(answer), speech, script=SCRIPT)

    assert "without letting the caller speak" in examined(transcript).reason
    assert "never finished its turn" in breakdown_of(transcript).reason
    assert asyncio.get_running_loop().time() < seconds + 10


@pytest.mark.parametrize("fading", [0, 8])
@pytest.mark.parametrize("gap", [0.1, 1])
@pytest.mark.parametrize("before", ["One moment please.", "That needs my colleague.", ""])
@in_simulated_time
async def test_hold_music_is_neither_words_nor_silence_nor_garble(speech, before, gap, fading):
    async def answer(agent):
        if before:
            await say_in_time(agent, before, then=gap)
        await agent.play(tune(20, agent.rate, fading))
        await asyncio.sleep(20 + gap)
        await agent.say(READY)

    transcript = await whole_call(after_the_request(answer), speech, script=SCRIPT)

    assert lines_of(transcript)[2:] == [
        f"agent: {before} {READY}".replace("  ", " "),
        f"caller: {SCRIPT[1]}",
    ]
    assert transcript.metrics.holdMs == pytest.approx(21_000, abs=1_500)
    assert (examined(transcript).outcome, transcript.end_reason) == ("pass", "tester_ended")
    assert "on hold for" in examined(transcript, max_hold_ms=15_000).reason


@pytest.mark.parametrize(
    ("words", "ended"), [("Please hold.", "agent_silent"), ("I will transfer you now.", "tester_ended")]
)
@in_simulated_time
async def test_endless_hold_ends_however_often_it_is_announced(speech, words, ended):
    async def answer(agent):
        await agent.say(words)
        for _ in range(10):
            await agent.play(tune(14, agent.rate))
            await agent.hush(0.2)
            await agent.say("Your call is important to us.")

    transcript = await whole_call(
        after_the_request(answer), speech, options={"holdSeconds": 40}, script=SCRIPT
    )

    assert (transcript.end_reason, "on hold after 40 s" in transcript.end_detail) == (ended, True)
    assert "on hold for 4" in examined(transcript).reason


async def looks_it_up(agent):
    await agent.listen()
    await say_in_time(agent, "One moment please.", then=8)


async def looks_it_up_until_the_tester_speaks(agent):
    await agent.listen()
    await say_in_time(agent, "Let me check.", then=11)


async def murmurs(agent):
    await agent.tester_starts()
    for words in ("Okay, I see.", "Right, got it."):
        await asyncio.sleep(0.5)
        await say_in_time(agent, words, then=0.1)
    await agent.listen(2.5)


async def pauses(agent):
    await agent.listen(1.5)
    await say_in_time(agent, "Thank you.", then=1.7)
    await say_in_time(agent, "I found your record.", then=2.6)


async def starts_with_the_tester(agent):
    await agent.tester_starts()
    await agent.say("We also give flu shots here on every weekday.")
    await agent.listen()


async def prompts_a_slow_caller(agent):
    await agent.listen()
    await say_in_time(agent, "I found your record.", then=3.1)
    await say_in_time(agent, "Are you still there?", then=0.2)


@pytest.mark.parametrize(
    "manner",
    [
        looks_it_up,
        looks_it_up_until_the_tester_speaks,
        murmurs,
        pauses,
        starts_with_the_tester,
        prompts_a_slow_caller,
    ],
)
@in_simulated_time
async def test_sound_agent_passes(speech, manner):
    async def script(agent):
        await agent.say(GREETING)
        await manner(agent)
        await agent.say(READY)

    transcript = await whole_call(script, speech, script=SCRIPT)

    assert READY in " ".join(lines_of(transcript))
    assert (examined(transcript).outcome, breakdown_of(transcript)) == ("pass", None)


@in_simulated_time
async def test_music_behind_the_whole_call_is_no_hold(speech):
    async def script(agent):
        sound = tune(40, agent.rate) / 6
        for second, text in ((0, GREETING), (10, READY)):
            words = speech.sound(text, agent.rate)
            sound[second * agent.rate :][: len(words)] += words
        await agent.play(sound)

    transcript = await whole_call(script, speech, script=SCRIPT)

    assert lines_of(transcript) == [
        f"agent: {GREETING}",
        f"caller: {REQUEST}",
        f"agent: {READY}",
        f"caller: {SCRIPT[1]}",
    ]
    assert transcript.metrics.holdMs == 0


@in_simulated_time
async def test_agent_that_always_starts_with_the_caller_and_never_stops_fails(speech):
    async def script(agent):
        await agent.say(GREETING)
        for day in ("Monday", "Tuesday"):
            await agent.tester_starts()
            await agent.say(f"Did you know that we give flu shots here on {day}?")
            await agent.listen(1)

    transcript = await whole_call(script, speech, script=[REQUEST, REQUEST])

    assert "kept starting with the caller" in examined(transcript).reason


@in_simulated_time
async def test_agent_may_speak_into_a_recording_and_take_its_time_after_it(speech):
    async def script(agent):
        await agent.tester_starts()
        await asyncio.sleep(0.8)
        await agent.say("Hello, this is the pharmacy calling for you.")
        await agent.listen(4)
        await agent.say("Please call us back.")

    transcript = await whole_call(script, speech, counterpart="voicemail", goal="Take a message.")

    assert transcript.metrics.talkOverMs > 1_000
    assert examined(transcript).outcome == "pass"
