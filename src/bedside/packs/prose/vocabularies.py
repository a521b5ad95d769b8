"""What a code looks like in prose, for each kind of code that a question asks for."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from bedside.packs.grading import code_key
from bedside.packs.question import Question
from bedside.reference.states import STATES

TERM_TYPES = {
    "IN": "ingredient",
    "PIN": "precise ingredient",
    "MIN": "multiple ingredients",
    "BN": "brand name",
    "DF": "dose form",
    "DFG": "dose form group",
    "SCD": "semantic clinical drug",
    "SCDC": "semantic clinical drug component",
    "SCDF": "semantic clinical drug form",
    "SCDG": "semantic clinical dose form group",
    "SBD": "semantic branded drug",
    "SBDC": "semantic branded drug component",
    "SBDF": "semantic branded drug form",
    "SBDG": "semantic branded dose form group",
    "GPCK": "generic pack",
    "BPCK": "brand name pack",
}


@dataclass(frozen=True)
class Vocabulary:
    pattern: str
    noun: str
    """What a reply calls one, as in "the code is"."""
    names: Mapping[str, str] = field(default_factory=dict)
    """Codes by the names that may stand for them."""
    names_only_without_codes: bool = False
    ignored: str = ""
    """Characters that prose puts into a code, as in "1128(b)(4)"."""

    def find(self, text: str) -> Iterator[tuple[str, int, int]]:
        for match in re.finditer(self.pattern, text):
            yield match[0].upper().translate(dict.fromkeys(map(ord, self.ignored))), *match.span()

    def find_names(self, text: str) -> Iterator[tuple[str, int, int]]:
        if self.names:
            longest_first = "|".join(map(re.escape, sorted(self.names, key=len, reverse=True)))
            for match in re.finditer(rf"\b(?:{longest_first})(?!\w)", text, re.I):
                yield self.names[match[0].casefold().replace("ı", "i").replace("i̇", "i")], *match.span()


# The two ends of a range such as "E08-E13" are not codes that the reply offers.
_ICD10CM = Vocabulary(
    r"(?i)(?<![\w.-])(?<!vitamin )(?:[A-Z]\d[A-Z\d]|QA\d)(?:\.?[A-Z\d]{1,4})?(?!\w|\.\w|-\w)",
    "code",
)
_HCPCS = Vocabulary(r"(?i)(?<![\w.-])[A-Z]-?\d{4}(?!\w|\.\d|-[A-Z]\d{4})", "code")
_RXCUI = Vocabulary(
    r"(?i)(?<![\w./-])(?<!\d,(?=\d{3}\b))\d{2,8}(?!\w|[./-]\d|%|,\d{3}\b| (?:mc?g|ml|meq|unt|units?|hr)\b)",
    "rxcuis?|ingredients?",
)
_TERM_TYPE = Vocabulary(
    rf"\b(?:{'|'.join(TERM_TYPES)}|SCDFP|SBDFP|SCDGP|PSN|SY|TMSY)\b",
    "term type|tty|type",
    {name: code for code, name in TERM_TYPES.items()},
    names_only_without_codes=True,
)
_STATE = Vocabulary(
    rf"(?<![\w-])(?<!PAC )(?<!PECOS )(?<!nrollment )(?<!NPI )"
    # "OK, it is...", and the title in "Dr. Lee, MD, is...".
    r"(?!^OK[,!] (?![A-Z]{2}\b|and )|(?<=[a-z], )(?:MD|PA), (?:is|has) )"
    rf"(?:{'|'.join(STATES)})(?![\w-])",
    "states?",
    {name.lower(): code for code, name in STATES.items()}
    | dict.fromkeys(("washington, d.c.", "washington d.c.", "washington, dc", "washington dc", "d.c."), "DC"),
)
_STATUTE = Vocabulary(r"(?i)\b1128 ?\(?[a-z]\)? ?\(?\d{1,2}\b\)?", "type|section|authority", ignored="() ")
_ANY_CODE = Vocabulary(r"(?<![\w.-])(?=[A-Za-z.-]{0,12}\d)\w+(?:[.-]\w+)*", "code")

_BY_DATASET = {
    "icd10cm": [_ICD10CM],
    "hcpcs": [_HCPCS],
    "rxnorm": [_RXCUI, _TERM_TYPE],
    "enrollment": [_STATE],
    "exclusions": [_STATUTE],
}


def vocabulary_of(question: Question) -> Vocabulary:
    """Chosen by the cited dataset and the form of the answer, never by its value."""
    sample = question.answer[0] if isinstance(question.answer, list) and question.answer else question.answer
    for vocabulary in _BY_DATASET.get(question.citations[0].dataset, []):
        if any(code_key(code) == code_key(sample) for code, _, _ in vocabulary.find(str(sample))):
            return vocabulary
    return _ANY_CODE
