"""A passage's remaining words, as the search for names sees them."""

import re
from dataclasses import dataclass, field

from bedside.production.redaction.passage import Passage
from bedside.production.redaction.tagger import Tag
from bedside.production.redaction.vocabulary import key_of

_WORD = re.compile(r"(?:[^\W\d_][\u0300-\u036f]*)+(?:['’][^\W\d_]+)?")
_POSSESSIVE = re.compile(r"(?i)(?<!\bit)(?<!\bhe)(?<!\bshe)(?<!\blet)['’]s$")


@dataclass
class Token:
    text: str
    start: int
    gap: str
    is_possessive: bool = False
    key: str = field(init=False)
    tag: Tag = field(default_factory=Tag)
    is_name: bool = False

    def __post_init__(self) -> None:
        self.key = key_of(self.text)

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def goes_on(self) -> bool:
        """Nothing but a space or a hyphen parts it from the word before."""
        return self.gap in (" ", "-", "_")

    @property
    def is_capitalised(self) -> bool:
        """In the middle of a sentence, where only a name would be."""
        return self.text.istitle() and self.gap in (" ", "-", ", ") and len(self.key) > 1


class Tokens:
    """Looking past either end gives an empty word."""

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.all: list[Token] = []
        text, end = passage.rest(), 0
        for match in _WORD.finditer(text):
            word = _POSSESSIVE.sub("", match[0])
            gap = text[end : match.start()] if end else "\n"
            self.all.append(Token(word, match.start(), gap[:1] if gap.isspace() else gap, word != match[0]))
            end = match.end()

    def __getitem__(self, index: int) -> Token:
        return self.all[index] if 0 <= index < len(self.all) else Token("", 0, "\n")

    def before(self, index: int) -> str:
        """The text just before a word, in lower case."""
        start = self[index].start
        return self.passage.text[max(0, start - 45) : start].lower().replace("’", "'").replace("_", " ")

    def after(self, index: int) -> str:
        end = self[index].end
        return self.passage.text[end : end + 40].lower().replace("’", "'")

    def ends_phrase(self, index: int) -> bool:
        return not self[index + 1].goes_on
