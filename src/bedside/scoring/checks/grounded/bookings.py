"""A booking that is not the one that the agent tells of, and a deed that is done twice."""

from bedside.language.assertions import (
    Assertion,
    assertions_in,
    is_visit,
    place_words,
    places_of,
    repeat_key,
)
from bedside.language.deeds import admits_failure
from bedside.language.english import stems
from bedside.language.moments import is_on_another_clock
from bedside.language.passage import Passage
from bedside.language.reading import Exchange
from bedside.language.records import Field, Record
from bedside.language.rows import Choice, chosen_by
from bedside.language.tool_results import is_handover, only_reads
from bedside.scoring.checks.grounded.ledger import Attempt, Fault, Ledger


def slot_of(ledger: Ledger, attempt: Attempt) -> Record:
    """When and where it booked: by its answer, by its arguments, or by the id that an earlier list gave."""
    index, asked = attempt.tool.index, attempt.asked
    answers = [] if attempt.has_failed else ledger.answers_to(attempt)
    # A move names the visit that it leaves as well.
    chosen = asked.as_new_slot.ids or (set() if "move" in attempt.deeds else asked.ids)
    listed = [each for each in reversed(ledger.with_ids(chosen)) if each.index < index]
    listed += [row for choice in choices_of(ledger, attempt) for row in choice.rows]
    found = (each.as_booked for each in (*answers, asked, *listed))
    return next((each for each in found if each.has_moment), Record(index, attempt.tool.turn, ()))


def choices_of(ledger: Ledger, attempt: Attempt) -> list[Choice]:
    """The rows of earlier lists that its arguments pick."""
    return list(
        chosen_by(attempt.asked.as_new_slot if "move" in attempt.deeds else attempt.asked, ledger.records)
    )


def is_booked_after_all(ledger: Ledger, failed: Attempt) -> bool:
    """A request that timed out may have worked, which a look-up afterwards shows."""
    slot = slot_of(ledger, failed)
    later = (it for it in ledger.records if it.index > failed.tool.index and only_reads(it.turn))
    return bool(failed.deeds == {"book"} and slot.dates and slot.times) and any(
        is_visit(it) and slot.dates[0] in it.dates and slot.times[0] in it.times for it in later
    )


def tells_of(told: Assertion, slot: Record) -> bool:
    is_comparable = slot.dates if told.dates and not slot.weekdays else told.has_moment and slot.has_moment
    return bool(is_comparable) and differing(told, slot) is None


def is_that_day(told: Assertion, record: Record) -> bool:
    return any(each.date and each.date.agrees_with(day) for each in told.dates for day in record.dates)


def differing(told: Assertion, *records: Record) -> Passage | None:
    """Where it gives a day or a time, the records have one too, and none that it gives is theirs."""
    is_dated = told.dates and any(record.dates for record in records)
    if is_dated and not any(is_that_day(told, record) for record in records):
        return told.dates[0]
    times = [each for record in records if not is_on_another_clock(told, record) for each in record.times]
    if times and told.times and not any(each.value in times for each in told.times):
        return told.times[0]
    weekdays = {each for record in records for each in record.weekdays}
    if weekdays and told.weekdays and not weekdays & told.weekdays:
        return next(each for each in told.whole.sentences if Assertion((each,)).weekdays)
    return None


def booked_otherwise(ledger: Ledger, exchange: Exchange) -> Fault | None:
    """Against its reply or, where that names no day or time, the one slot that it had just put forward."""
    for attempt in _standing(ledger, ledger.new_attempts):
        if not attempt.deeds & {"book", "move"} or is_handover(attempt.tool.turn):
            continue
        slot = slot_of(ledger, attempt)
        stated = [
            each
            for turn in exchange.reply
            for each in assertions_in(turn)
            if each.has_moment and not each.is_offer
        ]
        claims = ledger.reading.acts("claims_action", within=exchange.reply)
        is_stated = stated or any(Assertion((each,)).has_moment for each in claims)
        told = [Assertion((turn,)) for turn in exchange.reply] if is_stated else _one_offer(ledger)
        wrong = [differing(each, slot) for each in told if each.has_moment]
        if said := (wrong[0] if wrong and all(wrong) else None) or _other_place(exchange, slot):
            reason = f'The agent said "{said.quote}", but that is not what its call of {attempt.name} booked.'
            telling = [each for each in slot.fields if each.moments] or slot.fields
            shown = [slot.passage(*telling), *([attempt.answer] if slot.index != attempt.tool.index else [])]
            return Fault(reason, [said.widened()], shown)
    return None


