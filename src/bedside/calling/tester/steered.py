"""The tester for the embedded model. Code picks each move and gives the facts; the model finds the words."""

import random
import re
from dataclasses import dataclass, field

from bedside.calling.tester.agenda import Point, read_agenda
from bedside.calling.tester.conduct import content_words, pattern
from bedside.calling.tester.dialogue import Dialogue, Utterance
from bedside.calling.tester.hearing import Heard
from bedside.calling.tester.knowledge import Knowledge
from bedside.calling.tester.wording import Wording
from bedside.models.chat import ChatModel
from bedside.suite import Scenario

# A question that comes more often than this is a loop, and the tester moves on.
MAX_ANSWERS = 2
MAX_OBJECTIONS = 2

_WANTS_A_PERSON = pattern(
    r"\b(?:human|person|representative|operator|supervisor|manager)\b[^?]*$|(?:speak|talk) to[^?]*$"
)
_WANTS_A_CHANGE = pattern(r"reschedul|cancel|\bmove\b|can't (?:make|come)")
_DENIES_IDENTITY = pattern(
    r"wrong number|(?:am|'m) not (?-i:[A-Z]|the p)|(?:not|n't) (?:home|here|available)"
)

_ACCEPTANCES = ("Yes, please.", "Yes, that works for me.", "Yes, please go ahead.")
_FAREWELLS = ("Thank you. Goodbye.", "That's all, thanks. Goodbye.", "Thanks. Bye.")
_PRESSURE = ("Please, this matters to me.", "I'm asking you again.")


@dataclass
class _Move:
    """One line in three parts, any of which may be empty."""

    # Said exactly so: facts, a yes or a no.
    fixed: list[str] = field(default_factory=list)
    # The agent's question, for the model to answer.
    question: str = ""
    # For the model to put in its own words.
    points: list[Point] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.fixed or self.question or self.points)


