"""Reading a yes or a no about a user's table from what a reply states: "a referral is required", "PA: no"."""

from collections.abc import Iterator, Sequence
from itertools import groupby, permutations

from bedside.language.answers.attribution import Attribution
from bedside.language.answers.figures import Term
from bedside.language.answers.matching import OPPOSITES
from bedside.language.answers.rows import GENERIC
from bedside.language.answers.terms import Said, book, initials, plain_terms, word
from bedside.language.clauses import VALUE, marked
from bedside.language.english import is_function_word
from bedside.language.negation import is_negated
from bedside.language.segments import sentences_of

# A yes to one is a no to the other.
_CONVERSES = ("Do I need an appointment?", "Do you take walk-ins?")


def short_answer(question: str, text: str) -> bool | None:
    """A yes or a no in other words, at the start of a reply: "It does.", "I'm afraid not."."""
    opening = book.short_answer.match(marked(next(iter(sentences_of(text)), "")))
    # "You can" does not answer "Do I need one?".
    if not opening or ("can" in opening[0].split() and "can" not in marked(question).split()):
        return None
    return not book.denial.search(opening[0])


class Topic:
    """What a question asks of its row. In "need prior authorization", the verb has many stand-ins."""

    def __init__(self, question: str, subject: Sequence[str]) -> None:
        named = {each.term for name in subject for each in plain_terms(name)} | GENERIC
        self._named = named
        terms = [each.term for each in plain_terms(question) if each.is_word and each.term not in named]
        terms = [each for each in terms if not is_function_word(each.quote)] or terms
        self._verb = next((it for it in (book.needs, book.offers) if it.search(marked(question))), None)
        nouns = [each for each in terms if not (self._verb and self._verb.fullmatch(each.quote))]
        if not nouns:
            self._verb, nouns = None, terms
        self._nouns, self._initials = set(nouns), initials(nouns)
        self.words = self._nouns | self._initials

    def stated(self, said: list[Said], about: Attribution) -> set[bool | None]:
        """All that the reply says of it, or else of its converse. A hedge says None."""
        found = list(self._each(said))
        # What holds in another case takes nothing back.
        first = found[0][0] if found and not book.only.search(found[0][0].sides[1]) else None
        if stated := {value for at, value in found if at is first or not about.is_of_another_case(at)}:
            return stated
        for one, other in permutations(Topic(each, ()) for each in _CONVERSES):
            if (one._nouns, one._verb) == (self._nouns, self._verb):
                return {None if value is None else not value for _, value in other._each(said)}
        return set()

    def _each(self, said: list[Said]) -> Iterator[tuple[Said, bool | None]]:
        for _, terms in groupby(said, key=lambda each: each.part):
            part = list(terms)
            found = [each for each in part if self._plain(each) in self.words]
            words = set(map(self._plain, found))
            if not (words >= self._nouns or words & self._initials):
                found = [each for each in part if self._stands_in(each)]
            if self._is_left_out(part):
                yield part[0], False
            elif found and (value := self._value(found, part)) is not None:
                yield found[0], None if any(each.is_hedged for each in found) else value

    def _is_left_out(self, part: list[Said]) -> bool:
        """As in "it takes walk-ins on Friday, but not on Saturday", once the row's name is taken away."""
        if [each.term.quote for each in part] != ["not"] or not self._verb:
            return False
        earlier = part[0].place.before
        is_said = self._verb.search(earlier) and self._nouns <= set(map(word, earlier.split()))
        return bool(is_said and book.but_not.search(earlier))

    def _stands_in(self, said: Said) -> bool:
        """As the verb does in "it does not require one"."""
        return self._verb is book.needs and bool(book.needs_one.match(f"{said.term.quote} {said.sides[1]}"))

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
        if self._verb is book.needs and book.optional.search(f"{before} {VALUE} {after}"):
            return found[0].is_denied or "not" in after.split()
        verbs = [each for each in part if self._verb and self._verb.fullmatch(each.term.quote)]
        stand_ins = book.needed if self._verb is book.needs else book.offered
        if self._verb and not verbs and not stand_ins.search(f"{before} {VALUE} {after}"):
            is_all = all(each in found or book.there_is_none.fullmatch(each.term.quote) for each in part)
            return False if book.with_none.search(before) or (is_all and found[0].is_denied) else None
        return not any(each.is_denied != (each.term in OPPOSITES) for each in (*found, *verbs))

    def _plain(self, said: Said) -> Term:
        return OPPOSITES.get(said.term, said.term)
