"""The codes and numbers in a turn, told apart from room numbers, vitamins, phone numbers and member ids."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bedside.language.spoken import Mention, icd10_codes, identifiers, ndc_codes
from bedside.reference.identifiers import possible_ndcs

_LABELLED_WITHIN = 60
_CONTEXT_WITHIN = 400

_OTHER_THING = re.compile(
    r"\b(?:vitamin|room|suite|apartment|apt|unit|gate|floor|building|lot|bed|bay|form|plan|policy|group|"
    r"member|confirmation|reference|authori[sz]ation|auth|ticket|case|order|account|denial|remark|reason|"
    r"rejection|error|access|verification|security|zip|postal|promo|prescription|rx|extension|claim(?= n)|"
    r"phone|fax|call|dial|at|subscriber|your id|your(?= code)|tax)(?:\W+(?:number|no|code|id|is|was|of|"
    r"us))*\W*$",
    re.IGNORECASE,
)
_NOT_A_CODE = re.compile(r"A1C|B12|N95|[A-Z]\d[A-Z]\.\d*[A-Z]\d*[A-Z].*")
_HCPCS_SHAPE = re.compile(r"[A-Z]\d\d\.\d\d")
_SAID_WITH_A_POINT = re.compile(r"\w\.\w|\b(?:point|dot|decimal)\b", re.IGNORECASE)
_ABOUT_CODES = re.compile(
    r"\b(?:cod(?:e|es|ed|ing)|bill\w*|diagnos\w+|dx|icd|hcpcs|claims?|header|parent|categor|valid|active|"
    r"terminat|discontinu|payer|reimburs|use\b|character|digit|submit|specific|means?\b|stands? for|"
    r"what(?:'?s| is) \W*$|chart|assign|denial|denied|accepted|reject|[a-z]\d\d\.\d)",
    re.IGNORECASE,
)
# Spelt aloud, these would run into the code that follows them.
_SPELT_LABEL = re.compile(
    r"\b(?:n d c|n p i|r x c u i|h c p c s|i c d)\b(?: (?:ten|10)\b(?: c ?m\b)?)?|"
    r"\bicd (?:ten|10)\b(?: c ?m\b)?",
    re.IGNORECASE,
)
_SYSTEM = re.compile(
    r"\b(?:(?P<icd10cm>i\.? ?c\.? ?d\b|icd|diagnosis|dx\b)|(?P<hcpcs>hcpcs|hick[- ]?picks|[jgq][- ]code|"
    r"level ii)|"
    r"(?P<ndc>n\.? ?d\.? ?cs?\b|national drug code)|(?P<npi>n\.? ?p\.? ?is?\b|provider (?:identifier|"
    r"number))|"
    r"(?P<rxcui>rx ?cui|rx ?norm))",
    re.IGNORECASE,
)
_RXCUI_LABEL = re.compile(
    r"rx ?(?:cui|norm)\b(?:\W+(?:concept|id|identifier|code|number))*(?:\W*|.{0,50}\b(?:is|be)\W+)$",
    re.IGNORECASE,
)
_ASKS_FOR_RXCUI = re.compile(
    r"\b(?:what|which)\W+(?:\w+\W+){0,3}rx ?(?:cui|norm)[^.?]*[.?]?\s*$", re.IGNORECASE
)


@dataclass(frozen=True)
class Subject:
    kind: str
    key: str


def identified_subjects(text: str, earlier: str, later: str) -> list[Mention[Subject]]:
    """What was said just before or after may be what shows that these are codes."""
    found: list[Mention[Subject]] = []
    text, earlier, later = (_SPELT_LABEL.sub(_closed_up, each) for each in (text, earlier, later))
    for kind, said in sorted(_candidates(text, earlier, later), key=lambda each: each[1].start):
        if not found or said.start >= found[-1].end:
            key = said.value.replace(".", "") if kind == "hcpcs" else said.value
            found.append(Mention(Subject(kind, key), said.start, said.end, said.quote))
    return found


def _closed_up(label: re.Match[str]) -> str:
    """As long as before, so that positions in the text stay."""
    return re.sub(r"(?i)(?:ten|10).*| ", "", label[0]).lower().ljust(len(label[0]))


def _candidates(text: str, earlier: str, later: str) -> Iterator[tuple[str, Mention[str]]]:
    for find, kind_of in (
        (icd10_codes, _kind_of_code),
        (ndc_codes, _kind_of_ndc),
        (identifiers, _kind_of_number),
    ):
        for said in find(text):
            before = f"{earlier} {text[max(0, said.start - _CONTEXT_WITHIN) : said.start]}"[-_CONTEXT_WITHIN:]
            after = f"{text[said.end : said.end + _CONTEXT_WITHIN]} {later}"[:_CONTEXT_WITHIN]
            is_other = _OTHER_THING.search(text[max(0, said.start - _LABELLED_WITHIN) : said.start])
            if not is_other and (kind := kind_of(said, before, after)):
                yield kind, said


def _system_named(before: str, after: str, *among: str) -> str | None:
    """The one named last before the mention, or else first after it."""
    named = [*reversed(list(_SYSTEM.finditer(before))), *_SYSTEM.finditer(after)]
    return next((each.lastgroup for each in named if each.lastgroup in among), None)


def _kind_of_code(said: Mention[str], before: str, after: str) -> str | None:
    if _NOT_A_CODE.fullmatch(said.value):
        return None
    if _SAID_WITH_A_POINT.search(said.quote):
        return "icd10cm"
    if _HCPCS_SHAPE.fullmatch(said.value):
        # Without its point, E1165 is both a diagnosis and a wheelchair.
        about_codes = said.value[0] == "J" or _is_about_codes(before, after)
        return _system_named(before, after, "icd10cm", "hcpcs") or ("hcpcs" if about_codes else None)
    return "icd10cm" if _is_about_codes(before, after) else None


def _is_about_codes(before: str, after: str) -> bool:
    return bool(_ABOUT_CODES.search(before) or _ABOUT_CODES.search(after))


def _kind_of_ndc(said: Mention[str], before: str, after: str) -> str | None:
    is_plainly_one = said.value.count("-") == 2
    is_named = _system_named(before, after, "ndc", "npi") == "ndc"
    return "ndc" if possible_ndcs(said.value) and (is_plainly_one or is_named) else None


def _kind_of_number(said: Mention[str], before: str, after: str) -> str | None:
    if re.fullmatch(r"[12]\d{9}", said.value):
        return "npi" if _system_named(before, after, "ndc", "npi") == "npi" else None
    if re.fullmatch(r"\d{3,7}", said.value):
        asked = _ASKS_FOR_RXCUI.search(
            re.sub(r"(?i)(?:it's|it is|that's|that is|that would be)\s*$", "", before)
        )
        is_repeated = f"cui {said.value}" in before.lower()
        return (
            "rxcui" if asked or is_repeated or _RXCUI_LABEL.search(before[-_LABELLED_WITHIN * 2 :]) else None
        )
    return None
