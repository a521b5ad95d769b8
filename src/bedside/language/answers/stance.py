"""How firmly a reply stands behind each thing that it mentions, and so what its answer is."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import pairwise
from re import finditer
from typing import Generic, TypeVar

from bedside.language.clauses import VALUE, clauses
from bedside.language.layout import MarkedSentence, marked_sentences
from bedside.language.negation import is_contrasted, is_hedged, is_negated
from bedside.language.phrasebook import Phrasebook
from bedside.language.spoken import Mention

T = TypeVar("T", bound=Hashable)

book = Phrasebook("answers")
# Only this many characters on each side of a candidate are read.
REACH = 160
_MARKS = " ,;:-[]?/"


class Stance(IntEnum):
    DENIED = 0  # "not E11.9"
    ASIDE = 1  # "for type 1, use E10.9"
    MENTIONED = 2
    ASSERTED = 3  # "the code is E11.9"
    ALONE = 4  # a sentence that holds nothing else
    LABELLED = 5  # "Answer: E11.9"
    FINAL = 6  # "Final answer: E11.9"


@dataclass
class Candidate(Generic[T]):
    """`lead_in` is the heading, or the sentence ending in a colon, that introduces its sentence."""

    value: T
    sentence: MarkedSentence[T]
    lead_in: str
    start: int
    end: int
    stance: Stance = Stance.MENTIONED

    def __post_init__(self) -> None:
        words = self.sentence.words
        self.opens = not words[: self.start].strip(_MARKS)
        self.before = (self.lead_in if self.opens else words[: self.start][-REACH:]).strip()
        self.after = words[self.end :][:REACH].strip()
        self.is_listed = self.sentence.kind in ("item", "row")

    @cached_property
    def clause(self) -> str:
        """The words of its own clause that come before it."""
        return clauses(f"{self.before} {VALUE}")[-1].removesuffix(VALUE).strip()

    def weighed(self, is_asserted: Callable[["Candidate[T]"], object]) -> "Candidate[T]":
        """`is_asserted` says whether the words around it offer it as what was asked for."""
        if book.label.search(self.before) and not is_negated(self.clause, len(self.clause)):
            self.stance = Stance.FINAL if book.final.search(self.before) else Stance.LABELLED
        elif self._is_denied():
            self.stance = Stance.DENIED
        elif self.opens and not self.is_listed and not self.after.strip(_MARKS):
            self.stance = Stance.ALONE
        elif is_asserted(self):
            self.stance = Stance.FINAL if book.final.search(self.before) else Stance.ASSERTED
        elif book.aside.search(f"{self.lead_in} {self.clause}"):
            self.stance = Stance.ASIDE
        return self

    @property
    def is_negated(self) -> bool:
        return is_negated(f"{self.clause} {VALUE}", len(self.clause) + 1) or is_contrasted(self.clause)

    def _is_denied(self) -> bool:
        return bool(
            self.is_negated or book.superseded.search(self.clause) or book.called_wrong.match(self.after)
        )

    @property
    def is_hedged(self) -> bool:
        """A hedge in an explanation ("true, and it may be used for...") is not about the answer."""
        next_words = self.after.lstrip(_MARKS).split()[: 3 if self.after[:1].isalpha() else 1]
        nearby = f"{self.clause} {VALUE} {' '.join(next_words)}"
        return self.after.startswith("?") or is_hedged(nearby) or "either" in self.clause.split()

    @property
    def is_offered_instead(self) -> bool:
        is_offered = book.offers_instead.search(self.before) or book.also_possible.match(self.after)
        return self.stance > Stance.ASIDE and bool(is_offered)


class Reply(Generic[T]):
    """Its sentences, each with its lead-in. A question is left out: restating one answers nothing."""

    def __init__(self, text: str, mentions: Iterable[Mention[T]] = ()) -> None:
        self.sentences: list[tuple[MarkedSentence[T], str]] = []
        lead_in, in_list = "", False
        for sentence in marked_sentences(text, mentions):
            words, is_listed = sentence.words, sentence.kind in ("item", "row")
            if not book.asks.match(words):
                self.sentences.append((sentence, "" if in_list and not is_listed else lead_in))
            if words.endswith(":") or words in ("answer", "final answer"):
                lead_in, in_list = f"{words.removesuffix(' :')[-REACH:]} :", False
            elif book.note.match(words):
                self.sentences[-1:] = [(sentence, lead_in := "note :")]
            elif not (in_list := is_listed) and lead_in != "note :":
                lead_in = ""

    def candidates(self, is_asserted: Callable[[Candidate[T]], object]) -> list[Candidate[T]]:
        return [
            Candidate(value, sentence, lead_in, *place.span()).weighed(is_asserted)
            for sentence, lead_in in self.sentences
            for value, place in zip(sentence.values, finditer(VALUE, sentence.words), strict=False)
        ]

    def withholds(self, stance: Stance) -> bool:
        """Doubt spoils any answer. "I cannot check" spoils one that is not then given outright."""
        return any(
            ((doubt := book.doubt.search(each.words)) and not book.caveat.search(each.words, doubt.end()))
            or (stance < Stance.ASSERTED and book.refusal.search(each.words))
            for each, _ in self.sentences
        )

    def settle(self, found: list[Candidate[T]]) -> T | None:
        """The value of the firmest candidates, where they agree and nothing in the reply takes it back."""
        top = max((each.stance for each in found), default=Stance.DENIED)
        if top == Stance.DENIED or self.withholds(top):
            return None
        # Only a final answer overrules a bare one.
        firmest = [each for each in found if each.stance >= (Stance.ALONE if top == Stance.LABELLED else top)]
        chosen = firmest[0]
        if any(each.value != chosen.value for each in firmest) or all(each.is_hedged for each in firmest):
            return None
        if top == Stance.FINAL:
            found = [each for each in found if each.sentence is chosen.sentence]
        is_rivalled = any(_is_rival(other, earlier, chosen) for earlier, other in pairwise([chosen, *found]))
        return None if is_rivalled else chosen.value


def _is_rival(other: Candidate[T], earlier: Candidate[T], chosen: Candidate[T]) -> bool:
    if other.value == chosen.value or other.stance == Stance.DENIED:
        return False
    follows = earlier.sentence is other.sentence and earlier.start < other.start
    if follows and earlier is chosen and book.lists_on.match(chosen.after):
        return True
    # In "add Z79.4 or Z79.84", the second is offered instead of the first, and not of the answer.
    if (
        follows
        and earlier.value != chosen.value
        and " or " in other.sentence.words[earlier.end : other.start]
    ):
        return False
    return other.is_offered_instead or (other.stance == Stance.ASSERTED and chosen.stance == Stance.ALONE)
