"""A text cut into the options that it names. A goal's wishes are read the same way, so the two compare."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import get_args

from bedside.language.english import plain
from bedside.language.terms import Dimension, Term, terms_in

# Options are compared with each other, and nobody listens to more than these.
MAX_TERMS = 150
WHEN: frozenset[Dimension] = frozenset({"soon", "weekday", "date", "part", "time"})
_FAMILIES = {"soon": "day", "weekday": "day", "date": "day", "part": "time"}
# What parts two options, the surest first.
_SEPARATORS = [
    re.compile(each) for each in (r"(?i),? \bor\b|;|\n|(?<!Dr)(?<!\.m)[.?] ", r"(?i),? \band\b", ",")
]
_CHANGE = re.compile(r"(?i)\b(?:mov|reschedul|chang|switch|push)\w*\b(?P<old>.*?\b(?:to|for)\b)?")
_REPLACED = re.compile(r"(?i)\b(?:instead of|rather than) [^,.;?]*")
# As in "I have a two forty-five".
_CLOCK_AS_NOUN = re.compile(r"(?i)\ban? (?=[a-z]+ (?:fifteen|thirty|forty[- ]five)\b(?![- ](?:day|min|dol)))")
_LINKS = {"date": ", ", "time": " at ", "person": " with ", "place": " at ", "handover": ", ", "visit": ", "}


@dataclass(frozen=True)
class Option:
    """`terms` has also what it shares with its neighbours: the day, in "Monday at 9 or 10"."""

    text: str
    terms: Mapping[Dimension, Term] = field(default_factory=dict)
    # Its number or letter in a list.
    mark: str = ""

    @property
    def is_slot(self) -> bool:
        return not WHEN.isdisjoint(self.terms)

    @property
    def is_a_span(self) -> bool:
        """As opening hours are."""
        return any(term.low != term.high for name, term in self.terms.items() if name != "part")

    @property
    def in_short(self) -> str:
        """Its terms alone, such as "Thursday at 4:15 PM with Dr. Rao". A price only where that is all."""
        said = ""
        for dimension in get_args(Dimension):
            term = self.terms.get(dimension)
            is_aside = said and dimension == "price" and term and term.low == term.high
            if term and term.quote and not is_aside:
                is_bound = term.low != term.high and dimension in ("time", "date")
                link = " " if is_bound else _LINKS.get(dimension, " ")
                said += link + term.quote if said else term.quote
        return said

    def compared_with(self, wanted: "Option", *, wholly: bool = False) -> list[bool | None]:
        """Whether this meets each wanted term, or lies wholly in it. None where it does not say."""
        found: list[bool | None] = []
        for dimension, term in wanted.terms.items():
            own = self.terms.get(dimension)
            if dimension in ("part", "time"):
                own = self.terms.get("time") or self.terms.get("part")
            if not term.quote and "date" in self.terms:
                continue
            if term.names and term.names & set(plain(self.text).replace("'s", "").split()):
                found.append(True)
            elif own:
                found.append(own.is_within(term) if wholly else own.meets(term))
            else:
                is_today = dimension == "soon" and term.high == 0
                found.append(False if is_today and {"weekday", "date"} & {*self.terms} else None)
        return found


def options_in(text: str) -> list[Option]:
    """One for each time that a kind of term comes again. None if the text has no term."""
    text = _CLOCK_AS_NOUN.sub("at ", text)
    groups: list[list[Term]] = [[]]
    shared: list[list[Term]] = [[]]
    cuts = [0]
    for term in terms_in(text)[:MAX_TERMS]:
        own = groups[-1]
        if (cut := _cut_before(term, own, shared[-1], text)) is not None:
            moved = [each for each in own if each.start >= cut and each.quote]
            groups[-1] = kept = [each for each in own if each not in moved]
            shared.append(_leading([*shared[-1], *kept], [*moved, term][0]))
            groups.append(moved)
            cuts.append(cut)
        groups[-1].append(term)
    options: list[Option] = []
    following: list[Term] = []
    ends = [*cuts[1:], len(text)]
    for own, before, start, end in reversed([*zip(groups, shared, cuts, ends, strict=True)]):
        # In "9 or 10 on Monday", the day comes last.
        is_bare = len(own) == 1 and following and following[0].dimension == own[0].dimension
        after = [each for each in following if is_bare and not before and _family(each) != _family(own[0])]
        following = [*own, *after]
        terms = {it.dimension: it for it in sorted([*before, *following], key=lambda it: bool(it.quote))}
        options.insert(0, Option(text[start:end].strip(" ,;.?\n"), terms))
    return [each for each in options if each.terms]


def under(option: Option, heading: Option) -> Option:
    """With the terms that the heading of its list gives, unless it has its own of that kind."""
    own = {_family(each) for each in option.terms.values()}
    given = {name: each for name, each in heading.terms.items() if _family(each) not in own}
    return replace(option, terms={**given, **option.terms})


def without_the_old(text: str) -> str:
    """Of "move Monday's visit to Friday", only what it is to become."""
    return _CHANGE.sub(lambda found: "" if found["old"] else found[0], _REPLACED.sub("", text), count=1)


def _family(term: Term) -> str:
    return _FAMILIES.get(term.dimension, term.dimension)


def _cut_before(term: Term, own: list[Term], shared: list[Term], text: str) -> int | None:
    """Where a new option starts, if this term belongs to one."""
    if not (own and term.quote):
        return None
    same = [each for each in own if each.dimension == term.dimension and each.quote]
    if same and (same[-1].low, same[-1].high, same[-1].names) == (term.low, term.high, term.names):
        # "Monday at 9 or Monday at 2" has two, and "9:00 (09:00)" has one.
        is_parted = _SEPARATORS[0].search(text, same[-1].end, term.start)
        same = same if is_parted and term.dimension in WHEN else []
    if same:
        found = (list(each.finditer(text, same[-1].end, term.start)) for each in _SEPARATORS)
        return next((marks[-1].end() for marks in found if marks), term.start)
    is_shared = any(_family(each) == _family(term) for each in shared)
    is_kin = any(_family(each) == _family(term) and each.quote for each in own)
    if is_shared and not is_kin:
        marks = (each.search(text, own[-1].end, term.start) for each in _SEPARATORS)
        return next((mark.end() for mark in marks if mark), None)
    alternative = re.search(r"(?i)\bor\b", text[own[-1].end : term.start])
    # As in "mornings or Tuesdays".
    is_listed = re.fullmatch(r",? (?:n?or|(and)) (?:on |in the )?", text[own[-1].end : term.start])
    are_times = {term.dimension, own[-1].dimension} <= WHEN
    if is_listed and are_times and (not is_listed[1] or term.quote.endswith("s")):
        return term.start
    return own[-1].end + alternative.end() if alternative and is_kin else None


def _leading(terms: list[Term], first: Term) -> list[Term]:
    """The terms of one option that stand before the kind with which the next one starts."""
    families = [_family(each) for each in terms]
    return terms[: families.index(_family(first))] if _family(first) in families else []
