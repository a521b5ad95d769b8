"""A narrow question about a clause, answered from its wording alone, so that nothing is downloaded.

It is a linear model over runs of words, and over which lists of a phrasebook match. The weights in
wordings.json are learnt from labelled sentences by benchmarks/checks/train.py.
"""

import json
import re
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from bedside.language.phrasebook import Phrasebook


@dataclass(frozen=True)
class WordingClassifier:
    """A word in one of the `kinds` counts as that kind. `cues` are the lists whose presence counts."""

    name: str
    phrases: Phrasebook
    kinds: list[str]
    cues: list[str]

    def score(self, words: str) -> float:
        """About 1 for a clear yes and -1 for a clear no."""
        weights = _weights()[self.name]
        return weights[""] + sum(weights.get(name, 0) * value for name, value in self.features(words).items())

    def features(self, words: str) -> dict[str, float]:
        """A vector of length 1, by name."""
        shape = words
        for kind in self.kinds:
            shape = getattr(self.phrases, kind).sub(kind.upper(), shape)
        shape = re.sub(r"\b[a-z]{3,}ed\b", "PAST", shape)
        found = dict.fromkeys([*_runs(words, 2), *_runs(shape, 3)], 1.0)
        found |= {f"<{cue}>": 2.0 for cue in self.cues if getattr(self.phrases, cue).search(words)}
        length = sum(value**2 for value in found.values()) ** 0.5
        return {name: value / length for name, value in found.items()}


def _runs(words: str, longest: int) -> list[str]:
    marked = ["^", *words.split(), "$"]
    sizes = range(1, longest + 1)
    return [" ".join(marked[at : at + size]) for size in sizes for at in range(len(marked) - size + 1)]


@cache
def _weights() -> dict[str, dict[str, float]]:
    learnt = json.loads((files(__package__) / "wordings.json").read_bytes())
    return {name: each["weights"] | {"": each["bias"]} for name, each in learnt.items()}
