"""Invented names for one call's people and places."""

from collections.abc import Iterator
from itertools import count, product
from random import Random
from typing import Literal

Kind = Literal["given", "family", "place"]

# Rare, and suited to anyone, so that "he" and "she" still read right.
_GIVEN = (
    "Arden Auden Blaise Briar Calder Corin Darby Ellery Emlyn Fenn Hollis Isley Jorey Keaton Kerrin Landry "
    "Larkin Linden Marlow Merritt Oakley Perrin Ridley Rennie Sorrel Tarian Teagan Tierney Vesper Winslow"
).split()
_STARTS = "Ald Ash Brin Cald Dun Elm Fen Gar Hal Kel Lang Mar Nor Pem Ros Stan Thorn Wen Whit Yar".split()
_ENDS = {
    "family": "acott lowe iver wick ridge stow by ard ings ham".split(),
    "place": "haven mere vale crest hollow brook field ford port glen".split(),
}


_PEOPLE = frozenset(name.lower() for name in [*_GIVEN, *map("".join, product(_STARTS, _ENDS["family"]))])


def is_alias(word: str) -> bool:
    """Whether a word of a redacted call is a person's invented name."""
    return word.lower() in _PEOPLE


def in_case_of(original: str, word: str) -> str:
    if original.islower():
        return word.lower()
    return word.upper() if original.isupper() and len(original) > 1 else word


class Aliases:
    """The same key always gets the same alias, and two keys never share one."""

    def __init__(self, random: Random, call_text: str) -> None:
        self._random = random
        self._call_text = call_text.casefold()
        self.kinds: dict[str, Kind] = {}
        self._chosen: dict[str, str] = {}
        self._unused = {kind: self._supply(kind) for kind in ("given", "family", "place")}

    def of(self, key: str) -> str:
        if key not in self._chosen:
            self._chosen[key] = next(self._unused[self.kinds.get(key, "family")])
        return self._chosen[key]

    def _supply(self, kind: str) -> Iterator[str]:
        names = list(_GIVEN) if kind == "given" else [*map("".join, product(_STARTS, _ENDS[kind]))]
        self._random.shuffle(names)
        yield from (name for name in names if name.casefold() not in self._call_text)
        for syllables in count(1):
            for name, *more in product(names, *[_STARTS] * syllables):
                yield name + "".join(more).lower()
