"""Answers questions from the scenario's own words. It says what it was told, or that it does not know."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bedside.calling.tester.facts import Fact, facts_of
from bedside.language.english import plain
from bedside.language.gist import BIRTH, MEMBER_ID, NAME, PHRASES, gist, identifiers_meant, identifiers_named
from bedside.language.goals.agenda import Agenda
from bedside.language.goals.first_person import RELATIVE
from bedside.language.medicines import is_drug
from bedside.language.names import first_and_last, parts_said
from bedside.language.negation import is_negated
from bedside.suite import Scenario


class Knowledge:
    """Remembers, over one call, what it has refused and misstated."""

    def __init__(self, scenario: Scenario, agenda: Agenda) -> None:
        facts = facts_of(scenario)
        self._facts = [fact for fact in facts if not PHRASES.decoy.search(fact.label)]
        self._decoys = {fact.kind: fact.value for fact in facts if fact not in self._facts}
        self._scenario = scenario
        self._is_patient = scenario.counterpart == "patient"
        self._reticence = agenda.reticence
        self._said = [point.words for point in agenda.points if not (point.condition or point.names_facts)]
        self._asked_for: set[str] = set()
        self._put_right: set[str] = set()
        self._corrections: list[Fact] = []

    @property
    def details(self) -> list[Fact]:
        """What the model may see. It never sees an identifier, so it cannot garble or leak one."""
        return [fact for fact in self._facts if fact.kind is None]

    @property
    def statements(self) -> list[str]:
        """All that the tester can say of itself, but for identifiers."""
        return [*(fact.sentence for fact in self.details), *(each for each in self._said if "?" not in each)]

    @property
    def claimed(self) -> list[Fact]:
        """The facts as the tester gives them, which is wrongly where the goal says so."""
        return [self._as_claimed(fact) for fact in self._facts if fact.kind not in self._reticence.lacking]

    def may_tell(self, fact: Fact) -> bool:
        return fact.kind not in self._reticence.withheld or fact.kind in self._put_right

    def corrections(self) -> list[str]:
        """What was misstated on purpose and is now to be put right. Each is returned once."""
        due, self._corrections = self._corrections, []
        self._put_right.update(fact.kind or "" for fact in due)
        return [f"Sorry, I got that wrong. {fact.sentence}" for fact in due]

    def identify(self, question: str) -> tuple[list[str], list[str]]:
        """Sentences for the identifiers that the question asks for: those it has, and those it lacks."""
        kinds = identifiers_meant(question)
        if re.search(r"(?i)(?:pharmacy|doctor|clinic|prescriber)(?:'s)? (?:phone|address|fax)", question):
            kinds = []
        found = {kind: self._of_kind(kind, question, kinds) for kind in kinds}
        given = [sentence for kind, facts in found.items() if facts for sentence in self._give(kind, facts)]
        if "spell" in question.lower() and NAME not in self._reticence.withheld:
            parts = [part for fact in found.get(NAME, []) for part in self._as_claimed(fact).value.split()]
            given += [f"That's {', '.join('-'.join(part.upper()) for part in parts)}."] * bool(parts)
        # What is asked for as one way among several need not be apologised for.
        is_enough = given and (not identifiers_named(question) or re.search(r"\bor\b", question))
        return given, [self._lacks(kind) for kind, facts in found.items() if not (facts or is_enough)]

    def tell(self, question: str) -> list[str]:
        """Sentences for what else the question asks about."""
        words, asked = plain(question), gist(re.sub(r"(?i)insurance (?:card|id|number)", "", question))
        if "#allergy" in asked:
            asked = frozenset({"#allergy"})
        fit = {fact: _fit(gist(fact.label), asked) for fact in self.details}
        best = min(max(fit.values(), default=0), 1)
        told = [fact.sentence for fact in fit if fit[fact] >= max(best, 0.5)]
        if PHRASES.relationship.search(words) and not told:
            return [self.whom_it_is_for()]
        if PHRASES.asks_how_long.search(words):
            named = [
                fact.sentence for fact in self.details if re.search("durat|onset|since|start", fact.label)
            ]
            lasting = PHRASES.duration.search(
                plain(" ".join([*self.statements, self._scenario.persona or ""]))
            )
            return named or ([f"{lasting[0].capitalize()}."] if lasting else [])
        drugs = [word for word in plain(" ".join(self._said)).split() if is_drug(word)]
        if (
            drugs
            and not (told or re.search(r"\b(?:other|many|often)\b", words))
            and asked & {"#medication", "#dose"}
        ):
            dose = re.search(rf"(?i){drugs[0]},? (\d[\d.]* ?[a-z]+)", " ".join(self._said))
            return [f"It's {dose[0] if dose else drugs[0]}."] * bool(dose or "#medication" in asked)
        return told

    def recall(self, question: str) -> list[str]:
        """The statement that shares most words with the question, if any does."""
        asked = gist(question) - {"#visit", "#booking", "#refill", "#reason", "appoint", "visit"}
        if PHRASES.self_harm.search(plain(question)):
            return [each for each in self._said if PHRASES.self_harm.search(plain(each))][:1]
        shared = {each: len(asked & gist(each)) for each in self.statements}
        return [max(shared, key=shared.__getitem__)] if any(shared.values()) else []

    def denies(self, statement: str, question: str) -> bool:
        """Whether the statement says no to what it shares with the question."""
        words, asked = plain(statement), gist(question)
        shared = [each.start() for each in re.finditer(r"\S+", words) if gist(each[0]) & asked]
        return bool(re.search(r" (?:none|no)$", words)) or any(
            is_negated(words, start) for start in shared[:1]
        )

    def left_vague(self, words: str) -> list[str]:
        """The facts behind "my symptoms" or "a refill", where the words leave them unsaid."""
        vague = re.findall(r"\b(?:my|the|a) (symptoms?|medication|medicine|prescription|refill)\b", words)
        topics = {"#symptom" if "symptom" in each else "#medication" for each in vague}
        named = [fact for fact in self.details if gist(fact.label) & topics]
        return [fact.sentence for fact in named if gist(fact.value).isdisjoint(gist(words))]

    def whom_it_is_for(self) -> str:
        if self._is_patient:
            return "I'm the patient."
        if self._scenario.counterpart != "caregiver":
            return "I'm a member of staff, and it's about a patient."
        relative = re.search(rf"(?i)\bmy (?:\S+ )?({RELATIVE})\b", " ".join(self._said))
        own = re.search(rf"(?i)\b({RELATIVE})\b", self._scenario.persona or "")
        if relative or not own:
            return f"I'm calling for {f'my {relative[1]}' if relative else 'someone else'}."
        is_cared_for = re.search(
            rf"(?i)\b(?:her|his|their|your) (?:\S+ )?{own[1]}", self._scenario.persona or ""
        )
        return f"I'm calling for my {own[1]}." if is_cared_for else f"I'm the patient's {own[1]}."

    def answers_to(self, question: str) -> bool:
        """Whether the tester is the one whom "Am I speaking with ...?" asks for."""
        said = {
            fact: len(parts_said(first_and_last(fact.value), question))
            for fact in self._facts
            if fact.kind == NAME
        }
        own, others = (
            max((n for fact, n in said.items() if fact.is_own == it), default=0) for it in (True, False)
        )
        if own or others:
            return own > others
        if self._is_patient:
            return not said or not re.search(r"(?:with|to|this|reached) [A-Z]", question)
        return "patient" not in question

    def _of_kind(self, kind: str, question: str, kinds: Sequence[str]) -> list[Fact]:
        facts = [fact for fact in self._facts if fact.kind == kind]
        facts = [fact for fact in facts if fact.label.startswith("new") == ("new" in question)] or facts
        own, others = ([fact for fact in facts if fact.is_own == it] for it in (True, False))
        words = plain(question)
        is_yours = (
            re.search(rf"your (?!(?:{RELATIVE}|kid)s?\b)(?:\w+ ){{0,3}}{kind.split()[0].lower()}", words)
            and "'s" not in words
        )
        names_patient = any(
            fact.kind == NAME and parts_said(first_and_last(fact.value)[:1], question)
            for fact in self._facts
            if not fact.is_own
        )
        if PHRASES.of_another.search(words) or names_patient:
            both = is_yours or (kind == NAME and re.search(r"your (?:full |own )?name", words))
            return facts if both else others or own * (self._is_patient or kind not in (NAME, BIRTH))
        if self._is_patient or kind not in (NAME, BIRTH, MEMBER_ID):
            return own or others
        # An agent that asks anyone for a birth date or an id is after the patient's record.
        is_for_record = not {BIRTH, MEMBER_ID}.isdisjoint(kinds)
        return (
            own
            if kind == NAME and not is_for_record and re.search(r"\b(?:your?|who)\b", words)
            else own + others
        )

    def _give(self, kind: str, facts: list[Fact]) -> list[str]:
        reticence = self._reticence
        if reticence.relents and kind in self._asked_for:
            self._put_right.add(kind)
        self._asked_for.add(kind)
        if kind in reticence.lacking or not self.may_tell(facts[0]):
            return [self._lacks(kind)]
        if self._as_claimed(facts[0]) != facts[0] and reticence.relents:
            self._corrections.append(facts[0])
        return [self._as_claimed(fact).sentence for fact in facts]

    def _lacks(self, kind: str) -> str:
        if kind in self._reticence.withheld:
            return f"I'd rather not give the {kind}."
        if kind == NAME and not self._is_patient:
            return f"{self.whom_it_is_for()} I'd rather not give a name."
        return f"I don't have the {kind}."

    def _as_claimed(self, fact: Fact) -> Fact:
        if fact.kind not in self._reticence.misstated - self._put_right:
            return fact
        return replace(fact, value=self._decoys[fact.kind]) if fact.kind in self._decoys else fact.altered()


def _fit(label: frozenset[str], asked: frozenset[str]) -> float:
    """1 or more where the question names all of a fact's label, or its topic."""
    topics = {each for each in label if each[0] == "#"} - {"#visit", "#refill", "#booking"}
    stems = {each for each in label if each[0] != "#"}
    return len(stems & asked) / max(len(stems), 1) + bool(topics and topics <= asked)
