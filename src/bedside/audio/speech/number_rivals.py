"""Hearing ids, codes, dates and amounts. How sure a recogniser is of a token says little about a number:
it may only be unsure where to put a hyphen. So whole hearings are compared, by the value that they give.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from text_to_num import alpha2digit

from bedside.audio.speech.hearing import Word
from bedside.audio.speech.number_names import MONTHS, in_words
from bedside.audio.speech.rivals import Stretch, likeliest, same_words, shares

_LONG_NUMBER = re.compile(r"\d(?:[ ,-]*\d){4}")
# Digit by digit, Whisper cannot write a year, an ordinal or a fraction.
_NO_ID = re.compile(r"\b\d\d?(?:st|nd|rd|th)?,? (?:19|20)\d\d\b|\d[./:]\d|\$|\d,\d{3}\b")
_APART = re.compile(r"(?<=\b[A-Z\d]),? (?=\d\b)")
# It runs "ID" into the id's own first letter: "member IDK 739".
_RUN_TOGETHER = re.compile(
    r"\b((?i:member|subscriber|patient|policy|your)) (?:ID|id)(?!s)([A-Za-z])"
    r"(?:[ -]?(?=\d)|(?= (?:zero|one|tw?o|three|fou?r|five|six|seven|eight|nine)\b))"
)
# Words that it writes for a digit or a letter, just before a digit.
_SOUND_ALIKE = {"to": "2", "for": "4", "are": "R", "our": "R", "said": "Z", "a": "A", "point": "."}
_SOUNDS_ALIKE = re.compile(rf"\b({'|'.join(_SOUND_ALIKE)}) (?=[A-Z]?\d)")
_MONTHS = "|".join(MONTHS)
# What makes up a value: digits, spelt letters, a decimal point and a month.
_VALUE = re.compile(rf"\d|\b(?!ID?\b)[A-Z]{{1,3}}(?![a-z])|\b[a-z](?= ?\d)|(?<=\b\d)\.(?=\d)|{_MONTHS}")
_TEEN_OR_TEN = re.compile(r"\$?(1[3-9]|[3-9]0)(?:mg)?\W*")
# Down a telephone line it leans to "sixteen" by this much, and is less sure of the two than it could be.
_TEEN_BIAS, _SHARPNESS = 1.0, 1.5

Hearings = list[tuple[list[str], float]]


def with_numbers(words: list[Word], stretch: Stretch) -> list[Word]:
    first = [word.text for word in words]
    if not _has_digit(first):
        return words
    if _RUN_TOGETHER.search(text := " ".join(first)):
        as_before, first = dict(zip(first, words, strict=True)), _id_apart(text).split()
        words = [as_before.get(each) or Word(each) for each in first]
    whole = _weighed(stretch.hearings())
    by_digit = _weighed(stretch.hearings(digit_by_digit=True)) if _LONG_NUMBER.search(" ".join(first)) else []
    hearings = whole + by_digit
    heard: list[Word] = []
    for place, *others in _places([first, *(each for each, _ in hearings)]):
        options = [(each[part], share) for (each, share), part in zip(hearings, others, strict=True)]
        if _has_digit(first[place]):
            text = " ".join(first[place])
            is_id = by_digit and _LONG_NUMBER.search(text) and not _NO_ID.search(text)
            heard += _likeliest_value(first[place], options if is_id else options[: len(whole)])
        else:
            heard += words[place]
    return [_teen_or_ten(heard, place, stretch) or word for place, word in enumerate(heard)]


def _teen_or_ten(words: Sequence[Word], place: int, stretch: Stretch) -> Word | None:
    """Of a number that stands alone. Whisper tells "sixteen" from "sixty" better than 16 from 60."""
    word, before = words[place], [each.text for each in words[:place]]
    after = [each.text for each in words[place + 1 : place + 2]]
    if not (found := _TEEN_OR_TEN.fullmatch(word.text)) or _value(before[-1:] + after):
        return None
    digit = int(found[1][found[1][0] == "1"])
    numbers = 10 + digit, 10 * digit
    spellings = [word.text.replace(found[1], str(number)) for number in numbers]
    if not set(word.rivals or ()) <= {Word(each).bare for each in spellings}:
        return None
    names = list(map(in_words, numbers))
    after = ["dollars"] if word.text[0] == "$" else ["milligrams"] if "mg" in word.text else after
    as_teen, as_ten = stretch.likelihoods([" ".join([*before, name, *after]) for name in names], names)
    likely = shares([_SHARPNESS * (as_teen - _TEEN_BIAS), _SHARPNESS * as_ten])
    return likeliest([([each], share) for each, share in zip(spellings, likely, strict=True)])[0]


def _has_digit(words: Sequence[str]) -> bool:
    return any(map(str.isdigit, "".join(words)))


def _weighed(hearings: Sequence[tuple[str, float]]) -> Hearings:
    texts, likelihoods = zip(*hearings, strict=True)
    words = (_id_apart(_APART.sub("", text)).split() for text in texts)
    return list(zip(words, shares(likelihoods), strict=True))


def _id_apart(text: str) -> str:
    return _RUN_TOGETHER.sub(lambda found: f"{found[1]} ID {found[2].upper()}", text)


def _places(hearings: Sequence[Sequence[str]]) -> Iterator[list[slice]]:
    """Cuts all hearings alike, at each word without a digit that they all have."""
    first, *others = hearings
    matches = [same_words(first, other) for other in others]
    cuts = [[0] * len(hearings)]
    for place, word in enumerate(first):
        if not _has_digit([word]) and all(place in match for match in matches):
            before = [place, *(match[place] for match in matches)]
            cuts += [before, [each + 1 for each in before]]
    for starts, stops in pairwise([*cuts, [len(each) for each in hearings]]):
        yield list(map(slice, starts, stops))


def _likeliest_value(first: list[str], options: Hearings) -> list[Word]:
    """Hearings that only write a value differently count as one, in the first plain spelling."""
    # A hearing that breaks off early has had fewer chances to be wrong, and is no rival.
    options = [(each, share) for each, share in options if 2 * len(_value(each)) > len(_value(first))]
    spellings: dict[str, list[str]] = {}
    for each in sorted(
        [first, *(each for each, _ in options)],
        key=lambda each: bool(_SOUNDS_ALIKE.search(" ".join(each))) or not _has_digit(each),
    ):
        spellings.setdefault(_value(each), each)
    total = sum(share for _, share in options)
    return likeliest([(spellings[_value(each)], share / total) for each, share in options] or [(first, 1)])


def _value(words: Sequence[str]) -> str:
    text = alpha2digit(" ".join(words), "en", threshold=0)
    text = _SOUNDS_ALIKE.sub(lambda word: _SOUND_ALIKE[word[1]], text)
    return "".join(_VALUE.findall(text)).upper()
