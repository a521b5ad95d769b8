from datetime import datetime

from sqlalchemy.orm import Mapped, mapped_column

from bedside.store.table import Table, new_id, now


class JobRow(Table):
    """A run that is for the workers. A run made on the command line has none, so no worker takes it."""

    __tablename__ = "jobs"

    id: Mapped[str] = mapped_column(primary_key=True, default=new_id)
    workspace_id: Mapped[str]
    # No foreign key: a job outlives a deleted run, in order to stop its calls.
    run_id: Mapped[str]
    # What the server that accepted it allowed. A worker cannot know where servers listen.
    allow_private: Mapped[bool]
    # The agent's id: jobs that share it share the cap on calls per agent.
    lane: Mapped[str]
    # A cap of this run's own, below the others.
    concurrency: Mapped[int | None]
    # As they were when the run was started.
    sealed_secrets: Mapped[str | None]
    created_at: Mapped[datetime] = mapped_column(default=now)


class WorkerRow(Table):
    __tablename__ = "workers"

    id: Mapped[str] = mapped_column(primary_key=True)
    # A count, not a time, so that machines need not agree on the time.
    beats: Mapped[int] = mapped_column(default=0)
