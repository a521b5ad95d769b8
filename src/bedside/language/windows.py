"""A turn as the light reader's network takes it in: word pieces, after some of those that came before."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import regex
from tokenizers import Tokenizer

from bedside.language.segments import Segment, segments
from bedside.transcript import Turn

CONTEXT_PIECES = 48
# In a window of 208, "Go to an emergency department" was lost among a chat model's other sentences.
WINDOW_PIECES = 96
# Of the window before, in the same turn.
OVERLAP_PIECES = 16

# These cost many pieces, and which one it is says nothing of the act.
_STAND_INS = {
    "link": r"https?://\S+",
    "email": r"(?<![\w.+-])[\w.+-]++@[\w-]+\.[\w.-]*\w",
    "date": r"\b\d{4}-\d\d-\d\d\b",
    "code": r"\b(?=\w{7})(?=[^\W\d]*+\d)\w++",
}
_SHOWN_AS = {"link": "link", "email": "me@mail", "date": "may 5", "code": "x12"}
_COSTLY = regex.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in _STAND_INS.items()))
_PLAIN = str.maketrans("‘’“”‐‑–", "''\"\"---", "*`")
_MARKERS = {"sentence": "", "item": "- ", "row": "", "heading": "# "}


@dataclass(frozen=True)
class Window:
    """`spans` has, for each of some segments in a row, where its pieces start and stop."""

    pieces: list[int]
    spans: list[tuple[int, int]]


class Windows:
    """Safe to share between threads."""

    def __init__(self, tokenizer: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._opening, self._closing = self._tokenizer.encode("").ids
        self._speakers = {role: self._pieces(f"{role}:") for role in ("caller", "agent")}

    def of(self, turn: Turn, before: Sequence[Turn]) -> Iterator[Window]:
        """Each of the turn's segments is in exactly one. A later window's context is from the same turn."""
        context = self._context(before)
        speaker = self._speakers[turn.role]
        said: list[int] = []
        lengths: list[int] = []
        for segment in segments(turn.text):
            pieces = self._segment(turn.text, segment)[:WINDOW_PIECES]
            if len(said) + len(pieces) > WINDOW_PIECES:
                yield self._window(context, speaker, said, lengths)
                context, said, lengths = speaker + said[-OVERLAP_PIECES:], [], []
            said += pieces
            lengths.append(len(pieces))
        if lengths:
            yield self._window(context, speaker, said, lengths)

    def _window(self, context: list[int], speaker: list[int], said: list[int], lengths: list[int]) -> Window:
        lead = [self._opening, *context, self._closing, *speaker]
        spans, start = [], len(lead)
        for length in lengths:
            spans.append((start, start + length))
            start += length
        return Window([*lead, *said, self._closing], spans)

    def _context(self, before: Sequence[Turn]) -> list[int]:
        context: list[int] = []
        for turn in reversed(before):
            if (room := CONTEXT_PIECES - len(context)) <= 0:
                break
            # No piece is as long as this.
            ending = turn.text[-20 * room :]
            context = self._speakers[turn.role] + self._pieces(ending)[-room:] + context
        return context

    def _segment(self, text: str, segment: Segment) -> list[int]:
        return self._pieces(_MARKERS[segment.kind] + text[segment.start : segment.end]) or [self._closing]

    def _pieces(self, text: str) -> list[int]:
        short = _COSTLY.sub(lambda found: _SHOWN_AS[found.lastgroup or ""], text, concurrent=False)
        readable = short.translate(_PLAIN).encode(errors="replace").decode()
        pieces: list[int] = self._tokenizer.encode(readable, add_special_tokens=False).ids
        return pieces