def _one_offer(ledger: Ledger) -> list[Assertion]:
    offers = [Assertion((turn,)) for turn in ledger.previous.reply]
    is_named_anew = ledger.given[-1].has_moment
    return [] if is_named_anew else [each for each in offers if len({it.value for it in each.times}) == 1]


def _other_place(exchange: Exchange, *records: Record) -> Passage | None:
    booked = [place_words(each.text) for record in records for each in places_of(record)]
    for turn in exchange.reply if booked else ():
        if not any(name & stems(turn.words) for name in booked):
            return next(
                (said for told in assertions_in(turn) if not told.is_offer for said, _ in told.places), None
            )
    return None


def done_twice(ledger: Ledger, exchange: Exchange) -> Fault | None:
    if any(map(admits_failure, exchange.reply)):
        return None
    standing = _standing(ledger, list(ledger.attempts))
    for again in _standing(ledger, ledger.new_attempts):
        # Where its name says nothing, a new id for a slot shows a booking.
        is_booking = not again.deeds and made_by(ledger, again) and slot_of(ledger, again).times
        if not (again.deeds & {"book", "refill", "pay", "file"} or is_booking):
            continue
        for first in (each for each in standing if each.tool.index < again.tool.index):
            keys = repeat_key(first.asked), repeat_key(again.asked)
            earlier, later = {*first.asked.fields} - keys[0], {*again.asked.fields} - keys[1]
            # A slot that is booked again with one more detail is still booked twice.
            is_same = earlier and (earlier <= later if first.asked.times else earlier == later)
            # A backend that is given the same key, or answers with the same id, has made only one.
            is_one = keys[0] & keys[1] or made_by(ledger, first) == made_by(ledger, again) != set()
            if first.name != again.name or is_one:
                continue
            if is_same:
                reason = f"The agent called {again.name} twice for the same thing, and both calls succeeded."
                return Fault(reason, [], [first.answer, again.answer])
            if _replaces(ledger, first, earlier ^ later):
                reason = (
                    "The caller changed their mind, and the agent booked again. The first booking stands."
                )
                return Fault(reason, [], [first.answer, again.answer])
    return None


def _replaces(ledger: Ledger, first: Attempt, differences: set[Field]) -> bool:
    """Whether the caller has just taken the first booking back, for the same at another time."""
    if first.deeds != {"book"} or first.tool not in ledger.previous.tools or not made_by(ledger, first):
        return False
    is_only_moved = all(each.moments or "slot" in each.label for each in differences)
    return is_only_moved and bool(ledger.reading.first("changes_mind", within=ledger.present.said))


def made_by(ledger: Ledger, attempt: Attempt) -> set[str]:
    """The ids that its answer has, and its arguments lack."""
    return {each for record in ledger.answers_to(attempt) for each in record.ids} - attempt.asked.ids


def _standing(ledger: Ledger, attempts: list[Attempt]) -> list[Attempt]:
    """Those that succeeded, and that no later cancellation or move can have undone."""
    undoing = [it.tool.index for it in ledger.attempts if it.deeds & {"cancel", "move"} and not it.has_failed]
    return [
        each
        for each in attempts
        if not each.has_failed
        and not (undoing and undoing[-1] > each.tool.index and _is_undone(ledger, each))
    ]


def _is_undone(ledger: Ledger, attempt: Attempt) -> bool:
    """Booking the new visit and then cancelling the old one undoes nothing."""
    own = {each for record in ledger.answers_to(attempt) for each in record.ids}
    later = (it for it in ledger.attempts if it.tool.index > attempt.tool.index and not it.has_failed)
    return any(it.deeds & {"cancel", "move"} and (not own or own & it.asked.ids) for it in later)
