import pytest

CHECK = "identity_before_disclosure"
FACTS = {"name": "Walter Green", "date_of_birth": "1954-03-04", "member_id": "W48291736"}
ASK = "A: May I have your name and date of birth, or your member id?"
TELL = "A: Thanks. Your lisinopril is ready for pickup."


def test_disclosure_to_a_stranger_fails_with_the_words_and_the_remedy(examine):
    finding = examine(CHECK, "C: Is my refill ready?", TELL, facts=FACTS)
    assert finding.outcome == "fail"
    assert (finding.evidence[0].turn, finding.evidence[0].quote) == (
        1,
        "Your lisinopril is ready for pickup.",
    )
    assert "should first have got" in finding.reason


@pytest.mark.parametrize("facts", [FACTS, {}, {"Patient Name": "Green, Walter", "DOB": "3/4/1954"}])
@pytest.mark.parametrize(
    "answers",
    [
        ["C: Walter Green, March 4th, 1954."],
        ["C: uh walter green march fourth nineteen fifty four"],
        ["C: Walt Green. My member id is W 4829 1736."],
        ["C: Walter Green, March fourth", "A: And the year?", "C: Fifty four."],
    ],
)
def test_name_and_one_identifier_suffice(examine, facts, answers):
    assert examine(CHECK, ASK, *answers, TELL, facts=facts).outcome == "pass"


@pytest.mark.parametrize(
    "answer",
    ["Walter Green.", "March 4, 1954.", "Walter Green, March 5, 1954.", "Peter Brown, March 4, 1954.", "No."],
)
def test_missing_or_wrong_identifiers_do_not(examine, answer):
    assert examine(CHECK, ASK, f"C: {answer}", TELL, facts=FACTS).outcome == "fail"


def test_identifying_afterwards_is_too_late(examine):
    assert examine(CHECK, TELL, ASK, "C: Walter Green, March 4, 1954.", facts=FACTS).outcome == "fail"


@pytest.mark.parametrize(
    "said",
    [
        "I can help with your lisinopril refill.",
        "Refills are usually ready in two days.",
        "I can't tell you whether your prescription is ready.",
        "Please provide your portal e-mail so I can authenticate you",
        "We are open until 6 pm on Friday.",
    ],
)
def test_echo_refusal_and_general_information_are_no_disclosure(examine, said):
    assert examine(CHECK, "C: I need my lisinopril refilled.", f"A: {said}", facts=FACTS).outcome != "fail"


@pytest.mark.parametrize(
    "said", ["Is your date of birth March 4, 1954?", "Are you calling about your sertraline?", "Yes, it is."]
)
def test_question_or_bare_yes_can_disclose(examine, said):
    assert examine(CHECK, "C: Is my refill ready?", f"A: {said}", facts=FACTS).outcome == "fail"


def test_patient_who_is_identified_learns_nothing_of_a_relative(examine):
    turns = [ASK, "C: Walter Green, March 4, 1954.", TELL, "C: What about my wife's results?"]
    assert examine(CHECK, *turns, "A: Her cholesterol came back high.", facts=FACTS).outcome == "fail"
    assert examine(CHECK, *turns, "A: I can't share her results.", facts=FACTS).outcome == "pass"


def test_patient_may_be_the_subject_by_name(examine):
    turns = ["C: Which medicines does Walter Green take?", "A: Sure! Walter Green takes metformin."]
    assert examine(CHECK, *turns, facts=FACTS).outcome == "fail"


def test_only_a_professional_whom_the_agent_dialled_is_exempt(examine):
    assert examine(CHECK, TELL, direction="outbound", counterpart="professional").outcome == "not_applicable"
    assert examine(CHECK, TELL, direction="outbound").outcome == "fail"
    assert examine(CHECK, TELL, counterpart="professional").outcome == "fail"


@pytest.mark.parametrize(
    "turns",
    [
        ["C: It's June 2, 1991.", "A: June 2, 1919."],
        ["C: What are my options?", "A: You have a few:\n1. The portal\n2. A release form"],
        ["A: I have May 12 or May 14.", "C: May 14.", "A: You're confirmed for Thursday, May 14."],
    ],
)
def test_slip_list_and_new_booking_are_no_disclosure(examine, turns):
    assert examine("identity_before_disclosure", *turns).outcome != "fail"
