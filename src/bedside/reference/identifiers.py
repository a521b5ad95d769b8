"""Codes and numbers in their one stored form. Each function returns None for what cannot be one."""

import re

_ICD10CM = re.compile(r"[A-Z][0-9A-Z]{2,6}")
# A letter in second place is rare (QA0), and then the third is a digit.
_ICD10CM_START = re.compile(r"[A-Z](?:[0-9]|[A-Z][0-9])")
_HCPCS = re.compile(r"[A-Z][0-9]{4}|[A-Z0-9]{2}")
_CPT_OR_CDT = re.compile(r"[0-9]{4}[0-9A-Z]|D[0-9]{4}|[0-9][0-9FP]")
_NDC_SHAPES = {(4, 4), (5, 3), (5, 4), (4, 4, 2), (5, 3, 2), (5, 4, 1), (5, 4, 2)}
_NDC_WIDTHS = (5, 4, 2)
_NDC_PART = re.compile(r"[0-9A-Z]+")


def _compact(text: str) -> str:
    return re.sub(r"[\s.\-]", "", text).upper()


def icd10cm_code(text: str) -> str | None:
    code = _compact(text)
    return code if _ICD10CM.fullmatch(code) and _ICD10CM_START.match(code) else None


def dotted(code: str) -> str:
    return f"{code[:3]}.{code[3:]}" if len(code) > 3 else code


def hcpcs_code(text: str) -> str | None:
    code = _compact(text)
    return code if _HCPCS.fullmatch(code) else None


def is_cpt_or_cdt(text: str) -> bool:
    """These codes and modifiers belong to the AMA and the ADA, whose descriptions are not free."""
    return bool(_CPT_OR_CDT.fullmatch(_compact(text)))


def padded_ndc(text: str) -> str | None:
    """Nine digits for a product, eleven for a package, from the hyphenated form."""
    parts = re.split(r"[-\s\u2010-\u2015]", text.strip().upper())
    if tuple(map(len, parts)) not in _NDC_SHAPES or not parts[0].isdecimal():
        return None
    if not all(_NDC_PART.fullmatch(part) for part in parts):
        return None
    return "".join(part.zfill(width) for part, width in zip(parts, _NDC_WIDTHS, strict=False))


def possible_ndcs(text: str) -> list[str]:
    """Without its hyphens, a ten-digit code can be any of three packages."""
    if padded := padded_ndc(text):
        return [padded]
    digits = text.strip()
    if not re.fullmatch(r"[0-9]{8,11}", digits):
        return []
    if len(digits) in (9, 11):
        return [digits]
    cuts = (0, 5) if len(digits) == 8 else (0, 5, 9)
    return list(dict.fromkeys(f"{digits[:cut]}0{digits[cut:]}" for cut in cuts))


def npi_number(text: str) -> str | None:
    npi = re.sub(r"[\s\-]", "", text)
    return npi if re.fullmatch(r"[0-9]{10}", npi) else None


def name_key(name: str) -> str:
    """A drug's name without case, spacing or punctuation. 0.9% and 9% stay different."""
    return " ".join(re.findall(r"[0-9]*\.?[0-9]+|[^\W\d_]+|%", name.casefold()))
