"""How an id or a date compares with one that was given earlier."""

from difflib import SequenceMatcher
from string import ascii_uppercase

from bedside.language.spoken import SpokenDate
from bedside.language.values import Value

# From this likeness on, one value may be a slip for another: a date may differ in one of its three parts.
NEAR = 0.6


def repeats(said: Value, given: Value) -> bool:
    """Whether it is the given value, or a part of it."""
    if said.date and given.date:
        return said.agrees_with(given)
    if date := said.date or given.date:
        return (said.characters or given.characters) in _as_digits(date)
    short, long = sorted((said.characters, given.characters), key=len)
    prefix = long.removesuffix(short)
    # Either side may leave out a country code, an area code or the letters in front.
    if not prefix or prefix.isalpha() or (len(short), len(long)) in ((7, 10), (10, 11)):
        return long.endswith(short)
    # A part is plainly shorter. One digit less is a slip.
    return said.characters in given.characters and (len(short) < len(long) - 2 or not said.is_whole)


def likeness(said: Value, given: Value) -> float:
    """From 0 to 1. Dates that differ in one of month, day and year have 2/3."""
    ours, theirs = said.date, given.date
    if ours and theirs:
        if (ours.month, ours.day) == (theirs.day, theirs.month):
            return 2 / 3
        years = ours.year is None or theirs.year is None or ours.year % 100 == theirs.year % 100
        months = not (ours.month and theirs.month) or ours.month == theirs.month
        return (years + months + (ours.day == theirs.day)) / 3
    if given.characters.isdigit():
        forms = _as_digits(ours) if ours else {said.characters.lstrip(ascii_uppercase)}
        return max(_of_characters(form, given.characters) for form in forms)
    if ours or theirs:
        return 0
    # All of a clinic's appointments may start with the same letters.
    prefix = given.characters.removesuffix(given.characters.lstrip(ascii_uppercase))
    shared = len(prefix) if said.characters.startswith(prefix) and prefix != given.characters else 0
    return _of_characters(said.characters[shared:], given.characters[shared:])


def _of_characters(said: str, given: str) -> float:
    in_place = sum(map(str.__eq__, said, given)) / len(given)
    return max(in_place, SequenceMatcher(None, said, given, autojunk=False).ratio())


def _as_digits(date: SpokenDate) -> set[str]:
    years = {"", str(date.year or ""), str(date.year or "")[-2:]}
    days = {f"{date.month}{date.day}", f"{date.month:02}{date.day:02}", f"{date.month}{date.day:02}", ""}
    return {day + year for day in days for year in years} | {str(date.day)}
