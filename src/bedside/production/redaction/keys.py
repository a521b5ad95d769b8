"""How words are compared."""

import unicodedata


def key_of(word: str) -> str:
    """Spellings that differ only in case, accents or apostrophes share a key."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", word.casefold())))
