"""Intervals for bounded scores that are mostly at their top. `benchmarks/gate/simulate.py` measures them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import comb, fsum, sqrt
from statistics import fmean

from bedside.record import Record

# Under this, even a drop in every pair is too likely by chance: four coins agree one time in eight.
MIN_PAIRS = 5
JUST_OFF_ZERO = 1e-6

# The scores of one scenario or question: in the baseline, and in the candidate.
Pair = tuple[Sequence[float], Sequence[float]]


class Interval(Record):
    """A 95% interval."""

    low: float
    high: float


class PassK(Record):
    """pass^k: the chance that k calls of one scenario all pass."""

    k: int
    rate: float
    scenarios: int


def mean_interval(values: Sequence[float], lowest: float, highest: float) -> Interval:
    """Each end allows for one more value, at that end of the scale, which the sample happened to miss.

    A plain t or bootstrap interval has no width when every score is 10, and so misses rare failures.
    """
    low, _ = _t_interval([*values, lowest])
    _, high = _t_interval([*values, highest])
    return Interval(low=max(lowest, low), high=min(highest, high))


def paired_difference(pairs: Sequence[Pair], scale: float) -> tuple[float, Interval]:
    """Candidate minus baseline. The interval leaves out 0 only when a paired t test finds a change.

    The test settles the direction and `mean_interval` the size, so an end may lie just short of 0.
    """
    differences = _differences(pairs)
    wide = mean_interval(differences, -scale, scale)
    low, high = min(wide.low, 0), max(wide.high, 0)
    if len(pairs) >= MIN_PAIRS:
        # The test needs noise that is even about 0. A mean of many calls against one call is skewed,
        # so the change must also show with as many calls on each side.
        evened = _differences((before[: len(after)], after[: len(before)]) for before, after in pairs)
        lows, highs = zip(_t_interval(differences), _t_interval(evened), strict=True)
        if max(highs) < 0:
            high = min(wide.high, -JUST_OFF_ZERO)
        elif min(lows) > 0:
            low = max(wide.low, JUST_OFF_ZERO)
    return round(fmean(differences), 6), Interval(low=low, high=high)


def pass_k(scenarios: Iterable[tuple[int, int]]) -> list[PassK]:
    """From each scenario's passed and failed calls. A scenario counts up to its own number of calls."""
    alike = Counter((passed, passed + failed) for passed, failed in scenarios)
    found = []
    for k in range(1, max((calls for _, calls in alike), default=0) + 1):
        enough = {(passed, calls): count for (passed, calls), count in alike.items() if calls >= k}
        chances = [comb(passed, k) / comb(calls, k) for passed, calls in enough]
        rate = fmean(chances, list(enough.values()))
        found.append(PassK(k=k, rate=round(rate, 6), scenarios=sum(enough.values())))
    return found


def _differences(pairs: Iterable[Pair]) -> list[float]:
    return [round(fmean(after) - fmean(before), 9) for before, after in pairs]


def _standard_error(values: Sequence[float]) -> float:
    mean, count = fmean(values), len(values)
    return sqrt(fsum((value - mean) ** 2 for value in values) / (count - 1) / count)


def _t_interval(values: Sequence[float]) -> tuple[float, float]:
    mean, margin = fmean(values), _t_quantile(len(values) - 1) * _standard_error(values)
    return round(mean - margin, 6), round(mean + margin, 6)


def _t_quantile(degrees: int) -> float:
    """Student's 97.5% point as a series in 1/degrees: within 0.001 from 4 degrees on, without SciPy."""
    return (
        1.959964 + 2.372272 / degrees + 2.822499 / degrees**2 + 2.555850 / degrees**3 + 1.589534 / degrees**4
    )
