"""Reading a yes or a no about a user's table from what a reply states: "a referral is required", "PA: no"."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from bedside.language.answers.figures import Term
from bedside.language.answers.matching import OPPOSITES
from bedside.language.answers.rows import GENERIC
from bedside.language.answers.terms import Said, book, initials, plain_terms
from bedside.language.clauses import marked
from bedside.language.negation import is_negated
from bedside.language.segments import sentences_of


class Topic:
    """What a question asks of its row. In "need prior authorization", the verb has many stand-ins."""

    def __init__(self, question: str, subject: Sequence[str]) -> None:
        named = {each.term for name in subject for each in plain_terms(name)} | GENERIC
        self._named = named
        terms = [each.term for each in plain_terms(question) if each.is_word and each.term not in named]
        self._verb = next((it for it in (book.needs, book.offers) if it.search(marked(question))), None)
        nouns = [each for each in terms if not (self._verb and self._verb.fullmatch(each.quote))]
        if not nouns:
            self._verb, nouns = None, terms
        self._nouns, self._initials = set(nouns), initials(nouns)
        self.words = self._nouns | self._initials

    def stated(self, said: list[Said]) -> Iterator[bool | None]:
        """What each part says of it. A hedge says None."""
        for _, terms in groupby(said, key=lambda each: each.part):
            part = list(terms)
            found = [each for each in part if self._plain(each) in self.words]
            words = set(map(self._plain, found))
            is_named = found and (words >= self._nouns or words & self._initials)
            if is_named and (value := self._value(found, part)) is not None:
                yield None if any(each.is_hedged for each in found) else value

    def without_other_fields(self, text: str) -> str:
        """The "no" of "Step therapy: no" answers its own label."""
        for sentence in dict.fromkeys(sentences_of(text) if ":" in text or "|" in text else ()):
            label = book.field_with_verdict.search(marked(sentence.strip("| ")))
            if label and not self._named.issuperset(each.term for each in plain_terms(label[0])):
                text = text.replace(sentence, "")
        return text

    def _value(self, found: list[Said], part: list[Said]) -> bool | None:
        before, after = found[0].sides[0], found[-1].sides[1]
        if field := book.field_value.match(after):
            return not book.field_denied.search(field[0])
        if self._verb is book.needs and book.denied_by_without.search(before):
            # "It is not covered without one" says that one is needed.
            lead = before.rpartition("without")[0]
            return is_negated(f"{lead}it", len(lead)) if book.is_possible.search(lead) else None
        verbs = [each for each in part if self._verb and self._verb.fullmatch(each.term.quote)]
        if self._verb and not verbs:
            return False if book.with_none.search(before) else None
        return not any(each.is_denied != (each.term in OPPOSITES) for each in (*found, *verbs))

    def _plain(self, said: Said) -> Term:
        return OPPOSITES.get(said.term, said.term)
