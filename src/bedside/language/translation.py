"""A call in another language, put into English sentence by sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from string import punctuation
from typing import NamedTuple, Self

from bedside.language.segments import Segment, segments
from bedside.transcript import Transcript, Turn


class _Pair(NamedTuple):
    """One sentence's places in the original turn and in the translated one."""

    original: Segment
    english: Segment


@dataclass(frozen=True)
class Translation:
    """`call` has the original's turns, in the same places."""

    call: Transcript
    _source: Transcript
    _pairs: Mapping[int, Sequence[_Pair]]

    @classmethod
    def of(cls, source: Transcript, english: Mapping[tuple[int, Segment], str]) -> Self:
        """`english` is by the turn's index and the segment. What it lacks stays as it was said."""
        turns, pairs = list(source.turns), {}
        for index in {index for index, _ in english}:
            sentences = {each: english.get((index, each)) for each in segments(turns[index].text)}
            turns[index], pairs[index] = _rewritten(turns[index], sentences)
        return cls(source.model_copy(update={"turns": turns}), source, pairs)

    def original(self, turn: int, quote: str) -> str:
        """The exact words of the original turn that a part of the translated one stands for."""
        if turn not in self._pairs:
            return quote
        said, english, pairs = self._source.turns[turn].text, self.call.turns[turn].text, self._pairs[turn]
        # "No." may be a sentence of its own, and also the end of an earlier one.
        starts = (each.english.start for each in pairs if english.startswith(quote, each.english.start))
        start = next(starts, english.find(quote))
        end = start + len(quote)
        touched = [each.original for each in pairs if each.english.start < end and start < each.english.end]
        return said[touched[0].start : touched[-1].end] if touched and start >= 0 else said


def _rewritten(turn: Turn, sentences: Mapping[Segment, str | None]) -> tuple[Turn, list[_Pair]]:
    text, pairs, done = "", [], 0
    for segment, english in sentences.items():
        # Chinese puts no space between sentences.
        text += turn.text[done : segment.start] or (" " if text else "")
        start = len(text)
        text += english or turn.text[segment.start : segment.end]
        pairs.append(_Pair(segment, Segment(start, len(text), segment.kind)))
        done = segment.end
    text += turn.text[done:]
    # Nothing says which English word stands for a misheard one, so any may.
    words = list(dict.fromkeys(filter(None, (word.strip(punctuation) for word in text.split()))))
    return turn.model_copy(
        update={"text": text, "doubtful": words if turn.doubtful else turn.doubtful}
    ), pairs
