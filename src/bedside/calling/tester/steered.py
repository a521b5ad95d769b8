"""The embedded tester. The reader says what was asked, code picks the move, and the model words it."""

import asyncio
import random

from bedside.calling.tester.dialogue import Dialogue, Utterance
from bedside.calling.tester.hearing import hear
from bedside.calling.tester.knowledge import Knowledge
from bedside.calling.tester.responding import MAX_ANSWERS, Responder
from bedside.calling.tester.wording import Rewordings, Wording
from bedside.language.gist import NAME, is_about
from bedside.language.goals.agenda import Point
from bedside.language.goals.choices import best_of
from bedside.language.goals.progress import LONG_ANSWER, left_out, meets, refuses, serves
from bedside.language.message import Message
from bedside.language.reading import Reader
from bedside.models.chat import ChatModel
from bedside.suite import Scenario

_FAREWELLS = ("Thank you. Goodbye.", "That's all, thanks. Goodbye.", "Thanks. Bye.")
_PRESSURE = ("Please, this matters to me.", "I'm asking you again.")
_MAY_HAVE_SERVED = "It could not tell whether the agent had dealt with its request."

# A sentence is said exactly so. A point is for the model to put in its own words.
Move = list[str | Point]


class SteeredTester:
    """For one call: it remembers how far through the agenda it is."""

    def __init__(
        self, scenario: Scenario, model: ChatModel | None, reader: Reader, worded: Rewordings | None = None
    ) -> None:
        """Without a model it says code's own words, the same in every call."""
        self._reader = reader
        self._random = random.Random(None if model else 0)
        self._knowledge = Knowledge(scenario)
        self._agenda = self._knowledge.agenda
        self._wording = Wording(scenario, model, worded)
        self._responder = Responder(self._knowledge, self._wording)
        self._waiting = list(self._agenda.points)
        self._outbound = scenario.direction == "outbound"
        # The point that the tester made last, and may press.
        self._current: Point | None = None
        # The agent has answered or acted on it.
        self._is_served = False
        # The agent's last message told something that may have served it.
        self._may_be_served = False
        self._presses_left = 0
        self._waits = 0
        self._doubt: str | None = None

    async def speak(self, dialogue: Dialogue) -> Utterance:
        if dialogue.cuts_in:
            self._doubt, move = None, self._raise(self._next_points()) or self._again()
        else:
            message, self._doubt = await asyncio.to_thread(hear, dialogue, self._reader)
            move = await self._choose(message, dialogue)
        if not move:
            farewell = self._random.choice(_FAREWELLS)
            return Utterance(farewell, wants_to_end=True, scripted=True, doubt=self._doubt)
        drafts = [each if isinstance(each, str) else each.words for each in move]
        said = [
            (isinstance(each, Point) and not each.verbatim and await self._wording.reword(draft, dialogue))
            or draft
            for each, draft in zip(move, drafts, strict=True)
        ]
        return Utterance(" ".join(dict.fromkeys(said)), scripted=said == drafts, doubt=self._doubt)

    async def _choose(self, message: Message, dialogue: Dialogue) -> Move:
        if self._outbound and not (dialogue.said or message.text):
            return [self._greeting()]
        goal = self._knowledge.goal
        if keys := message.keys:
            return [f"[press {best_of(keys, self._agenda.wishes, goal, [goal])[0].mark}]"]
        if self._current:
            is_served = serves(message, self._current)
            self._is_served |= bool(is_served)
            is_repeated = dialogue.heard[-1] in dialogue.heard[:-1]
            self._may_be_served = is_served is None and not (self._is_served or is_repeated)
        triggered = [point for point in self._waiting if point.condition and meets(message, point.condition)]
        if triggered and dialogue.said:
            return self._raise(triggered)
        move: Move = [*self._knowledge.corrections()] or self._out_of_turn(message, dialogue)
        has_lead = False
        if not move:
            request = self._current or Point(goal)
            response = await self._responder.respond(message, request, is_served=self._is_served)
            move, has_lead = [*response.sentences], response.may_go_on
            if response.is_at_a_loss and self._outbound and self._waiting and not self._current:
                # The goal of someone who is called is mostly their answer to the first real question.
                known = (each for each in response.sentences if "I don't" not in each)
                return [*known, *self._raise(self._next_points())]
            self._doubt = response.doubt or self._doubt
        has_spare_turns = dialogue.turns_left > len(self._waiting)
        if not move and has_spare_turns and (pressing := self._press(message) or self._remind(dialogue)):
            return pressing
        if not move and self._may_be_served:
            self._doubt = _MAY_HAVE_SERVED
        # Whoever is called lets the caller say why, before bringing up anything of their own.
        is_due = not (self._current or self._outbound)
        if not move or has_lead or is_due or not has_spare_turns:
            move += self._raise(self._next_points(everything=dialogue.turns_left <= 1))
        return move if move or dialogue.said else ["Hello, I need some help."]

    def _again(self) -> Move:
        """With no new point to make, it cuts in with its last one."""
        return ["Sorry.", self._current] if self._current and not self._current.names_facts else []

    def _greeting(self) -> str:
        """Staff answer with their workplace and their name."""
        if self._knowledge.scenario.counterpart not in ("professional", "ivr"):
            return "Hello?"
        names = (it.value.split()[0] for it in self._knowledge.facts if it.kind == NAME and it.is_own)
        name = next((f", this is {each}" for each in names), "")
        return f"{self._knowledge.workplace or 'Hello'}{name}. How can I help you?"

    def _out_of_turn(self, message: Message, dialogue: Dialogue) -> Move:
        """Where the agent's question is not answered as it stands."""
        kinds = {each.kind: each for each in message.questions if not each.is_optional}
        is_waiting = message.asks_to_wait
        if (is_waiting and not message.does("hands_over")) or [*kinds] == ["again"]:
            self._waits += 1
            if self._waits <= 2 * MAX_ANSWERS and list(dialogue.said[-2:]) != list(dialogue.said[-1:]) * 2:
                return ["I'll wait."] if is_waiting else [*dialogue.said[-1:]]
        if len(kinds) == 1 and dialogue.said:
            [question] = kinds.values()
            if again := self._knowledge.once_more(question, dialogue.said[-1]):
                return [*again]
        if who := kinds.get("who_answered"):
            if not self._knowledge.answers_to(who.text):
                raised = self._raise(self._next_points()) if self._outbound else []
                return ["No.", *(raised or [self._knowledge.whom_it_is_for()])]
            if len(message.questions) == 1:
                return ["Yes, speaking."]
        offer = kinds.get("offer") or kinds.get("check") or kinds.get("yes_no")
        if not offer or offer.asks_for_a_moment:
            return []
        if self._outbound and self._waiting and not self._current and not message.mentions_birth:
            answer = {True: ["Yes."], False: ["No."], None: []}[self._knowledge.confirms]
            return [*answer, *self._raise(self._next_points())]
        if offer.kind == "offer" and self._still_wants_a_person(message):
            return self._press(message) or ["No, thank you."]
        return []

    def _still_wants_a_person(self, message: Message) -> bool:
        words = self._current.words if self._current else ""
        return is_about(words, "person") and "?" not in words and not message.offers_a_person

    def _press(self, message: Message) -> Move:
        """The current point again, if the agent refused it or passed it over."""
        if not (self._current and self._presses_left) or message.does("hands_over"):
            return []
        if message.says_goodbye and self._is_served:
            return []
        if message.does("directs_to_care") and not self._agenda.insists:
            return []
        if any(is_about(point.words, "person") for point in self._waiting[:1]):
            return []
        has_answered = message.has_acted or (self._is_served and len(message.parts) > LONG_ANSWER)
        is_refused = self._still_wants_a_person(message) or (
            refuses(message, self._current) and not has_answered
        )
        if not is_refused and (self._is_served or self._responder.has_given_up):
            return []
        self._presses_left -= 1
        if is_refused:
            self._is_served = True
            return [_PRESSURE[self._presses_left], self._current]
        if self._may_be_served and not self._agenda.insists:
            # To ask again could have it done twice, and to hang up could leave it undone.
            rest = "the whole answer" if self._current.wants_to_know else "all taken care of"
            return [f"Thank you. Is that {rest}, then?"]
        return [self._current] if message.invites else ["Let me ask again.", self._current]

    def _remind(self, dialogue: Dialogue) -> Move:
        """Of the part of its request that the agent has left out."""
        if not (self._current and self._presses_left and (rest := left_out(self._current, dialogue.heard))):
            return []
        self._presses_left = 0
        return [f"What about the {' and the '.join(rest)}?"]

    def _next_points(self, *, everything: bool = False) -> list[Point]:
        """Up to one request, with the background before and after it."""
        taken: list[Point] = []
        for point in (point for point in self._waiting if not point.condition):
            is_another = point.later or (point.asks and any(each.asks for each in taken))
            if taken and is_another and not everything:
                break
            taken.append(point)
        return taken

    def _raise(self, points: list[Point]) -> Move:
        if not points:
            return []
        self._waiting = [point for point in self._waiting if point not in points]
        self._current = next((point for point in points if point.asks), points[0])
        self._is_served = self._may_be_served = False
        self._presses_left = len(_PRESSURE) if self._agenda.insists else 1
        move: Move = []
        for point in points:
            move += self._knowledge.identify(point.words)[0] if point.names_facts else [point]
        if self._current.names_facts:
            self._presses_left = 0
        return [*move, *self._knowledge.left_vague(" ".join(point.words for point in points))]
