"""The totals of a run in progress, at a cost that does not grow with how often it is polled."""

import time

from bedside.running.totals import Totals
from bedside.service.runs.tables import RunRow
from bedside.service.runs.totals import totals_of
from bedside.service.workspaces.scope import Scope

ALWAYS_FRESH_CALLS = 50
# About fifty times what it takes to add one result up.
REUSE_SECONDS_PER_CALL = 0.005

# By run id, with the time at which they expire.
_recent: dict[str, tuple[Totals, float]] = {}


def recent_totals(scope: Scope, run: RunRow) -> Totals:
    """Exact for a run that has ended or is small. For one of 1,000 calls, up to 5 seconds old."""
    if run.summary is not None or run.total_iterations <= ALWAYS_FRESH_CALLS:
        return totals_of(scope, run)
    for run_id, (_, expiry) in _recent.copy().items():
        if expiry < time.monotonic():
            _recent.pop(run_id, None)
    if (kept := _recent.get(run.id)) is None:
        totals = totals_of(scope, run)
        kept = _recent[run.id] = totals, time.monotonic() + run.total_iterations * REUSE_SECONDS_PER_CALL
    return kept[0]
