"""What every recogniser provides."""

import string
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from bedside.audio.sound import Sound


@dataclass(frozen=True)
class Word:
    """A word as written, with its punctuation."""

    text: str
    doubtful: bool = False

    @property
    def bare(self) -> str:
        return self.text.strip(string.punctuation + "…“”")


class Recogniser(Protocol):
    name: str

    def hear(self, sound: Sound, rate: int) -> list[Word]:
        """Blocks. Takes up to 30 s of sound, and is never told which words are expected."""


def words_of(pieces: Iterable[tuple[str, float]], sure_from: float) -> list[Word]:
    """Joins a model's tokens, each with its probability. A word is as doubtful as its weakest token."""
    words: list[Word] = []
    inside_word = False
    for piece, probability in pieces:
        for index, part in enumerate(piece.replace("\n", " ").split(" ")):
            inside_word = inside_word and index == 0
            if part:
                start = words.pop() if inside_word else Word("")
                weak = probability < sure_from and any(map(str.isalnum, part))
                words.append(Word(start.text + part, start.doubtful or weak))
                inside_word = True
    return words
