import pytest

from bedside.scoring.gate import Minimums, Tally
from bedside.scoring.wording import figure


@pytest.mark.parametrize(
    ("score", "shown"), [(20 / 3, "6.67"), (5.555, "5.56"), (6.999, "6.99"), (7.004, "7.00"), (7.999, "8.00")]
)
def test_score_is_rounded_unless_that_would_cross_the_pass_mark(score, shown):
    assert figure(score) == shown


@pytest.mark.parametrize(("score", "shown"), [(7.999, "7.99"), (20 / 3, "6.67")])
def test_score_is_not_rounded_up_to_its_gates_minimum_and_reads_the_same_in_its_reasons(score, shown):
    gate = Tally().decide(score, Minimums(8))

    assert (figure(score, gate), gate.reasons[0]) == (shown, f"The score, {shown}, is under 8.")
