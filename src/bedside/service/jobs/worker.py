"""A worker: it places and scores calls, takes over from dead workers, and does the periodic chores."""

import logging
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pkgutil import resolve_name

from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer
from filelock import FileLock

from bedside.service.calls.scoring import score_due
from bedside.service.jobs.dispatcher import Dispatcher
from bedside.service.jobs.heartbeat import BEAT_SECONDS, Heartbeat, worker_id
from bedside.service.jobs.periodic import PERIODIC, repeat
from bedside.service.jobs.switchboard import Switchboard
from bedside.service.jobs.workflows import APPLICATION_VERSION, QUEUE, register_call_workflow
from bedside.service.settings import ServiceSettings
from bedside.settings import Settings
from bedside.store.database import Database

DISPATCH_SECONDS = 0.1
SWEEP_SECONDS = 2
SCORE_SECONDS = 0.5
STOP_SECONDS = 5
THREADS = 32

log = logging.getLogger(__name__)


@contextmanager
def working(settings: Settings, database: Database) -> Iterator[None]:
    """Works in threads of its own until the block ends. Calls then in progress are placed again later.

    Enter it outside any event loop, or DBOS would run calls on that loop. A process can have only one.
    """
    caps = ServiceSettings.load()
    per_agent = min(caps.max_calls_per_agent, caps.max_calls)
    stop, chores = threading.Event(), list[threading.Thread]()
    with worker_id(settings.home) as own_id:
        heartbeat = Heartbeat(database, own_id, caps.worker_timeout_seconds // BEAT_SECONDS, _take_over)
        # Before it takes a call, or its death could go unnoticed.
        heartbeat.beat()
        try:
            call = register_call_workflow(Switchboard(settings, database))
            with FileLock(settings.home / "migrate.lock"):
                DBOS(config=_configuration(database, own_id))
                DBOS.launch()
            DBOS.register_queue(
                QUEUE,
                global_concurrency=caps.max_calls,
                partition_concurrency=per_agent,
                worker_concurrency=min(caps.max_calls_per_worker, caps.max_calls),
                on_conflict="always_update",
            )
            dispatcher = Dispatcher(database, call, window=2 * per_agent)
            chores += [
                repeat("The heartbeat", heartbeat.beat, BEAT_SECONDS, stop),
                repeat("Queueing calls", dispatcher.dispatch, DISPATCH_SECONDS, stop),
                repeat("Deleting finished workflows", dispatcher.sweep, SWEEP_SECONDS, stop),
                repeat(
                    "Scoring production calls",
                    partial(score_due, database, settings, stop),
                    SCORE_SECONDS,
                    stop,
                ),
            ]
            for name, seconds in PERIODIC.items():
                chores.append(repeat(name, partial(resolve_name(name), database, settings), seconds, stop))
            yield
        finally:
            stop.set()
            deadline = time.monotonic() + STOP_SECONDS
            for chore in chores:
                chore.join(max(0, deadline - time.monotonic()))
            DBOS.destroy(destroy_registry=True)


def _take_over(dead_id: str) -> None:
    if calls := DBOS.recover_workflows([dead_id]):
        log.warning("Worker %s has stopped. Its %d calls are queued again.", dead_id, len(calls))


def _configuration(database: Database, own_id: str) -> DBOSConfig:
    url = database.url
    if url.get_backend_name() == "sqlite":
        # A file of its own, so that a long write to the store does not hold up the queue.
        url = url.set(database=f"{url.database}-queue")
        with closing(sqlite3.connect(str(url.database))) as connection:
            connection.execute("PRAGMA journal_mode = WAL")
    return {
        "name": "bedside",
        "system_database_url": url.render_as_string(hide_password=False),
        "application_version": APPLICATION_VERSION,
        "executor_id": own_id,
        "serializer": DBOSPortableJSONSerializer(),
        "max_executor_threads": THREADS,
        "sys_db_pool_size": 8,
        "use_listen_notify": False,
        "enable_otlp": False,
        "log_level": "ERROR",
    }
