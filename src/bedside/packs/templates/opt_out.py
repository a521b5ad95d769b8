"""Opt-out affidavits: opted out of Medicare on a date."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta

from bedside.packs.drafting import (
    ONE_DAY,
    TRUE_OR_FALSE,
    Draft,
    Group,
    Shelf,
    Template,
    Topic,
    in_turn,
    paired,
    shuffled,
)
from bedside.reference.providers import look_up_provider
from bedside.reference.tables import opt_outs

# A period renews by itself, and the file shows that only weeks later.
_RENEWAL_SHOWN_WITHIN = timedelta(days=90)


def is_opted_out(shelf: Shelf) -> Iterator[Group]:
    """Never on an end date, since CMS does not say whether that day counts."""
    listed = defaultdict(set)
    for npi, starts, ends in shelf.rows(shelf.select(opt_outs, "npi", "starts", "ends")):
        listed[npi].add((starts, ends))
    periods = {
        npi: (date.fromisoformat(starts), date.fromisoformat(ends))
        for npi, ((starts, ends), *others) in listed.items()
        if starts and ends and starts < ends and not others
    }
    settled_until = min(shelf.day, shelf.release.effective - _RENEWAL_SHOWN_WITHIN)
    begun = [npi for npi, (starts, _) in periods.items() if starts <= shelf.day]
    ended = [npi for npi, (_, ends) in periods.items() if ends < settled_until]
    in_force = [npi for npi in begun if shelf.day < periods[npi][1]]
    not_in_force = {*ended, *(periods.keys() - begun)}

    def now(npis: list[str] | set[str], answer: bool) -> Iterator[Draft]:
        return (Draft(npi, _text(npi, shelf.day), answer) for npi in shuffled(npis, "opted-out"))

    def around(npi: str, inside: date, outside: date, tag: str) -> Group:
        return tuple(
            Draft(npi, _text(npi, day), day == inside, "hard", (tag,), day) for day in (inside, outside)
        )

    return in_turn(
        paired(now(in_force, True), now(not_in_force, False)),
        (
            around(npi, periods[npi][0], periods[npi][0] - ONE_DAY, "start")
            for npi in shuffled(begun, "start")
        ),
        (
            around(npi, periods[npi][1] - ONE_DAY, periods[npi][1] + ONE_DAY, "termination")
            for npi in shuffled(ended, "end")
        ),
    )


def _text(npi: str, day: date) -> str:
    return (
        f"According to CMS's Opt Out Affidavits, was NPI {npi} opted out of Medicare on {day}? "
        f"{TRUE_OR_FALSE}"
    )


def templates(shelf: Shelf) -> list[Template]:
    return [Template("opt-out-on-date", "boolean", "opted_out", "opted-out", 5, is_opted_out(shelf))]


TOPIC = Topic(
    templates,
    look_up_provider,
    "/v1/providers/{}",
    version_field='releases."opt-out".version',
    speaks_for="history",
)
