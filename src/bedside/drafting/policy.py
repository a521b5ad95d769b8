"""A prompt or policy as sentences, each with its line, so that a citation is exact by construction."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, NamedTuple

from bedside.language.segments import Kind, Segment, segments

# A line this long that stops short of a sentence's end was probably wrapped by an editor.
WRAPPED_FROM_CHARACTERS = 45
MAX_QUOTE_CHARACTERS = 800

_QUOTED = re.compile(r"""["“]([^"“”]+)["”]|(?<!\w)['‘]((?:[^'‘’]|(?<=\w)['’](?=\w))+)['’](?!\w)""")
_TOOL = re.compile(
    r"(?<![\w{$@./-])(?:`([A-Za-z][\w.-]*)(?:\([^`]*\))?`|([a-z]+(?:_[a-z0-9]+|[A-Z][a-z]+)+)(?![\w@}]))"
)
_PLACEHOLDER = re.compile(r"[{\[<]|\$[A-Za-z]")
_TITLE = re.compile(r"</?[\w -]+>|\[[\w &/-]+\]")


@dataclass(frozen=True)
class Mention:
    """Words in quotation marks, or a name such as a tool has."""

    kind: Literal["phrase", "tool"]
    text: str


@dataclass(frozen=True)
class Sentence:
    line: int
    # Exactly as in the file.
    quote: str
    # The heading or the opening of a list that it stands under, such as "Never:".
    under: str = ""
    # It ends a sentence that `under` begins.
    continues: bool = False

    @property
    def words(self) -> str:
        """On one line, and whole."""
        return " ".join(f"{self.under if self.continues else ''} {self.quote}".split())

    @property
    def in_context(self) -> str:
        return self.words if self.continues or not self.under else f"({self.under}) {self.words}"

    @property
    def mentions(self) -> list[Mention]:
        """What a check could look for. A phrase with a blank to fill in is never said as it is written."""
        words = " ".join(self.quote.split())
        tools = [found[1] or found[2] for found in _TOOL.finditer(words)]
        phrases = [(found[1] or found[2]).strip(" .,") for found in _QUOTED.finditer(words)]
        phrases = [
            it for it in phrases if it not in tools and re.search(r"\w", it) and not _PLACEHOLDER.search(it)
        ]
        return list(
            dict.fromkeys(
                [*(Mention("tool", it) for it in tools), *(Mention("phrase", it) for it in phrases)]
            )
        )


def sentences_in(text: str) -> list[Sentence]:
    """Headings and the openings of lists are kept only as what the others stand under. Lines end in LF."""
    found: list[Sentence] = []
    heading, opening = "", None
    flowing = _unwrapped(text)
    parts = [_placed(part, flowing) for part in _parts(flowing)]
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        quote = text[part.start : part.end]
        opening = opening if opening and _is_under(part, opening) else None
        if (part.kind == "heading" and not quote.endswith((".", "!"))) or _TITLE.fullmatch(quote):
            heading, opening = quote, None
        elif quote.rstrip("*_").endswith(":") and following and _is_under(following, part):
            opening = part
        else:
            under = " ".join((text[opening.start : opening.end] if opening else heading).split())
            line = text.count("\n", 0, part.start) + 1
            found.append(Sentence(line, quote, under, continues=bool(opening) and part.starts_line))
    return found


class _Part(NamedTuple):
    start: int
    end: int
    kind: Kind
    indent: int
    starts_line: bool
    follows_gap: bool


def _placed(segment: Segment, text: str) -> _Part:
    line_start = text.rfind("\n", 0, segment.start) + 1
    before = text[line_start : segment.start]
    line_above = text[text.rfind("\n", 0, max(line_start - 1, 0)) + 1 : line_start]
    starts_line = not any(each.isalpha() for each in before)
    return _Part(*segment, len(before) - len(before.lstrip()), starts_line, not line_above.strip())


def _is_under(part: _Part, opening: _Part) -> bool:
    if opening.kind == "item":
        return part.indent > opening.indent
    return part.kind in ("item", "row") or (part.kind == "sentence" and not part.follows_gap)


def _unwrapped(text: str) -> str:
    """A space takes the place of each line break inside a sentence, so every position stays the same."""
    lines = text.split("\n")
    breaks = [
        " " if _is_wrapped(line.rstrip(), following.strip()) else "\n" for line, following in pairwise(lines)
    ]
    return "".join(line + end for line, end in zip(lines, [*breaks, ""], strict=True))


def _is_wrapped(line: str, following: str) -> bool:
    ours, next_ = segments(line), segments(following)
    if not (ours and next_) or ours[0].kind in ("heading", "row") or next_[0].kind != "sentence":
        return False
    is_open = not line.rstrip("\"'”’)*_").endswith((".", "!", "?", ">", ":"))
    # Some people write a rule on each line, with no full stop.
    goes_on = not following[0].isupper() or "." in following
    return is_open and goes_on and len(line) >= WRAPPED_FROM_CHARACTERS


def _parts(text: str) -> Iterator[Segment]:
    """A quotation of several sentences stays with the one that introduces it."""
    held: Segment | None = None
    for segment in segments(text):
        if held and _runs_on(text[held.start : held.end], text[held.end : segment.start]):
            held = held._replace(end=segment.end)
            continue
        if held:
            yield held
        held = segment
    if held:
        yield held


def _runs_on(words: str, gap: str) -> bool:
    is_in_quotation = sum(map(words.count, '"“”')) % 2 == 1
    return is_in_quotation and "\n" not in gap and len(words) < MAX_QUOTE_CHARACTERS
