"""The steered tester's response to what the agent asked, offered or read back."""

import re
from collections import Counter
from dataclasses import dataclass, field

from bedside.calling.tester.answering import Answerer, aloud
from bedside.calling.tester.choosing import at_stake, label, on_record, ranked
from bedside.calling.tester.knowledge import Knowledge
from bedside.calling.tester.read_back import misread
from bedside.calling.tester.wording import Wording
from bedside.language.english import plain
from bedside.language.gist import PHRASES, gist, identifiers_meant, identifiers_named
from bedside.language.goals.agenda import Agenda
from bedside.language.message import Message
from bedside.language.offers import Option
from bedside.language.questions import CONSENTS, Question
from bedside.suite import Scenario

# What comes more often than this is a loop, and the tester moves on.
MAX_ANSWERS = 2
MAX_OBJECTIONS = 3
MAX_SHORT_OPTION = 30

_COULD_NOT_ANSWER = "It could not answer. If it should have, add the answer to `facts`."


@dataclass
class Response:
    sentences: list[str] = field(default_factory=list)
    # It turned down what has nothing to do with its goal, and so has the lead.
    may_go_on: bool = False
    doubt: str | None = None


class Responder:
    """For one call: it remembers what it chose, and what it has answered."""

    def __init__(self, scenario: Scenario, agenda: Agenda, knowledge: Knowledge, wording: Wording) -> None:
        self._scenario = scenario
        self._wishes = agenda.wishes
        self._knowledge = knowledge
        self._wording = wording
        self._answerer = Answerer(scenario, agenda, knowledge, wording)
        self._goal = [point.words for point in agenda.points if not point.condition]
        self._brief = [*self._goal, *(fact.value for fact in knowledge.details), scenario.persona or ""]
        if "new patient" not in " ".join(self._brief).lower():
            self._brief.append("An existing, returning one.")
        self._times: Counter[str] = Counter()
        self._chosen: Option | None = None
        # It was turned down for a plain wish, and is taken if the agent has nothing better.
        self._second_best: Option | None = None
        self._objections = 0
        self._response = Response()

    @property
    def has_given_up(self) -> bool:
        return self._objections >= MAX_OBJECTIONS

    async def respond(self, message: Message, request: str, *, is_served: bool) -> Response:
        """`request` is what the tester asked for last. There are no sentences if the agent asked nothing."""
        self._response = response = Response()
        if message.refuses or message.says(PHRASES.has_none):
            self._chosen = None
        questions = [each for each in message.questions if self._is_fresh(each.text + message.text)]
        is_to_book = gist(request) & {"#booking", "#change"} and not (self._chosen or self.has_given_up)
        if (
            is_to_book
            and not (message.questions or message.has_acted)
            and any(it.is_slot for it in message.proposed)
        ):
            # To someone who wants a visit, a time that is only named is an offer.
            is_hours = any(
                it.low != it.high
                for each in message.proposed
                for name, it in each.terms.items()
                if name != "part"
            )
            questions = [Question("offer", message.proposed[0].text)] * (not is_hours)
        consents = [each for each in questions if each.kind in CONSENTS]
        binding = [each for each in consents if not each.is_optional]
        choices = [each for each in questions if each.kind == "choice"]
        slots = [each for each in choices if each.options[0].is_slot]
        said = self._corrections(message)
        if not (said or any(option.terms for each in choices for option in each.options)):
            said = self._objection(message, bool(binding or (choices and message.proposed)))
        asked = [each for each in questions if each.kind not in {*CONSENTS, "choice"}]
        if binding or slots:
            # Beside the main question, "tell me what to change" is only a way out.
            asked = [
                each
                for each in asked
                if "?" in each.text
                or identifiers_named(each.text)
                or not re.search(r"(?i)\b(?:or|if)\b", each.text)
            ]
        answers, is_at_a_loss = await self._answerer.answer_all(asked, has_answer=bool(binding or choices))
        response.doubt = _COULD_NOT_ANSWER if is_at_a_loss else None
        if not (said or slots) and binding:
            question = next((it for it in binding if it.kind == "check"), binding[-1])
            said = self._declined(message, question, is_served) or self._consent(message, question)
        elif not said:
            # While the agent asks who calls, what else it could do is not yet the question.
            is_minor = any(identifiers_meant(each.text) for each in questions if each.kind == "open")
            for choice in slots[-1:] or choices:
                said += await self._choose(message, choice, request, is_served=is_served, is_minor=is_minor)
        if (
            not (said or answers or is_served)
            and consents
            and (message.refuses or gist(consents[0].text) & gist(request))
        ):
            said = self._consent(message, consents[0])
        response.sentences = list(dict.fromkeys([*said, *answers] or self._settle(message)))
        return response

    def _is_fresh(self, key: str, limit: int = MAX_ANSWERS) -> bool:
        self._times[key] += 1
        return self._times[key] <= limit

    def _corrections(self, message: Message) -> list[str]:
        knowledge = self._knowledge
        wrong = [
            it
            for it in misread(message, knowledge.claimed, self._scenario.goal)
            if self._is_fresh(it.sentence)
        ]
        if wrong:
            return ["No, that's not right.", *(fact.sentence for fact in wrong if knowledge.may_tell(fact))]
        is_summary = message.has_acted or any(each.kind == "check" for each in message.questions)
        slots = [each for each in message.proposed if each.is_slot]
        if (chosen := self._chosen) and is_summary and slots:
            is_other = all(False in each.compared_with(chosen) for each in slots)
            if is_other and self._is_fresh(chosen.in_short):
                return ["No, that's not right.", f"I chose {chosen.in_short}."]
        return []

    def _objection(self, message: Message, is_asked: bool) -> list[str]:
        """To what the agent offers, or says will happen, against the goal."""
        if not (
            is_asked or (not self.has_given_up and (message.has_acted or message.says(PHRASES.is_settled)))
        ):
            return []
        if (
            is_asked
            and any(each.is_slot for each in message.proposed)
            and (refusal := self._answerer.secret("When?"))
        ):
            return ["No.", refusal]
        return self._turn_down(at_stake(message, self._wishes), "No, that doesn't work for me.")

    def _turn_down(self, offer: Option, no: str) -> list[str]:
        """Nothing, if the offer will do."""
        broken = self._wishes.broken_by(offer, "firm")
        if not broken and not self._times["plain"] and (broken := self._wishes.broken_by(offer, "plain")):
            self._times["plain"], self._second_best = 1, offer
        if not broken:
            return []
        self._objections += 1
        if self.has_given_up:
            return ["No, thank you. I'll leave it, then."]
        return [
            no,
            *aloud(broken),
            "Do you have anything else?" if offer.is_slot else "Is there another way?",
        ]

    def _settle(self, message: Message) -> list[str]:
        offer, self._second_best = self._second_best, None
        if offer and offer.is_slot and (message.refuses or message.says(PHRASES.has_none)):
            self._chosen = offer
            return [f"Then I'll take {offer.in_short}, please."]
        return []

    def _declined(self, message: Message, question: Question, is_served: bool) -> list[str]:
        """An offer that would change the record in a way that the goal does not ask for."""
        words, goal = plain(question.text), gist(" ".join(self._goal))
        if refusal := self._answerer.secret(question.text):
            return ["No.", refusal]
        if re.search(r"\bcancel\b(?!.* (?:if|any ?time)\b)", words) and goal.isdisjoint(
            {"cancel", "#change"}
        ):
            return ["No, please don't cancel anything."]
        if re.search(r"\b(?:another|other|different) (?:doctor|provider)\b(?!.* or )", words):
            firm = [wish for wish in self._wishes.each if wish.strength == "firm" and not wish.against]
            if wishes := [wish for wish in firm if "person" in wish.options[0].terms]:
                return ["No.", *aloud(wishes)]
        is_done = is_served and message.has_acted and not message.refuses and question.kind == "offer"
        if is_done and re.search(r"\b(?:rebook|reschedule|(?:book|schedule) (?:another|a new))\b", words):
            self._response.may_go_on = not goal & {"#change", "#booking"} or "another" in words
        return ["No, thank you."] * self._response.may_go_on

    def _consent(self, message: Message, question: Question) -> list[str]:
        words = plain(question.text)
        if re.search(r"guardian|caregiver|attest|(?:i|you|explicit) (?:am |are )?authori[sz]", words):
            return self._answerer.standing() + self._knowledge.identify(message.text)[0]
        if not message.proposed and re.search(
            r"(?:another|other|different) (?:time|day|date)s? .*work", words
        ):
            return self._answerer.openly("When would suit you?")
        self._second_best = None
        slots = [each for each in message.proposed if each.is_slot]
        self._chosen = slots[0] if len(slots) == 1 and not message.has_acted else self._chosen
        if len(slots) == 1 and question.kind == "offer" and (unsaid := self._wishes.left_open_by(slots[0])):
            return ["Yes, if it fits.", *aloud(unsaid)]
        if message.dictated:
            return [f"{message.dictated[0].upper()}{message.dictated[1:]}."]
        if question.kind == "check" and not PHRASES.offers.search(words):
            return ["Yes, that's right."]
        return ["Yes." if PHRASES.has_a_moment.search(words) else "Yes, please."]

    async def _choose(
        self, message: Message, question: Question, request: str, *, is_served: bool, is_minor: bool
    ) -> list[str]:
        options = question.options
        is_on_record = message.says(PHRASES.is_on_record) and not message.says(PHRASES.has_free)
        if is_on_record and (own := on_record(options, self._scenario.goal)):
            return [label(own, question.text)]
        ranking = ranked(options, self._wishes, request, self._brief)
        best = ranking.best[0]
        if best.is_slot and (refusal := self._answerer.secret("When?")):
            return [refusal]
        if not is_on_record and (no := self._turn_down(best, "No, none of those works for me.")):
            return no
        if best.is_slot:
            self._chosen, self._second_best = None if is_on_record else best, None
            return ["Yes."] * message.says(PHRASES.wants_a_yes) + [label(best, question.text)]
        is_idle = is_minor and ("?" not in question.text or len(best.text) > MAX_SHORT_OPTION)
        if is_idle or (question.is_optional and not ranking.has_reason):
            return []
        are_actions = question.is_optional or PHRASES.offers_actions.search(plain(question.text))
        is_done = is_served and (message.has_acted or not PHRASES.wants_an_action.search(plain(request)))
        if are_actions and is_done:
            self._response.may_go_on = True
            return ["No, thank you."] * (not question.is_optional)
        picked: int | None = 0
        if len(ranking.best) > 1:
            picked = await self._wording.pick(
                self._brief, question.text, [each.text for each in ranking.best]
            )
        if (
            picked is None
            and are_actions
            and not (ranking.has_reason or is_served)
            and self._is_fresh(request, 1)
        ):
            return [request]
        if (
            picked is None
            and not (ranking.has_reason or best.terms)
            and PHRASES.asks_which_is_so.match(plain(question.text))
        ):
            self._response.doubt = _COULD_NOT_ANSWER
            return ["I don't know, sorry."]
        if picked is None:
            self._response.doubt = "Nothing in its goal told these options apart, so it took the first."
        return [label(ranking.best[picked or 0], question.text)]
