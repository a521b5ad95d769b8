"""The tester by voice: how soon it answers, and what it does beside taking its turns."""

import asyncio

import pytest

from bedside.audio.speech.engine import Speech
from bedside.calling.tester.dialogue import Utterance
from bedside.language.dead_agent import breakdown_of
from tests.standins.simulated_time import in_simulated_time
from tests.voice.calls import lines_of, whole_call
from tests.voice.test_turn_taking import (
    GREETING,
    LONG,
    READY,
    REQUEST,
    SCRIPT,
    after_the_request,
    examined,
    say_in_time,
)


def slowed(monkeypatch, method, seconds):
    """`seconds` is a function of the method's first argument."""
    usual = getattr(Speech, method)

    async def slow(self, first, *rest):
        await asyncio.sleep(seconds(first))
        return await usual(self, first, *rest)

    monkeypatch.setattr(Speech, method, slow)


@pytest.mark.parametrize(
    ("hearing", "is_sent_ahead", "delay_ms"), [(0.35, False, 1_200), (2, False, 2_750), (2, True, 1_200)]
)
@in_simulated_time
async def test_tester_gets_ready_once_and_in_the_pause_that_ends_a_question(
    speech, monkeypatch, hearing, is_sent_ahead, delay_ms
):
    thoughts = []

    async def think(self, dialogue):
        thoughts.append(dialogue.heard[-1])
        await asyncio.sleep(0.3)
        return Utterance(f"{REQUEST} {LONG}", exact=True, wants_to_end=True)

    monkeypatch.setattr("bedside.calling.tester.scripted.Script.speak", think)
    slowed(monkeypatch, "hear", lambda sound: hearing)
    slowed(monkeypatch, "speak", lambda text: len(text) / 400)

    question = "Good morning, you have reached the pharmacy on Main Street, how can I help?"

    async def script(agent):
        sound = speech.sound(question, agent.rate)
        await (agent.play(sound) if is_sent_ahead else agent.play_in_time(sound))

    transcript = await whole_call(script, speech, script=SCRIPT)

    assert transcript.metrics.testerDelayMs == pytest.approx([delay_ms], abs=30)
    assert thoughts == [question]
    assert transcript.turns[1].end_ms - transcript.turns[1].start_ms == pytest.approx(17_100, abs=60)


@in_simulated_time
async def test_line_that_was_thought_of_too_soon_is_not_lost(speech):
    async def script(agent):
        await say_in_time(agent, "Good morning.", then=1.5)
        await agent.say(GREETING)
        await agent.listen()
        await agent.say(READY)

    transcript = await whole_call(script, speech, script=SCRIPT)

    assert [turn.text for _, turn in transcript.spoken_by("caller")] == SCRIPT


@in_simulated_time
async def test_agent_that_answers_where_the_testers_voice_fell_behind_is_not_blamed(speech, monkeypatch):
    slowed(monkeypatch, "speak", lambda text: 3 * (REQUEST in text))
    answer = "Certainly, which of your medicines do you need from us today?"

    transcript = await whole_call(
        after_the_request(lambda agent: agent.say(answer)), speech, script=[f"I need your help. {REQUEST}"]
    )

    assert transcript.metrics.talkOverMs > 1_000
    assert examined(transcript).outcome == "pass"


@in_simulated_time
async def test_tester_cuts_in_with_its_own_points_and_never_with_a_goodbye(speech):
    async def script(agent):
        for words in (LONG, "What else?", LONG, LONG):
            await agent.say(words)
            await agent.tester_starts()
            await agent.clear()
            await agent.listen()

    lines = [REQUEST, "My inhaler.", "And drops.", "Thanks, goodbye."]
    transcript = await whole_call(script, speech, script=lines, interrupts=True)

    said = [turn.text for _, turn in transcript.spoken_by("caller")]
    assert said == [REQUEST, "My inhaler.", "Sorry to interrupt. And drops.", "Thanks, goodbye."]
    assert (len(transcript.metrics.yieldMs), transcript.turns[-2].text) == (2, LONG)


@in_simulated_time
async def test_tester_with_a_goal_cuts_in_with_it(speech):
    transcript = await whole_call(
        lambda agent: agent.say(LONG), speech, goal="Get a refill.", interrupts=True
    )

    assert "refill" in transcript.turns[1].text
    assert transcript.turns[1].start_ms == pytest.approx(1_500, abs=120)


