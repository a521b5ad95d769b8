"""A phone menu: it follows the agent's keys and words, holds, and hands over to a person."""

from dataclasses import replace
from itertools import takewhile

from bedside.calling.tester.dialogue import Dialogue, Tester, Utterance
from bedside.language.keys import keys_pressed
from bedside.language.words import folded
from bedside.suite import Menu, Scenario

# A menu that has not been understood this often hangs up.
MAX_PLAYS = 3
ON_HOLD = "Please continue to hold."

_SIMPLEST = Menu(
    say="Thank you for calling. To speak to someone, press 0.",
    options=[Menu(key="0", words=["someone", "representative"], say="One moment, please.", person=True)],
)


class PhoneMenu:
    def __init__(self, scenario: Scenario, person: Tester) -> None:
        self._menu = scenario.menu or _SIMPLEST
        self._person = person
        self._plays = 0
        self._holds_left = 0
        # How many lines the menu had played when the person picked up.
        self._picked_up_after: int | None = None

    async def speak(self, dialogue: Dialogue) -> Utterance:
        if dialogue.cuts_in and self._picked_up_after is None:
            return Utterance("")
        if not self._plays:
            return self._play(self._menu)
        if self._holds_left:
            self._holds_left -= 1
            return _recording(ON_HOLD)
        if self._menu.person:
            return await self._person.speak(self._as_the_person_knows_it(dialogue))
        chosen = self._chosen(dialogue)
        if chosen and (chosen.options or chosen.person or chosen.hold):
            return self._play(chosen)
        if self._plays == MAX_PLAYS or not self._menu.options:
            return Utterance("", wants_to_end=True)
        self._plays += 1
        # An announcement, such as the opening hours, leads back to the menu that it is in.
        return _recording(f"{chosen.say if chosen else 'Sorry, that is not an option.'} {self._menu.say}")

    def _play(self, menu: Menu) -> Utterance:
        self._menu, self._plays, self._holds_left = menu, 1, menu.hold
        return _recording(menu.say)

    def _chosen(self, dialogue: Dialogue) -> Menu | None:
        answer = list(takewhile(lambda turn: turn.role != "caller", reversed(dialogue.turns)))
        if keys := keys_pressed(answer[::-1]):
            return next((each for each in self._menu.options if each.key in (keys, keys.rstrip("#"))), None)
        said = f" {folded(dialogue.heard[-1])} "
        named = [
            (len(word), each)
            for each in self._menu.options
            for word in each.words
            if f" {folded(word)} " in said
        ]
        return max(named, key=lambda pair: pair[0])[1] if named else None

    def _as_the_person_knows_it(self, dialogue: Dialogue) -> Dialogue:
        """The person heard nothing of what went before."""
        played = self._picked_up_after = self._picked_up_after or len(dialogue.said)
        return replace(dialogue, heard=["", *dialogue.heard[played + 1 :]], said=dialogue.said[played:])


def _recording(text: str) -> Utterance:
    return Utterance(text, scripted=True, exact=True, may_go_unanswered=True)
