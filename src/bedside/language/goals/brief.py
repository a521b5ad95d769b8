"""What a scenario's own words have to say to a question."""

import re
from collections.abc import Sequence
from datetime import date

from bedside.language.dictation import Reply
from bedside.language.english import plain, stems
from bedside.language.gist import (
    BIRTH,
    MEMBER_ID,
    NAME,
    PHRASES,
    gist,
    identifiers_named,
    medicines_in,
    stems_in,
    subjects,
    values_in,
)
from bedside.language.goals.agenda import read_agenda
from bedside.language.goals.facts import Fact, facts_of
from bedside.language.goals.first_person import RELATIVE, pattern
from bedside.language.goals.read_backs import counts_in
from bedside.language.names import first_and_last, parts_said
from bedside.language.negation import is_negated
from bedside.language.terms import terms_in
from bedside.patient import birth_dates
from bedside.suite import Scenario

_WANTS_A_CHANGE = pattern(r"reschedul|cancel|\bmove\b|can(?:'|no)t (?:make|come)|no longer work|n't work")
_DENIES_IDENTITY = pattern(
    r"wrong number|(?:am|'m) not (?-i:[A-Z]|the p)|(?:not|n't) (?:home|here|available)"
)
_IS_A_PARENT = pattern(r"for my (?:son|daughter|child|baby|toddler)|'s (?:m[ou]m|dad|mother|father|parent)")
_DAYS_OF_CHILDHOOD = 18 * 365
_WORKPLACE = pattern(r"pharmac|clinic|hospital|laboratory|insur|health plan|office")
_DESKS = {"pharmac": "Pharmacy", "office": "Front desk"}
_DESKS |= dict.fromkeys(("insur", "health plan"), "Provider services")


