"""The caller's words, as a scenario's goal may quote them."""

from bedside.language.passage import Passage
from bedside.language.reading import Reading, Said
from bedside.language.values import Value, values
from bedside.language.words import words_of
from bedside.production.redaction.aliases import is_alias
from bedside.transcript import Turn

MAX_WORDS = 28
_MAX_CHARACTERS_OF_A_COUNT = 3


def quote(text: str) -> str:
    words = text.replace('"', "'").rstrip(".").split()
    return " ".join(words[:MAX_WORDS]) + ("…" if len(words) > MAX_WORDS else "")


def quote_of_act(reading: Reading, said: Said) -> str:
    """Speech without punctuation runs on, so of a long sentence it is the stretch that does the act."""
    parts, start = [], said.start
    for value in _identifying(said):
        parts.append(said.turn.text[start : value.start].strip(" ,.").split())
        start = value.end
    parts.append(said.turn.text[start : said.end].lstrip(" ,.").split())
    step = MAX_WORDS // 2
    stretches = [
        " ".join(words[first : first + MAX_WORDS])
        for words in parts
        for first in range(0, max(1, len(words) - step), step)
    ]

    def rating(text: str) -> float:
        return max(reading.reader.rate(Turn(role=said.turn.role, text=text), (), said.act), default=0)

    return quote(max(stretches, key=rating) if len(stretches) > 1 else said.quote)


def identifies(sentence: Passage) -> bool:
    """A suite's test patients replace the identity in the facts, but could not in the goal."""
    return bool(_identifying(sentence)) or names_a_person(sentence.quote)


def names_a_person(text: str) -> bool:
    return any(is_alias(word.removesuffix("'s")) for word in words_of(text))


def _identifying(sentence: Passage) -> list[Value]:
    return [
        each
        for each in values(sentence, with_names=False)
        if len(each.characters) > _MAX_CHARACTERS_OF_A_COUNT or (each.date and each.date.year)
    ]
