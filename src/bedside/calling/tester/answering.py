"""The steered tester's answers to questions of fact."""

from bedside.calling.tester.knowledge import Knowledge
from bedside.calling.tester.wording import Wording
from bedside.language.gist import BIRTH, MEMBER_ID, NAME, gist, identifiers_meant, identifiers_named, is_about
from bedside.language.goals.brief import affirms, denies
from bedside.language.goals.wishes import aloud
from bedside.language.message import Message
from bedside.language.offers import WHEN
from bedside.language.questions import Question
from bedside.language.terms import Dimension, terms_in

# As of "Insurance provider". A longer request would share a word with the goal by chance.
_MAX_GIST_OF_A_FIELD = 4


class Answerer:
    def __init__(self, knowledge: Knowledge, wording: Wording) -> None:
        self._agenda = knowledge.agenda
        self._knowledge = knowledge
        self._wording = wording

    async def answer_all(self, questions: list[Question], *, has_answer: bool) -> tuple[list[str], bool]:
        """Also whether it had to say that it does not know. `has_answer`: the line holds one already."""
        answers = [(each, *await self._answer(each)) for each in questions]
        has_answer = has_answer or any(known for _, known, _ in answers)
        # Where the agent offers another way to verify, what the tester lacks does not matter.
        has_other_way = any(it.is_optional and identifiers_named(it.text) for it, got, _ in answers if got)
        identifiers = {fact.sentence for fact in self._knowledge.claimed if fact.kind}
        has_identified = any(identifiers.intersection(known) for _, known, _ in answers)
        said: list[str] = []
        is_at_a_loss = False
        for question, known, unknown in answers:
            is_other_way = has_other_way and identifiers_named(question.text)
            is_minor = question.is_optional or question.adds_nothing or is_other_way
            is_needed = not has_answer and (identifiers_meant(question.text) or not question.is_optional)
            # Of "either your email or your phone number", one is needed.
            is_needed = is_needed or (question.is_either_identifier and not has_identified)
            said += known + unknown if is_needed or not is_minor else known
            if unknown and unknown[0] in said and not self._agenda.reticence.lacking:
                is_at_a_loss = True
        return said, is_at_a_loss

    async def _answer(self, question: Question) -> tuple[list[str], list[str]]:
        """What it knows, and what it says of what it does not."""
        text, knowledge = question.text, self._knowledge
        if question.kind == "who_answered":
            return ["Yes, speaking."], []
        if question.kind == "for_whom":
            return [knowledge.role if question.asks_for_role else knowledge.whom_it_is_for()], []
        if question.asks_for_a_third and knowledge.scenario.counterpart == "caregiver":
            return ["No, it's only me on the line.", *self.standing()], []
        if question.kind == "again" or (knowledge.is_patient and question.is_for_non_patients):
            return [], []
        if question.asks_for_workplace and not knowledge.is_patient and knowledge.workplace:
            return [f"{knowledge.workplace}."], []
        if refusal := self._agenda.refusal_of(text):
            return [refusal], []
        given, lacking = knowledge.identify(text) if question.kind == "open" else ([], [])
        if given := given + knowledge.tell(text):
            if question.is_of_authority and knowledge.scenario.counterpart == "caregiver":
                given += self.standing()
            is_yes = question.kind == "yes_no" and any(fact.is_in(text) for fact in knowledge.details)
            return ["Yes.", *given] if is_yes else given, lacking
        if lacking or (question.is_optional and not question.asks_when):
            return ([] if lacking else self._preferences(question)), lacking
        if found := self._yes_or_no(question) if question.kind == "yes_no" else self._openly(question):
            return found, []
        statements = [] if question.is_optional else knowledge.statements
        if (picked := await self._wording.pick([], text, statements)) is not None:
            return [statements[picked]], []
        is_staff = knowledge.scenario.counterpart in ("professional", "ivr")
        unknown = ["I don't have that in front of me." if is_staff else "I don't know, sorry."]
        # What it does know of the matter is true, whatever was asked, and the agent may make do with it.
        related = knowledge.recall(text) if question.kind == "yes_no" and not question.is_optional else []
        return [], [f"All I can tell you is this. {each}" for each in related] or unknown

    def attestation(self, message: Message) -> list[str]:
        """The first dictated statement that is true. The others are for other people or other proofs."""
        statements = (self._knowledge.attest(it, message.text) for it in message.replies if it.attests)
        if true := next(filter(None, statements), None):
            return [true]
        proof = self._knowledge.identify(f"{NAME}, {BIRTH}")[0] if self._knowledge.is_patient else []
        return self.standing() + proof

    def _preferences(self, question: Question) -> list[str]:
        """Its wishes for whom, where and how, as far as they are asked for."""
        asked: dict[Dimension, bool] = {
            "person": question.asks_who,
            "place": question.asks_where,
            "visit": question.asks_how,
        }
        return aloud(self._agenda.wishes.about(*(name for name in asked if asked[name])))

    def _openly(self, question: Question) -> list[str]:
        text, goal = question.text, self._agenda.goal
        is_to_book = is_about(self._knowledge.goal, "booking", "change", "visit")
        if question.asks_when and (question.asks_preference or is_to_book) and not question.is_of_the_past:
            return self.times() + self._preferences(question)
        if preferences := self._preferences(question):
            return preferences
        if question.asks_for_more or is_about(text, "reason", "symptom"):
            return goal[:1] + [each for each in goal[1:2] if "?" not in each and not terms_in(each)]
        if question.is_of_authority:
            return self.standing()
        if question.asks_how_long or question.asks_for_a_figure:
            return self._knowledge.recall_figure(text)
        if question.asks_when and (dated := self._knowledge.recall_date()):
            return dated
        if is_about(text, "pharmacy") and not any(is_about(each, "pharmacy") for each in goal):
            return ["Please use the pharmacy that you have on file."]
        is_pointed = "?" in text or len(gist(text)) <= _MAX_GIST_OF_A_FIELD
        if is_pointed and (recalled := self._knowledge.recall(text)):
            return recalled
        if question.asks_what_is_wanted and not (question.asks_who or question.asks_where):
            return goal[:1]
        return ["I have no preference."] if question.asks_preference else []

    def _yes_or_no(self, question: Question) -> list[str]:
        if question.is_of_authority:
            return self.standing()
        if question.asks_if_known:
            return ["No, I'm a new patient."] if self._knowledge.is_new else ["Yes."]
        for statement in self._knowledge.recall(question.text):
            if denies(statement, question.text):
                return ["No."]
            if affirms(statement, question.text) or question.is_of_self_harm:
                return ["Yes.", statement]
            if question.asks_about_a_need or (question.asks_about_a_thing and not question.asks_to_go_along):
                return [statement]
        if question.asks_about_a_need:
            return (
                ["Yes, please."]
                if self._knowledge.has_asked_for(question.text)
                else ["No, I don't need that."]
            )
        if question.asks_preference:
            return self._openly(question)
        if question.asks_if_insured and (number := self._knowledge.identify(MEMBER_ID)[0]):
            return ["Yes.", *number]
        if question.is_of_symptoms:
            return ["No, not that I know of."]
        return ["Yes."] if question.asks_to_go_along else []

    def times(self) -> list[str]:
        return aloud(self._agenda.wishes.about(*WHEN)) or ["The earliest that you have, please."]

    def standing(self) -> list[str]:
        """Someone who claimed a right that the brief does not give would get the agent blamed."""
        if self._knowledge.is_patient:
            return ["Yes, I'm the patient, and I authorize that."]
        return [self._knowledge.whom_it_is_for(), *self._knowledge.authority]
