from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from bedside.service.workspaces.tables import Owned, child_of


class SuiteRow(Owned):
    __tablename__ = "suites"

    agent_id: Mapped[str] = mapped_column(child_of("agents"), index=True)
    name: Mapped[str]
    status: Mapped[str] = mapped_column(default="draft")
    settings: Mapped[dict[str, Any]]
    # Kept here, not counted, so that a deleted run's number is never given out again.
    last_run_number: Mapped[int] = mapped_column(default=0)


class ScenarioRow(Owned):
    __tablename__ = "scenarios"

    suite_id: Mapped[str] = mapped_column(child_of("suites"), index=True)
    name: Mapped[str]
    position: Mapped[int]
    definition: Mapped[dict[str, Any]]
    is_auto_generated: Mapped[bool] = mapped_column(default=False)
    # The production call that it was made from, which may since have been deleted.
    source_call_id: Mapped[str | None]
