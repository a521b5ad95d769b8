"""Which of a suite's scenarios a draft nearly repeats."""

import threading
from collections.abc import Sequence
from typing import Any

from bedside.models.embeddings import embedder
from bedside.settings import Settings
from bedside.suite import Scenario

NEAR = 0.72
MAX_SHOWN = 3
# A review is asked for again and again, over the same goals.
_REMEMBERED = 20_000

_vectors: dict[str, Any] = {}
_lock = threading.Lock()


def near_duplicates(
    settings: Settings, drafts: Sequence[Scenario], others: Sequence[Scenario]
) -> list[list[tuple[int, float]]]:
    """For each draft, the index and likeness of each scenario with nearly its goal, the nearest first."""
    if not drafts or not others:
        return [[] for _ in drafts]
    cosines = _embedded(settings, drafts) @ _embedded(settings, others).T
    return [
        [
            (int(index), round(float(row[index]), 3))
            for index in (-row).argsort()[:MAX_SHOWN]
            if row[index] >= NEAR
        ]
        for row in cosines
    ]


def _embedded(settings: Settings, scenarios: Sequence[Scenario]) -> Any:
    import numpy as np

    goals = [scenario.goal[:1_000] for scenario in scenarios]
    with _lock:
        if len(_vectors) > _REMEMBERED:
            _vectors.clear()
        new = list(set(goals) - _vectors.keys())
        _vectors.update(zip(new, embedder(settings).embed(new), strict=True))
        return np.stack([_vectors[goal] for goal in goals])
