"""Workspaces, agents, suites, scenarios, runs and results."""

from datetime import UTC, datetime
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _parent(table: str, column: str, parent: str) -> sa.Column[str]:
    key = sa.ForeignKey(f"{parent}.id", ondelete="CASCADE", name=f"fk_{table}_{column}")
    return sa.Column(column, sa.String, key, nullable=False)


def _owned_table(name: str, *contents: Any) -> None:
    op.create_table(
        name,
        sa.Column("id", sa.String, primary_key=True),
        _parent(name, "workspace_id", "workspaces"),
        sa.Column("created_at", sa.DateTime, nullable=False),
        *contents,
    )


def upgrade() -> None:
    workspaces = op.create_table(
        "workspaces",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("plan", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("name", name="uq_workspaces_name"),
    )
    created_at = datetime.now(UTC).replace(tzinfo=None)
    op.bulk_insert(
        workspaces, [{"id": str(uuid4()), "name": "default", "plan": "team", "created_at": created_at}]
    )
    _owned_table(
        "agents",
        sa.Column("name", sa.String, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("connection", sa.JSON, nullable=False),
        sa.Column("is_local", sa.Boolean, nullable=False),
        sa.Index("ix_agents_workspace_id_name", "workspace_id", "name"),
    )
    _owned_table(
        "suites",
        _parent("suites", "agent_id", "agents"),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("last_run_number", sa.Integer, nullable=False),
        sa.Index("ix_suites_agent_id", "agent_id"),
    )
    _owned_table(
        "scenarios",
        _parent("scenarios", "suite_id", "suites"),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("definition", sa.JSON, nullable=False),
        sa.Column("is_auto_generated", sa.Boolean, nullable=False),
        sa.Index("ix_scenarios_suite_id", "suite_id"),
    )
    _owned_table(
        "runs",
        _parent("runs", "suite_id", "suites"),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("agent_version", sa.Integer, nullable=False),
        sa.Column("total_iterations", sa.Integer, nullable=False),
        sa.Column("heading", sa.JSON, nullable=False),
        sa.Column("snapshot", sa.JSON, nullable=False),
        sa.Column("summary", sa.JSON),
        sa.Column("error", sa.String),
        sa.Column("started_at", sa.DateTime),
        sa.Column("ended_at", sa.DateTime),
        sa.UniqueConstraint("suite_id", "number", name="uq_runs_suite_id_number"),
    )
    _owned_table(
        "results",
        _parent("results", "run_id", "runs"),
        sa.Column("position", sa.Integer, nullable=False),
        sa.Column("scenario_id", sa.String, nullable=False),
        sa.Column("scenario_name", sa.String, nullable=False),
        sa.Column("iteration", sa.Integer, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("transcript", sa.JSON),
        sa.Column("placing", sa.JSON),
        sa.Column("scorecard", sa.JSON),
        sa.Column("failure", sa.JSON),
        sa.UniqueConstraint("run_id", "position", name="uq_results_run_id_position"),
    )
