"""Versions of packs, and runs of them."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "pack_versions",
        sa.Column("pack", sa.String, primary_key=True),
        sa.Column("version", sa.String, primary_key=True),
        sa.Column("custom", sa.Boolean, nullable=False),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("question_count", sa.Integer, nullable=False),
        sa.Column("datasets", sa.JSON, nullable=False),
        sa.Column("questions", sa.JSON, nullable=False),
        sa.Column("built_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "pack_runs",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("workspace_id", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("pack", sa.String, nullable=False),
        sa.Column("version", sa.String, nullable=False),
        sa.Column("agent", sa.String, nullable=False),
        sa.Column("scores", sa.JSON, nullable=False),
        sa.Column("results", sa.JSON, nullable=False),
        sa.ForeignKeyConstraint(
            ["workspace_id"], ["workspaces.id"], "fk_pack_runs_workspace_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_pack_runs_workspace_id_created_at", "pack_runs", ["workspace_id", "created_at"])
