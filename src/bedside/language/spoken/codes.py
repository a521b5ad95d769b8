"""Identifiers of a known shape. The shape proves nothing: "vitamin B12" has that of an ICD-10 code."""

import re
from collections.abc import Callable

from bedside.language.spoken.identifiers import as_mention, runs
from bedside.language.spoken.words import Mention, Words

_ICD10 = re.compile(r"([A-Z]\d[0-9A-Z]|QA\d)\.?([0-9A-Z.]{0,5})")
_HCPCS = re.compile(r"[A-Z]\d{4}")
_PHONE = re.compile(r"1?(\d{10})|(\d{7})")
_NDC = re.compile(r"\d{4,5}-\d{3,4}(?:-\d{1,2})?")
_NDC_DASH = re.compile(r"\b(?:dash|hyphen)\b|[-‐‑‒–—−]", re.IGNORECASE)


def _shaped(text: str, normalise: Callable[[Mention[str]], str | None]) -> list[Mention[str]]:
    words, found = Words(text), []
    for run in runs(words):
        # The "a" of "a J45.909" is no part of the code.
        for pieces in (run, run[1:]) if run[0].is_word and len(run) > 1 else (run,):
            said = as_mention(words, pieces)
            if value := normalise(said):
                found.append(Mention(value, said.start, said.end, said.quote))
                break
    return found


def _icd10(said: Mention[str]) -> str | None:
    # The letter O, said alone, was read as a zero.
    value = "O" + said.value[1:] if said.value[0] == "0" and said.quote[0] in "oO" else said.value
    match = _ICD10.fullmatch(value)
    if match is None or len(detail := match[2].replace(".", "")) > 4:
        return None
    return f"{match[1]}.{detail}" if detail else match[1]


def icd10_codes(text: str) -> list[Mention[str]]:
    """Dotted: "e eleven point nine" and "E119" are E11.9. A HCPCS code such as J1100 has this shape too."""
    return _shaped(text, _icd10)


def hcpcs_codes(text: str) -> list[Mention[str]]:
    """Level II codes: a letter and four digits."""
    return _shaped(text, lambda said: said.value if _HCPCS.fullmatch(said.value) else None)


def _ndc(said: Mention[str]) -> str | None:
    if not said.value.isdigit() or len(said.value) > 11:
        return None
    segments = [
        "".join(piece.characters for run in runs(Words(f"{part} 0")) for piece in run)[:-1]
        for part in _NDC_DASH.split(said.quote)
    ]
    if _NDC.fullmatch(dashed := "-".join(segments)) and len(said.value) >= 8:
        return dashed
    return said.value if len(said.value) >= 10 else None


def ndc_codes(text: str) -> list[Mention[str]]:
    """Product and package codes with their dashes where those were given, or else ten or eleven digits."""
    return _shaped(text, _ndc)


def _phone(said: Mention[str]) -> str | None:
    match = _PHONE.fullmatch(said.value.replace(".", ""))
    return match and (match[1] or match[2])


def phone_numbers(text: str) -> list[Mention[str]]:
    """North American numbers, as ten digits or seven."""
    return _shaped(text, _phone)
