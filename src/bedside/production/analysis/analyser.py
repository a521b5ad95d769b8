"""From a call to its reading, and from that to its sentiment, intent and resolution."""

from bedside.language.light import LightReader
from bedside.language.reading import Reading
from bedside.models import hub
from bedside.production.analysis.intents import load_intents
from bedside.production.analysis.outcome import is_resolved, sentiment
from bedside.production.analysis.shortening import shortened
from bedside.production.call import Analysis
from bedside.settings import Settings
from bedside.transcript import Transcript, Turn


class Analyser:
    """Safe to share between threads. Only the first in a process is slow to make."""

    def __init__(self, settings: Settings, progress: hub.Progress = hub.no_progress) -> None:
        """Raises `Unavailable` if a model cannot be had, before any call is held to be at fault."""
        self.intents = load_intents(settings, progress)
        # Never the reader that the settings name: importing calls must not send them to a chat model.
        self._reader = LightReader(settings, progress)
        self._reader.rate(Turn(role="caller", text="Bye."), (), "says_goodbye")

    def read(self, call: Transcript) -> Reading:
        return Reading(shortened(call), self._reader)

    def analyse(self, call: Transcript) -> Analysis:
        reading = self.read(call)
        resolved = is_resolved(reading)
        return Analysis(sentiment(reading, resolved), self.intents.request_in(reading).intent, resolved)
