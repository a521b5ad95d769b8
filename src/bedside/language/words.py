"""A text as its words, in any language.

Matching keeps the interpreter's lock: handing it over for each word costs more than finding the word.
"""

import unicodedata

import regex

# What cannot be seen, and piles of accents, which take quadratic time to normalise.
_UNREAD = regex.compile(r"[\p{M}\p{Default_Ignorable_Code_Point}]{30,}|\p{Default_Ignorable_Code_Point}")
_RUN = r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*"
_WORD = regex.compile(rf"{_RUN}(?:'[\p{{L}}\p{{M}}]+)?")
_WORD_WITH_SIGNS = regex.compile(rf"{_RUN}(?:['.&]{_RUN})*|[$%]")


def words_of(text: str, *, signs: bool = False) -> list[str]:
    """In their own case. A number is a word; an emoji, or a letter that cannot be seen, is not.

    With `signs`, "2.5", "a.m" and "A&E" are one word each, and "$" and "%" are words.
    """
    visible = unicodedata.normalize("NFC", _UNREAD.sub("", text, concurrent=False))
    return (_WORD_WITH_SIGNS if signs else _WORD).findall(visible.replace("’", "'"), concurrent=False)


def folded(text: str) -> str:
    """The words alone, in lower case, for comparing two texts."""
    return " ".join(words_of(text)).casefold()
