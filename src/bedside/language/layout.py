"""Text as a model lays it out, in Markdown, lists and tables, turned into sentences of `marked` words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from bedside.language.clauses import VALUE, marked
from bedside.language.segments import Kind, segments
from bedside.language.spoken import Mention

T = TypeVar("T")

_UNSAID = re.compile(
    r"~~[^~\n]{1,200}~~|\]\([^()\s]{1,500}\)|https?://\S+|(?<=[a-z.])\[\^?\d{1,2}\]|</?[a-z]{1,12} ?/?>"
    r"|```[a-z]{0,12}(?=\n)|\\[a-z]{1,12}|[*`§]|\$(?!\d)|(?<!\w)_+|(?<!_)_+(?!\w)"
)
# A tick or a cross that is all of a field's value.
_TICK = re.compile(r"(?<=[:—]) {0,9}(?:(?P<yes>[✅✔✓])|(?P<no>[❌✗✘]))(?![ \ufe0f]{0,9}[\w§])")
_RULE = re.compile(r"[ |]*\r?\n[ |:]*--")
# Under such headings, a row's first cell names its second.
_NAMES_NO_FIELD = frozenset(["", "value", "detail", "details", "result", "answer"])


@dataclass(frozen=True)
class MarkedSentence(Generic[T]):
    """`text[start:end]`. Each `VALUE` in `words` stands for the next of `values`."""

    start: int
    end: int
    kind: Kind
    words: str
    values: tuple[T, ...]


def without_markup(text: str) -> str:
    """Emphasis, links, tags and what is struck out become spaces, so that positions stay."""
    return _UNSAID.sub(lambda markup: " " * len(markup[0]), text)


def marked_sentences(text: str, mentions: Iterable[Mention[T]] = ()) -> list[MarkedSentence[T]]:
    """A table's row reads "heading: cell; heading: cell". No sentence ends inside a mention."""
    visible, pending = without_markup(text), sorted(mentions, key=lambda each: -each.start)
    found, headings, position = [], [""], 0
    for start, end, kind in segments(text):
        start = position = max(start, position)
        said, values = "", []
        while pending and pending[-1].start < end:
            if (mention := pending.pop()).start >= position:
                said, position = f"{said}{visible[position : mention.start]}{VALUE}", mention.end
                values.append(mention.value)
        said, position = said + visible[position:end], max(position, end)
        if kind != "row":
            headings = [""]
        elif _RULE.match(text, end) and not values:
            headings = _cells(said)
            continue
        else:
            said = _row(headings, _cells(said))
        if words := marked(_TICK.sub(lambda tick: f" {tick.lastgroup}", said)):
            found.append(MarkedSentence(start, position, kind, words, tuple(values)))
    return found


def _cells(row: str) -> list[str]:
    return [cell.strip() for cell in row.strip(" |").split("|")]


def _row(headings: list[str], cells: list[str]) -> str:
    if len(headings) != len(cells) or headings[-1].lower() in _NAMES_NO_FIELD:
        return (": " if len(cells) == 2 else " — ").join(cells)
    return "; ".join(f"{heading}: {cell}" for heading, cell in zip(headings, cells, strict=True))
