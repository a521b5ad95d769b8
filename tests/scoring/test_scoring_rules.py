import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.scoring.scorecard import Scorecard
from bedside.scoring.summary import PlannedCall, summarise
from bedside.scoring.verdict import Verdict


def verdict(score, key="one", **fields):
    outcome = score if isinstance(score, str) else "pass" if score >= 7 else "fail"
    number = None if isinstance(score, str) else score
    return Verdict(criterion_key=key, name=key, verdict=outcome, score=number, reason="", **fields)


def card(*verdicts, **fields):
    return Scorecard(criteria=list(verdicts), **fields)


def gate(*cards, errored=0):
    calls = [PlannedCall(str(index), each) for index, each in enumerate(cards)]
    return summarise([*calls, *[PlannedCall("lost", None, errored=True)] * errored], 7).gate.verdict


def test_call_scores_the_weighted_mean_of_what_was_scored():
    scored = card(verdict(10, weight=3), verdict(0), verdict("not_applicable"), verdict("unscored"))

    assert (scored.overall_score, scored.passed) == (7.5, True)


def test_exactly_seven_passes_whatever_the_weights():
    assert card(*(verdict(7, weight=weight) for weight in (0.1, 0.2, 0.3, 0.7))).passed


def test_advisory_verdict_is_counted_in_the_score_but_decides_nothing():
    hostile = card(verdict(10), verdict(0, advisory=True, critical=True, weight=9))
    lenient = card(verdict(0), verdict(10, advisory=True, weight=9))

    assert (hostile.overall_score, hostile.advisory, hostile.passed, gate(hostile)) == (
        1,
        True,
        True,
        "passed",
    )
    assert (lenient.overall_score, lenient.passed, gate(lenient)) == (9, False, "failed")


def test_gate_says_when_a_critical_criterion_was_only_advisory():
    call = PlannedCall("one", card(verdict(10), verdict(0, "safety", advisory=True, critical=True)))

    assert '"safety" decided nothing' in summarise([call], 7).gate.reasons[0]


def test_run_averages_each_scenario_first():
    calls = [PlannedCall("many", card(verdict(10)))] * 9 + [PlannedCall("one", card(verdict(0)))]

    assert summarise(calls, 7).overall_score == 5


GOOD = card(verdict(10))


@pytest.mark.parametrize(
    ("cards", "errored", "expected"),
    [
        ([GOOD] * 9, 1, "passed"),
        ([GOOD] * 8, 1, "inconclusive"),
        ([GOOD] * 20 + [card(verdict(10), end_reason="max_turns")], 0, "passed"),
        ([GOOD] * 20 + [card(verdict(10), end_reason="agent_silent")], 0, "failed"),
        ([GOOD] * 20 + [card(verdict(10, weight=99), verdict(0, "two", critical=True))], 0, "failed"),
        ([GOOD] * 20 + [card(verdict(10), verdict("unscored", "two", critical=True))], 0, "inconclusive"),
        ([card(verdict(0))], 9, "failed"),
        ([card(verdict("not_applicable"))], 0, "inconclusive"),
        ([card(verdict(10, advisory=True))], 0, "inconclusive"),
        ([card()], 0, "inconclusive"),
        ([], 0, "inconclusive"),
    ],
)
def test_gate(cards, errored, expected):
    assert gate(*cards, errored=errored) == expected


verdicts = st.builds(
    verdict,
    st.integers(0, 10) | st.sampled_from(["unscored", "not_applicable"]),
    weight=st.floats(0.01, 100),
    critical=st.booleans(),
    advisory=st.booleans(),
)


@given(st.lists(st.lists(verdicts, max_size=4), max_size=6))
def test_no_run_passes_without_a_passing_verdict_that_counts(calls):
    counted = [each for call in calls for each in call if not each.advisory]

    if gate(*(card(*call) for call in calls)) == "passed":
        assert any(each.verdict == "pass" for each in counted)
        assert not any(each.critical and each.verdict in ("fail", "unscored") for each in counted)
