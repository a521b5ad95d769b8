"""A run as a grid of scenarios by criteria, failures first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from bedside.presenting.annotation import severity
from bedside.running.report import Aggregates, Result
from bedside.scoring.summary import CriterionSummary
from bedside.scoring.verdict import Verdict

# More would not fit a page. The criteria that the fewest calls have then share the last column.
MAX_COLUMNS = 8

AnyResult = TypeVar("AnyResult", bound=Result)

_STANDINGS = ("failed", "errored", "undecided", "passed", "running", "pending", "cancelled")


def standing(result: Result) -> str:
    if result.status != "completed":
        return "errored" if result.status == "failed" else result.status
    return {False: "failed", None: "undecided", True: "passed"}[result.passed]


def needs_attention(result: Result) -> bool:
    """A call that passed may still have failed a criterion."""
    has_fault = any(
        verdict.verdict in ("fail", "unscored") for verdict in result.criteria if not verdict.advisory
    )
    return has_fault or standing(result) in ("failed", "errored")


def failures_first(results: Iterable[AnyResult]) -> list[AnyResult]:
    return sorted(results, key=lambda result: _STANDINGS.index(standing(result)))


@dataclass(frozen=True)
class Cell:
    """A scenario's worst verdict, the first call that has it, and its share of those that applied."""

    verdict: Verdict
    result: Result
    alike: int
    total: int
    # "overruled" or "confirmed", once a reviewer has ruled on a verdict in it.
    review: str | None


@dataclass(frozen=True)
class Row:
    name: str
    score: float | None
    results: list[Result]
    cells: list[Cell | None]


@dataclass(frozen=True)
class Grid:
    columns: list[CriterionSummary]
    has_others: bool
    rows: list[Row]


def grid_of(aggregates: Aggregates, results: Sequence[Result]) -> Grid:
    criteria = aggregates.criteria
    uses = Counter(verdict.criterion_key for result in results for verdict in result.criteria)
    has_others = len(criteria) > MAX_COLUMNS
    shown = {key for key, _ in uses.most_common(MAX_COLUMNS - has_others)}
    columns = [criterion for criterion in criteria if criterion.criterion_key in shown]
    keys = [*(column.criterion_key for column in columns), *[None] * has_others]
    scores = {scenario.name: scenario.average_score for scenario in aggregates.scenarios}

    by_scenario: defaultdict[str, list[Result]] = defaultdict(list)
    for result in failures_first(results):
        by_scenario[result.scenario_name].append(result)
    rows = []
    for name, calls in by_scenario.items():
        found: defaultdict[str | None, list[tuple[Verdict, Result]]] = defaultdict(list)
        for call in calls:
            for verdict in call.criteria:
                found[verdict.criterion_key if verdict.criterion_key in shown else None].append(
                    (verdict, call)
                )
        in_order = sorted(calls, key=lambda call: call.iteration_number)
        rows.append(Row(name, scores.get(name), in_order, [_cell(found[key]) for key in keys]))
    # Stable, so that rows with no failed call keep their order: errored, undecided, passed.
    rows.sort(key=lambda row: -sum(result.passed is False for result in row.results))
    return Grid(columns, has_others, rows)


def _cell(found: Sequence[tuple[Verdict, Result]]) -> Cell | None:
    if not found:
        return None
    worst, result = min(found, key=lambda pair: severity(pair[0]))
    applied = [verdict for verdict, _ in found if verdict.verdict != "not_applicable"]
    agreed = [
        it.verdict == verdict.verdict for verdict, call in found for it in call.rulings_on(verdict)[-1:]
    ]
    review = None if not agreed else "confirmed" if all(agreed) else "overruled"
    return Cell(
        worst, result, sum(severity(each) == severity(worst) for each in applied), len(applied), review
    )
