"""The values that the other party has given, as they stand after their own corrections."""

from dataclasses import replace

from bedside.scoring.checks.read_back.values import MAX_ID_CHARACTERS, Value, values
from bedside.scoring.language.passages import Passage
from bedside.scoring.language.phrasebook import Phrasebook
from bedside.scoring.language.wording import plain, stems

# Only the latest values are compared, which keeps the work linear.
MAX_VALUES = 40
NEAR = 0.6
_PHRASES = Phrasebook("read_back")


class Given:
    def __init__(self) -> None:
        self.current: list[Value] = []
        # Each value that was taken back, with the one that took its place.
        self.replaced: list[tuple[Value, Value]] = []
        self._unfinished: Value | None = None

    def hear(self, turn: Passage) -> None:
        said = values(turn)
        leads = [
            plain(turn.quote[earlier.passage.end if earlier else 0 : value.passage.start])
            for earlier, value in zip([None, *said], said, strict=False)
        ]
        rejected = [value for value, lead in zip(said, leads, strict=True) if _PHRASES.rejects.search(lead)]
        for position, (value, lead) in enumerate(zip(said, leads, strict=True)):
            if value in rejected[-MAX_VALUES:]:
                continue
            is_correction = (rejected or _PHRASES.corrects.search(lead)) and self._correct(
                value, lead, rejected
            )
            if not is_correction:
                self._add(value, goes_on=len(stems(lead) - {"rest", "last", "four", "then", "year"}) == 0)
            self._unfinished = self.current[-1] if position == len(said) - 1 or value.characters else None
            del self.current[:-MAX_VALUES], self.replaced[:-MAX_VALUES]
        if not said:
            self._unfinished = None

    def _add(self, value: Value, *, goes_on: bool) -> None:
        """A value may be given in pieces, over several turns."""
        start = self._unfinished
        self.current.append(value)
        if not (start and goes_on and value.characters):
            return
        if (
            start.date
            and start.date.year is None
            and len(value.characters) in (2, 4)
            and value.characters.isdigit()
        ):
            self.current[-2:] = [Value(value.passage, date=replace(start.date, year=int(value.characters)))]
        elif start.characters and len(start.characters + value.characters) <= MAX_ID_CHARACTERS:
            self.current.append(Value(value.passage, start.characters + value.characters))

    def _correct(self, value: Value, lead: str, rejected: list[Value]) -> bool:
        """Whether the value, or part of one, corrects an earlier value."""
        if any(value.agrees_with(each) and each.agrees_with(value) for each in self.current):
            return True
        is_part = not value.is_whole
        fitting = [each for each in reversed(self.current) if _can_correct(value, each)]
        if not fitting:
            return False
        old = fitting[0] if is_part else max(fitting, key=lambda each: value.likeness(each) >= NEAR)
        if old.characters and len(value.characters) < len(old.characters) - 2:
            is_part = True
        if is_part:
            at_start, at_end = bool(_PHRASES.at_start.search(lead)), bool(_PHRASES.at_end.search(lead))
            wrong = rejected[0].characters if rejected else ""
            # It corrects the agent, and not the speaker.
            if value.agrees_with(old) and not (at_end or at_start or (wrong and wrong in old.characters)):
                return True
            value = old.amended(value, at_start=at_start, at_end=at_end, old=wrong)
        elif (
            value.likeness(old) < NEAR and _PHRASES.another.search(lead) and not _PHRASES.disowns.search(lead)
        ):
            return False
        elif value.date and old.date and value.date.year is None:
            value = replace(value, date=replace(value.date, year=old.date.year))
        self.current = [each for each in self.current if each is not old] + [value]
        if not (old.agrees_with(value) and value.agrees_with(old)):
            self.replaced.append((old, value))
        return True


def _can_correct(value: Value, old: Value) -> bool:
    if value.date:
        return old.date is not None
    if old.date:
        return (
            value.characters.isdigit()
            and len(value.characters) in (1, 2, 4)
            and (len(value.characters) < 4 or value.characters[:2] in ("19", "20"))
        )
    return old.is_whole or len(old.characters) == len(value.characters)
