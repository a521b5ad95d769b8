"""What capitals tell of a word, in a text whose writer uses them."""

from bedside.production.redaction.tokens import Token, Tokens
from bedside.production.redaction.vocabulary import Vocabulary

_LONGEST_ACRONYM = 5


def is_acronym(words: Vocabulary, tokens: Tokens, index: int) -> bool:
    """Such as ADA, eGFR or FACS, but not one word of a name in capitals."""

    def is_shouted(token: Token) -> bool:
        is_name = len(token.key) > 2 and words.is_listed_name(token.key)
        return token.text.isupper() and (is_name or len(token.key) > _LONGEST_ACRONYM)

    token = tokens[index]
    has_shape = 2 < len(token.key) <= _LONGEST_ACRONYM and token.text[1:].removesuffix("s").isupper()
    if not has_shape or len(tokens.all) < 4 or tokens.excerpt.text.isupper():
        return False
    if is_shouted(token) and tokens.excerpt.speaker is None:
        return False
    return not any(map(is_shouted, (tokens[index - 1], tokens[index + 1])))


def is_plain_word(words: Vocabulary, tokens: Tokens, index: int) -> bool:
    """One that no list has as a name, and that is written as no name would be."""
    token = tokens[index]
    is_in_label = token.gap == "_" or tokens[index + 1].gap == "_"
    return (
        token.key in words.dictionary
        and not words.is_listed_name(token.key)
        and (is_in_label or tokens.is_written_as_word(index))
    )
