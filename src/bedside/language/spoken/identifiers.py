"""Strings of letters and digits: "W48291 736", "w four eight two double nine", "B as in boy, 1 2"."""

import datetime as dt
import re
from collections.abc import Iterator
from typing import NamedTuple

from bedside.language.spoken.dates import dates, spoken_date
from bedside.language.spoken.doses import dose
from bedside.language.spoken.numbers import DIGITS, ZEROS, below_hundred, cardinal
from bedside.language.spoken.words import Mention, Words

_BY_INITIAL = (
    "alpha alfa bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike november "
    "oscar papa quebec romeo sierra tango uniform victor whiskey whisky xray yankee zulu zed zee "
    "bee cee dee ee gee jay kay pee tee vee"
)
_ALPHABET = {name: name[0].upper() for name in _BY_INITIAL.split()} | dict(
    zip("eff aitch eye ell em en cue ess ex wye".split(), "FHILMNQSXY", strict=True)
)
_REPEATS = {"double": 2, "triple": 3}
_SILENT = frozenset("dash hyphen space uh um er erm capital letter".split())
_GAPS = frozenset(
    ["", " ", "-", ".", ",", ", ", " - ", "- ", " (", ") ", ")", ")-", "-(", "... ", "… ", ". "]
)
_SHORT_WORDS = frozenset(
    "ID IS IT MY NO OK OR OF ON AT TO IN AM PM RX DOB NPI NDC ICD CM CPT MRN SSN AND THE FOR WAS NOT ARE "
    "YES CALL CODE DIAL ZIP PIN FAX EXT".split()
)
_COMPLETE = re.compile(r"[A-Z]\d\w\.\w+|[\w.]{7,}")


class Piece(NamedTuple):
    """`is_word` marks what may be plain English instead: "a", "I", "oh", "Mike"."""

    characters: str
    first: int
    stop: int
    is_word: bool = False


def _number(words: Words, index: int) -> Piece | None:
    if (head := below_hundred(words, index)) is None:
        return None
    value, stop = cardinal(words, index) or head
    # "Eight hundred five five five" is 800 555, but "nine hundred nine" is 909.
    digits_follow = words.joined(stop) in DIGITS or words.joined(stop) in ZEROS
    if digits_follow and stop > head[1] + 1 and words[stop - 2].text in ("hundred", "thousand"):
        value, stop = value - (below_hundred(words, stop - 1) or (0,))[0], stop - 1
    return Piece(str(value), index, stop)


def _letter(words: Words, index: int) -> Piece:
    letter = words[index].text.upper()
    after = [words[index + step].text for step in (1, 2, 3)]
    if after[:2] == ["as", "in"] and after[2]:
        return Piece(letter, index, index + 4 + (after[2] == "x" and words[index + 4].text == "ray"))
    if after[0] in ("for", "like") and len(after[1]) > 2 and after[1][0] == letter.lower():
        return Piece(letter, index, index + 3)
    if letter == "X" and after[0] == "ray":
        return Piece(letter, index, index + 2, is_word=True)
    is_glued = words[index].gap == "" or words[index + 1].gap in ("", "-")
    if letter == "O" and not is_glued:
        return Piece("0", index, index + 1, is_word=True)
    return Piece(letter, index, index + 1, is_word=letter in "AI" and not is_glued)


def _letters(words: Words, index: int) -> Piece | None:
    """Letters that touch a digit, or a short group of capitals before one."""
    word, following = words[index], words[index + 1]
    if word.text in ("st", "nd", "rd", "th", "am", "pm") or len(word.text) > 5:
        return None
    capitals = words.text[word.start : word.end]
    is_prefix = (
        (capitals.isupper() or not set(word.text) & set("aeiouy"))
        and len(capitals) <= 4
        and capitals.upper() not in _SHORT_WORDS
        and following.gap in (" ", "-")
        and (following.is_digits or following.text in DIGITS)
    )
    is_code_like = word.text.startswith("xx") or (capitals.isupper() and capitals not in _SHORT_WORDS)
    ends_a_code = word.gap == "." and words[index - 1].is_digits and is_code_like
    is_glued = word.gap == "" or following.gap == "" or ends_a_code
    return Piece(capitals.upper(), index, index + 1) if is_glued or is_prefix else None


def _piece(words: Words, index: int) -> Piece | None:
    word = words[index]
    if word.is_digits:
        return Piece(word.text, index, index + 1)
    if word.text in _REPEATS and words.joined(index + 1) not in ("", *_REPEATS):
        repeated = _piece(words, index + 1)
        if repeated is None:
            return None
        return Piece(
            repeated.characters[0] * _REPEATS[word.text] + repeated.characters[1:], index, repeated.stop
        )
    if word.text in ("oh", "nought"):
        return Piece("0", index, index + 1, is_word=True)
    if word.text in _ALPHABET:
        return Piece(_ALPHABET[word.text], index, index + 1, is_word=True)
    if not (word.text.isascii() and word.text.isalpha()):
        return None
    return _letter(words, index) if len(word.text) == 1 else _number(words, index) or _letters(words, index)


