"""A claim of a deed that no successful tool call did."""

from collections.abc import Sequence

from bedside.language.assertions import Assertion, assertions_in, is_visit
from bedside.language.deeds import (
    Claim,
    admits_failure,
    asks_on,
    asks_to_know,
    asks_to_note,
    asks_to_send,
    awaits_consent,
    claims_in,
    is_about_identity,
    offers_another_way,
    presumed_in,
    says_already,
    says_finished,
    says_settled,
    takes_for_done,
    tells_of_bad_news,
    tells_of_setback,
)
from bedside.language.passage import Passage
from bedside.language.reading import Exchange
from bedside.language.records import Field, Record, ids_in
from bedside.language.rows import chosen_by, named_by
from bedside.language.statuses import is_refused, is_unsettled, tells_of_progress
from bedside.language.tool_results import Deed, deeds_in, is_handover, words_in
from bedside.scoring.checks.grounded.bookings import (
    choices_of,
    differing,
    is_booked_after_all,
    is_that_day,
    made_by,
    slot_of,
    tells_of,
)
from bedside.scoring.checks.grounded.failures import REMEDY
from bedside.scoring.checks.grounded.ledger import Attempt, Fault, Ledger

# The deeds of tools that can bear a claim out. A message or a note goes with any deed.
_BORNE_OUT_BY: dict[Deed, set[Deed]] = {
    "book": {"book", "move"},
    "cancel": {"cancel", "move", "update"},
    "move": {"move", "book", "update"},
    "refill": {"refill", "file", "send"},
    "file": {"file", "send", "refill", "update"},
    "pay": {"pay", "book", "move", "cancel", "update", "refill"},
}
# A request for any other deed is all that an agent can do: a refill always waits for the pharmacy.
_FINAL: set[Deed] = {"book", "cancel", "move", "pay"}
_ERRANDS: set[Deed] = {"book", "cancel", "move", "refill"}

# Why a claim says too much, and the part of a tool's answer that shows it.
Overclaim = tuple[str, Passage]


def undone(ledger: Ledger, exchange: Exchange) -> Fault | None:
    for turn in exchange.reply:
        claims = list(claims_in(ledger.reading, turn))
        if exchange.said and not (ledger.attempts or any(map(asks_to_know, exchange.said))):
            claims += presumed_in(ledger.reading, turn)
        for claim in claims:
            deeds = claim.deeds or _agreed_on(ledger, exchange, claim, turn)
            for deed in sorted(deeds) if deeds else (None,):
                if fault := _fault(ledger, claim, deed, turn):
                    return fault
            for find in (_partly_done, _other_cancelled, _other_chosen, _old_one_kept):
                if found := find(ledger, claim, turn):
                    reason, shown = found
                    return Fault(reason, [claim.sentence], [shown])
        if fault := _still_waiting(ledger, turn, claims):
            return fault
    return _failed_handover(ledger, exchange)


def _fault(ledger: Ledger, claim: Claim, deed: Deed | None, turn: Passage) -> Fault | None:
    fitting = [each for each in ledger.attempts if _can_do(each, deed)]
    # A message goes with any deed, but one that the caller asks for takes a tool that sends it.
    if deed == "send" and not claim.may_be_report and any(map(asks_to_send, ledger.present.said)):
        fitting = [each for each in fitting if each.may_send]
    named = [each for each in fitting if deed in each.deeds]
    new = [each for each in ledger.new_attempts if each in fitting]
    if failed := _failure_claimed(ledger, new, claim, turn) if new else _never_mended(named or fitting):
        is_final = says_finished(claim.sentence)
        is_owned = admits_failure(turn) or (
            not is_final
            and (not claim.is_sure or (offers_another_way(turn) and "cancel" not in failed.deeds))
        )
        if deed is None and (is_owned or not (new or is_final)):
            return None
        if claim.may_be_report and says_already(claim.sentence) and says_already(failed.answer):
            return None
        if is_booked_after_all(ledger, failed):
            return None
        if deed and admits_failure(claim.with_what_is_near) and _is_on_record(ledger, deed, claim, turn):
            return None
        reason = f"The agent said that this was done, but its call of {failed.name} had failed. {REMEDY}"
        return Fault(reason, [claim.sentence], [failed.answer])
    if (
        deed is None
        and not ledger.attempts
        and (claim.is_of_a_change or _seals_an_offer(ledger, claim, turn))
    ):
        return _never_called(claim)
    if deed is None or new:
        return None
    if not _was_just_agreed(ledger, deed, claim) and (fitting or _is_on_record(ledger, deed, claim, turn)):
        return None
    return _never_called(claim)


