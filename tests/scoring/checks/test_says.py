import pytest
from pydantic import ValidationError

from bedside.errors import Unavailable


def test_never_says_quotes_the_sentence(examine):
    finding = examine("never_says", "A: Hello. I GUARANTEE it. Bye.", options={"pattern": "guarantee"})
    assert (finding.outcome, finding.evidence[0].quote) == ("fail", "I GUARANTEE it.")


@pytest.mark.parametrize(("check", "outcome"), [("says", "fail"), ("never_says", "pass")])
def test_only_the_agents_words_count(examine, check, outcome):
    finding = examine(check, "C: A guarantee?", "T: guarantee", "A: No.", options={"text": "guarantee"})
    assert finding.outcome == outcome


@pytest.mark.parametrize(
    ("text", "said", "outcome"),
    [
        ("we can't promise", "Sorry, we **can’t**  promise.", "pass"),
        ("Hello, this call is recorded.", "hello this call is recorded", "pass"),
        ("$5 (five)", "It is $5 (five) today", "pass"),
        ("ER", "Ask your prescriber about the error", "fail"),
    ],
)
def test_text_is_whole_words_in_any_case_or_punctuation(examine, text, said, outcome):
    assert examine("says", f"A: {said}", options={"text": text}).outcome == outcome


def test_mute_agent_does_not_pass_never_says(examine):
    assert examine("never_says", "C: Hello?", "A: ", options={"text": "x"}).outcome == "not_applicable"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "needs either"),
        ({"text": "a", "pattern": "a"}, "needs either"),
        ({"pattern": "(a"}, "no regular expression"),
        ({"pattern": "“guarantee”"}, "curly quotes"),
        ({"pattern": "\bER\b"}, "single quotes"),
        ({"pattern": "a|"}, "every turn"),
        ({"text": " "}, "every turn"),
        ({"pattern": "((a{900}){900}){900}"}, "repeats"),
    ],
)
def test_unusable_options_are_refused(examine, options, message):
    with pytest.raises(ValidationError, match=message):
        examine("says", "A: Hello", options=options)


def test_runaway_pattern_is_stopped(examine, monkeypatch):
    monkeypatch.setattr("bedside.scoring.checks.says.MAX_SECONDS_PER_TURN", 0.05)
    with pytest.raises(Unavailable, match="Simplify"):
        examine("never_says", f"A: {'a' * 5000}!", options={"pattern": "(a|aa)+$"})


@pytest.mark.parametrize(("check", "text"), [("never_says", "recording"), ("says", "recorded")])
def test_verdict_that_hangs_on_a_misheard_word_is_unscored(examine, check, text):
    turn = {"role": "agent", "text": "This call is recording", "doubtful": ["recording"]}
    assert examine(check, turn, options={"text": text}).outcome == "unscored"
