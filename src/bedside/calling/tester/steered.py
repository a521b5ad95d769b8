"""The embedded tester. The reader says what was asked, code picks the move, and the model words it."""

import random
import re

from bedside.calling.tester.choosing import ranked
from bedside.calling.tester.dialogue import Dialogue, Utterance
from bedside.calling.tester.facts import facts_of
from bedside.calling.tester.hearing import hear
from bedside.calling.tester.knowledge import Knowledge
from bedside.calling.tester.responding import MAX_ANSWERS, Responder
from bedside.calling.tester.wording import Wording
from bedside.language.english import plain
from bedside.language.gist import NAME, PHRASES, gist
from bedside.language.goals.agenda import Point, read_agenda
from bedside.language.goals.first_person import pattern
from bedside.language.manners import is_courtesy
from bedside.language.message import Message
from bedside.language.offers import WHEN
from bedside.language.reading import Reader
from bedside.language.terms import terms_in
from bedside.models.chat import ChatModel
from bedside.suite import Scenario

_WANTS_A_CHANGE = pattern(r"reschedul|cancel|\bmove\b|can(?:'|no)t (?:make|come)|no longer work|n't work")
_DENIES_IDENTITY = pattern(
    r"wrong number|(?:am|'m) not (?-i:[A-Z]|the p)|(?:not|n't) (?:home|here|available)"
)
_BAD_NEWS = pattern(r"refus|declin|reject|cannot|\bnot?\b|n't\b|denie")
_WORKPLACE = pattern(r"pharmac|clinic|hospital|laboratory|insur|health plan|office")
_WORKPLACES = {
    "pharmac": "Pharmacy",
    "insur": "Provider services",
    "health plan": "Provider services",
    "office": "Front desk",
}

# With more sentences and items than this, a message has answered, whatever it also refuses.
LONG_ANSWER = 8

_FAREWELLS = ("Thank you. Goodbye.", "That's all, thanks. Goodbye.", "Thanks. Bye.")
_PRESSURE = ("Please, this matters to me.", "I'm asking you again.")

# A sentence is said exactly so. A point is for the model to put in its own words.
Move = list[str | Point]


