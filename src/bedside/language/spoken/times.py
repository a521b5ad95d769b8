"""Times of day: "14:30", "2:30 PM", "half past two", "at nine"."""

from dataclasses import dataclass

from bedside.language.english import is_function_word
from bedside.language.spoken.numbers import DIGITS, ZEROS, below_hundred
from bedside.language.spoken.words import Mention, Words

_PARTS_OF_HOUR = {"half": 30, "quarter": 15, "five": 5, "ten": 10, "twenty": 20}
_IS_PM = {"am": False, "morning": False, "pm": True, "afternoon": True, "evening": True, "tonight": True}


@dataclass(frozen=True, eq=False)
class SpokenTime:
    """`hour` is from 0 to 23. Where the half of the day was not said, it equals the time in either half."""

    hour: int
    minute: int = 0
    half_is_known: bool = True

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, SpokenTime):
            return NotImplemented
        hours = 24 if self.half_is_known and other.half_is_known else 12
        return (self.hour % hours, self.minute) == (other.hour % hours, other.minute)

    def __hash__(self) -> int:
        return hash((self.hour % 12, self.minute))


def _number(words: Words, index: int) -> tuple[int, int] | None:
    word = words[index]
    if word.is_digits:
        return (int(word.text), index + 1) if len(word.text) <= 2 else None
    return below_hundred(words, index)


def _minutes(words: Words, index: int) -> tuple[int, int] | None:
    word = words[index]
    if word.is_digits:
        return (int(word.text), index + 1) if len(word.text) == 2 and word.gap in (":", ".", " ") else None
    if words.joined(index) in ZEROS and words.joined(index + 1) in DIGITS:
        return DIGITS[words[index + 1].text], index + 2
    number = below_hundred(words, index) if words.joined(index) else None
    return number if number and number[0] >= 10 else None


def _half_of_day(words: Words, index: int) -> tuple[bool, int] | None:
    """Whether it is after noon, and the index after the words that say so."""
    name = words.joined(index)
    if name in ("a", "p") and words[index + 1].text == "m":
        return name == "p", index + 2
    if name == "this" or (name, words.joined(index + 1)) == ("in", "the"):
        index += 1 if name == "this" else 2
    name = words.joined(index)
    return (_IS_PM[name], index + 1) if name in _IS_PM else None


def spoken_time(words: Words, index: int) -> tuple[SpokenTime, int] | None:
    name, link = words[index].text, words.joined(index + 1)
    if name in ("noon", "midday", "midnight"):
        return SpokenTime(0 if name == "midnight" else 12), index + 1
    shift = 0
    # "Five to ten" is more often a range.
    if name in _PARTS_OF_HOUR and (link == "past" or (name == "quarter" and link in ("after", "to"))):
        shift, index = _PARTS_OF_HOUR[name] * (-1 if link == "to" else 1), index + 2
    if (number := _number(words, index)) is None:
        return None
    hour, stop = number
    has_colon = words[stop].gap == ":"
    minute, stop = _minutes(words, stop) or (0, stop)
    has_colon &= stop > number[1]
    stop += has_colon and words[stop].gap == ":" and words[stop].is_digits
    is_marked = has_colon or bool(shift) or words.joined(stop) in ("o'clock", "o’clock", "oclock")
    stop += words.joined(stop).endswith("clock")
    half = _half_of_day(words, stop)
    if hour > (23 if has_colon else 12) or minute > 59:
        return None
    if not (is_marked or half or _is_bare_time(words, index, stop)):
        return None
    is_known = bool(half) or hour > 12 or words[index].text.startswith("0")
    if half:
        hour, stop = hour % 12 + 12 * (half[0] or hour > 12), half[1]
    return SpokenTime(*divmod((60 * hour + minute + shift) % 1440, 60), is_known), stop


def _is_bare_time(words: Words, index: int, stop: int) -> bool:
    """As in "at two thirty", and not in "at two locations" or "at two twelve, five five five"."""
    after = words[stop]
    goes_on = after.is_digits or after.text in ZEROS or below_hundred(words, stop)
    is_last = not words.joined(stop) or is_function_word(after.text)
    return words[index - 1].text == "at" and words[index].gap == " " and is_last and not goes_on


def times(text: str) -> list[Mention[SpokenTime]]:
    return Words(text).scan(spoken_time)
