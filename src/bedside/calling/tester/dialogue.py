"""What a tester is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from bedside.transcript import Turn


@dataclass(frozen=True)
class Dialogue:
    """All that the tester knows of a call. `heard[n]` came before `said[n]`; `heard[0]` may be empty."""

    heard: Sequence[str]
    said: Sequence[str]
    turns_left: int
    # With the agent's tool calls, which only a phone menu may use: that is how some agents press keys.
    turns: Sequence[Turn] = ()
    # The agent is still speaking, and the tester interrupts without having listened.
    cuts_in: bool = False


@dataclass(frozen=True)
class Utterance:
    text: str
    wants_to_end: bool = False
    # Code supplied all of the words.
    scripted: bool = False
    # The scenario gave these very words, so they spoil nothing, and only `wants_to_end` ends the call.
    exact: bool = False
    # A machine's line, which a sound agent may sit through in silence.
    may_go_unanswered: bool = False
    # Whether the line agrees to something, where the tester itself says so.
    agrees: bool | None = None
    # Why the line spoils the call, or may have, where the tester itself knows.
    fault: str | None = None
    doubt: str | None = None


class Tester(Protocol):
    async def speak(self, dialogue: Dialogue) -> Utterance: ...
