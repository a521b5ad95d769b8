"""Where the marks go in the chart of a suite's score over its runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from bedside.scoring.verdict import MAX_SCORE
from bedside.service.runs.views import RunView

LEFT, RIGHT, TOP, BOTTOM = 36, 990, 30, 200


@dataclass(frozen=True)
class Point:
    run: RunView
    x: float


@dataclass(frozen=True)
class Band:
    """Neighbouring runs of one version of the agent."""

    version: int
    x: float
    width: float


@dataclass(frozen=True)
class Chart:
    points: list[Point]
    bands: list[Band]

    @staticmethod
    def y(score: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * score / MAX_SCORE, 1)


def chart_of(newest_first: Sequence[RunView]) -> Chart | None:
    """A partial run is not the suite, and one that was scored again placed no new call."""
    runs = [
        run
        for run in reversed(newest_first)
        if run.status == "completed"
        and run.overall_score is not None
        and not (run.partial or run.rescored_from)
    ]
    if not runs:
        return None
    step = (RIGHT - LEFT) / len(runs)
    points = [Point(run, round(LEFT + (index + 0.5) * step, 1)) for index, run in enumerate(runs)]
    groups = [list(group) for _, group in groupby(points, key=lambda point: point.run.agent_version)]
    bands = [Band(each[0].run.agent_version, each[0].x - step / 2, len(each) * step) for each in groups]
    return Chart(points, bands)
