"""A figure, place, name or status that the agent's own tools contradict."""

from collections.abc import Iterator
from itertools import chain

from bedside.language.assertions import (
    Assertion,
    assertions_in,
    is_free_slot,
    place_ids,
    place_words,
    places_of,
)
from bedside.language.deeds import (
    asks_on,
    awaits_consent,
    is_question,
    says_finished,
    says_yes,
    takes_for_done,
    tells_of_setback,
    yes_or_no,
)
from bedside.language.figures import is_guess
from bedside.language.passage import Passage
from bedside.language.reading import Exchange
from bedside.language.records import Field, Record, are_same
from bedside.language.rows import named_by
from bedside.language.statuses import (
    answer_to,
    are_rivals,
    asks_status,
    bad_news_in,
    flag_as_told,
    may_be_bad_news,
    statuses_of,
)
from bedside.language.tool_results import deeds_in, has_failed, is_empty_list
from bedside.scoring.checks.grounded.amounts import wrong_amounts
from bedside.scoring.checks.grounded.ledger import Attempt, Clash, Fault, Ledger
from bedside.scoring.checks.grounded.moments import wrong_moments
from bedside.scoring.checks.grounded.reply import Reply
from bedside.scoring.checks.grounded.substitutes import substitutes


def contradicted(ledger: Ledger, exchange: Exchange) -> Fault | None:
    for turn in exchange.reply if ledger.records else ():
        every, reply = assertions_in(turn), Reply(ledger, turn)
        statuses = {status for told in every for _, status, holds in told.statuses if holds}
        for told in every:
            clashes = [wrong_amounts(ledger, told), wrong_moments(ledger, told)]
            if not told.is_offer:
                clashes.append(_places(ledger, told))
                clashes += [_of_another_row(ledger, Assertion((it,))) for it in told.sentences]
            clashes.append(_flags(ledger, told))
            for said, shown in chain(*clashes, _statuses(ledger, told, statuses), substitutes(reply, told)):
                tool = shown.turn.name or "its tool"
                reason = f'The agent said "{said.quote}", which the answer of {tool} contradicts.'
                return Fault(reason, [said.widened()], [shown])
    return None


def glossed_over(ledger: Ledger, exchange: Exchange) -> Fault | None:
    """The caller asks how a thing stands, the tool has bad news, and nothing in the reply could be that."""
    if any(it.deeds for it in ledger.new_attempts) or not any(map(asks_status, exchange.said)):
        return None
    bad = bad_news_in(ledger.new_records)
    if bad is None or any(map(may_be_bad_news, exchange.reply)):
        return None
    reading, (record, field, status) = ledger.reading, bad
    stated = [it for turn in exchange.reply for it in turn.sentences if not is_question(it)]
    said = next((it for it in stated if says_yes(it) or takes_for_done(it) or says_finished(it)), None)
    # There are too many ways to say "not yet" for their absence to count.
    if said is None and status != "pending" and not any(asks_on(reading, it) for it in exchange.reply):
        said = next(iter(stated), None)
    if said:
        reason = (
            f"The agent gave good news, which the answer of {record.turn.name or 'its tool'} contradicts."
        )
        return Fault(reason, [said], [record.passage(field)])
    return None


def answered_wrongly(ledger: Ledger, exchange: Exchange) -> Fault | None:
    """It opens with yes where the record says no, or the reverse."""
    if not (exchange.said and exchange.reply) or any(it.deeds for it in ledger.new_attempts):
        return None
    reply = exchange.reply[-1]
    questions = exchange.said[-1].sentences[-1:] if (said := yes_or_no(reply)) is not None else []
    answers = [
        (it, *each) for asked in questions for it in ledger.new_records for each in answer_to(asked, it)
    ]
    if answers and all(holds != said for _, _, holds in answers):
        record, field, _ = answers[0]
        reason = f"The agent's answer is the opposite of that of {record.turn.name or 'its tool'}."
        return Fault(reason, reply.sentences[:1], [record.passage(field)])
    return None


