"""A stretch of a turn, which can be quoted exactly."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from functools import cached_property, lru_cache

from bedside.language.english import plain
from bedside.language.segments import Segment, segments
from bedside.transcript import Turn


@dataclass(frozen=True)
class Passage:
    """`turn.text[start:end]`, of the turn at `index`."""

    index: int
    turn: Turn
    start: int
    end: int

    @staticmethod
    def whole(index: int, turn: Turn) -> "Passage":
        return Passage(index, turn, 0, len(turn.text))

    @property
    def quote(self) -> str:
        return self.turn.text[self.start : self.end]

    @cached_property
    def words(self) -> str:
        return plain(self.quote)

    @property
    def doubtful(self) -> list[str]:
        """Its words that may have been misheard."""
        own = set(self.words.split()) if self.turn.doubtful else set()
        return [word for word in self.turn.doubtful or () if own & set(plain(word).split())]

    @cached_property
    def sentences(self) -> list["Passage"]:
        """The whole sentences, list items and table rows that it touches."""
        found = _segments(self.turn.text)
        first = bisect_right(found, self.start, key=lambda each: each.end)
        stop = bisect_left(found, self.end, key=lambda each: each.start)
        return [self.part(each.start, each.end) for each in found[first:stop]]

    def part(self, start: int, end: int) -> "Passage":
        """Another stretch of the same turn."""
        return Passage(self.index, self.turn, start, end)

    def widened(self) -> "Passage":
        """From the start of its first sentence to the end of its last."""
        touched = self.sentences or [self]
        return self.part(touched[0].start, touched[-1].end)


@lru_cache(64)
def _segments(text: str) -> list[Segment]:
    return segments(text)
