"""Invented names for one call's people and places."""

from collections.abc import Iterator
from itertools import count, islice, product
from random import Random
from typing import Literal

from bedside.language.names import is_same_name

Kind = Literal["given", "family", "place"]

# Common, and one word piece each: the reader rates the words around a rare name differently. None is also a
# word or a disease, or sounds like another. The given names suit anyone, so "he" and "she" still read right.
_GIVEN = (
    "Adrian Ashley Avery Blake Cameron Casey Charlie Chris Courtney Dana Dylan Francis Frankie Jackie Jamie "
    "Jesse Jody Kelly Kendall Leslie Lindsay Logan Lynn Morgan Noel Peyton Quinn Riley Ronnie Rory Shannon "
    "Shawn Sidney Taylor Terry Toby Tracy"
).split()
_FAMILY = (
    "Alvarez Armstrong Barnes Bates Caldwell Carlson Castillo Chapman Chavez Cummings Cunningham Davidson "
    "Delgado Dunn Edwards Ferguson Fischer Flores Fowler Gallagher Garcia Gibbs Gomez Gonzalez Goodwin "
    "Hammond Hartman Hawkins Haynes Hernandez Higgins Hodges Hogan Jenkins Klein Kramer Larson Lopez Malone "
    "Mendoza Moore Morales Morrison Myers Nguyen Olson Ortiz Patel Patterson Pearson Perez Perkins "
    "Ramirez Ramos Reeves Robbins Rodriguez Romero Ruiz Sanchez Saunders Schneider Simmons Snyder Sutton "
    "Torres Townsend Vargas Wagner Walsh Watkins Yates Zimmerman"
).split()
_STARTS = "Ald Ash Brin Cald Dun Elm Fen Gar Hal Kel Lang Mar Nor Pem Ros Stan Thorn Wen Whit Yar".split()
_PLACES = [*map("".join, product(_STARTS, "haven mere vale crest hollow brook field ford port glen".split()))]
_SUPPLIES = {"given": _GIVEN, "family": _FAMILY, "place": _PLACES}
# Calls that are already stored have these.
_FORMER = [
    *"Arden Auden Blaise Briar Calder Corin Darby Ellery Emlyn Fenn Hollis Isley Jorey Keaton Kerrin".split(),
    *"Landry Larkin Linden Marlow Merritt Oakley Perrin Ridley Rennie Sorrel Tarian Teagan Tierney".split(),
    *("Vesper", "Winslow"),
    *map("".join, product(_STARTS, "acott lowe iver wick ridge stow by ard ings ham".split())),
]
_MOST_COMPARED = 50

# Redaction replaces each of these wherever a call has it, so that none is ever a real person's.
RESERVED = frozenset(name.lower() for name in [*_GIVEN, *_FAMILY])
_PEOPLE = RESERVED | {name + name[-1] for name in RESERVED} | {name.lower() for name in _FORMER}


def is_alias(word: str) -> bool:
    """Whether a word of a redacted call is a person's invented name, unless it is the agent's own."""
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
        self._unused = {kind: self._supply(kind) for kind in _SUPPLIES}

    def of(self, key: str) -> str:
        if key not in self._chosen:
            self._chosen[key] = self._respelled(key) or next(self._unused[self.kinds.get(key, "family")])
        return self._chosen[key]

    def _respelled(self, key: str) -> str | None:
        """Bob and Robert, or Jonson and Johnson, stay two spellings that a check takes for one name."""
        kind = self.kinds.get(key, "place")
        for other, alias in islice(self._chosen.items(), _MOST_COMPARED):
            are_alike = kind != "place" and self.kinds.get(other) == kind
            if are_alike and key and other and (is_same_name(key, other) or is_same_name(other, key)):
                while alias in self._chosen.values():
                    alias += alias[-1]
                return alias
        return None

    def _supply(self, kind: str) -> Iterator[str]:
        names = self._random.sample(_SUPPLIES[kind], len(_SUPPLIES[kind]))
        yield from (name for name in names if name.casefold() not in self._call_text)
        for syllables in count(1):
            for name, *more in product(names, *[_STARTS] * syllables):
                yield name + "".join(more).lower()
