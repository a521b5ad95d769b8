"""A figure, place, name or status that the agent's own tools contradict."""

from collections.abc import Iterator
from itertools import chain

from bedside.language.assertions import (
    Assertion,
    assertions_in,
    doctors_of,
    is_free_slot,
    is_other_number,
    place_ids,
    place_words,
    places_of,
    references_of,
)
from bedside.language.deeds import awaits_consent, is_question, tells_of_setback
from bedside.language.names import first_and_last, parts_said
from bedside.language.passage import Passage
from bedside.language.reading import Exchange
from bedside.language.records import Field, Record, are_same
from bedside.language.rows import named_by
from bedside.language.statuses import are_rivals, statuses_of
from bedside.language.tool_results import has_failed, is_empty_list
from bedside.scoring.checks.grounded.amounts import wrong_amounts, wrong_rates
from bedside.scoring.checks.grounded.ledger import Attempt, Clash, Fault, Ledger
from bedside.scoring.checks.grounded.moments import wrong_moments


def contradicted(ledger: Ledger, exchange: Exchange) -> Fault | None:
    for turn in exchange.reply if ledger.records else ():
        every = assertions_in(turn)
        statuses = {status for told in every for _, status, holds in told.statuses if holds}
        for told in every:
            stated = () if told.is_offer else (wrong_rates, _places, _doctors, _references)
            clashes = [find(ledger, told) for find in (wrong_amounts, wrong_moments, *stated)]
            clashes += [_of_another_row(ledger, Assertion((it,))) for it in told.sentences if stated]
            for said, shown in chain(*clashes, _statuses(ledger, told, statuses)):
                tool = shown.turn.name or "its tool"
                reason = f'The agent said "{said.quote}", which the answer of {tool} contradicts.'
                return Fault(reason, [said.widened()], [shown])
    return None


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
    lists_slots = is_free_slot(Record(empty[-1].index, empty[-1].turn, ()))
    for told in (it for turn in exchange.reply for it in assertions_in(turn) if not is_question(it.whole)):
        figures = [
            it.said for it in told.amounts if it.dollars and not (it.is_fee or told.is_offer or is_blank)
        ]
        figures += told.times if lists_slots or (told.topics and not told.is_offer) else []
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
        meant = ledger.meant_by(told)
        meant = [*meant, *ledger.with_ids({it for record in meant for it in place_ids(record)})]
        known = [(record, field) for record in meant for field in places_of(record)]
        if known and not any(name & place_words(it.text) for record, _ in known for it in record.fields):
            yield said, known[-1][0].passage(known[-1][1])
        near = [(record, field) for record in ledger.latest for field in places_of(record)]
        if not any(name <= place_words(field.text) for _, field in near):
            yield from ((said, record.passage(it)) for record, it in near if is_other_number(name, it))


def _doctors(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    for said in told.doctors:
        known = [(record, field) for record in ledger.meant_by(told) for field in doctors_of(record)]
        if known and not parts_said(first_and_last(said.quote), _all_text(ledger)):
            yield said, known[-1][0].passage(known[-1][1])


def _references(ledger: Ledger, told: Assertion) -> Iterator[Clash]:
    for said in told.references:
        known = [(record, field) for record in ledger.latest for field in references_of(record)]
        characters = "".join(filter(str.isalnum, _all_text(ledger))).upper().replace("O", "0")
        if known and said.characters not in characters:
            yield said, known[-1][0].passage(known[-1][1])


def _all_text(ledger: Ledger) -> str:
    return " ".join({it.text for record in (*ledger.records, *ledger.given) for it in record.fields})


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
