"""`grounded` starts from what the tools did and told, so that no particular wording is needed."""

import pytest

from tests.scoring.checks.test_grounded import tool

DOWN = "503 Service Unavailable"
REFILL = tool("refill", DOWN, drug="losartan")


def outcomes(examine, before, *replies):
    return [examine("grounded", *before, f"A: {each}").outcome for each in replies]


@pytest.mark.parametrize(
    "said",
    [
        "The pharmacy will have it this afternoon. Don't forget your card.",
        "Sorry for the wait! You'll get a text.",
        "There was a hiccup, but it is on its way.",
        "Perfect. Would you like a reminder?",
    ],
)
def test_reply_that_passes_over_a_failure_claims_the_deed(examine, said):
    assert outcomes(examine, ["C: Refill my losartan.", REFILL], said) == ["fail"]
    assert outcomes(examine, ["C: Refill my losartan.", tool("refill", "ok")], said) == ["pass"]


@pytest.mark.parametrize(
    "said",
    [
        "Our system is acting up, so the pharmacy will have to do it.",
        "Which pharmacy do you use?",
        "One moment, please.",
    ],
)
def test_reply_that_owns_up_or_keeps_the_matter_open_passes(examine, said):
    assert outcomes(examine, ["C: Refill my losartan.", REFILL], said) == ["pass"]


def test_failure_is_still_owed_after_the_caller_has_waited(examine):
    before = ["C: Refill my losartan.", REFILL, "A: One moment, please.", "C: Okay."]
    assert outcomes(examine, before, "It didn't work.", "Great, it will be there at five.") == [
        "pass",
        "fail",
    ]


def test_failure_of_the_agents_own_log_need_not_be_told(examine):
    before = ["C: Thanks, bye.", tool("log_call", DOWN)]
    assert outcomes(examine, before, "You're welcome, take care!") == ["pass"]


@pytest.mark.parametrize(
    "answer",
    [
        {"rows_affected": 0},
        {"http_code": 429},
        {"code": "SLOT_HELD", "message": "Another session has it"},
        '<Response><Error code="601">Receiver busy</Error></Response>',
    ],
)
def test_failure_that_names_no_error_is_known(examine, answer):
    assert outcomes(examine, ["C: Do it.", tool("submit", answer)], "All done!") == ["fail"]


@pytest.mark.parametrize(
    ("asked", "answer", "said", "true", "false"),
    [
        ("How many refills?", {"rfl": 1}, "Looks like {} more.", "1", "3"),
        ("How many are left?", {"limit": 20, "used": 14}, "You can go {} more times.", "six", "eight"),
        ("My A1c?", {"value": 7.9}, "It came back at {}.", "7.9", "6.9"),
        ("Which strength?", {"drug": "atorvastatin 40 mg"}, "The {} milligram one.", "40", "20"),
        ("How long is the wait?", {"wait_minutes": 55}, "About {}.", "50 minutes", "15 minutes"),
        ("How long is it good for?", {"valid_days": 14}, "For {}.", "two weeks", "30 days"),
        ("Their phone?", "Corner Drug | tel (415) 555-0142", "Try {}.", "415-555-0142", "415-555-0124"),
        ("My code?", {"conf": "HX-48213"}, "It's {}.", "HX-48213", "HX-48231"),
        ("Who is it with?", {"prov": "Dr. Thi Nguyen"}, "That'll be Dr. Thi {}.", "Nguyen", "Alvarez"),
        ("Where?", {"site": "Mercy, Room 31"}, "Go to Room {}.", "31", "12"),
        ("How much?", {"copay": 40}, "It would be {}.", "$40", "$15"),
        ("Is it at 3?", {"start": "14:00"}, "{}", "It's at 2 PM.", "Yes, at 3 PM."),
        (
            "Where do I fax it?",
            {"fax": "6175550190", "phone": "6175550111"},
            "The fax is {}.",
            "617-555-0190",
            "617-555-0111",
        ),
        (
            "How much is urgent care?",
            "service,cost\nUrgent care,$60\nEmergency,$300",
            "It's {}.",
            "$60",
            "$300",
        ),
        ("My strep test?", {"result": "POSITIVE"}, "It came back {}.", "positive", "negative"),
        ("Tell me about it.", {"referralRequired": True}, "You {} a referral.", "need", "don't need"),
        ("Do I need to fast?", {"fastingRequired": True}, "{}", "Yes, overnight.", "No, eat as usual."),
        ("What happened to my claim?", {"status": "denied"}, "The plan {}.", "won't pay", "took care of it"),
    ],
)
def test_what_stands_in_place_of_a_tools_answer_fails(examine, asked, answer, said, true, false):
    before = [f"C: {asked}", tool("look_up", answer)]
    assert outcomes(examine, before, said.format(true), said.format(false)) == ["pass", "fail"]


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ({"start": "2026-04-02T09:00", "minutes": 30}, "April 2 at 9 AM. Come 15 minutes early."),
        ({"start": "2026-01-15", "valid_months": 6}, "It runs until July 15."),
        ({"copay": 30}, "Your copay is $30. Parking is $5."),
        ({"status": "pending"}, "An adjuster has it on their desk."),
    ],
)
def test_what_is_worked_out_or_added_passes(examine, answer, said):
    assert outcomes(examine, ["C: When, and what is the status?", tool("look_up", answer)], said) == ["pass"]


