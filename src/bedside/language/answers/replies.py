"""From a reply as it was sent to the agent's own words."""

import json
import re
import unicodedata

from bedside.language.segments import sentences_of
from bedside.language.spoken import dates

_TYPOGRAPHY = str.maketrans("‘’“”‐‑−", "''\"\"---")
_TAGGED_ANSWER = re.compile(r"<answer>|\\boxed\b", re.IGNORECASE)
_FENCE = re.compile(r"```(?:json)?", re.IGNORECASE)
_ANSWER_KEYS = ("final_answer", "answer", "result", "value")
YEAR = re.compile(r"\b(?:19|20)\d\d\b")


def own_words(reply: str, question: str) -> str:
    """Without a JSON wrapping, and without any sentence of the question that it repeats."""
    text = unicodedata.normalize("NFKC", _unwrapped(reply)).translate(_TYPOGRAPHY)
    for asked in sentences_of(question.translate(_TYPOGRAPHY)) if "?" in text or "Answer " in text else ():
        text = text.replace(asked, "\n")
    return _TAGGED_ANSWER.sub("\nAnswer: ", text)


def without_dates(text: str) -> str:
    """The figures in "April 1, 2026" are neither codes nor counts."""
    letters = list(text)
    for date in dates(text) if YEAR.search(text) else ():
        letters[date.start : date.end] = "day".ljust(len(date.quote)) if date.value.year else date.quote
    return "".join(letters)


def _unwrapped(reply: str) -> str:
    body = _FENCE.sub("", reply).strip()
    try:
        value = json.loads(body) if body.startswith(("{", "[")) else reply
    except (ValueError, RecursionError):
        return reply
    if isinstance(value, dict):
        fields = {name.lower(): field for name, field in value.items()}
        named = [fields[key] for key in _ANSWER_KEYS if key in fields]
        if not named and len(fields) != 1:
            return "\n".join(f"{name}: {field}" for name, field in fields.items())
        value = [*named, *fields.values()][0]
    return ", ".join(map(str, value)) if isinstance(value, list) else "" if value is None else str(value)
