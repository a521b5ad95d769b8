"""How much each key is used."""

import math
import threading
import time
from collections import Counter
from collections.abc import Callable

from sqlalchemy import update

from bedside.errors import RateLimited
from bedside.service.keys.tables import KeyRow
from bedside.store.database import Database


class RateLimit:
    """A bucket per key, which holds a minute's requests and refills evenly."""

    def __init__(self, per_minute: int, clock: Callable[[], float] = time.monotonic) -> None:
        self._per_minute = per_minute
        self._clock = clock
        self._full_at: dict[str, float] = {}

    def admit(self, key_id: str) -> None:
        moment = self._clock()
        full_at = max(self._full_at.get(key_id, moment), moment) + 60 / self._per_minute
        if (wait := round(full_at - moment - 60, 6)) > 0:
            seconds = math.ceil(wait)
            raise RateLimited(
                f"This key has made over {self._per_minute:,} requests a minute. Try again in {seconds} s.",
                seconds,
            )
        self._full_at[key_id] = full_at


class LookupMeter:
    """Counts in memory, so that a look-up never waits for a writer such as the load of a dataset."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unsaved: Counter[str] = Counter()
        self._counting = threading.Lock()
        self._saving = threading.Lock()

    def count(self, key_id: str) -> None:
        with self._counting:
            self._unsaved[key_id] += 1

    def save(self) -> None:
        with self._saving:
            with self._counting:
                counts = self._unsaved.copy()
            if not counts:
                return
            with self._database.write() as session:
                for key_id, count in sorted(counts.items()):
                    session.execute(
                        update(KeyRow).where(KeyRow.id == key_id).values(lookups=KeyRow.lookups + count)
                    )
            with self._counting:
                self._unsaved -= counts
