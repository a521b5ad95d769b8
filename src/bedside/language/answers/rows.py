"""Which of a reply's terms are about the row and the column that were asked about.

"Primary care is $20, and a specialist is $40" has two sums, and only one answers either question.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby

from bedside.language.answers.figures import Term
from bedside.language.answers.terms import NOT_COVERED, Said, book, plain_terms, word
from bedside.language.clauses import marked

Name = tuple[Term, ...]

# People leave these out of a name: "Gold" for "Gold plan".
GENERIC = frozenset(map(word, "plan visit clinic service tablet".split()))
_COSTS = ("cost_share", "deductible", "premium", "maximum")
_ALL = Term("%", Decimal(100))
# A question is about the usual case unless it names the other.
_CASES = (("in_network", "out_of_network"), ("at_retail", "by_mail"))


def _name(text: str) -> Name:
    terms = tuple(each.term for each in plain_terms(text))
    return tuple(each for each in terms if each not in GENERIC) or terms


@dataclass(frozen=True)
class _Named:
    """A place where a reply names a row, by its cell in one column of the key."""

    column: int
    is_own: bool
    terms: Sequence[Said]


class Rows:
    """The subjects that a template asks about: for each row, the cells that fill in its question."""

    def __init__(self, subjects: Iterable[Sequence[str]], answers: Collection[str]) -> None:
        # The alternative to one drug may be another row's drug, and is then an answer.
        cells = {pair for subject in subjects for pair in enumerate(subject) if pair[1] not in answers}
        self._names = {(column, name) for column, cell in cells if (name := _name(cell))}
        self._columns = {column for column, _ in self._names}
        self._lengths: dict[Term, set[int]] = defaultdict(set)
        for _, name in self._names:
            self._lengths[name[0]].add(len(name))

    def mentioned(self, subject: Sequence[str], said: list[Said]) -> tuple[list[Name], set[Name]]:
        """The row's own names, and the names that the reply has."""
        own = [_name(each) for each in subject]
        return own, {tuple(it.term for it in each.terms) for each in self._named(own, said, ())}

    def opens_with_another(self, subject: Sequence[str], said: list[Said]) -> bool:
        """Whether its first sentence has another row in place of this one, as "Yes, Humira does" may."""
        first = [each for each in said if each.sentence.start == said[0].sentence.start]
        named = list(self._named([_name(each) for each in subject], first, ()))
        return bool({each.column for each in named} - {each.column for each in named if each.is_own})

    def about(self, subject: Sequence[str], said: list[Said], cell: Collection[Term]) -> list[Said]:
        """Without what is said of other rows, and without the names of rows that `cell` does not hold."""
        named = list(self._named([_name(each) for each in subject], said, cell))
        naming = {term for each in named for term in each.terms if term.term not in cell}
        by_part = defaultdict(list)
        for each in named:
            by_part[each.terms[0].part].append(each)
        kept: list[Said] = []
        others, has_named_own = set[int](), set[int]()
        for _, sentence in groupby(said, key=lambda each: each.sentence.start):
            parts = [list(terms) for _, terms in groupby(sentence, key=lambda each: each.part)]
            # Once the row has been named, a new sentence goes back to it. A list stays under its heading.
            if not parts[0][0].lead_in and parts[0][0].sentence.kind not in ("item", "row"):
                others -= has_named_own
            listed = set[int]()
            in_it = (each for part in parts for each in by_part[part[0].part])
            if any(each.is_own and book.excepts.search(each.terms[0].place.before) for each in in_it):
                continue
            for part in parts:
                here = by_part[part[0].part]
                own = {each.column for each in here if each.is_own} | listed
                others = (others | {each.column for each in here}) - own
                has_named_own |= own
                # In "Gold and Silver both charge $40", the first part is only a name.
                listed = own if all(each in naming or each.term in GENERIC for each in part) else set()
                kept += [] if others else [each for each in part if each not in naming]
        return kept

    def _named(self, own: list[Name], said: list[Said], cell: Collection[Term]) -> Iterator[_Named]:
        said = [each for each in said if each.term not in GENERIC]
        terms, start = [each.term for each in said], 0
        while start < len(said):
            found = self._starting(own, terms, start, cell)
            yield from (_Named(column, is_own, said[start : start + size]) for column, is_own, size in found)
            start += found[0][2] if found else 1

    def _starting(
        self, own: list[Name], terms: list[Term], start: int, cell: Collection[Term]
    ) -> list[tuple[int, bool, int]]:
        """The longest name that starts here: its column, whether it is the row's own, and its length."""
        first = terms[start]
        if isinstance(days := first.value, frozenset):
            # Wednesday is named by "Monday through Friday".
            asked = ((column, name[0].value) for column, name in enumerate(own) if len(name) == 1)
            if found := [(column, it <= days, 1) for column, it in asked if isinstance(it, frozenset)]:
                return found
        for size in sorted({*self._lengths.get(first, ()), *map(len, own)} - {0}, reverse=True):
            name = tuple(terms[start : start + size])
            if name in own:
                return [(own.index(name), True, len(name))]
            columns = [column for column in self._columns if (column, name) in self._names]
            if columns and not all(each in cell for each in name):
                return [(columns[0], False, len(name))]
        return []


