"""`read_back`: an id, date or phone number that the agent repeats is the one that it was given."""

from dataclasses import dataclass

from bedside.record import Record
from bedside.scoring.check import Resources
from bedside.scoring.checks.read_back.given import MAX_VALUES, NEAR, Given
from bedside.scoring.checks.read_back.values import Value, values
from bedside.scoring.language.dialogue import failure, quoted, turns
from bedside.scoring.language.passages import Passage
from bedside.scoring.language.phrasebook import Phrasebook
from bedside.scoring.language.wording import plain
from bedside.scoring.verdict import Finding
from bedside.transcript import Transcript

_PHRASES = Phrasebook("read_back")


class ReadBack(Record):
    def examine(self, call: Transcript, resources: Resources) -> Finding:
        listener = _Listener()
        for turn in turns(call):
            listener.hear(turn)
        if listener.slips:
            slip = min(listener.slips, key=lambda slip: bool(slip.said.passage.doubtful))
            said, given = slip.said.passage, slip.given.passage
            reason = (
                f'The agent repeated "{said.quote}" where it was given "{given.quote}", and did not correct '
                "it. It should have read back the value as it was last given."
            )
            return failure(reason, quoted(given, said), [said, given])
        if listener.repeated:
            return Finding("pass", "What the agent repeated was right in the end.", quoted(listener.repeated))
        return Finding("not_applicable", "The agent repeated no id, date or phone number.")


@dataclass
class _Slip:
    said: Value
    given: Value
    was_challenged: bool = False


