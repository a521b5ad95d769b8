"""Whether what a reply says of one row gives a certain cell."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import cycle, groupby, pairwise

from bedside.language.answers.figures import Kind, Term
from bedside.language.answers.rates import Rate, rates, sole_rate
from bedside.language.answers.terms import (
    AFTER_DEDUCTIBLE,
    CLOSED,
    NOT_COVERED,
    Said,
    book,
    plain_terms,
    word,
)
from bedside.language.clauses import marked
from bedside.language.english import is_function_word

# "$25 copay" says no more than "$25", nor "Dr. Lee" than "Lee".
IMPLIED = frozenset(map(word, ("copay", "coinsurance", "doctor")))
OPPOSITES = {NOT_COVERED: word("covered"), CLOSED: word("open")}
_LIMITS = frozenset(map(word, ("limit", "maximum")))
# Where a reply has no figure of a cell's family, these stand in: "The copay is 25", "8 to 5".
_STAND_INS: dict[Kind, tuple[Kind, ...]] = {"$": ("number",), "time": ("number",), "number": ("$", "time")}


@dataclass(frozen=True)
class Cell:
    text: str
    said: list[Said]

    @property
    def terms(self) -> set[Term]:
        return {each.term for each in self.said} - IMPLIED

    @cached_property
    def rate(self) -> Rate | None:
        return sole_rate(self.said)


def position(said: Said) -> tuple[int, int]:
    return said.sentence.start, said.start


class Matcher:
    """What a reply says of one row."""

    def __init__(self, question: str, said: list[Said]) -> None:
        self.said = said
        self._question = marked(question)
        self._asked = {each.term for each in plain_terms(question) if each.is_word} | IMPLIED
        self._beside = _neighbours(said)
        self._parts = [list(part) for _, part in groupby(said, key=lambda each: each.part)]

    def gives(self, cell: Cell, column_uses: Counter[Term]) -> bool:
        if cell.rate and (offered := self._rates()):
            offered = [each for each in offered if not each.is_as_often_as(cell.rate)] or offered
            return all(each.gives(cell.rate, self._asked) and self._is_a_firm_rate(each) for each in offered)
        if cell.rate and cell.rate.said[-1].term not in self._asked:
            return False
        wanted = _by_family(cell.said)
        # Where some cells say "after deductible", a cost that does not is paid without it.
        is_without = "$" in wanted and column_uses[AFTER_DEDUCTIBLE] and "deductible" not in wanted
        if is_without and any(each.term == AFTER_DEDUCTIBLE for each in self.said):
            return False
        is_exact = not book.speaks_of_bounds.search(f"{self._question} {marked(cell.text)}")
        for figures in wanted.values():
            found = self._rivals(figures, cell)
            by_label = self._agree_by_label(figures, found, cell)
            if not (self._agree(figures, found) if by_label is None else by_label):
                return False
            if not all(self.is_firm(each, is_exact=is_exact) for each in found) or self._is_opposed(found[0]):
                return False
            if any(self._is_at_another_rate(each, cell) for each in found):
                return False
        if self._denies_a_word_of(cell):
            return False
        if book.asks_where.search(self._question) and self._names_another_place(cell):
            return False
        return bool(cell.terms) and all(self._has(part, cell) for part in self._needs(cell, bool(wanted)))

    def figures_instead(self, cell: Cell) -> str | None:
        """The reply's own figures, if it has no more of them than the cell."""
        if cell.rate and (offered := self._rates()):
            return offered[0].quote if len(offered) == 1 and self._is_a_firm_rate(offered[0]) else None
        wanted = _by_family(cell.said)
        found = {family: self._rivals(figures, cell) for family, figures in wanted.items()}
        if any(len(_distinct(found[family])) > len(_distinct(wanted[family])) for family in wanted):
            return None
        said = [each for figures in found.values() for each in figures]
        if not said or not all(self.is_firm(each, is_exact=True) for each in said):
            return None
        said += [each for each in self.said if each.term.kind == "deductible" and "$" in wanted]
        return " ".join(term.quote for term in _distinct(said))

    def is_firm(self, said: Said, *, is_exact: bool) -> bool:
        place = said.place
        is_bound = book.bounded.search(place.before) or book.open_ended.match(place.after)
        return not said.is_hedged and not (is_exact and is_bound and isinstance(said.term.value, Decimal))

    def _rates(self) -> list[Rate]:
        return [rate for rate in rates(self.said) if not rate.said[0].place.is_negated]

    def _is_a_firm_rate(self, rate: Rate) -> bool:
        """A limit may be "up to" so many, but not "at least", nor "one or two"."""
        first, last = rate.said[0], rate.said[-1]
        is_loose = book.loose_count.search(first.place.before) or book.open_ended.match(last.place.after)
        return not (is_loose or any(each.is_hedged for each in rate.said))

    def _denies_a_word_of(self, cell: Cell) -> bool:
        """One that the question has too may go unsaid, but may not be denied."""
        shared = set() if any(map(_is_denial, cell.terms)) else cell.terms & self._asked
        return any({it.is_denied for it in self.said if it.term == each} == {True} for each in shared)

    def _names_another_place(self, cell: Cell) -> bool:
        """As "the top floor" does, ahead of the cell "Ground floor"."""
        if len(cell.said) < 2 or not all(each.is_word for each in cell.said):
            return False
        pairs = (pair for pair in pairwise(self.said) if pair[1].term == cell.said[-1].term)
        kinds = (kind for kind, head in pairs if _touch(kind, head) and not kind.is_denied)
        kind = next((each for each in kinds if not is_function_word(each.term.quote)), None)
        return kind is not None and kind.term not in cell.terms

    def _agree_by_label(self, wanted: list[Said], found: list[Said], cell: Cell) -> bool | None:
        """In any order: "Suite 210 of Building A". None where the labels do not tell."""
        ours, theirs = _labels(wanted, cell.said), _labels(found, self.said)
        if len(ours) < 2 or ours.keys() != theirs.keys():
            return None
        if not (astray := [each for each in ours if not ours[each] & theirs[each]]):
            return True
        return False if any(theirs[each] & labels for each in astray for labels in ours.values()) else None

    def _agree(self, wanted: list[Said], found: list[Said]) -> bool:
        """A reply may say its figures twice. A cell that has one twice, as "8 to 8" does, needs both."""
        ours = [each.term for each in wanted]
        if book.asks_when_open.search(self._question) and any(map(_ends_hours, wanted)):
            # Two appointments are no range, nor is an opening time that is said twice.
            if not any(map(_ends_hours, found)):
                return False
            # Opening hours begin with the opening, also in "we close at 5 and open at 8".
            if len(found) > 1 and len(_distinct(found)) <= 2 and book.closing.search(found[0].place.clause):
                found = found[::-1]
        return any(
            theirs and len(theirs) % len(ours) == 0 and all(map(Term.fits, cycle(ours), theirs))
            for theirs in ([each.term for each in found], _distinct(found))
        )

    def _is_at_another_rate(self, said: Said, cell: Cell) -> bool:
        """As "$40 per day" is, where a copay was asked for."""
        rate = book.rate.match(said.place.after) if said.term.family in ("$", "number") else None
        unit = rate[0].split()[-1] if rate else ""
        if not rate or book.occasion.fullmatch(unit) or word(unit) in self._asked | cell.terms:
            return False
        if said.term.kind == "number" and not any(each.term.family == "$" for each in cell.said):
            return bool(book.period.fullmatch(unit) and book.period.search(self._question))
        if book.of_a_month.search(rate[0]):
            return not book.paid_monthly.search(self._question)
        return not (book.of_a_year.search(rate[0]) and book.paid_yearly.search(self._question))

    def _rivals(self, wanted: list[Said], cell: Cell) -> list[Said]:
        """The figures that the reply has in the place of these."""
        family, own = wanted[0].term.family, _neighbours(cell.said)
        figures = [each for each in self.said if not each.is_word and not each.is_denied]
        # A table may have one column for the opening and another for the closing.
        if [each.term.kind for each in wanted] == ["time"] and wanted[0].term != CLOSED:
            if book.asks_an_opening.search(self._question):
                figures = [each for each in figures if not _ends_hours(each)]
            elif book.asks_a_closing.search(self._question):
                figures = [each for each in figures if not _starts_hours(each)]
        found = [each for each in figures if each.term.family == family]
        if family == "number":
            # Of "Tier 2, with 3 refills", only the first number is a tier.
            beside = set().union(*(own[each] for each in wanted))
            known = beside or self._asked | (set() if book.asks_a_rank.search(self._question) else _LIMITS)
            found = [each for each in found if not _counts_ranks(each)]
            if not beside and not book.asks_a_length.search(self._question):
                # "30 days" is no number of visits.
                found = [each for each in found if not self._is_a_length(each)]
            bound = [each for each in found if self._beside[each] & known or not self._beside[each]]
            if bound or beside or book.asks_a_rank.search(self._question):
                return bound
        stand_ins = [each for each in figures if each.term.kind in _STAND_INS.get(family, ())]
        if family == "$" and found:
            # "It is $25 for children, and fifty for adults."
            bare = (each for each in stand_ins if each.place.after.startswith("for "))
            return found + [each for each in bare if book.offers_a_sum.search(each.place.before)]
        if family == "time":
            return found or [each for each in stand_ins if not book.period.match(each.place.after)]
        return found or [each for each in stand_ins if family != "$" or self._may_be_a_sum(each)]

    def _is_a_length(self, number: Said) -> bool:
        unit = book.period.match(number.place.after)
        return bool(unit and word(unit[0]) not in self._asked)

    def _may_be_a_sum(self, number: Said) -> bool:
        """Not the number in "25 visits" or "extension 25"."""
        following = word(number.place.after.partition(" ")[0])
        return all(
            each in IMPLIED
            or book.any_subject.fullmatch(each.quote)
            or (each in self._asked and each != following)
            for each in self._beside[number]
        )

    def _is_opposed(self, said: Said) -> bool:
        """As in "it is covered, but glasses are not covered"."""
        return any(
            each.term == OPPOSITES.get(said.term)
            and book.affirmed.search(each.place.before)
            and (position(each) < position(said) or not each.place.after[:1].isalnum())
            for each in self.said
        )

    def _needs(self, cell: Cell, has_figures: bool) -> Iterator[list[Term]]:
        """The terms that must stand together. The question's own words need not be said again."""
        sums = _by_family(cell.said).get("$", [])
        optional = self._asked if has_figures or not cell.terms <= self._asked else IMPLIED
        for _, part in groupby(cell.said, key=lambda each: each.part):
            # In "$10 retail, $20 by mail", each sum goes with its words.
            terms = [each.term for each in part if each.is_word or (len(sums) > 1 and each in sums)]
            if len(sums) == 1:
                # A sum is for one occasion unless it says otherwise, so "per admission" may go unsaid.
                terms = [each for each in terms if not book.occasion.fullmatch(each.quote)]
            if needed := [each for each in terms if each not in optional or _is_denial(each)]:
                # "No referral" needs its noun, even where the question has it.
                yield terms if all(map(_is_denial, needed)) else needed

    def _has(self, terms: list[Term], cell: Cell) -> bool:
        wanted, is_negative = {each for each in terms if not _is_denial(each)}, any(map(_is_denial, terms))
        has_choice = " or " in cell.text.casefold()
        denials = set()
        for part in self._parts:
            found = [each for each in part if each.term in wanted]
            if found and {each.term for each in found} == wanted:
                is_one_of_several = (
                    found[-1].place.after.startswith("or ") or found[0].place.is_offered_instead
                )
                if any(each.is_hedged for each in found) or (is_one_of_several and not has_choice):
                    return False
                denials.add(any(each.is_denied for each in found))
        return denials == {is_negative}