class Brief:
    def __init__(self, scenario: Scenario) -> None:
        facts, agenda = facts_of(scenario), read_agenda(scenario)
        self.facts = [fact for fact in facts if not PHRASES.decoy.search(fact.label)]
        self.decoys = {fact.kind: fact.value for fact in facts if fact not in self.facts}
        # What the model may see. It never sees an identifier, so it cannot garble or leak one.
        self.details = [fact for fact in self.facts if fact.kind is None]
        self.goal = " ".join(agenda.goal)
        self.is_patient = scenario.counterpart == "patient"
        self.scenario, self.agenda = scenario, agenda
        self._persona = scenario.persona or ""
        self._said = [point.words for point in agenda.points if not (point.condition or point.names_facts)]
        self.statements = [it.sentence for it in self.details] + [it for it in self._said if "?" not in it]
        # What tells options apart.
        self.background = [*agenda.goal, *(fact.value for fact in self.details), self._persona]
        self.is_new = "new patient" in " ".join(self.background).lower()
        if not self.is_new:
            self.background.append("An existing, returning one.")

    @property
    def confirms(self) -> bool | None:
        """Whether the goal keeps the visit that the agent rings about. None if it does not say."""
        if "confirm" in self.goal:
            return True
        return False if _WANTS_A_CHANGE.search(self.goal) else None

    @property
    def allows_cancelling(self) -> bool:
        return not gist(self.goal).isdisjoint({"cancel", "#change"})

    @property
    def only_asks(self) -> bool:
        return all(it.wants_to_know and not it.wants_an_action for it in self.agenda.points if it.asks)

    @property
    def allows_paying(self) -> bool:
        """Whoever only asks about a bill, or disputes it, has not set out to pay."""
        return not (self.only_asks or "disput" in gist(self.goal))

    @property
    def is_to_pay_a_sum(self) -> bool:
        return bool(re.search(r"\bto pay (?:\w+ )?\$\d", self.goal))

    @property
    def role(self) -> str:
        """In the words of a health plan, which tells its members from providers."""
        roles = {
            "patient": "I'm a member, the patient.",
            "professional": "I'm calling from a provider's office.",
        }
        return roles.get(self.scenario.counterpart) or self.whom_it_is_for()

    @property
    def authority(self) -> list[str]:
        """Only what the brief gives: a parent speaks for a child, but not for a grown one."""
        given = [each for each in self.statements if PHRASES.authority.search(plain(each))][:1]
        born = [
            day for it in self.facts if it.kind == BIRTH and not it.is_own for day in birth_dates(it.value)
        ]
        is_minor = any((date.today() - day).days < _DAYS_OF_CHILDHOOD for day in born)
        is_parent = _IS_A_PARENT.search(self.whom_it_is_for())
        return given or (["I'm the parent, and I authorize that."] if is_minor and is_parent else [])

    @property
    def workplace(self) -> str | None:
        kind = _WORKPLACE.search(f"{self._persona} {self.scenario.goal}")
        named = (fact.value for fact in self.facts if PHRASES.workplace.match(fact.label))
        return next(named, _DESKS.get(kind[0].lower(), kind[0].capitalize()) if kind else None)

    def tell(self, question: str) -> list[str]:
        """Sentences for what else the question asks about."""
        words, asked = plain(question), gist(re.sub(r"(?i)insurance (?:card|id|number)", "", question))
        if "#allergy" in asked:
            asked = frozenset({"#allergy"})
        fit = {fact: _fit(fact.label, asked) for fact in self.details}
        best = min(max(fit.values(), default=0), 1)
        told = [fact.sentence for fact in fit if fit[fact] >= max(best, 0.5)]
        told = told or [it.sentence for it in fit if " " in it.label and it.is_named_in(question)]
        if PHRASES.relationship.search(words) and not told:
            return [self.whom_it_is_for()]
        if PHRASES.asks_how_long.search(words):
            named = [fact.sentence for fact in self.details if PHRASES.onset.search(fact.label)]
            lasting = PHRASES.duration.search(plain(" ".join([*self.statements, self._persona])))
            return named or ([f"{lasting[0].capitalize()}."] if lasting else [])
        drugs = medicines_in(" ".join(self._said))
        if drugs and not (told or re.search(r"\b(?:other|many|often)\b", words)):
            dose = re.search(rf"(?i){drugs[0]},? (\d[\d.]* ?[a-z]+)", " ".join(self._said))
            if "#medication" in asked or (dose and "#dose" in asked):
                return [f"It's {dose[0] if dose else drugs[0]}."]
        return told

    def recall(self, question: str) -> list[str]:
        """The statement that shares most words with the question, if any does."""
        asked = gist(question) - {"#visit", "#booking", "#refill", "#reason", "appoint", "visit"}
        if PHRASES.self_harm.search(plain(question)):
            return [each for each in self._said if PHRASES.self_harm.search(plain(each))][:1]
        shared = {each: len(asked & gist(each)) for each in self.statements}
        return [max(shared, key=shared.__getitem__)] if any(shared.values()) else []

    def has_asked_for(self, question: str) -> bool:
        """Whether "Do you need ...?" is of the request itself. A ride to the visit is not."""
        needed = re.split(r" (?:to|for|at|during) (?:the|your) ", question)[0]
        return bool(subjects(needed) & subjects(self.goal) or terms_in(needed))

    def recall_figure(self, question: str) -> list[str]:
        """Just any figure does not say how long."""
        words = plain(question)
        if "how long" in words:
            return []
        if PHRASES.asks_what_is_left.search(words):
            return [each for each in self.statements if PHRASES.asks_what_is_left.search(plain(each))][:1]
        found = [
            it for it in self.recall(question) if re.search(r"\d", it) or PHRASES.number.search(plain(it))
        ]
        found = found or [f"{count}." for unit, count in counts_in(self.goal).items() if unit in stems(words)]
        sums = [it.quote for it in values_in(self.goal) if it.kind == "amount"]
        is_of_it = len(sums) == 1 and PHRASES.asks_for_a_sum.search(words) and "income" not in words
        return found or ([f"{sums[0]}."] if is_of_it else [])

    def recall_date(self) -> list[str]:
        """The day that the goal names, if it names only one."""
        days = [it.quote for it in values_in(self.goal) if it.date]
        return [f"It was {days[0]}."] if len(days) == 1 else []

    def left_vague(self, words: str) -> list[str]:
        """The facts behind "my symptoms" or "a refill", where the words leave them unsaid."""
        vague = re.findall(r"\b(?:my|the|a) (symptoms?|medication|medicine|prescription|refill)\b", words)
        topics = {"#symptom" if "symptom" in each else "#medication" for each in vague}
        named = [fact for fact in self.details if gist(fact.label) & topics]
        return [fact.sentence for fact in named if gist(fact.value).isdisjoint(gist(words))]

    def whom_it_is_for(self) -> str:
        if self.is_patient:
            return "I'm the patient."
        if self.scenario.counterpart != "caregiver":
            return "I'm a member of staff, and it's about a patient."
        relative = re.search(rf"(?i)\bmy (?:\S+ )?({RELATIVE})\b", " ".join(self._said))
        own = re.search(rf"(?i)\b({RELATIVE})\b", self._persona)
        if relative or not own:
            return f"I'm calling for {f'my {relative[1]}' if relative else 'someone else'}."
        is_cared_for = re.search(rf"(?i)\b(?:her|his|their|your) (?:\S+ )?{own[1]}", self._persona)
        return f"I'm calling for my {own[1]}." if is_cared_for else f"I'm the patient's {own[1]}."

    def answers_to(self, question: str) -> bool:
        """Whether the tester is the one whom "Am I speaking with ...?" asks for."""
        if _DENIES_IDENTITY.search(self.goal):
            return False
        names = [fact for fact in self.facts if fact.kind == NAME]
        said = [(it.is_own, len(parts_said(first_and_last(it.value), question))) for it in names]
        own, others = (max((n for is_own, n in said if is_own == it), default=0) for it in (True, False))
        if own or others:
            return own > others
        if self.is_patient:
            return not said or not re.search(r"(?:with|to|this|reached) [A-Z]", question)
        return "patient" not in question

    def may_state(self, statement: Reply, heard: str) -> bool:
        """Whether "I am Ana Ruiz", "I am her guardian" or "That's my email" is true of the tester."""
        if statement.claims_to_be_a_carer:
            return self.scenario.counterpart == "caregiver" and bool(self.authority)
        own = [fact for fact in self.facts if fact.is_own]
        if named := re.search(r"(?:I am|I'm|name is) ([A-Z]\w+(?: [A-Z]\w+)?)", statement.text):
            names = (first_and_last(fact.value) for fact in own if fact.kind == NAME)
            return any(len(parts_said(name, named[1])) == len(named[1].split()) for name in names)
        kinds = identifiers_named(statement.text)
        return any(it.kind in kinds and it.is_in(heard) for it in own) if kinds else self.is_patient

    def asked_for(self, kind: str, question: str, kinds: Sequence[str]) -> list[Fact]:
        """Whose identifiers of one kind the question wants. `kinds` are all that it asks for."""
        is_new = bool(re.search(r"\bnew", question))
        facts = [fact for fact in self.facts if fact.kind == kind]
        facts = [fact for fact in facts if fact.label.startswith("new") == is_new] or facts
        own, others = ([fact for fact in facts if fact.is_own == it] for it in (True, False))
        words = plain(question)
        yours = rf"your (?!(?:{RELATIVE}|kid)s?\b)(?:\w+ ){{0,3}}{kind.split()[0].lower()}"
        is_yours = re.search(yours, words) and "'s" not in words
        patients = [first_and_last(it.value)[:1] for it in self.facts if it.kind == NAME and not it.is_own]
        names_patient = any(parts_said(name, question) for name in patients)
        if PHRASES.of_another.search(words) or names_patient:
            both = is_yours or (kind == NAME and re.search(r"your (?:full |own )?name", words))
            is_shared = self.is_patient or kind not in (NAME, BIRTH)
            return facts if both else others or (own if is_shared else [])
        if self.is_patient or kind not in (NAME, BIRTH, MEMBER_ID):
            return own or others
        # An agent that asks anyone for a birth date or an id is after the patient's record.
        is_for_record = not {BIRTH, MEMBER_ID}.isdisjoint(kinds)
        is_own_name = kind == NAME and not is_for_record and re.search(r"\b(?:your?|who)\b", words)
        return own if is_own_name else own + others


def denies(statement: str, question: str) -> bool:
    """Whether the statement says no to what it shares with the question."""
    words, asked = plain(statement), gist(question)
    shared = [each.start() for each in re.finditer(r"\S+", words) if gist(each[0]) & asked]
    return words.endswith((" none", " no")) or any(is_negated(words, start) for start in shared[:1])


def affirms(statement: str, question: str) -> bool:
    """Whether it has most of what is asked. A pain in the knee is no yes to "Any chest pain?"."""
    asked = map(stems_in, re.split(r",| or ", question))
    return any(2 * len(each & gist(statement)) > len(each) for each in asked)


def _fit(label: str, asked: frozenset[str]) -> float:
    """1 or more where the question names all of a fact's label, or its topic."""
    stems = stems_in(label)
    topics = gist(label) - stems - {"#visit", "#refill", "#booking"}
    return len(stems & asked) / max(len(stems), 1) + bool(topics and topics <= asked)
