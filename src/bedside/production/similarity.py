"""Which of a suite's scenarios a draft nearly repeats."""

import threading
from collections.abc import Sequence

from bedside.production.analysis.intents import Meaning, load_intents
from bedside.settings import Settings
from bedside.suite import Scenario

# Cosines of two goals. Booking and cancelling a visit are near in words, so they must share an intent too.
NEAR_WITH_THE_SAME_INTENT = 0.66
NEAR = 0.82
MAX_SHOWN = 3
# A review is asked for again and again, over the same goals.
_REMEMBERED = 20_000

_meanings: dict[str, Meaning] = {}
_lock = threading.Lock()


def near_duplicates(
    settings: Settings, drafts: Sequence[Scenario], others: Sequence[Scenario]
) -> list[list[tuple[int, float]]]:
    """For each draft, the index and likeness of each scenario with nearly its goal, the nearest first."""
    import numpy as np

    if not drafts or not others:
        return [[] for _ in drafts]
    theirs = _meanings_of(settings, others)
    vectors, intents = (
        np.stack([each.vector for each in theirs]),
        np.array([each.intent for each in theirs]),
    )
    found = []
    for draft in _meanings_of(settings, drafts):
        cosines = vectors @ draft.vector
        near = np.flatnonzero(cosines >= np.where(intents == draft.intent, NEAR_WITH_THE_SAME_INTENT, NEAR))
        nearest = near[(-cosines[near]).argsort()[:MAX_SHOWN]]
        found.append([(int(index), round(float(cosines[index]), 3)) for index in nearest])
    return found


def _meanings_of(settings: Settings, scenarios: Sequence[Scenario]) -> list[Meaning]:
    goals = [scenario.goal[:1_000] for scenario in scenarios]
    with _lock:
        if len(_meanings) > _REMEMBERED:
            _meanings.clear()
        new = list(set(goals) - _meanings.keys())
        _meanings.update(zip(new, load_intents(settings).meanings(new), strict=True))
        return [_meanings[goal] for goal in goals]
