"""Keeps DBOS's queue in step with the stored runs. Every worker has one; what they do twice is harmless."""

import logging
import time
from collections import Counter
from contextlib import suppress

from dbos import DBOS, SetEnqueueOptions, SetWorkflowID
from sqlalchemy import Select, bindparam, delete, select

from bedside.errors import NotFound
from bedside.service.failures import describe_failure
from bedside.service.jobs.tables import JobRow
from bedside.service.jobs.workflows import QUEUE, CallWorkflow
from bedside.service.runs.operations import UNFINISHED_RUN, end_run, fail_call
from bedside.service.runs.tables import ResultRow, RunRow
from bedside.service.workspaces.scope import Workspace
from bedside.store.database import Database, DiskFull
from bedside.store.outages import OUTAGES

# How long a workflow that was seen in the queue is trusted to be there still.
RECHECK_SECONDS = 5
DELETED_AT_ONCE = 200

_IN_FLIGHT = ("ENQUEUED", "PENDING")
_IS_GOING = select(RunRow.id).where(RunRow.id == JobRow.run_id, RunRow.status.in_(UNFINISHED_RUN)).exists()
_IN_PROGRESS = select(JobRow).where(_IS_GOING).order_by(JobRow.created_at)
_OVER = select(JobRow).where(~_IS_GOING)
_FIRST_IN = (
    select(ResultRow.id)
    .where(ResultRow.run_id == bindparam("run"), ResultRow.status == bindparam("status"))
    .order_by(ResultRow.position)
    .limit(bindparam("most"))
)

log = logging.getLogger(__name__)


class Dispatcher:
    """Only the next few calls of each agent are queued, so a run of any size starts and stops at once."""

    def __init__(self, database: Database, call: CallWorkflow, window: int) -> None:
        self._database = database
        self._call = call
        self._window = window
        self._queued: set[str] = set()
        self._stuck: set[str] = set()
        self._checked_at = 0.0

    def dispatch(self) -> None:
        if time.monotonic() - self._checked_at > RECHECK_SECONDS:
            self._queued, self._checked_at = set(), time.monotonic()
        taken: Counter[str] = Counter()
        for job in self._jobs(_IN_PROGRESS):
            if (room := self._window - taken[job.lane]) > 0:
                taken[job.lane] += self._advance(job, min(room, job.concurrency or room))
        if taken:
            # Also fills the slots that have come free, sooner than the queue's own polling would.
            DBOS.wake_queue(QUEUE)

    def sweep(self) -> bool:
        """Deletes the workflows of runs that are over, then their jobs. Returns whether there are more."""
        for job in self._jobs(_OVER):
            workflows = DBOS.list_workflows(
                workflow_id_prefix=f"{job.id}:", limit=DELETED_AT_ONCE, load_input=False, load_output=False
            )
            # Deleting one that is in flight would free its slot before it has hung up.
            if finished := [each.workflow_id for each in workflows if each.status not in _IN_FLIGHT]:
                DBOS.delete_workflows(finished)
            if len(finished) == DELETED_AT_ONCE:
                return True
            if len(finished) == len(workflows):
                with self._database.write() as session:
                    session.execute(delete(JobRow).where(JobRow.id == job.id))
        return False

    def _advance(self, job: JobRow, most: int) -> int:
        """Queues the run's next calls and returns their number, or ends it if there are none."""
        if result_ids := self._next_calls(job, most):
            self._queue(job, result_ids)
        elif job.id not in self._stuck:
            self._end(job)
        return len(result_ids)

    def _jobs(self, query: Select[JobRow]) -> list[JobRow]:
        with self._database.read() as session:
            return list(session.scalars(query))

    def _next_calls(self, job: JobRow, most: int) -> list[str]:
        """Empty only if every call has finished. Results move from pending to placed, hence this order."""
        with self._database.engine.connect() as connection:
            pending, placed = (
                connection.scalars(_FIRST_IN, {"run": job.run_id, "status": status, "most": most}).all()
                for status in ("pending", "placed")
            )
        return list(dict.fromkeys([*placed, *pending]))[:most]

    def _queue(self, job: JobRow, result_ids: list[str]) -> None:
        unseen = {f"{job.id}:{each}": each for each in result_ids if each not in self._queued}
        if not unseen:
            return
        found = DBOS.list_workflows(workflow_ids=list(unseen), load_input=False, load_output=False)
        statuses = {each.workflow_id: each.status for each in found}
        for workflow_id, result_id in unseen.items():
            if workflow_id not in statuses:
                with SetWorkflowID(workflow_id), SetEnqueueOptions(queue_partition_key=job.lane):
                    DBOS.enqueue_workflow(QUEUE, self._call, job.id, result_id)
            elif statuses[workflow_id] not in _IN_FLIGHT:
                with Workspace(self._database, job.workspace_id).write() as scope:
                    fail_call(scope, result_id, "No worker could finish this call. Their logs say why.")
            self._queued.add(result_id)

    def _end(self, job: JobRow) -> None:
        try:
            with suppress(NotFound), Workspace(self._database, job.workspace_id).write() as scope:
                end_run(scope, job.run_id)
        except (*OUTAGES, DiskFull):
            raise
        except Exception as error:
            # One run that cannot be summed up must not hold up those behind it.
            self._stuck.add(job.id)
            log.error("Run %s cannot be ended: %s", job.run_id, describe_failure(error))
