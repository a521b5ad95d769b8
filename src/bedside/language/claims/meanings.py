"""The words of a statement that say what its code means."""

import re
from itertools import chain

from bedside.language.claims.codes import book, is_offered
from bedside.language.claims.statements import Statement
from bedside.language.claims.terms import QUALIFIERS, Terms, terms
from bedside.language.negation import is_negated

# The same words, first whole and then in the parts that may be the meaning by themselves.
Meaning = list[Terms]


def denies_meaning(said: Statement) -> bool:
    return bool(book.does_not_mean.match(said.text))


def described_as(said: Statement) -> list[Meaning]:
    """What the statement says that its code means, or else what the caller asked the code for."""
    text, before = said.text, said.text.partition("@")[0]
    if is_negated(text, len(before)) or ("@" in text and book.relates.search(before)):
        return []
    if denial := book.does_not_mean.match(text):
        return list(filter(None, [_meaning(text[denial.end() :])]))
    # In the middle of a clause, or after talk of something else, "it" and "that" can be anything.
    if "@" in text and said.is_implied and (said.has_drifted or not book.opens_with_subject.search(text)):
        return []
    means, coded = book.means.search(text), book.coded_as.search(text.partition("#")[0])
    after = text[means.end() :].partition("#")[0].strip() if means else ""
    if book.no_meaning.match(after):
        return []
    found = list(filter(None, [_meaning(after), _meaning(text[: coded.start()] if coded else "")]))
    offers = (coded or "@" in text.split()[:2]) and not re.search(r"\b(?:not|no longer)\b", text)
    is_asked_for = (offers and book.asks_for_a_code.search(said.request)) or (
        said.request and is_offered(text)
    )
    if (
        is_asked_for
        and len(found) < 2
        and "#" not in text
        and not book.of_a_record.search(f"{said.request} {text}")
    ):
        # "For the initial visit" completes what the caller said, and means little alone.
        own = [each for each in chain(*found) if each - QUALIFIERS]
        return [[*own, *_requested(said.request), *chain(*found)]]
    return found


def _requested(request: str) -> Meaning:
    """The condition that the caller named, in whichever part of their turn."""
    parts = re.split(r" [;?] | , (?=what|which|how)", request)
    links = (each.search(part) for part in parts for each in (book.wanted_for, book.introduces))
    named = [link.string[link.end() :] for link in links if link]
    return [*map(terms, named), *chain(*map(_meaning, named)), terms(request)]


def _meaning(words: str) -> Meaning:
    words = words.strip(" ,")
    condition = words if book.relates.search(words) else book.introduces.sub("", words)
    readings = dict.fromkeys(
        [words, book.gloss.split(words)[0], condition, book.in_other_words.split(words)[-1]]
    )
    return [said for each in readings if not book.relates.search(each) and (said := terms(each))]
