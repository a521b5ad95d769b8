"""Has the reader read the agent's last message, for the steered tester."""

from bedside.calling.tester.dialogue import Dialogue
from bedside.errors import Unavailable
from bedside.language.acts import Act
from bedside.language.message import ACTS, MAX_HEARD_CHARACTERS, Message, read_message
from bedside.language.reading import LIKELY, TURNS_OF_CONTEXT, Reader
from bedside.language.segments import segments
from bedside.transcript import Turn


def hear(dialogue: Dialogue, reader: Reader) -> tuple[Message, str | None]:
    """Also why the reader was of no help, if it was not. It blocks."""
    text = dialogue.heard[-1][-MAX_HEARD_CHARACTERS:]
    if not text:
        return read_message(text), None
    # With the context that the checks will give it, the reader need not read this turn again for them.
    *before, _ = [turn for turn in dialogue.turns if turn.role != "tool" and turn.text.strip()]
    turn = Turn(role="agent", text=text)
    try:
        ratings = {act: reader.rate(turn, before[-TURNS_OF_CONTEXT:], act) for act in ACTS}
    except Unavailable:
        return read_message(text), "It had no reader, and went by punctuation. Run `bedside doctor`."
    acts: dict[int, frozenset[Act]] = {
        segment.start: frozenset(act for act in ACTS if ratings[act][place] >= LIKELY)
        for place, segment in enumerate(segments(text))
    }
    return read_message(text, acts), None
