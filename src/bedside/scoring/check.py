"""What every check provides, and what it may use."""

from dataclasses import dataclass
from typing import Protocol

from bedside.models.hub import Progress, no_progress
from bedside.scoring.verdict import Finding
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.transcript import Transcript


@dataclass(frozen=True)
class Resources:
    """The store holds the published datasets; the settings say where small models are kept."""

    settings: Settings
    database: Database
    progress: Progress = no_progress


class Check(Protocol):
    """A `Record` of the criterion's options, registered in `bedside.scoring.checks`."""

    def examine(self, call: Transcript, resources: Resources) -> Finding:
        """Runs in a worker thread, for several calls at once. Raising `Unavailable` makes it `unscored`."""
