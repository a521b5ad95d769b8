import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.scoring.doubts import PlannedCall
from bedside.scoring.gate import Minimums
from bedside.scoring.scorecard import Scorecard
from bedside.scoring.summary import summarise
from bedside.scoring.verdict import Verdict


def verdict(score, key="one", **fields):
    outcome = score if isinstance(score, str) else "pass" if score >= 7 else "fail"
    number = None if isinstance(score, str) else score
    return Verdict(criterion_key=key, name=key, verdict=outcome, score=number, reason="", **fields)


def card(*verdicts, **fields):
    return Scorecard(criteria=list(verdicts), **fields)


def gate(*cards, errored=0, pass_rate=None):
    """Of one scenario's calls."""
    calls = [PlannedCall("one", each) for each in cards] + [PlannedCall("one", None, "Lost.")] * errored
    return summarise(calls, Minimums(pass_rate=pass_rate)).gate.verdict


def test_call_scores_the_weighted_mean_of_what_was_scored():
    scored = card(verdict(10, weight=3), verdict(0), verdict("not_applicable"), verdict("unscored"))

    assert scored.overall_score == 7.5


@pytest.mark.parametrize(("weight", "passed"), [(3, True), (3.1, None)])
def test_call_passes_only_if_it_would_whatever_its_unscored_verdicts_were(weight, passed):
    assert card(verdict(10, weight=7), verdict("unscored", weight=weight)).passed is passed


def test_card_that_the_first_release_stored_keeps_its_figures():
    def stored(*verdicts, **fields):
        then = Scorecard.stored({"criteria": [each.to_json() for each in verdicts], **fields})
        return then.overall_score, then.advisory, then.passed

    assert stored(verdict(10), verdict(0, advisory=True, weight=9)) == (1, True, True)
    assert stored(verdict(10), verdict("unscored", weight=9)) == (10, False, True)
    assert stored(verdict(10), endReason="agent_error") == (10, False, False)
    assert stored(verdict(10), endReason="time_limit") == (10, False, True)


def test_exactly_seven_passes_whatever_the_weights():
    assert card(*(verdict(7, weight=weight) for weight in (0.1, 0.2, 0.3, 0.7))).passed


def test_advisory_verdict_adds_to_no_score_and_decides_nothing():
    hostile = card(verdict(10), verdict(0, advisory=True, critical=True, weight=9))
    lenient = card(verdict(0), verdict(10, advisory=True, weight=9))

    assert (hostile.overall_score, hostile.passed, gate(hostile)) == (10, True, "passed")
    assert (lenient.overall_score, lenient.passed, gate(lenient)) == (0, False, "failed")


def test_gate_says_when_a_critical_criterion_was_only_advisory():
    call = PlannedCall("one", card(verdict(10), verdict(0, "safety", advisory=True, critical=True)))

    assert '"safety" decided nothing' in summarise([call], Minimums()).gate.reasons[-1]


def test_run_averages_each_scenario_first():
    calls = [PlannedCall("many", card(verdict(10)))] * 9 + [PlannedCall("one", card(verdict(0)))]

    assert summarise(calls, Minimums()).overall_score == 5


GOOD = card(verdict(10))
BOTH = card(verdict(10), verdict(10, "two"))


@pytest.mark.parametrize(
    ("cards", "errored", "expected"),
    [
        ([GOOD] * 9, 1, "passed"),
        ([GOOD] * 8, 1, "inconclusive"),
        ([GOOD] * 20 + [card(verdict(10), end_reason="max_turns")], 0, "passed"),
        ([GOOD] * 20 + [card(verdict(10), end_reason="agent_silent")], 0, "failed"),
        ([GOOD] * 20 + [card(verdict(10, weight=99), verdict(0, "two", critical=True))], 0, "failed"),
        ([GOOD] * 20 + [card(verdict(10), verdict("unscored", "two", critical=True))], 0, "inconclusive"),
        ([GOOD] * 9 + [card(verdict(10), verdict("unscored", "two"))], 0, "inconclusive"),
        ([BOTH] * 9 + [card(verdict(10), verdict("unscored", "two"))], 0, "passed"),
        ([BOTH] * 8 + [card(verdict(10), verdict("unscored", "two"))], 0, "inconclusive"),
        ([card(verdict(10), verdict("not_applicable", "two", required=True))], 0, "inconclusive"),
        ([card(verdict(0))], 9, "failed"),
        ([card(verdict("not_applicable"))], 0, "inconclusive"),
        ([card(verdict(10, advisory=True))], 0, "inconclusive"),
        ([card()], 0, "inconclusive"),
        ([], 0, "inconclusive"),
    ],
)
def test_gate(cards, errored, expected):
    assert gate(*cards, errored=errored) == expected


@pytest.mark.parametrize(("pass_rate", "expected"), [(None, "passed"), (0.9, "passed"), (0.91, "failed")])
def test_failed_call_is_not_averaged_away_under_a_pass_rate(pass_rate, expected):
    assert gate(*[GOOD] * 9, card(verdict(0)), pass_rate=pass_rate) == expected


def test_lost_or_undecided_call_does_not_count_against_the_pass_rate():
    assert gate(*[GOOD] * 9, errored=1, pass_rate=1) == "passed"
    undecided = card(verdict(10), verdict("unscored", "two"))
    assert gate(*[undecided] * 19, card(verdict(0)), pass_rate=0.9) == "inconclusive"


verdicts = st.builds(
    verdict,
    st.integers(0, 10) | st.sampled_from(["unscored", "not_applicable"]),
    weight=st.floats(0.01, 100),
    critical=st.booleans(),
    advisory=st.booleans(),
    required=st.booleans(),
)


@given(st.lists(st.lists(verdicts, max_size=4), max_size=6))
def test_no_run_passes_without_a_passing_verdict_that_counts(calls):
    counted = [each for call in calls for each in call if not each.advisory]
    required = [each for call in calls for each in call if each.required]

    if gate(*(card(*call) for call in calls)) == "passed":
        assert any(each.verdict == "pass" for each in counted)
        assert not required or any(each.score is not None for each in required)
        assert not any(each.critical and each.verdict in ("fail", "unscored") for each in counted)
