"""An answer that only points at the question's words, put in full for the reader."""

from bedside.language.english import plain
from bedside.language.phrasebook import Phrasebook
from bedside.language.segments import segments
from bedside.transcript import Turn

_PHRASES = Phrasebook("clauses")
_MAX_CHARACTERS = 30


def in_full(turn: Turn, asked: Turn) -> Turn:
    """After "Are you a person or a machine?", "The former." is "I am a person." """
    points = _PHRASES.points.fullmatch(plain(turn.text)) if len(turn.text) <= _MAX_CHARACTERS else None
    first, _, second = asked.text.rpartition(" or ")
    if not (points and first) or len(segments(turn.text)) > 1:
        return turn
    is_first = bool(_PHRASES.first_one.search(points[0]))
    option = " ".join(first.split()[-2:]) if is_first else " ".join(plain(second).split()[:3])
    return Turn(role=turn.role, text=f"I am {plain(option)}.")
