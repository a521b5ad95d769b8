"""The DBOS workflows that a run consists of: one for each call, checkpointed between placing and scoring.

Only ids pass through DBOS. Workflows in flight must survive an upgrade, so never change the steps of
one: add a workflow with a new name, and keep the old.
"""

from collections.abc import Awaitable, Callable

from dbos import DBOS

from bedside.service.jobs.switchboard import Switchboard

QUEUE = "calls"
# DBOS's default is a hash of the source, under which any edit strands the work in flight.
APPLICATION_VERSION = "1"
MAX_TAKEOVERS = 10

CallWorkflow = Callable[[str, str], Awaitable[None]]


def register_call_workflow(switchboard: Switchboard) -> CallWorkflow:
    @DBOS.step(name="place", preemptible=True)
    async def place(job_id: str, result_id: str) -> None:
        await switchboard.place(job_id, result_id)

    @DBOS.step(name="score", preemptible=True)
    async def score(job_id: str, result_id: str) -> None:
        await switchboard.score(job_id, result_id)

    @DBOS.workflow(name="call", max_recovery_attempts=MAX_TAKEOVERS)
    async def call(job_id: str, result_id: str) -> None:
        await place(job_id, result_id)
        await score(job_id, result_id)

    return call
