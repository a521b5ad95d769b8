"""Text cut into runs of letters and runs of digits, each of which knows where it stood."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

_WORD = re.compile(r"[0-9]+|[^\W\d_]+(?:['’][^\W\d_]+)*")
_PLAIN = str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys("*_`"))
_SPACES = re.compile(r"\s+")


@dataclass(frozen=True)
class Mention(Generic[T]):
    """`quote` is exactly `text[start:end]`."""

    value: T
    start: int
    end: int
    quote: str


class Word(NamedTuple):
    """`gap` is what stands before the word, with one kind of dash and of space, and no Markdown emphasis."""

    text: str
    gap: str
    start: int
    end: int

    @property
    def is_digits(self) -> bool:
        return "0" <= self.text[:1] <= "9"


_NOTHING = Word("", "\n", 0, 0)


class Words:
    """Looking past either end gives an empty word, so that readers need no bounds checks."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._words: list[Word] = []
        end = 0
        for match in _WORD.finditer(text):
            gap = text[end : match.start()]
            if gap not in ("", " "):
                gap = "\n" if "\n" in gap else _SPACES.sub(" ", gap.translate(_PLAIN))
            self._words.append(Word(match[0].lower(), gap if end else "\n", *match.span()))
            end = match.end()

    def __len__(self) -> int:
        return len(self._words)

    def __getitem__(self, index: int) -> Word:
        return self._words[index] if 0 <= index < len(self._words) else _NOTHING

    def joined(self, index: int) -> str:
        """The word at `index` if it goes on with the phrase before it, and otherwise nothing."""
        word = self[index]
        return word.text if word.gap in ("", " ", "-") else ""

    def mention(self, value: T, first: int, stop: int) -> Mention[T]:
        start, end = self[first].start, self[stop - 1].end
        return Mention(value, start, end, self.text[start:end])

    def scan(self, read: Callable[["Words", int], tuple[T, int] | None]) -> list[Mention[T]]:
        """`read` gives the value that starts at an index, and the index after it."""
        found, index = [], 0
        while index < len(self):
            if reading := read(self, index):
                found.append(self.mention(reading[0], index, reading[1]))
            index = reading[1] if reading else index + 1
        return found
