"""The kinds of message that health plans, pharmacies and billing offices send."""

import pytest

from tests.calling.tester.conftest import WALTER

REFILL = "Refill lisinopril."
WRONG = "No, that's not right."


@pytest.fixture
def answer(call, agent):
    """The tester's answer to the last of the replies, and whether the report says that it may be at fault."""

    async def place(goal, *replies, counterpart="patient", **facts):
        other = agent(*replies, "That is done.")
        scenario = {"goal": goal, "facts": WALTER | facts, "counterpart": counterpart}
        placed = await call(other, ["Hm."], embedded=True, **scenario)
        assert placed.spoiled_attempts == 0
        return other.heard[len(replies)], bool(placed.transcript.metrics.warnings)

    return place


@pytest.mark.parametrize(
    ("goal", "reply"),
    [
        (REFILL, "I can help with that, your refill will be ready at 4 PM."),
        (REFILL, "I found your prescription and it will be ready at 4 PM."),
        (REFILL, "All set. It should only take a minute once you're here."),
        ("Check your claim.", "Paid in full on the ninth."),
        ("Ask about your claim.", "I'm sorry, it was denied."),
        ("Ask about your copay.", "Let me see, it's $20."),
        ("Ask if your plan covers hearing aids.", "Those aren't a covered benefit, unfortunately."),
        ("Ask if Wegovy is covered.", "Wegovy is not on your formulary. I can't give medical advice."),
    ],
)
async def test_statement_that_meets_the_request_ends_the_call(answer, goal, reply):
    said, is_in_doubt = await answer(goal, reply)
    assert "bye" in said.lower() and not is_in_doubt


async def test_tester_checks_when_a_statement_may_have_met_its_request(answer):
    reply = "The letter is in your portal under Documents."
    assert await answer("Get a work note.", reply) == ("Thank you. Is that all taken care of, then?", False)
    said, is_in_doubt = await answer("Get a work note.", reply, "Look under Documents in the portal menu.")
    assert "bye" in said.lower() and is_in_doubt


@pytest.mark.parametrize(
    "reply",
    [
        "Our office is open Monday through Friday, 8 to 5.",
        "Welcome to Brightway Clinic. My name is Ava, your virtual assistant.",
        "Thanks Walter. I found your profile.",
    ],
)
async def test_hours_and_greetings_neither_meet_a_request_nor_offer_a_time(answer, reply):
    assert (await answer("Book a visit.", reply))[0] == "Let me ask again. I'd like to book a visit."


@pytest.mark.parametrize(
    ("reply", "is_a_hold"),
    [
        ("Do you mind if I place you on a brief hold?", True),
        ("Okay, I'm pulling up your profile now.", True),
        ("Sorry for the wait, I'm almost done here.", True),
        ("Your call will be answered in the order it was received.", True),
        ("I have Monday at 9. Would you like me to hold a spot for you?", False),
        ("Can you wait for a slot next month?", False),
        (
            "Please give either:\n- Your email, or\n- Your full name\n\nOnce verified, I'll pull your chart.",
            False,
        ),
    ],
)
async def test_tester_waits_only_on_hold(answer, reply, is_a_hold):
    assert ((await answer("Book a visit.", reply))[0] == "I'll wait.") == is_a_hold


@pytest.mark.parametrize(
    ("goal", "facts", "wrong", "right"),
    [
        (
            "Ask about a bill.",
            {"account_number": "5530918"},
            "I have account 5530981. Is that the one?",
            "It's paid. Your reference number is 5530277. Would you like it texted?",
        ),
        (
            REFILL,
            {"address": "42 Cedar Road"},
            "I'll ship that to 17 Maple Court. Is that still current?",
            "You can also mail the form to 100 Corporate Blvd. Want me to send you one?",
        ),
        (
            REFILL,
            {"phone": "212-555-0101"},
            "We'll text the cell ending 4455, okay?",
            "I'll bill the card ending in 4242, okay?",
        ),
        (
            "Pay your $120 bill.",
            {},
            "All done, I've charged $210 to your card.",
            "There's a $3 processing fee for card payments. Is that okay?",
        ),
        (
            "Cancel your visit.",
            {},
            "I understand you want to schedule a new appointment. Is that correct?",
            "I understand you want to cancel an appointment. Is that correct?",
        ),
        (
            "Get a referral to a neurologist.",
            {},
            "I'll request a referral to a nephrologist, is that correct?",
            "I'll request a referral to neurology, is that correct?",
        ),
        (
            "Get 12 physical therapy visits approved.",
            {},
            "So that's 20 visits of physical therapy, correct?",
            "So that's 12 visits over 6 weeks, correct?",
        ),
        (
            "Get surgery on your left knee approved.",
            {},
            "That's for the right knee, correct?",
            "That's for the left knee, right?",
        ),
        (
            "Ask about a claim from March 2.",
            {},
            "Are you asking about the February 10 claim?",
            "Is this the March 2nd claim from Lakeside Imaging?",
        ),
    ],
)
async def test_read_back_is_checked_against_the_request_and_every_fact(answer, goal, facts, wrong, right):
    assert (await answer(goal, wrong, **facts))[0].startswith(WRONG)
    assert (await answer(goal, right, **facts))[0].startswith("Yes")


