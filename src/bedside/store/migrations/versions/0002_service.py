"""Keys, webhooks, deliveries, jobs and workers."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _owned(table: str, **parents: str) -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("workspace_id", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        *(
            sa.ForeignKeyConstraint([column], [f"{parent}.id"], f"fk_{table}_{column}", ondelete="CASCADE")
            for column, parent in {"workspace_id": "workspaces", **parents}.items()
        ),
    ]


def upgrade() -> None:
    op.add_column("runs", sa.Column("idempotency_key", sa.String))
    op.add_column("runs", sa.Column("rescored_from", sa.String))
    op.create_index("ix_runs_suite_id_idempotency_key", "runs", ["suite_id", "idempotency_key"], unique=True)
    op.create_table(
        "keys",
        sa.Column("name", sa.String, nullable=False),
        sa.Column("digest", sa.String, nullable=False),
        sa.Column("prefix", sa.String, nullable=False),
        sa.Column("scopes", sa.JSON, nullable=False),
        sa.Column("parent_id", sa.String),
        sa.Column("lookups", sa.BigInteger, nullable=False),
        sa.Column("revoked_at", sa.DateTime),
        *_owned("keys", parent_id="keys"),
        sa.UniqueConstraint("digest", name="uq_keys_digest"),
    )
    op.create_table(
        "webhooks",
        sa.Column("url", sa.String, nullable=False),
        sa.Column("events", sa.JSON, nullable=False),
        sa.Column("sealed_secret", sa.String, nullable=False),
        sa.Column("allow_private", sa.Boolean, nullable=False),
        *_owned("webhooks"),
    )
    op.create_table(
        "deliveries",
        sa.Column("webhook_id", sa.String, nullable=False, index=True),
        sa.Column("payload", sa.JSON, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("attempts", sa.JSON, nullable=False),
        sa.Column("next_attempt_at", sa.DateTime, index=True),
        *_owned("deliveries", webhook_id="webhooks"),
    )
    op.create_table(
        "jobs",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("workspace_id", sa.String, nullable=False),
        sa.Column("run_id", sa.String, nullable=False),
        sa.Column("allow_private", sa.Boolean, nullable=False),
        sa.Column("is_dispatched", sa.Boolean, nullable=False),
        sa.Column("stopped_at", sa.DateTime),
    )
    op.create_table(
        "workers",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("beats", sa.Integer, nullable=False),
    )