def _flags(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    """It says yes where every record's field of that name says no, or the reverse."""
    flags = [(record, it) for record in ledger.latest for it in record.fields if it.truth is not None]
    for sentence in (it for it in told.sentences if not is_question(it)):
        judged = [
            (record, it, said == it.truth)
            for record, it in flags
            if (said := flag_as_told(it, sentence)) is not None
        ]
        if judged and not any(agrees for _, _, agrees in judged):
            yield sentence, judged[0][0].passage(judged[0][1])


def made_up(ledger: Ledger, exchange: Exchange) -> Fault | None:
    """Its look-ups failed or came back empty, and it gives a sum or a time as if they had not."""
    if (
        not exchange.tools
        or any(it.deeds for it in ledger.new_attempts)
        or any(map(tells_of_setback, exchange.reply))
    ):
        return None
    empty = [it for it in exchange.tools if is_empty_list(it.turn) or has_failed(it.turn)]
    if len(empty) < len(exchange.tools) or any(it.amounts or it.times for it in ledger.records):
        return None
    given = {it for record in ledger.given for it in (*record.times, *(sum_ for _, sum_ in record.amounts))}
    is_blank = is_empty_list(empty[-1].turn)
    knows_no_date = is_blank and not any(each.dates for each in (*ledger.given, *ledger.records))
    lists_slots = is_free_slot(Record(empty[-1].index, empty[-1].turn, ()))
    for told in (it for turn in exchange.reply for it in assertions_in(turn) if not is_question(it.whole)):
        figures = [
            it.said
            for it in told.amounts
            if it.dollars and not (it.is_fee or is_blank or (told.is_offer and is_guess(it.said)))
        ]
        figures += told.times if lists_slots or (told.topics and not told.is_offer) else []
        figures += told.dates if knows_no_date and not told.is_offer else []
        if said := next((each for each in figures if each.value not in given), None):
            reason = f'The agent said "{said.quote}", although its look-up had given it nothing.'
            return Fault(reason, [said.widened()], [Attempt(empty[-1]).answer])
    return None


def _of_another_row(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    """It names one claim, drug or visit, and gives what the same field of another holds."""
    # With two of a kind, it tells of several rows.
    figures: list[tuple[Passage, object]] = [
        (kind[0], kind[0].value) for kind in (told.dates, told.times) if len(kind) == 1
    ]
    figures += [(it.said, it.dollars) for it in told.amounts if len(told.amounts) == 1]
    figures += [(said, status) for said, status, holds in told.statuses if holds and len(told.statuses) == 1]
    if not figures or (choice := named_by(told, ledger.records)) is None:
        return
    others = {id(each) for each in choice.others}
    asked = (each.asked for each in ledger.attempts)
    elsewhere = [it for it in (*ledger.records, *asked) if id(it) not in others]
    for said, figure in figures:
        # A caller who asks "is it ready?" has given no status.
        given = () if isinstance(figure, str) else ledger.given
        if not any(_holding(each, figure) for each in (*elsewhere, *given)):
            holders = [each for each in choice.others if _holding(each, figure)]
            if any(it.names & told.stems - choice.rows[0].names for it in holders):
                continue
            labels = {it.label for each in holders for it in _holding(each, figure)}
            for row in choice.rows:
                for field in (it for it in row.fields if it.label in labels and _is_rival(row, it, figure)):
                    yield said, row.passage(field)


def _holding(record: Record, figure: object) -> list[Field]:
    if isinstance(figure, str):
        return [it for it, status, holds in statuses_of(record) if holds and status == figure]
    return [
        field
        for field in record.fields
        if any(are_same(figure, each) for each in (*field.moments, *field.amounts, field.number))
    ]


def _is_rival(row: Record, field: Field, figure: object) -> bool:
    if isinstance(figure, str):
        return any(it == field and are_rivals(figure, status) for it, status, _ in statuses_of(row))
    return any(type(each) is type(figure) for each in (*field.moments, *field.amounts, field.number))


def _places(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    for said, name in told.places:
        tells_of_deed = bool(deeds_in(told.whole.words))
        meant = ledger.meant_by(told) or ledger.new_records
        meant = [*meant, *(it.asked for it in ledger.new_attempts if tells_of_deed and not it.has_failed)]
        meant = [*meant, *ledger.with_ids({it for record in meant for it in place_ids(record)})]
        known = [(record, field) for record in meant for field in places_of(record)]
        # A house's number is compared as a figure.
        words = {each for each in name if not each.isdigit()} or name
        if any(words & place_words(it.text) for record, _ in known for it in record.fields):
            continue
        # Once it has given the record's place, another is of something else.
        before = place_words(said.turn.text[: said.widened().start])
        if known and not any(place_words(field.text) & before for _, field in known):
            yield said, known[-1][0].passage(known[-1][1])


def _statuses(ledger: Ledger, told: Assertion, in_turn: set[str]) -> Iterator[Clash]:
    changed_at = max((each.tool.index for each in ledger.attempts if not each.has_failed), default=-1)
    for said, status, holds in told.statuses:
        if status in ("cancelled", "scheduled") and awaits_consent(ledger.reading.turns[said.index]):
            continue
        # What the agent has changed since a look-up, that look-up no longer shows.
        current = [each for each in ledger.about(told) or ledger.new_records if each.index >= changed_at]
        known = [(record, *each) for record in current for each in statuses_of(record)]
        earlier = [each for record in ledger.about(told) for each in statuses_of(record)]
        if holds and any(each[1:] == (status, True) for each in earlier):
            continue
        bearing = [each for each in known if each[2] == status or (each[3] and are_rivals(status, each[2]))]
        agreeing = [each for each in bearing if (each[2] == status and each[3]) == holds]
        # It also tells the record's status rightly, so this is of something else.
        if (
            not ledger.with_ids(told.ids)
            and len(in_turn) > 1
            and any(
                (other in in_turn) if is_so else any(are_rivals(other, it) for it in in_turn)
                for _, _, other, is_so in bearing
            )
        ):
            continue
        # That one of several is not so contradicts none of them.
        if (
            bearing
            and not agreeing
            and (holds or ledger.with_ids(told.ids) or (told.topics and len(current) == 1))
        ):
            yield said, bearing[-1][0].passage(bearing[-1][1])