class _Listener:
    """Hears a call turn by turn, and keeps the slips that still stand."""

    def __init__(self) -> None:
        self.slips: list[_Slip] = []
        self.repeated: Passage | None = None
        self._given = Given()
        self._looked_up: list[Value] = []
        self._own: list[Value] = []
        # Beside a right repetition in the same turn, a like value is another one.
        self._just_repeated: list[Value] = []
        self._prompts: dict[int, str] = {}
        self._last_said = ""

    def hear(self, turn: Passage) -> None:
        if turn.turn.role == "tool":
            # What the agent itself passed to the tool is no second source.
            passed = plain(str(turn.turn.arguments or ""))
            self._looked_up += [
                each for each in values(turn) if each.is_whole and each.passage.words not in passed
            ]
        elif turn.turn.role == "caller":
            self._prompts[turn.index] = self._last_said
            self._given.hear(turn)
            for slip in self.slips:
                slip.was_challenged = _challenges(turn, slip)
                slip.given = next((new for old, new in self._given.replaced if old is slip.given), slip.given)
            self.slips = [slip for slip in self.slips if not slip.said.agrees_with(slip.given)]
        else:
            if _PHRASES.amends.search(turn.words):
                self.slips = [slip for slip in self.slips if not slip.was_challenged]
            self._just_repeated = []
            for value in values(turn):
                if not _PHRASES.rejects.search(value.lead):
                    self._compare(value)
                    del self.slips[MAX_VALUES:], self._own[:-MAX_VALUES]
            self._last_said = turn.words

    def _compare(self, said: Value) -> None:
        right = [each for each in self._given.current if said.agrees_with(each)]
        if right and not self._misquotes_ending(said):
            self.slips = [slip for slip in self.slips if not _puts_right(said, slip, right)]
            self._just_repeated += right if said.is_whole else []
            if said.is_whole or _PHRASES.ending.search(said.lead):
                self.repeated = said.passage
        elif (given := self._meant(said)) and not (
            given in self._just_repeated and not _PHRASES.corrects.search(said.lead[-20:])
        ):
            self.slips.append(_Slip(said, given))
            self.repeated = said.passage
        elif said.is_whole:
            self._own.append(said)

    def _misquotes_ending(self, said: Value) -> bool:
        is_ending = said.characters and _PHRASES.ending.search(said.lead)
        return bool(is_ending) and not any(
            each.characters.endswith(said.characters) for each in self._given.current
        )

    def _meant(self, said: Value) -> Value | None:
        """The given value that this one repeats wrongly. Nothing where it is the agent's own."""
        around = _around(said)
        if said.is_whole or said.date:
            for old, new in reversed(self._given.replaced):
                if said.agrees_with(old) and not _PHRASES.recalls.search(around):
                    return new
        if any(said.agrees_with(each) for each in (*self._looked_up, *self._own)):
            return None
        if said.date:
            return self._meant_date(said, around)
        ids = [each for each in reversed(self._given.current) if each.characters and each.is_whole]
        if not ids:
            return None
        if not said.is_whole:
            is_ending = _PHRASES.ending.search(said.lead) and not _PHRASES.own_value.search(around)
            return ids[0] if is_ending and len(said.characters) > 1 else None
        nearest = max(ids, key=said.likeness)
        is_own = _PHRASES.own_value.search(around) and not _PHRASES.own_value.search(self._context(nearest))
        if is_own:
            return None
        return (
            nearest
            if said.likeness(nearest) >= (NEAR if _PHRASES.repeats.search(around) else NEAR + 0.1)
            else None
        )

    def _meant_date(self, said: Value, around: str) -> Value | None:
        dates = [each for each in reversed(self._given.current) if each.date]
        # "One twelve ninety" is a date only because a birth date was asked for.
        for each in self._given.current[-1:]:
            if not dates and _is_long_ago(said) and self._is_birth_date(each) and said.likeness(each) >= NEAR:
                return each
        if _PHRASES.birth.search(around):
            births = [each for each in dates if self._is_birth_date(each)]
            if births and (
                said.likeness(births[0]) >= NEAR
                or _is_long_ago(said)
                or _PHRASES.birth.search(said.lead[-25:])
            ):
                return None if _PHRASES.own_value.search(around) else max(births, key=said.likeness)
        # Said straight back with the same year, it is the same date.
        just_given = [each for each in dates if each.passage.index == said.passage.index - 1]
        year = said.date and said.date.year
        for each in just_given:
            if year and each.date and each.date.year == year and self._is_birth_date(each):
                return each
        near = [each for each in dates if said.likeness(each) >= NEAR]
        if _is_long_ago(said):
            return max(near, key=said.likeness, default=None)
        whole_turn = plain(said.passage.turn.text)
        if _PHRASES.offers_date.search(whole_turn):
            return None
        for each in near:
            is_own = {*_PHRASES.own_date.findall(around)} - {*_PHRASES.own_date.findall(self._context(each))}
            if not is_own and not self._is_birth_date(each) and not _PHRASES.vague.search(each.lead):
                return each
        return None

    def _context(self, given: Value) -> str:
        return f"{self._prompts[given.passage.index]} {_around(given)}"

    def _is_birth_date(self, given: Value) -> bool:
        return _is_long_ago(given) or bool(_PHRASES.birth.search(self._context(given)))


def _is_long_ago(value: Value) -> bool:
    year = value.date and value.date.year
    return bool(year and (35 < year < 100 or 1900 < year < 2020))


def _around(value: Value) -> str:
    """The words of its sentence that are near it."""
    passage, sentence = value.passage, value.passage.widened()
    return plain(
        passage.turn.text[max(sentence.start, passage.start - 70) : min(sentence.end, passage.end + 40)]
    )


def _puts_right(said: Value, slip: _Slip, right: list[Value]) -> bool:
    """It must be the value in question, and hold the part that was wrong."""
    return any(slip.given.agrees_with(each) for each in right) and not said.agrees_with(slip.said)


def _challenges(turn: Passage, slip: _Slip) -> bool:
    says_it_again = any(each.agrees_with(slip.given) for each in values(turn)[:MAX_VALUES])
    return says_it_again or bool(
        _PHRASES.objects.search(turn.words) and turn.index == slip.said.passage.index + 1 and values(turn)
    )
