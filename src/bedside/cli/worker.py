"""`bedside worker`."""

import logging
import signal
import threading
from contextlib import suppress

from bedside.presenting.console import notices
from bedside.settings import Settings


def worker() -> None:
    """Place the calls of runs that servers on the same database have accepted."""
    from bedside.service.jobs.worker import working
    from bedside.store.database import Database

    settings = Settings.load()
    database = Database(settings)
    as_a_service()
    with suppress(KeyboardInterrupt), working(settings, database):
        notices.print(f"Bedside is working on {database.url}")
        threading.Event().wait()


def as_a_service() -> None:
    """Logs with the time, and stops on SIGTERM as on Ctrl-C."""
    from bedside.service.failures import without_traceback

    handler = logging.StreamHandler()
    handler.addFilter(without_traceback)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", handlers=[handler])
    signal.signal(signal.SIGTERM, signal.default_int_handler)
