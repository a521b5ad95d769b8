"""Chores that every worker repeats, each in a thread of its own."""

import logging
import threading
from collections.abc import Callable

from bedside.service.failures import describe_failure

log = logging.getLogger(__name__)

# "module:function", and the seconds between calls. The function takes (database, settings) and is
# safe in several processes at once. It returns True to be called again without a pause.
PERIODIC: dict[str, float] = {
    "bedside.service.webhooks.sending:send_due": 0.5,
    "bedside.service.calls.analysis:analyse_some": 1,
    "bedside.service.runs.abandoned:end_abandoned": 2,
    "bedside.service.calls.retention:delete_expired": 60,
}


def repeat(
    name: str, chore: Callable[[], bool | None], seconds: float, stop: threading.Event
) -> threading.Thread:
    def loop() -> None:
        failures = 0
        while not stop.is_set():
            try:
                has_more = chore()
                failures = 0
            except Exception as error:
                has_more = False
                failures += 1
                if failures == 1 and not stop.is_set():
                    log.warning("%s failed, and will be tried again: %s", name, describe_failure(error))
            if not has_more:
                stop.wait(max(seconds, min(failures, 5)))

    thread = threading.Thread(target=loop, name=name, daemon=True)
    thread.start()
    return thread
