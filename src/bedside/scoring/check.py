"""What every check provides, and what it may use."""

import threading
from abc import abstractmethod
from collections.abc import Awaitable
from copy import copy
from typing import ClassVar, Self

from bedside.language.readers import reader_for
from bedside.language.reading import Reading
from bedside.models.hub import Progress, no_progress
from bedside.record import Record
from bedside.scoring.verdict import Finding
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.suite import Scenario
from bedside.transcript import Transcript


class Resources:
    """What a check may use beside the call: its reading, its scenario, the store and the settings."""

    def __init__(
        self, settings: Settings, database: Database | None = None, progress: Progress = no_progress
    ) -> None:
        self.settings = settings
        self.progress = progress
        self.reader = reader_for(settings, progress)
        # None for a call that no run placed.
        self.scenario: Scenario | None = None
        self.has_read = False
        self._given = database
        self._opened: list[Database] = []
        self._opening = threading.Lock()

    def for_check(self, scenario: Scenario | None) -> Self:
        """For one check of one call. It shares the store and the reader."""
        own = copy(self)
        own.scenario, own.has_read = scenario, False
        return own

    def read(self, call: Transcript) -> Reading:
        """The call's sentences, values and acts."""
        self.has_read = True
        return Reading(call, self.reader)

    @property
    def database(self) -> Database:
        """It holds the published datasets. It is opened when first asked for, since most checks never do."""
        if self._given:
            return self._given
        with self._opening:
            if not self._opened:
                self._opened.append(Database(self.settings))
            return self._opened[0]

    def close(self) -> None:
        self.reader.close()
        for database in self._opened:
            database.close()


class Check(Record):
    """A criterion that code decides. Its fields are the criterion's options."""

    # It asks that something be done, so an agent that does nothing fails it. Other checks only forbid.
    is_requirement: ClassVar[bool] = False
    # It understands no other language. That is taken for granted of a check that asks for the reading.
    english_only: ClassVar[bool] = False

    @abstractmethod
    def examine(self, call: Transcript, resources: Resources) -> Finding | Awaitable[Finding]:
        """Runs for several calls at once: in a worker thread or, if it is async, in the run's event loop.

        Raising `Unavailable` makes the verdict `unscored`.
        """