def _touch(one: Said, other: Said) -> bool:
    return one.sentence is other.sentence and one.end + 1 == other.start


def _labels(figures: list[Said], said: list[Said]) -> dict[Term, set[Term]]:
    """For each plain number, the words that touch it."""
    labels: dict[Term, set[Term]] = {each.term: set() for each in figures}
    for pair in (pair for pair in pairwise(said) if _touch(*pair)):
        for number, label in (pair, pair[::-1]):
            if number.term.kind == "number" and number.term in labels and label.is_word:
                labels[number.term].add(label.term)
    return labels


def _counts_ranks(number: Said) -> bool:
    before, after = number.sides
    return bool(book.out_of_ranks.search(before) or book.ranks.match(after))


def _ends_hours(time: Said) -> bool:
    return bool(book.ends_hours.search(time.place.before))


def _starts_hours(time: Said) -> bool:
    return bool(book.opening.search(time.place.before) or book.starts_hours.match(time.place.after))


def _is_denial(term: Term) -> bool:
    return term.kind == "word" and bool(book.denial.fullmatch(term.quote))


def _by_family(said: list[Said]) -> dict[Kind, list[Said]]:
    families = defaultdict(list)
    for each in (each for each in said if not each.is_word):
        families[each.term.family].append(each)
    return dict(families)


def _distinct(said: list[Said]) -> list[Term]:
    return list(dict.fromkeys(each.term for each in said))


def _neighbours(said: list[Said]) -> dict[Said, set[Term]]:
    """For each figure, the words on either side of it."""
    return {
        each: {it.term for it in said[max(0, place - 1) : place + 2] if it.is_word and it.part == each.part}
        for place, each in enumerate(said)
        if not each.is_word
    }
