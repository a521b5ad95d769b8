"""A reply that was spoken, with its codes written as they would be typed."""

from collections.abc import Callable

from bedside.language import spoken
from bedside.packs.question import Question

_FINDERS: dict[str, Callable[[str], list[spoken.Mention[str]]]] = {
    "icd10cm": spoken.icd10_codes,
    "hcpcs": spoken.hcpcs_codes,
    "rxnorm": spoken.identifiers,
}


def as_typed(question: Question, heard: str) -> str:
    """A recognizer writes J45.909 as "J45.9.09" or as "jay forty-five point nine oh nine"."""
    find = _FINDERS.get(question.citations[0].dataset)
    if find is None or question.answer_type == "text":
        return heard
    pieces, position = [], 0
    for code in find(heard):
        pieces += [heard[position : code.start], code.value]
        position = code.end
    return "".join(pieces) + heard[position:]