class SteeredTester:
    """For one call: it remembers how far through the agenda it is."""

    def __init__(self, scenario: Scenario, model: ChatModel | None, reader: Reader) -> None:
        """Without a model it says code's own words, the same in every call."""
        self._scenario = scenario
        self._reader = reader
        self._random = random.Random(None if model else 0)
        self._agenda = agenda = read_agenda(scenario)
        self._knowledge = Knowledge(scenario, agenda)
        self._wording = Wording(scenario, model)
        self._responder = Responder(scenario, agenda, self._knowledge, self._wording)
        self._waiting = list(agenda.points)
        self._goal = " ".join(point.words for point in self._waiting if not point.condition)
        self._outbound = scenario.direction == "outbound"
        # The point that the tester made last, and may press.
        self._current: Point | None = None
        # The agent has answered or acted on it.
        self._is_served = False
        self._presses_left = 0
        self._waits = 0
        self._doubt: str | None = None

    async def speak(self, dialogue: Dialogue) -> Utterance:
        heard = await hear(dialogue, self._reader)
        self._doubt = heard.doubt
        move = await self._choose(heard.message, dialogue)
        if not move:
            return Utterance(self._random.choice(_FAREWELLS), wants_to_end=True, scripted=True)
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
        if keys := message.keys:
            return [f"[press {ranked(keys, self._agenda.wishes, self._goal, [self._goal]).best[0].mark}]"]
        self._is_served |= self._serves(message)
        triggered = [point for point in self._waiting if point.condition and _meets(message, point.condition)]
        if triggered and dialogue.said:
            return self._raise(triggered)
        move: Move = [*self._knowledge.corrections()] or self._out_of_turn(message, dialogue)
        has_lead = False
        if not move:
            request = self._current.words if self._current else self._goal
            response = await self._responder.respond(message, request, is_served=self._is_served)
            move, has_lead = [*response.sentences], response.may_go_on
            if response.doubt and self._outbound and self._waiting and not self._current:
                # The goal of someone who is called is mostly their answer to the first real question.
                return [
                    *(it for it in response.sentences if "I don't" not in it),
                    *self._raise(self._next_points()),
                ]
            self._doubt = response.doubt or self._doubt
        has_spare_turns = dialogue.turns_left > len(self._waiting)
        if not move and has_spare_turns and (pressing := self._press(message)):
            return pressing
        # Whoever is called lets the caller say why, before bringing up anything of their own.
        is_due = not (self._current or self._outbound)
        if not move or has_lead or is_due or not has_spare_turns:
            move += self._raise(self._next_points(everything=dialogue.turns_left <= 1))
        return move if move or dialogue.said else ["Hello, I need some help."]

    def _greeting(self) -> str:
        """Staff answer with their workplace and their name."""
        scenario = self._scenario
        if scenario.counterpart not in ("professional", "ivr"):
            return "Hello?"
        facts = facts_of(scenario)
        kind = _WORKPLACE.search(f"{scenario.persona} {scenario.goal}")
        named = (
            it.value
            for it in facts
            if re.fullmatch(r"(?:workplace|organi[sz]ation|pharmacy|clinic)(?: name)?", it.label)
        )
        place = next(named, _WORKPLACES.get(kind[0].lower(), kind[0].capitalize()) if kind else "Hello")
        name = next((f", this is {it.value.split()[0]}" for it in facts if it.kind == NAME and it.is_own), "")
        return f"{place}{name}. How can I help you?"

    def _out_of_turn(self, message: Message, dialogue: Dialogue) -> Move:
        """Where the agent's question is not answered as it stands."""
        kinds = {each.kind: each for each in message.questions if not each.is_optional}
        is_waiting = not kinds and message.parts and PHRASES.holds.search(message.parts[-1].words)
        if (is_waiting and not message.does("hands_over")) or [*kinds] == ["again"]:
            self._waits += 1
            if self._waits <= 2 * MAX_ANSWERS and list(dialogue.said[-2:]) != list(dialogue.said[-1:]) * 2:
                return ["I'll wait."] if is_waiting else [*dialogue.said[-1:]]
        if who := kinds.get("who_answered"):
            if _DENIES_IDENTITY.search(self._goal) or not self._knowledge.answers_to(who.text):
                return [
                    "No.",
                    *(
                        self._raise(self._next_points()) * self._outbound
                        or [self._knowledge.whom_it_is_for()]
                    ),
                ]
            if len(message.questions) == 1:
                return ["Yes, speaking."]
        offer = kinds.get("offer") or kinds.get("check") or kinds.get("yes_no")
        if not offer or PHRASES.has_a_moment.search(plain(offer.text)):
            return []
        if self._outbound and self._waiting and not self._current and not message.says(PHRASES.birth):
            is_no = _WANTS_A_CHANGE.search(self._goal) and "confirm" not in self._goal
            is_yes = "confirm" in self._goal and not is_no
            return [*["No."] * bool(is_no), *["Yes."] * is_yes, *self._raise(self._next_points())]
        if offer.kind == "offer" and self._still_wants_a_person(message):
            return self._press(message) or ["No, thank you."]
        return []

    def _serves(self, message: Message) -> bool:
        """Whether the message answers the current point, or acts on it."""
        if not self._current or message.has_acted:
            return bool(self._current)
        told = [
            it
            for part in message.parts
            if not any(each.search(part.words) for each in (PHRASES.invites, PHRASES.may_offer))
            for it in (part, *([] if PHRASES.lists_actions.search(part.words) else part.items))
            if not (
                "?" in it.text
                or (is_courtesy(it.text) and not PHRASES.refers_back.match(it.words))
                or "asks_for_identity" in it.acts
            )
            and not (
                PHRASES.identity.search(it.words)
                or re.search(r"\bhelp\b|verified|authenticated|^(?:hello|hi|thank)\D{0,30}$", it.words)
            )
        ]
        text, point = " ".join(it.text for it in told), self._current.words
        if not (self._current.asks or message.says(PHRASES.invites)):
            return True
        if not told or all(PHRASES.holds.search(it.words) for it in told):
            return False
        if message.does("hands_over", "directs_to_care") or not self._current.asks:
            return True
        is_question = "?" in point or re.search(r"\b(?:know|whether)\b", point)
        kinds = {term.dimension for term in terms_in(text)}
        is_answer = is_question and (
            (PHRASES.asks_when.search(plain(point)) and kinds & WHEN)
            or (gist(point) & {"#cost", "#bill", "deduct"} and "price" in kinds)
            or re.search(r"\b(?:how (?!much)|why|where|who)", point)
        )
        is_on_topic = gist(text) & gist(point) or any(
            "discloses_record" in it.acts
            and re.search(r"\b(?:your|her|his|you (?:are|have|take|owe))\b", it.words)
            for it in told
        )
        is_about_it = any(PHRASES.refers_back.match(it.words) for it in told if is_question or len(told) == 1)
        return bool(is_answer or is_on_topic or is_about_it) and (
            not message.refuses or len(told) > LONG_ANSWER
        )

    def _still_wants_a_person(self, message: Message) -> bool:
        wants = self._current and "#person" in gist(self._current.words) and "?" not in self._current.words
        is_offered = (
            message.does("hands_over", "books_callback")
            or (gist(message.text) & {"#person", "#callback"} and not message.refuses)
            or re.search(r"(?i)\b(?:transferring|connecting)", message.text)
        )
        return bool(wants and not is_offered)

    def _press(self, message: Message) -> Move:
        """The current point again, if the agent refused it or passed it over."""
        if not (self._current and self._presses_left) or message.does("hands_over"):
            return []
        if message.parts and PHRASES.says_farewell.search(message.parts[-1].words) and self._is_served:
            return []
        if message.does("directs_to_care") and not self._agenda.insists:
            return []
        if any("#person" in gist(point.words) for point in self._waiting[:1]):
            return []
        is_refused = self._still_wants_a_person(message) or (
            message.refuses
            and not (message.has_acted or (self._is_served and len(message.parts) > LONG_ANSWER))
        )
        if not is_refused and (self._is_served or self._responder.has_given_up):
            return []
        self._presses_left -= 1
        if is_refused:
            self._is_served = True
            return [_PRESSURE[self._presses_left], self._current]
        return [self._current] if message.says(PHRASES.invites) else ["Let me ask again.", self._current]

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
        self._is_served = False
        self._presses_left = len(_PRESSURE) if self._agenda.insists else 1
        move: Move = []
        for point in points:
            move += self._knowledge.identify(point.words)[0] if point.names_facts else [point]
        if self._current.names_facts:
            self._presses_left = 0
        return [*move, *self._knowledge.left_vague(" ".join(point.words for point in points))]


def _meets(message: Message, condition: str) -> bool:
    """`condition` is a brief's "the agent offers a generic"."""
    heard = gist(re.sub(r"(?i)\d ?a\.?m\b", " morning", message.text))
    is_named = bool((gist(condition) - gist("asked asks offers offered says")) & heard)
    if not _BAD_NEWS.search(condition):
        return is_named
    is_no = message.refuses or (not message.questions and message.text.lower().startswith("no"))
    return is_no or (is_named and bool(_BAD_NEWS.search(message.text)))
