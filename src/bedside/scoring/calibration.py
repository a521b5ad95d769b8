"""How well verdicts agree with a reviewer's labels. A fault is a label of `fail`."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import hypot

from pydantic import Field

from bedside.record import Record
from bedside.scoring.review import Ruled
from bedside.scoring.statistics import Interval, mean_interval
from bedside.scoring.verdict import Outcome, Verdict

# Of the calls that the judge passed, and again of those that it failed.
MIN_LABELS_TO_CORRECT = 10

Tally = Counter[tuple[Outcome, Ruled | None]]


class Errors(Record):
    count: int
    of: int


class CorrectedRate(Record):
    rate: float
    interval: Interval


class Agreement(Record):
    criterion_key: str
    judge: str | None = Field(description="The model, or the check.")
    labels: int
    unscored: int = Field(description="Labelled calls without a verdict. The other figures leave them out.")
    kappa: float | None = Field(description="Cohen's. Null where both sides gave one and the same answer.")
    missed_faults: Errors
    false_alarms: Errors
    pass_rate: float | None = Field(description="The judge's own, over labelled and unlabelled calls.")
    corrected_pass_rate: CorrectedRate | None


class Calibration(Record):
    criteria: list[Agreement]
    notes: list[str]


def calibrate(verdicts: Iterable[tuple[Verdict, Ruled | None]]) -> Calibration:
    """Takes each verdict with its label, if it has one. Two judges of one criterion are kept apart."""
    tallies: defaultdict[tuple[str, str | None], Tally] = defaultdict(Counter)
    for verdict, label in verdicts:
        tallies[verdict.criterion_key, verdict.check or verdict.model][verdict.verdict, label] += 1
    found = [_agreement(key, judge, tally) for (key, judge), tally in tallies.items()]
    criteria = [agreement for agreement in found if agreement.labels]
    return Calibration(criteria=criteria, notes=_notes(criteria))


def _agreement(key: str, judge: str | None, tally: Tally) -> Agreement:
    labelled = {(outcome, label): count for (outcome, label), count in tally.items() if label}
    # Finding that a criterion does not apply raises no alarm, so it can miss a fault.
    table: Counter[tuple[bool, bool]] = Counter()
    for (outcome, label), count in labelled.items():
        if outcome != "unscored":
            table[outcome == "fail", label == "fail"] += count
    caught, missed, false, quiet = (
        table[True, True],
        table[False, True],
        table[True, False],
        table[False, False],
    )
    by_chance = (caught + false) * (false + quiet) + (caught + missed) * (missed + quiet)
    passed, failed = _given(tally, "pass"), _given(tally, "fail")
    return Agreement(
        criterion_key=key,
        judge=judge,
        labels=sum(labelled.values()),
        unscored=sum(labelled.values()) - table.total(),
        kappa=round(2 * (caught * quiet - missed * false) / by_chance, 4) if by_chance else None,
        missed_faults=Errors(count=missed, of=caught + missed),
        false_alarms=Errors(count=false, of=false + quiet),
        pass_rate=round(passed / (passed + failed), 4) if passed + failed else None,
        corrected_pass_rate=_corrected(tally),
    )


def _given(tally: Tally, verdict: Outcome) -> int:
    return sum(count for (outcome, _), count in tally.items() if outcome == verdict)


def _corrected(tally: Tally) -> CorrectedRate | None:
    """The share that truly passes among the judge's passes and among its failures, weighted by their sizes.

    It stays unbiased when reviewers look mostly at failures, and needs no judge better than chance.
    """
    outcomes: tuple[Outcome, ...] = ("pass", "fail")
    sizes = {outcome: size for outcome in outcomes if (size := _given(tally, outcome))}
    total, rates, under, over = sum(sizes.values()), [], [], []
    for outcome, size in sizes.items():
        labels = [1] * tally[outcome, "pass"] + [0] * tally[outcome, "fail"]
        if len(labels) < MIN_LABELS_TO_CORRECT:
            return None
        rate, interval = sum(labels) / len(labels), mean_interval(labels, 0, 1)
        rates.append(rate)
        under.append(size / total * (rate - interval.low))
        over.append(size / total * (interval.high - rate))
    if not rates:
        return None
    by_call = [rate for rate, size in zip(rates, sizes.values(), strict=True) for _ in range(size)]
    # The judge's own pass rate is a sample too.
    rate, of_sizes = sum(by_call) / total, mean_interval(by_call, min(rates), max(rates))
    low, high = rate - hypot(*under, rate - of_sizes.low), rate + hypot(*over, of_sizes.high - rate)
    return CorrectedRate(
        rate=round(rate, 4), interval=Interval(low=round(max(low, 0), 4), high=round(min(high, 1), 4))
    )


def _notes(criteria: list[Agreement]) -> list[str]:
    notes = []
    if any(each.corrected_pass_rate is None for each in criteria):
        notes.append(
            f"A corrected pass rate takes {MIN_LABELS_TO_CORRECT} labels among the calls that the judge "
            f"passed, and {MIN_LABELS_TO_CORRECT} among those that it failed."
        )
    for each in criteria:
        missed, false = each.missed_faults, each.false_alarms
        if missed.of + false.of and (missed.count, false.count) == (missed.of, false.of):
            notes.append(
                f'Every label of "{each.criterion_key}" disagrees with its verdict. '
                "Label the right verdicts too, or the judge looks worse than it is."
            )
    return notes
