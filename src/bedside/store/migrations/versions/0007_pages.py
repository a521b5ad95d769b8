"""Sessions of the pages, and the access log."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "sessions",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("key_id", sa.String, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
        sa.ForeignKeyConstraint(["key_id"], ["keys.id"], "fk_sessions_key_id", ondelete="CASCADE"),
    )
    op.create_table(
        "accesses",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("workspace_id", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("key_id", sa.String),
        sa.Column("key_name", sa.String, nullable=False),
        sa.Column("what", sa.String, nullable=False),
        sa.Column("subject_id", sa.String, nullable=False),
        sa.ForeignKeyConstraint(
            ["workspace_id"], ["workspaces.id"], "fk_accesses_workspace_id", ondelete="CASCADE"
        ),
    )
    op.create_index("ix_accesses_workspace_id_created_at", "accesses", ["workspace_id", "created_at"])
