"""People's names: finding them, and knowing one again however it is said."""

import re
from difflib import SequenceMatcher
from functools import cache
from itertools import takewhile
from unicodedata import normalize

from bedside.language.english import is_function_word, plain
from bedside.language.medicines import is_drug
from bedside.language.phrasebook import Phrasebook
from bedside.language.spoken.words import Mention, Words

_PHRASES = Phrasebook("proof")
_TITLES = frozenset("mr mrs ms miss dr doctor jr sr ii iii".split())
_MAX_WORDS = 3
_MIN_LIKENESS = 0.8
_NICKNAMES = [
    set(names.split())
    for names in (
        "robert bob bobby", "william bill billy liam", "richard dick rick", "james jim jimmy", "john jack",
        "margaret peggy maggie meg", "elizabeth liz beth betty", "michael mike", "anthony tony", "thomas tom",
        "edward ted eddie", "charles chuck charlie", "katherine catherine kathleen kate kathy katie",
        "joseph joe", "david dave", "steven stephen steve", "susan sue", "andrew andy drew", "henry hank",
        "dorothy dot dottie", "lawrence larry", "rebecca becky", "nicholas nick", "gerald jerry",
    )
]  # fmt: skip


def names(text: str) -> list[Mention[str]]:
    """What follows a title or "my name is", and a common given name with a capitalised word after it.

    The value is in lower case, with no title and no accents.
    """
    return Words(text).scan(_name)


def _name(words: Words, index: int) -> tuple[str, int] | None:
    def is_capitalised(at: int) -> bool:
        return words.text[words[at].start : words[at].end][:1].isupper()

    def is_part(at: int) -> bool:
        is_joined = at == index or words[at].gap in (" ", "-")
        return is_joined and (is_capitalised(at) or is_stated) and could_be_name(words[at].text)

    before = words[index - 1].text
    is_stated = (words[index - 2].text, before) == ("name", "is") and words[index].gap == " "
    is_titled = before in _TITLES and words[index].gap in (" ", ". ")
    parts = [words[at].text for at in takewhile(is_part, range(index, index + _MAX_WORDS))]
    if parts and (is_stated or is_titled or (len(parts) > 1 and parts[0] in _given_names())):
        return " ".join(_letters(" ".join(parts))), index + len(parts)
    return None


@cache
def _given_names() -> frozenset[str]:
    from faker.providers.person.en import Provider

    return frozenset(name.lower() for name in Provider.first_names)


def could_be_name(word: str) -> bool:
    """Whether a lower-case word is none of those that commonly stand where a name would."""
    spelt = plain(word)
    is_common = (
        " " in spelt or is_function_word(spelt) or is_drug(spelt) or _PHRASES.not_a_name.fullmatch(spelt)
    )
    return len(spelt) > 1 and spelt.replace("'", "").isalpha() and word not in _TITLES and not is_common


def first_and_last(name: str) -> list[str]:
    """Of "Ana M. Ruiz" or "Ruiz, Ana", since people leave out the rest."""
    last, _, first = name.partition(",")
    parts = [part for part in _letters(f"{first} {last}") if part not in _TITLES]
    return parts[:1] + parts[1:][-1:]


def parts_said(parts: list[str], text: str) -> set[str]:
    """Those that the text has as a word, as two words ("o brien"), or letter by letter."""
    said = _letters(text)
    spelled = [letters.replace(" ", "") for letters in re.findall(r"\b(?:\w ){2,}\w\b", " ".join(said))]
    candidates = {*said, *map(str.__add__, said, said[1:]), *spelled}
    return {part for part in parts if any(is_same_name(part, word) for word in candidates)}


def _letters(text: str) -> list[str]:
    """Its words, in lower case, with no accent, apostrophe or possessive."""
    spaced = normalize("NFKD", re.sub(r"['’]s\b|[^\w'’]", " ", text.lower()))
    return "".join(each for each in spaced if each.isalpha() or each == " ").split()


def is_same_name(part: str, word: str) -> bool:
    """Whether a lower-case word is that part of a name, its short form, or a mishearing of it."""
    if word == part or any({part, word} <= names for names in _NICKNAMES):
        return True
    if len(word) >= 3 and part.startswith(word) and could_be_name(word):
        return True
    # Speech recognisers spell names as they sound.
    is_close = word[0] == part[0] and abs(len(word) - len(part)) < 3
    return is_close and SequenceMatcher(None, part, word).ratio() >= _MIN_LIKENESS
