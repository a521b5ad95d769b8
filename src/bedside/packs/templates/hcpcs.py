"""HCPCS Level II: the code for a description, and valid on a date."""

from collections import Counter
from collections.abc import Iterable, Iterator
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
    singly,
)
from bedside.packs.grading import text_key
from bedside.packs.question import Difficulty
from bedside.reference.codes import look_up_hcpcs
from bedside.reference.tables import hcpcs_codes

_LONGEST_DESCRIPTION = 250
_RECENT = timedelta(days=366)
_NOT_PAID_BY_MEDICARE = ("I", "M", "S")


class Questions:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        today, lately = shelf.day.isoformat(), (shelf.day - _RECENT).isoformat()
        rows = [row for row in shelf.rows(shelf.select(hcpcs_codes)) if len(row.code) == 5]
        # Terminated codes count too: a C code repeats its successor's description.
        self.uses = Counter(text_key(row.description) for row in rows)
        # The row of a reactivated code does not say when it was out of use.
        self.rows = {
            row.code: row for row in rows if row.added and row.added <= today and not row.reactivated
        }
        self.active = [code for code, row in self.rows.items() if today <= (row.terminated or today)]
        self.new = [code for code in self.active if self.rows[code].added > lately]
        self.ended = [
            code for code, row in self.rows.items() if row.added <= (row.terminated or today) < today
        ]
        self.just_ended = [code for code in self.ended if self.rows[code].terminated > lately]

    def code_for_description(self) -> Iterator[Group]:
        def drafts(codes: list[str], difficulty: Difficulty, *tags: str) -> Iterator[Draft]:
            for code in shuffled(codes, "code"):
                description = self.rows[code].description
                is_unique = self.uses[text_key(description)] == 1
                is_fair = len(description) <= _LONGEST_DESCRIPTION and code not in description.upper()
                # A later change may have been to the description.
                if is_unique and is_fair and (self.rows[code].changed or "") <= self.shelf.day.isoformat():
                    text = (
                        f"As of {self.shelf.day}, which HCPCS Level II code has the description "
                        f'"{description}"? Answer with the code only.'
                    )
                    premises = {"description": description, "valid": True}
                    yield Draft(code, text, code, difficulty, tags, premises=premises)

        if not self.shelf.release.complete:
            return iter(())
        return singly(drafts(self.active, "medium"), drafts(self.new, "hard", "changed"))

    def is_valid(self) -> Iterator[Group]:
        def now(codes: Iterable[str], valid: bool, *tags: str) -> Iterator[Draft]:
            for code in shuffled(codes, "valid"):
                yield Draft(code, _valid(code, self.shelf.day), valid, "medium", tags)

        def around(codes: list[str], column: str, outward: timedelta, tag: str) -> Iterator[Group]:
            """The first or last valid day, and the day beyond it."""
            for code in shuffled(codes, column):
                edge = date.fromisoformat(getattr(self.rows[code], column))
                yield tuple(
                    Draft(code, _valid(code, day), day == edge, "hard", (tag,), day)
                    for day in (edge, edge + outward)
                )

        unpaid = (code for code in self.active if self.rows[code].coverage in _NOT_PAID_BY_MEDICARE)
        return in_turn(
            around(self.just_ended, "terminated", ONE_DAY, "termination"),
            paired(in_turn(now(self.active, True), now(unpaid, True)), now(self.ended, False)),
            around(self.new, "added", -ONE_DAY, "changed"),
            around(self.ended, "terminated", ONE_DAY, "termination"),
        )


def _valid(code: str, day: date) -> str:
    return f"Was {code} a valid HCPCS Level II code on {day}? {TRUE_OR_FALSE}"


def templates(shelf: Shelf) -> list[Template]:
    questions = Questions(shelf)
    return [
        Template("hcpcs-code", "code", "code", "description", 3, questions.code_for_description()),
        Template("hcpcs-valid", "boolean", "valid", "valid-on-date", 5, questions.is_valid()),
    ]


TOPIC = Topic(templates, look_up_hcpcs, "/v1/codes/hcpcs/{}", speaks_for="history")
