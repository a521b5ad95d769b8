"""Whose turn it is after an agent's words. This is needed in real time, so it runs no model."""

import re
from collections import Counter
from typing import Literal

from bedside.language.manners import is_courtesy
from bedside.language.message import read_message
from bedside.language.segments import sentences_of
from bedside.language.words import folded

Ending = Literal[
    # A question, a request or a goodbye: it is the caller's turn.
    "handed_over",
    # A whole sentence, which more may follow.
    "statement",
    # Probably in the middle of a sentence, or certainly so.
    "unfinished",
    "broken_off",
    "wait",
]

_ASKS_TO_WAIT = re.compile(
    r"""\b(?: (?<!in\ )(?:one|a|a\ few)\ (?:more\ )?(?:moment|second|sec|minute)s?(?!\ (?:dose|opinion))
    | (?:hold|hang)\ (?:on|tight|the\ line) | you\ on\ (?:a\ \w+\ )?hold | please\ wait | bear\ with\ me
    | (?:please|you|continue\ to)\ hold(?!\ your|\ off) | stay\ on\ the\ line | call\ is\ important
    | with\ you\ shortly | (?:transferring|connecting|(?:i'll|i\ will|let\ me)\ (?:transfer|connect))\ your?
    | let\ me\ (?:just\ |quickly\ )?(?:check|look|see|pull|find|verify|search)
    | i(?:'ll|\ will)\ (?:just\ |quickly\ )?(?:check|look|pull)\ (?:that|it|up|into)
    | (?:i'm|i\ am|still|just)\ (?:now\ )?(?:checking|looking(?!\ forward)|pulling|searching)
    )\b[^.?!]*[.!…]*$""",
    re.IGNORECASE | re.VERBOSE,
)
_INVITES = ("let me know", "i'm listening", "didn't hear", "didn't catch", "can't hear", "still here")
_ENDS_NO_SENTENCE = frozenset("a an and because but if my or our the their your".split())
_SELDOM_ENDS_ONE = frozenset("are at be for from has have in is of on that to was will with".split())
_READ_CHARACTERS = 300
_REPEATS, _REPEATED_SHARE = 5, 0.7


def asks_to_wait(text: str) -> bool:
    return bool(_ASKS_TO_WAIT.search(text[-_READ_CHARACTERS:].rstrip()))


def ending_of(text: str) -> Ending:
    """A recogniser's full stop proves little: it often adds one where the speech was cut."""
    text = text[-_READ_CHARACTERS:].strip()
    if text.endswith("?"):
        return "handed_over"
    if asks_to_wait(text):
        return "wait"
    last = text.rstrip(".,…-— ").rpartition(" ")[2]
    has_stop = text.endswith((".", "!")) and not text.endswith("..")
    if last in _ENDS_NO_SENTENCE or (last in _SELDOM_ENDS_ONE and not has_stop):
        return "broken_off" if last in _ENDS_NO_SENTENCE and not has_stop else "unfinished"
    if _hands_over(text):
        return "handed_over"
    return "unfinished" if text.endswith((",", "..", "…", "-", "—")) else "statement"


def prompts_the_caller(text: str, before: str) -> bool:
    """Words such as "Are you still there?", which show that the agent had been waiting, and not pausing."""
    first = next((each for each in sentences_of(text) if not is_courtesy(each)), None)
    return first is None or _hands_over(first) or folded(first) in folded(before)


def repeats_itself(text: str) -> bool:
    """One sentence over and over, or two in turn. An announcement on hold may do that."""
    counts = Counter(folded(each) for each in sentences_of(text))
    again = [(words, count) for words, count in counts.most_common(2) if count >= _REPEATS]
    if not any(len(words.split()) > 2 for words, _ in again) or any(asks_to_wait(it) for it, _ in again):
        return False
    return sum(count for _, count in again) >= _REPEATED_SHARE * counts.total()


def _hands_over(text: str) -> bool:
    if "?" in text or any(phrase in folded(text) for phrase in _INVITES):
        return True
    message = read_message(text)
    # Opening hours read like a choice of times.
    is_request = any(each.kind not in ("offer", "choice") for each in message.questions)
    return bool(is_request or message.keys or message.says_goodbye or message.invites)
