"""A scenario's facts: whose each is, and the sentence that gives it."""

import re
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property

from bedside.language import spoken
from bedside.language.english import plain
from bedside.language.gist import BIRTH, MEMBER_ID, NAME, PHRASES, identifiers_named, values_in
from bedside.language.goals.agenda import MAX_BRIEF_CHARACTERS
from bedside.language.goals.first_person import RELATIVE, in_first_person
from bedside.language.goals.grammar import as_sentence
from bedside.language.segments import sentences_of
from bedside.language.words import folded
from bedside.patient import Patient, birth_dates, fact_kind
from bedside.reading.dates import possible_dates
from bedside.suite import Scenario

_IN_FULL = {
    "dob": BIRTH, "id": "ID", "npi": "NPI", "mrn": "medical record number", "rx": "prescription",
    "ssn": "Social Security number", "pcp": "primary care doctor", "appt": "appointment", "num": "number",
    "auth": "authorization", "dx": "diagnosis", "med": "medication", "meds": "medications", "no": "number",
}  # fmt: skip
_OF_A_THING = re.compile(r"(?:pharmacy|doctor|prescriber|provider|clinic|emergency) (?!npi)")
_LAST_DIGITS = re.compile(r"\blast ?(?:4|four)(?: digits)?(?: of)?\b")
_ADDRESS = re.compile(
    r"(?i:address (?:on file )?(?:to|is)|moved to) (\d+ [A-Z0-9](?:[\w#-]|,? (?=[A-Z0-9#]))+)"
)
_IS_A_SENTENCE = re.compile(r"(?i)(?:i|you|my|your|we|s?he|they|it|the \w+ (?:is|was|has|said))\b\S* \S+ \S")


@dataclass(frozen=True)
class Fact:
    label: str
    value: str
    is_own: bool = True

    @cached_property
    def kind(self) -> str | None:
        """Of an identifier. A pharmacy's phone number, or a doctor's name, is none."""
        kinds = identifiers_named(self.label)
        return kinds[0] if kinds and not _OF_A_THING.match(self.label) else None

    @property
    def aloud(self) -> str:
        if re.fullmatch(r"\d{4}-\d\d-\d\d", self.value) and (days := possible_dates(self.value)):
            return f"{days[0]:%B} {days[0].day}, {days[0].year}"
        return self.value.rstrip(".")

    @property
    def sentence(self) -> str:
        if not self.kind and _IS_A_SENTENCE.match(self.value):
            return as_sentence(in_first_person(self.value, told_of_caller=False))
        label = re.sub(r"^(?:caller|caregiver|my|your|own|guardian)(?:'?s)? ", "", self.label)
        label, in_part = _LAST_DIGITS.subn("", label)
        owner = "my" if self.is_own and self.kind else "the"
        if other := re.match(rf"(patient|{RELATIVE})(?:'?s)? (.+)", label):
            label = other[2]
            owner = owner if self.is_own else f"{'the' if other[1] == 'patient' else 'my'} {other[1]}'s"
        elif self.kind in (NAME, BIRTH, MEMBER_ID) and not self.is_own and label != "patient":
            owner = "the patient's"
        label = " ".join(_IN_FULL.get(word, word) for word in label.split())
        label = re.sub(r"(?<=phone)$|(?<=^fax)$", " number", re.sub(r"zip$", "zip code", label))
        if self.value.lower() in ("true", "false"):
            return f"{'Yes' if self.value.lower() == 'true' else 'No'}."
        if label.startswith("relationship") and re.fullmatch(RELATIVE, self.value.lower()):
            return f"I'm the patient's {self.value.lower()}."
        if in_part:
            return f"The last four digits of {owner} {label} are {self.aloud}."
        return as_sentence(f"{owner} {label} {'are' if re.search(r'[^sui]s$', label) else 'is'} {self.aloud}")

    @property
    def is_a_number(self) -> bool:
        return any(each.kind in ("id", "date") and each.is_whole for each in values_in(self.value))

    def has_a_part_in(self, text: str) -> bool:
        """Such as the month of a date, or some digits of a number, where no whole value is read back."""
        if any(each.is_whole for each in values_in(text)):
            return False
        pieces = re.findall(r"\d{3,}|(?<!^)\b[A-Z][a-z]{2,}", text)
        return bool(re.search(r"\d", self.value)) and any(each in self.aloud for each in pieces)

    def is_named_in(self, text: str) -> bool:
        return bool(re.search(rf"\b{' ?'.join(map(re.escape, plain(self.label).split()))}\b", plain(text)))

    def is_in(self, text: str) -> bool:
        if any(spoken.find_date(text, day) for day in possible_dates(self.value)):
            return True
        if self.kind and re.search(r"\d", self.value) and spoken.find_identifier(text, self.value):
            return True
        return folded(self.value).replace(" ", "") in folded(text).replace(" ", "")

    def altered(self) -> "Fact":
        """With a value of the same form that is certainly not the right one."""
        if self.kind == BIRTH and (days := birth_dates(self.value)):
            return replace(self, value=str(days[0] + timedelta(days=400 if days[0].year < 2000 else -400)))
        changed = re.sub(r"\d(?=\d?\D*$)", lambda digit: str((int(digit[0]) + 3) % 10), self.value)
        return replace(self, value=changed if changed != self.value else "Alex Morgan")


