"""An amount of money, or a share of one, that the agent's own tools contradict."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations

from bedside.language.assertions import Amount, Assertion
from bedside.language.records import Record
from bedside.language.tool_results import deeds_in
from bedside.scoring.checks.grounded.ledger import Clash, Ledger

# A sum may be of this many of the latest amounts, three at a time, or of up to twelve of one.
_TERMS = 25
_FEW = 4
_MULTIPLES = range(1, 13)

Rival = tuple[Record, Decimal]


def is_made_of(ledger: Ledger, dollars: Decimal, told: Assertion) -> bool:
    """Whether it can be worked out from any sums in the call."""
    records = (*ledger.given, *ledger.records, *(each.asked for each in ledger.attempts))
    known = [it for record in records for _, it in record.amounts]
    known += [it for record in ledger.latest for it in record.maybe_amounts]
    return _is_made_of(ledger, dollars, known, known, told)


def wrong_amounts(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    for amount in told.amounts:
        if told.is_offer and (not amount.dollars or amount.is_supposed):
            continue
        asked = [each.asked for each in ledger.attempts]
        if any(amount.dollars in each.maybe_amounts for each in (*ledger.records, *asked)):
            continue
        known = [it for record in (*ledger.given, *ledger.records, *asked) for _, it in record.amounts]
        known += [it for record in ledger.latest for it in record.maybe_amounts if told.reckons]
        exact = _charged(ledger, told, amount)
        rivals = (
            exact or _with_its_label(ledger, told, amount) or _without_a_label(ledger, told, amount, known)
        )
        own = [dollars for _, dollars in rivals]
        terms = [] if exact else known if told.reckons or ledger.rows_named(told) else own
        if rivals and not _is_made_of(ledger, amount.dollars, own, terms, told):
            shown = [each for each in rivals if each[0].turn.role == "tool"]
            record, dollars = min(shown, key=lambda rival: abs(rival[1] - amount.dollars))
            yield amount.said, record.passage(*(each for each in record.fields if dollars in each.amounts))


def _charged(ledger: Ledger, told: Assertion, amount: Amount) -> list[Rival]:
    """A payment is of what the tool took, whatever the caller asked for."""
    if told.is_offer or told.reckons or amount.label or deeds_in(told.whole.words) != {"pay"}:
        return []
    payments = [it for it in ledger.new_attempts if it.deeds == {"pay"} and not it.has_failed]
    records = [record for it in payments for record in (it.asked, *ledger.answers_to(it))]
    return [(record, dollars) for record in records for _, dollars in record.amounts]


def _with_its_label(ledger: Ledger, told: Assertion, amount: Amount) -> list[Rival]:
    """From the nearest source that has any, which is the one that the agent should go by."""
    written = {each.tool.index for each in ledger.new_attempts}
    nearest = ledger.with_ids(told.ids), [it for it in ledger.new_records if it.index in written]
    for records in (*(() if told.is_offer else nearest), ledger.records):
        if found := [(it, sum_) for it in records for label, sum_ in it.amounts if amount.is_under(label)]:
            return found
    return []


def _without_a_label(ledger: Ledger, told: Assertion, amount: Amount, known: list[Decimal]) -> list[Rival]:
    """Among many figures, one that no tool gave is only unsupported: it may be a policy's, or a long sum."""
    if told.is_offer or amount.dollars in known or amount.is_fee:
        return []
    about = ledger.with_ids(told.ids) or ledger.rows_named(told) or ledger.about(told)
    rivals = [
        (record, it)
        for record in about or ledger.new_records or ledger.meant_by(told)
        for _, it in record.amounts
    ]
    # Once it has given the tools' sums, one more is of something else.
    before = Assertion((told.whole.part(0, told.whole.start),)).amounts if rivals else []
    if not told.reckons and {it for _, it in rivals} <= {it.dollars for it in before}:
        return []
    if told.reckons:
        rivals += [(record, it) for record in ledger.given for _, it in record.amounts if rivals]
    return rivals if len({it for _, it in rivals}) <= _FEW or (about and not told.reckons) else []


def _shares(ledger: Ledger) -> set[Decimal]:
    return {each for record in ledger.records for field in record.fields for each in field.shares}


def _is_made_of(
    ledger: Ledger, dollars: Decimal, firsts: list[Decimal], others: list[Decimal], told: Assertion
) -> bool:
    """Whether it is one of the firsts, rounded or not, or a sum, difference, multiple or share with one."""
    if dollars in (*firsts, *map(round, firsts), sum(firsts), sum(set(firsts))):
        return True
    shares = _shares(ledger)
    is_bare = not any(each.label for each in told.amounts)
    multiplies = told.multiplies or (
        is_bare and any(Assertion((it,)).multiplies for it in ledger.present.said)
    )
    is_used_up = not dollars and (told.reckons or all(it.label != "copay" for it in told.amounts))
    terms = list(dict.fromkeys(reversed(others)))[:_TERMS]
    for first in list(dict.fromkeys(reversed(firsts)))[:_TERMS]:
        rest = [each for each in terms if each != first or (is_used_up and firsts.count(first) > 1)]
        made = {first * times for times in _MULTIPLES if multiplies} | {first * share for share in shares}
        # A year's sum by the month.
        made |= {first / 12} if multiplies else set()
        made |= {abs(first + sign * other) for other in rest for sign in (1, -1)}
        made |= {first + one + other for one, other in combinations(rest, 2)}
        made |= {
            (first - other) * share + extra for other in rest for share in shares for extra in (0, other)
        }
        if dollars in {round(each, 2) for each in made}:
            return True
    return False
