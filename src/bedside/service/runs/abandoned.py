"""Ending a local run whose process was killed, and so could not end it.

On its own machine, a run shows that it is alive by a lock, which the system frees at once. To other
machines it beats as a worker does, and the workers forget it when it falls silent.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import delete, select

from bedside.errors import NotFound
from bedside.service.jobs.heartbeat import BEAT_SECONDS, count_beat
from bedside.service.jobs.periodic import repeat
from bedside.service.jobs.tables import JobRow, WorkerRow
from bedside.service.runs.operations import UNFINISHED_RUN, end_run
from bedside.service.runs.snapshot import Heading
from bedside.service.runs.tables import RunRow
from bedside.service.workspaces.scope import Workspace
from bedside.settings import Settings
from bedside.store.database import Database
from bedside.store.table import now

_KILLED = "The process that was carrying out this run ended before the run did."

# For a run that shows no life at all.
_LONGEST_RUN = timedelta(days=1)

# A run that has no job is a local one.
_LOCAL_IN_PROGRESS = select(RunRow, select(WorkerRow).where(WorkerRow.id == RunRow.id).exists()).where(
    RunRow.status.in_(UNFINISHED_RUN), ~select(JobRow).where(JobRow.run_id == RunRow.id).exists()
)


@contextmanager
def showing_life(database: Database, settings: Settings, run_id: str) -> Iterator[None]:
    """The transaction that stored the run must have counted its first beat."""

    def beat() -> None:
        with database.write() as session:
            count_beat(session, run_id)

    mark, stop = _mark(settings, run_id), threading.Event()
    mark.parent.mkdir(exist_ok=True)
    with FileLock(mark.with_suffix(".lock")):
        mark.touch()
        beating = repeat("The run's heartbeat", beat, BEAT_SECONDS, stop)
        try:
            yield
        finally:
            stop.set()
            beating.join()
            _forget(database, settings, run_id)


def end_abandoned(database: Database, settings: Settings) -> None:
    with database.read() as session:
        runs = session.execute(_LOCAL_IN_PROGRESS).all()
    for run, is_beating in runs:
        if not _is_alive(run, settings, is_beating=is_beating):
            with suppress(NotFound), Workspace(database, run.workspace_id).write() as scope:
                end_run(scope, run.id, error=_KILLED)
            _forget(database, settings, run.id)


def _is_alive(run: RunRow, settings: Settings, *, is_beating: bool) -> bool:
    if not Heading.model_validate(run.heading).shows_life:
        return now() - run.created_at < _LONGEST_RUN
    mark = _mark(settings, run.id)
    return _is_locked(mark) if mark.exists() else is_beating


def _mark(settings: Settings, run_id: str) -> Path:
    """It says that the run is this machine's. The lock's own file may go when the lock is freed."""
    return settings.home / "runs" / run_id


def _is_locked(mark: Path) -> bool:
    try:
        with FileLock(mark.with_suffix(".lock"), blocking=False):
            return False
    except Timeout:
        return True


def _forget(database: Database, settings: Settings, run_id: str) -> None:
    with database.write() as session:
        session.execute(delete(WorkerRow).where(WorkerRow.id == run_id))
    mark = _mark(settings, run_id)
    mark.unlink(missing_ok=True)
    mark.with_suffix(".lock").unlink(missing_ok=True)