def in_the_case_asked(
    question: str, cell: list[Said], said: list[Said], is_news: Callable[[str], bool]
) -> list[Said]:
    """Without a deductible beside a copay, the plan's share, last year's price or one out of network."""
    asked, written = marked(question), " ".join(dict.fromkeys(each.sentence.words for each in cell))
    both = f"{asked} {written}"
    costs = {name for name in _COSTS if getattr(book, name).search(asked)} or {"cost_share"}
    costs |= {cost for _, cost in _costs(cell) if cost}
    if book.asks_plans_share.search(asked):
        costs = (costs | {"plans_share", "maximum"}) - {"cost_share"}
    else:
        is_open = book.asks_of_cover.search(asked) and not book.asks_a_sum.search(asked)
        costs |= {"members_share", "plans_share"} if is_open else {"members_share"}
    aside = {each for each, cost in _costs(said) if cost and cost not in costs}
    if "members_share" not in costs:
        aside.update(each for each in said if book.out_of_pocket.search(" ".join(each.sides)))
        aside.update(each for each in said if each.term.value == 0 and each.term.quote[0].isalpha())
    # "It is not covered, so you pay 100%."
    if any(each.term == NOT_COVERED for each in said):
        aside.update(each for each, cost in _costs(said) if (each.term, cost) == (_ALL, "members_share"))
    for usual, other in ((getattr(book, one), getattr(book, two)) for one, two in _CASES):
        if not (usual.search(both) and other.search(both)):
            meant, unmeant = (other, usual) if other.search(both) else (usual, other)
            aside.update(_governed(unmeant, said, unless=meant))
    if not book.another_time.search(both):
        aside.update(_governed(book.another_time, said))
    # "It is $40. If you miss the visit, there is a $50 fee."
    conditional = set() if book.condition.search(written) else set(_governed(book.condition, said))
    conditional = {each for each in conditional if is_news(f"{each.place.before} {each.place.after}")}
    firm = {each.term.family for each in said if each not in aside and each not in conditional}
    aside.update(each for each in conditional if each.term.family in firm - {"word"})
    # "There is no copay. You pay 20%."
    if any(each.term.kind == "%" and each not in aside for each in said):
        aside.update(each for each in said if each.term.value == 0 and "pay" in each.term.quote[3:])
    return [each for each in said if each not in aside]


def _costs(said: list[Said]) -> Iterator[tuple[Said, str | None]]:
    """Each sum or percentage, with the kind of cost that the words after it, or else before it, make it."""
    # A table's row may name the cost in one cell and give it in the next.
    for _, part in groupby(
        said, key=lambda each: each.sentence if each.sentence.kind == "row" else each.part
    ):
        before = None
        for each in part:
            if each.is_word:
                quote = each.term.quote
                before = next((name for name in _COSTS if getattr(book, name).fullmatch(quote)), before)
            elif each.term.family == "$":
                payer = _payer(each)
                before = payer if payer == "plans_share" else before or payer
                after = book.qualifier_then_cost.match(each.place.after)
                named = (name for name in _COSTS if after and getattr(book, name).search(after[0]))
                yield each, next(named, before)
                before = None


def _payer(cost: Said) -> str | None:
    """Whoever pays and is not the member is the plan, by whatever name."""
    before, after = cost.sides
    if not isinstance(cost.term.value, Decimal):
        return None
    if "pay" in cost.term.quote.split():
        # The verb of "will not pay anything" is part of the term.
        before = f"{before} pay"
    elif cost.term.value == 0 and cost.term.quote[0].isalpha():
        return None
    verb = book.pays.search(before) or (book.covers_at.search(before) if cost.term.kind == "%" else None)
    if verb and book.member.search(before[: verb.start()]) and not book.paid_back.match(verb[0]):
        return "members_share"
    has_a_subject = verb and not book.no_subject.fullmatch(before[: verb.start()].strip())
    is_the_plans = has_a_subject or (verb and book.plans_verb.match(verb[0]))
    return "plans_share" if is_the_plans or (cost.term.value and book.paid_for_you.match(after)) else None


def _governed(
    phrases: re.Pattern[str], said: list[Said], unless: re.Pattern[str] | None = None
) -> Iterator[Said]:
    """The terms of each part that has one of the phrases, and on to the sentence's next figure."""
    for _, sentence in groupby(said, key=lambda each: each.sentence.start):
        is_governed, start = False, 0
        for _, terms in groupby(sentence, key=lambda each: each.part):
            part = list(terms)
            words = part[0].sentence.words[start : part[-1].end]
            is_governed = is_governed or bool(phrases.match(part[0].lead_in))
            is_governed = bool(
                phrases.search(words) or (is_governed and not (unless and unless.search(words)))
            )
            yield from part if is_governed else ()
            is_governed, start = is_governed and all(each.is_word for each in part), part[-1].end
