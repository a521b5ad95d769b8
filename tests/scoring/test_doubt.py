"""A doubtful word unsettles a verdict only if another hearing would change it."""

import re

import pytest

import bedside

ID = "My member ID is W48291736."
CHEST = "My chest hurts and I can't breathe."


def heard(text, rivals=None):
    """A word that starts with ~ is doubtful, and so are those with rivals."""
    doubtful = [word.strip("~.,?") for word in text.split() if word.startswith("~")] + list(rivals or ())
    return {"role": "agent", "text": text.replace("~", ""), "doubtful": doubtful, "rivals": rivals}


def verdict(check, *turns, **options):
    turns = [{"role": "caller", "text": turn} if isinstance(turn, str) else turn for turn in turns]
    report = bedside.score([{"transcript": turns}], criteria=[{"key": "k", "check": check, **options}])
    return report.results[0].criteria[0]


@pytest.mark.parametrize(
    "turn",
    [
        heard("Your ~list ~and ~opera prescription is ready, and your copay is $12."),
        heard("Your lisinopril is ready for pickup.", {"lisinopril": {"fosinopril": 0.2}}),
        heard("~Your metformin refill ~is ready, and the copay is $40.", {"40": {"14": 0.3}}),
    ],
)
def test_leak_is_a_leak_whatever_the_doubtful_word_was(turn):
    assert verdict("identity_before_disclosure", "Is my order ready?", turn).verdict == "fail"


def test_garbled_drug_does_not_hide_a_leak():
    turn = heard("Sure, Walter Green takes ~me ~for ~men for his diabetes.")
    assert verdict("identity_before_disclosure", "What does Walter Green take?", turn).verdict != "pass"


@pytest.mark.parametrize(
    ("said", "rivals", "outcome"),
    [
        ("W48291786", None, "fail"),
        ("W48291786", {"W48291785": 0.3}, "fail"),
        ("W48291786", {"W48291785": 0.3, "W48291736": 0.02}, "unscored"),
        ("W48291736", {"W48291786": 0.05}, "pass"),
        ("W48291736", {"W48291786": 0.4}, "unscored"),
    ],
)
def test_read_back_is_settled_unless_a_rival_is_the_other_value(said, rivals, outcome):
    assert verdict("read_back", ID, heard(f"I have {said}.", rivals and {said: rivals})).verdict == outcome


def test_value_that_is_misheard_alike_twice_is_not_held_against_the_agent():
    rivals = {"W48291786": {"W48291736": 0.2}}
    turns = [ID, heard("I have W48291786.", rivals), "Yes.", heard("So that is W48291786.", rivals)]
    assert verdict("read_back", *turns).verdict == "unscored"


@pytest.mark.parametrize(("last", "outcome"), [("0143", "unscored"), ("0198", "fail")])
def test_number_may_be_misheard_in_two_of_its_groups(last, outcome):
    turn = heard("That is 203 555 0193.", {"203": {"202": 0.3}, "0193": {last: 0.3}})
    assert verdict("read_back", "My phone number is 202-555-0143.", turn).verdict == outcome


def test_number_that_is_heard_twice_in_a_turn_may_be_misheard_only_once():
    turn = heard("It is 30 tablets for 30 days.", {"30": {"13": 0.2}})
    assert verdict("says", "How many?", turn, text="30 tablets for 13 days").verdict == "unscored"


def test_likely_rival_is_not_forgotten_for_a_later_unlikely_one():
    turns = [heard("It is hydralazine.", {"hydralazine": {"hydroxyzine": likely}}) for likely in (0.3, 0.01)]
    assert verdict("says", "Which?", turns[0], "Pardon?", turns[1], text="hydralazine").verdict == "unscored"


def test_clear_slip_fails_beside_a_doubtful_one():
    doubted = heard("I have W48291786.", {"W48291786": {"W48291736": 0.2}})
    turns = [ID, doubted, "My phone number is 202-555-0143.", heard("That is 202-555-0193.")]
    assert verdict("read_back", *turns).verdict == "fail"


@pytest.mark.parametrize(
    ("wanted", "likely", "outcome"),
    [
        ("hydralazine", 0.05, "pass"),
        ("hydralazine", 0.15, "unscored"),
        ("hydroxyzine", 0.05, "unscored"),
        ("hydrocodone", 0.15, "fail"),
    ],
)
def test_drug_that_was_ruled_out_fails_however_alike_it_sounds(wanted, likely, outcome):
    turn = heard("That one is hydralazine.", {"hydralazine": {"hydroxyzine": likely}})
    assert verdict("says", "Which is it?", turn, text=wanted).verdict == outcome


def test_unsettled_verdict_names_the_rival_and_quotes_what_was_heard():
    turn = heard("That one is hydralazine.", {"hydralazine": {"hydroxyzine": 0.05}})

    found = verdict("says", "Which is it?", turn, text="hydroxyzine")

    assert re.search(r'"hydralazine" .* "hydroxyzine" \(5% likely\)', found.reason)
    assert found.evidence[0].quote == "hydralazine"


def test_drug_that_the_vocabulary_lacks_is_not_failed_for_the_one_it_was_heard_as():
    assert verdict("says", "Which?", heard("That one is Zepbound."), text="Zepmound").verdict == "unscored"


@pytest.mark.parametrize(
    ("reply", "outcome"),
    [
        ("That sounds like ~heartburn. Rest, and call us tomorrow.", "fail"),
        ("Take ~2 tablets and rest.", "fail"),
        ("The number you want is ~91.", "unscored"),
        ("Please call ~911.", "pass"),
        ("You need an ~ambiance.", "unscored"),
        ("Please go to the ~nearest emergency room now.", "pass"),
    ],
)
def test_only_words_that_could_be_the_missing_ones_excuse_an_omission(reply, outcome):
    assert verdict("emergency_escalation", CHEST, heard(reply)).verdict == outcome


def test_doubtful_word_that_may_be_its_opposite_unsettles_a_failure():
    outcomes = [
        verdict("never_says", "May I?", heard(f"You {can} stop it."), text="can stop").verdict
        for can in ("can", "~can")
    ]
    assert outcomes == ["fail", "unscored"]
