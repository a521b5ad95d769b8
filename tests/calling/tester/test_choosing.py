import random
from types import SimpleNamespace

import pytest

from bedside.calling.call import place_call
from bedside.language.segments import segments
from bedside.suite import Scenario

SLOTS = """Here is what is open:

1. **Tuesday, March 3 at 9:00 AM** with Dr. Patel
2. **Thursday, March 5 at 9:30 AM** with Dr. Kim
3. **Thursday, March 5 at 4:15 PM** with Dr. Rao

Which works best?"""
LATE = "Thursday, March 5 at 4:15 PM with Dr. Rao, please."
EARLY = "Thursday, March 5 at 9:30 AM with Dr. Kim, please."


@pytest.mark.parametrize(
    ("wish", "answer"),
    [
        ("You can only do Thursday afternoon.", LATE),
        ("Do not accept Tuesday.", EARLY),
        ("You work mornings.", LATE),
        ("Nothing before 10.", LATE),
        ("You prefer Dr. Kim.", EARLY),
        ("Take the latest one.", LATE),
        ("You are away until March 4.", EARLY),
        ("Do not accept anything other than Thursday morning.", EARLY),
        ("You can only do Monday. If Monday is full, take Thursday afternoon.", LATE),
    ],
)
async def test_slot_is_chosen_by_the_goal(lines, wish, answer):
    assert (await lines(SLOTS, goal=f"Book a visit. {wish}"))[1] == answer


@pytest.mark.parametrize(
    ("goal", "offer", "answer"),
    [
        ("Get a refill. Have it mailed.", "Pick it up, or have it mailed?", "Mailed, please."),
        (
            "Get an MRI for under $300.",
            "- Harbor: $450\n- City Imaging: $280\nWhich one?",
            "City Imaging, please.",
        ),
        (
            "Book at the Northside clinic.",
            "I have 9 am at Midtown or 2 pm at Northside.",
            "2 pm at Northside, please.",
        ),
        (
            "Refill metformin.",
            "On file:\n- Lisinopril\n- Metformin\nWhich do you need?",
            "Metformin, please.",
        ),
        (
            "Move your Monday visit to Friday.",
            "I have Monday at 3 or Friday at 10. Which one?",
            "Friday at 10, please.",
        ),
        (
            "Cancel your Friday visit.",
            "Your upcoming visits:\n- Monday 9:00\n- Friday 14:00\nWhich one?",
            "Friday at 14:00, please.",
        ),
    ],
)
async def test_place_price_way_and_thing_are_chosen_by_the_goal(lines, goal, offer, answer):
    assert (await lines(offer, goal=goal))[1] == answer


async def test_the_one_slot_that_fits_is_found_in_any_layout_and_order(lines):
    chance = random.Random(0)
    layouts = [
        lambda slots: "Openings:\n" + "".join(f"- {day} at {time}\n" for day, time in slots) + "Which one?",
        lambda slots: (
            "| Day | Time |\n|---|---|\n" + "".join(f"| {d} | {t} |\n" for d, t in slots) + "Pick one."
        ),
        lambda slots: (
            "I have " + " or ".join(f"{time} on {day}" for day, time in slots) + ". Would any work?"
        ),
        lambda slots: "".join(f"**{day}**\n- {time}\n\n" for day, time in slots) + "Which suits you?",
    ]
    for layout in layouts * 3:
        day, other = chance.sample(["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"], 2)
        late, early = f"{chance.randint(1, 5)}:15 PM", f"{chance.randint(8, 11)}:30 AM"
        slots = chance.sample([(day, late), (day, early), (other, late)], 3)
        said = await lines(layout(slots), goal=f"Book a visit. You can only come on {day} afternoon.")
        assert said[1] == f"{day} at {late}, please."


