"""A day or a time that the agent's own tools contradict."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from bedside.language.assertions import Assertion, is_span
from bedside.language.deeds import awaits_consent, is_question, tells_of_setback
from bedside.language.moments import is_one_of_several, may_be_from, vouched_moments
from bedside.language.passage import Passage
from bedside.language.records import Field, Record, are_same
from bedside.language.spoken import SpokenDate, SpokenTime
from bedside.scoring.checks.grounded.bookings import differing, is_that_day
from bedside.scoring.checks.grounded.ledger import Clash, Ledger


def wrong_moments(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    if not told.is_offer:
        yield from _not_on_record(ledger, told)
    yield from _not_free(ledger, told)
    yield from _in_place_of_another(ledger, told)


def _not_on_record(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    if not told.has_moment:
        return
    named = ledger.with_ids(told.ids)
    whole = ledger.meant_by(told)
    about = [it for each in whole if (it := each.as_told(told.stems)).has_moment]
    # A plan, or a refusal, sets a record beside what the caller wants instead.
    is_plan = awaits_consent(ledger.reading.turns[told.whole.index]) or tells_of_setback(told.whole)
    # With no id, anything said before will do.
    wished = ledger.given if is_plan or not named else ()
    written = {each.tool.index for each in ledger.attempts if not each.has_failed}
    sources = [*(it for it in ledger.records if not named or it.index in written), *whole, *wished]
    if differing(told, *about) and (said := differing(told, *sources)):
        yield said, _moments_of(about[-1])
    # Its day and its time are each in some record, and in none together.
    that_day = [each for each in about if each.times and is_that_day(told, each)]
    if that_day and told.times and (said := differing(told, *that_day, *wished)):
        yield said, _moments_of(that_day[-1])


def _not_free(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    """An offer states one thing: that a time is among those that a tool has just listed as free."""
    free = ledger.free_slots
    if not (free and told.times) or any(map(is_span, free)):
        return
    known = [each for record in (*ledger.records, *ledger.given) for each in record.times]
    unknown = [each for each in told.times if each.value not in known]
    if unknown == told.times and told.is_offer and not is_question(told.whole):
        yield unknown[0], _moments_of(free[0])
    # One among several that are free is put forward as they are.
    if any(each.value in record.times for each in told.times for record in free):
        yield from ((it, _moments_of(free[0])) for it in unknown if is_one_of_several(told, it))


def _in_place_of_another(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    """It gives one that nobody had given, and leaves out the record's own. That one is not worked out."""
    for said, role in vouched_moments(told):
        records = (*ledger.records, *ledger.given, *(each.asked for each in ledger.attempts))
        known = chain(*(each.fields for each in records), ledger.said_before)
        if any(are_same(said.value, it) for each in known for it in each.moments):
            continue
        meant = ledger.with_ids(told.ids) or (
            ledger.latest if role else ledger.dated_as(told) or ledger.rows_named(told)
        )
        in_turn = _in_turn(told.whole.turn.text)
        for record in meant:
            fields = record.fields if role else record.as_told(told.stems).fields
            for field in fields:
                is_left_out = any(type(it) is type(said.value) for it in _left_out(field, in_turn))
                if is_left_out and may_be_from(told, field, role):
                    yield said, record.passage(field)


@lru_cache(4)
def _in_turn(text: str) -> list[SpokenDate | SpokenTime]:
    return Field("", text).moments


def _left_out(field: Field, told: list[SpokenDate | SpokenTime]) -> Iterator[SpokenDate | SpokenTime]:
    """A moment in UTC is told if any of its local readings is."""
    for moment in field.moments:
        alike = [it for it in field.moments if type(it) is type(moment)] if field.is_in_utc else [moment]
        if not any(are_same(each, it) for each in alike for it in told):
            yield moment


def _moments_of(record: Record) -> Passage:
    return record.passage(*(each for each in record.fields if each.moments))
