"""An excerpt's remaining words, as the search for names sees them."""

import re
from dataclasses import dataclass, field

from bedside.language.spoken.words import Words
from bedside.production.redaction.excerpt import Excerpt
from bedside.production.redaction.keys import key_of
from bedside.production.redaction.tagger import Tag

# An accent that no letter is composed with, as in Yoruba, must not cut a name in two.
_LOOSE_ACCENT = re.compile(r"(?<=[^\W\d_])[\u0300-\u036f]+")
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
    is_harmless: bool = False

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

    def __init__(self, excerpt: Excerpt) -> None:
        self.excerpt = excerpt
        self.all: list[Token] = []
        text, end = excerpt.rest(), 0
        words = Words(_LOOSE_ACCENT.sub(lambda accents: "x" * len(accents[0]), text))
        for word in (words[index] for index in range(len(words)) if not words[index].is_digits):
            said, gap = text[word.start : word.end], text[end : word.start] if end else "\n"
            name = _POSSESSIVE.sub("", said)
            self.all.append(Token(name, word.start, gap[:1] if gap.isspace() else gap, name != said))
            end = word.end

    def __getitem__(self, index: int) -> Token:
        return self.all[index] if 0 <= index < len(self.all) else Token("", 0, "\n")

    def before(self, index: int) -> str:
        """The text just before a word, in lower case."""
        start = self[index].start
        return self.excerpt.text[max(0, start - 45) : start].lower().replace("’", "'").replace("_", " ")

    def after(self, index: int) -> str:
        end = self[index].end
        return self.excerpt.text[end : end + 40].lower().replace("’", "'")

    def is_written_as_word(self, index: int) -> bool:
        """In lower case, by someone who gives names a capital."""
        ends_name = self[index].gap == "-" and self[index - 1].text.istitle()
        return self.excerpt.has_capitals and self[index].text.islower() and not ends_name

    def ends_phrase(self, index: int) -> bool:
        return not self[index + 1].goes_on