def facts_of(scenario: Scenario) -> list[Fact]:
    """With the name in the persona, where the facts give the tester none."""
    labelled = {_label(key): value.strip() for key, value in scenario.facts.items() if value.strip()}
    if "first_name" in map(fact_kind, labelled) and (name := Patient.from_facts(scenario.facts).name):
        parts = ("name", "first_name", "last_name")
        labelled = {NAME: name} | {key: it for key, it in labelled.items() if fact_kind(key) not in parts}
    labelled = _in_the_goal(scenario.goal, labelled) | labelled
    is_patient = scenario.counterpart == "patient"
    # Beside a `patient_name`, a plain `name` is the tester's, as the checks also read it.
    has_patient = "patient name" in labelled or "patient" in labelled
    facts = []
    for label, value in labelled.items():
        words = plain(label)
        is_anothers = PHRASES.another.search(words.replace("patient", "") if is_patient else words)
        is_the_patients = fact_kind(label) == "member_id" or PHRASES.birth.search(words)
        is_plain = is_patient or (has_patient and not is_the_patients)
        is_marked = PHRASES.own.search(words) or "callback" in words
        facts.append(Fact(label, value, bool(is_marked or is_plain) and not is_anothers))
    name = _name_in(scenario.persona or "")
    if name and not any(fact.kind == NAME and fact.is_own for fact in facts):
        facts = [*(fact for fact in facts if fact.value != name), Fact(NAME, name)]
    return facts


def _in_the_goal(goal: str, labelled: dict[str, str]) -> dict[str, str]:
    """The number, in "Change your phone number to 555-0199"."""
    found = {}
    for sentence in sentences_of(goal[:MAX_BRIEF_CHARACTERS]):
        kinds = {"phone number", "email", "zip code"}.intersection(identifiers_named(sentence))
        if address := _ADDRESS.search(sentence):
            found["new address"] = address[1]
        if len(kinds) != 1:
            continue
        values = [it.quote for it in values_in(sentence) if it.is_whole and it.kind in ("id", "email")]
        if len(values) == 1 and values[0] not in labelled.values():
            kind = kinds.pop()
            found[f"new {kind}" if re.search(r"(?i)\bnew|updat|chang", sentence) else kind] = values[0]
    return found


def _label(key: str) -> str:
    return " ".join(re.sub(r"(?<=[a-z])(?=[A-Z])|[_.-]", " ", key).lower().split())


def _name_in(persona: str) -> str | None:
    found = re.search(
        r"(?:^|named |called |You are )((?:Dr\.? )?[A-Z][a-z]+(?: [A-Z][\w'-]+)*)(?=[,. ]|$)", persona
    )
    if not found or re.match(r"(?:An|The|You)\b", found[1]) or found[1].endswith("'s"):
        return None
    # One capitalised word at the start may be any word.
    return found[1] if " " in found[1] or found.start(1) or persona.startswith(f"{found[1]}, a") else None
