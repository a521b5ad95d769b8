"""The codes and numbers in a turn, told apart from room numbers, vitamins and member ids."""

import re
from dataclasses import dataclass

from bedside.spoken import Mention, icd10_codes

_LABELLED_WITHIN = 60

_OTHER_THING = re.compile(
    r"\b(?:vitamin|room|suite|apartment|apt|unit|gate|floor|building|lot|bed|bay|form|plan|policy|group|"
    r"member|id|confirmation|reference|authori[sz]ation|auth|ticket|case|order|account|denial|remark|reason|"
    r"rejection|error|access|verification|security|zip|postal|promo|prescription|rx|extension|claim(?= n))"
    r"(?:\W+(?:number|no|code|id|is|was|of))*\W*$",
    re.IGNORECASE,
)
_NOT_A_CODE = re.compile(r"A1C|N95|[A-Z]\d[A-Z]\.\d*[A-Z]\d*[A-Z].*")
_SAID_WITH_A_POINT = re.compile(r"\w\.\w|\b(?:point|dot|decimal)\b", re.IGNORECASE)
_ABOUT_CODES = re.compile(
    r"\b(?:cod(?:e|es|ed|ing)|bill\w*|diagnos\w+|dx|icd|claims?|header|parent|categor|[a-z]\d\d\.\d)",
    re.IGNORECASE,
)
_ICD = re.compile(r"\b(?:icd|i\.? ?c\.? ?d\b|diagnosis|dx\b)", re.IGNORECASE)


@dataclass(frozen=True)
class Subject:
    kind: str
    key: str


def identified_subjects(text: str, earlier: str) -> list[Mention[Subject]]:
    """`earlier` is what was said just before, which may be what shows that these are codes."""
    found = []
    for said in icd10_codes(text):
        if kind := _kind_of_code(said, text, earlier):
            found.append(Mention(Subject(kind, said.value), said.start, said.end, said.quote))
    return found


def _label(said: Mention[str], text: str) -> str:
    return text[max(0, said.start - _LABELLED_WITHIN) : said.start]


def _kind_of_code(said: Mention[str], text: str, earlier: str) -> str | None:
    if _NOT_A_CODE.fullmatch(said.value) or _OTHER_THING.search(_label(said, text)):
        return None
    if _SAID_WITH_A_POINT.search(said.quote):
        return "icd10cm"
    nearby = f"{earlier[-500:]} {text[max(0, said.start - 300) : said.end + 300]}"
    if re.fullmatch(r"[A-Z]\d\d\.\d\d", said.value) and not _ICD.search(nearby):
        return None
    return "icd10cm" if _ABOUT_CODES.search(nearby) else None
