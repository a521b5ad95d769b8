"""The parts of a call that are worth reading. A reader's time grows with every word."""

from bedside.transcript import Transcript

# A long call is read at its start, where the request is, and at its end, where the outcome is.
FIRST_TURNS, LAST_TURNS = 30, 50
MAX_TURN_CHARACTERS = 1_000
_OPENING_CHARACTERS = 160


def shortened(call: Transcript) -> Transcript:
    """What was spoken, without the middle of a long call or of a long turn."""
    spoken = [turn for turn in call.turns if turn.role != "tool" and turn.text.strip()]
    del spoken[FIRST_TURNS:-LAST_TURNS]
    turns = [turn.model_copy(update={"text": _start_and_end(turn.text)}) for turn in spoken]
    return call.model_copy(update={"turns": turns})


def _start_and_end(text: str) -> str:
    if len(text) <= MAX_TURN_CHARACTERS:
        return text
    half = MAX_TURN_CHARACTERS // 2
    return f"{text[:half].rsplit(' ', 1)[0]}\n{text[-half:].split(' ', 1)[-1]}"


def opening_of(call: Transcript) -> str:
    said = [turn.text for _, turn in call.spoken_by("caller")[:5]]
    opening = next((text for text in said if len(text.split()) > 4), said[0] if said else "")
    return opening if len(opening) <= _OPENING_CHARACTERS else f"{opening[: _OPENING_CHARACTERS - 1]}…"
