"""Quantities: "1,250.50", "five hundred", "two point five", "one and a half"."""

from decimal import Decimal

from bedside.audio.speech import number_names
from bedside.language.spoken.words import Mention, Words

DIGITS = {name: value for value, name in enumerate(number_names.UNDER_TWENTY[:10])}
TEENS = {name: value for value, name in enumerate(number_names.UNDER_TWENTY[10:], 10)}
TENS = {name: 10 * value for value, name in enumerate(number_names.TENS, 2)}
ZEROS = frozenset({"oh", "o", "zero", "nought"})
_STARTS_A_NUMBER = frozenset({"a", *DIGITS, *TEENS, *TENS})
_MAX_DIGITS = 18


def below_hundred(words: Words, index: int) -> tuple[int, int] | None:
    name = words[index].text
    if name in TENS:
        unit = DIGITS.get(words.joined(index + 1), 0)
        return TENS[name] + unit, index + (2 if unit else 1)
    value = TEENS.get(name, DIGITS.get(name))
    return None if value is None else (value, index + 1)


def _scaled(words: Words, index: int, scales: tuple[tuple[str, int], ...]) -> tuple[int, int] | None:
    if not scales:
        return below_hundred(words, index)
    (name, size), smaller = scales[0], scales[1:]
    is_article = words[index].text == "a" and words.joined(index + 1) == name
    head = (1, index + 1) if is_article else _scaled(words, index, smaller)
    if head is None or words.joined(head[1]) != name:
        return head
    stop = head[1] + 1
    after = stop + (words.joined(stop) == "and")
    rest = _scaled(words, after, smaller) if words.joined(after) else None
    return (head[0] * size + rest[0], rest[1]) if rest else (head[0] * size, stop)


def cardinal(words: Words, index: int) -> tuple[int, int] | None:
    """A whole number in words, and the index after it."""
    if words[index].text not in _STARTS_A_NUMBER:
        return None
    return _scaled(words, index, (("million", 1_000_000), ("thousand", 1_000), ("hundred", 100)))


def _written(words: Words, index: int) -> tuple[Decimal, int] | None:
    digits, stop = words[index].text, index + 1
    if len(digits) > _MAX_DIGITS:
        return None
    if words[index].gap.endswith(" ."):
        return Decimal(f"0.{digits}"), stop
    while words[stop].gap == "," and words[stop].is_digits and len(words[stop].text) == 3:
        digits, stop = digits + words[stop].text, stop + 1
    if words[stop].gap == "." and words[stop].is_digits:
        return Decimal(f"{digits}.{words[stop].text}"), stop + 1
    if digits in ("1", "3") and words[stop].gap == "/" and words[stop].text in ("2", "4"):
        return Decimal(digits) / Decimal(words[stop].text), stop + 1
    return Decimal(digits), stop


def _decimals(words: Words, index: int) -> tuple[str, int]:
    digits = ""
    while name := words.joined(index):
        if name in ZEROS or words[index].is_digits:
            digits, index = digits + ("0" if name in ZEROS else name), index + 1
        elif part := below_hundred(words, index):
            digits, index = digits + str(part[0]), part[1]
        else:
            break
    return digits, index


def quantity(words: Words, index: int) -> tuple[Decimal, int] | None:
    word = words[index]
    if word.text == "half":
        return Decimal("0.5"), index + 1
    whole: tuple[Decimal | int, int] | None
    if word.text == "point" and words[index - 1].text not in ("this", "that", "the", "some", "which"):
        whole = (0, index)
    else:
        whole = _written(words, index) if word.is_digits else cardinal(words, index)
    if whole is None:
        return None
    value, stop = Decimal(whole[0]), whole[1]
    if words[stop].text == "point":
        digits, after = _decimals(words, stop + 1)
        if digits:
            return value + Decimal(f"0.{digits}"), after
    if [words.joined(stop + step) for step in range(3)] == ["and", "a", "half"]:
        return value + Decimal("0.5"), stop + 3
    return (value, stop) if stop > index else None


def numbers(text: str) -> list[Mention[Decimal]]:
    """Every quantity. A string of digits said one by one is several; `identifiers` reads it as one."""
    return Words(text).scan(quantity)
