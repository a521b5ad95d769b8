"""Which drug names a recogniser's words sound like. It may have cut a name into several everyday words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from bedside.audio.speech.drug_names import drug_named, respellings
from bedside.audio.speech.hearing import Word

_MOST_WORDS, _MOST_PLACES, _MOST_NAMES = 5, 8, 7
# Likeness is from 0 to 1. Everyday words that were heard clearly must sound very like a common drug.
_LEAST_LIKENESS, _VERY_LIKE = 0.62, 0.82
# How far a name may lie behind the best one, and still compete.
_BEHIND = 0.36
# Common drugs are said more often, and a long name fits less often by chance.
_IF_COMMON, _FOR_A_LETTER, _USUAL_LETTERS = 0.08, 0.015, 8
_CLEARLY_HEARD = 0.7

_Rules = Sequence[tuple[str, str]]
_SAME_SOUND: _Rules = (
    ("[^a-z]", ""), ("ph", "f"), ("ch(?=[lr])|ck|c(?![eiyh])|q", "k"), ("c(?=[eiy])|^x|z", "s"),
    ("g(?=[eiy])", "j"), ("x", "ks"), ("y", "i"), ("(?<=[^aeiou])e$", ""), (r"(.)\1", r"\1"),
)  # fmt: skip
_SAME_BY_PHONE: _Rules = (
    ("v|th", "f"), ("g", "k"), ("d", "t"), ("b", "p"), ("m", "n"), ("[hw]", ""), ("[aeiou]+", "a"),
    (r"(.)\1", r"\1"),
)  # fmt: skip


@dataclass(frozen=True)
class Fit:
    """A name, and the words `start:stop` that sound most like it."""

    name: str
    start: int
    stop: int
    likeness: float


class DrugLikeness:
    """Of every short run of the words to every name."""

    def __init__(self, words: Sequence[Word]) -> None:
        self._names, is_common, self._lead, _ = _vocabulary()
        runs = [
            (start, stop)
            for start in range(len(words))
            for stop in range(start + 1, min(len(words), start + _MOST_WORDS) + 1)
            if not any(word.rivals or any(map(str.isdigit, word.text)) for word in words[start:stop])
        ]
        self._starts, self._stops = np.array(runs, int).reshape(-1, 2).T
        self._likeness = _likeness([words[start:stop] for start, stop in runs])
        is_odd = np.array([any(map(is_odd_word, words[start:stop])) for start, stop in runs], bool)
        may_fit = is_odd[:, None] | (is_common & (self._likeness >= _VERY_LIKE))
        self._rated = (self._likeness + self._lead) * may_fit

    def places(self) -> Iterator[list[Fit]]:
        """For each place that may hold a drug, the names that fit it, the best first. No two overlap."""
        is_free = np.ones(len(self._starts), bool)
        for _ in range(_MOST_PLACES):
            of_run = self._rated.max(axis=1) * is_free
            if of_run.max(initial=0) < _LEAST_LIKENESS:
                return
            start, stop = self._starts[of_run.argmax()], self._stops[of_run.argmax()]
            fits = self._best(is_free & (self._starts < stop) & (self._stops > start))
            start, stop = span_of(fits)
            is_free &= (self._stops <= start) | (self._starts >= stop)
            yield fits

    def best(self) -> list[Fit]:
        is_likely = self._rated.max(initial=0) >= _LEAST_LIKENESS
        return self._best(np.ones(len(self._starts), bool)) if is_likely else []

    def fit(self, name: str, start: int = 0, stop: int | None = None) -> Fit:
        """However poor it is, within these words."""
        is_within = (self._starts >= start) & (self._stops <= (stop or self._stops.max(initial=0)))
        if not is_within.any():
            return Fit(name, start, start, 0)
        column = self._names.index(name)
        return self._fit(int(np.where(is_within, self._likeness[:, column], -1).argmax()), column)

    def _best(self, runs: NDArray[np.bool_]) -> list[Fit]:
        rated = self._rated * runs[:, None]
        of_name = rated.max(axis=0)
        return [
            self._fit(int(rated[:, column].argmax()), column)
            for column in np.argsort(-of_name, kind="stable")[:_MOST_NAMES]
            if of_name[column] >= of_name.max() - _BEHIND
        ]

    def _fit(self, run: int, column: int) -> Fit:
        start, stop = int(self._starts[run]), int(self._stops[run])
        return Fit(self._names[column], start, stop, float(self._likeness[run, column]))


def span_of(fits: Sequence[Fit]) -> tuple[int, int]:
    return min(fit.start for fit in fits), max(fit.stop for fit in fits)


def is_odd_word(word: Word) -> bool:
    """It was not heard clearly, or is no everyday English."""
    is_english = all(part in _english() for part in word.bare.lower().split("-"))
    return word.probability < _CLEARLY_HEARD or not is_english or bool(drug_named(word.bare))


@cache
def _english() -> frozenset[str]:
    from spellchecker import SpellChecker

    return frozenset(SpellChecker().word_frequency.dictionary)


def _sounds(words: Sequence[Word]) -> tuple[str, str, str]:
    """As they are said, as a telephone lets them through, and their consonants."""
    said = "".join(_respelt(word.text.lower(), _SAME_SOUND) for word in words)
    return said, _respelt(said, _SAME_BY_PHONE), re.sub("[aeiou]", "", said)


def _respelt(word: str, rules: _Rules) -> str:
    for spelling, sound in rules:
        word = re.sub(spelling, sound, word)
    return word


@cache
def _vocabulary() -> tuple[list[str], NDArray[np.bool_], NDArray[np.float32], list[tuple[str, ...]]]:
    """The names, whether each is common, its lead over others of the same likeness, and their sounds."""
    names = list(respellings())
    is_common = np.array([bool(respellings()[name]) for name in names])
    lead = _IF_COMMON * is_common + _FOR_A_LETTER * np.array([len(name) - _USUAL_LETTERS for name in names])
    sounds = list(zip(*(_sounds([Word(name)]) for name in names), strict=True))
    return names, is_common, lead.astype(np.float32), sounds


def _likeness(runs: Sequence[Sequence[Word]]) -> NDArray[np.float32]:
    """A row for each run, and a column for each name."""
    from rapidfuzz.distance import Indel, Levenshtein
    from rapidfuzz.process import cdist

    names, _, _, sounds = _vocabulary()
    heard = list(map(_sounds, runs))
    measures = (Indel.normalized_similarity, Levenshtein.normalized_similarity)
    total = np.zeros((len(runs), len(names)), np.float32)
    for kind, of_names in enumerate(sounds):
        for measure in measures:
            total += cdist([each[kind] for each in heard], of_names, scorer=measure)
    return total / np.float32(len(sounds) * len(measures))
