"""Names and numbers inside labels that a program made: a call's id, a tool's name, an argument's key."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from bedside.production.redaction.aliases import Aliases, in_case_of
from bedside.production.redaction.excerpt import Excerpt
from bedside.production.redaction.keys import key_of
from bedside.production.redaction.scrambler import Scrambler
from bedside.production.redaction.vocabulary import GRAMMAR, Vocabulary

MAX_ID_CHARACTERS = 200

_PART = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*")
# A UUID, or a long run in which letters and digits take turns, spells things only by chance.
_RANDOM = re.compile(r"(?i)[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=(?:[a-z]*\d+){3})[\da-z]{12,}")
_PERSONAL = re.compile(
    r"(?i)@|(?<![^\W_])(?:1?\d{3}[-. ]?\d{3}[-. ]?\d{4}|\d{3}-\d\d-\d{4})(?![^\W_])|"
    r"(?<![a-z])(?:mrn|ssn|mbi|dob|member|patient|pt|acct|account|chart|policy)"
    r"[ _#:-]?(?:id|no)?[ _#:-]?[a-z]?\d{4}|"
    r"(?<!\d)(?:(?:19\d\d|20[01]\d)[-_./]?[01]\d[-_./]?[0-3]\d|\d\d?[-_./]\d\d?[-_./](?:19\d\d|20[01]\d))(?!\d)"
)
_HANDLE = re.compile(
    r"(?<![\w-])(?=[A-Za-z_]{0,80}\d{3})"
    r"(?:(?:[A-Za-z\d]{1,30}_){1,5}[A-Za-z\d]{1,30}|[A-Za-z][a-z]{5,30}\d{3,12})(?![\w-])"
)
_WORD_OR_DIGITS = re.compile(r"\d+|[A-Za-z]+")
_KINDS_OF_ID = frozenset("appt apt acct clm mem pat rec ref req txn usr".split())
_TITLES = ("mr", "mrs", "ms", "dr")


def is_telling(call_id: str, excerpts: Sequence[Excerpt], words: Vocabulary) -> bool:
    """Whether a platform's id holds a name, a patient's number or anything that was taken out of the call."""
    if len(call_id) > MAX_ID_CHARACTERS:
        return True
    plain = _RANDOM.sub(" ", call_id)
    keys = [key_of(part) for part in _PART.findall(plain)]
    taken = {
        part
        for excerpt in excerpts
        for quote in excerpt.replaced()
        for part in [*map(key_of, _PART.findall(quote)), "".join(filter(str.isdigit, quote))]
        if len(part) > 2
    }
    numbers = re.findall(r"\d{5,}", call_id)
    return (
        bool(_PERSONAL.search(plain))
        or not taken.isdisjoint([*keys, *numbers])
        or any(_holds_name(key, words, taken) for key in keys if len(key) > 2)
        or bool(_full_names(keys, words))
    )


def _holds_name(key: str, words: Vocabulary, taken: set[str]) -> bool:
    """A name, or one with an initial or another name before it: "wgreen"."""
    if not words.is_unfamiliar(key) or words.is_only_a_word(key):
        return False
    return key in words.names or any(
        key[cut:] in taken
        or (key[cut:] in words.family_names and (cut == 1 or key[:cut] in words.given_names))
        for cut in range(1, len(key) - 3)
    )


def _full_names(keys: list[str], words: Vocabulary) -> set[int]:
    """The positions of a given name or a title, and of the family name after it."""
    return {
        position
        for at, (first, last) in enumerate(pairwise(keys))
        if last in words.family_names and last not in GRAMMAR
        if first in _TITLES or (first in words.given_names and not words.is_everyday(first))
        for position in ((at + 1,) if first in _TITLES else (at, at + 1))
    }


def hide_handles(
    excerpts: Sequence[Excerpt], words: Vocabulary, aliases: Aliases, scrambler: Scrambler
) -> None:
    """Ids made of words, such as `ann_lee_1954`. With its letters scrambled, a name could be worked out."""
    for excerpt in excerpts:
        for handle in _HANDLE.finditer(excerpt.rest()):
            if _RANDOM.search(handle[0]) or len(re.findall(r"\d+", handle[0])) > 1:
                continue
            for part in _WORD_OR_DIGITS.finditer(excerpt.text, *handle.span()):
                key = part[0].lower()
                if key.isdigit():
                    excerpt.replace(*part.span(), partial(scrambler.scramble, scrambler.add(key), key))
                elif words.is_listed_name(key) or not (words.is_everyday(key) or key in _KINDS_OF_ID):
                    excerpt.replace(*part.span(), partial(_alias, aliases, part[0]))


def _alias(aliases: Aliases, word: str) -> str:
    return in_case_of(word, aliases.of(word.lower()))


def without_names(label: str, words: Vocabulary, aliases: Aliases) -> str:
    """Criteria match on a tool's name, so a patient called Book leaves `book_visit` as it is."""
    keys = [key_of(part) for part in _PART.findall(label)]
    known = [aliases.kinds.get(key) in ("given", "family") for key in keys]
    names = _full_names(keys, words) | {
        at
        for at, key in enumerate(keys)
        if known[at] and (not words.is_everyday(key) or sum(known[max(at - 1, 0) : at + 2]) > 1)
    }
    positions = iter(range(len(keys)))

    def say(part: re.Match[str]) -> str:
        return in_case_of(part[0], aliases.of(key_of(part[0]))) if next(positions) in names else part[0]

    return _PART.sub(say, label)