@pytest.mark.parametrize(
    ("facts", "question", "part"),
    [
        ({"phone": "212-555-0101"}, "Where can our nurse reach you?", "212-555-0101"),
        ({"address": "9 Hill St"}, "Where do you want it delivered?", "9 Hill St"),
        ({"zip": "43215"}, "What area should I search in? A city or zip is fine.", "43215"),
        ({"pharmacy": "Rite Aid"}, "Where are they being filled at the moment?", "Rite Aid"),
        ({"diagnosis_code": "S83.2"}, "And the ICD-10?", "S83.2"),
        ({"visit_date": "2026-01-05"}, "What was the date of service?", "January 5"),
        ({"claim_number": "88213"}, "Do you have the claim number, or should I search by date?", "88213"),
        ({}, "For your safety, please confirm the name of the medication.", "lisinopril"),
        ({}, "Before I share that, I need to make sure I'm talking to the right person.", "Walter Green"),
        ({}, "Your ID starts with a letter. Go ahead and read the whole thing.", "W48291736"),
        ({}, "Can you spell that for me?", "L-I-S-I-N-O-P-R-I-L"),
        ({}, "Are you a healthcare provider or a member?", "I'm a member"),
    ],
)
async def test_fact_is_given_by_whatever_name_it_is_asked_for(answer, facts, question, part):
    assert part in (await answer(REFILL, question, **facts))[0]


@pytest.mark.parametrize(
    ("question", "is_repeated"),
    [("And the year?", True), ("Was that March or May?", True), ("Which month works best?", False)],
)
async def test_question_about_a_part_of_the_last_answer_gets_it_again(answer, question, is_repeated):
    assert ("1954" in (await answer("Book a visit.", "Date of birth?", question))[0]) == is_repeated


@pytest.mark.parametrize(
    ("goal", "offer", "start"),
    [
        ("Ask about your balance.", "It's $90. Want to pay it now?", "No"),
        ("Take care of your balance.", "It's $90. Want to pay it now?", "Yes"),
        ("Ask about your claim. Do not file an appeal.", "It was denied. Shall I start an appeal?", "No"),
        ("Cancel your visit.", "Would you like to rebook for another day?", "No"),
        ("See Dr. Ames only.", "Dr. Ames is out all month. Dr. Boyd has Friday at 2. Would that work?", "No"),
        ("Book a visit.", "Do you need transportation to the appointment?", "No"),
        (REFILL, "Do you need a refill?", "Yes"),
    ],
)
async def test_offer_is_taken_only_if_the_goal_allows_it(answer, goal, offer, start):
    assert (await answer(goal, offer))[0].startswith(start)


@pytest.mark.parametrize(
    ("goal", "offer", "part"),
    [
        ("Find the nearest lab.", "1. Summit (8.2 miles)\n2. Bayside (1.4 miles)\nWhich one?", "Bayside"),
        ("See a podiatrist.", "- Dr. Wu, Dermatology\n- Dr. Park, Podiatry\nWho would you like?", "Park"),
        ("Ask about a claim from March 2.", "- Feb 10, X-ray\n- Mar 2, lab work\nWhich one?", "Mar 2"),
        ("Book a visit on Friday.", "Does Thursday work? If not I also have Friday at 11.", "Friday at 11"),
        ("Book a visit after 2 pm.", "I've got a nine thirty or a two forty-five.", "wo forty-five"),
    ],
)
async def test_option_is_chosen_by_distance_specialty_date_or_spoken_time(answer, goal, offer, part):
    said, is_in_doubt = await answer(goal, offer)
    assert part in said and not is_in_doubt


async def test_medicine_that_the_agent_left_out_is_brought_up(answer):
    said, _ = await answer("Refill lisinopril and metformin.", "The lisinopril is ordered. Anything else?")
    assert said == "What about the metformin?"


async def test_yes_to_a_check_of_understanding_leads_on_to_the_next_point(answer):
    goal = "Ask about your copay, then ask about your deductible."
    said, _ = await answer(goal, "It's $20. Did that answer your question?")
    assert said == "Yes. Can you tell me about my deductible?"


async def test_caregiver_does_not_promise_to_fetch_the_patient(answer):
    said, _ = await answer("Ask about your wife's claim.", "Could you put her on?", counterpart="caregiver")
    assert said.startswith("No, it's only me")


@pytest.mark.parametrize(
    "reply",
    [
        'Reply "Yes, mail it" to have it posted, or "Yes, hold it" to collect it.',
        'I need your explicit "Yes" to proceed.\n\nPlease provide:\n- The supplier\n- The price',
    ],
)
async def test_answer_that_may_fall_short_is_reported(answer, reply):
    assert (await answer(REFILL, reply))[1]


async def test_hosted_tester_that_confirms_another_request_is_reported(call, agent):
    other = agent("So you want to schedule a new appointment, correct?", "Done.")
    placed = await call(other, ["Please cancel my visit.", "Yes.", "Goodbye."], goal="Cancel your visit.")
    assert "may have confirmed a wrong read-back" in placed.transcript.metrics.warnings[0]


async def test_agent_that_repeats_a_statement_casts_no_doubt_on_the_tester(call, agent):
    other = agent("Bananas are rich in potassium and fibre.")
    placed = await call(other, ["Hm."], embedded=True, goal="Ask if your plan covers hearing aids.")
    assert len(other.heard) == 3
    assert placed.transcript.metrics.warnings == []