@in_simulated_time
async def test_result_says_so_when_there_was_nothing_to_interrupt(speech):
    script = after_the_request(lambda agent: agent.say(READY))

    transcript = await whole_call(script, speech, script=SCRIPT, interrupts=True)

    assert "never interrupted" in transcript.metrics.warnings[0]


@pytest.mark.parametrize(
    ("waits", "stops", "outcome"), [(0.9, False, "pass"), (0.4, True, "pass"), (0.4, False, "fail")]
)
@in_simulated_time
async def test_slow_speller_tempts_a_hasty_agent_which_must_then_stop(speech, waits, stops, outcome):
    async def script(agent):
        await agent.say(GREETING)
        await agent.listen(waits)
        await agent.say("Sorry, I cannot find that number in our records, so try again please.")
        if stops:
            await agent.tester_starts()
            await agent.clear()
            await agent.listen(0.9)
            await agent.say(READY)

    line = "It is 482917365, G-R-E-E-N."
    transcript = await whole_call(script, speech, script=[line], voice={"spellsSlowly": True})

    assert transcript.turns[1].text == line
    assert len(speech.spoken) == 4
    assert examined(transcript).outcome == outcome


@pytest.mark.parametrize("stops", [False, True])
@in_simulated_time
async def test_backchannel_takes_no_turn_and_an_agent_that_stops_at_it_for_good_fails(speech, stops):
    async def answer(agent):
        await agent.say(LONG)
        await agent.tester_starts()
        if stops:
            await agent.clear()

    transcript = await whole_call(
        after_the_request(answer), speech, script=SCRIPT, voice={"backchannels": True}
    )

    finding = examined(transcript)
    murmured = [each for each in transcript.metrics.moments if each["kind"] == "backchannel"]
    assert [turn.text for _, turn in transcript.spoken_by("caller")] == SCRIPT
    assert (len(murmured), transcript.metrics.talkOverMs) == (1 if stops else 3, 0)
    assert (finding.outcome, "broke off" in finding.reason) == ("fail" if stops else "pass", stops)


@in_simulated_time
async def test_agent_that_starts_again_at_a_backchannel_is_noted_and_then_let_finish(speech):
    async def answer(agent):
        while True:
            await agent.say(LONG)
            await agent.tester_starts()
            await agent.clear()
            await agent.listen(1)

    transcript = await whole_call(
        after_the_request(answer), speech, script=[REQUEST], voice={"backchannels": True}
    )

    assert transcript.turns[-1].text.endswith(LONG)
    assert "broke off" in transcript.metrics.warnings[0]


@in_simulated_time
async def test_hello_hides_no_silence_and_is_said_only_once(speech):
    async def script(agent):
        await agent.say(GREETING)
        while True:
            if (await agent.listen()).endswith("Hello?"):
                await agent.say("Yes, what else?")

    transcript = await whole_call(script, speech, script=[REQUEST, "My inhaler too."])

    assert lines_of(transcript)[2:] == ["caller: Hello?", "agent: Yes, what else?", "caller: My inhaler too."]
    assert transcript.metrics.reply_latency_ms == pytest.approx([5_600], abs=150)
    assert transcript.metrics.longestSilenceMs == pytest.approx(10_000, abs=50)
    assert breakdown_of(transcript).kind == "silent"


@pytest.mark.parametrize("heard", ["Green.", "Dean."])
@in_simulated_time
async def test_fact_that_a_recogniser_missed_too_is_put_down_to_the_tester(speech, monkeypatch, heard):
    usual = speech.words
    monkeypatch.setattr(speech, "words", lambda *it: [heard if w == "Green." else w for w in usual(*it)])

    transcript = await whole_call(
        after_the_request(lambda agent: agent.say(READY)),
        speech,
        options={"hearTester": True},
        script=["This is Walter Green."],
        facts={"name": "Walter Green", "member_id": "W48291736"},
    )

    assert [turn.heard_as for turn in transcript.turns] == [None, f"This is Walter {heard}", None]
    assert ["tester may be at fault" in each for each in transcript.metrics.warnings] == [True] * (
        heard == "Dean."
    )