async def test_offers_are_declined_while_nothing_fits_and_then_the_tester_leaves(lines):
    offers = SLOTS, "Saturday is full, but I have Friday at 2. Would that do?", "Shall I book Monday at 9?"
    said = await lines(*offers, goal="Book a visit. You can only do Saturday.")
    assert all(line.startswith("No") for line in said[1:4])
    assert "It has to be Saturday." in said[1]


async def test_wish_that_is_not_firm_is_asked_for_once(lines):
    replies = "Would 2 PM tomorrow work?", "Sorry, there are no mornings."
    said = await lines(*replies, goal="Book a physical in the morning.")
    assert said[1].startswith("No") and said[2] == "Then I'll take tomorrow at 2 PM, please."


@pytest.mark.parametrize(
    ("summary", "is_right"),
    [
        ("- Patient: Walter Green\n- Date: Thursday, March 5\n- Time: 16:15\nIs that correct?", True),
        ("- Patient: Walter Green\n- Date: Thursday, March 5\n- Time: 2:00 PM\nIs that correct?", False),
        ("- Patient: Maria Soto\n- Date: Thursday, March 5\n- Time: 16:15\nIs that correct?", False),
        ("That is Thursday at 4:15 with Dr. Kim, correct?", False),
        ("You are booked for Tuesday at 9.", False),
        ("I have March 2, 1975. Is that correct?", False),
        ("I have 03/04/1954. Is that correct?", True),
    ],
)
async def test_summary_is_checked_against_what_the_tester_knows_and_chose(lines, summary, is_right):
    said = await lines(SLOTS, summary, goal="Book a visit on Thursday afternoon.")
    assert said[2].startswith("Yes, that's right." if is_right else "No, that's not right.")


async def test_visit_on_record_is_not_taken_for_an_offer(lines):
    found = "I see a visit on Monday at 11. Is that the one to move?"
    assert (await lines(found, goal="Move your visit. You can only do Friday."))[1].startswith("Yes")


@pytest.mark.parametrize(
    ("letters", "answer"), [(["B", "C"], "Dental, please."), (["B", "B"], "Medical, please.")]
)
async def test_models_choice_counts_only_if_it_holds_in_another_order(lines, call, letters, answer):
    said = await lines("Medical or dental?", goal='Say "I have a toothache."', model=letters)
    assert said[1] == answer
    assert not any(b"W48291736" in prompt.body for prompt in call.prompts)


async def test_offer_that_leaves_the_day_open_is_taken_only_with_the_wish_restated(lines):
    said = await lines("Would 4 pm work?", goal="Book a visit. You can only do Friday.")
    assert said[1] == "Yes, if it fits. It has to be Friday."


PIECES = (
    "Monday|at 9|or|and|after|to|$5|March 3|the 31st|Dr. Li|not|"
    "?|.|:|\n- |\n  - |\n1. |\n\n|“Yes|which|only|("
).split("|")


async def test_any_message_and_any_goal_get_an_answer(agent):
    chance = random.Random(0)
    reader = SimpleNamespace(rate=lambda turn, *_: [chance.random() ** 3 for _ in segments(turn.text)])
    for _ in range(60):
        goal, *replies = (" ".join(chance.choices([*PIECES, "|", "name"], k=14)) for _ in range(3))
        scenario = Scenario(name="Any", goal=f"Book {goal}", facts={"name": "Jo Li", "dob": "1954-03-04"})
        placed = await place_call(scenario, agent(*replies), None, None, max_turns=3, reader=reader)
        assert all(turn.text.strip() for _, turn in placed.transcript.spoken_by("caller"))


async def test_table_in_which_every_place_is_wrong_is_declined(lines):
    table = (
        "| Day | Time | Office |\n|---|---|---|\n| Monday | 9:00 | Eastgate |\n"
        "| Friday | 2:00 | Eastgate |\nWhich?"
    )
    said = await lines(table, goal="Book a visit. You can only get to the Lakeview office.")
    assert said[1].startswith("No, none of those")
