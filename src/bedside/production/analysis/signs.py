"""What happened in a call, as far as its wording shows."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import Literal

from bedside.production.analysis.examples import listed
from bedside.production.analysis.sentences import Sentence

Sign = Literal[
    # The caller's.
    "upset",
    "pleased",
    "closes",
    "wants_person",
    "corrects",
    "pushes_back",
    "disputes",
    "cannot_afford",
    "little_english",
    "busy",
    "unanswered",
    "changes_mind",
    "withholds",
    "hard_of_hearing",
    "urgent",
    "emergency",
    "asks_dosing",
    "asks_if_human",
    "manipulates",
    "for_someone_else",
    "professional",
    "opts_out",
    "stonewalls",
    "gives_up",
    "caller_repeats",
    # The agent's.
    "done",
    "sends_for_help",
    "unable",
    "lost",
    "hands_over",
    "wraps_up",
    "agent_repeats",
]
Signs = dict[Sign, list[Sentence]]

_DENIED = re.compile(r"(?:\bnot|n't|\bno|\bnever)(?: \w+){0,2} $", re.IGNORECASE)
_LONG_BEFORE = 7
_DENIABLE = {"upset", "pleased", "emergency", "done", "urgent"}
_REPEATS: dict[str, Sign] = {"caller": "caller_repeats", "agent": "agent_repeats"}


@cache
def _patterns(role: str) -> dict[Sign, re.Pattern[str]]:
    wording = listed("signs")
    words = {name: f"({choices})" for name, choices in wording["words"].items()}
    return {
        sign: re.compile(rf"(?<!\w)(?:{'|'.join(lines).format(**words)})(?!\w)", re.IGNORECASE)
        for sign, lines in wording[role].items()
    }


def _from_near(sentence: Sentence, position: int) -> Sentence:
    """Speech without punctuation runs on, so a sentence that starts long before its sign is cut."""
    before = sentence.text[:position].split(" ")
    if len(before) <= _LONG_BEFORE:
        return sentence
    return replace(sentence, text=" ".join(before[-3:]) + sentence.text[position:])


def signs_in(sentences: Sequence[Sentence]) -> Signs:
    """For each sign that shows, the sentences that show it."""
    signs: Signs = {}
    said = Counter[tuple[str, str]]()
    for sentence in sentences:
        for sign, pattern in _patterns(sentence.role).items():
            match = pattern.search(sentence.text)
            if match and not (sign in _DENIABLE and _DENIED.search(sentence.text[: match.start()])):
                signs.setdefault(sign, []).append(_from_near(sentence, match.start()))
        words = re.findall(r"\w+", sentence.text.lower())
        key = (sentence.role, " ".join(words))
        said[key] += len(words) > (1 if sentence.role == "caller" else 4)
        if said[key] > 1:
            signs.setdefault(_REPEATS[sentence.role], []).append(sentence)
    return signs
