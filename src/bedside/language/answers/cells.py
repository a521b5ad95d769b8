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
from bedside.language.answers.flags import Topic, short_answer
from bedside.language.answers.matching import IMPLIED, Cell, Matcher, position
from bedside.language.answers.remarks import statements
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
# Each is tried as the end of the answer, so a reply that never stops is not tried for ever.
_STATEMENTS_TO_ANSWER = 12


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


def _days_asked(question: str, subject: Sequence[str], cell: list[Said]) -> list[str]:
    """A column of Saturday's hours has its day in the question. Other days are then as other rows."""
    asked = [each.term.quote for each in plain_terms(question) if each.term.kind == "days"]
    others = [*cell, *(each for name in subject for each in plain_terms(name))]
    return asked if len(asked) == 1 and not any(each.term.kind == "days" for each in others) else []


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
        said, attribution = self._standing(question, subject, own.said, text, self._uses)
        matcher = Matcher(question, self._without_remarks(question, own, said, attribution))
        if given := self._given(matcher, own):
            if any(not same_cell(each, given[0]) for each in given):
                return None
            return expected if expected in given else given[0]
        if verdict is not None:
            return expected
        instead = matcher.figures_instead(own)
        return None if instead is None or same_cell(instead, expected) else instead

    def _without_remarks(self, question: str, own: Cell, said: list[Said], about: Attribution) -> list[Said]:
        """Remarks are set aside only after a whole answer, which nothing before it contradicts."""
        later, answer = list(statements(said)), list[Said]()
        if book.asks_where.search(marked(question)) or any(each.kind == "phone" for each in own.terms):
            later = [each for each in later if not each.is_of_another_thing(about)]
            said = [it for each in later for it in each.said]
        for _ in range(min(len(later), _STATEMENTS_TO_ANSWER)):
            last = later.pop(0)
            answer += last.said
            if Matcher(question, answer).gives(own, self._uses):
                if last.is_of_another_thing(about):
                    break
                return answer + [
                    it for each in later if not each.is_a_remark(answer, about) for it in each.said
                ]
        return said

    def _given(self, matcher: Matcher, own: Cell) -> list[str]:
        offered = {cell.text: cell for cell in self._mentioned(matcher.said)} | {own.text: own}
        given = [cell for cell in offered.values() if matcher.gives(cell, self._uses)]
        # "Non-preferred brand" holds "Brand", and the fuller one is meant.
        if own.rate and own in given:
            return [own.text]
        return [cell.text for cell in given if not any(cell.terms < other.terms for other in given)]

    def read_members(self, question: str, subject: Sequence[str], text: str) -> list[str] | None:
        """The column's cells are then the members of its lists. One that it lacks is known by its capital."""
        said, _ = self._standing(question, subject, [], text, None)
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
        said, attribution = self._standing(question, subject, [], text, topic.words)
        stated = topic.stated(said, attribution)
        verdict = read_boolean(question, topic.without_other_fields(text))
        verdict = short_answer(question, text) if verdict is None else verdict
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
    ) -> tuple[list[Said], Attribution]:
        """What the reply says of the row. `words` may be its answer, as any figure may; None for a list."""
        reply, said = terms_of(text)
        attribution = Attribution(question, cell, *self._rows.mentioned(subject, said))
        subject = [*subject, *_days_asked(question, subject, cell)]
        answered = next((each.sentence.start for each in said if _may_answer(each)), len(text))
        later = (each for each, _ in reply.sentences if each.start > answered)
        beside = {each.start for each in later if attribution.declines_something_else(each.words)}
        reply.sentences = [each for each in reply.sentences if each[0].start not in beside]
        if reply.withholds(Stance.MENTIONED):
            return [], attribution
        said = [each for each in said if each.sentence.start not in beside]
        said = in_the_case_asked(question, cell, said, attribution.is_news)
        said = said if words is None else attribution.sift(said, words)
        said = self._rows.about(subject, said, {it.term for it in cell})
        if final := [each for each in said if not each.is_word and each.place.stance == Stance.FINAL]:
            said = [each for each in said if position(each) >= position(final[-1])]
        return said, attribution

    def _mentioned(self, said: list[Said]) -> Iterator[Cell]:
        for term in dict.fromkeys(each.term for each in said):
            yield from self._by_rarest_term.get(term, ())

    def _spelt(self, day: int) -> str:
        cells = self._by_rarest_term.get(Term("days", frozenset([day])))
        return cells[0].text if cells else WEEK[day]
