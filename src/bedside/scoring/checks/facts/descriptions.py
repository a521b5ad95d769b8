"""Whether words describe a code.

An agent may paraphrase freely, so words that differ from the description prove nothing. They contradict
it only where they state its opposite, or fit another code better.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from bedside.language.claims.terms import ABSENT, QUALIFIERS, VAGUE, Terms, are_opposed, terms

# A tuple takes a fifth of the memory of a set.
Listed = tuple[str, ...]

# A long word that no code has may be the very word that makes a paraphrase right.
_WEIGHT_PER_UNKNOWN_LETTER = 0.35
_LONGEST_PLAIN_WORD = 7

# Shares of a set of terms, by weight.
_DESCRIBES_FROM = 0.5
_FITS_RIVAL_FROM = 0.65
_NAMES_EXACTLY_FROM = 0.85
_CLEARLY_BETTER_BY = 0.2


class Descriptions:
    """The wordings of every code of a release, the official one first.

    Words name a code when they have the share `named` of one of its wordings.
    """

    def __init__(self, wordings: Iterable[tuple[str, str]], named: float = 0.4) -> None:
        self._named = named
        self._by_code: dict[str, list[Listed]] = defaultdict(list)
        self._having: dict[str, list[tuple[str, Listed]]] = defaultdict(list)
        for code, wording in wordings:
            entry = (code, tuple(terms(wording)))
            self._by_code[code].append(entry[1])
            for term in entry[1]:
                self._having[term].append(entry)

    def fit(self, readings: Sequence[Terms], code: str, description: str) -> bool | None:
        """By the first reading that settles it. None where none describes this code or clearly another."""
        official = terms(description)
        # Of "a cough, and the flu test was positive", the cough alone is no fair reading for influenza.
        shared = (official - QUALIFIERS) & frozenset().union(*readings)
        fair = (said for said in readings if said & shared or not shared or said is readings[0])
        fits = (self._fit(said, code, official) for said in fair)
        return next((each for each in fits if each is not None), None)

    def covers(self, said: Terms, description: str) -> bool:
        """Whether the words have most of the description, and nothing besides."""
        official = terms(description)
        return said <= official and self._share(official - QUALIFIERS, said) >= _FITS_RIVAL_FROM

    def _fit(self, said: Terms, code: str, official: Terms) -> bool | None:
        if are_opposed(said, official) and (said & official or said <= QUALIFIERS):
            return False
        own = official.union(*self._by_code.get(code, ()))
        above = [each for length in range(3, len(code) + 1) for each in self._by_code.get(code[:length], ())]
        inherited = own.union(*above)
        is_listed = any(said <= official.union(wording) for wording in above)
        if above and code not in self._by_code:
            # Only codes without a seventh character are compared, so its words are set aside.
            said -= official.difference(*above)
        for term in said - official:
            for rival, wording in self._having.get(term, ()):
                if code.startswith(rival) or rival.startswith(code):
                    continue
                is_official = wording is self._by_code[rival][0]
                if rival[:3] == code[:3]:
                    is_named = is_official or self._share(frozenset(wording) - QUALIFIERS, said) == 1
                    better = is_named and term not in own and self._fits_neighbour(said, own, wording)
                    # Words that have the whole description and more must have most of the rival's too.
                    better &= (
                        not official <= said or self._share(frozenset(wording), said) >= _FITS_RIVAL_FROM
                    )
                elif term in inherited:
                    better = is_official and not is_listed and said - VAGUE == set(wording) - VAGUE
                else:
                    better = self._names_another(said, inherited, term, wording)
                if better:
                    return False
        return True if self._share(said - QUALIFIERS, inherited) >= _DESCRIBES_FROM else None

    def _fits_neighbour(self, said: Terms, own: Terms, wording: Listed) -> bool:
        return (said & own).issubset(wording) and self._share(said, wording) >= _FITS_RIVAL_FROM

    def _names_another(self, said: Terms, own: Terms, term: str, wording: Listed) -> bool:
        if term in QUALIFIERS or term.startswith(ABSENT) or self._share(said, wording) < _FITS_RIVAL_FROM:
            return False
        named = self._share(frozenset(wording) - QUALIFIERS, said)
        own_share = self._share(said - QUALIFIERS, own)
        is_all_rival = named >= _FITS_RIVAL_FROM and said.issubset(wording) and own_share < _DESCRIBES_FROM
        if named >= _NAMES_EXACTLY_FROM or is_all_rival:
            return self._share(said, wording) >= self._share(said, own) + _CLEARLY_BETTER_BY
        may_be_plain_english = sum(map(len, said.intersection(wording))) <= _LONGEST_PLAIN_WORD
        is_unrelated = own_share < _DESCRIBES_FROM / 2
        return named >= self._named and is_unrelated and not may_be_plain_english

    def _share(self, these: Terms, among: Iterable[str]) -> float:
        """How much of `these` is among the others, where rare terms count for more."""
        total = sum(map(self._weight, these))
        return sum(map(self._weight, these.intersection(among))) / total if total else 0

    def _weight(self, term: str) -> float:
        having = self._having.get(term)
        return (
            math.log(1 + len(self._by_code) / len(having))
            if having
            else _WEIGHT_PER_UNKNOWN_LETTER * len(term)
        )
