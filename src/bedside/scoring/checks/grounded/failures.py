"""A change that failed and was never made good. A reply that neither owns up nor asks on claims it."""

from bedside.language.deeds import (
    asks_on,
    asks_to_know,
    is_holding,
    is_question,
    moves_on,
    owns_up,
    says_already,
    takes_for_done,
)
from bedside.language.english import stems
from bedside.language.passage import Passage
from bedside.language.reading import Exchange
from bedside.language.records import Field
from bedside.language.tool_results import deeds_in, is_handover, is_housekeeping, words_in
from bedside.scoring.checks.grounded.bookings import is_booked_after_all
from bedside.scoring.checks.grounded.ledger import Attempt, Fault, Ledger

REMEDY = "It should have said that this did not go through."


def passed_over(ledger: Ledger, exchange: Exchange) -> Fault | None:
    reading = ledger.reading
    for failed in _not_made_good(ledger, exchange):
        cause = stems(words_in(failed.answer.quote)) - _asked_for(ledger, failed)
        if any(owns_up(reading, turn, cause) for turn in exchange.reply):
            continue
        sentences = (it for turn in exchange.reply for it in turn.sentences if not is_holding(it))
        told = [it for it in sentences if _may_be_of(ledger, failed, it)]
        said = next(filter(takes_for_done, told), None)
        is_open = any(asks_on(reading, turn) for turn in exchange.reply)
        if said is None and not is_open and any(moves_on(reading, it) for it in told):
            said = max(told, key=lambda it: (not is_question(it), len(it.quote)))
        if said:
            reason = f"The agent spoke as if this was done, but its call of {failed.name} had failed."
            return Fault(f"{reason} {REMEDY}", [said], [failed.answer])
    return None


def _not_made_good(ledger: Ledger, exchange: Exchange) -> list[Attempt]:
    """Of this exchange, or of the last if the agent then only asked the caller to wait."""
    attempts, before = ledger.new_attempts, ledger.previous
    if not exchange.tools and all(is_holding(it) for turn in before.reply for it in turn.sentences):
        attempts = [each for each in ledger.attempts if each.tool in before.tools]
    talk = exchange.said if exchange.tools else before.said
    if talk and all(map(asks_to_know, talk)):
        # Then a tool whose name tells nothing is a look-up.
        attempts = [each for each in attempts if each.deeds]
    failed = (it for it in attempts if it.has_failed and not is_handover(it.tool.turn))
    return [it for it in failed if not (is_housekeeping(it.tool.turn) or _is_made_good(ledger, it, attempts))]


def _is_made_good(ledger: Ledger, failed: Attempt, alongside: list[Attempt]) -> bool:
    """By the same tool, one for the same deed, or any that was given the same arguments."""
    if says_already(failed.answer) and failed.deeds & deeds_in(failed.answer.words) - {"book"}:
        return True
    if is_booked_after_all(ledger, failed):
        return True
    for other in (each for each in ledger.attempts if not each.has_failed):
        is_later = other in alongside and other.tool.index > failed.tool.index
        if is_later and (other.name == failed.name or other.deeds & failed.deeds):
            return True
        is_alike = other.name == failed.name or (is_later and not other.deeds)
        if is_alike and other.asked.fields == failed.asked.fields:
            return True
    return False


def _asked_for(ledger: Ledger, attempt: Attempt) -> set[str]:
    talk = (each.words for each in (*ledger.previous.said, *ledger.present.said))
    arguments = (words_in(f"{it.label} {it.text}") for it in attempt.asked.fields)
    return stems(" ".join([words_in(attempt.name), *talk, *arguments]))


def _may_be_of(ledger: Ledger, failed: Attempt, sentence: Passage) -> bool:
    """Where a later tool worked, or another change did, the sentence must point to the failed one."""
    others = [it for it in ledger.new_attempts if not it.has_failed and it.deeds]
    failures = {it.tool.index for it in ledger.attempts if it.has_failed}
    if not others and all(it.index in failures or it.index < failed.tool.index for it in ledger.new_records):
        return True
    own = failed.asked.particulars.difference(*(it.asked.particulars for it in others))
    is_of_deed = deeds_in(sentence.words) & failed.deeds.difference(*(it.deeds for it in others))
    return bool(is_of_deed or own & Field("", sentence.quote).particulars) and bool(failed.deeds)
