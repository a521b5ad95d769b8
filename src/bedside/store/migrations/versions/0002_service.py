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
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("workspace_id", sa.String, nullable=False),
        sa.Column("arguments", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "workers",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("beats", sa.Integer, nullable=False),
    )
