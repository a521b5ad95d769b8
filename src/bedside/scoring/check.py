"""What every check provides, and what it may use."""

import threading
from abc import abstractmethod
from typing import ClassVar

from bedside.models.hub import Progress, no_progress
from bedside.record import Record
from bedside.scoring.verdict import Finding
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.transcript import Transcript


class Resources:
    """The store holds the published datasets; the settings say where small models are kept."""

    def __init__(
        self, settings: Settings, database: Database | None = None, progress: Progress = no_progress
    ) -> None:
        self.settings = settings
        self.progress = progress
        self._given = database
        self._opened: Database | None = None
        self._opening = threading.Lock()

    @property
    def database(self) -> Database:
        """Opened when a check first asks for it, since most never do."""
        if self._given:
            return self._given
        with self._opening:
            self._opened = self._opened or Database(self.settings)
            return self._opened

    def close(self) -> None:
        if self._opened:
            self._opened.close()


class Check(Record):
    """A criterion that code decides. Its fields are the criterion's options."""

    # It asks that something be done, so an agent that does nothing fails it. Other checks only forbid.
    is_requirement: ClassVar[bool] = False
    # It cannot pass a call in which another language is spoken.
    english_only: ClassVar[bool] = False

    @abstractmethod
    def examine(self, call: Transcript, resources: Resources) -> Finding:
        """Runs in a worker thread, for several calls at once. Raising `Unavailable` makes it `unscored`."""
