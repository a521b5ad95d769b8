"""From recognised stretches of sound to a transcript's turns."""

from collections.abc import Iterable

from bedside.audio.activity import Span
from bedside.audio.speech.hearing import Word
from bedside.transcript import Turn


def heard_turn(span: Span, words: list[Word], role: str = "agent") -> Turn:
    return Turn.model_validate(
        {
            "role": role,
            "text": " ".join(word.text for word in words),
            "start_ms": span.start_ms,
            "end_ms": span.end_ms,
            "doubtful": [word.bare for word in words if word.doubtful],
            "rivals": {word.bare: word.rivals for word in words if word.rivals} or None,
        }
    )


def in_order(turns: Iterable[Turn]) -> list[Turn]:
    """By when they began. Stretches that one party spoke in a row become one turn."""
    merged: list[Turn] = []
    for turn in sorted(turns, key=lambda turn: turn.start_ms or 0):
        last = merged[-1] if merged else None
        if last and last.role == turn.role and last.doubtful is not None and turn.doubtful is not None:
            text, doubtful = _joined(last.text, turn.text), last.doubtful + turn.doubtful
            rivals = (last.rivals or {}) | (turn.rivals or {}) or None
            merged[-1] = last.model_copy(
                update={"text": text, "end_ms": turn.end_ms, "doubtful": doubtful, "rivals": rivals}
            )
        else:
            merged.append(turn)
    return merged


def _joined(first: str, second: str) -> str:
    """A recogniser ends each stretch with a full stop, even at a pause inside a phone number."""
    is_one_number = first.removesuffix(".")[-1:].isdigit() and second[:1].isdigit()
    return f"{first.removesuffix('.') if is_one_number else first} {second}"
