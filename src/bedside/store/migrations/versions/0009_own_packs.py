"""Versions of the packs that a workspace builds from its own tables."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_table(
        "own_pack_versions",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("workspace_id", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("pack", sa.String, nullable=False),
        sa.Column("version", sa.String, nullable=False),
        sa.Column("description", sa.String, nullable=False),
        sa.Column("custom", sa.Boolean, nullable=False),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("question_count", sa.Integer, nullable=False),
        sa.Column("datasets", sa.JSON, nullable=False),
        sa.Column("questions", sa.JSON, nullable=False),
        sa.ForeignKeyConstraint(
            ["workspace_id"], ["workspaces.id"], "fk_own_pack_versions_workspace_id", ondelete="CASCADE"
        ),
    )
    op.create_index(
        "ix_own_pack_versions_workspace_id_pack_version",
        "own_pack_versions",
        ["workspace_id", "pack", "version"],
        unique=True,
    )
