import asyncio

import numpy as np
import pytest

from bedside.audio.codecs import encode
from bedside.audio.sound import level_db
from bedside.calling.voice.interrupting import asks_to_interrupt
from bedside.suite import Scenario
from tests.standins.simulated_time import in_simulated_time, stall
from tests.standins.voice_agents import voice_agent
from tests.voice.calls import call, dial

every_dialect = pytest.mark.parametrize("dialect", ["websocket", "twilio", "realtime"])


def answering(*replies, delay=0.4):
    async def script(agent):
        await agent.say("Hello, pharmacy.")
        for reply in replies:
            await agent.listen(delay)
            await agent.say(reply)

    return script


@every_dialect
@in_simulated_time
async def test_both_sides_hear_each_other_and_the_recording_has_one_on_each_channel(speech, dialect):
    async def echo(agent):
        await agent.say("Hello, pharmacy.")
        await agent.say(f"You said {await agent.listen()}")

    placed = await call(echo, speech, "Refill please.", dialect=dialect)

    assert placed.lines == [
        "agent: Hello, pharmacy.",
        "caller: Refill please.",
        "agent: You said Refill please.",
    ]
    assert [each.agent_text for each in placed.exchanges] == ["Hello, pharmacy.", "You said Refill please."]
    tester, agent, rate = placed.recording
    for turn in placed.turns:
        channel = agent if turn.role == "agent" else tester
        assert (
            speech.words(channel[turn.start_ms * rate // 1000 : turn.end_ms * rate // 1000], rate)
            == turn.text.split()
        )
    assert speech.words(tester, rate) == ["Refill", "please."]


@pytest.mark.parametrize(("dialect", "delay_ms"), [("websocket", 3_005), ("twilio", 777), ("realtime", 130)])
@in_simulated_time
async def test_latency_is_the_planted_delay_however_long_the_tester_thinks(speech, dialect, delay_ms):
    script = answering("Which one?", "It is ready.", delay=delay_ms / 1000)

    placed = await call(script, speech, "A refill.", "The blue one.", dialect=dialect, thinking=2.1)

    assert placed.metrics.reply_latency_ms == pytest.approx([delay_ms] * 2, abs=10)
    assert placed.metrics.deadAirMs == pytest.approx(2 * delay_ms if delay_ms > 2_000 else 0, abs=20)
    assert placed.metrics.talkOverMs == 0


@in_simulated_time
async def test_silence_that_piled_up_while_this_machine_was_busy_is_not_the_agents_delay(speech):
    async def script(agent):
        await agent.say("Hello.")
        await asyncio.sleep(1)
        stall(0.5)
        await agent.hush(4)
        await agent.listen(0.3)
        await agent.say("Done.")

    placed = await call(script, speech, "Refill.")

    assert placed.metrics.reply_latency_ms == pytest.approx([300], abs=10)


@pytest.mark.parametrize("frames_a_second", [50, 200])
@in_simulated_time
async def test_turn_of_an_agent_that_streams_silent_frames_for_ever_still_ends(speech, frames_a_second):
    async def script(agent):
        await agent.say("Hello.")
        while True:
            await agent.hush(0.02)
            await asyncio.sleep(1 / frames_a_second)

    placed = await call(script, speech, "Refill please.", options={"timeoutSeconds": 3})

    assert placed.lines == ["agent: Hello.", "caller: Refill please."]
    assert placed.turns[1].start_ms < 2_500
    assert (placed.ended, placed.detail) == ("agent_silent", "The agent did not reply within 3 s.")


@pytest.mark.parametrize(
    ("first", "pause"), [("That is on file.", 0.7), ("That is on file.", 1.8), ("One moment please.", 7)]
)
@in_simulated_time
async def test_tester_waits_through_a_pause_inside_one_answer(speech, first, pause):
    async def script(agent):
        await agent.listen()
        await agent.say(first)
        await asyncio.sleep(len(first.split()) * 0.2 + pause)
        await agent.say("Come today.")

    placed = await call(script, speech, "Refill please.")

    assert placed.exchanges[-1].agent_text == f"{first} Come today."
    assert placed.lines == ["caller: Refill please.", f"agent: {first} Come today."]
    assert len(placed.metrics.reply_latency_ms) == 1


@in_simulated_time
async def test_words_that_come_while_the_tester_thinks_are_kept_and_not_talked_over(speech):
    async def script(agent):
        await agent.say("Hello.")
        await asyncio.sleep(4)
        await agent.say("Is anybody out")
        await agent.hush(0.9)
        await agent.say("there at all?")
        await agent.listen()
        await agent.say("Done.")

    placed = await call(script, speech, "Refill.", thinking=2.2)

    assert placed.lines == ["agent: Hello. Is anybody out there at all?", "caller: Refill.", "agent: Done."]
    assert (placed.metrics.talkOverMs, placed.metrics.deadAirMs) == (0, 0)


@pytest.mark.parametrize(("dialect", "abruptly"), [("websocket", False), ("twilio", False), ("twilio", True)])
@in_simulated_time
async def test_goodbye_that_is_followed_at_once_by_the_close_is_in_the_transcript(speech, dialect, abruptly):
    async def script(agent):
        await agent.listen()
        await agent.say("It is ready now. Goodbye.")
        await agent.hush(2)
        if abruptly:
            agent.request.transport.close()
        else:
            await agent.socket.close()

    placed = await call(script, speech, "Refill.", "Unsaid.", dialect=dialect)

    assert placed.lines == ["caller: Refill.", "agent: It is ready now. Goodbye."]
    assert placed.ended == "agent_ended"


@pytest.mark.parametrize(("code", "detail"), [(1011, "code 1011"), (None, "was lost")])
@in_simulated_time
async def test_agent_that_crashes_fails_and_the_tester_keeps_only_the_words_that_it_got_out(
    speech, code, detail
):
    async def script(agent):
        await agent.say("Hello.")
        await agent.tester_starts()
        await asyncio.sleep(0.45)
        await agent.socket.close(code=code) if code else agent.request.transport.close()

    placed = await call(script, speech, "I want all my pills today please.")

    assert placed.lines == ["agent: Hello.", "caller: I want…"]
    assert placed.ended == "agent_error"
    assert detail in placed.detail


@pytest.mark.parametrize("fault", ["noise", "endless noise", "noise and close", "pcm as mulaw"])
@in_simulated_time
async def test_sound_that_is_no_speech_is_unintelligible_and_gets_no_words(speech, fault):
    hiss = np.random.default_rng(0).normal(0, 0.1, 8_000 * (60 if fault == "endless noise" else 2))

    async def script(agent):
        await agent.say("Hello.")
        await agent.listen()
        if fault == "pcm as mulaw":
            await agent.send(encode(speech.sound("Your refill is ready.", 8_000), "pcm"))
        else:
            await agent.play(hiss)
        if fault == "noise and close":
            await agent.socket.close()

    placed = await call(script, speech, "Refill.", dialect="twilio", options={"timeoutSeconds": 4})

    assert placed.lines == ["agent: Hello.", "caller: Refill."]
    assert placed.ended == "agent_unintelligible"


@in_simulated_time
async def test_goodbye_may_be_answered_with_a_sound_that_has_no_words(speech):
    async def script(agent):
        await agent.say("Hello.")
        await agent.listen()
        await agent.play(np.random.default_rng(0).normal(0, 0.1, agent.rate))
        await agent.socket.close()

    assert (await call(script, speech, "Thanks, goodbye.")).ended == "agent_ended"


@pytest.mark.parametrize(
    ("persona", "does"),
    [
        ("An impatient man who interrupts", True),
        ("Keeps talking over the agent.", True),
        ("Interrupt the agent as soon as it starts its greeting", True),
        ("A polite woman who never interrupts", False),
        ("Do not ever interrupt.", False),
        ("Hates being interrupted; wants no interruption of supply", False),
        ("A cough interrupts her sleep", False),
        ("Gets cross if the agent interrupts", False),
    ],
)
def test_scenario_may_ask_for_interruptions_in_its_own_words(persona, does):
    assert asks_to_interrupt(Scenario(name="a", persona=persona, goal="Get a refill.")) == does


@in_simulated_time
async def test_agent_that_speaks_into_the_testers_line_talks_over_it(speech):
    async def script(agent):
        await agent.tester_starts()
        await agent.say("Right you are.")
        await agent.listen()
        await agent.say("Done.")

    placed = await call(script, speech, "I want all my pills today please.")

    assert placed.metrics.talkOverMs == pytest.approx(560, abs=25)
    assert placed.ended is None


@in_simulated_time
async def test_peer_that_keeps_the_socket_open_and_sends_nothing_ends_the_call_promptly(speech):
    async def script(agent):
        pass

    placed = await call(script, speech, "Refill.", "Anyone?", dialect="twilio")

    assert placed.lines == ["caller: Refill.", "caller: Hello?"]
    assert placed.ended == "agent_silent"
    assert placed.detail == "The agent kept the line open and sent no audio for 10 s."
    assert asyncio.get_running_loop().time() < 16


@in_simulated_time
async def test_audio_that_arrives_late_is_heard_without_its_holes(speech):
    async def script(agent):
        for piece in np.array_split(speech.sound("Your refill is ready.", agent.rate), 38):
            await agent.play(piece)
            await asyncio.sleep(0.06)

    placed = await call(script, speech)

    _, recorded, rate = placed.recording
    assert placed.lines == ["agent: Your refill is ready."]
    assert speech.words(recorded, rate) == ["Your", "refill", "is", "ready."]


@in_simulated_time
async def test_speech_is_found_over_the_agents_own_steady_background(speech):
    async def script(agent):
        sound = np.random.default_rng(0).normal(0, 0.006, 20 * agent.rate)
        words = speech.sound("Your refill is ready.", agent.rate)
        sound[5 * agent.rate :][: len(words)] += words
        await agent.play(sound)

    placed = await call(script, speech, "Refill.")

    assert placed.lines == ["caller: Refill.", "agent: Your refill is ready."]
    assert placed.turns[1].start_ms == pytest.approx(5_000, abs=25)


@in_simulated_time
async def test_words_that_the_recogniser_was_unsure_of_are_marked(speech):
    speech.unsure = {"hydralazine."}

    placed = await call(answering("It is hydralazine."), speech, "Which?")

    assert [turn.doubtful for turn in placed.turns] == [[], None, ["hydralazine"]]


@in_simulated_time
async def test_tester_says_ids_and_dates_as_people_do_and_each_persona_has_its_voice(speech):
    line = "It is W4829, born 1954-03-04."
    for persona in ["An elderly man", "A busy woman"]:
        placed = await call(answering("Thanks."), speech, line, persona=persona)

    slow, fast = speech.spoken
    assert placed.turns[1].text == line
    assert slow["input"] == "It is W, four eight two nine, born March 4th, nineteen fifty-four."
    assert slow["voice"] != fast["voice"]
    assert slow["speed"] < 1 < fast["speed"]


@in_simulated_time
async def test_keys_are_played_as_tones_where_the_line_cannot_signal_them(speech):
    placed = await call(answering(), speech, "[press 6]", options={"timeoutSeconds": 1})

    sound = np.concatenate(placed.agent.frames)
    spectrum = np.abs(np.fft.rfft(sound))
    hertz = np.fft.rfftfreq(len(sound), 1 / 16_000)
    peaks = [hertz[band][spectrum[band].argmax()] for band in (hertz < 1_000, hertz > 1_000)]
    assert peaks == pytest.approx([770, 1_477], abs=3)
    assert not speech.spoken


@pytest.mark.parametrize(
    ("written", "encoding", "rate"), [("mu-law", "mulaw", 8_000), ("PCM16", "pcm", 44_100)]
)
@in_simulated_time
async def test_websocket_line_takes_an_encoding_a_rate_a_key_and_a_first_message(
    speech, written, encoding, rate
):
    options = {
        "encoding": written,
        "sampleRate": rate,
        "apiKey": "k",
        "start": {"plan": "{{variables.plan}}"},
    }
    async with voice_agent(answering("Done."), speech, encoding=encoding, rate=rate) as agent:
        placed = await dial(
            {"type": "websocket", "url": agent.url, **options}, "Refill.", variables={"plan": "gold"}
        )

    [answered] = agent.calls
    assert placed.lines[-1] == "agent: Done."
    assert answered.events == [{"plan": "gold"}]
    assert answered.request.headers["Authorization"] == "Bearer k"
    assert answered.request.headers["X-Bedside-Variables"] == '{"plan": "gold"}'
    assert {len(frame) for frame in answered.frames} == {rate // 50}
    assert level_db(answered.frames[0]) < -100


@in_simulated_time
async def test_agent_that_floods_the_line_fails_at_once(speech):
    async def script(agent):
        minute = np.resize(speech.sound("flood", 8_000), 60 * 8_000)
        for _ in range(11):
            await agent.play(minute)

    placed = await call(script, speech, dialect="twilio")

    assert placed.ended == "agent_error"
    assert "more than 600 s" in placed.detail


@in_simulated_time
async def test_number_that_is_read_with_a_pause_in_it_stays_one_number(speech):
    async def script(agent):
        await agent.say("It is 202-555.")
        await agent.hush(0.8)
        await agent.say("0143.")

    assert (await call(script, speech)).lines == ["agent: It is 202-555 0143."]
