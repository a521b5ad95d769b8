"""Listening to a stretch again, and keeping the other things that may have been said."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher
from typing import Protocol

import numpy as np

from bedside.audio.speech.drug_names import drug_named
from bedside.audio.speech.hearing import Word

# A hearing that is less likely than this is ruled out.
LEAST_LIKELY = 0.01

_EDGES = re.compile(r"^(\W*)(.*?)(\W*)$", re.DOTALL)


class Stretch(Protocol):
    """Sound that a recogniser has taken in, and can be asked about."""

    def text(self, vocabulary: Sequence[str]) -> str:
        """What the recogniser hears once it was shown the vocabulary."""

    def hearings(self, *, digit_by_digit: bool = False) -> list[tuple[str, float]]:
        """Its likeliest texts, each with its log-likelihood."""

    def likelihoods(self, texts: Sequence[str], vocabulary: Sequence[str]) -> list[float]:
        """The log-likelihood that it starts with each text, once the recogniser was shown the vocabulary."""


def shares(log_likelihoods: Sequence[float]) -> list[float]:
    odds = np.exp(np.subtract(log_likelihoods, max(log_likelihoods)))
    return [float(share) for share in odds / odds.sum()]


def likeliest(options: Sequence[tuple[Sequence[str], float]], first: Sequence[Word] = ()) -> list[Word]:
    """The best of several hearings of one place. The part in which the others differ has them as rivals.

    The other words stay as doubtful as they were in the `first` hearing.
    """
    as_before = {word.text: word for word in first if not drug_named(word.bare)}

    def kept(texts: Sequence[str]) -> list[Word]:
        return [as_before.get(text) or Word(text) for text in texts]

    totals: dict[tuple[str, ...], float] = defaultdict(float)
    for words, share in options:
        totals[tuple(words)] += share
    best, *others = sorted(totals, key=totals.__getitem__, reverse=True)
    others = [each for each in others if totals[each] >= LEAST_LIKELY]
    if not others:
        return kept(best)
    start = _shared([best, *others])
    stop = _shared([each[start:][::-1] for each in (best, *others)])
    heard, *rivals = (" ".join(each[start : len(each) - stop]) for each in (best, *others))
    likely: Mapping[str, float] = {
        Word(rival).bare: round(totals[each], 2) for rival, each in zip(rivals, others, strict=True)
    }
    return [
        *kept(best[:start]),
        Word(heard, doubtful=True, rivals=likely),
        *kept(best[len(best) - stop :]),
    ]


def _shared(hearings: Sequence[Sequence[str]]) -> int:
    """How many words they all start with. At least one is left of each."""
    most = max(0, min(map(len, hearings)) - 1)
    return next((place for place in range(most) if len({each[place] for each in hearings}) > 1), most)


def same_words(one: Sequence[str], other: Sequence[str]) -> dict[int, int]:
    """For each word that two hearings share, its place in the one and in the other."""
    bare, other_bare = ([Word(word).bare.lower() for word in each] for each in (one, other))
    blocks = SequenceMatcher(None, bare, other_bare, autojunk=False).get_matching_blocks()
    return {start + step: other_start + step for start, other_start, size in blocks for step in range(size)}


def in_place_of(words: Sequence[Word], text: str) -> str:
    """With the punctuation that was around the words."""
    first, last = _EDGES.match(words[0].text), _EDGES.match(words[-1].text)
    return f"{first[1] if first else ''}{text}{last[3] if last else ''}"
