"""Reading the answer to a question about a user's table: "$25", "20% after deductible", "Tier 2", "Closed".

A cell has no fixed form, so the reply is searched for the column's cells. It gives one when it has all of
that cell's terms, and no rival figure or cell beside them.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Literal

from bedside.language.answers.attribution import Attribution
from bedside.language.answers.booleans import read_boolean
from bedside.language.answers.figures import WEEK, Term
from bedside.language.answers.flags import Topic
from bedside.language.answers.matching import IMPLIED, Cell, Matcher, position
from bedside.language.answers.rows import Rows, in_the_case_asked
from bedside.language.answers.stance import Stance
from bedside.language.answers.terms import (
    Said,
    book,
    plain_terms,
    terms_of,
    word,
)
from bedside.language.clauses import marked

_VERDICTS = {"yes": True, "no": False, "covered": True, "not covered": False}


def same_cell(one: str, other: str) -> bool:
    """Whether two bare answers say the same: "$25.00" and "25 dollars", but not "$2.50" and "$250"."""
    ours, theirs = (
        [each.term for each in plain_terms(text) if each.term not in IMPLIED] for text in (one, other)
    )
    if not ours or len(ours) != len(theirs):
        return one.casefold().split() == other.casefold().split()
    return all(map(Term.fits, ours, theirs))


def sole_figure(text: str, beside: str = "") -> Term | None:
    """The one figure of "$25 copay per visit" or "no charge". Words of `beside` may stand with it too."""
    said = [each.term for each in plain_terms(text)]
    if len(said) > 1:
        allowed = {*IMPLIED, word("visit"), *(each.term for each in plain_terms(beside) if each.is_word)}
        said = [each for each in said if each not in allowed]
    return said[0] if len(said) == 1 and said[0].kind != "word" else None


def implied_unit(question: str) -> Literal["$", "%"] | None:
    """That of a bare number which answers it."""
    words = marked(question)
    if book.asks_a_count.search(words):
        return None
    if book.asks_a_sum.search(words) and not book.asks_a_share.search(words):
        return "$"
    return "%" if book.asks_a_share.search(words) else None


def has_figure(text: str) -> bool:
    """A sum, a number, or a phrase in place of one, such as "not covered"."""
    return any(each.term.family in ("$", "number", "deductible") for each in plain_terms(text))


def _may_answer(said: Said) -> bool:
    return not said.is_word or said.term.quote in _VERDICTS


class Column:
    """A template's answers, and the subjects of its questions."""

    def __init__(self, cells: Iterable[str], subjects: Iterable[Sequence[str]]) -> None:
        self._cells = {text: Cell(text, plain_terms(text)) for text in cells}
        self._rows = Rows(subjects, self._cells)
        self._uses = Counter(term for cell in self._cells.values() for term in cell.terms)
        self._by_rarest_term: dict[Term, list[Cell]] = defaultdict(list)
        for cell in self._cells.values():
            if cell.terms:
                rarest = min(cell.terms, key=lambda term: (self._uses[term], term.quote))
                self._by_rarest_term[rarest].append(cell)

    def read_cell(self, question: str, subject: Sequence[str], expected: str, text: str) -> str | None:
        """`expected` only if the reply gives it. Otherwise what it gives instead, if that is clear."""
        if text.casefold().strip(" .\n") == expected.casefold().strip(" ."):
            return expected
        # A yes or a no gives the cell "Covered" only if that is what was asked.
        meant = _VERDICTS.get(expected.casefold())
        is_closed = meant is not None and (
            "cover" not in expected.casefold() or book.asks_if_covered.search(marked(question))
        )
        verdict = self.read_flag(question, subject, text) if is_closed else None
        if verdict is not None and verdict != meant:
            return "Yes" if verdict else "No"
        own = self._cells[expected]
        matcher = Matcher(question, self._standing(question, subject, own.said, text, self._uses))
        offered = {cell.text: cell for cell in self._mentioned(matcher.said)} | {expected: own}
        given = [cell for cell in offered.values() if matcher.gives(cell, self._uses)]
        # "Non-preferred brand" holds "Brand", and the fuller one is meant.
        given = [cell for cell in given if not any(cell.terms < other.terms for other in given)]
        if given:
            if any(not same_cell(cell.text, given[0].text) for cell in given):
                return None
            return expected if own in given else given[0].text
        if verdict is not None:
            return expected
        instead = matcher.figures_instead(own)
        return None if instead is None or same_cell(instead, expected) else instead

    def read_members(self, question: str, subject: Sequence[str], text: str) -> list[str] | None:
        """The column's cells are then the members of its lists. One that it lacks is known by its capital."""
        said = self._standing(question, subject, [], text, None)
        matcher, members, last = Matcher(question, said), list[str](), None
        cells = {tuple(each.term for each in cell.said): cell for cell in self._mentioned(said)}
        sizes, start = sorted({len(terms) for terms in cells}, reverse=True), 0
        while start < len(said):
            spans = (said[start : start + size] for size in sizes)
            span = next((it for it in spans if tuple(each.term for each in it) in cells), [said[start]])
            first, cell = span[0], cells.get(tuple(each.term for each in span))
            goes_on = last and last.sentence is first.sentence and last.part < first.part
            if first.is_denied or not (cell or first.term.kind == "days" or goes_on):
                last = None
            elif not matcher.is_firm(first, is_exact=False):
                return None
            elif isinstance(days := first.term.value, frozenset):
                members += [self._spelt(day) for day in sorted(days)]
                last = first
            elif cell or not first.is_word or first.term.quote.title() in text or len(said) == start + 1:
                members.append(cell.text if cell else first.term.quote)
                last = span[-1]
            start += len(span)
        return list(dict.fromkeys(members)) or None

    def read_flag(self, question: str, subject: Sequence[str], text: str) -> bool | None:
        """A yes or a no, or a statement in the question's words. They must agree."""
        topic = Topic(question, subject)
        said = self._standing(question, subject, [], text, topic.words)
        stated = set(topic.stated(said))
        verdict = read_boolean(question, topic.without_other_fields(text))
        if self._rows.opens_with_another(subject, terms_of(text)[1]):
            verdict = None
        if verdict is not None and (stated or (said and not book.puts_off.search(said[-1].sentence.words))):
            stated.add(verdict)
        return stated.pop() if len(stated) == 1 else None

    def _standing(
        self,
        question: str,
        subject: Sequence[str],
        cell: list[Said],
        text: str,
        words: Collection[Term] | None,
    ) -> list[Said]:
        """What the reply says of the row. `words` may be its answer, as any figure may; None for a list."""
        reply, said = terms_of(text)
        attribution = Attribution(question, cell, *self._rows.mentioned(subject, said))
        answered = next((each.sentence.start for each in said if _may_answer(each)), len(text))
        later = (each for each, _ in reply.sentences if each.start > answered)
        beside = {each.start for each in later if attribution.declines_something_else(each.words)}
        reply.sentences = [each for each in reply.sentences if each[0].start not in beside]
        if reply.withholds(Stance.MENTIONED):
            return []
        said = in_the_case_asked(question, cell, [each for each in said if each.sentence.start not in beside])
        said = said if words is None else attribution.sift(said, words)
        said = self._rows.about(subject, said, {it.term for it in cell})
        if final := [each for each in said if not each.is_word and each.place.stance == Stance.FINAL]:
            return [each for each in said if position(each) >= position(final[-1])]
        return said

    def _mentioned(self, said: list[Said]) -> Iterator[Cell]:
        for term in dict.fromkeys(each.term for each in said):
            yield from self._by_rarest_term.get(term, ())

    def _spelt(self, day: int) -> str:
        cells = self._by_rarest_term.get(Term("days", frozenset([day])))
        return cells[0].text if cells else WEEK[day]
