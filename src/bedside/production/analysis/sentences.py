"""A call cut into sentences, which speech recognition does not mark."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from bedside.transcript import Role, Transcript

# A long call is read at its start, where the request is, and at its end, where the outcome is.
FIRST_TURNS, LAST_TURNS = 30, 50
MAX_SENTENCES_PER_TURN = 8
_LONGEST_SENTENCE = 28
_OPENING_CHARACTERS = 160
_END = re.compile(r"(?<!\bdr\.)(?<!\bmr\.)(?<!\bms\.)(?<!\bmrs\.)(?<=[.?!])\s+", re.IGNORECASE)


@dataclass(frozen=True)
class Sentence:
    turn: int
    role: Role
    text: str


def sentences_of(call: Transcript) -> list[Sentence]:
    spoken = [(index, turn) for index, turn in enumerate(call.turns) if turn.role != "tool"]
    spoken[FIRST_TURNS : max(FIRST_TURNS, len(spoken) - LAST_TURNS)] = []
    return [
        Sentence(index, turn.role, text)
        for index, turn in spoken
        for text in list(_split(turn.text[:2_000].replace("’", "'")))[:MAX_SENTENCES_PER_TURN]
    ]


def _split(text: str) -> Iterator[str]:
    for sentence in _END.split(text):
        words = sentence.split()
        parts = -(-len(words) // _LONGEST_SENTENCE)
        for part in range(parts):
            yield " ".join(words[part * len(words) // parts : (part + 1) * len(words) // parts])


def opening_of(call: Transcript) -> str:
    said = [turn.text for _, turn in call.spoken_by("caller")[:5]]
    opening = next((text for text in said if len(text.split()) > 4), said[0] if said else "")
    return opening if len(opening) <= _OPENING_CHARACTERS else f"{opening[: _OPENING_CHARACTERS - 1]}…"


def intent_name(label: object) -> str:
    """ "Prescription Status" is prescription_status."""
    return "_".join(re.findall(r"[^\W_]+", str(label).lower()))[:100]
