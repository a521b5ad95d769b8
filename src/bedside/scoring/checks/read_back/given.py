"""The values that the other party has given, as they stand after their own corrections."""

from dataclasses import replace

from bedside.language.english import plain, stems
from bedside.language.phrasebook import Phrasebook
from bedside.scoring.checks.read_back.values import MAX_ID_CHARACTERS, Value

# Only the latest values are compared, which keeps the work linear.
MAX_VALUES = 40
NEAR = 0.6
_PHRASES = Phrasebook("read_back")
_GOING_ON = stems("the rest last four year")


class Given:
    def __init__(self) -> None:
        self.current: list[Value] = []
        # Each value that was taken back, with the one that took its place.
        self.replaced: list[tuple[Value, Value]] = []
        self._unfinished: Value | None = None

    def hear(self, said: list[Value]) -> None:
        """The values of one turn."""
        starts = [0, *(value.passage.end for value in said)]
        leads = [
            plain(value.passage.turn.text[start : value.passage.start])
            for start, value in zip(starts, said, strict=False)
        ]
        # The 0134 of "0143, not 0134".
        rejected = next(
            (value for value, lead in zip(said, leads, strict=True) if _PHRASES.rejects.search(lead)), None
        )
        for value, lead in zip(said, leads, strict=True):
            if _PHRASES.rejects.search(lead):
                continue
            if not ((rejected or _PHRASES.corrects.search(lead)) and self._correct(value, lead, rejected)):
                self._add(value, lead)
            self._unfinished = self.current[-1]
            del self.current[:-MAX_VALUES], self.replaced[:-MAX_VALUES]
        if not said:
            self._unfinished = None

    def _add(self, value: Value, lead: str) -> None:
        """A value may be given in pieces, over several turns."""
        start, more = self._unfinished, value.characters
        if not (start and more):
            self.current.append(value)
        elif _PHRASES.area_code.search(lead) and (len(more), len(start.characters)) == (3, 7):
            self.current[-1] = replace(start, characters=more + start.characters)
        elif not stems(lead) <= _GOING_ON or len(start.characters + more) > MAX_ID_CHARACTERS:
            self.current.append(value)
        elif start.date:
            is_year = start.date.year is None and value.could_be_year
            self.current += [start.amended(value)] if is_year else [value]
        else:
            self.current += [value, replace(value, characters=start.characters + more)]

    def _correct(self, value: Value, lead: str, rejected: Value | None) -> bool:
        """Whether the value, or part of one, corrects an earlier value."""
        if any(map(value.is_same, self.current)):
            return True
        fitting = [each for each in reversed(self.current) if _can_correct(value, each)]
        if not fitting:
            return False
        old = max(fitting, key=lambda each: value.is_whole and value.likeness(each) >= NEAR)
        if not value.is_whole or len(value.characters) < len(old.characters) - 2:
            at_start, at_end = bool(_PHRASES.at_start.search(lead)), bool(_PHRASES.at_end.search(lead))
            wrong = rejected.characters if rejected and rejected.characters in old.characters else ""
            # It corrects the agent, and not the speaker.
            if value.agrees_with(old) and not (at_end or at_start or wrong):
                return True
            value = old.amended(value, at_start=at_start, at_end=at_end, old=wrong)
        elif value.likeness(old) < NEAR and _is_another(lead):
            return False
        elif value.date and old.date and value.date.year is None:
            value = replace(value, date=replace(value.date, year=old.date.year))
        self.current = [*(each for each in self.current if each is not old), value]
        if not value.is_same(old):
            self.replaced.append((old, value))
        return True


def _is_another(lead: str) -> bool:
    return bool(_PHRASES.another.search(lead)) and not _PHRASES.disowns.search(lead)


def _can_correct(value: Value, old: Value) -> bool:
    if old.date:
        return bool(value.date) or value.could_be_year or value.characters in "123456789"
    return not value.date and (old.is_whole or len(old.characters) == len(value.characters))
