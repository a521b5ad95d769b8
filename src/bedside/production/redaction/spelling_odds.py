"""Whether a word that no list has is spelled more like a person's name or like a medical term."""

import math
from collections import Counter
from collections.abc import Collection, Iterator, Mapping


def learn(names: Collection[str], terms: Collection[str]) -> dict[str, float]:
    """Naive Bayes over runs of letters: for each run, the log of how much commoner it is in names."""
    in_names, in_terms = (Counter(run for word in words for run in _runs(word)) for words in (names, terms))
    ratio = in_terms.total() / in_names.total()
    return {
        run: round(math.log((in_names[run] * ratio + 0.3) / (in_terms[run] + 0.3)), 2)
        for run in sorted(in_names.keys() | in_terms.keys())
        if in_names[run] + in_terms[run] > 1
    }


def name_odds(weights: Mapping[str, float], word: str) -> float:
    """Above zero, the word is more like a name."""
    runs = list(_runs(word[:40]))
    return sum(weights.get(run, 0) for run in runs) / len(runs)


def _runs(word: str) -> Iterator[str]:
    marked = f"^{word}$"
    return (marked[at : at + size] for size in (2, 3, 4) for at in range(len(marked) - size + 1))
