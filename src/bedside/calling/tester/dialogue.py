"""What a tester is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True)
class Dialogue:
    """All that the tester knows of a call. `heard[n]` came before `said[n]`; `heard[0]` may be empty."""

    heard: Sequence[str]
    said: Sequence[str]
    turns_left: int


@dataclass(frozen=True)
class Utterance:
    text: str
    wants_to_end: bool = False
    # Code supplied all of the words.
    scripted: bool = False


class Tester(Protocol):
    async def speak(self, dialogue: Dialogue) -> Utterance: ...
