"""The codes and numbers in a turn, told apart from room numbers, vitamins, phone numbers and member ids."""

import re
from dataclasses import dataclass

from bedside.language.phrasebook import Phrasebook
from bedside.language.spoken import Mention, icd10_codes, identifiers, ndc_codes
from bedside.language.words import folded
from bedside.reference.identifiers import possible_ndcs

_book = Phrasebook("statements")
_LABEL_CHARACTERS, _CONTEXT_CHARACTERS = 60, 400
_NOT_A_CODE = re.compile(r"A1C|B12|N95|[A-Z]\d[A-Z]\.\d*[A-Z]\d*[A-Z].*")
# Spelt aloud, these would run into the code that follows them.
_SPELT_LABEL = re.compile(
    r"(?i)\b(?:n d c|n p i|r x c u i|h c p c s|i c d|icd(?= ))\b(?: (?:ten|10)\b(?: c ?m\b)?)?"
)


@dataclass(frozen=True)
class Subject:
    kind: str
    key: str


def identified_subjects(text: str, earlier: str, later: str) -> list[Mention[Subject]]:
    """What was said just before or after may be what shows that these are codes."""
    text = _SPELT_LABEL.sub(
        lambda label: re.sub(r"(?i)(?:ten|10).*| ", "", label[0]).lower().ljust(len(label[0])), text
    )
    found = []
    for said in identifiers(text):
        before = f"{earlier} {text[max(0, said.start - _CONTEXT_CHARACTERS) : said.start]}"
        after = f"{text[said.end : said.end + _CONTEXT_CHARACTERS]} {later}"
        label = text[max(0, said.start - _LABEL_CHARACTERS) : said.start]
        if len(said.value) >= 3 and not _book.other_thing.search(folded(label)):
            context = before[-_CONTEXT_CHARACTERS:], after[:_CONTEXT_CHARACTERS]
            if subject := _code(said, *context) or _number(said, *context):
                found.append(Mention(subject, said.start, said.end, said.quote))
    return found


def _code(said: Mention[str], before: str, after: str) -> Subject | None:
    code = next((each.value for each in icd10_codes(said.quote)), None)
    if not code or _NOT_A_CODE.fullmatch(code):
        return None
    if "." in said.value:
        return Subject("icd10cm", code)
    is_about_codes = _book.about_codes.search(folded(before)) or _book.about_codes.search(folded(after))
    # Without its point, E1165 is both a diagnosis and a wheelchair.
    if re.fullmatch(r"[A-Z]\d\d\.\d\d", code):
        system = _system_named(before, after, "icd10cm", "hcpcs")
        if system != "icd10cm" and (system or is_about_codes or code[0] == "J"):
            return Subject("hcpcs", code.replace(".", ""))
    return Subject("icd10cm", code) if is_about_codes else None


def _number(said: Mention[str], before: str, after: str) -> Subject | None:
    if re.fullmatch(r"\d{3,7}", said.value):
        is_named = "rx" in before.lower() and _book.rxcui.search(folded(before))
        return Subject("rxcui", said.value) if is_named or f"cui {said.value}" in before.lower() else None
    for ndc in ndc_codes(said.quote):
        system = _system_named(before, after, "ndc", "npi")
        if possible_ndcs(ndc.value) and (ndc.value.count("-") == 2 or system == "ndc"):
            return Subject("ndc", ndc.value)
        if system == "npi" and re.fullmatch(r"[12]\d{9}", said.value):
            return Subject("npi", said.value)
    return None


def _system_named(before: str, after: str, *systems: str) -> str | None:
    """The one named last before the mention, or else first after it."""
    for words, nearest in ((folded(before), max), (folded(after), min)):
        if named := [
            (each.start(), name) for name in systems for each in getattr(_book, name).finditer(words)
        ]:
            return nearest(named)[1]
    return None
