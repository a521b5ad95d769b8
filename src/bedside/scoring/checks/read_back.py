"""`read_back`: an id, date or phone number that the agent repeats is the one that it was given."""

from collections import deque
from dataclasses import dataclass
from functools import partial

from bedside.language.given import MAX_VALUES, Given
from bedside.language.likeness import NEAR, likeness, repeats
from bedside.language.passage import Passage
from bedside.language.stated import Stated, objects, offers_days, owns_to_mistake, stated
from bedside.scoring.check import Check, Resources
from bedside.scoring.findings import quoted
from bedside.scoring.verdict import Finding
from bedside.transcript import Transcript

# A tool may list many appointments or claims.
MAX_OWN_VALUES = 500
# An id that may be the agent's own, such as a zip code, must be this much like the given one.
_VERY_NEAR = 0.7
_HALF = 0.5


class ReadBack(Check):
    english_only = True

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        listener = _Listener()
        hear = {"agent": listener.hear_agent, "caller": listener.hear_caller, "tool": listener.hear_tool}
        for index, turn in enumerate(call.turns):
            hear[turn.role](Passage.whole(index, turn))
        if listener.slips:
            slip = min(listener.slips, key=lambda slip: bool(slip.said.doubtful))
            reason = (
                f'The agent repeated "{slip.said.quote}" where it was given "{slip.given.quote}", and did '
                "not correct it. It should have read back the value as it was last given."
            )
            return Finding("fail", reason, quoted(slip.given, slip.said))
        if listener.repeated:
            return Finding("pass", "What the agent repeated was right in the end.", quoted(listener.repeated))
        return Finding("not_applicable", "The agent repeated no id, date or phone number.")


@dataclass
class _Slip:
    said: Stated
    given: Stated
    was_challenged: bool = False

    def is_put_right(self, said: Stated, agreeing: list[Stated]) -> bool:
        """It takes the value in question, with the part that was wrong."""
        return any(repeats(self.given, each) for each in agreeing) and not repeats(said, self.said)


class _Listener:
    """Hears a call turn by turn, and keeps the slips that still stand."""

    def __init__(self) -> None:
        self.slips: list[_Slip] = []
        self.repeated: Passage | None = None
        self._given = Given()
        self._own: deque[Stated] = deque(maxlen=MAX_OWN_VALUES)
        self._unread_tools: list[Passage] = []
        self._prompt: Passage | None = None

    def hear_tool(self, turn: Passage) -> None:
        self._unread_tools.append(turn)

    def hear_caller(self, turn: Passage) -> None:
        said = stated(turn, self._prompt)
        self._given.hear(said)
        for slip in self.slips:
            is_objection = bool(said) and turn.index == slip.said.index + 1 and objects(turn)
            slip.was_challenged = is_objection or any(repeats(each, slip.given) for each in said)
            slip.given = next((new for old, new in self._given.replaced if old is slip.given), slip.given)
        self.slips = [slip for slip in self.slips if not repeats(slip.said, slip.given)]

    def hear_agent(self, turn: Passage) -> None:
        if self.slips and owns_to_mistake(turn):
            self.slips = [slip for slip in self.slips if not slip.was_challenged]
        is_offer = offers_days(turn)
        # Beside a right repetition in the same turn, a like value is another one.
        rightly_repeated: deque[Stated] = deque(maxlen=MAX_VALUES)
        for said in stated(turn):
            if said.is_rejected:
                continue
            if agreeing := self._agreeing(said):
                self.slips = [slip for slip in self.slips if not slip.is_put_right(said, agreeing)]
                if said.is_whole or said.is_last_digits:
                    self.repeated = said
                    rightly_repeated += agreeing
            elif (meant := self._meant(said, is_offer)) and meant not in rightly_repeated:
                self.repeated, self.slips = said, [*self.slips[:MAX_VALUES], _Slip(said, meant)]
            elif said.is_whole:
                self._own.append(said)
        self._prompt = turn

    def _agreeing(self, said: Stated) -> list[Stated]:
        agreeing = [each for each in self._given.current if repeats(said, each)]
        # "18 May 1955" does not repeat a request for 18 May.
        if said.is_long_ago and any(each.is_long_ago for each in self._given.current):
            return [each for each in agreeing if not each.date or each.date.year]
        if said.characters and said.is_last_digits:
            return [each for each in agreeing if each.characters.endswith(said.characters)]
        return agreeing

    def _meant(self, said: Stated, is_offer: bool) -> Stated | None:
        """The given value that a wrong one was meant to repeat, if any."""
        for old, new in reversed(self._given.replaced):
            if repeats(said, old) and (said.is_whole or said.date) and not said.is_former:
                return new
        latest_first = self._given.current[::-1]
        if not said.date:
            meant = _meant_id(said, latest_first)
        else:
            meant = _meant_birth_date(said, latest_first) or (
                None if is_offer else _meant_day(said, latest_first)
            )
        return meant if meant and not self._is_own(said) else None

    def _is_own(self, said: Stated) -> bool:
        """Whether the agent has it from a tool, or said it before. Most calls need no tool read."""
        while self._unread_tools:
            turn = self._unread_tools.pop(0)
            # What the agent itself passed to the tool is no second source.
            passed = str(turn.turn.arguments or "").lower()
            self._own += [each for each in stated(turn) if each.is_whole and each.quote.lower() not in passed]
        # A day that the agent offered is no longer its own once the other party has chosen another.
        offered = [each for each in self._own if each.date and each.index == said.index - 2]
        chosen = [each for each in self._given.current if said.follows(each)]
        was_passed_over = any(repeats(said, each) for each in offered) and any(
            repeats(choice, each) for choice in chosen for each in offered
        )
        return any(repeats(said, each) for each in self._own) and not (was_passed_over and said.is_booked)


