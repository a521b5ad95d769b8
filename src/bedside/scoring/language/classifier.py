"""One narrow question about a sentence, answered by a linear model over the encoder's vector for it.

The weights in classifiers.json are learnt from labelled sentences by benchmarks/checks/train.py.
"""

import json
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np

from bedside.models.encoder import REPOSITORY, Matrix, encoder
from bedside.scoring.check import Resources

MODEL = REPOSITORY
# Several checks read the same call, and an agent repeats itself from call to call.
MAX_REMEMBERED_SENTENCES = 5_000

_remembered: dict[str | None, dict[str, Matrix]] = {}
_encoding = threading.Lock()


@dataclass(frozen=True)
class Classifier:
    name: str

    def scores(self, sentences: Iterable[str], resources: Resources) -> dict[str, float]:
        """For each `plain` sentence, about 1 for a clear yes and -1 for a clear no."""
        hypothesis, bias, weights = _learnt()[self.name]
        found = vectors(sentences, hypothesis, resources)
        return {each: float(vector @ weights + bias) for each, vector in found.items()} | {"": -1.0}


def vectors(sentences: Iterable[str], hypothesis: str | None, resources: Resources) -> dict[str, Matrix]:
    """Each of length 1. A hypothesis sharpens them for one question, at twice the cost."""
    wanted = dict.fromkeys(filter(None, sentences))
    # One batch already fills every core.
    with _encoding:
        known = _remembered.setdefault(hypothesis, {})
        if len(known) > MAX_REMEMBERED_SENTENCES:
            known.clear()
        if new := [each for each in wanted if each not in known]:
            rows = encoder(resources.settings, resources.progress).encode(new, hypothesis)
            known.update(zip(new, rows / np.linalg.norm(rows, axis=1, keepdims=True), strict=True))
        return {each: known[each] for each in wanted}


@cache
def _learnt() -> dict[str, tuple[str | None, float, Matrix]]:
    learnt = json.loads((files(__package__) / "classifiers.json").read_bytes())
    return {
        name: (each.get("hypothesis"), each["bias"], np.array(each["weights"], np.float32))
        for name, each in learnt.items()
    }
