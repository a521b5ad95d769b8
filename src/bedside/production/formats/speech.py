"""From the timed words or captions of a recogniser to turns."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from bedside.production.formats.fields import milliseconds, spoken_turn
from bedside.transcript import Turn

# A channel's words stay together across a shorter pause, even while the other side talks over them.
_PAUSE_SECONDS = 1.0


class Piece(NamedTuple):
    """A word or a caption. Its times are in seconds."""

    speaker: str
    text: str
    start: float
    end: float


def turns_of(pieces: Iterable[Piece]) -> list[Turn]:
    """Of pieces in the order in which they were said."""
    return [
        spoken_turn(each.speaker, each.text, milliseconds(each.start), milliseconds(each.end))
        for each in _joined(pieces, lambda last, piece: last.speaker == piece.speaker)
    ]


def turns_of_channels(channels: Sequence[Iterable[Piece]]) -> list[Turn]:
    phrases = [phrase for channel in channels for phrase in _joined(channel, _goes_on)]
    return turns_of(sorted(phrases, key=lambda phrase: phrase.start))


def _goes_on(last: Piece, piece: Piece) -> bool:
    return piece.start - last.end < _PAUSE_SECONDS and not last.text.endswith((".", "?", "!"))


def _joined(pieces: Iterable[Piece], belongs: Callable[[Piece, Piece], bool]) -> list[Piece]:
    runs: list[list[Piece]] = []
    for piece in pieces:
        if not piece.text.strip():
            continue
        if not (runs and belongs(runs[-1][-1], piece)):
            runs.append([])
        runs[-1].append(piece)
    return [
        run[0]._replace(text=" ".join(each.text.strip() for each in run), end=max(each.end for each in run))
        for run in runs
    ]
