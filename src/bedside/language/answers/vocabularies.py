"""What a code looks like in a reply, for each kind of code that a question asks for."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace

from bedside.language import spoken
from bedside.language.answers.replies import without_dates
from bedside.language.spoken import Mention
from bedside.reference.states import STATES

Finder = Callable[[str], list[Mention[str]]]

TERM_TYPES = {
    "ingredient": "IN", "precise ingredient": "PIN", "multiple ingredients": "MIN", "brand name": "BN",
    "dose form": "DF", "dose form group": "DFG", "generic pack": "GPCK", "brand name pack": "BPCK",
} | {
    f"semantic {kind} {form}": f"S{kind[0].upper()}D{letter}"
    for kind in ("clinical", "branded")
    for form, letter in (("drug", ""), ("drug component", "C"), ("drug form", "F"), ("dose form group", "G"))
}  # fmt: skip
_STATE_NAMES = {name.lower(): code for code, name in STATES.items()} | dict.fromkeys(
    ("washington, d.c", "washington d.c", "washington, dc", "washington dc", "d.c"), "DC"
)
_NO_CODE = re.compile(r"(?i)vitamin b-?\d+|\b[a-z]\d[\w.]{1,6}[-–][a-z]\d[\w.]*|\bicd-?10\S*")
_SPELT = re.compile(r"(?<![\w'])[a-z](?:[ .-]{1,2}[a-z]\b){1,4}", re.IGNORECASE)


def _written(pattern: str) -> Finder:
    return lambda text: [
        Mention(re.sub(r"[() ]", "", each[0].upper()), *each.span(), each[0])
        for each in re.finditer(pattern, text)
    ]


def _named(codes: Mapping[str, str]) -> Finder:
    names = rf"(?ai)\b(?:{'|'.join(map(re.escape, sorted(codes, key=len, reverse=True)))})\b"
    return lambda text: [
        Mention(codes[each[0].lower()], *each.span(), each[0]) for each in re.finditer(names, text)
    ]


def _typed_first(find: Finder) -> Finder:
    """Reading only the words that have a digit is far quicker, and is enough where a code is typed."""

    def found(text: str) -> list[Mention[str]]:
        text = _NO_CODE.sub(lambda other: " " * len(other[0]), text)
        words = [each for each in any_codes(text) if each.value[0].isalpha() and each.value[2:]]
        return [replace(word, value=code.value) for word in words for code in find(word.quote)] or find(text)

    return found


def rxcuis(text: str) -> list[Mention[str]]:
    return _RXCUIS(without_dates(text))


def term_types(text: str) -> list[Mention[str]]:
    """A name such as "ingredient" is also a plain word, so it counts only where no code is given."""
    return _TERM_TYPES(text) or _TERM_TYPE_NAMES(text)


def states(text: str) -> list[Mention[str]]:
    return _STATES(text) + _NAMED_STATES(text)


diagnoses, supplies = _typed_first(spoken.icd10_codes), _typed_first(spoken.hcpcs_codes)
statutes = _written(r"(?i)\b1128 ?\(?[a-z]\)? ?\(?\d{1,2}\b\)?")
any_codes = _written(r"(?<![\w.-])(?=[A-Za-z.-]{0,12}\d)\w+(?:[.-]\w+)*")
_RXCUIS = _written(
    r"(?i)(?<![\w./-])(?<!\d,(?=\d{3}\b))\d{2,8}(?!\w|[./-]\d|%|,\d{3}\b| (?:mc?g|ml|meq|unt|units?|hr)\b)"
)
_TERM_TYPES = _written(rf"\b(?:{'|'.join(TERM_TYPES.values())}|SCDFP|SBDFP|SCDGP|PSN|SY|TMSY)\b")
_STATES = _written(
    r"(?<![\w-])(?<!PAC )(?<!PECOS )(?<!nrollment )(?<!NPI )"
    # Not the "OK" of "OK, it is...", nor the title in "Dr. Lee, MD, is...".
    r"(?!^OK[,!] (?![A-Z]{2}\b|and )|(?<=[a-z], )(?:MD|PA), (?:is|has) )"
    rf"(?:{'|'.join(STATES)})(?![\w-])"
)
_TERM_TYPE_NAMES, _NAMED_STATES = _named(TERM_TYPES), _named(_STATE_NAMES)


def as_typed(heard: str, wanted: Finder) -> str:
    """A recogniser writes 83367 as "eight three three six seven", and NY as "n y"."""
    letters, finders = list(heard), {diagnoses: spoken.icd10_codes, supplies: spoken.hcpcs_codes}
    for code in reversed(finders.get(wanted, spoken.identifiers)(heard)):
        letters[code.start : code.end] = code.value
    return _SPELT.sub(lambda spelt: re.sub(r"\W", "", spelt[0]).upper(), "".join(letters))
