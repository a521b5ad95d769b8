"""A text as its words.

Matching keeps the interpreter's lock: handing it over for each word costs more than finding the word.
"""

import unicodedata

import regex

# What cannot be seen, and piles of accents, which take quadratic time to normalise.
_UNREAD = regex.compile(r"[\p{M}\p{Default_Ignorable_Code_Point}]{30,}|\p{Default_Ignorable_Code_Point}")
_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:'[\p{L}\p{M}]+)?")


def words_of(text: str) -> list[str]:
    """In their own case. A number is a word; an emoji, or a letter that cannot be seen, is not."""
    visible = unicodedata.normalize("NFC", _UNREAD.sub("", text, concurrent=False))
    return _WORD.findall(visible.replace("’", "'"), concurrent=False)


def plain(text: str) -> str:
    """The words alone, in lower case, for comparing two texts or matching a phrase."""
    return " ".join(words_of(text)).casefold()
