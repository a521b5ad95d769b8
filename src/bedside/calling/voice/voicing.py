"""From one of the tester's lines to its sound, in pieces, so that the first need not wait for the rest."""

import asyncio
import re
from collections.abc import Iterator
from dataclasses import dataclass

from bedside.audio import dtmf
from bedside.audio.clock import in_turn
from bedside.audio.sound import firmly_ended
from bedside.audio.speech.engine import Speech
from bedside.audio.speech.pronouncing import pronounced
from bedside.audio.speech.voices import Voice
from bedside.calling.tasks import started
from bedside.calling.voice.mouthpiece import Part
from bedside.language.segments import sentences_of

KEYS = re.compile(r"\[(?:press(?:es)?|dtmf):? ([0-9*#][0-9*#, -]*)\]", re.IGNORECASE)

# Longer than the half second after which many agents answer, and no longer than people take to read on.
SPELLING_PAUSE_MS = 600
_BETWEEN_SENTENCES_MS = 180
# The first piece must last until the second is ready.
_FIRST_WORDS = 4
# What a piece costs this process when an endpoint speaks it.
_WORK_MS = 5
_LETTERS_IN_A_GROUP = 3
_SPELT = re.compile(r"(?:[A-Z]-){2,}[A-Z]\b")


@dataclass(frozen=True)
class _Piece:
    text: str
    pause_before_ms: int = 0
    is_keys: bool = False


@dataclass(frozen=True)
class Speaker:
    speech: Speech
    voice: Voice
    rate: int
    spells_slowly: bool = False


class Voicing:
    """It begins to synthesise at once. In the text, "[press 12#]" stands for those keys."""

    def __init__(self, text: str, speaker: Speaker) -> None:
        self.text = text
        self._speaker = speaker
        # Each with the pause before it.
        self.pieces: list[tuple[int, asyncio.Task[list[Part]]]] = []
        for piece in _pieces(text, speaker.spells_slowly):
            first = [task for _, task in self.pieces[:1]]
            self.pieces.append((piece.pause_before_ms, started(self._parts(piece, first))))

    @property
    def can_begin(self) -> bool:
        return all(task.done() for _, task in self.pieces[:1])

    @property
    def ms(self) -> int:
        """Of the pieces that are ready."""
        ready = [task.result() for _, task in self.pieces if task.done() and not task.exception()]
        return sum(len(part) for parts in ready for part in parts) * 1000 // self._speaker.rate

    def discard(self) -> None:
        for _, task in self.pieces:
            task.cancel()

    async def _parts(self, piece: _Piece, first: list[asyncio.Task[list[Part]]]) -> list[Part]:
        if first:
            # It is to have the processor to itself.
            await asyncio.wait(first)
        if piece.is_keys:
            return [key for key in piece.text if key in dtmf.KEYS]
        speaker = self._speaker
        await in_turn(_WORK_MS)
        return [
            firmly_ended(await speaker.speech.speak(piece.text, speaker.voice, speaker.rate), speaker.rate)
        ]


def _pieces(text: str, spells_slowly: bool) -> Iterator[_Piece]:
    for index, part in enumerate(KEYS.split(text)):
        if index % 2:
            yield _Piece(part, is_keys=True)
            continue
        first, *later = _between_pauses(part) if spells_slowly else [part]
        opening, rest = _opening(first)
        pieces = [_Piece(opening), _Piece(rest, _BETWEEN_SENTENCES_MS)]
        pieces += [_Piece(each, SPELLING_PAUSE_MS) for each in later]
        yield from (piece for piece in pieces if any(map(str.isalnum, piece.text)))


def _opening(text: str) -> tuple[str, str]:
    end = 0
    for sentence in sentences_of(text):
        end = max(end, text.find(sentence, end) + len(sentence))
        if len(text[:end].split()) >= _FIRST_WORDS:
            return text[:end], text[end:].strip()
    return text, ""


def _between_pauses(text: str) -> list[str]:
    """The text, cut between the groups of each id and spelt name."""
    pieces = [""]
    for word in text.split():
        if spelt := _SPELT.match(word):
            letters = spelt[0].split("-")
            places = range(0, len(letters), _LETTERS_IN_A_GROUP)
            groups = ["-".join(letters[at : at + _LETTERS_IN_A_GROUP]) for at in places]
            groups[-1] += word[spelt.end() :]
        else:
            groups = said.split(", ") if ", " in (said := pronounced(word)) else [word]
        pieces[-1] = f"{pieces[-1]} {groups[0]}".strip()
        for group in groups[1:]:
            pieces[-1:] = [f"{pieces[-1]},", group]
    return pieces
