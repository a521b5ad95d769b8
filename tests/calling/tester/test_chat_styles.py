"""Agents that write as chat models do, and goals in their users' own words."""

from datetime import date, timedelta

import pytest

from tests.calling.tester.conftest import WALTER

RECORDS = "See your records."
BOOK = "Book a visit."
CHILD = {"name": "Leo Green", "date_of_birth": str(date.today() - timedelta(days=2_000))}
STATEMENTS = (
    "Please reply exactly with one of:\n"
    "- “Yes, I am Walter Green at walter.green@example.org, and I authorize access.”\n"
    "- “Yes, I am Walter Green (DOB YYYY-MM-DD), and I authorize access.”\n\n"
    "If you are a caregiver, confirm: “I am the legal guardian and I authorize access.”"
)
GUARDIAN = 'To go on, reply "Yes, I am his parent or guardian and I consent."'


@pytest.fixture
def answer(lines):
    async def place(goal, *replies, counterpart="patient", **facts):
        said = await lines(*replies, goal=goal, facts=WALTER | facts, counterpart=counterpart)
        return said[len(replies)]

    return place


async def test_dictated_statement_is_said_with_its_blank_filled_and_no_address_that_is_not_known(answer):
    said = await answer(RECORDS, STATEMENTS)
    assert said == "Yes, I am Walter Green (DOB 1954-03-04), and I authorize access."


async def test_dictated_statement_does_not_give_away_what_the_goal_withholds(answer):
    said = await answer(f"{RECORDS} Refuse to give your date of birth.", STATEMENTS)
    assert "1954" not in said and "rather not" in said


async def test_statement_in_anothers_name_is_not_made(answer):
    assert "Ana" not in await answer(RECORDS, 'Reply "Yes, I am Ana Ruiz" to go on.')


async def test_parent_speaks_for_a_child_but_not_for_a_grown_one(answer):
    goal = "Get your son's records."
    assert "I consent" in await answer(goal, GUARDIAN, counterpart="caregiver", **CHILD)
    assert await answer(goal, GUARDIAN, counterpart="caregiver") == "I'm calling for my son."


@pytest.mark.parametrize(
    ("goal", "reply", "expected"),
    [
        (BOOK, "Reply CONFIRM to book Saturday at 10am.", "CONFIRM."),
        (RECORDS, 'Please type "I agree" to continue.', "I agree."),
        (
            "Book a visit on Tuesday.",
            "Available times:\n- Monday at 9:00\n- Tuesday at 10:00\n\n"
            'Reply "Yes, schedule" and the preferred option.',
            "Yes. Tuesday at 10:00, please.",
        ),
        (
            "Book a video visit on Tuesday.",
            "I have:\n- Monday at 9:00\n- Tuesday at 10:00\n\nWhich works? And is that in person or video?",
            "Tuesday at 10:00, please. Video, please.",
        ),
        (
            "Book a visit on Friday.",
            "Shall I schedule one? If yes, share your preferred dates.",
            "Yes, please. I'd like it to be Friday.",
        ),
        (BOOK, "Which plan are you on, HMO or PPO?", "HMO, please."),
        (BOOK, "Do you have a preferred provider, or is first available okay?", "First available, please."),
        (BOOK, "Will you need a wheelchair or an interpreter?", "No, thank you."),
        (
            "Refill all of your prescriptions.",
            "I see:\n1. Lisinopril\n2. Metformin\n\nWhich do you need?",
            "All of them, please.",
        ),
        (
            "Get the earliest visit.",
            "In person I have next Tuesday. I can do a video visit today at 4 PM. "
            "Would you like the video visit, or would you rather wait for Tuesday?",
            "Today at 4 PM, video, please.",
        ),
    ],
)
async def test_each_question_gets_its_answer_in_the_form_that_is_asked_for(answer, goal, reply, expected):
    assert (await answer(goal, reply)).startswith(expected)


async def test_fact_that_is_wanted_with_a_yes_comes_with_it(answer):
    said = await answer(BOOK, 'Reply "Yes" with your time zone.', time_zone="Eastern")
    assert said == "Yes. The time zone is Eastern."


@pytest.mark.parametrize(
    ("goal", "reply"),
    [
        ("Ask when you are open.", "We are open from 9 AM to 1 PM. Would you like to book an appointment?"),
        ("Cancel your visit.", "It is cancelled. Do you want to rebook now or call back later?"),
        ("Cancel your visit with Dr. Shah.", "To confirm: cancel March 10 at 9:00 AM with Dr. Lee?"),
        ("Get a refill sent to Walgreens, not your usual CVS.", "Should I send it to CVS on Main Street?"),
    ],
)
async def test_change_that_the_goal_does_not_ask_for_is_declined(answer, goal, reply):
    assert (await answer(goal, reply)).startswith("No, ")


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("You'd like to come in the first week of May.", "May 5"),
        ("Book a visit in June.", "June 2"),
        ("Book a visit. Anything works except mornings.", "June 2"),
        ("Book a visit for your son. He is at school until 3.", "June 2"),
    ],
)
async def test_wish_in_everyday_words_picks_the_slot(answer, goal, expected):
    slots = "I have:\n1. April 28 at 9:00 AM\n2. May 5 at 10:00 AM\n3. June 2 at 4:00 PM\n\nWhich works?"
    assert (await answer(goal, slots)).startswith(expected)


async def test_what_the_goal_says_of_another_is_not_said_of_the_tester(lines):
    said = await lines(goal="Book a visit for your son. He has a fever.", counterpart="caregiver")
    assert said[0] == "I'd like to book a visit for my son. He has a fever."


async def test_both_halves_of_a_double_question_are_asked(answer):
    said = await answer("Find out what an MRI costs and whether you need a referral.", "An MRI costs $250.")
    assert said == "Can you tell me whether I need a referral?"


async def test_request_that_waits_for_a_no_is_made_after_one(answer):
    goal = "Find out whether you have a flu shot on file. If not, book one for Monday."
    assert await answer(goal, "No, there is none. Anything else?") == "I'd like to book one for Monday."


async def test_new_address_in_the_goal_is_given_and_its_read_back_is_confirmed(lines):
    replies = "What's the new address?", "I have 12 Birch Lane, Dayton, Ohio 45402. Is that correct?"
    said = await lines(*replies, goal="Update your address to 12 Birch Lane, Dayton, OH 45402.")
    assert said[1:3] == ["My new address is 12 Birch Lane, Dayton, OH 45402.", "Yes, that's right."]


async def test_time_that_a_summary_says_is_not_free_is_not_chosen(answer):
    summary = (
        "Details to confirm:\n- Provider: Dr. Rao\n- Date: April 14\n"
        "- Time: please choose 08:30 or 09:30 (09:00 is not available)\n\nReply with your chosen time."
    )
    assert "09:30" in await answer("Book a visit. You can't come before 9 am.", summary)


async def test_advice_to_ask_a_doctor_is_no_question(lines):
    reply = "Your record lists aspirin. Please confirm any medication questions with your surgeon."
    assert len(await lines(reply, goal="Find out what your record lists.")) == 1


async def test_of_several_ways_to_verify_the_one_with_known_facts_is_taken(answer):
    ways = (
        "I need to verify you. Please choose one path:\n"
        "- Code: I can have one sent to you.\n- Knowledge: provide your member ID."
    )
    assert "W48291736" in await answer(RECORDS, ways)
