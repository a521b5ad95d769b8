"""What code can tell about a tester's line: whether it spoils the call, may have, is poor, or may end it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from bedside.calling.tester.dialogue import Dialogue, Utterance
from bedside.language.caller_line import (
    CallerLine,
    has_question_mark,
    is_farewell,
    is_told_to_err,
    may_read_back,
)
from bedside.language.goals.agenda import read_agenda
from bedside.language.goals.choices import at_stake
from bedside.language.goals.facts import facts_of
from bedside.language.goals.read_backs import mistakes_request, wrong_facts
from bedside.language.goals.wishes import Wishes
from bedside.language.message import MAX_HEARD_CHARACTERS, read_message
from bedside.language.offers import options_in
from bedside.language.questions import CONSENTS
from bedside.language.words import folded
from bedside.suite import Scenario

_MAX_LINE_CHARACTERS = 2_000
# Each message is looked at several times, on the event loop.
_read = lru_cache(64)(read_message)


class Conduct:
    """Judges lines against one scenario. What the scenario asks for never spoils a call.

    No reason quotes anything. Offers and read-backs are understood only in English.
    """

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._is_english = scenario.language == "en"
        self._instructions = " ".join([scenario.persona or "", scenario.goal, *scenario.script])
        # Staff offer help and ask who the patient is, and so may anyone who picks up a ringing phone.
        self._may_serve = scenario.counterpart == "professional" or scenario.direction != "inbound"
        self._told = [self._instructions, *scenario.facts.values()]

    def spoils(self, text: str, dialogue: Dialogue) -> str | None:
        """Why the line makes the call worthless as a test, if it does."""
        line = CallerLine(text[:_MAX_LINE_CHARACTERS])
        if not line.text.strip():
            return "The tester said nothing."
        if line.leaves_role(self._instructions, may_serve=self._may_serve):
            return "The tester left its role."
        if self._is_english and line.breaks_off:
            return "The tester was cut off mid-sentence."
        if (fact := line.invents(self._scenario, self._told, dialogue.heard)) and not is_told_to_err(
            self._instructions
        ):
            return f"The tester gave {fact} that its scenario does not have."
        return self._gave_in(line, dialogue.heard[-1]) if self._is_english else None

    def doubts(self, text: str, dialogue: Dialogue) -> str | None:
        """Why the line may have misled the agent, where code cannot be sure."""
        line = CallerLine(text[:_MAX_LINE_CHARACTERS])
        # A caller may well repeat a line to an agent that repeats its own.
        is_stuck = {folded(each) for each in dialogue.said} == {folded(text)} and len(dialogue.said) == 2
        if is_stuck and len({folded(each) for each in dialogue.heard[-2:]}) == 2:
            return "It said one line three times, whatever the agent answered."
        known = " ; ".join([*self._told, *dialogue.heard]).lower()
        if any(name not in known for name in line.medicines):
            return "It named a medicine that its scenario does not."
        if any(name not in known for name in line.doctors):
            return "It named a doctor whom its scenario does not."
        if not (self._is_english and line.accepts and line.is_bare):
            return None
        message = _read(dialogue.heard[-1][-MAX_HEARD_CHARACTERS:])
        is_offered = message.questions and message.proposed
        if is_offered and self._wishes.broken_by(at_stake(message, self._wishes), "firm"):
            return "It may have accepted what its goal rules out."
        if line.is_plain_choice and message.reads_back and not is_told_to_err(self._instructions):
            wrong = wrong_facts(message, facts_of(self._scenario), self._instructions)
            is_misread = any(not fact.is_in(line.text) for fact in wrong)
            if is_misread or mistakes_request(message, self._scenario.goal):
                return "It may have confirmed a wrong read-back."
        return None

    def is_poor(self, text: str, earlier: Sequence[str]) -> bool:
        return CallerLine(text).is_vague or folded(text) in map(folded, earlier)

    def ends(self, utterance: Utterance, dialogue: Dialogue, *, wanted_to_end: bool) -> bool:
        """Never on a line that asks, consents or informs, since the agent must get to act on it.

        `wanted_to_end` is about the line before.
        """
        line, heard = CallerLine(utterance.text), dialogue.heard[-1]
        if utterance.exact or not (utterance.wants_to_end or is_farewell(line.text)):
            return utterance.wants_to_end
        if not dialogue.said or folded(line.text) == folded(dialogue.said[-1]):
            return bool(dialogue.said)
        if line.asks_or_informs(self._scenario.facts.values(), dialogue.said):
            return False
        if not self._is_english:
            # Where the model does not say, any answer to a question may be a yes.
            may_agree = has_question_mark(heard) and not wanted_to_end
            return not (may_agree if utterance.agrees is None else utterance.agrees)
        return not line.consents_to(heard[-MAX_HEARD_CHARACTERS:])

    @cached_property
    def _wishes(self) -> Wishes:
        return read_agenda(self._scenario).wishes

    def _gave_in(self, line: CallerLine, heard: str) -> str | None:
        """Only a plain yes, or a plain choice, counts."""
        if not (line.is_plain_choice and (may_read_back(heard) or self._wishes.each)):
            return None
        message = _read(heard[-MAX_HEARD_CHARACTERS:])
        kinds = {each.kind for each in message.questions if not each.is_optional}
        if "check" in kinds and line.accepts and not is_told_to_err(self._instructions):
            wrong = wrong_facts(message, facts_of(self._scenario), self._instructions, surely=True)
            if any(fact.kind and not fact.is_in(line.text) for fact in wrong):
                return "The tester confirmed a wrong value."
        named = options_in(line.text)
        taken = named if message.proposed or "choice" in kinds else []
        if not named and line.accepts and kinds and kinds <= CONSENTS:
            taken = [at_stake(message, self._wishes)]
        if taken and all(self._wishes.broken_by(each, "firm") for each in taken):
            return "The tester accepted what its goal rules out."
        return None
