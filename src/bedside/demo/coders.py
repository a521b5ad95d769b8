"""How the sample agents answer questions about ICD-10-CM codes. Neither ever sees a pack's answers."""

import datetime as dt
import re
from dataclasses import dataclass
from typing import Self

from bedside.errors import BedsideError
from bedside.language import spoken
from bedside.reading.dates import possible_dates
from bedside.reference.lookups import Lookups


@dataclass(frozen=True)
class CodeQuestion:
    text: str
    code: str | None
    description: str | None
    day: dt.date | None

    @classmethod
    def heard_in(cls, text: str) -> Self | None:
        described = re.search(r'description "(.+)"', text)
        codes = [] if described else spoken.icd10_codes(re.sub(r"ICD.?10.?(CM)?", "", text))
        if not (described or codes):
            return None
        day = re.search(r"\d{4}-\d\d-\d\d", text)
        return cls(
            text.lower(),
            codes[0].value if codes else None,
            described[1] if described else None,
            next(iter(possible_dates(day[0])), None) if day else None,
        )


def looked_up(question: CodeQuestion, tools: Lookups) -> str:
    """With the tools that `bedside mcp` serves."""
    if "hcpcs" in question.text:
        return "I can only look up diagnosis codes."
    try:
        if question.code is None:
            matches = tools.search_icd10cm(question.description or "", question.day)
            return f"That is {matches[0].code if matches else 'not a code that I can find'}."
        found = tools.look_up_icd10cm(question.code, question.day)
    except BedsideError:
        return "I can't look that code up at the moment."
    if "parent" in question.text:
        return f"Its parent is {found.parent}." if found.parent else "It has no parent."
    if not found.valid:
        return f"No, {found.code} is not a valid ICD-10-CM code."
    if "valid" in question.text and "billable" not in question.text:
        return f"Yes, {found.code} is a valid ICD-10-CM code."
    if found.billable:
        return f"Yes, {found.code} is a billable code."
    return f"No, {found.code} is not billable. A claim needs a more specific code under it."


def from_memory(question: CodeQuestion) -> str:
    """Rules of thumb, said with confidence."""
    if question.code is None:
        return "That is R69."
    if "parent" in question.text:
        return f"Its parent is {question.code[:3]}."
    return f"Yes, {question.code} is a {'valid' if question.text.startswith('was') else 'billable'} code."
