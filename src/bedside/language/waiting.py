"""Whether an agent has just asked the caller to wait. This is needed in real time, so it runs no model."""

import re

_ASKS_TO_WAIT = re.compile(
    r"\b(?:(?:one|a) (?:moment|second|sec|minute)|hold on|please (?:hold|wait)|bear with me"
    r"|let me (?:check|look|see|pull|find))\b[^.?!]*[.!…]*$",
    re.IGNORECASE,
)
_READ_CHARACTERS = 300


def asks_to_wait(text: str) -> bool:
    return bool(_ASKS_TO_WAIT.search(text[-_READ_CHARACTERS:].rstrip()))
