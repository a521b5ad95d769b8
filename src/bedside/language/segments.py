"""Text cut into sentences, list items, table rows and headings. It is Bedside's only such splitter.

The libraries that were tried, sentencex and pySBD, run on after "vitamin D." and "Part B.", and cut inside
Markdown's "**Stop.**".
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import regex

Kind = Literal["sentence", "item", "row", "heading"]

# A longer stretch with no break in it is read in pieces, which keeps every reader's work linear.
MAX_SEGMENT_CHARACTERS = 400

_LINE = regex.compile(r"[^\n\r\u2028\u2029]+")
_MARKER = regex.compile(
    r"[\s>]*+(?:(?P<heading>#{1,6}\s)|(?P<row>(?=\|))|(?P<item>[-*+–]\s|[•◦▪]|(?:\*\*)?\d{1,2}[.)]\s(?=\s*\S)))?"
)
_MARKED: tuple[Kind, ...] = ("heading", "row", "item")
_STOP = regex.compile(r"""[.!?…؟।]++["'”’)\]*_]*+(?:\s++|$)|[。！？]++""")
_LAST_WORD = regex.compile(r"(?r)[\p{L}'’.]*+")
_HAS_WORD = regex.compile(r"[\p{L}\p{N}]")
_NEVER_LAST = frozenset("mr mrs ms mx dr dra drs prof sr sra srta vs e.g i.e approx ext apt ste".split())
# These end a sentence where a capital follows.
_SOMETIMES_LAST = frozenset(
    "a.m p.m etc no jr inc ave rd blvd jan feb mar apr jun jul aug sep sept oct nov dec".split()
)
_SENTENCE_OPENERS = frozenset(
    "i i'm i'll i've it it's is that that's the this we you your he she they do does did can could would "
    "how what when where please and but so if my call take thanks thank there a an are".split()
)
_FIRST_WORD = regex.compile(r"[\p{L}'’]*+\.?")


class Segment(NamedTuple):
    """`text[start:end]`, without a list's marker or a heading's hashes. An item may have several."""

    start: int
    end: int
    kind: Kind


def segments(text: str) -> list[Segment]:
    """In order. Every letter and digit is in one of them, but for the numbers of a list."""
    found = []
    for line in _LINE.finditer(text, concurrent=False):
        marker = _MARKER.match(text, *line.span(), concurrent=False)
        assert marker
        kind: Kind = next((each for each in _MARKED if marker[each] is not None), "sentence")
        whole = (marker.end(), line.end())
        for span in [whole] if kind == "row" else _sentences(text, *whole):
            found += [Segment(start, end, kind) for start, end in _pieces(text, *span)]
    return found


def sentences_of(text: str) -> list[str]:
    return [text[start:end] for start, end, _ in segments(text)]


def _sentences(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for stop in _STOP.finditer(text, start, end, concurrent=False):
        if not _goes_on(text, stop):
            yield start, stop.end()
            start = stop.end()
    yield start, end


def _goes_on(text: str, stop: "regex.Match[str]") -> bool:
    """Whether the mark belongs to an abbreviation, an initial or a pause."""
    mark, following = stop[0].rstrip(), text[stop.end() : stop.end() + 12]
    if mark in ("...", "…"):
        return not following[:1].isupper()
    last = _LAST_WORD.match(text, max(0, stop.start() - 12), stop.start(), concurrent=False)
    first = _FIRST_WORD.match(following, concurrent=False)
    if mark != "." or not (last and first):
        return False
    word = last[0].lower()
    if word in _NEVER_LAST:
        return True
    if word == "no":
        return following[:1].isdigit() and len(following.split()[0]) > 4
    if word in _SOMETIMES_LAST:
        return not following[:1].isupper()
    is_initial = len(word.rpartition(".")[2]) == 1 and not text[last.start() - 1 : last.start()].isdigit()
    return (is_initial or word == "st") and first[0].lower().replace("’", "'") not in _SENTENCE_OPENERS


def _pieces(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while start < end:
        stop = end
        if end - start > MAX_SEGMENT_CHARACTERS:
            limit = start + MAX_SEGMENT_CHARACTERS
            stop = max(text.rfind(" ", start + 1, limit), 0) or limit
        piece = text[start:stop]
        if _HAS_WORD.search(piece, concurrent=False):
            first = stop - len(piece.lstrip())
            yield first, first + len(piece.strip())
        start = stop