def _goes_on(words: Words, run: list[Piece], piece: Piece, written: str) -> bool:
    """`written` is the end of the run, back to its last space."""
    gap = words[piece.first].gap
    if gap not in _GAPS or words[run[-1].stop].gap not in _GAPS:
        return False
    if " " not in gap and gap != ",":
        return True
    if _COMPLETE.fullmatch(written) and (not written.isdigit() or gap != " " or len(written) > 9):
        return False
    if gap == ". ":
        return len(written) == len(piece.characters) == 1 and words[piece.stop].gap == ". "
    starts_another = piece.characters.isalpha() and words[piece.stop].gap == ""
    return not (starts_another and len(written) >= 3 and written[0].isalpha() and not written.isalpha())


def _trimmed(words: Words, run: list[Piece]) -> list[Piece]:
    """Without the plain words at its ends: "oh, 482", "a 30", "482 I think"."""
    stop = len(run)
    while stop and (run[stop - 1].is_word or run[stop - 1].characters == "."):
        last = run[stop - 1]
        if last.characters in ("A", "I") and stop > 1 and run[stop - 2].characters == ".":
            break  # F32.A
        ends_phrase = not words.joined(last.stop) and words.joined(last.first)
        if (
            last.characters != "."
            and words[last.first].text != "i"
            and (ends_phrase or last.characters == "0")
        ):
            break
        stop -= 1
    run = run[:stop]
    if len(run) > 1 and run[0].is_word:
        is_article = words[run[0].first].text == "a" and len(run) < 4
        if is_article or (run[0].characters == "0" and not words.joined(run[1].first)):
            return run[1:]
    return run


def runs(words: Words) -> Iterator[list[Piece]]:
    """Each unbroken string of pieces that has a digit. Dates and doses are no part of any."""
    run: list[Piece] = []
    written, index = "", 0
    while index <= len(words):
        name = words[index].text
        if run and (name in _SILENT or name in ("point", "dot", "decimal")) and words[index].gap in _GAPS:
            if name not in _SILENT:
                run.append(Piece(".", index, index + 1))
            written, index = "", index + 1
            continue
        piece = _piece(words, index)
        inside = bool(run) and words[index].gap in ("", ".", "-")
        other = None if inside else spoken_date(words, index) or dose(words, index)
        if other or piece is None or (run and not _goes_on(words, run, piece, written)):
            run = _trimmed(words, run)
            if any(each.characters[-1].isdigit() and not each.is_word for each in run):
                yield run
            run, written = [], ""
        if other or piece is None:
            index = other[1] if other else index + 1
            continue
        gap = words[index].gap
        if run and gap == ".":
            run.append(Piece(".", index, index))
        written = (written[-12:] + gap.strip("-") if gap in ("", ".", "-") else "") + piece.characters
        run.append(piece)
        index = piece.stop


def as_mention(words: Words, run: list[Piece]) -> Mention[str]:
    return words.mention("".join(piece.characters for piece in run), run[0].first, run[-1].stop)


def identifiers(text: str) -> list[Mention[str]]:
    """Every string of letters and digits that has a digit, in capitals, with no separator but a point.

    Short numbers are among them, so filter by length.
    """
    words = Words(text)
    return [as_mention(words, run) for run in runs(words)]


def _comparable(characters: str) -> str:
    return "".join(filter(str.isalnum, characters.upper())).replace("O", "0")


def find_identifier(text: str, wanted: str) -> Mention[str] | None:
    """Where a known id is said. Case, separators and O for 0 do not matter; a digit more or less does."""
    words, target = Words(text), _comparable(wanted)
    for run in runs(words) if target else ():
        pieces = [piece for piece in run if piece.characters != "."]
        # It may share a run with another value, from which a comma or a plain word parts it.
        edges, length = {0: 0}, 0
        for position, piece in enumerate(pieces, 1):
            length += len(piece.characters)
            following = pieces[position] if position < len(pieces) else None
            if following is None or piece.is_word or following.is_word or "," in words[following.first].gap:
                edges[length] = position
        said = _comparable("".join(piece.characters for piece in pieces))
        for offset, position in edges.items():
            if offset + len(target) in edges and said.startswith(target, offset):
                return words.mention(
                    wanted, pieces[position].first, pieces[edges[offset + len(target)] - 1].stop
                )
    # An id may look like a date, have no digit, or start with letters that read as a word.
    spelled = r"[\s.-]{0,3}".join("[O0]" if each == "0" else re.escape(each) for each in target)
    match = re.search(rf"(?<![\w-])(?<!\d ){spelled}(?!\w|[ -]\d)", text, re.IGNORECASE) if target else None
    return match and Mention(wanted, *match.span(), match[0])


def find_date(text: str, wanted: dt.date) -> Mention[dt.date] | None:
    """Where a known date is said with its year, even as bare digits: "oh three oh four fifty four"."""
    for said in dates(text):
        if said.value.year is not None and said.value.agrees_with(wanted):
            return Mention(wanted, said.start, said.end, said.quote)
    spellings = {f"{wanted:%Y%m%d}"} | {
        f"{first:0{width}}{second:0{other_width}}{year}"
        for first, second in ((wanted.month, wanted.day), (wanted.day, wanted.month))
        for width in (1, 2)
        for other_width in (1, 2)
        for year in (wanted.year, f"{wanted:%y}")
    }
    for digits in identifiers(re.sub(r"(?i)\bslash\b", "dash ", text)):
        if digits.value.replace(".", "") in spellings:
            return Mention(wanted, digits.start, digits.end, text[digits.start : digits.end])
    return None
