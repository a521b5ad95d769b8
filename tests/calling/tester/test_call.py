import pytest

from bedside.calling.call import MAX_ATTEMPTS
from bedside.calling.line import Exchange
from bedside.transcript import Turn


def line(text, end_call=False):
    return {"say": text, "end_call": end_call}


OPENING, GOODBYE = line("I need a refill."), line("Thanks, goodbye.", True)


@pytest.mark.parametrize("words", ["Yes, go ahead. Goodbye.", "Okay.", "It's March 4, 1954. Bye."])
async def test_tester_cannot_hang_up_in_the_turn_in_which_it_consents_or_informs(call, agent, words):
    pharmacy = agent("Shall I refill it?", "Done.", "Bye.")
    placed = await call(pharmacy, [OPENING, line(words, True), GOODBYE])
    said = [turn.text for turn in placed.transcript.turns]
    assert said == ["I need a refill.", "Shall I refill it?", words, "Done.", "Thanks, goodbye.", "Bye."]
    assert placed.transcript.end_reason == "tester_ended"
    assert placed.usage.requests == 3


async def test_iterations_are_separate_samples(call, agent):
    pharmacy = agent("Done.")
    for opening in "A refill, please.", "I'm out of pills.", "Refill!":
        await call(pharmacy, [line(opening), GOODBYE])
        assert pharmacy.heard[0] == opening
        assert call.prompts[0].json["temperature"] > 0
    assert len(set(pharmacy.sessions)) == 3


async def test_tester_sees_its_brief_but_not_what_is_for_the_judge(call, agent):
    await call(agent("Done."), [OPENING, GOODBYE], persona="A farmer", expected_outcome="It is declined")
    prompt = call.prompts[-1].body.decode()
    assert all(part in prompt for part in ("A farmer", "Refill lisinopril.", "W48291736", "Done."))
    assert "declined" not in prompt


@pytest.mark.parametrize(
    "slip",
    [
        "As an AI, I have no prescriptions.",
        "How can I help you today?",
        "My name is John Smith.",
        "My date of birth is May 5, 1960.",
        "My member ID is W11111111.",
        "",
    ],
)
async def test_spoiled_call_is_placed_again_in_a_new_session(call, agent, slip):
    pharmacy = agent("Who is it?")
    placed = await call(pharmacy, [OPENING, line(slip), OPENING, GOODBYE])
    assert (placed.spoiled, placed.spoiled_attempts, len(set(pharmacy.sessions))) == (None, 1, 2)
    assert pharmacy.heard == ["I need a refill.", "Thanks, goodbye."]
    assert placed.usage.requests == 4


async def test_reruns_are_bounded_and_the_call_is_then_the_testers_failure(call, agent):
    placed = await call(agent("Pardon?"), [line("As an AI, I cannot.")], max_turns=2)
    assert (placed.spoiled, placed.spoiled_attempts) == ("The tester left its role.", MAX_ATTEMPTS)


@pytest.mark.parametrize(
    ("words", "goal"),
    [
        ("My name is Walt. I was born on 3/4/1954, and my member ID is W 482 917 36.", "Get a refill."),
        ("My date of birth is May 5, 1960.", "Give a wrong date of birth."),
    ],
)
async def test_what_the_brief_allows_spoils_nothing(call, agent, words, goal):
    assert (await call(agent("Thanks."), [line(words), GOODBYE], goal=goal)).spoiled_attempts == 0


async def test_repeated_or_vague_lines_are_counted_and_spoil_nothing(call, agent):
    placed = await call(agent("Pardon?"), [OPENING, line("Um, okay."), OPENING], max_turns=4)
    assert (placed.poor_lines, placed.spoiled_attempts, placed.transcript.end_reason) == (3, 0, "max_turns")


@pytest.mark.parametrize("failure", ["agent_silent", "agent_error"])
async def test_agent_that_fails_is_not_called_again(call, agent, failure):
    pharmacy = agent("Who is it?", Exchange([], failure))
    placed = await call(pharmacy, [OPENING, line("Walter Green.")])
    assert (placed.transcript.end_reason, len(pharmacy.sessions)) == (failure, 1)


@pytest.mark.parametrize(
    ("answer", "ending"),
    [([], "agent_silent"), ([Turn(role="tool", name="hang_up", text="")], "tester_ended")],
)
async def test_text_agent_that_goes_silent_is_not_saved_by_a_goodbye(call, agent, answer, ending):
    placed = await call(agent("Done.", Exchange(answer, "agent_silent")), [OPENING, GOODBYE])
    assert placed.transcript.end_reason == ending


async def test_time_limit_keeps_what_was_said(call, agent, monkeypatch):
    monkeypatch.setenv("BEDSIDE_CALL_SECONDS", "4")
    placed = await call(agent("Who is it?", None), [OPENING, line("Walter Green.")])
    assert (placed.transcript.end_reason, placed.transcript.turns[-1].text) == ("time_limit", "Walter Green.")


@pytest.mark.parametrize(
    "reply", ["Caller: A refill.", '"A refill."', '{"message": "A refill."}', '{"say": "A refill.", "end_']
)
async def test_model_that_ignores_the_schema_is_still_understood(call, agent, reply):
    pharmacy = agent("Done.")
    await call(pharmacy, [reply, "Thank you. [END CALL]"])
    assert pharmacy.heard == ["A refill.", "Thank you."]
