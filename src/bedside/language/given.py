"""The ids and dates that the other party has given, as they stand after their own corrections."""

import re
from dataclasses import replace

from bedside.language.likeness import NEAR, likeness, repeats
from bedside.language.stated import Stated
from bedside.language.values import MAX_ID_CHARACTERS

# Only the latest values are kept, which keeps the work linear.
MAX_VALUES = 40
_YEAR = re.compile(r"(?:19|20)?\d\d")


class Given:
    def __init__(self) -> None:
        self.current: list[Stated] = []
        # Each value that was taken back, with the one that took its place.
        self.replaced: list[tuple[Stated, Stated]] = []
        self._unfinished: Stated | None = None

    def hear(self, said: list[Stated]) -> None:
        """The values of one turn."""
        # The 0134 of "0143, not 0134".
        rejected = next((value for value in said if value.is_rejected), None)
        for value in said:
            if value.is_rejected:
                continue
            if not ((rejected or value.is_correction) and self._correct(value, rejected)):
                self._add(value)
            self._unfinished = self.current[-1]
            del self.current[:-MAX_VALUES], self.replaced[:-MAX_VALUES]
        if not said:
            self._unfinished = None

    def _add(self, value: Stated) -> None:
        """A value may be given in pieces, over several turns."""
        start, more = self._unfinished, value.characters
        if not (start and more):
            self.current.append(value)
        elif value.is_area_code and (len(more), len(start.characters)) == (3, 7):
            self.current[-1] = replace(start, value=more + start.characters)
        elif not value.goes_on or len(start.characters + more) > MAX_ID_CHARACTERS:
            self.current.append(value)
        elif start.date:
            is_year = start.date.year is None and _YEAR.fullmatch(more)
            self.current.append(_amended(start, value) if is_year else value)
        else:
            self.current += [value, replace(value, value=start.characters + more)]

    def _correct(self, value: Stated, rejected: Stated | None) -> bool:
        """Whether the value, or part of one, corrects an earlier value."""
        if any(_is_same(value, each) for each in self.current):
            return True
        fitting = [each for each in reversed(self.current) if _can_correct(value, each)]
        if not fitting:
            return False
        old = max(fitting, key=lambda each: value.is_whole and likeness(value, each) >= NEAR)
        if not value.is_whole or len(value.characters) < len(old.characters) - 2:
            wrong = rejected.characters if rejected and rejected.characters in old.characters else ""
            # It corrects the agent, and not the speaker.
            if repeats(value, old) and not (value.is_end or value.is_start or wrong):
                return True
            value = _amended(old, value, wrong)
        elif likeness(value, old) < NEAR and value.is_additional and not value.disowns_earlier:
            return False
        elif value.date and old.date and value.date.year is None:
            value = replace(value, value=replace(value.date, year=old.date.year))
        self.current = [*(each for each in self.current if each is not old), value]
        if not _is_same(value, old):
            self.replaced.append((old, value))
        return True


def _is_same(one: Stated, other: Stated) -> bool:
    return repeats(one, other) and repeats(other, one)


def _can_correct(value: Stated, old: Stated) -> bool:
    if old.date:
        return bool(
            value.date or _YEAR.fullmatch(value.characters) or re.fullmatch("[1-9]", value.characters)
        )
    return not value.date and (old.is_whole or len(old.characters) == len(value.characters))


def _amended(old: Stated, part: Stated, wrong: str = "") -> Stated:
    """With a part put in place of the `wrong` characters, where the speaker says, or where it fits best."""
    moved = replace(part, kind=old.kind, lead=old.lead, prompt=old.prompt)
    if old.date:
        number = part.date.day if part.date else int(part.characters)
        date = replace(old.date, day=number) if 0 < number <= 31 else replace(old.date, year=number)
        return replace(moved, value=date)
    whole, new = old.characters, part.characters
    if wrong:
        return replace(moved, value=new.join(whole.rsplit(wrong, 1)))

    def fit(at: int) -> int:
        there = whole[at : at + len(new)]
        return sum(map(str.__eq__, there, new)) + 2 * (sorted(there) == sorted(new))

    last = max(0, len(whole) - len(new))
    at = 0 if part.is_start else last if part.is_end else max(range(last, -1, -1), key=fit)
    return replace(moved, value=whole[:at] + new + whole[at + len(new) :])
