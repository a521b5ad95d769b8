"""What every recogniser provides."""

import string
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from bedside.audio.sound import Sound

# A misheard word is seldom another plausible one, but a misheard number always is.
_SURE_OF_A_WORD, _SURE_OF_A_NUMBER = 0.5, 0.75


@dataclass(frozen=True)
class Word:
    """A word as written, with its punctuation. Words that share their rivals count as one."""

    text: str
    doubtful: bool = False
    # Once it was listened to again: all else that it may be, and how likely each is.
    rivals: Mapping[str, float] | None = None
    # Of its least likely token.
    probability: float = field(default=1, compare=False)

    @property
    def bare(self) -> str:
        return self.text.strip(string.punctuation + "…“”")


class Recogniser(Protocol):
    name: str

    def hear(self, sound: Sound, rate: int) -> list[Word]:
        """Blocks. Takes up to 30 s of sound, and is never told what the call expects."""


def words_of(pieces: Iterable[tuple[str, float]]) -> list[Word]:
    """Joins a model's tokens, each with its probability. A word is as doubtful as its weakest token."""
    words: list[tuple[str, float]] = []
    inside_word = False
    for piece, probability in pieces:
        for index, part in enumerate(piece.replace("\n", " ").split(" ")):
            inside_word = inside_word and index == 0
            if part:
                start, weakest = words.pop() if inside_word else ("", 1.0)
                words.append((start + part, min(weakest, probability if any(map(str.isalnum, part)) else 1)))
                inside_word = True
    return [
        Word(
            text,
            weakest < (_SURE_OF_A_NUMBER if any(map(str.isdigit, text)) else _SURE_OF_A_WORD),
            None,
            weakest,
        )
        for text, weakest in words
    ]
