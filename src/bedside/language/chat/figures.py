"""Numbers on their way into English: put into digits before a model sees them, and compared afterwards."""

from collections import Counter
from dataclasses import dataclass

import regex
from text_to_num import Token, alpha2digit, find_numbers

# Those whose numbers in words can be read. Of any other, only digits are compared.
LANGUAGES = frozenset("de es fr it nl pt".split())

_TOKEN = regex.compile(r"[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*|\s+|.")
_DIGITS = regex.compile(r"\d+")
_ONE_BY_ONE = regex.compile(r"(?<![\d.,])\b(?:0\d+|\d)(?: (?:0\d+|\d)\b(?![.,]\d))+")
_WITH_COMMAS = regex.compile(r"(?<![\d.,])\b\d(?:, \d\b(?![.,]\d)){2,}")
_WITH_HYPHENS = regex.compile(r"\b\d(?:-\d\b){2,}")
_THOUSANDS = regex.compile(r"(?<=\b[1-9]\d{0,2}(?:[.,]\d{3})*)[.,](?=\d{3}\b)")
_CHAIN = regex.compile(r"\d+(?:[ ,./:-]{1,2}\d+)+")
_ID = regex.compile(r"\b(?=[A-Z\d-]*\d)[A-Z]+-?\d[A-Z\d]*\b|\b\d+(?![AP]M\b)[A-Z]+\d[A-Z\d]*\b")
_LETTERS_OF_ID = regex.compile(r"(?<=\S )\b[A-Z](?:[ ,-]{1,2}[A-Z]\b)*(?=[ ,-]{1,2}\d{3})")
# "Half past three" has no 30 in it.
_ROUND_MINUTES = regex.compile(r"(?<=\b\d\d?):(?:00|15|30|45)\b")
# A year said as "62" may be written in full.
_SHORT_YEAR = regex.compile(r"(?<=\b(?:\d\d?(?:st|nd|rd|th)?,|in|of) )(?:19|20)(\d\d)\b(?![.,-]?\d)")
_TWO = regex.compile(r"(?i)\b(?:twice|double|both|couple)\b")
# Alone, these are as often an article or a manner of speaking: "un momento", "mil gracias".
_LOOSE = (1, 1_000)
_ACUTE = str.maketrans("eou", "éóú")
_LENGTHS_OF_ACCENTED_NUMBERS = range(8, 11)


@dataclass(frozen=True)
class Figures:
    """A sentence with its numbers in digits, and what may also come out as one: "primero", "un"."""

    text: str
    loose: tuple[str, ...] = ()


class _Word(Token):  # type: ignore[misc]
    def __init__(self, word: str) -> None:
        self._word = word

    def text(self) -> str:
        return self._word


def in_figures(sentence: str, language: str) -> Figures:
    """Digits that were said one by one are joined, which a model copies far more surely."""
    # Digits of other scripts become ours.
    sentence = _DIGITS.sub(lambda digits: "".join(str(int(each)) for each in digits[0]), sentence)
    if language not in LANGUAGES:
        return Figures(sentence)
    words, loose = [_accented(word, language) for word in _TOKEN.findall(sentence)], []
    numbers = find_numbers([_Word(word) for word in words], language, 0)
    for number in numbers:
        is_in_a_row = any(
            other is not number
            and not "".join(words[min(number.end, other.end) : max(number.start, other.start)]).strip(" ,-")
            for other in numbers
        )
        if number.is_ordinal or (
            number.value in _LOOSE and number.end - number.start == 1 and not is_in_a_row
        ):
            loose += _DIGITS.findall(number.text)
        else:
            words[number.start : number.end] = [number.text, *[""] * (number.end - number.start - 1)]
    text = "".join(words)
    for spelt in (_ONE_BY_ONE, _WITH_COMMAS) if numbers else ():
        text = spelt.sub(lambda digits: "".join(_DIGITS.findall(digits[0])), text)
    return Figures(text, tuple(loose))


def _accented(word: str, language: str) -> str:
    """People who type leave out the accent of "veintitrés", without which it is not read as a number."""
    if language != "es" or not word.isascii() or len(word) not in _LENGTHS_OF_ACCENTED_NUMBERS:
        return word
    for place, letter in enumerate(word):
        spelling = word[:place] + letter.translate(_ACUTE) + word[place + 1 :]
        if spelling != word and alpha2digit(spelling, language).isdigit():
            return spelling
    return word


def keeps_figures(source: Figures, english: str) -> bool:
    """Whether every number and id is there as it was, and no other."""
    needed = _numbers(source.text)
    english = _WITH_HYPHENS.sub(
        lambda run: run[0] if run[0] in source.text else run[0].replace("-", ""), english
    )
    english = _SHORT_YEAR.sub(lambda year: year[0] if year[0] in needed else year[1], english)
    in_digits = alpha2digit(_TWO.sub("2", english), "en", 0)
    if needed - (_numbers(english) | _numbers(in_digits)):
        return False
    # A lone "one" or "second" is seldom a number, so only larger ones in words count as invented.
    stated = _numbers(alpha2digit(_ROUND_MINUTES.sub("", english), "en"))
    if stated - needed - Counter(source.loose):
        return False
    digits = ("".join(_DIGITS.findall(each)) for each in (english, in_digits))
    written = " ".join(digits)
    if not all("".join(_DIGITS.findall(chain)) in written for chain in _CHAIN.findall(source.text)):
        return False
    return _has_ids_of(source.text, english) and _has_ids_of(english, source.text)


def _numbers(text: str) -> Counter[str]:
    return Counter(_DIGITS.findall(_THOUSANDS.sub("", text)))


def _has_ids_of(text: str, other: str) -> bool:
    characters = "".join(filter(str.isalnum, other))
    ids = ["".join(filter(str.isalnum, each)) for each in _ID.findall(text)]
    letters = ["".join(filter(str.isalpha, each)) for each in _LETTERS_OF_ID.findall(text)]
    return all(each in characters for each in ids) and all(
        regex.search(rf"{each}\d", characters) for each in letters
    )
