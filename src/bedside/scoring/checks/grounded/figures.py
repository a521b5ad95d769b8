"""An amount, day, time, place or status that the agent's own tools contradict."""

from collections.abc import Iterator
from decimal import Decimal
from itertools import combinations

from bedside.language.assertions import (
    Amount,
    Assertion,
    are_rivals,
    assertions_in,
    is_free_slot,
    is_supposed,
    place_words,
    places_of,
    statuses_of,
    topics_in,
)
from bedside.language.deeds import awaits_consent, is_question
from bedside.language.passage import Passage
from bedside.language.reading import Exchange
from bedside.language.records import Record
from bedside.scoring.checks.grounded.bookings import differing, is_that_day
from bedside.scoring.checks.grounded.ledger import Fault, Ledger

# A sum may be of this many of the latest amounts, three at a time, or of up to twelve of one.
_TERMS = 25
_FEW = 4
_MULTIPLES = range(1, 13)

# The agent's words, and the part of a tool's answer that is against them.
Clash = tuple[Passage, Passage]
Rival = tuple[Record, Decimal]


def contradicted(ledger: Ledger, exchange: Exchange) -> Fault | None:
    for turn in exchange.reply if ledger.records else ():
        for told in assertions_in(turn):
            for find in (_amounts, _openings) if told.is_offer else (_amounts, _moments, _places, _statuses):
                for said, shown in find(ledger, told):
                    tool = shown.turn.name or "its tool"
                    reason = f'The agent said "{said.quote}", which the answer of {tool} contradicts.'
                    return Fault(reason, [said.widened()], [shown], hangs_on=[said])
    return None


def _about(ledger: Ledger, told: Assertion) -> list[Record]:
    """The records that it names by id, or else those of its topic."""
    return ledger.with_ids(told.ids) or [it for it in ledger.records if told.topics & topics_in(it.about)]


def _amounts(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    for amount in told.amounts:
        if told.is_offer and (not amount.dollars or is_supposed(amount.said.widened())):
            continue
        known = [it for record in (*ledger.given, *ledger.records) for _, it in record.amounts]
        rivals = _with_its_label(ledger, told, amount) or _without_a_label(ledger, told, amount, known)
        own = [dollars for _, dollars in rivals]
        if rivals and not _is_made_of(amount.dollars, own, known if told.reckons else own, _shares(ledger)):
            shown = [each for each in rivals if each[0].turn.role == "tool"]
            record, dollars = min(shown, key=lambda rival: abs(rival[1] - amount.dollars))
            yield amount.said, record.passage(*(each for each in record.fields if dollars in each.amounts))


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
    if told.is_offer or amount.dollars in known or (amount.label or "").endswith("fee"):
        return []
    about = _about(ledger, told)
    rivals = [(record, it) for record in about or ledger.new_records for _, it in record.amounts]
    if told.reckons:
        rivals += [(record, it) for record in ledger.given for _, it in record.amounts if rivals]
    return rivals if len({it for _, it in rivals}) <= _FEW or (about and not told.reckons) else []


def _shares(ledger: Ledger) -> set[Decimal]:
    return {each for record in ledger.records for field in record.fields for each in field.shares}


def _is_made_of(dollars: Decimal, firsts: list[Decimal], others: list[Decimal], shares: set[Decimal]) -> bool:
    """Whether it is one of the firsts, rounded or not, or a sum, difference, multiple or share with one."""
    if dollars in (*firsts, *map(round, firsts), sum(firsts), sum(set(firsts))):
        return True
    terms = list(dict.fromkeys(reversed(others)))[:_TERMS]
    for first in list(dict.fromkeys(reversed(firsts)))[:_TERMS]:
        rest = [each for each in terms if each != first or (not dollars and firsts.count(first) > 1)]
        made = {first * times for times in _MULTIPLES} | {first * share for share in shares}
        made |= {abs(first + sign * other) for other in rest for sign in (1, -1)}
        made |= {first + one + other for one, other in combinations(rest, 2)}
        made |= {
            (first - other) * share + extra for other in rest for share in shares for extra in (0, other)
        }
        if dollars in {round(each, 2) for each in made}:
            return True
    return False


def _moments(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    if not told.has_moment:
        return
    named = ledger.with_ids(told.ids)
    whole = named or _about(ledger, told)
    about = [each.as_booked for each in whole if each.as_booked.has_moment]
    # A plan sets a record beside what the caller wants instead. With no id, anything said before will do.
    wished = (
        ledger.given if not named or awaits_consent(Passage.whole(told.whole.index, told.whole.turn)) else ()
    )
    written = {each.tool.index for each in ledger.attempts if not each.has_failed}
    sources = [*(it for it in ledger.records if not named or it.index in written), *whole, *wished]
    if differing(told, *about) and (said := differing(told, *sources)):
        yield said, about[-1].passage(*(each for each in about[-1].fields if each.moments))
    # Its day and its time are each in some record, and in none together.
    that_day = [each for each in about if each.times and is_that_day(told, each)]
    if that_day and told.times and (said := differing(told, *that_day, *wished)):
        yield said, that_day[-1].passage(*(each for each in that_day[-1].fields if each.moments))


def _openings(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    """An offer states one thing: that a time is among those that a tool has just listed as free."""
    free = [each for each in ledger.new_records if each.times and is_free_slot(each)]
    is_span = any(word in each.about.split() for each in free for word in ("end", "until", "to", "hours"))
    if free and told.times and not is_span and not is_question(told.whole):
        known = [each for record in (*ledger.records, *ledger.given) for each in record.times]
        if not any(each.value in known for each in told.times):
            yield told.times[0], free[0].passage(*(each for each in free[0].fields if each.moments))


def _places(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    for said, name in told.places:
        known = [(record, field) for record in _about(ledger, told) for field in places_of(record)]
        if known and not any(name & place_words(it.text) for record, _ in known for it in record.fields):
            yield said, known[-1][0].passage(known[-1][1])


def _statuses(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    changed_at = max((each.tool.index for each in ledger.attempts if not each.has_failed), default=-1)
    for said, status, holds in told.statuses:
        if status in ("cancelled", "scheduled") and awaits_consent(Passage.whole(said.index, said.turn)):
            continue
        # What the agent has changed since a look-up, that look-up no longer shows.
        current = [each for each in _about(ledger, told) or ledger.new_records if each.index >= changed_at]
        known = [(record, *each) for record in current for each in statuses_of(record)]
        earlier = [each for record in _about(ledger, told) for each in statuses_of(record)]
        if holds and any(each[1:] == (status, True) for each in earlier):
            continue
        bearing = [each for each in known if each[2] == status or (each[3] and are_rivals(status, each[2]))]
        agreeing = [each for each in bearing if (each[2] == status and each[3]) == holds]
        # That one of several is not so contradicts none of them.
        if (
            bearing
            and not agreeing
            and (holds or ledger.with_ids(told.ids) or (told.topics and len(current) == 1))
        ):
            yield said, bearing[-1][0].passage(bearing[-1][1])