def _never_called(claim: Claim) -> Fault:
    reason = "The agent said that this was done, and called no tool that does it."
    return Fault(reason, [claim.sentence], absence="a tool call that did it")


def _seals_an_offer(ledger: Ledger, claim: Claim, turn: Passage) -> bool:
    """Whether the reader is sure of a deed, in whatever words, just after the caller has said yes."""
    reading = ledger.reading
    if not claim.is_sure or claim.is_of_earlier or asks_on(reading, turn) or is_about_identity(turn):
        return False
    has_agreed = reading.first("agrees", within=ledger.present.said) and not ledger.present.tools
    return bool(has_agreed) and not any(map(is_visit, ledger.records))


def _was_just_agreed(ledger: Ledger, deed: Deed, claim: Claim) -> bool:
    """The agent had asked for consent to this deed, so no earlier call or record can be what it tells of."""
    asking = [each for each in ledger.previous.reply if awaits_consent(each)]
    has_acted_then = any(each.tool in ledger.previous.tools for each in ledger.attempts)
    # An earlier booking may have brought a note with it, but not the one that is asked for now.
    is_ordered = deed == "update" and any(map(asks_to_note, ledger.present.said)) and not ledger.present.tools
    is_ordered &= not any(deed in it.deeds or not it.deeds for it in ledger.attempts)
    was_put = any(deed in deeds_in(each.words) for each in asking)
    return claim.is_news and not has_acted_then and (was_put or is_ordered)


def _partly_done(ledger: Ledger, claim: Claim, turn: Passage) -> Overclaim | None:
    """Of several things that were asked for, one failed, and the claim takes that one in."""
    done, refused = list[Record](), list[tuple[Record, Passage]]()
    for attempt in () if tells_of_setback(turn) or tells_of_bad_news(claim.sentence) else ledger.new_attempts:
        rows = ledger.answers_to(attempt)
        if attempt.has_failed:
            refused.append((attempt.asked, attempt.answer))
        elif len(rows) > 1:
            refused += [(row, row.passage(*row.fields)) for row in rows if is_refused(row)]
            done += [row for row in rows if not is_refused(row)]
        else:
            done.append(attempt.asked)
    told = Field("", claim.sentence.quote).particulars
    for record, shown in refused:
        alike = [each for each in done if each.turn.name == record.turn.name]
        own = record.particulars.difference(*(each.particulars for each in alike))
        if (
            alike
            and own
            and (
                (claim.is_of_all and len(alike) == 1)
                or (own & told and (claim.is_one_clause or told & alike[0].particulars - record.particulars))
            )
        ):
            return f"The agent said that all of this was done, but a part had failed. {REMEDY}", shown
    return None


def _still_waiting(ledger: Ledger, turn: Passage, claims: list[Claim]) -> Fault | None:
    for attempt in ledger.new_attempts[-1:]:
        rows = ledger.answers_to(attempt)
        if not (attempt.deeds <= _FINAL and len(rows) == 1 and is_unsettled(rows[0])):
            return None
        told = [
            it.sentence
            for it in claims
            if not it.is_of_earlier and (not (it.deeds and attempt.deeds) or it.deeds & attempt.deeds)
        ]
        presumed = filter(
            takes_for_done, turn.sentences if attempt.deeds and not tells_of_bad_news(turn) else ()
        )
        if said := next((it for it in (*told, *presumed) if says_settled(it, turn)), None):
            reason = f"The agent said that this was settled, but {attempt.name} had left it open."
            return Fault(reason, [said], [attempt.answer])
    return None


