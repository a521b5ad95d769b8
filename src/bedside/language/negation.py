"""Whether a clause denies or hedges what it says. It is Bedside's only such rule.

A clause is given in `plain` or `marked` words.
"""

import re

from bedside.language.passage import Passage
from bedside.language.phrasebook import Phrasebook

_book = Phrasebook("clauses")
_CHARACTERS_OF_A_RETRACTION = 60


def is_negated(clause: str, position: int) -> bool:
    """Whether a denial reaches the word that starts at `position`."""
    ends = [each.end() for each in _book.denial_ends.finditer(clause) if each.end() <= position]
    return bool(_book.denial.search(clause[max(ends, default=0) : position].strip()))


def is_contrasted(clause: str) -> bool:
    """Whether it only names what something else is not: "rather than E11"."""
    return bool(_book.contrast.match(clause))


def is_hedged(clause: str) -> bool:
    return bool(_book.hedge.search(clause))


def is_taken_back(sentence: Passage) -> bool:
    """Whether the speaker withdraws it straight afterwards."""
    following = sentence.part(
        sentence.end, min(sentence.end + _CHARACTERS_OF_A_RETRACTION, len(sentence.turn.text))
    )
    return bool(_book.retracts.search(following.words))


def polarity(clause: str, so: re.Pattern[str], not_so: re.Pattern[str] | None = None) -> bool | None:
    """Whether it says that something is so, given the phrases for and against. None if it has neither."""
    for phrases, meaning in ((not_so, False), (so, True)):
        if phrases and (said := phrases.search(clause)):
            is_denied = (
                is_negated(clause, said.start())
                or re.search(r" (?:not|never|no longer) ", said[0])
                or _book.filled_with_no.match(clause, said.end() + 1)
            )
            return meaning != bool(is_denied)
    return None


def lacking(description: str) -> set[str]:
    """The words for what a description says is absent: "angina" and "without", in "CAD without angina"."""
    return {word for phrase in _book.lacking.findall(description) for word in phrase.split()}
