"""What every synthesiser provides, and what a voice's name tells of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from bedside.audio.sound import Sound
from bedside.models.hub import Progress

# As Piper's, Azure's and Google's voices are named: "en_GB-cori-high", "en-IN-NeerjaNeural".
_LOCALE = re.compile(r"([a-z]{2})[-_]([A-Z]{2})-")


@dataclass(frozen=True)
class Voice:
    """`number` picks from a synthesiser's voices, which alternate: even is a woman's, odd is a man's.

    A `name` or a `file` takes its place. A name is never read as a path.
    """

    number: int = 0
    speed: float = 1
    pitch: float = 1
    name: str | None = None
    file: Path | None = None


class Synthesiser(Protocol):
    voices: Sequence[str]
    """The names of those that `Voice.number` picks from."""

    def load(self, voice: Voice, progress: Progress) -> str:
        """Blocks until the voice is ready, and gives its name. Raises `BadInput` if there is no such one."""

    def speak(self, text: str, voice: Voice, rate: int) -> Sound:
        """Blocks."""


def locale_of(name: str) -> tuple[str, str] | None:
    """The codes of a voice's language and country, if its name has them."""
    found = _LOCALE.match(name)
    return (found[1], found[2]) if found else None


def spelt_as_listed(name: str, listed: Sequence[str]) -> str | None:
    return next((each for each in listed if each.casefold() == name.casefold()), None)
