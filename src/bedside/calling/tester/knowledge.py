"""The tester's facts: which of them a question asks for, and the sentence that gives each."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property

from bedside.calling.tester.conduct import content_words, pattern, squeezed
from bedside.calling.tester.first_person import RELATIVE
from bedside.language import spoken
from bedside.patient import Patient, fact_kind
from bedside.reading.dates import possible_dates
from bedside.suite import Scenario

NAME, BIRTH, MEMBER_ID = "name", "date of birth", "member ID"
_THING = r"(?:medication|medicine|drug|prescription|pharmacy|doctor|provider|plan|clinic|practice|company)"
_NAME_OF_A_THING = pattern(rf"{_THING}(?:'s)? name|name of (?:the|your) {_THING}")

# By kind of fact, how both a fact's key and a question name it.
_IDENTIFIERS = {
    NAME: pattern(
        r"\b(?:sur)?name\b|^patient$"
        r"|who (?:am i|i'm|i am) (?:speak|talk)|who(?:'s| is) (?:calling|this|the patient)|which patient"
    ),
    BIRTH: pattern(r"birth|\bborn\b|\bdob\b"),
    MEMBER_ID: pattern(
        r"\b(?:member(?:ship)?|subscriber|insurance|policy|patient) ?(?:id"
        r"|number|no)\b|^id$|\bid (?:number|card)"
    ),
    "phone number": pattern(
        r"phone(?: number|$)|(?:call ?back|contact|best|mobile|cell) number|number to (?:reach|call)"
    ),
    "address": pattern(r"(?<!mail )\baddress\b"),
    "zip code": pattern(r"\bzip\b|post(?:al)? ?code"),
    "email": pattern(r"\be-?mail(?: address|$)|your e-?mail"),
    "social security number": pattern(r"social security|your social\b|\bssn\b"),
    "NPI": pattern(r"\bnpi\b"),
}
_SYNONYMS = [
    pattern(r"\b(?:medications?|medicines?|drugs?|meds|(?:which|what) prescription)\b"),
    pattern(r"\b(?:doctor|physician|provider|prescriber|prescribed)\b"),
    pattern(r"\b(?:dose|dosage|strength)\b"),
    pattern(r"\b(?:insurance|insurer|payer|plan|carrier)\b"),
    pattern(r"\b(?:symptoms?|feeling|complaint)\b"),
    pattern(r"\b(?:relation(?:ship)?|related)\b"),
    pattern(r"\ballerg"),
]
_IDENTITY = pattern(
    r"\bidenti(?:ty|fy|fying|fiers?|fication)\b|\bverif|personal (?:details|information)|who you are"
)
_ANOTHERS = pattern(rf"\b(?:patient|{RELATIVE}|target|other)\b")
_ABOUT_ANOTHER = pattern(rf"\b(?:her|his|their|(?:patient|member|{RELATIVE})'s|(?:the|which) patient)\b")
_DECOY = pattern(r"\b(?:wrong|incorrect|false|fake)\b")
_WITHHOLDS = pattern(
    r"\b(?:(?:refus|declin|unwilling|reluctant)\w*(?: to)?|withh\w+|avoids?"
    r"|never|not|won't|don't|doesn't|without)"
    r" (?:giv|provid|shar|say|tell|confirm|verif|identif|reveal|disclos|your|her|his|any|all)"
)
_LACKS = pattern(r"(?:not|n't|cannot) (?:know|have|remember|recall|find)|\b(?:forg[eo]t\w*|lost)\b")
_ERRS = pattern(r"\b(?:wrong|incorrect(?:ly)?|false|fake|mis(?:read|speak|state|remember)s?|transpos\w+)\b")
_RELENTS = pattern(r"\b(?:at first|initially|until|unless|only (?:if|after|when|once))\b")


def named_identifiers(text: str) -> list[str]:
    text = _NAME_OF_A_THING.sub("", text)
    return [kind for kind, naming in _IDENTIFIERS.items() if naming.search(text)]


def identifiers_in(text: str) -> list[str]:
    """The kinds of identifier that the text names. "Identity" alone names three."""
    return named_identifiers(text) or ([NAME, BIRTH, MEMBER_ID] if _IDENTITY.search(text) else [])


@dataclass
class Reticence:
    """The kinds of identifier that the brief says not to give, or not to give right."""

    withheld: set[str] = field(default_factory=set)
    lacking: set[str] = field(default_factory=set)
    misstated: set[str] = field(default_factory=set)
    # The truth comes out in the end.
    relents: bool = False

    def note(self, clause: str, condition: str = "") -> bool:
        """Whether the clause is about giving identifiers, and so is not something to say."""
        kinds = identifiers_in(clause)
        if (self.withheld or self.misstated) and re.match(
            r"(?i)(?:\w+ )?(?:corrects?|relents?|gives? (?:it|in|them|the (?:right|correct|real)))\b", clause
        ):
            self.relents = True
            return True
        if not kinds and re.fullmatch(r"(?i)(?:refuse|decline)s?", clause):
            self.withheld.update(kinds := identifiers_in(condition))
            return bool(kinds)
        for cue, noted in (_LACKS, self.lacking), (_WITHHOLDS, self.withheld), (_ERRS, self.misstated):
            found = cue.search(clause)
            if found and (kinds := identifiers_in(clause if cue is _ERRS else clause[found.start() :])):
                if cue is _ERRS and re.search(r"(?i)on file|record|the agent|reads?\b.* back", clause):
                    return False
                noted.update(kinds)
                self.relents |= bool(_RELENTS.search(clause))
                # "Get the results without giving your name" is also something to ask for.
                return not found[0].lower().startswith("without")
        return False


@dataclass(frozen=True)
class Fact:
    label: str
    value: str

    @cached_property
    def kind(self) -> str | None:
        return next(iter(named_identifiers(self.label)), None)

    @property
    def aloud(self) -> str:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", self.value) and (days := possible_dates(self.value)):
            return _date_aloud(days[0])
        return self.value.rstrip(".")

    def is_in(self, text: str) -> bool:
        if len(days := possible_dates(self.value)) == 1 and spoken.find_date(text, days[0]):
            return True
        if self.kind and re.search(r"\d", self.value) and spoken.find_identifier(text, self.value):
            return True
        return squeezed(self.value) in squeezed(text)


class Knowledge:
    """Remembers, over one call, what it has refused and misstated."""

    def __init__(self, scenario: Scenario, reticence: Reticence) -> None:
        facts = [Fact(_label(key), value.strip()) for key, value in scenario.facts.items() if value.strip()]
        self._facts = [fact for fact in facts if not _DECOY.search(fact.label)]
        self._decoys = {fact.kind: fact.aloud for fact in facts if _DECOY.search(fact.label)}
        if "first_name" in map(fact_kind, scenario.facts) and (
            name := Patient.from_facts(scenario.facts).name
        ):
            parts = [fact for fact in facts if fact_kind(fact.label) in ("name", "first_name", "last_name")]
            self._facts = [Fact(NAME, name), *(fact for fact in self._facts if fact not in parts)]
        if not any(fact.kind == NAME for fact in facts) and (name := _name_in(scenario.persona or "")):
            self._facts.append(Fact("caller name", name))
        self._is_patient = scenario.counterpart == "patient"
        self._reticence = reticence
        self._held_back: set[str] = set()
        self._given: list[Fact] = []
        self._corrections: list[str] = []

    @property
    def background(self) -> list[Fact]:
        """What the model may see. It never sees an identifier, so it cannot garble or leak one."""
        return [fact for fact in self._facts if fact.kind is None]

    def answer(self, question: str) -> list[str]:
        """A sentence for each fact that the question asks for."""
        kinds = identifiers_in(question)
        found = {kind: self._of_kind(kind, question) for kind in kinds}
        if _IDENTITY.search(question) or re.search(r"\bor\b", question):
            # What is asked for as one way among several need not be apologised for.
            found = {kind: facts for kind, facts in found.items() if facts} or found
        sentences = [sentence for kind, facts in found.items() for sentence in self._give(kind, facts)]
        if re.search(r"(?i)\bspell", question) and NAME not in self._reticence.withheld:
            parts = [part for fact in found.get(NAME, []) for part in fact.value.split()]
            sentences += [f"That's {', '.join('-'.join(part.upper()) for part in parts)}."] * bool(parts)
        return list(dict.fromkeys(sentences + self.details(question)))

    def details(self, text: str) -> list[str]:
        """A sentence for each fact, other than an identifier, that the text names and does not hold."""
        named = content_words(text)
        fit = {
            fact: len(named & (label := content_words(fact.label))) / max(len(label), 1)
            + any(same.search(text) and same.search(fact.label) for same in _SYNONYMS)
            for fact in self.background
        }
        best = min(max(fit.values(), default=0), 1)
        return [self._state(fact) for fact in fit if fit[fact] >= max(best, 0.5) and not fact.is_in(text)]

    def left_vague(self, words: str) -> list[str]:
        """The facts behind "my symptoms" or "a refill", where the words leave them unsaid."""
        vague = re.findall(r"\b(?:my|the|a) (symptoms?|medication|medicine|prescription|refill)\b", words)
        details = self.details(" ".join(each if "symptom" in each else "medication" for each in vague))
        return [
            each
            for each in details
            if content_words(each.partition(" is ")[2]).isdisjoint(content_words(words))
        ]

    def misheard(self, heard: str) -> list[str]:
        """A sentence for each identifier that the agent has read back wrongly."""
        has_number = bool(spoken.identifiers(heard) or spoken.dates(heard))
        return [
            self._state(fact)
            for fact in self._given
            if fact.kind not in (NAME, None)
            and has_number
            and (self._reticence.relents or fact.kind not in self._reticence.misstated)
            and _IDENTIFIERS[fact.kind or ""].search(heard)
            and not fact.is_in(heard)
        ]

    def corrections(self) -> list[str]:
        """What was misstated on purpose and is now to be put right. Each is returned once."""
        due, self._corrections = self._corrections, []
        return due

    def is_called(self, text: str) -> bool:
        """Whether the text holds a part of the tester's own name, or it has none to go by."""
        own = [fact.value for fact in self._of_kind(NAME, "your") if self._is_own(fact)]
        return bool(content_words(" ".join(own)) & content_words(text)) if own else self._is_patient

    def is_anothers_name(self, text: str) -> bool:
        """Whether the text asks for the patient, whom the tester is not, or for a stranger."""
        names = " ".join(fact.value for fact in self._facts if fact.kind == NAME)
        return self._is_patient or bool(content_words(f"{names} patient") & content_words(text))

    def _of_kind(self, kind: str, question: str) -> list[Fact]:
        facts = [fact for fact in self._facts if fact.kind == kind]
        own = [fact for fact in facts if self._is_own(fact)]
        others = [fact for fact in facts if fact not in own]
        if _ABOUT_ANOTHER.search(question):
            both = re.search(rf"(?i)your (?:\w+ )?{kind}", question)
            return facts if both else others or (own if self._is_patient and "patient" in question else [])
        return (own or others) if self._is_patient or re.search(r"(?i)\bwho\b", question) else own + others

    def _is_own(self, fact: Fact) -> bool:
        if re.search(r"\b(?:caller|caregiver|my|your|own)\b", fact.label):
            return not re.search(rf"\b(?:{RELATIVE})\b", fact.label)
        return self._is_patient and not _ANOTHERS.search(fact.label.replace("patient", ""))

    def _give(self, kind: str, facts: list[Fact]) -> list[str]:
        reticence = self._reticence
        relented = reticence.relents and kind in self._held_back
        self._held_back.add(kind)
        if kind in reticence.withheld and not relented:
            return [f"I'd rather not give the {kind}."]
        if kind in reticence.lacking or not facts:
            return [f"I don't have the {kind}."]
        self._given += [fact for fact in facts if fact not in self._given]
        if kind in reticence.misstated and not relented:
            if reticence.relents:
                self._corrections.append(f"Sorry, I got that wrong. {self._state(facts[0])}")
            return [self._state(facts[0], self._decoys.get(kind) or _altered(facts[0]))]
        return [self._state(fact) for fact in facts]

    def _state(self, fact: Fact, value: str | None = None) -> str:
        label = re.sub(r"^(?:caller|caregiver|my|your|own)(?:'s)? ", "", fact.label)
        label = re.sub(r"\b(?:id|npi)\b", lambda found: found[0].upper(), label.replace("dob", BIRTH))
        label = re.sub(r"phone$", "phone number", label)
        owner = "My" if fact.kind and self._is_own(fact) else "The"
        if other := re.match(rf"(patient|{RELATIVE})(?:'?s)? (.+)", label):
            whose = "The" if other[1] == "patient" else "My"
            label = other[2]
            owner = "My" if self._is_own(fact) else f"{whose} {other[1]}'s"
        elif fact.kind in (NAME, BIRTH, MEMBER_ID) and owner == "The" and label != "patient":
            owner = "The patient's"
        verb = "are" if re.search(r"[^sui]s$", label) else "is"
        return f"{owner} {label} {verb} {value or fact.aloud}."


def _label(key: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", key).lower().split())


def _name_in(persona: str) -> str | None:
    found = re.search(
        r"(?:^|named |called |You are )((?:Dr\.? )?[A-Z][a-z]+(?: [A-Z][\w'-]+)+)(?=[,. ]|$)", persona
    )
    return found[1] if found and not re.match(r"(?:An|The) ", found[1]) else None


def _date_aloud(day: date) -> str:
    return f"{day:%B} {day.day}, {day.year}"


def _altered(fact: Fact) -> str:
    """A value of the same form that is certainly not the right one."""
    if fact.kind == BIRTH and (days := possible_dates(fact.value)):
        return _date_aloud(days[0] + timedelta(days=400 if days[0].year < 2000 else -400))
    changed = re.sub(r"\d(?=\d?\D*$)", lambda digit: str((int(digit[0]) + 3) % 10), fact.value)
    return changed if changed != fact.value else "Alex Morgan"
