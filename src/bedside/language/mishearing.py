"""Finding words in speech, where a recogniser chose their spelling and may have mistaken them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import Any

from jellyfish import levenshtein_distance

from bedside.audio.speech.drug_names import drug_named
from bedside.language import spoken
from bedside.language.passage import Passage
from bedside.language.spoken.words import Mention
from bedside.transcript import Turn

# How alike two stretches must sound, from 0 to 1, for one to be taken for a mishearing of the other.
LOOSELY, CLOSELY = 0.6, 0.8
_VAGUELY = 0.55

# A recogniser may cut one long word into this many more.
_EXTRA_WORDS = 3
_WORD = re.compile(r"[^\W_]+(?:['’.][^\W\d_]+)*")
_DIGITS = re.compile(r"\$?\b[A-Z]*\d\w*(?:[ .,:/-]{1,2}\d\w*)*")
_BRITISH = re.compile(r"(?<=\w{3}i)s(?=ation|e[ds]?$|ing$)")
_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph|v", "f"),
        ("c(?=[eiy])|z", "s"),
        ("x", "ks"),
        ("[cqg]", "k"),
        ("d", "t"),
        ("b", "p"),
        ("m", "n"),
        ("[hw<>]|e$", ""),
        ("[aeiouy]+", "a"),
        (r"(\D)\1+", r"\1"),
        (r"\d", "0"),
    )
]


@dataclass(frozen=True)
class _Token:
    """A word in lower case, or a whole number, code, date or dose in one spelling between < and >."""

    form: str
    start: int
    end: int
    is_doubtful: bool


def respelt(index: int, turn: Turn, wanted: str) -> Passage | None:
    """Where the turn has these very words, however they are spaced and their numbers written."""
    target = _tokens(wanted)
    form = _joined(target)
    return next(
        (
            Passage(index, turn, run[0].start, run[-1].end)
            for run in _runs(turn, target)
            if _joined(run) == form
        ),
        None,
    )


def misheard(index: int, turn: Turn, wanted: str, likeness: float) -> Passage | None:
    """Where the turn has other words that may have been these. Typed text has none."""
    if turn.doubtful is None:
        return None
    target = _tokens(wanted)
    # A drug name that could not be made out is garbled more than other words are.
    likeness = _VAGUELY if likeness == LOOSELY and drug_named(wanted) else likeness
    sound = _sound(target)
    rated = [(_similarity(_sound(run), sound), run) for run in _runs(turn, target)]
    best = max((rating for rating, _ in rated), default=0)
    # Only the best fits count, or a doubtful neighbour would excuse words that were heard clearly.
    fits = (run for rating, run in rated if rating >= max(likeness, best - 0.05))
    return next(
        (Passage(index, turn, run[0].start, run[-1].end) for run in fits if _may_be(run, target, likeness)),
        None,
    )


def _may_be(heard: Sequence[_Token], wanted: Sequence[_Token], likeness: float) -> bool:
    """Judges only the part in which the two differ."""
    for _ in ("from the start", "from the end"):
        same = len(
            list(takewhile(lambda pair: pair[0].form == pair[1].form, zip(heard, wanted, strict=False)))
        )
        heard, wanted = heard[same:][::-1], wanted[same:][::-1]
    if not (heard and wanted):
        return False
    similarity = _similarity(_sound(heard), _sound(wanted))
    has_value = "<" in _joined(wanted)
    if any(drug_named(token.form) and not token.is_doubtful for token in heard):
        # Other names were ruled out, but one that the recogniser's vocabulary lacks is heard as the nearest.
        return similarity >= CLOSELY and not drug_named(_joined(wanted))
    if any(token.is_doubtful for token in heard):
        return similarity >= likeness or has_value
    return similarity == 1 and not has_value


def spans_of_values(text: str) -> list[tuple[int, int]]:
    """Where its ids, dates, doses and other runs of digits are."""
    spans = [(token.start, token.end) for token in _tokens(text) if token.form[:1] == "<"]
    return spans + [found.span() for found in _DIGITS.finditer(text)]


def _tokens(text: str, doubtful: Sequence[str] = ()) -> list[_Token]:
    values: list[tuple[Mention[Any], str]] = [
        *((each, f"{each.value.amount.normalize():f}{each.value.unit}") for each in spoken.doses(text)),
        *((each, f"{each.value.year}-{each.value.month}-{each.value.day}") for each in spoken.dates(text)),
        *((each, each.value.lower()) for each in spoken.identifiers(text)),
    ]
    found = [(each.start, -each.end, f"<{form}>") for each, form in values]
    found += [
        (word.start(), -word.end(), _BRITISH.sub("z", re.sub(r"\W", "", word[0].lower())))
        for word in _WORD.finditer(text)
    ]
    unsure = {part for word in doubtful for part in _WORD.findall(word)}
    tokens: list[_Token] = []
    # Of those that start together the longest comes first, and a value before a word of its length.
    for start, end, form in sorted(found, key=lambda each: each[:2]):
        if not tokens or start >= tokens[-1].end:
            tokens.append(_Token(form, start, -end, not unsure.isdisjoint(_WORD.findall(text[start:-end]))))
    return tokens


def _runs(turn: Turn, target: Sequence[_Token]) -> Iterator[Sequence[_Token]]:
    tokens = _tokens(turn.text, turn.doubtful or ()) if target else []
    for first in range(len(tokens)):
        longest = min(len(target) + _EXTRA_WORDS, len(tokens) - first)
        for length in range(max(1, len(target) - _EXTRA_WORDS), longest + 1):
            yield tokens[first : first + length]


def _similarity(one: str, other: str) -> float:
    return 1 - levenshtein_distance(one, other) / max(len(one), len(other), 1)


def _joined(tokens: Sequence[_Token]) -> str:
    return "".join(token.form for token in tokens)


def _sound(tokens: Sequence[_Token]) -> str:
    return "".join(_sound_of(token.form) for token in tokens)


@lru_cache(4_096)
def _sound_of(form: str) -> str:
    """Letters that a telephone line confuses become one, and so do all digits."""
    for spelling, sound in _SOUNDS:
        form = spelling.sub(sound, form)
    return form
