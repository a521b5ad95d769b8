"""What a figure is said of, where that is no row of the table: "parking is free", "no charge for this call".

Other things cannot be listed, so a figure counts only where the words that tie it down are the question's,
or are such as fit any row.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from enum import IntEnum

from bedside.language.answers import stance
from bedside.language.answers.figures import Term
from bedside.language.answers.rows import Name
from bedside.language.answers.terms import CLOSED, Said, book, initials, plain_terms, word
from bedside.language.clauses import VALUE, marked

_BRACKETS = re.compile(r" ?\[ [^\[\]]*\]")
# A cell of so many terms, as an address is, does not turn up by chance. Nor does one of these kinds.
_DISTINCTIVE_TERMS = 3
_DISTINCTIVE_KINDS = ("phone", "code", "date")


class About(IntEnum):
    OTHER = 0  # "parking is $5": neither an answer nor a rival
    UNCLEAR = 1  # "the weekend copay is $60": no answer, but a rival
    ASKED = 2


class Attribution:
    """`own` are the row's names, and `others` those in the reply, which `Rows` tells apart."""

    def __init__(
        self, question: str, cell: Sequence[Said], own: Collection[Name], others: Collection[Name]
    ) -> None:
        self._question, self._own, names = marked(question), own, [*own, *others]
        asked = [each.term for each in plain_terms(question) if each.is_word]
        self._asked = {*asked, *initials(asked), *(each.term for each in cell)}
        self._known = self._asked.union(*names)
        # "Speech therapy" is not "physical therapy", though it ends alike.
        self._endings = {name[-1] for name in names if len(name) > 1}
        self._has_a_cell = bool(cell)
        is_long = len(cell) >= _DISTINCTIVE_TERMS and any(each.is_word for each in cell)
        is_distinctive = is_long or any(each.term.kind in _DISTINCTIVE_KINDS for each in cell)
        self._distinctive = {each.term for each in cell if is_distinctive}

    def sift(self, said: list[Said], answer_words: Collection[Term]) -> list[Said]:
        """Without what is said of other things. What is unclear is hedged, unless it is also said clearly."""
        about = dict(self._each(said, answer_words))
        # A correction may call the answer anything.
        for each in (each for each in about if book.corrects.search(each.place.before)):
            about[each] = max(about[each], About.UNCLEAR)
        clear = {each.term for each, it in about.items() if it == About.ASKED}
        return [
            replace(each, is_unclear=True) if it == About.UNCLEAR else each
            for each in said
            if (it := about.get(each, About.ASKED)) == About.ASKED
            or (it == About.UNCLEAR and each.term not in clear)
        ]

    def declines_something_else(self, words: str) -> bool:
        """As "I cannot see your claims" does, which takes no answer back."""
        refusal = stance.book.refusal.search(words)
        what = words[refusal.end() :] if refusal else ""
        return bool(self._particular(what)) and not (self.names(what) or book.of_the_answer.search(what))

    def is_news(self, words: str) -> bool:
        """Whether they bring in a thing that the question and the cell did not."""
        plain = book.still_the_answer.sub("", words)
        return bool(book.so_many.search(words)) or not self._asked.issuperset(self._particular(plain))

    def is_of_another_case(self, said: Said) -> bool:
        """As in "in an emergency, none is needed" and "none is needed for emergencies"."""
        opening = book.opens_with_any_case.match(said.sentence.words, 0, said.start)
        cases = [each[0] for each in (opening, book.whose.search(said.sides[1])) if each]
        return any(self._particular(each) and not self.names(each) for each in cases)

    def _each(self, said: list[Said], answer_words: Collection[Term]) -> Iterator[tuple[Said, About]]:
        sentence, subject = None, About.ASKED
        # "It is usually $40" may be said of any plan, unless the reply names this one.
        terms = {each.term for each in said}
        is_about_the_row = book.as_a_rule.search(self._question) or all(map(terms.issuperset, self._own))
        for each in said:
            if each.term not in answer_words and each.term.kind in ("word", "days", "deductible"):
                continue
            before, after = (_BRACKETS.sub("", it).strip() for it in each.sides)
            # "The lab opens at 8 and closes at 5" has one subject.
            if each.sentence is not sentence or not book.goes_on.fullmatch(before):
                subject = self._subject(each, before)
            sentence = each.sentence
            if book.supposed.search(before) or book.of_most.search(f"{before} {after}"):
                yield each, About.OTHER if each.is_word else min(subject, About.UNCLEAR)
            elif book.so_far.search(before) or self._is_only_mentioned(each, before, after):
                yield each, About.OTHER
            elif book.as_a_rule.search(before) and not is_about_the_row:
                yield each, min(subject, About.UNCLEAR)
            elif each.term in self._distinctive and not book.asks_when_open.search(self._question):
                yield each, About.ASKED
            else:
                yield each, min(subject, self._object(each, before, after), self._verb(each, before, after))

    def _is_only_mentioned(self, said: Said, before: str, after: str) -> bool:
        """As the cell "Generic" is in "ask about a generic" and "generics are cheaper"."""
        if not (said.is_word and self._has_a_cell) or self.names(book.verbs.split(after, 1)[-1]):
            return False
        is_beside = book.beside_it.search(before) and not book.asks_an_alternative.search(self._question)
        return bool(is_beside or book.of_the_kind.match(f"{before} {VALUE} {after}".strip()))

    def _subject(self, said: Said, before: str) -> About:
        """That of the last verb which has one. A field's label counts as one."""
        for verb in reversed(list(book.verbs.finditer(before))):
            lead = before[: verb.start()].rstrip()
            if book.pronoun_last.search(lead):
                break
            subject = book.subject.search(lead)
            if subject and (verb[0].isalpha() or subject.start() == 0):
                # Only a bare name displaces the row here: "the doctor on duty is Lee" is an answer.
                if not self._is_commonplace(said) and book.determiner.match(subject[0]):
                    break
                head, *rest = book.preposition.split(subject[0])
                about = self._thing(head)
                if about != About.OTHER and any(map(self.names, rest)):
                    return About.ASKED
                return min([about, *(self._thing(it[0]) for it in book.whose.finditer(subject[0]))])
        opening = book.opens_with_its_case.match(said.sentence.words, 0, said.start)
        return self._thing(opening[0]) if opening and self._is_commonplace(said) else About.ASKED

    def _object(self, said: Said, before: str, after: str) -> About:
        """As in "a $50 gift card", "free parking" and "$25 for missed appointments"."""
        is_a_count = said.term.kind == "number" and book.asks_a_count.search(self._question)
        if is_a_count and book.asks_how_often.search(self._question) and book.per_period.search(after):
            return About.ASKED
        is_adjective = said.is_word or said.term.quote == "free" or book.article_last.search(before)
        # Another cell's words stay, whatever follows them, since they are what makes a reply wrong.
        noun = book.nouns.match(after) if not said.is_word or said.term in self._known else None
        if noun and (is_a_count or (is_adjective and said.term.kind != "number")):
            is_a_share = book.cost_share.match(after)
            if not is_a_share and (about := self._thing(noun[0])) != About.ASKED:
                return about
        purposes = book.closed_when if said.term == CLOSED else book.purpose
        purpose = purposes.search(after) if self._is_commonplace(said) else None
        return self._thing(purpose[0]) if purpose and not self.names(purpose[0]) else About.ASKED

    def _verb(self, said: Said, before: str, after: str) -> About:
        """As in "you can cancel at no charge", where nothing but the verb says what is meant."""
        predicate = re.split("[:-]", book.pronoun.split(before)[-1])[-1]
        is_a_cost = book.cost_share.search(predicate) or book.qualifier_then_cost.match(after)
        if is_a_cost or self.names(predicate) or not self._is_commonplace(said):
            return About.ASKED
        return About.UNCLEAR if self._particular(predicate) else About.ASKED

    def _thing(self, phrase: str) -> About:
        """A noun phrase is about its last particular word: "the telehealth app" is an app."""
        if not (words := self._particular(book.form.sub("", phrase) if self.names(phrase) else phrase)):
            return About.ASKED
        *earlier, last = words
        if last not in self._known:
            return About.UNCLEAR if book.may_be_the_answer.search(phrase) else About.OTHER
        is_another = last in self._endings and earlier and earlier[-1] not in self._known
        return About.UNCLEAR if is_another else About.ASKED

    def names(self, phrase: str) -> bool:
        return any(each in self._known for each in self._particular(phrase))

    def _particular(self, phrase: str) -> list[Term]:
        return [word(each) for each in book.general.sub("", phrase).split() if each[0].isalnum()]

    def _is_commonplace(self, said: Said) -> bool:
        """Prices and opening hours are given of many things in passing."""
        is_an_hour = said.term.kind in ("time", "number") and book.asks_when_open.search(self._question)
        return bool(said.term.family == "$" or is_an_hour)
