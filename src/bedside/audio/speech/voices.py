"""What every synthesiser provides, and which voice a persona gets."""

import random
import re
from dataclasses import dataclass
from typing import Protocol

from bedside.audio.sound import Sound

_WOMAN = re.compile(r"\b(?:she|her|woman|lady|mother|mom|daughter|wife|widow|grandmother|mrs|ms|pregnant)\b")
_MAN = re.compile(r"\b(?:he|his|him|man|gentleman|father|dad|son|husband|widower|grandfather|mr)\b")
_SLOW = re.compile(
    r"\b(?:elderly|retired|slow(?:ly)?|frail|confused|tired|hesitant|[7-9]\d[- ]years?[- ]old)\b"
)
_FAST = re.compile(r"\b(?:hurr\w+|rush\w*|busy|impatient|angry|anxious|panick\w+|fast|quickly)\b")


@dataclass(frozen=True)
class Voice:
    """`number` picks from a synthesiser's voices, which alternate: even is a woman's, odd is a man's."""

    number: int = 0
    speed: float = 1
    pitch: float = 1
    name: str | None = None


class Synthesiser(Protocol):
    reads_phonemes: bool
    """Whether it says `[[ ... ]]` in a text as the phonemes between the brackets."""

    def speak(self, text: str, voice: Voice, rate: int) -> Sound:
        """Blocks."""


def voice_for(persona: str) -> Voice:
    """The same persona always gets the same voice."""
    described = persona.casefold()
    draw = random.Random(described)
    woman, man = _WOMAN.search(described), _MAN.search(described)
    # In "a daughter who calls for her father", the caller is named first.
    is_man = (
        man.start() < woman.start() if woman and man else bool(man or (not woman and draw.random() < 0.5))
    )
    pace = 0.87 if _SLOW.search(described) else 1.13 if _FAST.search(described) else 1
    return Voice(
        number=2 * draw.randrange(12) + is_man,
        speed=round(pace + draw.uniform(-0.04, 0.04), 2),
        pitch=round(draw.uniform(0.95, 1.05), 2),
    )