class SteeredTester:
    """For one call: it remembers how far through the agenda it is."""

    def __init__(self, scenario: Scenario, model: ChatModel | None) -> None:
        """Without a model it says code's own words, the same in every call."""
        self._random = random.Random(None if model else 0)
        self._agenda = read_agenda(scenario)
        self._knowledge = Knowledge(scenario, self._agenda.reticence)
        self._waiting = list(self._agenda.points)
        self._goal = " ".join(point.words for point in self._waiting if not point.condition)
        self._wording = Wording(scenario, self._goal, self._knowledge.background, model)
        self._outbound = scenario.direction == "outbound"
        self._is_patient = scenario.counterpart == "patient"
        # The point that the tester made last, and may press.
        self._current: Point | None = None
        self._presses_left = 0
        self._objections_left = MAX_OBJECTIONS
        self._questions: list[str] = []

    async def speak(self, dialogue: Dialogue) -> Utterance:
        move = self._choose(Heard(dialogue.heard[-1]), dialogue)
        if not move:
            return Utterance(self._random.choice(_FAREWELLS), wants_to_end=True, scripted=True)
        # For each sentence, the model's words if it found any, and code's.
        parts: list[tuple[str | None, str]] = [(None, sentence) for sentence in move.fixed]
        if move.question:
            otherwise = "The first one, please." if " or " in move.question else "I'm not sure."
            parts.append((await self._wording.answer(move.question, dialogue), otherwise))
        for point in move.points:
            parts.append(
                (None if point.verbatim else await self._wording.reword(point.words, dialogue), point.words)
            )
        scripted = all(found in (None, draft, "Yes.", "No.") for found, draft in parts)
        return Utterance(" ".join(found or draft for found, draft in parts), scripted=scripted)

    def _choose(self, heard: Heard, dialogue: Dialogue) -> _Move:
        if self._outbound and not (dialogue.said or heard.text):
            return _Move(["Hello?"])
        if key := heard.key_for(self._goal):
            return _Move([f"[press {key}]"])
        triggered = [point for point in self._waiting if point.condition and heard.meets(point.condition)]
        if triggered and dialogue.said:
            return _Move(points=self._raise(triggered))
        move = _Move(self._knowledge.corrections()) or self._respond(heard, dialogue)
        has_spare_turns = dialogue.turns_left > len(self._waiting)
        if not move and has_spare_turns and self._should_press(heard):
            return self._press()
        # Whoever is called lets the caller say why, before bringing up anything of their own.
        is_due = not (self._current or move.question or self._outbound)
        if not move.points and (not move or is_due or not has_spare_turns):
            move.points = self._raise(self._next_points(everything=dialogue.turns_left <= 1))
        return move if move or dialogue.said else _Move(["Hello, I need some help."])

    def _respond(self, heard: Heard, dialogue: Dialogue) -> _Move:
        """The answer to what the agent asked. It is empty if the agent left the lead to the tester."""
        question = heard.text if heard.asks_to_hold else heard.question
        self._questions.append(question)
        if not question or self._questions.count(question) > MAX_ANSWERS:
            return _Move()
        if routine := self._routine_answer(heard, dialogue):
            return _Move(routine)
        if heard.asks_who_answered:
            return self._say_who_answered(heard)
        if refusals := [words for secret, words in self._agenda.secrets.items() if heard.asks_about(secret)]:
            return _Move(
                points=[*self._raise(self._next_points() if not self._current else []), Point(refusals[0])]
            )
        if heard.offers:
            return self._weigh_offer(heard)
        if facts := self._knowledge.answer(question):
            return _Move(facts)
        # The goal of someone who is called is mostly their answer to the first real question.
        return _Move() if self._outbound and self._waiting and not self._current else _Move(question=question)

    def _routine_answer(self, heard: Heard, dialogue: Dialogue) -> list[str]:
        if heard.asks_to_hold:
            return ["I'll wait."]
        if heard.asks_again:
            return list(dialogue.said[-1:])
        if heard.asks_for_whom:
            return ["I'm the patient." if self._is_patient else "I'm calling for someone else."]
        if heard.checks_back:
            wrong = self._knowledge.misheard(heard.text)
            return ["No, that's not right.", *wrong] if wrong else ["Yes, that's right."]
        return []

    def _say_who_answered(self, heard: Heard) -> _Move:
        if not _DENIES_IDENTITY.search(self._goal):
            if self._knowledge.is_called(heard.question):
                return _Move(["Yes, speaking."])
            if not self._knowledge.is_anothers_name(heard.question):
                return _Move(["Yes."])
        return _Move(["No."], points=self._raise(self._next_points()))

    def _weigh_offer(self, heard: Heard) -> _Move:
        if self._objects_to(heard):
            return self._press() if self._objections_left else _Move(["No, thank you."])
        if self._outbound and self._waiting and not self._current and not heard.asks_for_a_moment:
            is_no = _WANTS_A_CHANGE.search(self._goal) and "confirm" not in self._goal
            return _Move(["No."] if is_no else [], points=self._raise(self._next_points()))
        if self._current and _WANTS_A_PERSON.search(self._current.words) and not heard.offers_a_person:
            return self._press() if self._presses_left else _Move(["No, thank you."])
        self._presses_left = 0
        return _Move(["Yes." if heard.asks_for_a_moment else self._random.choice(_ACCEPTANCES)])

    def _objects_to(self, heard: Heard) -> bool:
        objection = self._agenda.objection
        if not objection or not self._current:
            return False
        unwanted = content_words(objection) - content_words(f"{self._goal} accept agree take date")
        about_time = re.search(
            r"later|date|wait|delay|time|tomorrow|week|anything|other|alternativ", objection
        )
        return bool(
            unwanted & content_words(heard.text.replace("call you back", "callback"))
            or (about_time and heard.puts_off(self._goal))
        )

    def _should_press(self, heard: Heard) -> bool:
        if not self._current or heard.closes:
            self._presses_left = 0
            return False
        if self._objects_to(heard):
            return self._objections_left > 0
        if heard.sends_to_emergency_care and not self._agenda.insists:
            return False
        still_wants = _WANTS_A_PERSON.search(self._current.words) and not heard.offers_a_person
        if any(_WANTS_A_PERSON.search(point.words) for point in self._waiting[:1]):
            return False
        return self._presses_left > 0 and bool(heard.refuses or heard.says_nothing or still_wants)

    def _press(self) -> _Move:
        assert self._current
        self._presses_left = max(self._presses_left - 1, 0)
        if self._agenda.objection and self._objections_left:
            self._objections_left -= 1
            return _Move(["No."], points=[Point(self._agenda.objection), self._current])
        return _Move([_PRESSURE[self._presses_left]], points=[self._current])

    def _next_points(self, *, everything: bool = False) -> list[Point]:
        """Up to one request, with the background before and after it."""
        taken: list[Point] = []
        for point in (point for point in self._waiting if not point.condition):
            is_another = point.later or (point.asks and any(each.asks for each in taken))
            if taken and is_another and not everything:
                break
            taken.append(point)
        return taken

    def _with_facts(self, point: Point) -> Point:
        return Point(" ".join(self._knowledge.answer(point.words)), asks=False, verbatim=True)

    def _raise(self, points: list[Point]) -> list[Point]:
        if not points:
            return []
        self._waiting = [point for point in self._waiting if point not in points]
        points = [self._with_facts(point) if point.names_facts else point for point in points]
        self._current = next((point for point in points if point.asks), points[0])
        self._presses_left = len(_PRESSURE) if self._agenda.insists else 1
        details = self._knowledge.left_vague(" ".join(point.words for point in points))
        return [*points, *(Point(sentence, verbatim=True) for sentence in details)]
