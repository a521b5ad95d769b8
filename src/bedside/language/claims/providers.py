"""What a statement says of a provider: Medicare enrollment and its states, opting out, and exclusion."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bedside.language.answers.vocabularies import states
from bedside.language.claims.drug_names import book
from bedside.language.claims.statements import Statement
from bedside.language.negation import polarity

_LISTS = ("enrolled", "opted_out", "excluded")


class Listing(NamedTuple):
    """`name` is "enrolled", "opted_out", "excluded" or "ever_excluded"."""

    name: str
    affirmed: bool
    states: set[str]


def said_listings(said: Statement) -> Iterator[Listing]:
    # "Is enrolled and has no exclusions" is two claims, and the "no" belongs to one.
    for text in () if book.other_list.search(said.text) else book.next_list.split(said.text):
        stances = _stances(text)
        # Only a yes says anything: there are other reasons not to take Medicare.
        if polarity(text, book.takes_medicare) and said.answer is not False:
            stances.setdefault("opted_out", False)
        where, asked = _states(text, said.passage.quote), list(_stances(said.question.text))
        if not stances and len(asked) == 1:
            found = polarity(text, book.found, book.found_not)
            found = "not" not in text.split() if where and asked == ["enrolled"] else found
            stances = {} if found is None else {asked[0]: found}
        for name, affirmed in stances.items():
            # "None on record" is fair of someone who has been reinstated, and "never" is not.
            is_history = (book.once if affirmed else book.ever).search(text) and not book.at_present.search(
                text
            )
            yield Listing("ever_excluded" if name == "excluded" and is_history else name, affirmed, where)


def _stances(text: str) -> dict[str, bool]:
    stances = {name: polarity(text, getattr(book, name), getattr(book, f"{name}_not")) for name in _LISTS}
    return {name: stance for name, stance in stances.items() if stance is not None}


def _states(text: str, quote: str) -> set[str]:
    """Those of the sentence that this clause has after the word for enrollment."""
    after = re.split("enroll", text, maxsplit=1)[-1]
    named = (each for each in states(quote) if re.search(rf"\b{re.escape(each.quote.lower())}\b", after))
    return {each.value for each in named}
