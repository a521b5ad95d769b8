"""What a reply adds once it has answered: a worked example, a comparison, a tip, another number to call.

Such remarks cannot be listed. They are known by their shape: each brings in a thing or a case of its own.
"""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from bedside.language.answers.attribution import Attribution
from bedside.language.answers.stance import REACH
from bedside.language.answers.terms import Said, book
from bedside.language.clauses import VALUE


@dataclass(frozen=True)
class Statement:
    """A sentence, or a clause with a subject of its own. `start` and `end` are places in the sentence."""

    said: list[Said]
    start: int
    end: int

    @property
    def words(self) -> str:
        return self.said[0].sentence.words[self.start : self.end].strip()

    @property
    def earlier(self) -> str:
        return self.said[0].sentence.words[: self.start][-REACH:].strip()

    def is_a_remark(self, answer: list[Said], about: Attribution) -> bool:
        """Rather than a correction, a further charge, or the answer given a second time."""
        given = {each.term for each in answer}
        figures = [each for each in self.said if not each.is_word]
        others = [each for each in figures if each.term not in given]
        if book.takes_back.search(f"{self.earlier} {self.words}"):
            return False
        if book.compares.search(self.words):
            return True
        if any(book.adds_to_it.search(it.place.before) or it.place.is_offered_instead for it in others):
            return False
        if others and all(each.term.kind == "deductible" for each in others):
            return False
        if others and all(it.term.kind == "$" for it in others) and any(it.kind == "%" for it in given):
            # A sum after a percentage is what that comes to, unless it is a copay.
            return not any(book.a_copay.search(f" {VALUE} ".join(each.sides)) for each in others)
        if [each.term.kind for each in others] == ["time"] and not book.of_hours.search(self.words):
            # One time, with no word of opening or closing, is no rival to opening hours.
            return sum(each.kind == "time" for each in given) > 1
        return any(map(about.is_news, self._things(others[0] if others else self.said[-1], answer[-1])))

    def is_of_another_thing(self, about: Attribution) -> bool:
        """As in "the garage is at 900 Main Street" and "for billing, call 555-0100"."""
        if subject := book.opening_subject.match(self.words):
            return about.is_news(subject[0]) and not about.names(subject[0])
        case = book.opens_with_its_case.match(f"{self.earlier} {self.words}".strip())
        return bool(case and about.is_news(case[0]) and not about.names(f"{case[0]} {self.words}"))

    def _things(self, figure: Said, answered: Said) -> Iterator[str]:
        """What it speaks of on the way to its figure: "for billing", "a 10-day stay", "the last visit"."""
        words = figure.sentence.words
        # In "the copay rose to $65", nothing after the subject is a thing.
        itself = book.the_answer_is.search(words, self.start, figure.start)
        start = answered.end if answered.sentence is figure.sentence else 0
        lead = words[start : itself.start() if itself else figure.start][-REACH:].strip()
        yield from (each[0] for each in book.a_thing.finditer(lead))
        if subject := book.opening_subject.match(self.words):
            yield subject[0]


def statements(said: list[Said]) -> Iterator[Statement]:
    for _, terms in groupby(said, key=lambda each: each.sentence.start):
        sentence = list(terms)
        words = sentence[0].sentence.words
        cuts = [0, *(each.start() for each in book.new_statement.finditer(words)), len(words)]
        for place, each in groupby(sentence, key=lambda each: bisect(cuts, each.start)):
            yield Statement(list(each), cuts[place - 1], cuts[place])