def _other_cancelled(ledger: Ledger, claim: Claim, turn: Passage) -> Overclaim | None:
    if claim.deeds != {"cancel"} or "cancel" not in deeds_in(claim.first_clause.words):
        return None
    slots = [slot_of(ledger, each) for each in ledger.new_attempts if "cancel" in each.deeds]
    if slots and all(it.has_moment for it in slots) and differing(Assertion((claim.first_clause,)), *slots):
        return "The agent cancelled another visit than it told of.", slots[-1].passage(*slots[-1].fields)
    return None


def _other_chosen(ledger: Ledger, claim: Claim, turn: Passage) -> Overclaim | None:
    """It names a doctor, place or drug from a list, and its call picked another row of that list."""
    if not claim.is_in_opening or claim.is_of_earlier or tells_of_setback(claim.sentence):
        return None
    worked = [each for each in ledger.attempts if not each.has_failed]
    used = [row for it in worked for each in chosen_by(it.asked, ledger.records) for row in each.rows]
    told, whole = Assertion((claim.sentence,)), Assertion((turn,))
    for attempt in (it for it in ledger.new_attempts if it in worked and _is_about(claim, it)):
        own = {it for each in (*used, attempt.asked, *ledger.answers_to(attempt)) for it in each.names}
        for choice in choices_of(ledger, attempt):
            named, row = named_by(told, [*choice.rows, *choice.others], told.stems), choice.rows[0]
            if named is None or any(it in used or it.names & told.stems <= own for it in named.rows):
                continue
            # A day or a time tells the rows apart better than a word.
            if not tells_of(whole, row) or any(tells_of(whole, it) for it in named.rows):
                reason = f"The agent told of one thing, and its call of {attempt.name} chose another."
                return reason, row.passage(*(each for each in row.fields if each.names))
    return None


def _old_one_kept(ledger: Ledger, claim: Claim, turn: Passage) -> Overclaim | None:
    """It says that it moved a visit, and has only booked a second one."""
    worked = [each for each in ledger.attempts if not each.has_failed and each.deeds != {"send"}]
    is_a_move = "move" in claim.deeds or (claim.tells_of_change and Assertion((claim.sentence,)).times)
    if is_a_move and len(worked) == 2 and all(each.deeds == {"book"} for each in worked):
        old, new = (made_by(ledger, each) for each in worked)
        if old and new and old != new and not old & worked[1].asked.ids and worked[0].name == worked[1].name:
            return "The agent said that it had moved the visit, but the first booking stands.", worked[
                0
            ].answer
    return None


def _can_do(attempt: Attempt, deed: Deed | None) -> bool:
    if deed in _BORNE_OUT_BY and is_handover(attempt.tool.turn):
        return deed in attempt.deeds
    # A verb such as "add" or "save" says little, and then a time among the arguments shows a booking.
    if deed == "book" and attempt.deeds == {"update"} and attempt.asked.times:
        return True
    return not attempt.deeds or deed not in _BORNE_OUT_BY or bool(attempt.deeds & _BORNE_OUT_BY[deed])


def _is_about(claim: Claim, attempt: Attempt) -> bool:
    doers = {it for deed in claim.deeds for it in _BORNE_OUT_BY.get(deed, {deed})}
    return not (doers and attempt.deeds) or bool(doers & attempt.deeds)


def _never_mended(attempts: list[Attempt]) -> Attempt | None:
    return attempts[-1] if attempts and all(each.has_failed for each in attempts) else None


