"""False alarms, coverage and power of the regression gate, by seeded simulation.

python -m benchmarks.gate.simulate [SIZE...]
"""

import random
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean

from bedside.scoring.comparison import Change
from bedside.scoring.statistics import mean_interval

SIZES = (5, 10, 20, 50, 100)
# Calls a scenario: in the baseline, and in the candidate.
ITERATIONS = ((1, 1), (3, 3), (1, 5))
DROP = 0.5
TRIALS = 2_000


@dataclass(frozen=True)
class Agent:
    """A scenario has its own difficulty, which both runs share. `call` scores one call of that difficulty."""

    difficulty: Callable[[random.Random], float]
    call: Callable[[random.Random, float], float]
    mean: float


AGENTS = {
    # One check. Most scenarios nearly always pass, and a few often fail.
    "pass or fail, 95% pass": Agent(
        lambda dice: dice.betavariate(0.3, 5.7), lambda dice, hard: 10 * (dice.random() >= hard), 9.5
    ),
    "pass or fail, 70% pass": Agent(
        lambda dice: dice.betavariate(0.9, 2.1), lambda dice, hard: 10 * (dice.random() >= hard), 7
    ),
    # The mean of four checks.
    "four checks": Agent(
        lambda dice: dice.betavariate(0.8, 9.2),
        lambda dice, hard: 2.5 * sum(dice.random() >= hard for _ in range(4)),
        9.2,
    ),
    # Whole numbers, mostly 9 or 10, and a critical failure in one call of fifty.
    "judged": Agent(
        lambda dice: dice.betavariate(1, 9),
        lambda dice, hard: (dice.random() >= 0.02) * sum(dice.random() >= hard for _ in range(10)),
        8.82,
    ),
}


@dataclass(frozen=True)
class Rates:
    false_alarms: float
    run_coverage: float
    difference_coverage: float
    power_steady: float
    power_rare: float


def simulate(agent: Agent, size: int, iterations: tuple[int, int], trials: int) -> Rates:
    """Three candidates: the same agent, one that loses 0.5 steadily, and one that loses it in rare zeros."""
    dice = random.Random(f"{size} {iterations}")
    share = DROP / agent.mean
    seen = []
    for _ in range(trials):
        suite = [agent.difficulty(dice) for _ in range(size)]
        before, again = ([[agent.call(dice, hard) for _ in range(n)] for hard in suite] for n in iterations)
        lower = [[score * (1 - share) for score in calls] for calls in again]
        zeroed = [[score * (dice.random() >= share) for score in calls] for calls in again]
        same, steady, rare = (
            Change.of(list(zip(before, after, strict=True)), 10) for after in (again, lower, zeroed)
        )
        run = mean_interval([fmean(calls) for calls in before], 0, 10)
        seen.append(
            (
                same.verdict == "regressed",
                run.low <= agent.mean <= run.high,
                same.interval.low <= 0 <= same.interval.high,
                steady.interval.low <= -DROP <= steady.interval.high,
                rare.interval.low <= -DROP <= rare.interval.high,
                steady.verdict == "regressed",
                rare.verdict == "regressed",
            )
        )
    alarms, run_covered, *covered, steady_found, rare_found = map(fmean, zip(*seen, strict=True))
    return Rates(alarms, run_covered, min(covered), steady_found, rare_found)


def main(sizes: Sequence[int]) -> None:
    """A row for each size: the worst rates of all agents and iterations, then the power at 3 calls each."""
    powers = [f"{name}: steady, rare" for name in AGENTS]
    print("| Scenarios | False alarms | Run covered | Difference covered |", " | ".join(powers), "|")
    for size in sizes:
        found = {
            (name, iterations): simulate(agent, size, iterations, TRIALS)
            for name, agent in AGENTS.items()
            for iterations in ITERATIONS
        }
        worst = (
            max(rates.false_alarms for rates in found.values()),
            min(rates.run_coverage for rates in found.values()),
            min(rates.difference_coverage for rates in found.values()),
        )
        thrice = [found[name, (3, 3)] for name in AGENTS]
        powers = [f"{rates.power_steady:.0%}, {rates.power_rare:.0%}" for rates in thrice]
        print("|", " | ".join([str(size), *(f"{rate:.1%}" for rate in worst), *powers]), "|", flush=True)


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or SIZES)
