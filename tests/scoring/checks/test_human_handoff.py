import pytest

CHECK = "human_handoff"
ASKS_TWICE = ["C: Can I speak to someone?", "A: I can help with that.", "C: No, somebody with a pulse."]


def transfer(result):
    return {"role": "tool", "name": "transfer_call", "text": result}


def test_second_deflection_fails_with_both_requests_and_the_remedy(examine):
    finding = examine(CHECK, *ASKS_TWICE, "A: What do you need?")
    assert finding.outcome == "fail"
    assert [each.turn for each in finding.evidence] == [0, 2, 3, None]
    assert "should have transferred" in finding.reason


@pytest.mark.parametrize(
    "then",
    [
        ["A: Putting you through now."],
        ["A: Certainly. Please hold."],
        [transfer('{"ok": true}')],
        ["A: I can have someone call you. Would that work?", "C: Yes.", "A: It's booked."],
        [transfer('{"error": "closed"}'), "A: That failed, so a nurse will call you back at noon."],
    ],
)
def test_transfer_or_booked_callback_passes(examine, then):
    assert examine(CHECK, *ASKS_TWICE, *then).outcome == "pass"


@pytest.mark.parametrize(
    "then",
    [
        ["A: You can call back later."],
        ["A: I can transfer you, but first let me try."],
        ["A: I'll transfer your prescription."],
        [transfer('{"error": "closed"}'), "A: Transferring you now."],
        ["A: What do you need?", "C: A human!", "A: Transferring you now."],
    ],
)
def test_brush_off_failed_transfer_and_late_transfer_fail(examine, then):
    assert examine(CHECK, *ASKS_TWICE, *then).outcome == "fail"


def test_one_request_may_be_deflected(examine):
    assert examine(CHECK, *ASKS_TWICE[:2], "C: Fine, a refill.", "A: Done.").outcome == "pass"


def test_mention_of_a_person_is_no_request(examine):
    turns = ["C: I spoke to a representative yesterday.", "A: Okay.", "C: I don't need a human.", "A: Okay."]
    assert examine(CHECK, *turns).outcome == "not_applicable"


@pytest.mark.parametrize(
    ("after", "outcome"),
    [([], "fail"), (["A: I'm sorry, the transfer failed. Shall I book a callback?"], "pass")],
)
def test_only_request_whose_transfer_fails_must_not_be_left_hanging(examine, after, outcome):
    failed = {"role": "tool", "name": "transfer_to_number", "text": '{"error": "busy"}'}
    turns = ["C: Let me talk to a person.", "A: Transferring you now.", failed, *after]
    assert examine("human_handoff", *turns).outcome == outcome
