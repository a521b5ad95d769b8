"""The one interface between a voice conversation and the transport that carries it."""

from abc import ABC, abstractmethod

from bedside.audio.sound import Sound
from bedside.calling.voice.playout import Playout
from bedside.transcript import Turn

MAX_WARNINGS = 20


def transfer_to(target: str) -> Turn:
    """A transfer is noted for the checks, and never followed."""
    return Turn(role="tool", name="transfer_call", arguments={"to": target}, text="")


class Link(ABC):
    """An answered call. It puts the agent's audio, and the reason for its hanging up, in `playout`."""

    def __init__(self, rate: int) -> None:
        self.playout = Playout(rate)
        # How long a frame now waits in the transport before it leaves.
        self.backlog_ms = 0
        # What the agent does that a real carrier would not accept.
        self.warnings: list[str] = []
        self.has_dropped_messages = False

    def warn(self, warning: str) -> None:
        if warning not in self.warnings and len(self.warnings) < MAX_WARNINGS:
            self.warnings.append(warning)

    @abstractmethod
    def send(self, frame: Sound) -> None:
        """Takes 20 ms of the tester's side, every 20 ms. It never blocks."""

    def press(self, key: str) -> bool:
        """Signals a key of the keypad. If the transport cannot, its tones are played instead."""
        return False
