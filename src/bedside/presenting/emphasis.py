"""The Markdown in an agent's reply, by position, so that it can be shown as text with its quotes marked."""

import re
from dataclasses import dataclass

_STRONG = re.compile(
    r"(?<![\w*])(?P<open>\*{1,3}|__)(?=[^\s*_])[^*\n]{1,300}?(?<!\s)(?P<close>(?P=open))(?![\w*])"
)
_HEADING = re.compile(r"^(?P<open>#{1,6} +)[^\n]+", re.MULTILINE)
_BULLET = re.compile(r"^ {0,12}([*+-]) ", re.MULTILINE)


@dataclass(frozen=True)
class Emphasis:
    """Only emphasis, headings and bullets. A link or an image stays as it was written, and leads nowhere."""

    strong: frozenset[int] = frozenset()
    hidden: frozenset[int] = frozenset()
    bullets: frozenset[int] = frozenset()

    def shown(self, text: str, place: int) -> str:
        return "" if place in self.hidden else "•" if place in self.bullets else text[place]


def emphasis_in(text: str) -> Emphasis:
    strong, hidden = set[int](), set[int]()
    for found in (*_STRONG.finditer(text), *_HEADING.finditer(text)):
        strong.update(range(*found.span()))
        hidden.update(place for mark in found.groupdict() for place in range(*found.span(mark)))
    bullets = (found.start(1) for found in _BULLET.finditer(text))
    return Emphasis(frozenset(strong), frozenset(hidden), frozenset(bullets))


def without_markdown(text: str) -> str:
    emphasis = emphasis_in(text)
    return "".join(emphasis.shown(text, place) for place in range(len(text)))
