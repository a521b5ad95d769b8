"""Invented digits and letters for one call's numbers.

A number, its fragments and its mishearings share one secret substitution, drawn for them alone and then
forgotten. So the halves of an id still add up to the whole, and a wrong read-back is wrong in the same place.
"""

from bisect import bisect_left
from collections import defaultdict
from functools import cached_property
from random import Random
from string import digits

# A, I and O read as words or as a zero, so they trade places only with each other.
_LETTER_GROUPS = ("BCDEFGHJKLMNPQRSTUVWXYZ", "AIO")
_SHARED_RUN = 3
_DRAWS = 10


class Scrambler:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._values: list[str] = []
        self._tables: dict[int, dict[int, int]] = {}

    def add(self, value: str) -> int:
        """Every value is added, in the order of the call, before any is scrambled."""
        self._values.append(value)
        return len(self._values) - 1

    def scramble(self, number: int, characters: str) -> str:
        family = self._families[number]
        if family not in self._tables:
            self._tables[family] = self._draw_unlike(family)
        return characters.translate(self._tables[family])

    @cached_property
    def _families(self) -> list[int]:
        """For each value, the longest value that it is linked to."""
        heads = list(range(len(self._values)))

        def head(number: int) -> int:
            while heads[number] != number:
                heads[number] = heads[heads[number]]
                number = heads[number]
            return number

        for one, other in self._links():
            shorter, longer = sorted((head(one), head(other)), key=lambda each: len(self._values[each]))
            heads[shorter] = longer
        return [head(number) for number in range(len(heads))]

    def _links(self) -> list[tuple[int, int]]:
        holders: dict[str, list[int]] = defaultdict(list)
        for number, value in enumerate(self._values):
            sizes = range(1, min(_SHARED_RUN, len(value) - 1) + 1)
            runs = {value[at : at + size] for size in sizes for at in range(len(value) - size + 1)}
            for run in runs | ({value} if len(value) == _SHARED_RUN else set()):
                holders[run].append(number)
        links = [
            (each[0], other) for run, each in holders.items() if len(run) == _SHARED_RUN for other in each
        ]
        first_seen: dict[str, int] = {}
        for number, value in enumerate(self._values):
            if len(value) < _SHARED_RUN:
                at = bisect_left(holders[value], number)
                around = holders[value][max(0, at - 1) : at + 1] or [max(0, number - 1)]
                links.append((number, min(around, key=lambda other: abs(other - number))))
                links.append((number, first_seen.setdefault(value, number)))
        return links

    def _draw_unlike(self, family: int) -> dict[int, int]:
        """Where it can be had, no invented group of digits is one that was really said."""
        own = self._runs_by_family[family]
        for _ in range(_DRAWS):
            table = self._draw(self._values[family])
            if not any(run.translate(table) in self._all_runs for run in own):
                break
        return table

    @cached_property
    def _runs_by_family(self) -> dict[int, set[str]]:
        runs: dict[int, set[str]] = defaultdict(set)
        for family, value in zip(self._families, self._values, strict=True):
            runs[family] |= {
                value[at : at + _SHARED_RUN] for at in range(max(1, len(value) - _SHARED_RUN + 1))
            }
        return runs

    @cached_property
    def _all_runs(self) -> set[str]:
        return set().union(*self._runs_by_family.values())

    def _draw(self, longest: str) -> dict[int, int]:
        """No character maps to itself, and a number that did not start with 0 or 1 still does not."""
        while True:
            table = str.maketrans(digits, self._deranged(digits))
            if longest[:1] in "01" or longest[:1].translate(table) not in "01":
                break
        for letters in _LETTER_GROUPS:
            table |= str.maketrans(letters, self._deranged(letters))
        return table

    def _deranged(self, characters: str) -> str:
        while True:
            shuffled = self._random.sample(characters, len(characters))
            if all(one != other for one, other in zip(characters, shuffled, strict=True)):
                return "".join(shuffled)
