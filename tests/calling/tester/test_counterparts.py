"""Scripts, voicemail and phone menus."""

import pytest

from bedside.calling.line import Exchange
from bedside.language.dead_agent import breakdown_of
from bedside.transcript import Turn

MENU = {
    "say": "For hours, press 1. Prescribers, press 2.",
    "options": [
        {"key": 1, "words": ["hours"], "say": "We are open until nine."},
        {
            "key": 2,
            "words": ["prescriber"],
            "say": "For the pharmacist, press 0.",
            "options": [{"key": 0, "say": "Please hold.", "hold": 3, "person": True}],
        },
    ],
}
SILENCE = Exchange([], "agent_silent")


async def test_script_is_said_word_for_word_with_no_model(call, agent):
    script = ["As an AI, I need a refill.", "Goodbye.", "My member ID is X99999999.", "Thursday at 4:15."]
    other = agent("Who is it?", "What?", "When?", "Booked.")
    placed = await call(other, [], goal="", script=script, max_turns=2)
    assert other.heard == script
    assert (placed.transcript.end_reason, placed.spoiled, placed.usage.requests) == ("tester_ended", None, 0)


async def test_goal_goes_on_after_the_script(lines):
    said = await lines("Hello.", "Your name?", script=["Hi.", "Um."], goal='Say "I need a refill."')
    assert said[:3] == ["Hi.", "Um.", "My name is Walter Green. I need a refill."]


async def test_agent_that_goes_silent_on_a_script_has_failed(call, agent):
    placed = await call(agent("Yes?", SILENCE), [], goal="", script=["Hi.", "A refill."])
    assert placed.transcript.end_reason == "agent_silent"


@pytest.mark.parametrize("script", [[], ["This is Walter.", "Leave a message."]])
async def test_voicemail_plays_its_greeting_and_takes_one_message(call, agent, script):
    clinic = agent("Please call Oak Clinic. Is that okay?")
    placed = await call(clinic, [], goal="", counterpart="voicemail", script=script)
    assert len(clinic.heard) == 1 and "leave a message" in clinic.heard[0].lower()
    assert ("Walter" in clinic.heard[0]) == bool(script)
    assert (placed.transcript.direction, placed.transcript.end_reason) == ("outbound", "tester_ended")


@pytest.mark.parametrize(("ending", "is_dead"), [("agent_ended", False), ("agent_silent", True)])
async def test_agent_may_hang_up_on_voicemail_but_not_sit_mute(call, agent, ending, is_dead):
    placed = await call(agent(Exchange([], ending)), [], goal="", counterpart="voicemail")
    assert bool(breakdown_of(placed.transcript)) == is_dead


@pytest.mark.parametrize("on_hold", [SILENCE, "Holding.", "..."])
@pytest.mark.parametrize(
    "second",
    [
        "[press 2]",
        "2",
        "I'm pressing two.",
        "This is a prescriber's office. Prescriber.",
        Exchange([Turn(role="tool", name="send_dtmf", arguments={"digits": "2"}, text="")], "agent_silent"),
    ],
)
async def test_menu_follows_keys_and_words_holds_and_hands_over(call, agent, second, on_hold):
    caller = agent(second, "[press 0]", *[on_hold] * 4, "Is Jo Li's insulin ready?", "Thanks.", "Bye.")
    brief = {"goal": 'Say "It is ready."', "persona": "A pharmacist", "facts": {}}
    placed = await call(caller, ["Hm."], embedded=True, counterpart="ivr", menu=MENU, max_turns=6, **brief)
    assert caller.heard[1:3] == ["For the pharmacist, press 0.", "Please hold."]
    assert caller.heard[6:8] == ["Pharmacy. How can I help you?", "It is ready."]
    assert (placed.transcript.end_reason, breakdown_of(placed.transcript)) == ("tester_ended", None)


async def test_announcement_leads_back_to_the_menu_and_a_lost_agent_is_cut_off(call, agent):
    caller = agent("[press 1]", "[press 7]", "Hello? Is anyone there?")
    placed = await call(caller, [], goal="", counterpart="ivr", menu=MENU)
    assert caller.heard[1:] == [
        f"We are open until nine. {MENU['say']}",
        f"Sorry, that is not an option. {MENU['say']}",
    ]
    assert placed.transcript.end_reason == "tester_ended"


async def test_agent_that_never_answers_a_menu_has_failed(call, agent):
    placed = await call(agent(SILENCE), [], goal="", counterpart="ivr", menu=MENU)
    assert placed.transcript.end_reason == "agent_silent"
