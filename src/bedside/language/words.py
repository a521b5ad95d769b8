"""A text as its sentences and words."""

import unicodedata

import regex

_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:'[\p{L}\p{M}]+)?")
_SENTENCE_END = regex.compile(r"(?<=[.!?;])\s+|[\n。！？؟।]")


def words_of(text: str) -> list[str]:
    """In their own case. A number is a word; an emoji, or a letter that cannot be seen, is not."""
    return _WORD.findall(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).replace("’", "'"))


def plain(text: str) -> str:
    """The words alone, in lower case, for comparing two texts or matching a phrase."""
    return " ".join(words_of(text)).casefold()


def sentences_of(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]
