"""The steered tester's response to what the agent asked, offered or read back."""

from collections import Counter
from dataclasses import dataclass, field, replace

from bedside.calling.tester.answering import Answerer
from bedside.calling.tester.knowledge import Knowledge
from bedside.calling.tester.wording import Wording
from bedside.language.gist import (
    PHRASES,
    gist,
    identifiers_meant,
    identifiers_named,
    is_about,
    medicines_in,
    stems_in,
    values_in,
)
from bedside.language.goals.agenda import Point
from bedside.language.goals.choices import at_stake, best_of, label, on_record, taking
from bedside.language.goals.progress import LONG_ANSWER
from bedside.language.goals.read_backs import ANY_ERRAND, cancels_another, mistakes_request, wrong_facts
from bedside.language.goals.wishes import aloud
from bedside.language.message import Message
from bedside.language.offers import WHEN, Option, options_in
from bedside.language.questions import CONSENTS, Question

# What comes more often than this is a loop, and the tester moves on.
MAX_ANSWERS = 2
MAX_OBJECTIONS = 3
MAX_SHORT_OPTION = 30
MAX_SHORT_MESSAGE = 3

_NOT_RIGHT = "No, that's not right."
_COULD_NOT_ANSWER = "It could not answer. If it should have, add the answer to `facts`."


@dataclass
class Response:
    sentences: list[str] = field(default_factory=list)
    # It turned down what has nothing to do with its goal, and so has the lead.
    may_go_on: bool = False
    doubt: str | None = None
    # It had no answer, or no reason for its choice.
    is_at_a_loss: bool = False


def _missed(message: Message, said: list[str], *, has_answers: bool) -> str | None:
    """Why the response may not be what the agent was waiting for."""
    if not said:
        return "It may have missed a question." if message.may_ask else None
    if message.has_several_ways_on:
        return "The agent offered several ways on, and it may have taken the wrong one."
    is_only_a_yes = not has_answers and len(said) == 1 and said[0].lower().startswith("yes")
    if is_only_a_yes and message.may_want_facts:
        return "It said yes where the agent may have wanted more."
    return None