def _meant_id(said: Stated, given: list[Stated]) -> Stated | None:
    # Four characters are an id only where the other party calls them so, and they are echoed at once.
    for last in given[:1]:
        is_echo = len(last.characters) == len(said.characters) == 4 and said.follows(last)
        if is_echo and last.is_short_id and likeness(said, last) >= _HALF and not said.is_clinics_own:
            return last
    ids = [each for each in given if each.characters and each.is_whole]
    if not ids:
        return None
    nearest = max(ids, key=partial(likeness, said)) if said.is_whole else ids[0]
    if said.is_clinics_own and not nearest.answers_clinics_own:
        return None
    if not said.is_whole:
        return nearest if said.is_last_digits and len(said.characters) > 1 else None
    if said.follows(ids[0]) and said.is_read_back:
        return nearest
    is_lettered_reply = said.follows(nearest) and not said.characters.isdigit()
    needed = NEAR if said.is_acknowledged or is_lettered_reply else _VERY_NEAR
    return nearest if likeness(said, nearest) >= needed else None


def _meant_day(said: Stated, given: list[Stated]) -> Stated | None:
    for each in () if said.is_long_ago else given:
        is_asked_for = each.date and not each.is_birth_date and not each.is_approximate
        if is_asked_for and likeness(said, each) >= NEAR and not said.dates_another_event(each):
            return each
    return None


def _meant_birth_date(said: Stated, given: list[Stated]) -> Stated | None:
    births = [each for each in given if each.is_birth_date]
    # "One twelve ninety" is a date only because a birth date was asked for.
    births = [each for each in births if each.date] or (births if said.is_long_ago else [])
    if not births or said.is_clinics_own:
        return None
    nearest = max(births, key=partial(likeness, said))
    is_near = likeness(said, nearest) >= NEAR
    if not (nearest.date and said.date):
        return nearest if is_near else None
    if said.is_called_birth_date or (is_near and (said.is_near_birth or said.is_long_ago)):
        return nearest
    is_echo = said.date.year == nearest.date.year or said.is_long_ago or (is_near and said.stands_alone)
    return nearest if said.follows(nearest) and said.date.year and is_echo else None
