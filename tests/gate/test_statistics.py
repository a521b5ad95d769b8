from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bedside.scoring.statistics import mean_interval, paired_difference, pass_k
from benchmarks.gate.simulate import AGENTS, simulate

scores = st.lists(st.floats(0, 10), min_size=1, max_size=4)


@pytest.mark.parametrize("size", [5, 10, 20, 50, 100])
def test_interval_of_pass_or_fail_scores_covers_every_true_rate(size):
    intervals = [mean_interval([1] * passed + [0] * (size - passed), 0, 1) for passed in range(size + 1)]
    for rate in (percent / 100 for percent in range(1, 100)):
        covered = sum(
            comb(size, passed) * rate**passed * (1 - rate) ** (size - passed)
            for passed, interval in enumerate(intervals)
            if interval.low <= rate <= interval.high
        )
        assert covered >= 0.94


def test_perfect_scores_leave_a_doubt_that_shrinks_with_the_suite():
    few, many = mean_interval([10] * 5, 0, 10), mean_interval([10] * 100, 0, 10)
    assert few.low < 5 < 9.6 < many.low < many.high == 10


@given(st.lists(st.tuples(scores, scores), min_size=1, max_size=12))
def test_swapping_the_runs_mirrors_the_difference_and_its_interval(pairs):
    difference, interval = paired_difference(pairs, 10)
    mirrored, other = paired_difference([(after, before) for before, after in pairs], 10)
    assert -10 <= interval.low <= difference <= interval.high <= 10
    assert (mirrored, other.low, other.high) == pytest.approx((-difference, -interval.high, -interval.low))


def test_change_is_found_where_a_table_of_students_t_finds_it():
    def found(t):
        # Five differences with a standard error of 1. The table gives 2.776 for four degrees of freedom.
        differences = [-t + each * 2**0.5 for each in (-2, -1, 0, 1, 2)]
        return paired_difference([([7], [7 + each]) for each in differences], 10)[1].high < 0

    assert found(2.778)
    assert not found(2.774)


def test_more_iterations_do_not_ring_for_showing_failures_that_one_call_missed():
    assert paired_difference([([10], [10, 10, 0, 10, 10])] * 6, 10)[1].high >= 0


def test_pass_k_is_the_chance_that_k_calls_of_a_scenario_all_pass():
    rates = pass_k([(3, 0), (2, 1), (0, 3), (1, 0), (0, 0)])
    assert [(each.k, each.scenarios) for each in rates] == [(1, 4), (2, 3), (3, 3)]
    assert [each.rate for each in rates] == pytest.approx([2 / 3, 4 / 9, 1 / 3], abs=1e-6)


@pytest.mark.parametrize("size", [5, 20])
@pytest.mark.parametrize("agent", AGENTS)
def test_same_agent_twice_rarely_rings(agent, size):
    rates = simulate(AGENTS[agent], size, (3, 3), trials=300)
    assert rates.false_alarms <= 0.05
    assert min(rates.run_coverage, rates.difference_coverage) >= 0.93


def test_agent_that_is_slightly_but_steadily_worse_rings():
    assert simulate(AGENTS["four checks"], 50, (3, 3), trials=100).power_steady >= 0.8
