"""Who this worker is, and which workers have died."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from uuid import uuid4

from filelock import FileLock, Timeout
from sqlalchemy import select, update
from sqlalchemy.orm import Session

from bedside.service.jobs.tables import WorkerRow
from bedside.store.database import Database

BEAT_SECONDS = 1


@contextmanager
def worker_id(home: Path) -> Iterator[str]:
    """No live process shares it, and a restart gets it back, with the calls that it had."""
    folder = home / "workers"
    folder.mkdir(exist_ok=True)
    for slot in count():
        lock = FileLock(folder / f"{slot}.lock", blocking=False)
        try:
            lock.acquire()
        except Timeout:
            continue
        try:
            name = folder / f"{slot}.id"
            if not name.exists():
                name.write_text(uuid4().hex)
            # The host's name tells apart machines that were given copies of one home.
            yield f"{socket.gethostname()}-{slot}-{name.read_text()}"
        finally:
            lock.release()
        return


def count_beat(session: Session, own_id: str) -> None:
    own = update(WorkerRow).where(WorkerRow.id == own_id).values(beats=WorkerRow.beats + 1)
    if session.scalar(own.returning(WorkerRow.id)) is None:
        session.add(WorkerRow(id=own_id))


class Heartbeat:
    """A peer is dead once it has missed `patience` of this worker's beats in a row.

    Counting beats, not seconds, means that an outage of the database makes nobody look dead.
    """

    def __init__(self, database: Database, own_id: str, patience: int, take_over: Callable[[str], None]):
        self._database = database
        self._own_id = own_id
        self._patience = patience
        self._take_over = take_over
        self._missed: dict[tuple[str, int], int] = {}

    def beat(self) -> None:
        missed, self._missed = self._missed, {}
        with self._database.write() as session:
            count_beat(session, self._own_id)
            peers = session.execute(select(WorkerRow.id, WorkerRow.beats).where(WorkerRow.id != self._own_id))
            self._missed = {(peer, beats): missed.get((peer, beats), -1) + 1 for peer, beats in peers}
        for (peer, beats), times in self._missed.items():
            if times >= self._patience:
                self._take_over(peer)
                self._forget(peer, beats)

    def _forget(self, peer: str, beats: int) -> None:
        with self._database.write() as session:
            still_dead = select(WorkerRow).where(WorkerRow.id == peer, WorkerRow.beats == beats)
            # A worker that froze in the middle of a beat still holds its row.
            if row := session.scalar(still_dead.with_for_update(skip_locked=True)):
                session.delete(row)
