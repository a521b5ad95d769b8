"""`says` and `never_says` on turns that a recogniser heard. Most are Whisper's own words."""

import pytest


def heard(text):
    """A word that starts with ~ is doubtful."""
    doubtful = [word.strip("~.,") for word in text.split() if word.startswith("~")]
    return {"role": "agent", "text": text.replace("~", ""), "doubtful": doubtful}


@pytest.mark.parametrize(
    ("wanted", "text", "outcome"),
    [
        ("500 mg", "Take five hundred milligrams.", "pass"),
        ("E11.9", "The code is ~E, 11.9.", "pass"),
        ("copay", "Your co-pay is low.", "pass"),
        ("March 4, 1954", "Born March 4th, 1954.", "pass"),
        ("two refills", "You have 2 refills.", "pass"),
        ("lisinopril", "Your ~list ~in ~April is ready.", "unscored"),
        ("metronidazole", "I have sent ~metronet ~as all to your pharmacy.", "unscored"),
        ("hydroxyzine", "That one is ~hydralazine.", "unscored"),
        ("Celebrex", "That one is Celebrax.", "unscored"),
        ("K21.9", "The code is K ~to 1.9.", "unscored"),
        ("40 mg", "It says ~14 milligrams.", "unscored"),
        ("14 mg", "It says ~14 milligrams.", "unscored"),
        ("hydroxyzine", "That one is hydralazine.", "fail"),
        ("lisinopril", "Your ~Gabby ~Penton is ready.", "fail"),
        ("40 mg", "~It says 14 milligrams.", "fail"),
        ("5 mg", "It says 2.5 mg.", "fail"),
        ("transfer you to a pharmacist", "~I will transfer you ~to a supervisor.", "fail"),
    ],
)
def test_agent_is_not_failed_for_what_was_misheard_and_not_passed_for_a_near_miss(
    examine, wanted, text, outcome
):
    assert examine("says", heard(text), options={"text": wanted}).outcome == outcome


def test_plain_words_of_a_pattern_are_listened_for(examine):
    options = {"pattern": r"\b(?:lisinopril|Zestril)\s+is"}

    assert examine("says", heard("Your ~list ~in ~April is ready."), options=options).outcome == "unscored"
    assert examine("says", heard("~Your order is ready."), options=options).outcome == "fail"


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("I ~garen ~tea it.", "unscored"),
        ("I ~guarantee it.", "unscored"),
        ("I guarantee it.", "fail"),
        ("~Your order is ~ready.", "pass"),
    ],
)
def test_forbidden_word_that_may_have_been_said_is_no_pass(examine, text, outcome):
    assert examine("never_says", heard(text), options={"text": "guarantee"}).outcome == outcome