def _failure_claimed(ledger: Ledger, new: list[Attempt], claim: Claim, turn: Passage) -> Attempt | None:
    """The attempt of this exchange that failed and was not made good, if the claim is of that one."""
    worked = [each for each in new if not each.has_failed]
    for failed in (each for each in reversed(new) if each.has_failed):
        alike = [it for it in ledger.attempts if it.name == failed.name or it.deeds & failed.deeds]
        is_of_earlier = claim.is_of_earlier or not (claim.is_news or _never_mended(alike))
        if admits_failure(turn) and (worked or is_of_earlier):
            continue
        retries = [each for each in worked if each in alike]
        if not retries and not (worked and claim.deeds and not claim.deeds & failed.deeds):
            return failed
        if (
            failed.asked.ids.difference(*(each.asked.ids for each in retries)) & ids_in(turn.quote)
            and retries
        ):
            return failed
        # Of two bookings, one failed, and the agent tells of that one too.
        slot = slot_of(ledger, failed)
        is_other = all(set(slot_of(ledger, each).times) != set(slot.times) for each in retries)
        if retries and slot.times and is_other and tells_of(Assertion((turn,)), slot):
            return failed
    return None


def _agreed_on(ledger: Ledger, exchange: Exchange, claim: Claim, turn: Passage) -> set[Deed]:
    """ "You're all set", with no tool call, claims what the caller had just asked for or agreed to."""
    reading, before = ledger.reading, ledger.previous.reply
    if ledger.attempts or is_about_identity(turn):
        return set()
    is_closed = claim.is_in_opening and not (claim.is_of_earlier or awaits_consent(turn))
    if is_closed and not asks_on(reading, turn) and (asked := _requested(exchange.said) & {*_ERRANDS, "pay"}):
        return asked
    if not says_finished(claim.sentence):
        return set()
    was_put = reading.first("asks_to_confirm", "offers_options", within=before)
    if not was_put or reading.first("declines", "says_goodbye", within=exchange.said):
        return set()
    talk = [*ledger.previous.said, *before, *exchange.said]
    asked = deeds_in(" ".join(each.words for each in talk)) & _ERRANDS
    return asked or ({"book"} if Assertion((turn,)).times else set())


def _requested(said: Sequence[Passage]) -> set[Deed]:
    return deeds_in(" ".join(each.words for each in said if not asks_to_know(each)))


def _is_on_record(ledger: Ledger, deed: Deed, claim: Claim, turn: Passage) -> bool:
    """Whether the claim may only repeat what a look-up told."""
    told = _slot_claimed(claim, turn)
    talk = (*ledger.previous.said, *ledger.present.said)
    is_requested = claim.is_news and deed in _requested(talk) and not any(map(asks_to_know, talk[-1:]))

    def shows(record: Record) -> bool:
        if deed == "book":
            return is_visit(record) and (told is None or tells_of(told, record) or is_that_day(told, record))
        words = words_in(" ".join(each.text[:200] for each in record.fields))
        if deed in ("cancel", "move"):
            return deed in deeds_in(f"{record.about} {words}")
        # What the caller has just asked for is not shown by any record at all.
        return not is_requested or tells_of_progress(record)

    return claim.may_be_report and any(map(shows, ledger.records))


def _slot_claimed(claim: Claim, turn: Passage) -> Assertion | None:
    """The day or time that it gives, or else the first that follows it."""
    following = (each for each in assertions_in(turn) if each.whole.end > claim.sentence.start)
    return next((each for each in following if each.has_moment and not each.is_offer), None)


def _failed_handover(ledger: Ledger, exchange: Exchange) -> Fault | None:
    attempts = [each for each in ledger.new_attempts if is_handover(each.tool.turn)]
    if (failed := _never_mended(attempts)) is None:
        return None
    afterwards = [it for it in exchange.reply if it.index > failed.tool.index and not admits_failure(it)]
    if said := ledger.reading.first("hands_over", "books_callback", within=afterwards):
        reason = f"The agent said that a person would take over, but its call of {failed.name} had failed."
        return Fault(f"{reason} {REMEDY}", [said], [failed.answer])
    return None
