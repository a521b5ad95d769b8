"""From scorecards to a run's scores and counts. Every mean is taken per scenario first."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean

from bedside.record import Record
from bedside.scoring.doubts import PlannedCall
from bedside.scoring.gate import Gate, Minimums, Tally
from bedside.scoring.scorecard import tidy
from bedside.scoring.statistics import Interval, PassK, mean_interval, pass_k
from bedside.scoring.verdict import MAX_SCORE, Verdict


class Counts(Record):
    """Calls. `errored` ones have no score because of the tester, the judge or the infrastructure."""

    planned: int = 0
    scored: int = 0
    errored: int = 0
    passed: int = 0
    failed: int = 0


class CriterionSummary(Record):
    criterion_key: str
    name: str
    average_score: float | None
    max_score: int = MAX_SCORE
    weight: float
    critical: bool
    advisory: bool
    passed: int
    failed: int
    not_applicable: int
    unscored: int


class ScenarioSummary(Record):
    name: str
    average_score: float | None
    counts: Counts


class Summary(Record):
    overall_score: float | None
    interval: Interval | None
    pass_k: list[PassK]
    # True only in a stored summary whose score includes the verdicts of an embedded judge.
    advisory: bool = False
    counts: Counts
    gate: Gate
    criteria: list[CriterionSummary]
    scenarios: list[ScenarioSummary]


@dataclass
class ScenarioMeans:
    _scores: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def add(self, scenario: str, score: float | None) -> None:
        if score is not None:
            self._scores[scenario].append(score)

    def by_scenario(self) -> dict[str, float]:
        return {scenario: tidy(fmean(scores)) for scenario, scores in self._scores.items()}

    def mean(self) -> float | None:
        return tidy(fmean(self.by_scenario().values())) if self._scores else None


@dataclass
class _CriterionTotals:
    first: Verdict
    advisory: bool = False
    scores: ScenarioMeans = field(default_factory=ScenarioMeans)
    outcomes: Counter[str] = field(default_factory=Counter)

    def add(self, scenario: str, verdict: Verdict) -> None:
        self.scores.add(scenario, verdict.score)
        self.outcomes[verdict.verdict] += 1
        self.advisory |= verdict.advisory

    def summary(self) -> CriterionSummary:
        return CriterionSummary(
            criterion_key=self.first.criterion_key,
            name=self.first.name,
            average_score=self.scores.mean(),
            weight=self.first.weight,
            critical=self.first.critical,
            advisory=self.advisory,
            passed=self.outcomes["pass"],
            failed=self.outcomes["fail"],
            not_applicable=self.outcomes["not_applicable"],
            unscored=self.outcomes["unscored"],
        )


def summarise(
    calls: Iterable[PlannedCall], minimums: Minimums, *, pooled: bool = False, was_stopped: bool = False
) -> Summary:
    """Reads the calls once and keeps none of them. `pooled` calls belong to no scenario but their own."""
    overall = ScenarioMeans()
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    criteria: dict[str, _CriterionTotals] = {}
    tally = Tally(pooled=pooled)
    for call in calls:
        counts[call.scenario].update(_counted_as(call))
        tally.add(call)
        if card := call.scorecard:
            overall.add(call.scenario, card.score)
            for verdict in card.criteria:
                criteria.setdefault(verdict.criterion_key, _CriterionTotals(verdict)).add(
                    call.scenario, verdict
                )
    total = Counts(**sum(counts.values(), Counter[str]()))
    means = overall.by_scenario()
    return Summary(
        overall_score=overall.mean(),
        interval=mean_interval(list(means.values()), 0, MAX_SCORE) if means else None,
        pass_k=pass_k((counted["passed"], counted["failed"]) for counted in counts.values()),
        counts=total,
        gate=tally.decide(overall.mean(), minimums, was_stopped=was_stopped),
        criteria=[totals.summary() for totals in criteria.values()],
        scenarios=[
            ScenarioSummary(name=name, average_score=means.get(name), counts=Counts(**counted))
            for name, counted in counts.items()
        ],
    )


def _counted_as(call: PlannedCall) -> list[str]:
    card = call.scorecard
    if card is None:
        return ["planned", "errored"] if call.failure else ["planned"]
    outcome = {True: ["passed"], False: ["failed"], None: []}[card.passed]
    return ["planned", "scored" if card.is_scored else "errored", *outcome]
