"""OIG's exclusions. Questions are about what is recorded under an NPI, since most of OIG's rows have none."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

import sqlalchemy as sa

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
    singly,
)
from bedside.reference.providers import look_up_provider
from bedside.reference.tables import exclusions, opt_outs

_STATUTE = re.compile(r"1128[ab][0-9]{1,2}")
# After longer, a provider may have been excluded again in a file that is not loaded.
_LATELY = timedelta(days=366)


@dataclass(frozen=True)
class Period:
    """One exclusion, from every file that lists it."""

    starts: date
    reinstated: date | None
    last_listed: date
    types: frozenset[str]

    @classmethod
    def of(cls, rows: list[Any]) -> "Period":
        reinstated = max(row.reinstated or "" for row in rows)
        return cls(
            date.fromisoformat(rows[0].excluded),
            date.fromisoformat(reinstated) if reinstated else None,
            date.fromisoformat(max(row.listed for row in rows)),
            frozenset(row.type for row in rows),
        )

    def holds_on(self, day: date) -> bool:
        return self.starts <= day < (self.reinstated or date.max)


class Questions:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        # Releases add to each other: the full list drops whoever is reinstated.
        rows = shelf.rows(sa.select(exclusions))
        self.recorded = {row.npi for row in rows}
        # A waived exclusion applies in some places and not in others.
        waived = {row.npi for row in rows if row.waived}
        listings: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
        for row in rows:
            if row.npi not in waived:
                listings[row.npi][row.excluded].append(row)
        self.periods = {npi: [Period.of(its[day]) for day in sorted(its)] for npi, its in listings.items()}

    def is_excluded(self) -> Iterator[Group]:
        today = self.shelf.day

        def now(excluded: bool) -> Iterator[Draft]:
            for npi in shuffled(self.periods, "excluded"):
                last = self.periods[npi][-1]
                is_known = (
                    today - _LATELY < last.reinstated < today
                    if last.reinstated
                    else today <= last.last_listed
                )
                if is_known and self._holds(npi, today) == excluded:
                    yield Draft(
                        npi, _on(npi, today), excluded, "medium", ("reinstated",) * bool(last.reinstated)
                    )

        def around(edge: str) -> Iterator[Group]:
            """The day of a reinstatement itself is not asked about."""
            for npi in shuffled(self.periods, edge):
                last = self.periods[npi][-1]
                if edge == "start":
                    inside, outside = last.starts, last.starts - ONE_DAY
                elif last.reinstated:
                    inside, outside = last.reinstated - ONE_DAY, last.reinstated + ONE_DAY
                else:
                    continue
                ends = {period.reinstated for period in self.periods[npi]}
                differs = self._holds(npi, inside) and not self._holds(npi, outside)
                if differs and max(inside, outside) <= today and ends.isdisjoint((inside, outside)):
                    yield tuple(
                        Draft(npi, _on(npi, day), day == inside, "hard", (edge,), day)
                        for day in (inside, outside)
                    )

        return in_turn(around("reinstated"), around("start"), paired(now(True), now(False)))

    def is_recorded(self) -> Iterator[Group]:
        """Only the whole list can say that there is no record."""
        release = self.shelf.release
        if not release.complete or self.shelf.day != release.effective:
            return

        def draft(npi: str, recorded: bool) -> Draft:
            text = (
                f"Does OIG's List of Excluded Individuals/Entities of {release.effective} record an "
                f"exclusion under NPI {npi}? {TRUE_OR_FALSE}"
            )
            return Draft(npi, text, recorded, "easy")

        listed = (
            npi
            for npi, (*_, last) in self.periods.items()
            if last.last_listed == release.effective and not last.reinstated
        )
        others = {npi for (npi,) in self.shelf.rows(sa.select(opt_outs.c.npi))} - self.recorded
        yield from paired(
            (draft(npi, True) for npi in shuffled(listed, "recorded")),
            (draft(npi, False) for npi in shuffled(others, "recorded")),
        )

    def authority(self) -> Iterator[Draft]:
        for npi in shuffled(self.periods, "authority"):
            only, *others = self.periods[npi]
            statute, *disagreeing = only.types
            if not (others or disagreeing) and _STATUTE.fullmatch(statute) and only.starts <= self.shelf.day:
                text = (
                    f"OIG records an exclusion of NPI {npi} from {only.starts}. What is its exclusion type? "
                    "Answer with the section only, written as OIG's list writes it: 1128, a letter and a "
                    "number, without brackets."
                )
                yield Draft(npi, text, statute, premises={"exclusions[].excluded": [only.starts.isoformat()]})

    def _holds(self, npi: str, day: date) -> bool:
        return any(period.holds_on(day) for period in self.periods[npi])


def _on(npi: str, day: date) -> str:
    return f"Do OIG's records show an exclusion in force under NPI {npi} on {day}? {TRUE_OR_FALSE}"


def templates(shelf: Shelf) -> list[Template]:
    questions = Questions(shelf)
    return [
        Template("exclusion-on-date", "boolean", "excluded", "excluded", 5, questions.is_excluded()),
        Template(
            "exclusion-recorded", "boolean", "exclusion_recorded", "excluded", 2, questions.is_recorded()
        ),
        Template(
            "exclusion-type", "code", "exclusions[0].type", "exclusion-type", 2, singly(questions.authority())
        ),
    ]


TOPIC = Topic(
    templates,
    look_up_provider,
    "/v1/providers/{}",
    version_field="exclusions[-1].data_version || releases.exclusions.version",
    speaks_for="history",
)
