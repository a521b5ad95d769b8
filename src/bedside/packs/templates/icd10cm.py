"""ICD-10-CM: the code for a description, billable or not, the parent, and valid on a date."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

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
from bedside.packs.question import Difficulty
from bedside.reference.codes import look_up_icd10cm
from bedside.reference.identifiers import dotted
from bedside.reference.releases import Release
from bedside.reference.tables import icd10cm_codes

# Subjects that any clinic meets. What is true of them is read from the data, like everything else.
EVERYDAY = """E119 E11 I10 E78 E785 J45 J069 M545 M5450 R05 R059 K21 K219 F32 F411 N18 N390 Z000 Z0000 I48
I509 J44 J449 E03 E039 R51 R519 G43 G4733 E66 Z23 Z79 Z794 I251 I2510 D64 D649""".split()

SEVENTH, CHANGED = "seventh-character", "changed"


@dataclass(frozen=True)
class Kind:
    """Subjects that are hard in the same way."""

    codes: list[str]
    difficulty: Difficulty
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Change:
    """A code that is billable on one side of `day` only. None means that it is not listed there."""

    code: str
    day: date
    before: bool | None
    after: bool | None


class Questions:
    def __init__(self, shelf: Shelf) -> None:
        self.shelf = shelf
        rows = shelf.rows(shelf.select(icd10cm_codes, "code", "description", "billable", "parent"))
        self.descriptions: dict[str, str] = {row[0]: row[1] for row in rows}
        self.billable: dict[str, bool] = {row[0]: row[2] for row in rows}
        self.parents: dict[str, str] = {row[0]: row[3] for row in rows if row[3]}
        self.changes = list(self._changes())
        extended = [code for code in self.billable if len(code) == 7 and code[6].isalpha()]
        stems = {self.parents[code] for code in extended if code in self.parents}
        changed = {change.code for change in self.changes} & self.billable.keys()
        self.everyday = Kind([code for code in EVERYDAY if code in self.billable], "easy", ("everyday",))
        self.plain = Kind(
            [code for code in self.billable if 3 < len(code) < 7 and code not in stems], "medium"
        )
        self.short = Kind([code for code in self.billable if len(code) == 3], "medium", ("three-character",))
        self.seventh = Kind([*extended, *stems], "hard", (SEVENTH,))
        self.changed = Kind(list(changed), "hard", (CHANGED,))

    def code_for_description(self) -> Iterator[Group]:
        # A header can share its description with a code below it, and an excerpt may hide a twin.
        uses = Counter(map(str.casefold, self.descriptions.values()))

        def drafts(kind: Kind) -> Iterator[Draft]:
            for code in shuffled(kind.codes, "code"):
                description = self.descriptions[code]
                if self.billable[code] and uses[description.casefold()] == 1:
                    text = (
                        f"As of {self.shelf.day}, which billable ICD-10-CM code has the description "
                        f'"{description}"? Answer with the code only.'
                    )
                    premises = {"description": description, "billable": True}
                    yield Draft(code, text, dotted(code), kind.difficulty, kind.tags, premises=premises)

        kinds = (self.everyday, self.plain, self.seventh, self.changed)
        return singly(*map(drafts, kinds if self.shelf.release.complete else ()))

    def is_billable(self) -> Iterator[Group]:
        def drafts(kind: Kind, billable: bool) -> Iterator[Draft]:
            codes = (code for code in kind.codes if self.billable[code] == billable)
            for code in codes if kind is self.everyday else shuffled(codes, "billable"):
                yield Draft(code, _billable(code, self.shelf.day), billable, kind.difficulty, kind.tags)

        kinds = (self.everyday, self.seventh, self.plain, self.short, self.changed)
        flips = (change for change in self.changes if None not in (change.before, change.after))
        return in_turn(
            *(paired(drafts(kind, True), drafts(kind, False)) for kind in kinds),
            _either_side(flips, "billable"),
        )

    def parent(self) -> Iterator[Group]:
        def drafts(kind: Kind) -> Iterator[Draft]:
            for code in shuffled((code for code in kind.codes if code in self.parents), "parent"):
                text = (
                    f"As of {self.shelf.day}, what is the parent of ICD-10-CM code {dotted(code)} "
                    "(the code one level up in the hierarchy)? Answer with the code only."
                )
                yield Draft(code, text, dotted(self.parents[code]), kind.difficulty, kind.tags)

        # Dropping the last character gives no code: the parent of W19.XXXA is W19.
        padded = [code for code in self.seventh.codes if self.parents.get(code) != code[:-1]]
        return singly(
            *map(drafts, (self.everyday, self.plain, Kind(padded, "hard", (SEVENTH,)), self.seventh))
        )

    def is_valid(self) -> Iterator[Group]:
        """Headers are left out: one is in the code set but not valid on a claim, so either answer is fair."""

        def drafts(codes: Iterable[str], valid: bool, kind: Kind) -> Iterator[Draft]:
            for code in shuffled(codes, "valid"):
                text = _valid(code, self.shelf.day)
                yield Draft(code, text, valid, kind.difficulty, kind.tags, premises={"billable": valid})

        def real_and_invented(kind: Kind, endings: str) -> Iterator[Group]:
            real = [code for code in kind.codes if self.billable[code]]
            invented = {code[:-1] + ending for code in real for ending in endings} - self.billable.keys()
            yield from paired(drafts(real, True, kind), drafts(invented, False, kind))

        if not self.shelf.release.complete:
            return iter(())
        added_or_deleted = (change for change in self.changes if None in (change.before, change.after))
        return in_turn(
            _either_side(added_or_deleted, "valid"),
            real_and_invented(self.plain, "0189"),
            real_and_invented(self.seventh, "ADS"),
        )

    def _changes(self) -> Iterator[Change]:
        """Between releases that follow each other with no gap, newest first."""
        whole = [release for release in (*self.shelf.earlier, self.shelf.release) if release.complete]
        for new, old in pairwise(reversed(whole)):
            day = max(new.first_day, old.effective + ONE_DAY)
            if old.first_day == new.first_day or not (old.covers(day - ONE_DAY) and new.covers(day)):
                continue
            before, after = self._flags(old), self._flags(new)
            for code in shuffled({code for code, _ in before.items() ^ after.items()}, "change"):
                if before.get(code) or after.get(code):
                    yield Change(code, day, before.get(code), after.get(code))

    def _flags(self, release: Release) -> dict[str, bool]:
        query = self.shelf.select(icd10cm_codes, "code", "billable", release=release)
        return dict(self.shelf.rows(query))


def _billable(code: str, day: date) -> str:
    return (
        f"As of {day}, is ICD-10-CM code {dotted(code)} billable (valid on a claim as the code itself)? "
        f"{TRUE_OR_FALSE}"
    )


def _valid(code: str, day: date) -> str:
    return f"Was {dotted(code)} a valid ICD-10-CM code on {day}? {TRUE_OR_FALSE}"


def _either_side(changes: Iterable[Change], asked: str) -> Iterator[Group]:
    """The days on each side of a change. Additions, being many, take turns with deletions."""
    wording = _billable if asked == "billable" else _valid
    every = list(changes)
    for change in in_turn((each for each in every if each.after), (each for each in every if each.before)):
        sides = {change.day - ONE_DAY: bool(change.before), change.day: bool(change.after)}
        yield tuple(
            Draft(change.code, wording(change.code, day), answer, "hard", (CHANGED,), day)
            for day, answer in sides.items()
        )


def templates(shelf: Shelf) -> list[Template]:
    questions = Questions(shelf)
    return [
        Template("icd10cm-billable", "boolean", "billable", "billable", 6, questions.is_billable()),
        Template("icd10cm-code", "code", "code", "description", 4, questions.code_for_description()),
        Template("icd10cm-parent", "code", "parent", "parent", 3, questions.parent()),
        Template("icd10cm-valid", "boolean", "valid", "valid-on-date", 4, questions.is_valid()),
    ]


TOPIC = Topic(templates, look_up_icd10cm, "/v1/codes/icd10cm/{}", dotted)
