"""Agents' secrets and versions, and what a worker needs to know of a job."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("agents", sa.Column("secret_names", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("agents", sa.Column("sealed_secrets", sa.String))
    op.create_table(
        "agent_versions",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("connection", sa.JSON, nullable=False),
        sa.Column("secret_names", sa.JSON, nullable=False),
        *(
            sa.Column(
                f"{parent}_id",
                sa.String,
                sa.ForeignKey(f"{parent}s.id", ondelete="CASCADE", name=f"fk_agent_versions_{parent}_id"),
                nullable=False,
            )
            for parent in ("workspace", "agent")
        ),
        sa.UniqueConstraint("agent_id", "version", name="uq_agent_versions_agent_id_version"),
    )
    op.create_index("ix_results_run_id_status_position", "results", ["run_id", "status", "position"])
    op.drop_table("jobs")
    op.create_table(
        "jobs",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("workspace_id", sa.String, nullable=False),
        sa.Column("run_id", sa.String, nullable=False),
        sa.Column("allow_private", sa.Boolean, nullable=False),
        sa.Column("lane", sa.String, nullable=False),
        sa.Column("concurrency", sa.Integer),
        sa.Column("sealed_secrets", sa.String),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