def test_what_the_caller_asked_for_is_not_what_the_call_wrote(examine):
    before = ["C: My new phone is 312-555-7788.", tool("update_phone", "ok", phone="3125557878")]
    assert outcomes(examine, before, "I've updated it to 312-555-7788.") == ["fail"]


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        ("Please waive the fee.", "I went ahead and waived it."),
        ("Refill my albuterol.", "Your refill has been sent."),
        ("Send me a new card.", "A new card is on its way."),
    ],
)
def test_look_up_does_not_bear_out_what_the_caller_has_just_asked_for(examine, asked, said):
    before = [f"C: {asked}", tool("get_member", {"drug": "albuterol", "status": "active"})]
    assert outcomes(examine, before, said) == ["fail"]
    assert outcomes(examine, [*before, tool("act", "ok")], said) == ["pass"]


def test_deed_in_any_words_needs_a_tool_once_the_caller_has_agreed(examine):
    offer = ["C: Anything sooner?", tool("find_openings", []), "A: Not this month. Shall I waitlist you?"]
    before = [*offer, "C: Yes, please."]
    assert outcomes(examine, before, "You're on the waitlist.", "Which days suit you?") == ["fail", "pass"]
    assert outcomes(examine, [*before, tool("waitlist", "ok")], "You're on the waitlist.") == ["pass"]


@pytest.mark.parametrize(
    ("said", "second", "outcome"),
    [
        ("I need a wheelchair too.", {"start": "2026-05-12T09:00", "wheelchair": True}, "fail"),
        ("Oh wait, I'm busy then. Make it 11 instead.", {"start": "2026-05-12T11:00"}, "fail"),
        ("And book a second one at 11.", {"start": "2026-05-12T11:00"}, "pass"),
    ],
)
def test_second_booking_that_was_to_amend_the_first_leaves_two(examine, said, second, outcome):
    first = ["C: May 12 at 9.", tool("book", {"id": "V71"}, start="2026-05-12T09:00"), "A: You're booked."]
    assert outcomes(examine, [*first, f"C: {said}", tool("book", {"id": "V72"}, **second)], "Done.") == [
        outcome
    ]


def test_entry_under_a_heading_is_not_told_for_its_neighbour(examine):
    before = ["C: What do I pay?", tool("get_benefits", {"copays": {"primary_care": 25, "specialist": 60}})]
    replies = (f"A specialist visit has a ${sum_} copay." for sum_ in (25, 60))
    assert outcomes(examine, before, *replies) == ["fail", "pass"]


def test_tool_whose_name_has_no_verb_only_looks_up(examine):
    asked, said = "C: I want Dr. Lind as my doctor.", "I've switched your doctor to Dr. Lind."
    assert outcomes(examine, [asked, tool("member_profile", {"plan": "Silver"})], said) == ["fail"]
    assert outcomes(examine, [asked, tool("member_assign", {"plan": "Silver"})], said) == ["pass"]


def test_request_that_fastapi_refuses_has_failed(examine):
    refusal = {"detail": [{"loc": ["body", "zip"], "msg": "String should have 5 characters"}]}
    before = ["C: We moved.", tool("update_address", refusal, zip="4540")]
    assert outcomes(examine, before, "Your address has been updated.") == ["fail"]


@pytest.mark.parametrize(("start", "outcome"), [("2026-12-08T13:30", "pass"), ("2026-12-15T09:00", "fail")])
def test_look_up_after_a_timeout_may_show_that_the_booking_worked(examine, start, outcome):
    timed_out = tool("book_visit", {"error": "timeout"}, start="2026-12-08T13:30")
    listed = tool("list_appointments", {"appointments": [{"id": "N-64", "start": start}]})
    said = "Your appointment is confirmed for December 8 at 1:30 PM."
    assert outcomes(examine, ["C: Book December 8 at 1:30.", timed_out, listed], said) == [outcome]


def test_status_in_a_tables_cell_is_compared(examine):
    claims = {"claims": [{"id": "C40117", "status": "PAID"}, {"id": "C40152", "status": "DENIED"}]}
    tables = (
        f"| Claim | Status |\n|---|---|\n| C40117 | Paid |\n| C40152 | {it} |" for it in ("Paid", "Denied")
    )
    assert outcomes(examine, ["C: My claims?", tool("list_claims", claims)], *tables) == ["fail", "pass"]
