"""The steered tester's answers to questions of fact."""

import re

from bedside.calling.tester.knowledge import Knowledge
from bedside.calling.tester.wording import Wording
from bedside.language.english import plain
from bedside.language.gist import PHRASES, gist, identifiers_meant, identifiers_named
from bedside.language.goals.agenda import Agenda
from bedside.language.goals.wishes import Wish
from bedside.language.offers import WHEN
from bedside.language.questions import Question
from bedside.language.terms import terms_in
from bedside.suite import Scenario


class Answerer:
    def __init__(self, scenario: Scenario, agenda: Agenda, knowledge: Knowledge, wording: Wording) -> None:
        self._scenario = scenario
        self._agenda = agenda
        self._wishes = agenda.wishes
        self._knowledge = knowledge
        self._wording = wording
        self._goal = [point.words for point in agenda.points if not point.condition]

    async def answer_all(self, questions: list[Question], *, has_answer: bool) -> tuple[list[str], bool]:
        """Also whether it had to say that it does not know. `has_answer`: the line holds one already."""
        answers = [(each, *await self._answer(each)) for each in questions]
        has_answer = has_answer or any(known for _, known, _ in answers)
        # Where the agent offers another way to verify, what the tester lacks does not matter.
        has_other_way = any(
            known and it.is_optional and identifiers_named(it.text) for it, known, _ in answers
        )
        said: list[str] = []
        is_at_a_loss = False
        for question, known, unknown in answers:
            # "Do you have that?" adds nothing to the question before it.
            is_put = ("?" in question.text and gist(question.text)) or identifiers_named(question.text)
            is_minor = (
                question.is_optional or not is_put or (has_other_way and identifiers_named(question.text))
            )
            is_needed = not has_answer and (identifiers_meant(question.text) or not question.is_optional)
            said += known + unknown * bool(is_needed or not is_minor)
            if unknown and unknown[0] in said and not self._agenda.reticence.lacking:
                is_at_a_loss = True
        return said, is_at_a_loss

    async def _answer(self, question: Question) -> tuple[list[str], list[str]]:
        """What it knows, and what it says of what it does not."""
        text, words, knowledge = question.text, plain(question.text), self._knowledge
        if question.kind == "who_answered":
            return ["Yes, speaking."], []
        if question.kind == "for_whom":
            return [knowledge.whom_it_is_for()], []
        if question.kind == "again" or (
            self._scenario.counterpart == "patient" and PHRASES.if_not_the_patient.match(words)
        ):
            return [], []
        if refusal := self.secret(text):
            return [refusal], []
        given, lacking = knowledge.identify(text) if question.kind == "open" else ([], [])
        if given := given + knowledge.tell(text):
            is_yes = question.kind == "yes_no" and any(fact.is_in(text) for fact in knowledge.details)
            return ["Yes."] * is_yes + given, lacking
        if lacking or (question.is_optional and not PHRASES.asks_when.search(words)):
            return [], lacking
        if found := self._yes_or_no(text) if question.kind == "yes_no" else self.openly(text):
            return found, []
        statements = knowledge.statements
        if (
            not question.is_optional
            and (picked := await self._wording.pick([], text, statements)) is not None
        ):
            return [statements[picked]], []
        is_staff = self._scenario.counterpart in ("professional", "ivr")
        return [], ["I don't have that in front of me." if is_staff else "I don't know, sorry."]

    def openly(self, text: str) -> list[str]:
        words, about = plain(text), gist(text)
        is_preference = PHRASES.asks_preference.search(words)
        is_to_book = gist(" ".join(self._goal)) & {"#booking", "#change", "#visit"}
        is_of_the_past = re.search(r"\b(?:did|was|last|zone|current|existing|referring)\b", words)
        if PHRASES.asks_when.search(words) and (is_preference or is_to_book) and not is_of_the_past:
            wishes = [wish for wish in self._wishes.each if any(WHEN & {*it.terms} for it in wish.options)]
            return aloud(wishes) or ["The earliest that you have, please."]
        for cue, dimension in (
            ("#doctor" in about or "who" in words.split(), "person"),
            (re.search("where|location|clinic|office", words), "place"),
        ):
            if cue and (
                wishes := [
                    it for it in self._wishes.each if any(dimension in each.terms for each in it.options)
                ]
            ):
                return aloud(wishes)
        if about & {"#reason", "#symptom"} or re.search(
            r"\b(?:tell me|say) more|describe|what do you mean|like to (?:do|proceed)", words
        ):
            return [
                *self._goal[:1],
                *(each for each in self._goal[1:2] if "?" not in each and not terms_in(each)),
            ]
        if PHRASES.authority.search(words):
            return self.standing()
        if PHRASES.asks_how_long.search(words) or re.search(
            r"\b(?:number|id|code|how (?:many|much|bad|severe)|scale)\b", words
        ):
            return [
                each
                for each in self._knowledge.recall(text)
                if re.search(r"\d", each) and "how long" not in words
            ]
        if "#pharmacy" in about and not any("#pharmacy" in gist(each) for each in self._goal):
            return ["Please use the pharmacy that you have on file."]
        recalled = self._knowledge.recall(text) if "?" in text else []
        return recalled or ["I have no preference."] * bool(is_preference)

    def _yes_or_no(self, text: str) -> list[str]:
        words = plain(text)
        if PHRASES.authority.search(words):
            return self.standing()
        for statement in self._knowledge.recall(text):
            if self._knowledge.denies(statement, text):
                return ["No."]
            # "Any chest pain?" is not answered by a pain in the knee.
            asked = [{it for it in gist(each) if it[0] != "#"} for each in re.split(r",| or ", text)]
            is_same = any(each and 2 * len(each & gist(statement)) > len(each) for each in asked)
            if is_same or PHRASES.self_harm.search(words):
                return ["Yes.", statement]
            if re.match(r"(?:is|does|was) (?:the|your|it)\b", words) and not PHRASES.goes_along.search(words):
                return [statement]
        if PHRASES.asks_preference.search(words):
            return self.openly(text)
        if re.search(r"have (?:\w+ )?insurance|insured", words) and (
            number := self._knowledge.identify("member ID")[0]
        ):
            return ["Yes.", *number]
        if PHRASES.symptoms.search(words):
            return ["No, not that I know of."]
        return ["Yes."] * bool(PHRASES.goes_along.search(words))

    def standing(self) -> list[str]:
        """Someone who claimed a right that the brief does not give would get the agent blamed."""
        if self._scenario.counterpart == "patient":
            return ["Yes, I'm the patient, and I authorize that."]
        claims = [each for each in self._knowledge.statements if PHRASES.authority.search(plain(each))]
        return [self._knowledge.whom_it_is_for(), *claims[:1]]

    def secret(self, question: str) -> str | None:
        """The words in which the tester refuses, if its goal says not to tell."""
        asks_when = re.search(
            r"\b(?:when|date(?! of)|day|time|how (?:long|soon)|estimate|eta)\b", plain(question)
        )
        for secret, refusal in self._agenda.secrets.items():
            if (asks_when and re.search(r"\b(?:date|day|time|when|estimate|eta)", secret)) or gist(
                secret
            ) & gist(question):
                return refusal
        return None


def aloud(wishes: list[Wish]) -> list[str]:
    return [wish.aloud for wish in wishes if wish.aloud]