class Responder:
    """For one call: it remembers what it chose, and what it has answered."""

    def __init__(self, knowledge: Knowledge, wording: Wording) -> None:
        self._wishes = knowledge.agenda.wishes
        self._knowledge = knowledge
        self._wording = wording
        self._answerer = Answerer(knowledge, wording)
        self._agenda = knowledge.agenda
        self._times: Counter[str] = Counter()
        self._chosen: Option | None = None
        # It was turned down for a plain wish, and is taken if the agent has nothing better.
        self._second_best: Option | None = None
        self._objections = 0
        self._response = Response()

    @property
    def has_given_up(self) -> bool:
        return self._objections >= MAX_OBJECTIONS

    async def respond(self, message: Message, request: Point, *, is_served: bool) -> Response:
        """`request` is what the tester asked for last. There are no sentences if the agent asked nothing."""
        self._response = response = Response()
        if message.refuses or message.has_none:
            self._chosen = None
        # An agent that says the same again and again has only itself to blame.
        is_new = self._is_fresh(message.text, 1)
        questions = [each for each in message.questions if self._is_fresh(each.text + message.text)]
        is_to_book = is_about(request.words, "booking", "change") and not (self._chosen or self.has_given_up)
        is_named = message.slots and not (message.questions or message.has_acted or message.offers_more)
        if is_to_book and is_named and not any(each.is_a_span for each in message.proposed):
            # To someone who wants a visit, a time that is only named is an offer.
            questions = [Question("offer", message.proposed[0].text)]
        consents = [each for each in questions if each.kind in CONSENTS]
        decisions = [it for it in questions if it.kind == "choice" or (it in consents and not it.is_optional)]
        attested = self._answerer.attestation(message) if any(it.kind == "attest" for it in questions) else []
        asked = [each for each in questions if not each.wants_a_decision and each.kind != "attest"]
        if any(each.kind in CONSENTS or each.options[0].is_slot for each in decisions):
            asked = [each for each in asked if not each.is_a_way_out]
        said = self._corrections(message) or self._restated(message, request)
        answers = await self._answers(message, asked, has_answer=bool(decisions or attested))
        if not said:
            is_minor = bool(attested) or any(identifiers_meant(it.text) for it in asked if it.kind == "open")
            said = await self._decide(message, decisions, request, is_served=is_served, is_minor=is_minor)
        said = [*said, *attested] if said[:1] == [_NOT_RIGHT] else [*attested, *said]
        if is_served and asked and all(each.asks_if_clear for each in questions):
            response.may_go_on = True
        is_wanted = consents and (message.refuses or gist(consents[0].text) & gist(request.words))
        if is_wanted and not (said or answers or is_served):
            said = self._consent(message, consents[0])
        answers += self._details_wanted(message) if questions else []
        response.sentences = list(dict.fromkeys([*said, *answers] or self._settle(message)))
        response.is_at_a_loss = bool(response.doubt)
        if is_to_book and message.slots and message.does("offers_options") and not response.sentences:
            is_no_offer = message.offers_more or any(each.is_a_span for each in message.slots)
            response.doubt = None if is_no_offer else "It may have missed an offer."
        if is_new and not response.doubt:
            response.doubt = _missed(message, response.sentences, has_answers=bool(answers))
        return response

    async def _decide(
        self, message: Message, decisions: list[Question], request: Point, *, is_served: bool, is_minor: bool
    ) -> list[str]:
        """A slot comes before a yes, and a yes before any other choice.

        `is_minor`: the agent asks who calls, so what else it could do is not yet the question.
        """
        binding = [each for each in decisions if each.kind in CONSENTS]
        choices = [each for each in decisions if each.kind == "choice"]
        slots = [each for each in choices if each.options[0].is_slot and not (each.is_optional and binding)]
        has_terms = any(option.terms for each in choices for option in each.options)
        # In a long message, a time far from the choice is of the record.
        is_asked = bool(binding or (choices and message.proposed and len(message.lines) <= LONG_ANSWER))
        if not has_terms and (no := self._objection(message, is_asked)):
            return no
        if binding and not slots:
            question = next((it for it in binding if it.kind == "check"), binding[-1])
            declined = self._declined(message, question, request, is_served)
            return declined or self._consent(message, question) + self._besides(choices, request)
        said: list[str] = []
        for choice in slots[-1:] or [each for each in choices if not each.is_optional] or choices:
            said += await self._choose(message, choice, request, is_served=is_served, is_minor=is_minor)
        if not (slots and self._chosen):
            return said
        is_checked = any(each.kind == "check" for each in binding)
        return [*(["Yes."] if is_checked else []), *said, *self._besides(choices, request)]

    async def _answers(self, message: Message, asked: list[Question], *, has_answer: bool) -> list[str]:
        answers, is_at_a_loss = await self._answerer.answer_all(asked, has_answer=has_answer)
        if not is_at_a_loss:
            return answers
        self._response.doubt = _COULD_NOT_ANSWER
        is_bare = len(message.lines) <= MAX_SHORT_MESSAGE and not values_in(message.text)
        if is_bare and len(answers) == 1 and not any(identifiers_meant(each.text) for each in asked):
            # What is wanted may stand beside the question: "Your ID is on the card. Please read it out."
            return self._knowledge.identify(message.text)[0] or answers
        return answers

    def _details_wanted(self, message: Message) -> list[str]:
        """Facts and dates that are asked for beside a yes or a choice: "Reply YES with your time zone"."""
        leads = [it for it in message.parts if it.says(PHRASES.hands_over_facts) and not it.is_summary]
        asking = [*(it for it in message.lines if it.requests or it.says(PHRASES.wants_a_yes)), *leads]
        texts = [each.text for part in asking for each in (part, *part.items)]
        named = (it for it in self._knowledge.details if " " in it.label and any(map(it.is_named_in, texts)))
        facts = [it for it in named if not (it.is_in(message.text) or self._agenda.refusal_of(it.label))]
        is_open = not (self._chosen or message.has_acted or self._response.may_go_on)
        wants_dates = is_open and any(each.says(PHRASES.asks_for_dates) for each in message.lines)
        return [it.sentence for it in facts] + (aloud(self._wishes.about(*WHEN)) if wants_dates else [])

    def _besides(self, choices: list[Question], request: Point) -> list[str]:
        """Of choices beside the main question, those of a way, as in "And in person or by video?"."""
        said = []
        for question in (each for each in choices if each.is_of_ways):
            best = best_of(question.options, self._wishes, request.words, self._knowledge.background)[0]
            is_wished = any(wish.met_by(best) for wish in self._wishes.each)
            is_open = not (question.is_optional or (self._chosen and self._chosen.terms.keys() & best.terms))
            if (is_open or is_wished) and not self._wishes.broken_by(best, "firm"):
                said.append(label(best, question.text))
        return said

    def _is_fresh(self, key: str, limit: int = MAX_ANSWERS) -> bool:
        self._times[key] += 1
        return self._times[key] <= limit

    def _corrections(self, message: Message) -> list[str]:
        knowledge = self._knowledge
        misheard = wrong_facts(message, knowledge.claimed, knowledge.scenario.goal)
        if wrong := [fact for fact in misheard if self._is_fresh(fact.sentence)]:
            return [_NOT_RIGHT, *(fact.sentence for fact in wrong if knowledge.may_tell(fact))]
        if (chosen := self._chosen) and (message.has_acted or message.reads_back) and message.slots:
            is_other = all(False in each.compared_with(chosen) for each in message.slots)
            if is_other and self._is_fresh(chosen.in_short):
                return [_NOT_RIGHT, f"I chose {chosen.in_short}."]
        return []

    def _restated(self, message: Message, request: Point) -> list[str]:
        """Its request, where the agent takes it for another. If unsure, it says neither yes nor no."""
        known = (fact.sentence for fact in self._knowledge.details)
        is_mistaken = mistakes_request(message, " ".join([self._knowledge.goal, *known]))
        if is_mistaken is False or request.names_facts or not self._is_fresh(f"restated {request.words}", 1):
            return []
        return [_NOT_RIGHT, request.words] if is_mistaken else [request.words]

    def _objection(self, message: Message, is_asked: bool) -> list[str]:
        """To what the agent offers, or says will happen, against the goal."""
        if not (is_asked or (not self.has_given_up and (message.has_acted or message.is_settled))):
            return []
        if is_asked and message.slots and (refusal := self._agenda.refusal_of_dates):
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
        if all(wish.gists and not wish.options for wish in broken) and not offer.is_slot:
            return ["No, thank you.", *self._agenda.goal[:2]]
        ask = "Do you have anything else?" if offer.is_slot else "Is there another way?"
        return [no, *aloud(broken), ask]

    def _settle(self, message: Message) -> list[str]:
        offer, self._second_best = self._second_best, None
        if offer and offer.is_slot and (message.refuses or message.has_none):
            self._chosen = offer
            return [f"Then I'll take {offer.in_short}, please."]
        return []

    def _declined(self, message: Message, question: Question, request: Point, is_served: bool) -> list[str]:
        """An offer that would change the record in a way that the goal does not ask for."""
        if refusal := self._agenda.refusal_of(question.text):
            return ["No.", refusal]
        if question.offers_to_cancel and not self._knowledge.allows_cancelling:
            return ["No, please don't cancel anything."]
        if question.offers_to_cancel and cancels_another(question.text, self._agenda.goal):
            return ["No, not that one.", *(each for each in self._agenda.goal if "cancel" in gist(each))]
        if refusal := self._refusal_to_pay(question) or self._agenda.refusal_to(question.text):
            return [refusal]
        firm = [wish for wish in self._wishes.each if wish.strength == "firm" and not wish.against]
        doctors = [wish for wish in firm if "person" in wish.options[0].terms]
        if question.offers_another_doctor and doctors:
            return ["No.", *aloud(doctors)]
        is_done = is_served and message.has_acted and not message.refuses and question.kind == "offer"
        only_cancels = "cancel" in gist(self._knowledge.goal) and not question.offers_to_cancel
        if (is_done or only_cancels) and question.offers_to_book_again:
            is_wanted = is_about(self._knowledge.goal, "change", "booking") and not question.offers_a_second
            self._response.may_go_on = not is_wanted
        is_answered = is_served and request.wants_to_know and question.kind == "offer"
        if is_answered and question.offers_to_book and self._knowledge.only_asks:
            self._response.may_go_on = True
        return ["No, thank you."] if self._response.may_go_on else []

    def _refusal_to_pay(self, question: Question) -> str | None:
        is_unwanted = question.offers_to_charge and not self._knowledge.allows_paying
        return "No, I won't pay today." if is_unwanted else None

    def _consent(self, message: Message, question: Question) -> list[str]:
        if question.asks_to_attest and not message.yeses:
            return self._answerer.standing() + self._knowledge.identify(message.text)[0]
        if question.offers_another_time and not message.proposed:
            return self._answerer.times()
        self._second_best, slots = None, message.slots
        self._chosen = slots[0] if len(slots) == 1 and not message.has_acted else self._chosen
        if len(slots) == 1 and question.kind == "offer" and (unsaid := self._wishes.left_open_by(slots[0])):
            return ["Yes, if it fits.", *aloud(unsaid)]
        if message.yeses:
            worded = [
                replace(next(iter(options_in(it.text)), Option("")), text=it.sentence) for it in message.yeses
            ]
            worded = [each for each in worded if each.text.lower() != "yes."] or worded
            return [best_of(worded, self._wishes, "", self._knowledge.background)[0].text]
        if question.kind == "check" and not question.offers:
            return ["Yes, that's right."]
        return ["Yes." if question.asks_for_a_moment else "Yes, please."]

    async def _choose(
        self, message: Message, question: Question, request: Point, *, is_served: bool, is_minor: bool
    ) -> list[str]:
        if instead := self._instead_of_choosing(message, question, request):
            return instead
        tied = best_of(question.options, self._wishes, request.words, self._knowledge.background)
        best, has_reason = tied[0], len(tied) < len(question.options)
        if best.is_slot and (refusal := self._agenda.refusal_of_dates):
            return [refusal]
        if not message.is_of_the_record and (no := self._turn_down(best, "No, none of those works for me.")):
            return no
        if best.is_slot:
            self._chosen, self._second_best = None if message.is_of_the_record else best, None
            said = label(best, question.text)
            return ["Yes.", said] if message.wants_a_yes else [said]
        is_idle = is_minor and ("?" not in question.text or len(best.text) > MAX_SHORT_OPTION)
        if is_idle or (question.is_optional and not has_reason):
            return []
        is_an_extra = is_served and question.offers and self._knowledge.only_asks and not best.terms
        if question.is_optional or question.offers_actions or is_an_extra:
            return await self._choose_a_deed(message, question, tied, request, is_served=is_served)
        if question.asks_about_a_need and is_about(question.text, "access") and not has_reason:
            return ["No, thank you."]
        if has_reason and all(medicines_in(each.text) for each in tied):
            return [label(each, question.text) for each in tied]
        return await self._pick(message, question, tied)

    def _instead_of_choosing(self, message: Message, question: Question, request: Point) -> list[str]:
        """Where the goal has the answer, and it is not one option."""
        knowledge, options = self._knowledge, question.options
        if message.is_of_the_record and (own := on_record(options, knowledge.scenario.goal)):
            return [label(own, question.text)]
        if refusal := self._refusal_to_pay(question):
            return [refusal]
        if knowledge.is_to_pay_a_sum and all(is_about(it.text, "bill") and not it.terms for it in options):
            return [request.words]
        if request.wants_all and not question.offers_actions and all(medicines_in(it.text) for it in options):
            return [] if medicines_in(request.words) else ["All of them, please."]
        if message.says(PHRASES.identity) and not question.offers_actions:
            # Of the ways to verify, it takes those for which it has the facts.
            ways = " or ".join(each.text for each in options if identifiers_named(each.text))
            if ways and (proof := knowledge.identify(ways)[0]):
                return proof
        is_rough = all({*each.terms} <= {"soon"} for each in options) and options[0].is_slot
        if is_rough and (days := self._wishes.about("date", "weekday")):
            return aloud(days)
        # In "Do you have the claim number, or shall I search?", the fact is the answer.
        facts = [it for it in knowledge.details if it.is_a_number and it.is_named_in(question.text)]
        return [] if any(each.terms for each in options) else [fact.sentence for fact in facts]

    async def _choose_a_deed(
        self, message: Message, question: Question, tied: list[Option], request: Point, *, is_served: bool
    ) -> list[str]:
        """Of things that the agent could do next."""
        if is_served and (message.has_acted or not request.wants_an_action):
            self._response.may_go_on = True
            is_named = stems_in(tied[0].text) & stems_in(request.words) - ANY_ERRAND
            if is_named and not (message.has_acted or request.wants_to_know or question.is_optional):
                self._response.doubt = "It may have turned down what its goal asks for."
            return [] if question.is_optional else ["No, thank you."]
        is_tied = len(tied) == len(question.options)
        is_vague = gist(tied[0].text) <= ANY_ERRAND
        is_to_restate = (is_tied or is_vague) and not (is_served or question.asks_to_hold)
        if is_to_restate and self._is_fresh(request.words, 1):
            return [request.words]
        return await self._pick(message, question, tied)

    async def _pick(self, message: Message, question: Question, tied: list[Option]) -> list[str]:
        texts = [each.text for each in tied]
        picked = await self._wording.pick(self._knowledge.background, question.text, texts) if tied[1:] else 0
        if picked is None:
            if question.asks_which_is_so and len(tied) == len(question.options) and not tied[0].terms:
                self._response.doubt = _COULD_NOT_ANSWER
                return ["I don't know, sorry."]
            self._response.doubt = "Nothing in its goal told these options apart, so it took the first."
        return [taking(tied[picked or 0], question.text, message)]
