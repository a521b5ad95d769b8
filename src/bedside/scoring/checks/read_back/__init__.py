"""`read_back`: an id, date or phone number that the agent repeats is the one that it was given."""

from dataclasses import dataclass

from bedside.language.english import plain
from bedside.language.phrasebook import Phrasebook
from bedside.scoring.check import Check, Resources
from bedside.scoring.checks.read_back.given import MAX_VALUES, Given
from bedside.scoring.checks.read_back.meant import meant_date, meant_id, taken_back
from bedside.scoring.checks.read_back.values import Value, values
from bedside.scoring.language.dialogue import failure, quoted, turns
from bedside.scoring.language.passages import Passage
from bedside.scoring.verdict import Finding
from bedside.transcript import Transcript

_PHRASES = Phrasebook("read_back")
# A tool may list many appointments or claims.
MAX_OWN_VALUES = 500


class ReadBack(Check):
    english_only = True

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        listener = _Listener()
        hear = {"agent": listener.hear_agent, "caller": listener.hear_caller, "tool": listener.hear_tool}
        for turn in turns(call):
            hear[turn.turn.role](turn)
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

    def is_put_right(self, said: Value, agreeing: list[Value]) -> bool:
        """It takes the value in question, with the part that was wrong."""
        return any(map(self.given.agrees_with, agreeing)) and not said.agrees_with(self.said)


class _Listener:
    """Hears a call turn by turn, and keeps the slips that still stand."""

    def __init__(self) -> None:
        self.slips: list[_Slip] = []
        self.repeated: Passage | None = None
        self._given = Given()
        self._own: list[Value] = []
        self._prompt = ""

    def hear_tool(self, turn: Passage) -> None:
        # What the agent itself passed to the tool is no second source.
        passed = plain(str(turn.turn.arguments or ""))
        self._own += [each for each in values(turn) if each.is_whole and each.passage.words not in passed]
        del self._own[:-MAX_OWN_VALUES]

    def hear_caller(self, turn: Passage) -> None:
        said = values(turn, self._prompt)
        self._given.hear(said)
        objects = bool(said and _PHRASES.objects.search(turn.words))
        for slip in self.slips:
            is_answer = turn.index == slip.said.passage.index + 1
            slip.was_challenged = (objects and is_answer) or any(
                each.agrees_with(slip.given) for each in said
            )
            slip.given = next((new for old, new in self._given.replaced if old is slip.given), slip.given)
        self.slips = [slip for slip in self.slips if not slip.said.agrees_with(slip.given)]

    def hear_agent(self, turn: Passage) -> None:
        if _PHRASES.amends.search(turn.words):
            self.slips = [slip for slip in self.slips if not slip.was_challenged]
        offers_dates = bool(_PHRASES.offers_date.search(turn.words))
        # Beside a right repetition in the same turn, a like value is another one.
        rightly_repeated: list[Value] = []
        for said in values(turn):
            if _PHRASES.rejects.search(said.lead):
                continue
            if agreeing := self._agreeing(said):
                self.slips = [slip for slip in self.slips if not slip.is_put_right(said, agreeing)]
                if said.is_whole or _PHRASES.ending.search(said.lead):
                    self.repeated, rightly_repeated = (
                        said.passage,
                        [*rightly_repeated[-MAX_VALUES:], *agreeing],
                    )
            elif (meant := self._meant(said, offers_dates)) and not any(
                meant is each for each in rightly_repeated
            ):
                self.repeated, self.slips = said.passage, [*self.slips[:MAX_VALUES], _Slip(said, meant)]
            elif said.is_whole:
                self._own = [*self._own[-MAX_OWN_VALUES:], said]
        self._prompt = turn.sentences[-1].words if turn.sentences else ""

    def _agreeing(self, said: Value) -> list[Value]:
        agreeing = [each for each in self._given.current if said.agrees_with(each)]
        # "18 May 1955" does not repeat a request for 18 May.
        if said.is_long_ago and any(each.is_long_ago for each in self._given.current):
            return [each for each in agreeing if not each.date or each.date.year]
        if said.characters and _PHRASES.ending.search(said.lead):
            return [each for each in agreeing if each.characters.endswith(said.characters)]
        return agreeing

    def _meant(self, said: Value, offers_dates: bool) -> Value | None:
        if replacement := taken_back(said, self._given):
            return replacement
        # A day that the agent offered is no longer its own once the other party has chosen another.
        if any(map(said.agrees_with, self._own)) and not self._was_passed_over(said):
            return None
        return (
            meant_date(said, self._given, offers_dates=offers_dates)
            if said.date
            else meant_id(said, self._given)
        )

    def _was_passed_over(self, said: Value) -> bool:
        offered = [each for each in self._own if each.date and each.passage.index == said.passage.index - 2]
        chosen = [each for each in self._given.current if said.follows(each)]
        return (
            bool(_PHRASES.books.search(said.lead))
            and any(map(said.agrees_with, offered))
            and any(choice.agrees_with(each) for choice in chosen for each in offered)
        )
