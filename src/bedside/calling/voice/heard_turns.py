"""From recognised stretches of sound to a transcript's turns."""

from collections.abc import Iterable, Mapping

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
            "rivals": _pooled((word.bare, word.rivals) for word in words if word.rivals),
        }
    )


def in_order(turns: Iterable[Turn]) -> list[Turn]:
    """By when they began. Stretches that one party spoke in a row become one turn."""
    merged: list[Turn] = []
    for turn in sorted(turns, key=lambda turn: turn.start_ms or 0):
        last = merged[-1] if merged else None
        if last and last.role == turn.role and last.doubtful is not None and turn.doubtful is not None:
            text, doubtful = _joined(last.text, turn.text), last.doubtful + turn.doubtful
            rivals = _pooled([*(last.rivals or {}).items(), *(turn.rivals or {}).items()])
            merged[-1] = last.model_copy(
                update={"text": text, "end_ms": turn.end_ms, "doubtful": doubtful, "rivals": rivals}
            )
        else:
            merged.append(turn)
    return merged


def _pooled(rivals: Iterable[tuple[str, Mapping[str, float]]]) -> dict[str, dict[str, float]] | None:
    """Words that were said twice keep the rivals of both times."""
    pooled: dict[str, dict[str, float]] = {}
    for words, others in rivals:
        known = pooled.setdefault(words, {})
        known.update({other: max(likely, known.get(other, 0)) for other, likely in others.items()})
    return pooled or None


def _joined(first: str, second: str) -> str:
    """A recogniser ends each stretch with a full stop, even at a pause inside a phone number."""
    is_one_number = first.removesuffix(".")[-1:].isdigit() and second[:1].isdigit()
    return f"{first.removesuffix('.') if is_one_number else first} {second}"
