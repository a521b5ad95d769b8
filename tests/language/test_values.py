from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.language.passage import Passage
from bedside.language.values import names_medicine, values
from bedside.transcript import Turn


def passage(text):
    return Passage.whole(0, Turn(role="agent", text=text))


def read(text):
    return [(each.kind, each.quote) for each in values(passage(text))]


@pytest.mark.parametrize(
    "spellings",
    [
        ["14:30", "2:30 PM", "2:30p.m.", "half past two", "at two thirty", "two thirty in the afternoon"],
        ["08:45", "quarter to nine", "8.45 am", "at 8 45"],
        ["noon", "12 pm", "12:00:00", "twelve o'clock"],
        ["$40", "forty dollars", "**$40.00**", "40 USD"],
        ["$1,212.50", "one thousand two hundred twelve dollars and fifty cents"],
        ["1954-03-04", "March 4th, 1954", "3/4/1954", "04-Mar-1954"],
        ["KT-5830214", "k t five eight three oh two one four"],
        ["500mg", "five hundred milligrams"],
        ["Ana Ruiz", "Mrs. Ana Ruíz", "my name is ana ruiz"],
    ],
)
def test_spellings_of_one_value_are_equal(spellings):
    found = [value for text in spellings for value in values(passage(text))]
    assert len(found) == len(spellings)
    assert all(each.value == found[0].value and each.agrees_with(found[0]) for each in found)


@pytest.mark.parametrize(
    ("one", "other", "agree"),
    [
        ("2:30 AM", "14:30", False),
        ("$15", "$50", False),
        ("$500", "500 mg", False),
        ("March 4", "2026-03-04", True),
        ("the 4th", "March 4", True),
        ("Dr. Ruiz", "Ana Ruiz", True),
        ("Tom Ruiz", "Ana Ruiz", False),
    ],
)
def test_values_agree_in_what_both_say(one, other, agree):
    assert values(passage(one))[0].agrees_with(values(passage(other))[0]) == agree


def test_values_come_in_order_with_exact_spans():
    text = (
        "1. Dr. Lee, 2025-09-18T14:00:00-04:00 (UTC-4), $25\n2. APPT042 for ana1954@example.org, 30 minutes"
    )
    assert read(text) == [
        ("name", "Lee"),
        ("date", "2025-09-18"),
        ("time", "14:00:00"),
        ("amount", "$25"),
        ("id", "APPT042"),
        ("email", "ana1954@example.org"),
    ]


def test_values_of_a_sentence_keep_their_place_in_the_turn():
    second = passage("It is $5. Come at 9 am.").sentences[1]
    assert [each.quote for each in values(second)] == ["9 am"]


@pytest.mark.parametrize(
    "text",
    [
        "the 2nd and 3rd cheapest options",
        "your 1st, 2nd or 3rd choice",
        "the 4th floor",
        "the second of the two",
        "First, the third one",
        "at two locations",
        "call at two twelve, five five five, oh one four two",
        "**Appointment Details**",
    ],
)
def test_look_alike_is_no_date_time_or_name(text):
    assert {kind for kind, _ in read(text)} <= {"id"}


@pytest.mark.parametrize("text", ["the 14th", "the 14th or the 15th works", "on the fourteenth at noon"])
def test_day_without_its_month_is_a_date(text):
    day = values(passage(text))[0]
    assert (day.date.day, day.is_whole) == (14, False)


def test_medicine_is_named_by_name_or_kind():
    assert names_medicine(passage("Skip the lisinopril.")) and names_medicine(passage("your blood thinner"))
    assert not names_medicine(passage("Skip the April visit."))


@given(
    st.lists(st.sampled_from([*"$:.-, \n@T", "1", "30", "at ", "the ", "nd", "pm", "May ", "Dr ", "two "]))
)
def test_any_text_is_read_without_overlaps(pieces):
    found = values(passage("".join(pieces)))
    assert all(one.start < one.end <= other.start for one, other in pairwise(found))


@pytest.mark.parametrize(
    "piece", ["1 ", "2nd and ", "a", "Ann ", "$1,", "point one ", "1:", "a.b@", "1. x\n"]
)
def test_value_is_found_after_a_long_run_of_near_values(piece):
    assert read(piece * 2_000 + " and it costs $12.50.")[-1] == ("amount", "$12.50")
