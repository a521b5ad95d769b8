"""Medicare enrollment. Questions are about what the file lists: some listed types do not bill."""

from collections import defaultdict
from collections.abc import Iterator

import sqlalchemy as sa

from bedside.packs.drafting import (
    TRUE_OR_FALSE,
    Draft,
    Group,
    Shelf,
    Template,
    Topic,
    paired,
    shuffled,
    singly,
)
from bedside.reference.providers import look_up_provider
from bedside.reference.states import STATES
from bedside.reference.tables import enrollments, opt_outs

# One provider in ten has several states, and the pack wants its share of those.
_CANDIDATES_PER_QUESTION = 10
_MOST_STATES_TO_LIST = 8
# Only NPIs with low endings are sorted: this many times the share that should be enough.
_SPARE = 10
_ENDINGS = 10_000


class Questions:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.file = f"CMS's Medicare enrollment file of {shelf.day}"
        # Millions of NPIs are too many to shuffle. Their last digits give as stable an order.
        npi = enrollments.c.npi
        wanted, ending = shelf.size * _CANDIDATES_PER_QUESTION, sa.func.substr(npi, 7)
        sample = shelf.select(enrollments, "npi").group_by(npi).order_by(ending, npi).limit(wanted)
        if (endings := _SPARE * wanted * _ENDINGS // shelf.release.rows + 1) < _ENDINGS:
            sample = sample.where(ending < f"{endings:04}")
        chosen = npi.in_(sample.correlate(None))
        states = defaultdict(list)
        for row in shelf.rows(
            shelf.select(enrollments, "npi", "enrollment_id", "state").where(chosen).distinct()
        ):
            states[row.npi].append(row.state)
        # One state for each enrollment. An excerpt may lack some of a provider's.
        self.states: dict[str, list[str]] = {
            npi: its for npi, its in states.items() if shelf.release.complete and STATES.keys() >= set(its)
        }

    def is_listed(self) -> Iterator[Group]:
        def draft(npi: str, listed: bool) -> Draft:
            text = f"Does {self.file} list an enrollment under NPI {npi}? {TRUE_OR_FALSE}"
            return Draft(npi, text, listed, "easy" if listed else "medium")

        # An absent NPI may be a further one of an enrolled organization. One that opted out is a person's.
        listed = self.shelf.select(enrollments, "npi").where(enrollments.c.npi == opt_outs.c.npi)
        day = self.shelf.day.isoformat()
        opted_out = sa.select(opt_outs.c.npi).where(opt_outs.c.starts <= day, day < opt_outs.c.ends)
        absent = {npi for (npi,) in self.shelf.rows(opted_out.where(~listed.exists()))}
        return paired(
            (draft(npi, True) for npi in shuffled(self.states, "listed")),
            (draft(npi, False) for npi in shuffled(absent, "listed")),
        )

    def all_states(self) -> Iterator[Group]:
        def drafts(several: bool) -> Iterator[Draft]:
            for npi in shuffled(self.states, "states"):
                its = sorted(set(self.states[npi]))
                if (len(its) > 1) == several and len(its) <= _MOST_STATES_TO_LIST:
                    text = (
                        f"In which states does {self.file} list NPI {npi}? "
                        "Answer with the two-letter state codes, separated by commas."
                    )
                    yield Draft(npi, text, its, "hard" if several else "easy", ("several-states",) * several)

        return singly(drafts(True), drafts(False))

    def count(self) -> Iterator[Group]:
        def drafts(fewest: int, most: int) -> Iterator[Draft]:
            for npi in shuffled(self.states, "count"):
                if fewest <= len(its := self.states[npi]) <= most:
                    text = (
                        f"How many enrollments does {self.file} list under NPI {npi}? "
                        "Answer with a number only."
                    )
                    yield Draft(npi, text, len(its), "hard" if len(its) > len(set(its)) else "medium")

        return singly(drafts(2, 2), drafts(3, 1_000), drafts(1, 1))


def templates(shelf: Shelf) -> list[Template]:
    questions = Questions(shelf)
    return [
        Template("enrollment-listed", "boolean", "enrolled", "enrolled", 3, questions.is_listed()),
        Template("enrollment-states", "set", "enrollment_states", "states", 4, questions.all_states()),
        Template("enrollment-count", "number", "enrollment_count", "enrollment-count", 2, questions.count()),
    ]


TOPIC = Topic(
    templates,
    look_up_provider,
    "/v1/providers/{}",
    version_field="releases.enrollment.version",
    speaks_for="day",
)
