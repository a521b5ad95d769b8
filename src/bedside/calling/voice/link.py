"""The one interface between a voice conversation and the transport that carries it."""

from abc import ABC, abstractmethod

from bedside.audio.sound import Sound
from bedside.calling.voice.playout import Playout


class Link(ABC):
    """An answered call. It puts the agent's audio, and the reason for its hanging up, in `playout`."""

    def __init__(self, rate: int) -> None:
        self.playout = Playout(rate)
        # How long a frame now waits in the transport before it leaves.
        self.backlog_ms = 0
        # What the agent does that a real carrier would not accept.
        self.warnings: list[str] = []

    @abstractmethod
    def send(self, frame: Sound) -> None:
        """Takes 20 ms of the tester's side, every 20 ms. It never blocks."""

    def press(self, key: str) -> bool:
        """Signals a key of the keypad. If the transport cannot, its tones are played instead."""
        return False
