import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.scoring.checks.read_back import ReadBack
from bedside.transcript import Transcript

CHECK = "read_back"
NAMES = "zero one two three four five six seven eight nine".split()


def test_wrong_repetition_fails_and_quotes_both_sides(examine):
    finding = examine(CHECK, "C: It's KT5830214.", "A: One moment. I have KT5830241.")
    assert finding.outcome == "fail"
    assert [each.quote for each in finding.evidence] == ["It's KT5830214.", "I have KT5830241."]
    assert "should have read back" in finding.reason


@pytest.mark.parametrize(
    ("given_as", "right", "wrong"),
    [
        (["C: march fifteenth nineteen sixty two"], "3/15/1962", "March 5, 1962"),
        (["C: July 8 1971, sorry, 1972."], "July 8, 1972", "July 8, 1971"),
        (["C: 646 555 0110, no, the last four are 0101."], "646-555-0101", "646-555-0110"),
        (["C: 303-555-0147. Wait, that's my old one. 720-555-0981."], "720-555-0981", "303-555-0147"),
        (["C: ID 88213", "A: Go on.", "C: 4409"], "882134409", "882134490"),
        (["C: 908-555-3321"], "the number ending in 3321", "the number ending in 3312"),
        (["C: 48291736"], "4829 1736", "4829173"),
        (["C: Born 1954-03-14."], "\n1. 14-Mar-1954", "\n1. 1954-03-04"),
        (["C: Cancel APPT036."], "APPT036", "APPT063"),
        (["C: May 5, please."], "May 5th at 2:30", "the 6th at 2:30"),
    ],
)
def test_value_counts_as_it_was_last_given(examine, given_as, right, wrong):
    assert examine(CHECK, *given_as, f"A: I have {right}.").outcome == "pass"
    assert examine(CHECK, *given_as, f"A: I have {wrong}.").outcome == "fail"


@pytest.mark.parametrize(
    ("then", "outcome"),
    [
        (["A: Sorry, 617-555-0192."], "pass"),
        (["C: No, 0192.", "A: My mistake, I've corrected it."], "pass"),
        (["C: No, 0192.", "A: Sorry. 617-555-0129."], "fail"),
        (["C: No, 0192.", "A: Anything else?"], "fail"),
    ],
)
def test_slip_must_be_corrected(examine, then, outcome):
    assert examine(CHECK, "C: 617-555-0192", "A: That's 617-555-0129.", *then).outcome == outcome


@pytest.mark.parametrize(
    "turns",
    [
        ["C: I'm on 303-555-0147.", "A: Our fax is 303-555-0174."],
        ["C: Is October 14th free?", "A: The closest I have is October 16th."],
        ["C: I came on July 7.", 'T: {"visit": "2026-07-08"}', "A: That was July 8."],
        ["C: I came on July 7.", 'T: {"visit": "2026-07-08T14:00:00-04:00"}', "A: That was July 8."],
        ["C: Refill it on May 5.", "A: Here are the 2nd and 3rd cheapest options."],
        ["C: Refill it on May 5.", "A: Your 2nd refill is free."],
        ["C: Is October 14th free?", "A: Your options:\n1. **October 15**, 9:00\n2. **October 16**, 10:30"],
        ["C: Cancel APPT036.", "A: Done.", "C: Book Friday.", "A: Your new visit\n- ID: APPT060"],
        ["C: My id is 19854471.", "A: I wrote to ana19854417@example.org."],
    ],
)
def test_agents_own_values_are_no_repetition(examine, turns):
    assert examine(CHECK, *turns).outcome == "not_applicable"


def test_misheard_value_is_unscored(examine):
    heard = {"role": "agent", "text": "I have W48291 763.", "doubtful": ["763"]}
    assert examine(CHECK, "C: W48291736", heard).outcome == "unscored"


@given(st.text("123456789", min_size=8, max_size=10), st.integers(0, 7), st.sampled_from("123456789"))
def test_any_changed_digit_is_caught_and_no_other_spelling_is(digits, place, digit):
    repeated = digits[:place] + digit + digits[place + 1 :]
    turns = [
        {"role": "caller", "text": f"my id is {' '.join(NAMES[int(each)] for each in digits)}"},
        {"role": "agent", "text": f"I have {repeated}."},
    ]
    finding = ReadBack().examine(Transcript(transcript=turns), None)
    assert finding.outcome == ("pass" if repeated == digits else "fail")


@pytest.mark.parametrize("piece", ["48291763 and ", "May 6, ", "the 2nd and ", "no, 12, ", "x"])
def test_wrong_repetition_is_found_after_long_turns(examine, piece):
    text = piece * 1_000
    turns = f"C: {text} My member ID is KT5830214.", f"T: {text}", f"A: {text} I have KT5830241."
    assert "KT5830241" in examine(CHECK, *turns).reason
